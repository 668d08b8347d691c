"""A fighter that may face a challenger, with its chance, as one of a few to pick from."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QSizePolicy

from app.poc.combat.damage import edge
from app.poc.model.names import percent
from app.poc.model.ruleset import Ruleset
from app.poc.modes.challenge.line_up import Loan
from app.ui.art.badges import paint_genre_mark
from app.ui.i18n.words import card_name, describe, level_name, tr
from app.ui.kit.buttons import Pressable
from app.ui.kit.figures import paint_creature
from app.ui.kit.paint import CENTRE, line, rounded
from app.ui.kit.text import explain
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, mixed
from app.ui.widgets.matchup import edge_words

_CREATURE = 76


class FighterPick(Pressable):
    def __init__(
        self,
        rules: Ruleset,
        loan: Loan,
        picked: bool,
        action: Callable[[], object],
        *,
        lent: bool = False,
    ) -> None:
        """`lent` marks it as a loan, where the player's own fighter stands beside it."""
        you = self._you = loan.you
        self._chance = tr("{chance} to win", chance=percent(loan.chance))
        self._role = tr("Loaner") if lent else level_name(you.level)
        super().__init__(f"{card_name(you.card)}: {self._chance}", action)
        matchup = edge_words(edge(rules, you.card.genre, loan.foe.card.genre))
        explain(self, f"{describe(you.card, you.level)}. {matchup}.")
        self.setCheckable(True)
        self.setChecked(picked)
        self.setFixedHeight(146)
        self.setMaximumWidth(260)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paint(self, painter: QPainter) -> None:
        face, card = self.face(), self._you.card
        self.paint_ring(painter, face, Radius.CARD, PAPER.pick)
        if self.isChecked():
            rounded(painter, face, Radius.CARD, PAPER.pick_tint, PAPER.pick, 2)
        else:
            fill = mixed(PAPER.card, PAPER.ink, 0.05 * self.hovered)
            rounded(painter, face, Radius.CARD, fill, PAPER.edge)
        paint_genre_mark(painter, QRectF(face.x() + 8, face.y() + 8, 20, 20), card.genre)
        spot = QRectF(face.center().x() - _CREATURE / 2, face.y() + 2, _CREATURE, _CREATURE)
        paint_creature(painter, spot, card, self._you.stage)
        words = QRectF(face.x() + 6, spot.bottom(), face.width() - 12, 19)
        for text, font, ink in (
            (card_name(card), fonts.text(14, fonts.BOLD), PAPER.ink),
            (self._role, fonts.text(12, fonts.MEDIUM), PAPER.ink_soft),
            (self._chance, fonts.text(14, fonts.BOLD), PAPER.pick),
        ):
            line(painter, words, text, font, ink, CENTRE)
            words.translate(0, 17)
