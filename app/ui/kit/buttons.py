"""Buttons in three weights, and the base of everything else that can be pressed."""

from collections.abc import Callable
from enum import Enum, auto

from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFocusEvent, QFont, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QToolTip

from app.ui.art.glyphs import paint_glyph
from app.ui.i18n.prompts import PROMPTS, Pad
from app.ui.kit.paint import CENTRE, around, inset, line, painting, rounded, text_width
from app.ui.kit.skin import ON_PAPER, Skin
from app.ui.kit.text import announce, explain
from app.ui.theme import fonts
from app.ui.theme.tokens import faded, mixed

ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
RING = 4  # the margin that every control keeps for its focus ring


class Pressable(QAbstractButton):
    """A control that paints itself. A barred one can still be reached, and says why."""

    def __init__(self, name: str, action: Callable[[], object] | None = None) -> None:
        super().__init__()
        self.barred = ""
        self.once_per_double_click = False
        self.arrows_move_focus = True
        self._action = action
        self._ringed = False
        self.setAccessibleName(name)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.clicked.connect(self._pressed)
        # Shown at Qt's usual 640×480 before it is placed, it would catch the pointer and stay lit.
        self.resize(0, 0)
        self.setAttribute(Qt.WidgetAttribute.WA_Resized, False)

    def bar(self, reason: str) -> None:
        """An empty reason lifts the bar."""
        self.barred = reason
        explain(self, reason)
        self.setCursor(
            Qt.CursorShape.ForbiddenCursor if reason else Qt.CursorShape.PointingHandCursor
        )
        self.update()

    @property
    def hovered(self) -> bool:
        return self.underMouse() and not self.barred

    @property
    def ringed(self) -> bool:
        return self._ringed and self.hasFocus()

    def face(self) -> QRectF:
        return inset(QRectF(self.rect()), RING)

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def paint_ring(self, painter: QPainter, rect: QRectF, radius: float, colour: QColor) -> None:
        if self.ringed:
            rounded(painter, inset(rect, -RING), radius + RING - 1, None, colour, 2.5)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.paint(painter)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason:
            self._ringed = event.reason() != Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS and not self.arrows_move_focus:
            event.ignore()
        elif event.key() not in ENTER:
            super().keyPressEvent(event)
        elif self.isCheckable() and not self.ringed:
            event.ignore()  # after a click on a switch, Enter still takes the screen's next step
        elif not event.isAutoRepeat():
            self.click()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self.once_per_double_click:
            super().mouseDoubleClickEvent(event)

    def nextCheckState(self) -> None:
        """Only a group of choices checks itself; any other pick is set by its owner."""
        if self.autoExclusive() and not self.barred:
            super().nextCheckState()

    def _pressed(self) -> None:
        if self.barred:
            QToolTip.showText(self.mapToGlobal(QPoint(0, self.height())), self.toolTip(), self)
            announce(self, self.barred)
        elif self._action:
            self._action()


class Weight(Enum):
    FILLED = auto()
    OUTLINED = auto()
    QUIET = auto()


class Button(Pressable):
    """Its text follows its height, so the card room can scale it."""

    def __init__(
        self,
        words: str,
        action: Callable[[], object],
        weight: Weight = Weight.OUTLINED,
        *,
        icon: str = "",
        key: str = "",
        skin: Skin = ON_PAPER,
        height: int = 48,
    ) -> None:
        super().__init__(words, action)
        self.words, self.weight, self.glyph, self.key, self.skin = words, weight, icon, key, skin
        self.once_per_double_click = True
        self._height = height
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def say(self, words: str) -> None:
        self.words = words
        self.setAccessibleName(words)
        self.updateGeometry()
        self.update()

    def keep_room_for(self, *wordings: str) -> None:
        """Makes it as wide as the longest of the things that it will say."""
        font = self._font(self._height)
        longest = max(text_width(each, font) for each in wordings)
        self.setFixedWidth(
            round(self.sizeHint().width() - text_width(self.words, font) + longest) + 10
        )

    def size_at(self, height: int) -> QSize:
        padding = height * (0.8 if self.words else 0.6)
        return QSize(round(sum(self._widths(height)) + padding), height)

    def sizeHint(self) -> QSize:
        return self.size_at(self._height)

    def paint(self, painter: QPainter) -> None:
        skin, face = self.skin, self.face()
        self.paint_ring(painter, face, skin.radius, skin.pick)
        ink = skin.soft if self.barred else skin.ink
        if self.barred:
            rounded(painter, face, skin.radius, faded(skin.ink, 0.07))
        elif self.weight is Weight.FILLED:
            rounded(painter, face.adjusted(0, 2, 0, 0), skin.radius, skin.lip)
            face = face.adjusted(0, 0, 0, -3).translated(0, 2 * self.isDown())
            ink = skin.on_fill
            rounded(painter, face, skin.radius, mixed(skin.fill, ink, 0.12 * self.hovered))
        else:
            wash = 0.14 if self.isDown() else 0.07 * self.hovered
            if self.weight is Weight.OUTLINED:
                if skin.outline_lip:
                    rounded(painter, face.adjusted(0, 2, 0, 0), skin.radius, skin.outline_lip)
                    face = face.adjusted(0, 0, 0, -3).translated(0, 2 * self.isDown())
                fill = mixed(skin.face, ink, wash)
                rounded(painter, face, skin.radius, fill, skin.edge, 1.5)
            else:
                rounded(painter, face, skin.radius, faded(ink, wash * 1.5))
        self._paint_content(painter, face, ink)

    def _font(self, height: int) -> QFont:
        return self.skin.font(max(13, round(height * 0.32)), fonts.BOLD)

    def _key_font(self, height: int) -> QFont:
        return self.skin.font(max(11, round(height * 0.22)), fonts.BOLD)

    def _widths(self, height: int) -> tuple[float, float, float]:
        icon = height * (0.54 if self.words else 0.4) if self.glyph else 0
        key = text_width(self.key, self._key_font(height)) + height * 0.44 if self.key else 0
        return icon, text_width(self.words, self._font(height)) + 1, key

    def _paint_content(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        height, middle = self.height(), face.center().y()
        icon, words, key = self._widths(height)
        key *= PROMPTS.shows(self.key)
        words = min(words, face.width() - icon - key - 8)
        x = face.center().x() - (icon + words + key) / 2
        if self.glyph:
            spot = around(QPointF(x + height * 0.2, middle), height * 0.4)
            paint_glyph(painter, spot, self.glyph, ink)
        area = QRectF(x + icon, face.y(), words, face.height())
        line(painter, area, self.words, self._font(height), ink)
        if key:
            gap = height * 0.2
            cap = QRectF(area.right() + gap, middle - height * 0.19, key - gap, height * 0.38)
            keycap(painter, cap, self.key, self._key_font(height), ink)


def keycap(painter: QPainter, rect: QRectF, key: str, font: QFont, ink: QColor) -> None:
    """With a gamepad in hand, it shows the button that stands for the key, if any does."""
    if not PROMPTS.on_pad:
        rounded(painter, rect, 4, None, faded(ink, 0.55))
        line(painter, rect, key, font, ink, CENTRE)
    elif button := PROMPTS.buttons.get(key):
        pad_cap(painter, around(rect.center(), rect.height() * 1.1), button, ink)


def pad_cap(painter: QPainter, rect: QRectF, button: Pad, ink: QColor) -> None:
    height = rect.height()
    rounded(painter, rect, height / 2, faded(ink, 0.14), ink, 1.5)
    if glyph := PROMPTS.glyph(button):
        paint_glyph(painter, around(rect.center(), height * 0.58), glyph, ink)
    else:
        font = fonts.text(round(height * 0.6), fonts.HEAVY)
        line(painter, rect, PROMPTS.name(button), font, ink, CENTRE)


def icon_button(name: str, icon: str, action: Callable[[], object], skin: Skin) -> Button:
    button = Button("", action, Weight.QUIET, icon=icon, skin=skin)
    button.setAccessibleName(name)
    explain(button, name)
    return button
