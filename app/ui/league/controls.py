"""The match's own controls: moves, benches and statuses. Each explains itself on hover or focus."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.poc.league.moves import LeagueMove
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.turn import forecast
from app.poc.model.league import Team
from app.poc.model.stats import Combatant
from app.poc.text.league_moves import move_words
from app.ui.art.badges import paint_genre_mark
from app.ui.art.creatures.faces import Pose
from app.ui.battle.move_card import MoveCard
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Pressable, keycap
from app.ui.kit.figures import paint_creature
from app.ui.kit.paint import CENTRE, line, meter, paragraph, rounded, text_width
from app.ui.kit.text import explain
from app.ui.theme import fonts
from app.ui.theme.tokens import Radius, TableStyle, faded
from app.ui.widgets.matchup import health_colour


class MoveButton(MoveCard):
    move_shown: LeagueMove | None = None
    _dealt = _about = ""

    def show_move(
        self, rules: LeagueRuleset, move: LeagueMove, user: Team, target: Team, why_not: str
    ) -> None:
        self.move_shown, self._about = move, move_words(rules, move, tr)
        wait = user.condition.waits[self.number - 1]
        self._dealt, self.flag = "", tr("Signature") if move.role == "signature" else ""
        spoken = self._about
        if move.power:
            low, high = (
                forecast(rules, user, target, move, roll) for roll in rules.damage_rules.variance
            )
            self._dealt = f"{low}–{high}"
            spoken = f"{tr('{low} to {high} damage', low=low, high=high)} · {spoken}"
        if wait:
            self.flag = tr("Ready in {turns}", turns=wait)
        self.setAccessibleName(f"{self.number}: {tr(move.name)}")
        self.bar(why_not)
        explain(self, why_not or f"{tr(move.name)}: {spoken}")

    def paint_face(self, painter: QPainter, width: float) -> None:
        move, style, ink = self.move_shown, self.table, self.table.card_words
        if move is None:
            return
        paint_genre_mark(painter, QRectF(13, 14, 24, 24), move.genre)
        line(
            painter, QRectF(44, 12, width - 86, 28), tr(move.name), fonts.text(19, fonts.HEAVY), ink
        )
        big, small = fonts.text(24, fonts.HEAVY), fonts.text(15, fonts.MEDIUM)
        line(painter, QRectF(14, 39, width - 28, 30), self._dealt or tr("Status"), big, style.ink)
        if self._dealt:
            after = 22 + text_width(self._dealt, big)
            line(painter, QRectF(after, 45, width - after - 10, 24), tr("damage"), small, ink)
        paragraph(painter, QRectF(14, 70, width - 24, 40), self._about, small, ink)


class BenchSeat(Pressable):
    """One member of a team: its creature, its genre and its HP."""

    def __init__(
        self, parent: QWidget, style: TableStyle, action: Callable[[], object] | None, key: str
    ) -> None:
        super().__init__("", action)
        self.setParent(parent)
        self._style, self._key = style, key
        self._member: Combatant | None = None
        self._hp, self._leading = 0, False

    def seat(self, member: Combatant, hp: int, leading: bool) -> None:
        self._member, self._hp, self._leading = member, hp, leading
        self.setAccessibleName(
            f"{member.card.name}, {tr('{hp} / {full} HP', hp=hp, full=member.stats.hp)}"
        )
        self.update()

    def paint(self, painter: QPainter) -> None:
        member, style, face = self._member, self._style, self.face()
        if member is None:
            return
        self.paint_ring(painter, face, Radius.BUTTON, style.words)
        lit = self._leading or self.hovered
        rounded(
            painter,
            face,
            Radius.BUTTON,
            style.panel,
            faded(style.words, 1 if lit else 0.25),
            1 + lit,
        )
        unit = face.height() / 58
        square = QRectF(face.x() + 2, face.y() + 2, round(54 * unit), round(54 * unit))
        painter.setOpacity(1 if self._hp else 0.45)
        paint_creature(
            painter, square, member.card, member.stage, Pose.IDLE if self._hp else Pose.FAINT
        )
        painter.setOpacity(1)
        left, share = square.right() + 2, self._hp / member.stats.hp
        paint_genre_mark(
            painter, QRectF(left, face.y() + 9 * unit, 22 * unit, 22 * unit), member.card.genre
        )
        if self._key:
            cap = QRectF(face.right() - 29 * unit, face.y() + 10 * unit, 21 * unit, 21 * unit)
            keycap(painter, cap, self._key, fonts.text(round(13 * unit), fonts.BOLD), style.words)
        bar = QRectF(left, face.y() + 39 * unit, face.right() - left - 8 * unit, 9 * unit)
        meter(
            painter,
            bar,
            share,
            health_colour(share, style),
            faded(style.words, 0.2),
        )


class StatusTag(Pressable):
    def __init__(self, style: TableStyle, name: str, meaning: str, good: bool, unit: float) -> None:
        super().__init__(name)
        self._style, self._good = style, good
        self._font = fonts.text(max(12, round(14 * unit)), fonts.BOLD)
        explain(self, f"{name}: {meaning}")

    def sizeHint(self) -> QSize:
        return QSize(
            round(text_width(self.accessibleName(), self._font)) + 24, self._font.pixelSize() + 17
        )

    def paint(self, painter: QPainter) -> None:
        style, face = self._style, self.face()
        colour = style.good if self._good else style.bad
        self.paint_ring(painter, face, Radius.CHIP, style.words)
        rounded(painter, face, Radius.CHIP, style.panel, colour, 1.5)
        line(painter, face, self.accessibleName(), self._font, colour, CENTRE)
