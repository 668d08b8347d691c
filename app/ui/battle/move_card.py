"""A move in the dock: a small card with its damage, accuracy and chance to finish."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.poc.classic.odds import MoveOdds
from app.poc.model.names import percent
from app.ui.art.badges import paint_genre_mark
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Pressable, keycap
from app.ui.kit.paint import RIGHT, line, pill, rounded, shadow, text_width
from app.ui.kit.text import explain
from app.ui.theme import fonts
from app.ui.theme.tokens import Radius, TableStyle, faded, mixed

HEIGHT = 132  # at a unit of 1


class MoveCard(Pressable):
    """The frame that every kind of move shares. Subclasses fill in the face."""

    def __init__(
        self, parent: QWidget, style: TableStyle, number: int, action: Callable[[], object]
    ) -> None:
        super().__init__("", action)
        self.setParent(parent)
        self.table, self.number = style, number
        self.flag = ""
        self.urged = True  # a bright flag reads as advice, so one that only informs is dark

    def paint_face(self, painter: QPainter, width: float) -> None:
        """Paints in a space `width` across and 110 down."""
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        style, unit = self.table, self.height() / HEIGHT
        lift = 0 if self.isDown() else 3 * self.hovered
        face = self.face().adjusted(0, 11 * unit - lift, 0, -lift - 1)
        shadow(painter, face, Radius.CARD, 3)
        stock = mixed(style.card, style.felt, 0.2 * bool(self.barred))
        rounded(painter, face, Radius.CARD, stock, style.card_edge, 1.5)
        self.paint_ring(painter, face, Radius.CARD, style.words)
        painter.translate(face.topLeft())
        painter.scale(unit, unit)
        width = face.width() / unit
        cap = QRectF(width - 36, 14, 24, 24)
        keycap(painter, cap, str(self.number), fonts.text(14, fonts.BOLD), style.card_words)
        painter.setOpacity(0.62 if self.barred else 1)
        self.paint_face(painter, width)
        painter.setOpacity(1)
        if self.flag:
            font = fonts.text(13, fonts.HEAVY)
            fill, ink = (
                (style.button, style.on_button) if self.urged else (style.panel, style.words)
            )
            pill(painter, QPointF(width / 2, 0), self.flag, font, fill, ink)


class ClassicMove(MoveCard):
    odds: MoveOdds | None = None

    def show_odds(self, odds: MoveOdds, quickest: bool) -> None:
        self.odds, self.flag = odds, tr("Quickest") if quickest else ""
        self.setAccessibleName(f"{self.number}: {tr(odds.attack.name)}")
        about = tr(
            "{low} to {high} damage, or up to {crit} on a critical hit. It hits {accuracy}% of the "
            "time. The chance that it ends the fight now is {finish}.",
            low=odds.low,
            high=odds.high,
            crit=odds.crit_high,
            accuracy=odds.attack.accuracy,
            finish=percent(odds.finish),
        )
        explain(self, about)
        self.update()

    def paint_face(self, painter: QPainter, width: float) -> None:
        odds, style, ink = self.odds, self.table, self.table.card_words
        if odds is None:
            return
        paint_genre_mark(painter, QRectF(13, 14, 24, 24), odds.attack.genre)
        name = QRectF(44, 12, width - 86, 28)
        line(painter, name, tr(odds.attack.name), fonts.text(19, fonts.HEAVY), ink)
        dealt, big = f"{odds.low}–{odds.high}", fonts.text(28, fonts.HEAVY)
        line(painter, QRectF(14, 42, width - 28, 34), dealt, big, style.ink)
        after = 22 + text_width(dealt, big)
        small = fonts.text(15, fonts.MEDIUM)
        line(painter, QRectF(after, 50, width - after - 10, 26), tr("damage"), small, ink)
        rounded(painter, QRectF(14, 80, width - 28, 1), 0, faded(ink, 0.2))
        half = QRectF(14, 84, width / 2 - 16, 24)
        line(painter, half, tr("Hits {chance}", chance=f"{odds.attack.accuracy}%"), small, ink)
        font = fonts.text(15, fonts.HEAVY) if odds.finish else small
        finish = tr("Finishes {chance}", chance=percent(odds.finish))
        line(painter, half.translated(width / 2 - 12, 0), finish, font, ink, RIGHT)
