"""A member of the party under the map: its health, its quirk, and whether it leads."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.poc.league.quirks import quirk_of
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.league import Team
from app.ui.art.badges import paint_genre_mark
from app.ui.art.creatures.pose import Pose
from app.ui.art.glyphs import paint_glyph
from app.ui.i18n.words import card_name, tr
from app.ui.kit.buttons import Pressable
from app.ui.kit.figures import paint_creature
from app.ui.kit.paint import CENTRE, line, meter, pill, rounded
from app.ui.theme import fonts
from app.ui.theme.tokens import Radius, TableStyle, faded
from app.ui.widgets.matchup import health_colour
from app.ui.widgets.quirks import FAMILY_ICONS

_HEIGHT = 104  # at a unit of 1


class PartySeat(Pressable):
    def __init__(
        self, parent: QWidget, style: TableStyle, place: int, action: Callable[[], object]
    ) -> None:
        super().__init__(tr("Room for a recruit"), action)
        self.setParent(parent)
        self._style, self._place = style, place
        self._seated: tuple[LeagueRuleset, Team] | None = None

    def seat(self, rules: LeagueRuleset, team: Team) -> None:
        self._seated = (rules, team) if self._place < len(team.members) else None
        if self._seated:
            words = self._hp_words(team)
            name = card_name(team.members[self._place].card)
            self.setAccessibleName(tr("Lead with {name}, {hp}", name=name, hp=words))
        else:
            self.setAccessibleName(tr("Room for a recruit"))
        self.update()

    def paint(self, painter: QPainter) -> None:
        style, face = self._style, self.face()
        self.paint_ring(painter, face, Radius.CARD, style.words)
        leads = self._seated is not None and self._seated[1].lead == self._place
        edge = style.turn if leads else faded(style.words, 0.25 + 0.5 * self.hovered)
        rounded(painter, face, Radius.CARD, style.panel, edge, 2.5 if leads else 1)
        unit = face.height() / _HEIGHT
        painter.translate(face.topLeft())
        painter.scale(unit, unit)
        width = face.width() / unit
        if self._seated is None:
            area = QRectF(8, 0, width - 16, _HEIGHT)
            line(painter, area, self.accessibleName(), fonts.text(15), style.words_soft, CENTRE)
            return
        rules, team = self._seated
        member, hp = team.members[self._place], team.conditions[self._place].hp
        pose = Pose.IDLE if hp else Pose.FAINT
        paint_creature(painter, QRectF(2, 4, 92, 92), member.card, member.stage, pose)
        words = QRectF(96, 8, width - 106, 24)
        paint_genre_mark(painter, QRectF(96, 11, 19, 19), member.card.genre)
        line(
            painter,
            words.adjusted(24, 0, 0, 0),
            card_name(member.card),
            fonts.title(19),
            style.words,
        )
        if quirk := quirk_of(rules, member.card):
            paint_glyph(painter, QRectF(98, 38, 15, 15), FAMILY_ICONS[quirk.family], style.warn)
            line(
                painter,
                words.adjusted(24, 26, 0, 26),
                tr(quirk.name),
                fonts.text(14, fonts.BOLD),
                style.warn,
            )
        share = hp / member.stats.hp
        bar = QRectF(96, 62, words.width(), 11)
        meter(painter, bar, share, health_colour(share, style), faded(style.words, 0.18))
        line(
            painter,
            words.translated(0, 68),
            self._hp_words(team),
            fonts.text(14, fonts.BOLD),
            style.words,
        )
        if leads:
            font = fonts.text(11, fonts.HEAVY)
            pill(painter, QPointF(width - 40, 88), tr("Leads"), font, style.button, style.on_button)

    def _hp_words(self, team: Team) -> str:
        hp, full = team.conditions[self._place].hp, team.members[self._place].stats.hp
        return tr("{hp} / {full} HP", hp=hp, full=full) if hp else tr("Down")
