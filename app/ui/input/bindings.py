"""What each button of a gamepad does just now. The legend is drawn from the same answer."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QMenu, QWidget

from app.ui.base.page import Page
from app.ui.i18n.prompts import Pad, Steered
from app.ui.i18n.words import tr
from app.ui.input import spatial
from app.ui.input.moves import can_scroll, reach, strike
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.sheet import Overlay


class Binding(NamedTuple):
    words: str
    act: Callable[[], object] | None = None  # a direction has none
    key: str = ""  # the keycap that shows this button instead


def next_step(screen: QWidget) -> QWidget | None:
    """What Enter would press, if nothing had the focus."""
    default = screen.default if isinstance(screen, Page | Overlay) else None
    return default if default and default.isVisible() else _keyed(screen).get(tr("Enter"))


def is_adrift(focus: QWidget) -> bool:
    """The focus is on a screen as a whole, and no ring shows."""
    return not (spatial.is_control(focus) or isinstance(focus, Steered | QMenu))


def first_control(screen: QWidget) -> QWidget | None:
    """Where a direction lands when no control has the focus."""
    found = [each for each in spatial.controls(screen) if not spatial.in_sight(each).isEmpty()]
    choices = [each for each in found if getattr(each, "key", "") in ("1", "A")]
    filled = [each for each in found if isinstance(each, Button) and each.weight is Weight.FILLED]
    step = next_step(screen)
    return step if step in found else next(iter(choices + filled + found), None)


def bindings(screen: QWidget, focus: QWidget) -> dict[Pad, Binding]:
    """`screen` is the page, or whatever lies over it."""
    found = {
        Pad.A: Binding(tr("Select"), partial(_select, focus)),
        Pad.B: Binding(tr("Back"), partial(strike, focus, Qt.Key.Key_Escape), tr("Esc")),
    }
    if isinstance(focus, QMenu):
        return found
    step = next_step(screen)
    if focus is step:
        found[Pad.A] = found[Pad.A]._replace(key=tr("Enter"))
    if isinstance(step, Button) and step.key == tr("Enter"):
        unsaid = Binding("", step.click)  # A does the same, and says so
        found[Pad.Y] = unsaid if focus is step else Binding(step.words, step.click, step.key)
    if is_adrift(focus) and spatial.controls(screen):
        found[Pad.A] = found[Pad.A]._replace(words="")
        found[Pad.DPAD] = Binding(tr("Move about"))
    found |= _shortcut(screen)
    if can_scroll(screen):
        found[Pad.STICK] = Binding(tr("Scroll"))
    if isinstance(focus, Steered):
        del found[Pad.A]
        for button, (words, key) in focus.pad_uses().items():
            cap = tr("Enter") if key == Qt.Key.Key_Return else ""
            found[button] = Binding(words, partial(strike, focus, key) if key else None, cap)
        found[Pad.Y] = Binding(tr("Buttons"), partial(_step_off, screen, focus))
    elif board := next((each for each in _shown(screen) if isinstance(each, Steered)), None):
        found[Pad.Y] = Binding(tr("Board"), partial(reach, board))
    return found


def _shown(screen: QWidget) -> list[QWidget]:
    return [each for each in screen.findChildren(QWidget) if each.isVisible()]


def _keyed(screen: QWidget) -> dict[str, Button]:
    return {each.key: each for each in screen.findChildren(Button) if each.isVisible()}


def _shortcut(screen: QWidget) -> dict[Pad, Binding]:
    """X stands for the first of these keys that the screen has. None of them flees or gives up."""
    keys = screen.keys if isinstance(screen, Page | Overlay) else {}
    buttons, unmarked = _keyed(screen), {"I": tr("Read a fighter"), "F": tr("Favourite")}
    for key in "MPTSI":
        if ord(key) in keys and (key in buttons or key in unmarked):
            words = buttons[key].words if key in buttons else unmarked[key]
            return {Pad.X: Binding(words, keys[ord(key)], key)}
    if Qt.Key.Key_V in keys:  # the hand, where F stars a card
        return {Pad.X: Binding(unmarked["F"], keys[Qt.Key.Key_F])}
    return {}


def _select(focus: QWidget) -> None:
    if isinstance(focus, QAbstractButton) and not (focus.autoExclusive() and focus.isChecked()):
        focus.click()
        taker = QApplication.focusWidget()
        if taker and taker.isAncestorOf(focus) and is_adrift(taker) and focus.isVisible():
            reach(focus)  # its board took the focus for the arrow keys' sake
    else:
        strike(focus, Qt.Key.Key_Return)


def _step_off(screen: QWidget, board: QWidget) -> None:
    """To the lowest button that is not part of the board."""
    buttons = [each for each in spatial.controls(screen) if isinstance(each, Button)]
    outside = [each for each in buttons if not board.isAncestorOf(each)]
    reach(max(outside, key=lambda each: (spatial.area(each).bottom(), spatial.area(each).x())))
