"""The rival's seal and name, and what they are doing."""

from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from app.ui.art.glyphs import paint_glyph
from app.ui.base.felt_page import paint_panel
from app.ui.battle.sidebar import WIDTH
from app.ui.kit.paint import line, painting
from app.ui.kit.text import announce
from app.ui.theme import fonts
from app.ui.theme.tokens import TableStyle
from app.ui.widgets.key_seal import paint_seal

HEIGHT = 62  # at a unit of 1
Mood = Literal["busy", "ready", "trouble"]
_MARKS: dict[Mood, str] = {"busy": "timer-sand", "ready": "check-circle", "trouble": "alert-circle"}


class RivalPlate(QWidget):
    def __init__(self, parent: QWidget, style: TableStyle) -> None:
        super().__init__(parent)
        self._style = style
        self._key = self._name = self.doing = ""
        self._mood: Mood = "busy"

    def tell(self, key: str, name: str, doing: str, mood: Mood) -> None:
        if (key, name, doing) != (self._key, self._name, self.doing):
            self._key, self._name, self.doing, self._mood = key, name, doing, mood
            self.setAccessibleName(f"{name}: {doing}")
            announce(self, self.accessibleName())
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        style = self._style
        ink = {"busy": style.words_soft, "ready": style.good, "trouble": style.bad}[self._mood]
        with painting(self) as painter:
            paint_panel(painter, QRectF(self.rect()), style)
            painter.scale(self.width() / WIDTH, self.width() / WIDTH)
            paint_seal(painter, QRectF(12, 10, 42, 42), self._key)
            line(
                painter,
                QRectF(64, 7, 226, 26),
                self._name,
                fonts.text(19, fonts.HEAVY),
                style.words,
            )
            paint_glyph(painter, QRectF(63, 35, 18, 18), _MARKS[self._mood], ink)
            line(painter, QRectF(86, 33, 206, 22), self.doing, fonts.text(16, fonts.BOLD), ink)
