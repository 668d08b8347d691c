"""Makes shortcuts work on any keyboard layout. A key that says “F” or “1” is always that key."""

import sys
import unicodedata
from string import ascii_uppercase, digits

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit

TextBox = QLineEdit | QPlainTextEdit

_ROWS = {2: "1234567890", 16: "QWERTYUIOP", 30: "ASDFGHJKL", 44: "ZXCVBNM,./"}
_PC = {first + n: name for first, row in _ROWS.items() for n, name in enumerate(row)}
# What a US keyboard has at each code. X and Wayland count from 8, and a Mac in its own order.
PLACES = {
    "win32": _PC,
    "linux": {code + 8: name for code, name in _PC.items()},
    "darwin": {
        code: name
        for code, name in enumerate("ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K  ,/NM.")
        if name != " "
    },
}
_SHORTCUTS = frozenset(map(ord, ascii_uppercase + digits + "/"))
# Greek, Hebrew and Russian keep some punctuation where a US keyboard has a shortcut.
_DISPLACED = {"Q": ";/", "W": "'", "/": "."}
_THIRD_LEVEL = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.GroupSwitchModifier


def key_meant(event: QKeyEvent, platform: str = sys.platform) -> int:
    """A Latin letter is itself, wherever it sits. Other scripts, and digits, go by their place."""
    key, held = event.key(), event.modifiers()
    code = event.nativeVirtualKey() if platform == "darwin" else event.nativeScanCode()
    place = PLACES.get(platform, PLACES["linux"]).get(code)
    if place is None or held & _THIRD_LEVEL:
        return key
    if place in digits:
        shifted = held & Qt.KeyboardModifier.ShiftModifier
        return key if shifted or key in _SHORTCUTS else ord(place)
    if key <= sys.maxunicode and (
        _is_other_script(chr(key)) or chr(key) in _DISPLACED.get(place, "")
    ):
        return ord(place)
    return key


def _is_other_script(character: str) -> bool:
    is_letter = unicodedata.category(character)[0] in "LM"
    return is_letter and "LATIN" not in unicodedata.name(character, "")


class AnyLayout(QObject):
    """Stands in front of a whole window, so no screen knows of layouts."""

    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent)):
            return False
        key, typing = key_meant(event), isinstance(QApplication.focusWidget(), TextBox)
        chord = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if key == event.key() or (typing and not chord):
            return False
        text = chr(key) if chr(key) in digits and not chord else event.text()
        meant = QKeyEvent(event.type(), key, event.modifiers(), text, event.isAutoRepeat())
        QCoreApplication.sendEvent(watched, meant)
        return True
