"""The window. Nothing else imports Qt."""

import builtins

_plain_import = builtins.__import__

import PySide6.QtCore  # noqa: E402, F401

# PySide hooks every later import, to read its source for a `__feature__` that Gamr never uses.
builtins.__import__ = _plain_import
