"""Notices when another program writes to the save, or puts another file in its place."""

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from app.store.folder import Folder

_SETTLE_MS = 150  # lets another process finish a burst of writes


class SaveWatcher(QObject):
    touched = Signal()

    def __init__(self, folder: Folder, parent: QObject) -> None:
        super().__init__(parent)
        self._save = str(folder.save)
        self._settle = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settle.timeout.connect(self._settled)
        # A watch follows a file through a rename, so only its folder sees the next one arrive.
        self._watcher = QFileSystemWatcher([str(folder.path), self._save], self)
        self._watcher.fileChanged.connect(self._stirred)
        self._watcher.directoryChanged.connect(self._stirred)

    def stop(self) -> None:
        self._settle.stop()
        self._watcher.blockSignals(True)

    def _stirred(self) -> None:
        if not self._settle.isActive():
            self._settle.start()

    def _settled(self) -> None:
        if self._watcher.files():
            self._watcher.removePath(self._save)
        self._watcher.addPath(self._save)
        self.touched.emit()
