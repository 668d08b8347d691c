"""What a direction does: it moves within the focused control if it can, and else to the next."""

from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QApplication,
    QMenu,
    QScrollArea,
    QSlider,
    QWidget,
)

from app.ui.i18n.prompts import Steered
from app.ui.input import spatial
from app.ui.input.gamepads import Press, Way

_ARROWS = {
    Way.LEFT: Qt.Key.Key_Left,
    Way.RIGHT: Qt.Key.Key_Right,
    Way.UP: Qt.Key.Key_Up,
    Way.DOWN: Qt.Key.Key_Down,
}
_SCROLL = 110  # points a step
_NONE, _SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


def strike(target: QWidget, key: int, press: Press | None = None) -> bool:
    """Presses a key there, and says whether anything took it."""
    held = _SHIFT if press and press.gripped else _NONE
    event = QKeyEvent(QEvent.Type.KeyPress, key, held, "", bool(press and press.repeated))
    QCoreApplication.sendEvent(target, event)
    return event.isAccepted()


def skips_animation() -> bool:
    """Offers a key to a widget that wants none, so only a running animation can take it."""
    return strike(QWidget(), Qt.Key.Key_unknown)


def reach(control: QWidget) -> None:
    if control.hasFocus():
        control.clearFocus()  # or one that was clicked would stay without its ring
    control.setFocus(Qt.FocusReason.TabFocusReason)
    if scroller := spatial.scroller_of(control):
        middle = control.mapTo(scroller.widget() or scroller, control.rect().center())
        scroller.ensureVisible(middle.x(), middle.y(), 0, control.height() // 2 + 60)


def move(front: QWidget, focus: QWidget, way: Way, press: Press) -> None:
    if isinstance(focus, Steered | QMenu):
        strike(focus, _ARROWS[way], press)
        return
    if isinstance(focus, QSlider) and way.value[0]:
        strike(focus, _ARROWS[way], press)
        return
    if isinstance(focus, QAbstractItemView):
        before = focus.currentIndex().row()
        strike(focus, _ARROWS[way], press)
        # A held direction stops at the end of a list, rather than flying out of it.
        if focus.currentIndex().row() != before or press.repeated:
            return
    if not spatial.is_control(focus) and (page := _reading(front)) and _scrolled(page, way):
        return  # a page with only words
    onward = spatial.Chart(front).neighbour(focus, way)
    scroller = spatial.scroller_of(focus)
    leaving = scroller and not (onward and scroller.isAncestorOf(onward))
    if scroller and leaving and _scrolled(scroller, way):
        return  # there is more to read that way
    if onward:
        reach(onward)
    elif not scroller and (reading := _reading(front)):
        _scrolled(reading, way)


def scroll(front: QWidget, focus: QWidget, way: Way) -> None:
    """A list goes a page at a time."""
    if isinstance(focus, QAbstractItemView):
        strike(focus, Qt.Key.Key_PageDown if sum(way.value) > 0 else Qt.Key.Key_PageUp)
    elif reading := _reading(front):
        _scrolled(reading, way)


def can_scroll(front: QWidget) -> bool:
    return _reading(front) is not None


def _reading(front: QWidget) -> QAbstractScrollArea | None:
    """Of whatever has more than it shows, the one with the focus, or else the largest."""
    focus = QApplication.focusWidget() or front
    long = [
        each
        for each in front.findChildren(QAbstractScrollArea)
        if each.isVisible() and each.verticalScrollBar().maximum()
    ]
    return max(
        long,
        key=lambda each: (each.isAncestorOf(focus), isinstance(each, QScrollArea), each.width()),
        default=None,
    )


def _scrolled(area: QAbstractScrollArea, way: Way) -> bool:
    bar = area.verticalScrollBar()
    before = bar.value()
    bar.setValue(before + _SCROLL * way.value[1])
    return bar.value() != before
