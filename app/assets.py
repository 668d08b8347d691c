"""Finds the `resources` folder, in a checkout or inside an installed package."""

import json
from pathlib import Path
from typing import Any

_PACKAGE = Path(__file__).resolve().parent
_CHECKOUT = _PACKAGE.parent / "resources"
_INSTALLED = _PACKAGE / "_resources"
ROOT = _INSTALLED if _INSTALLED.is_dir() else _CHECKOUT


def read_bytes(name: str) -> bytes:
    return (ROOT / name).read_bytes()


def read_json(name: str) -> Any:
    return json.loads(read_bytes(name))
