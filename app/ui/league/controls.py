"""The match's own controls: moves, benches and statuses. Each explains itself on hover or focus."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.poc.league.battle import as_it_stands, may_fall_first
from app.poc.league.luck import AverageLuck
from app.poc.league.moves import LeagueMove
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.turn import Turn, forecast
from app.poc.model.card_words import move_name
from app.poc.model.league import TeamBattle
from app.poc.model.stats import Combatant
from app.poc.text.league_moves import move_words
from app.ui.art.badges import paint_genre_mark
from app.ui.art.creatures.pose import Pose
from app.ui.art.glyphs import paint_glyph
from app.ui.battle.move_card import MoveCard
from app.ui.i18n.words import card_name, tr
from app.ui.kit.buttons import Pressable, keycap
from app.ui.kit.figures import paint_creature
from app.ui.kit.paint import (
    CENTRE,
    around,
    inset,
    line,
    meter,
    paragraph,
    pill,
    rounded,
    text_width,
)
from app.ui.kit.text import explain
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, TableStyle, faded
from app.ui.widgets.matchup import health_colour, paint_edge


class MoveButton(MoveCard):
    move_shown: LeagueMove | None = None
    _dealt = _about = _verdict = ""
    _favoured = False

    def show_move(self, rules: LeagueRuleset, battle: TeamBattle, why_not: str) -> None:
        turn, you = Turn(rules, battle, AverageLuck()), battle.you
        self.move_shown = move = as_it_stands(rules, battle, self.number)
        self._about, self._dealt, self._verdict = move_words(rules, move, tr), "", ""
        self.flag = tr("Signature") if move.role == "signature" else ""
        dealt, self.urged = "", False
        if move.power and you.condition.hp:
            low, high = (forecast(turn, "you", self.number, roll) for roll in rules.league.variance)
            self._dealt = (
                f"{low.damage}–{high.damage}" if low.damage < high.damage else str(low.damage)
            )
            dealt = tr("{low} to {high} damage", low=low.damage, high=high.damage)
            self._favoured = low.chart > 100
            if low.chart != 100:
                self._verdict = tr("Effective") if self._favoured else tr("Resisted")
            self.urged = high.damage >= battle.foe.condition.hp
            if low.damage >= battle.foe.condition.hp:
                self.flag = tr("Knocks out")
            elif self.urged:
                self.flag = tr("May knock out")
            if self.urged and may_fall_first(rules, battle, self.number):
                self.flag, self.urged = tr("You may fall first"), False
        if wait := you.condition.waits[self.number - 1]:
            self.flag, self.urged = tr("Ready in {turns}", turns=wait), False
        self.setAccessibleName(f"{self.number}: {move_name(move.name, tr)}")
        self.bar(why_not)
        about = " · ".join(filter(None, (dealt, self._verdict, self._about)))
        explain(self, why_not or f"{move_name(move.name, tr)}: {about}")

    def paint_face(self, painter: QPainter, width: float) -> None:
        move, style, ink = self.move_shown, self.table, self.table.card_words
        if move is None:
            return
        paint_genre_mark(painter, QRectF(13, 14, 24, 24), move.genre)
        line(
            painter,
            QRectF(44, 12, width - 86, 28),
            move_name(move.name, tr),
            fonts.text(19, fonts.HEAVY),
            ink,
        )
        big, small = fonts.text(24, fonts.HEAVY), fonts.text(15, fonts.MEDIUM)
        figure = self._dealt or ("–" if move.power else tr("Status"))
        line(painter, QRectF(14, 39, width - 28, 30), figure, big, style.ink)
        if self._dealt:
            after = 22 + text_width(self._dealt, big)
            line(painter, QRectF(after, 45, width - after - 10, 24), tr("damage"), small, ink)
        if self._verdict:
            font = fonts.text(13, fonts.HEAVY)
            spot = QPointF(width - 22 - text_width(self._verdict, font) / 2, 56)
            pill(
                painter,
                spot,
                self._verdict,
                font,
                PAPER.good if self._favoured else PAPER.bad,
                PAPER.card,
            )
        paragraph(painter, QRectF(14, 70, width - 24, 40), self._about, small, ink)


class BenchSeat(Pressable):
    """One member of a team: its creature, its genre, its HP and how it matches the foe."""

    def __init__(
        self, parent: QWidget, style: TableStyle, action: Callable[[], object] | None, key: str
    ) -> None:
        super().__init__("", action)
        self.setParent(parent)
        self._style, self._key = style, key
        self._member: Combatant | None = None
        self._hp, self._leading = 0, False
        self._ailments: Sequence[str] = ()
        self.edge: int | None = None
        self.called = False  # lit, as the thing to press

    def seat(self, member: Combatant, hp: int, leading: bool, ailments: Sequence[str]) -> None:
        """The lead's ailments have tags of their own."""
        self._member, self._hp, self._leading = member, hp, leading
        self._ailments = ailments if hp and not leading else ()
        health = tr("{hp} / {full} HP", hp=hp, full=member.stats.hp)
        self.setAccessibleName(", ".join((card_name(member.card), health, *self._ailments)))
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
            style.turn if self.called else faded(style.words, 1 if lit else 0.25),
            3 if self.called else 1 + lit,
        )
        unit = face.height() / 58
        square = QRectF(face.x() + 2, face.y() + 2, round(54 * unit), round(54 * unit))
        painter.setOpacity(1 if self._hp else 0.45)
        paint_creature(
            painter, square, member.card, member.stage, Pose.IDLE if self._hp else Pose.FAINT
        )
        painter.setOpacity(1)
        if self._ailments:
            badge = QRectF(face.x() + 3, face.y() + 3, 22 * unit, 22 * unit)
            rounded(painter, badge, 11 * unit, PAPER.bad, PAPER.card, 1.5)
            paint_glyph(painter, inset(badge, 4 * unit), "exclamation-thick", PAPER.card)
        left, share = square.right() + 2, self._hp / member.stats.hp
        paint_genre_mark(
            painter, QRectF(left, face.y() + 9 * unit, 22 * unit, 22 * unit), member.card.genre
        )
        if self.edge is not None and self._hp:
            mark = QRectF(left + 23 * unit, face.y() + 9 * unit, 22 * unit, 22 * unit)
            paint_edge(painter, mark, self.edge, style)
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


class QuirkTag(Pressable):
    """A lead's quirk and its counter, on its plate."""

    def __init__(self, parent: QWidget, style: TableStyle) -> None:
        super().__init__("")
        self.setParent(parent)
        self._style, self._icon = style, ""

    def show_quirk(self, words: str, icon: str) -> None:
        self._icon = icon
        self.setAccessibleName(words)
        self.update()

    def paint(self, painter: QPainter) -> None:
        style, face, words = self._style, self.face(), self.accessibleName()
        height, font = face.height(), fonts.text(round(face.height() * 0.6), fonts.BOLD)
        face.setWidth(min(face.width(), text_width(words, font) + height * 1.6))
        self.paint_ring(painter, face, height / 2, style.words)
        rounded(painter, face, height / 2, style.button)
        spot = around(QPointF(face.x() + height * 0.62, face.center().y()), height * 0.64)
        paint_glyph(painter, spot, self._icon, style.on_button)
        line(
            painter, face.adjusted(height * 1.1, 0, -height * 0.3, 0), words, font, style.on_button
        )
