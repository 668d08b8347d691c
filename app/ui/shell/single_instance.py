"""One window for each user and data folder. A later launch hands its argument to the first.

A lock file picks the window, so that launches at the same moment cannot both win. A message is a
four-byte length and UTF-8 text, and one byte answers it.
"""

import hashlib
import os
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from app.core.errors import BadInput, GamrError
from app.ledger.link_text import MAX_TEXT_LENGTH
from app.store.folder import Folder

if TYPE_CHECKING:  # loaded late, as the first frame needs no socket
    from PySide6.QtNetwork import QLocalServer, QLocalSocket

MAX_MESSAGE = MAX_TEXT_LENGTH
_LENGTH_BYTES = 4
_PATIENCE = 20.0  # seconds: the other window may still be starting
_RETRY = 0.05


class Instance(QObject):
    # Text, empty if the launch had no argument. A QString would spoil a path that is not UTF-8.
    received = Signal(object)

    def __init__(self, folder: Folder) -> None:
        super().__init__()
        path = _meeting_place(folder)
        self.address = path.name if sys.platform == "win32" else str(path)
        self._lock = QLockFile(f"{path}.lock")
        self._lock.setStaleLockTime(0)  # stale only once its process has gone
        self._server: QLocalServer | None = None

    def claim(self, argument: str, patience: float = _PATIENCE) -> bool:
        """True if this launch is to open the window, False once another has taken `argument`."""
        message = os.fsencode(argument)
        if len(message) > MAX_MESSAGE:
            raise BadInput("That is too large to be a Gamr link.")
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            if self._lock.tryLock(0):
                return True
            if self._lock.error() != QLockFile.LockError.LockFailedError or self._is_foreign():
                return True  # with nowhere to meet, a second window is better than none
            if self._hand_over(message, deadline):
                return False
            time.sleep(_RETRY)
            # A crashed window's process id may have been reused. A live one keeps its file held.
            self._lock.removeStaleLockFile()
        raise GamrError("Gamr is already open on this save but does not answer: close it first.")

    def listen(self) -> None:
        """Once the window is up. Later launches keep trying until then."""
        from PySide6.QtNetwork import QLocalServer

        if not self._lock.isLocked():
            return
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._accept)
        QLocalServer.removeServer(self.address)  # a crash leaves its socket behind
        if not self._server.listen(self.address):
            self._lock.unlock()

    def close(self) -> None:
        if self._server:
            self._server.close()
        self._lock.unlock()

    def _is_foreign(self) -> bool:
        """Whether another user has taken the name, as they could in a shared temporary folder."""
        if sys.platform == "win32":
            return False
        try:
            return Path(self._lock.fileName()).lstat().st_uid != os.getuid()
        except OSError:
            return False

    def _hand_over(self, message: bytes, deadline: float) -> bool:
        from PySide6.QtNetwork import QLocalSocket

        def remaining() -> int:
            return max(1, round((deadline - time.monotonic()) * 1000))

        socket = QLocalSocket()
        socket.connectToServer(self.address)
        if not socket.waitForConnected(remaining()):
            return False
        socket.write(len(message).to_bytes(_LENGTH_BYTES) + message)
        while socket.bytesToWrite() and socket.waitForBytesWritten(remaining()):
            pass
        answered = socket.bytesAvailable() > 0 or socket.waitForReadyRead(remaining())
        socket.abort()
        return answered

    def _accept(self) -> None:
        while self._server and self._server.hasPendingConnections():
            socket = self._server.nextPendingConnection()
            socket.setReadBufferSize(_LENGTH_BYTES + MAX_MESSAGE)
            socket.disconnected.connect(socket.deleteLater)
            socket.readyRead.connect(partial(self._read, socket))
            self._read(socket)

    def _read(self, socket: "QLocalSocket") -> None:
        if socket.bytesAvailable() < _LENGTH_BYTES:
            return
        length = int.from_bytes(socket.peek(_LENGTH_BYTES).data())
        if length > MAX_MESSAGE:
            socket.abort()
        elif socket.bytesAvailable() >= _LENGTH_BYTES + length:
            message = bytes(socket.read(_LENGTH_BYTES + length).data())[_LENGTH_BYTES:]
            socket.write(b"\x01")
            socket.flush()
            socket.disconnectFromServer()
            QTimer.singleShot(0, self, lambda: self.received.emit(os.fsdecode(message)))


def _meeting_place(folder: Folder) -> Path:
    if sys.platform == "win32":
        user = os.environ.get("USERNAME", "")
    else:
        user = str(os.getuid())
    where = os.path.normcase(os.path.realpath(folder.path))
    digest = hashlib.sha256(os.fsencode(f"{user}\n{where}")).hexdigest()
    runtime = os.environ.get("XDG_RUNTIME_DIR", "")
    shared = runtime if os.access(runtime, os.W_OK) else tempfile.gettempdir()
    return Path(shared) / f"gamr-{digest[:20]}"
