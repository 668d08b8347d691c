"""A backup that travels: the save and its key in one file, locked if there is a passphrase."""

import io
import lzma
import secrets
import unicodedata
import zipfile
import zlib

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from app.core.errors import BadInput

_LOCKED = b"GAMRLOCK"
_VERSION = b"\x01"
_SALT, _NONCE = 16, 12
_SAVE, _KEY = "gamr.sqlite3", "gamr.key"
_SQLITE = b"SQLite format 3\0"
_LARGEST = 2**31
# One changed byte can name another compression method, and each has an error of its own.
_UNPACKING = (zlib.error, lzma.LZMAError, OSError, EOFError, RuntimeError, OverflowError)


class NeedsPassphrase(BadInput):
    """None was given, or the wrong one."""


def pack(save: bytes, key: bytes, passphrase: str) -> bytes:
    """The bytes of a backup file."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(_SAVE, save)
        archive.writestr(_KEY, key)
    if not passphrase:
        return buffer.getvalue()
    salt, nonce = secrets.token_bytes(_SALT), secrets.token_bytes(_NONCE)
    header = _LOCKED + _VERSION + salt + nonce
    return header + _cipher(passphrase, salt).encrypt(nonce, buffer.getvalue(), header)


def unpack(data: bytes, passphrase: str) -> tuple[bytes, bytes | None]:
    """The save and its key. An automatic backup is a bare save, with no key."""
    if data.startswith(_SQLITE):
        return data, None
    if data.startswith(_LOCKED):
        data = _unlock(data, passphrase)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if any(each.file_size > _LARGEST for each in archive.infolist()):
                raise zipfile.BadZipFile
            return archive.read(_SAVE), archive.read(_KEY)
    except (zipfile.BadZipFile, KeyError, ValueError, *_UNPACKING) as error:
        raise BadInput("That is not a Gamr backup, or it is damaged.") from error


def _unlock(data: bytes, passphrase: str) -> bytes:
    start = len(_LOCKED) + 1
    header, body = data[: start + _SALT + _NONCE], data[start + _SALT + _NONCE :]
    if not body:
        raise BadInput("That is not a Gamr backup, or it is damaged.")
    if header[start - 1 : start] != _VERSION:
        raise BadInput("That backup is from a newer version of Gamr.")
    if not passphrase:
        raise NeedsPassphrase("That backup is locked with a passphrase.")
    try:
        return _cipher(passphrase, header[start:-_NONCE]).decrypt(header[-_NONCE:], body, header)
    except InvalidTag as error:
        raise NeedsPassphrase("That passphrase is wrong, or the backup is damaged.") from error


def _cipher(passphrase: str, salt: bytes) -> AESGCM:
    # Another computer's keyboard may compose the same letters differently.
    secret = unicodedata.normalize("NFKC", passphrase).encode(errors="surrogatepass")
    return AESGCM(Scrypt(salt, length=32, n=2**17, r=8, p=1).derive(secret))
