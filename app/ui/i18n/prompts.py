"""What prompts call a key. Like the language, it holds for the whole interface."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple, Protocol, runtime_checkable

from PySide6.QtCore import Qt

from app.ui.i18n.words import tr


class Pad(Enum):
    """A gamepad's controls, by their names on an Xbox's or a Steam Deck."""

    A = auto()
    B = auto()
    X = auto()
    Y = auto()
    DPAD = auto()
    STICK = auto()  # the right one; the left does as the D-pad does
    RT = auto()
    RB = auto()
    LB = auto()
    VIEW = auto()
    MENU = auto()


_GLYPHS = {Pad.VIEW: "checkbox-multiple-blank-outline", Pad.MENU: "menu", Pad.DPAD: "gamepad"}
_PLAYSTATION_GLYPHS = _GLYPHS | {
    Pad.A: "close",
    Pad.B: "circle-outline",
    Pad.X: "square-outline",
    Pad.Y: "triangle-outline",
}
_PLAYSTATION_NAMES = {Pad.LB: "L1", Pad.RB: "R1", Pad.RT: "R2"}


class Use(NamedTuple):
    """What a control does on a board, and the key that it stands for there."""

    words: str
    key: Qt.Key | None = None


@runtime_checkable
class Steered(Protocol):
    """A board that takes the D-pad as arrow keys. Anywhere else it moves the focus."""

    def pad_uses(self) -> dict[Pad, Use]: ...


class Prompts:
    def __init__(self) -> None:
        self.on_pad = self.playstation = False
        self.buttons: Mapping[str, Pad] = {}  # for the keys that have one just now

    def glyph(self, button: Pad) -> str:
        """Empty for one that bears letters."""
        return (_PLAYSTATION_GLYPHS if self.playstation else _GLYPHS).get(button, "")

    def name(self, button: Pad) -> str:
        name = "R" if button is Pad.STICK else button.name
        return _PLAYSTATION_NAMES.get(button, name) if self.playstation else name

    def shows(self, key: str) -> bool:
        return key in self.buttons if self.on_pad else bool(key)


PROMPTS = Prompts()


def by_device(for_keys: str, for_pad: str) -> str:
    """One of two wordings, whichever is true of what the player holds."""
    return for_pad if PROMPTS.on_pad else for_keys


def go_on_words() -> str:
    button = "\N{MULTIPLICATION SIGN}" if PROMPTS.playstation else "A"
    return by_device(
        tr("Press Enter or click to go on"), tr("Press {button} to go on", button=button)
    )
