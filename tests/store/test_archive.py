import zipfile
from contextlib import suppress
from random import Random

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.kdf.scrypt import Scrypt

from app.core.errors import BadInput
from app.store import archive
from app.store.folder import Folder


@pytest.fixture
def into(tmp_path):
    (tmp_path / "into").mkdir()
    return Folder(tmp_path / "into")


def packed(tmp_path, save, passphrase=""):
    (tmp_path / "save").write_bytes(save)
    archive.pack(tmp_path / "save", b"key", passphrase, tmp_path / "packed")
    return tmp_path / "packed"


def test_a_changed_byte_is_refused_or_harmless(tmp_path, into):
    file = packed(tmp_path, b"save" * 2000)
    data = file.read_bytes()
    for at in range(len(data)):
        for value in (0, 12, 14, 255):
            file.write_bytes(data[:at] + bytes([value]) + data[at + 1 :])
            with suppress(BadInput):
                archive.unpack(file, "", into)
                assert (into.save.read_bytes(), into.key.read_bytes()) == (b"save" * 2000, b"key")


def test_a_locked_file_of_many_chunks_is_plain_aes_gcm(tmp_path, into):
    save = Random(1).randbytes(2_500_000)
    file = packed(tmp_path, save, "sesame")
    archive.unpack(file, "sesame", into)
    assert into.save.read_bytes() == save
    header, body = file.read_bytes()[:37], file.read_bytes()[37:]
    key = Scrypt(header[9:25], length=32, n=2**17, r=8, p=1).derive(b"sesame")
    assert AESGCM(key).decrypt(header[25:], body, header).startswith(b"PK")


def test_what_is_too_large_is_refused_before_anything_is_written(tmp_path, into, monkeypatch):
    monkeypatch.setattr(archive, "ANY_RATIO_UP_TO", 100_000)
    with pytest.raises(BadInput, match="too large"):
        archive.unpack(packed(tmp_path, bytes(200_000)), "", into)
    monkeypatch.setattr(archive, "LARGEST", 1000)
    (tmp_path / "long").write_bytes(b"SQLite format 3\0" * 100)
    with pytest.raises(BadInput, match="too large"):
        archive.unpack(tmp_path / "long", "", into)
    assert list(into.path.iterdir()) == []


def test_a_method_that_unpacks_without_limit_is_refused(tmp_path, into):
    with zipfile.ZipFile(tmp_path / "file", "w", zipfile.ZIP_BZIP2) as file:
        file.writestr("gamr.sqlite3", b"save")
        file.writestr("gamr.key", b"key")
    with pytest.raises(archive.NotABackup):
        archive.unpack(tmp_path / "file", "", into)
