"""A backup that travels: the save and its key in one file, locked if there is a passphrase.

Everything is streamed, so no file is ever held in memory.
"""

import io
import os
import secrets
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from functools import partial
from itertools import chain
from pathlib import Path
from typing import IO, Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from app import files
from app.core.errors import BadInput, TooNew
from app.store.folder import Folder

LARGEST = 2**31
# A real save packs to about a quarter of its size. Only one that is mostly empty does far better.
ANY_RATIO_UP_TO, GREATEST_RATIO = 2**28, 20

_LOCKED = b"GAMRLOCK"
_VERSION = b"\x01"
_SALT, _NONCE, _TAG = 16, 12, 16
_HEADER = len(_LOCKED) + len(_VERSION) + _SALT + _NONCE
_SAVE, _KEY = "gamr.sqlite3", "gamr.key"
_SQLITE, _ZIP = b"SQLite format 3\0", b"PK"
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others unpack without a limit
_CHUNK = 2**20
_UNPACKING = (
    *(zipfile.BadZipFile, zlib.error, KeyError, ValueError, OSError),
    *(EOFError, RuntimeError, OverflowError, MemoryError),
)


class NeedsPassphrase(BadInput):
    """None was given, or the wrong one."""


class NotABackup(BadInput):
    def __init__(self) -> None:
        super().__init__("That is not a Gamr backup, or it is damaged.")


def pack(
    save: Path,
    key: bytes,
    passphrase: str,
    target: Path,
    progress: Callable[[int, int], None] | None = None,
) -> None:
    """Writes a backup file at `target`."""
    size = save.stat().st_size
    if size > LARGEST:
        raise BadInput("The save is over a backup's limit of 2 GiB: copy its folder instead.")
    with (
        target.open("wb") as file,
        _Locking(file, passphrase) if passphrase else nullcontext(file) as output,
        zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        with save.open("rb") as source, archive.open(_SAVE, "w", force_zip64=True) as packed:
            for chunk in _chunks(source):
                packed.write(chunk)
                if progress:
                    progress(source.tell(), size)
        archive.writestr(_KEY, key)


def unpack(path: Path, passphrase: str, into: Folder) -> None:
    """Writes the save and its key. An automatic backup is a bare save, with no key."""
    with ExitStack() as opened:
        with files.reading(path):
            file = opened.enter_context(path.open("rb"))
            size, start = os.fstat(file.fileno()).st_size, file.read(_HEADER)
        if size > LARGEST:
            raise _too_large()
        if start.startswith(_SQLITE):
            _write(into.save, chain([start], _read(file, path)))
        elif start.startswith(_LOCKED):
            _write(
                plain := into.path / "plain.zip", _unlocked(start, _read(file, path), passphrase)
            )
            _unzip(plain, into)
        elif not start.startswith(_ZIP):
            raise NotABackup
        elif file.seekable():
            _unzip(path, into)
        else:
            _write(plain := into.path / "plain.zip", chain([start], _read(file, path)))
            _unzip(plain, into)


def _too_large() -> BadInput:
    return BadInput(
        "That is too large to be a Gamr backup: the limit is 2 GiB, and one that unpacks to more "
        "than 256 MiB may not grow more than 20 times."
    )


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    return iter(partial(file.read, _CHUNK), b"")


def _read(file: IO[bytes], path: Path) -> Iterator[bytes]:
    """Counts as it goes, as a pipe has no size."""
    with files.reading(path):
        for number, chunk in enumerate(_chunks(file)):
            if number * _CHUNK >= LARGEST:
                raise _too_large()
            yield chunk


def _write(path: Path, chunks: Iterable[bytes]) -> None:
    with path.open("wb") as file:
        file.writelines(chunks)


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except _UNPACKING as error:
        raise NotABackup from error


def _unzip(path: Path, into: Folder) -> None:
    with _unpacking():
        archive = zipfile.ZipFile(path)
    with archive:
        with _unpacking():
            save, key = archive.getinfo(_SAVE), archive.getinfo(_KEY)
        room = max(ANY_RATIO_UP_TO, GREATEST_RATIO * path.stat().st_size)
        if save.file_size > min(room, LARGEST) or key.file_size > _CHUNK:
            raise _too_large()
        _write(into.save, _member(archive, save))
        _write(into.key, _member(archive, key))


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Iterator[bytes]:
    """`zipfile` gives no more than the size that the member declares."""
    if member.compress_type not in _METHODS:
        raise NotABackup
    with _unpacking(), archive.open(member) as file:
        yield from _chunks(file)


class _Locking(io.RawIOBase):
    """Encrypts what is written to it, so the key never lies on a disk unlocked."""

    def __init__(self, file: IO[bytes], passphrase: str) -> None:
        header = _LOCKED + _VERSION + secrets.token_bytes(_SALT + _NONCE)
        self._file, self._cipher = file, _cipher(passphrase, header).encryptor()
        self._cipher.authenticate_additional_data(header)
        file.write(header)

    def write(self, data: Any) -> int:
        return self._file.write(self._cipher.update(data))

    def __exit__(self, *_: object) -> None:
        self._file.write(self._cipher.finalize() + self._cipher.tag)


def _unlocked(header: bytes, chunks: Iterator[bytes], passphrase: str) -> Iterator[bytes]:
    """Nothing that it yields may be used until it has ended without an error."""
    held = next(chunks, b"")
    if len(held) <= _TAG:
        raise NotABackup
    if not header.startswith(_LOCKED + _VERSION):
        raise TooNew("That backup is from a newer version of Gamr.")
    if not passphrase:
        raise NeedsPassphrase("That backup is locked with a passphrase.")
    wrong = NeedsPassphrase("That passphrase is wrong, or the backup is damaged.")
    unlocking = _cipher(passphrase, header).decryptor()
    unlocking.authenticate_additional_data(header)
    if not (first := unlocking.update(held[:-_TAG])).startswith(_ZIP):
        raise wrong
    yield first
    for chunk in chunks:
        held = held[-_TAG:] + chunk
        yield unlocking.update(held[:-_TAG])
    try:
        unlocking.finalize_with_tag(held[-_TAG:])
    except InvalidTag as error:
        raise wrong from error


def _cipher(passphrase: str, header: bytes) -> Cipher[modes.GCM]:
    # Another computer's keyboard may compose the same letters differently.
    secret = unicodedata.normalize("NFKC", passphrase).encode(errors="surrogatepass")
    salt, nonce = header[-_SALT - _NONCE : -_NONCE], header[-_NONCE:]
    key = Scrypt(salt, length=32, n=2**17, r=8, p=1).derive(secret)
    return Cipher(algorithms.AES(key), modes.GCM(nonce))
