"""Short messages that find a place clear of every control, and leave by themselves."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPaintEvent, QRegion
from PySide6.QtWidgets import QAbstractButton, QAbstractSlider, QLabel, QScrollArea, QWidget

from app.ui.kit.figures import glyph_figure
from app.ui.kit.layout import discard, row
from app.ui.kit.paint import painting, rounded, text_width
from app.ui.kit.text import announce, label
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Duration, Radius

_MOST = 3
_WIDTHS = 440, 900, 300, 200  # the shapes that a toast tries, the best first
_MARGIN = 14
_GAP = 4
_WATCH_MS = 80  # controls come, go and scroll under a toast


class Toast(QWidget):
    def __init__(self, words: str, icon: str) -> None:
        super().__init__()
        self.words = words
        font = fonts.text(14, fonts.MEDIUM)
        content = row(glyph_figure(icon, 20, PAPER.gold), label(words, font, PAPER.on_ink))
        content.setContentsMargins(14, 10, 16, 10)
        self.setLayout(content)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        line = round(text_width(words, font)) + 68
        widths = dict.fromkeys(min(line, width) for width in _WIDTHS)
        self.shapes = [QSize(width, self.heightForWidth(width)) for width in widths]
        self.life = QTimer(self, singleShot=True, interval=Duration.TOAST + 20 * len(words))

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            rounded(painter, QRectF(self.rect()), Radius.CARD, PAPER.ink, PAPER.gold, 1.5)


class Toasts:
    """`front` gives what takes input now. A toast with no room waits for another to leave."""

    def __init__(self, over: QWidget, top: int, front: Callable[[], QWidget]) -> None:
        self._over, self._top, self._front = over, top, front
        self.showing: list[Toast] = []
        self._arranged_for: object = None
        self._watch = QTimer(over, interval=_WATCH_MS)
        self._watch.timeout.connect(self.arrange)

    def show(self, words: str, icon: str) -> None:
        for old in [each for each in self.showing if each.words == words]:
            self._remove(old)
        if len(self.showing) == _MOST:
            self._remove(self.showing[0])
        toast = Toast(words, icon)
        toast.setParent(self._over)
        toast.life.timeout.connect(partial(self._remove, toast))
        self.showing.append(toast)
        self._arranged_for = None
        self.arrange()
        self._watch.start()
        announce(self._over, words)

    def clear(self) -> None:
        while self.showing:
            self._remove(self.showing[-1])

    def start_over(self) -> None:
        """For a new screen or dialog, on which the old places may hide something."""
        for toast in self.showing:
            toast.hide()
        self._arranged_for = None
        if self.showing:
            self._watch.start()  # which places them, once the screen has been shown

    def arrange(self) -> None:
        if not self.showing:
            return
        controls: list[QRect] = []
        sights: list[QRect] = []
        front, room = self._front(), self._over.rect().adjusted(_GAP, _GAP, -_GAP, -_GAP)
        for rect, is_control in _parts(front, self._over):
            (controls if is_control else sights).append(rect)
        scene = front, room, controls[:], len(self.showing)
        if scene == self._arranged_for:
            return
        self._arranged_for = scene
        home = QPoint(self._over.width() - _MARGIN, self._top + _MARGIN)
        for toast in self.showing:
            spot: QRect | None = toast.geometry()
            if toast.isHidden() or not _is_clear(toast.geometry(), room, _region(controls)):
                spot = _clear_spot(toast.shapes, room, home, controls, sights)
            toast.setVisible(spot is not None)
            if spot is not None:
                toast.setGeometry(spot)
                toast.raise_()
                controls.append(spot)
                if not toast.life.isActive():
                    toast.life.start()

    def _remove(self, toast: Toast) -> None:
        if toast in self.showing:
            self.showing.remove(toast)
            discard(toast)
        if not self.showing:
            self._watch.stop()


def _parts(front: QWidget, window: QWidget) -> Iterator[tuple[QRect, bool]]:
    """What is in sight of each control, word and picture, and whether it is a control.

    Walking with children() instead makes PySide forget scroll bars that are still in use.
    """
    areas = {
        each: QRect(each.mapTo(window, QPoint()), each.size())
        for each in front.findChildren(QWidget)
        if each.isVisible() and not each.isWindow()
    }
    for widget in (front, *areas):
        # One that paints words or pictures between its children can say where.
        if sights := getattr(type(widget), "sights", None):
            corner = widget.mapTo(window, QPoint())
            yield from ((each.toRect().translated(corner), False) for each in sights(widget))
    frames = [each for each in areas if isinstance(each, QScrollArea | Toast)]
    for widget, area in areas.items():
        frame = next((each for each in frames if each.isAncestorOf(widget)), None)
        rect = area & (areas[frame] if frame else window.rect())
        if widget is frame or isinstance(frame, Toast) or rect.isEmpty():
            continue
        takes_keys = widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        if takes_keys or isinstance(widget, QAbstractButton | QAbstractSlider):
            yield rect, True
        elif isinstance(widget, QLabel):
            flags = widget.alignment() | Qt.TextFlag.TextWordWrap
            yield widget.fontMetrics().boundingRect(area, flags, widget.text()) & rect, False
        elif widget.childrenRect().isEmpty():
            yield rect, False


def _region(rects: Sequence[QRect]) -> QRegion:
    return sum(map(QRegion, rects), QRegion())


def _is_clear(spot: QRect, room: QRect, taken: QRegion) -> bool:
    return room.contains(spot) and not taken.intersects(spot)


def _clear_spot(
    shapes: Sequence[QSize], room: QRect, home: QPoint, controls: list[QRect], sights: list[QRect]
) -> QRect | None:
    """Of the spots on no control, the one that hides least, and then the nearest to `home`."""
    taken, seen = _region(controls), _region(sights)
    best: tuple[int, QRect] | None = None
    for shape in shapes:
        width, height = shape.width(), shape.height()
        lefts = {home.x() - width, room.left(), room.right() - width}
        tops = {home.y(), room.top(), room.bottom() - height}
        for rect in controls + sights:
            lefts |= {rect.left() - width - _GAP, rect.right() + _GAP}
            tops |= {rect.top() - height - _GAP, rect.bottom() + _GAP}
        corners = [(x, y) for x in lefts for y in tops]
        corners.sort(key=lambda at: abs(at[0] + width - home.x()) + 2 * abs(at[1] - home.y()))
        for x, y in corners:
            if _is_clear(spot := QRect(x, y, width, height), room, taken):
                if not seen.intersects(spot):
                    return spot
                covered = (each & spot for each in sights)
                hidden = sum(each.width() * each.height() for each in covered)
                if best is None or hidden < best[0]:
                    best = hidden, spot
    return best[1] if best else None
