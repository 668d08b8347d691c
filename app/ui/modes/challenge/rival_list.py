"""A rival as one entry of the list on the Challenges screen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter

from app.poc.sharing.tables import Rival
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Pressable
from app.ui.kit.paint import RIGHT, line, rounded
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, mixed
from app.ui.widgets.key_seal import paint_seal

WIDTH = 250


def lead_colour(rival: Rival) -> QColor:
    if rival.won == rival.lost:
        return PAPER.ink
    return PAPER.good if rival.won > rival.lost else PAPER.bad


def lead_words(rival: Rival) -> str:
    if rival.won == rival.lost:
        return tr("All square") if rival.won else tr("No score yet")
    return tr("You lead" if rival.won > rival.lost else "They lead")


class RivalEntry(Pressable):
    def __init__(
        self, did: str, name: str, rival: Rival, waiting: int, action: Callable[[], object]
    ) -> None:
        super().__init__(name, action)
        self._did, self._name, self._rival, self._waiting = did, name, rival, waiting
        self._under = lead_words(rival)
        if waiting:
            self._under = tr("{count} card to beat|{count} cards to beat", count=waiting)
        self.setAccessibleDescription(f"{rival.won}–{rival.lost}. {self._under}")
        self.setCheckable(True)
        self.setFixedSize(QSize(WIDTH, 68))

    def paint(self, painter: QPainter) -> None:
        face, rival = self.face(), self._rival
        self.paint_ring(painter, face, Radius.CARD, PAPER.pick)
        if self.isChecked():
            rounded(painter, face, Radius.CARD, PAPER.pick_tint, PAPER.pick, 2)
        else:
            fill = mixed(PAPER.card, PAPER.ink, 0.05 * self.hovered)
            rounded(painter, face, Radius.CARD, fill, PAPER.edge)
        paint_seal(painter, QRectF(face.x() + 10, face.y() + 11, 38, 38), self._did)
        words = QRectF(face.x() + 58, face.y() + 10, face.width() - 128, 22)
        line(painter, words, self._name, fonts.text(15, fonts.BOLD), PAPER.ink)
        under = words.adjusted(0, 20, 58, 18)
        ink = PAPER.pick if self._waiting else PAPER.ink_soft
        line(painter, under, self._under, fonts.text(13, fonts.MEDIUM), ink)
        score = QRectF(face.right() - 68, words.y(), 56, 22)
        points = f"{rival.won}–{rival.lost}"
        line(painter, score, points, fonts.text(18, fonts.HEAVY), lead_colour(rival), RIGHT)
