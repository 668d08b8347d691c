"""Errors that are meant for the player."""

import re

from app.core.wording import english

_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


def _printable(value: object) -> object:
    """Spells out whatever would break the line, steer a terminal or fail to encode."""
    text, found = _UNPRINTABLE.subn(lambda match: ascii(match[0])[1:-1], str(value))
    return text if found else value


class GamrError(Exception):
    """One plain sentence. Template and values stay apart so that the window can translate it."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = {name: _printable(value) for name, value in values.items()}
        super().__init__(english(template, **self.values))


class Refusal(GamrError):
    """The rules do not allow this action now. Nothing has changed."""


class BadInput(GamrError):
    """A file, link or token is malformed. Nothing has changed."""


class TooNew(BadInput):
    """It is not damaged: a later version of Gamr made it."""


class SaveError(GamrError):
    """The save or its key cannot be read or written. The message says what to do."""


class DamagedSave(SaveError):
    """It may be mended from its log and its backups."""


class Unwritable(SaveError):
    """The disk is full, or the folder is read-only."""


class KeyTrouble(SaveError):
    """The key file is missing, damaged, or another save's. A new key is a way forward."""
