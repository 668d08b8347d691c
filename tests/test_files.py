import os
from types import SimpleNamespace

import pytest

from app import files


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file"


def test_a_write_replaces_the_file_and_leaves_nothing_else(path):
    files.write(path, b"old")
    files.write(path, b"new")
    assert path.read_bytes() == b"new"
    assert list(path.parent.iterdir()) == [path]


def test_a_failed_write_keeps_the_old_file(path):
    files.write(path, b"old")
    with pytest.raises(OSError, match="full"), files.staged(path) as temporary:
        temporary.write_bytes(b"ha")
        raise OSError("full")
    assert path.read_bytes() == b"old"
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("hard_links", [True, False])
def test_without_overwrite_the_first_file_stays(path, monkeypatch, hard_links):
    def unsupported(*_):
        raise PermissionError

    if not hard_links:
        monkeypatch.setattr(os, "link", unsupported)
    files.write(path, b"first", overwrite=False)
    files.write(path, b"second", overwrite=False)
    assert path.read_bytes() == b"first"
    assert list(path.parent.iterdir()) == [path]


def test_a_forbidden_folder_is_tried_once(path, monkeypatch):
    def forbidden(*_):
        tries.append(1)
        raise PermissionError

    tries = []
    monkeypatch.setattr(os, "open", forbidden)
    monkeypatch.setattr(os, "mkdir", forbidden)
    monkeypatch.setattr("tempfile._os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    for making in (files.staged(path), files.work_folder(path.parent)):
        with pytest.raises(PermissionError), making:
            pass
    assert len(tries) == 2
