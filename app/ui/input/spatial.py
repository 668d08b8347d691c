"""Which control lies to the left of another, or to its right, above or below."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractButton, QHeaderView, QScrollArea, QWidget

from app.ui.i18n.prompts import Steered
from app.ui.input.gamepads import Way
from app.ui.input.key_layouts import TextBox

_OFF_LINE = 2  # lying to one side counts this much more along a row, and less between rows


def is_control(widget: QWidget) -> bool:
    """A board is worked through the controls on it, and a scroller through those in it."""
    if not (widget.isVisible() and widget.isEnabled()):
        return False
    if isinstance(widget, QAbstractButton):
        return True
    if not widget.focusPolicy() & Qt.FocusPolicy.TabFocus or isinstance(widget, QHeaderView):
        return False
    return isinstance(widget, TextBox) or widget.findChild(QAbstractButton) is None


def controls(front: QWidget) -> list[QWidget]:
    """A steered board would trap whoever passed over it, so it is not among them."""
    found = front.findChildren(QWidget)
    return [each for each in found if is_control(each) and not isinstance(each, Steered)]


def scroller_of(widget: QWidget) -> QScrollArea | None:
    parent = widget.parentWidget()
    return parent if parent is None or isinstance(parent, QScrollArea) else scroller_of(parent)


def area(widget: QWidget) -> QRect:
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def in_sight(widget: QWidget) -> QRect:
    scroller = scroller_of(widget)
    return area(widget) & area(scroller) if scroller else area(widget)


class Chart:
    """Where the controls of `front` are at this moment."""

    def __init__(self, front: QWidget) -> None:
        self._areas = {each: area(each) for each in controls(front)}
        self._scrollers = {each: scroller_of(each) for each in self._areas}
        self._seen = {each: rect for each in self._areas if not (rect := in_sight(each)).isEmpty()}

    def neighbour(self, start: QWidget, way: Way) -> QWidget | None:
        """What scrolls along with `start` comes first, in sight or not."""
        here, scroller = area(start), scroller_of(start)
        if scroller is None:
            return _nearest(here, way, self._seen)
        inside = {each: at for each, at in self._areas.items() if self._scrollers[each] is scroller}
        if found := _nearest(here, way, inside):
            return found
        if way in (Way.UP, Way.DOWN):
            here = QRect(here.x(), area(scroller).y(), here.width(), scroller.height())
        outside = {each: at for each, at in self._seen.items() if each not in inside}
        return _nearest(here, way, outside)


def _nearest(start: QRect, way: Way, rects: dict[QWidget, QRect]) -> QWidget | None:
    back, front, left, right = _turned(start, way)
    sideways = way in (Way.LEFT, Way.RIGHT)
    distances = {}
    for widget, rect in rects.items():
        near, far, its_left, its_right = _turned(rect, way)
        if near < (back + front) / 2 or (near + far) / 2 <= front:
            continue
        gap, aside = max(0, near - front), max(0, its_left - right, left - its_right)
        off_centre = abs(left + right - its_left - its_right) / 2
        # Screens are rows: Left and Right keep to theirs, and Up and Down skip none.
        if not sideways:
            distances[widget] = False, gap + aside / _OFF_LINE + off_centre / 50
        elif aside <= gap + (right - left):
            out_of_row = min(right, its_right) - max(left, its_left) < 8
            distances[widget] = out_of_row, gap + aside * _OFF_LINE + off_centre / 50
    return min(distances, key=distances.__getitem__, default=None)


def _turned(rect: QRect, way: Way) -> tuple[int, int, int, int]:
    """Its near and far edges to someone heading that way, then its two sides."""
    left, top, right, bottom = rect.left(), rect.top(), rect.right(), rect.bottom()
    match way:
        case Way.RIGHT:
            return left, right, top, bottom
        case Way.LEFT:
            return -right, -left, top, bottom
        case Way.DOWN:
            return top, bottom, left, right
        case Way.UP:
            return -bottom, -top, left, right
