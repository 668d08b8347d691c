"""The strip along the foot of the window that says what a gamepad's buttons do."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from app.ui.i18n.prompts import Pad
from app.ui.kit.buttons import pad_cap
from app.ui.kit.paint import line, painting, text_width
from app.ui.kit.skin import ON_BAR
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER

HEIGHT = 30
_CAP, _GAP, _MARGIN = 20, 18, 16


class Legend(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.uses: dict[Pad, str] = {}
        self.note = ""  # what a pointer would learn by hovering
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.hide()

    def say(self, uses: dict[Pad, str], note: str) -> None:
        if (uses, note) != (self.uses, self.note):
            self.uses, self.note = uses, note
            self.update()

    def _names(self, button: Pad) -> bool:
        """The bumpers share their words."""
        return bool(self.uses.get(Pad.RB if button is Pad.LB else button))

    def paintEvent(self, event: QPaintEvent) -> None:
        font, right = fonts.text(13, fonts.MEDIUM), float(self.width() - _MARGIN)
        with painting(self) as painter:
            painter.fillRect(self.rect(), PAPER.desk_dark)
            for button in (each for each in Pad if self._names(each)):
                words = self.uses[button]
                width = text_width(words, font) + 1
                line(painter, QRectF(right - width, 0, width, HEIGHT), words, font, ON_BAR.ink)
                wide = _CAP + 8 * (button in (Pad.LB, Pad.RB, Pad.RT))
                cap = QRectF(
                    right - width - wide - 6 * bool(words), (HEIGHT - _CAP) / 2, wide, _CAP
                )
                pad_cap(painter, cap, button, ON_BAR.ink)
                right = cap.x() - (3 if button is Pad.RB else _GAP)
            room = QRectF(_MARGIN, 0, max(0, right - _MARGIN), HEIGHT)
            line(painter, room, self.note, font, ON_BAR.soft)
