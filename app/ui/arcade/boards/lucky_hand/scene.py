"""All that lies on the felt, drawn at one size and scaled to the board."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.arcade.lucky_hand.rules import Result
from app.arcade.lucky_hand.showdown import KINDS, Dice, Kind, Rank
from app.arcade.lucky_hand.view import View
from app.ui.arcade.boards.lucky_hand import wording
from app.ui.arcade.boards.lucky_hand.pieces import (
    Colours,
    paint_chips,
    paint_cup,
    paint_dealer,
    paint_die,
)
from app.ui.base.felt_page import paint_panel
from app.ui.i18n.words import tr
from app.ui.kit.motion import ease_out, span
from app.ui.kit.paint import CENTRE, RIGHT, around, line, paragraph, pill, rounded, saved
from app.ui.live.seats import paint_seat, seat_colour
from app.ui.theme import fonts
from app.ui.theme.tokens import Radius, TableStyle, faded

WIDTH, HEIGHT = 916, 556
MIDDLE = WIDTH / 2
LAST_HAND = QRectF(0, 138, 318, 238)
_LADDER = QRectF(WIDTH - 250, 138, 250, 190)
_HAND = QRectF(MIDDLE - 150, 381, 300, 97)
_POT = QPointF(MIDDLE, 262)
# From the player, clockwise: where each seat's chips, stake and dealer's chip lie.
_CHIPS = (QPointF(700, 450), QPointF(140, 78), QPointF(776, 78))
_STAKES = (QPointF(MIDDLE + 150, 330), QPointF(MIDDLE - 96, 170), QPointF(MIDDLE + 96, 170))
_DEALER = (QPointF(790, 440), QPointF(58, 62), QPointF(858, 62))
_CUPS = {1: MIDDLE - 146, 2: MIDDLE + 146}
_EXAMPLES: dict[Kind, Dice] = {
    "high": (2, 5, 6),
    "pair": (4, 4, 1),
    "straight": (3, 4, 5),
    "triple": (2, 2, 2),
}


@dataclass(frozen=True)
class Scene:
    painter: QPainter
    view: View
    names: Sequence[str]
    style: TableStyle
    colours: Colours

    def paint_hand(self, slide: float) -> None:
        """`slide` is how far the last move has gone: its chips, or the shake of its cup."""
        view, last = self.view, self.view.acts[-1] if self.view.acts else None
        for seat, chips in enumerate(view.chips):
            place = self._place(seat)
            self._chips(_CHIPS[place], chips, seat, label=True)
            moving = last and last.seat == seat and last.cost and slide < 1
            flying = last.cost if last and moving else 0
            self._chips(_STAKES[place], max(0, view.staked[seat] - flying), seat)
            goal = _STAKES[place] if view.staked[seat] else _POT
            self._chips(_between(_CHIPS[place], goal, slide), flying, seat)
            if place:
                shaken = last.die if last and last.seat == seat and slide < 1 else None
                self._cups(seat, 1 if seat in view.still_in else 0.25, shake=(shaken, slide))
                self._caption(seat, self._doing(seat))
        rounds = {
            "first": tr("First round · bets of {size}", size=view.bet_size),
            "reroll": tr("The reroll"),
            "second": tr("Last round · bets of {size}", size=view.bet_size),
        }
        self._pot(tr("Pot {chips}", chips=view.pot), rounds[view.phase])
        paint_chips(
            self.painter, _POT, view.pot - sum(view.staked), self.colours["chip"], self.colours
        )
        paint_dealer(self.painter, _DEALER[self._place(view.dealer)], self.colours)
        if view.turn == view.seat:
            keycaps = 20 if view.phase == "reroll" else 0
            rounded(
                self.painter,
                _HAND.adjusted(0, 0, 0, keycaps),
                Radius.CARD,
                None,
                self.style.turn,
                3,
            )
        self._own(view.rank, "" if view.seat in view.still_in else self._doing(view.seat))

    def paint_showdown(self, result: Result, own: Rank | None, t: float) -> None:
        """The cups lift, and then the pots go to their winners."""
        view, lift, push = self.view, ease_out(span(t, 0, 0.25)), span(t, 0.55, 0.85)
        shown = {each.seat: each for each in result.shown}
        self._own(own, "" if view.seat in shown else wording.absence(result, view.seat))
        self._pot(
            tr("Showdown") if shown else tr("No contest"), tr("Hand {hand}", hand=result.hand)
        )
        for seat, chips in enumerate(view.chips):
            place, won = self._place(seat), result.net[seat] + result.paid[seat]
            held = chips + view.paid[seat] - won * (push < 1)
            self._chips(_CHIPS[place], held, seat, label=True)
            if lift == 1 and seat in shown and any(seat in pot.winners for pot in result.pots):
                dice = around(QPointF(_CUPS[place], 60), 180, 68) if place else _HAND
                rounded(self.painter, dice, Radius.CARD, None, self.style.good, 3)
            if push < 1:
                spot = _between(_POT, _CHIPS[place], push)
                paint_chips(self.painter, spot, won, self.colours["chip"], self.colours)
            if place and seat in shown:
                self._dice(QPointF(_CUPS[place], 60), shown[seat].dice, 48)
                self._cups(seat, 1 - lift, 14 * lift)
                self._caption(seat, wording.rank_name(shown[seat].rank))
            elif place:
                self._cups(seat, 1 if won else 0.25)
                self._caption(seat, wording.absence(result, seat))
        paint_dealer(self.painter, _DEALER[self._place(result.dealer)], self.colours)

    def paint_last_hand(self) -> None:
        painter, style, area = self.painter, self.style, LAST_HAND.adjusted(14, 8, -14, -8)
        paint_panel(painter, LAST_HAND, style)
        if not self.view.results:
            self._heading(area, tr("Last hand"))
            words = tr("Who showed what, and who won, will stay here after each hand.")
            paragraph(painter, area, words, fonts.text(17), style.words_soft, CENTRE)
            return
        result = self.view.results[-1]
        self._heading(area, tr("How hand {hand} ended", hand=result.hand))
        for seat in range(len(self.names)):
            self._result_row(QRectF(area.x(), area.y() + 26 + seat * 46, area.width(), 44), seat)
        lines = wording.pot_lines(result, self.names)
        row = QRectF(area.x(), area.y() + 166 + 8 * (3 - len(lines)), area.width(), 20)
        for index, words in enumerate(lines):
            font = fonts.text(16, fonts.BOLD)
            line(painter, row.translated(0, 20 * index), words, font, style.words)

    def _result_row(self, row: QRectF, seat: int) -> None:
        painter, style, result = self.painter, self.style, self.view.results[-1]
        if any(seat in pot.winners for pot in result.pots):
            rounded(painter, row.adjusted(-7, 0, 7, 0), Radius.BUTTON, None, style.good, 1.5)
        paint_seat(painter, QRectF(row.x(), row.y() + 8, 28, 28), seat, self.names[seat])
        shown = next((each for each in result.shown if each.seat == seat), None)
        if shown:
            self._dice(QPointF(row.right() - 43, row.center().y()), shown.dice, 26)
        top, bold = QRectF(row.x() + 36, row.y() + 2, 160, 21), fonts.text(16, fonts.BOLD)
        line(painter, top.adjusted(0, 0, -38, 0), self.names[seat], bold, style.words)
        if net := result.net[seat]:
            line(painter, top, f"{net:+}", bold, style.good if net > 0 else style.bad, RIGHT)
        words = wording.rank_name(shown.rank) if shown else wording.absence(result, seat)
        line(painter, top.translated(0, 19), words, fonts.text(16, fonts.MEDIUM), style.words_soft)

    def _own(self, rank: Rank | None, aside: str) -> None:
        """The player's hand in words, and its rung on the ladder of hands."""
        painter, style, area = self.painter, self.style, _LADDER.adjusted(14, 8, -14, -8)
        words = QRectF(0, 404, 290, 40)
        if rank:
            line(painter, words, wording.rank_name(rank), fonts.title(29), style.words, RIGHT)
        under = words.translated(0, 32 * bool(rank))
        line(painter, under, aside or tr("Your hand"), fonts.text(17), style.words, RIGHT)
        paint_panel(painter, _LADDER, style)
        self._heading(area, tr("Best to worst"))
        for index, kind in enumerate(reversed(KINDS)):
            row = QRectF(area.x(), area.y() + 26 + index * 37, area.width(), 36)
            held = rank is not None and rank.kind == kind
            if held:
                rounded(painter, row.adjusted(-7, 0, 7, 0), Radius.BUTTON, None, style.words, 1.5)
            font = fonts.text(17, fonts.BOLD if held else fonts.MEDIUM)
            ink = style.words if held else style.words_soft
            line(painter, row.adjusted(2, 0, -84, 0), wording.kind_name(kind), font, ink)
            self._dice(QPointF(row.right() - 38, row.center().y()), _EXAMPLES[kind], 22)

    def _pot(self, title: str, note: str) -> None:
        painter, ink = self.painter, self.style.words
        rounded(painter, around(_POT - QPointF(0, 14), 190, 76), 38, None, faded(ink, 0.3), 2)
        line(painter, around(_POT + QPointF(0, 46), 240, 36), title, fonts.title(30), ink, CENTRE)
        font = fonts.text(17, fonts.MEDIUM)
        line(painter, around(_POT + QPointF(0, 76), 240, 22), note, font, ink, CENTRE)

    def _doing(self, seat: int) -> str:
        view = self.view
        if not view.paid[seat]:
            return tr("Out of chips")
        acts = [act for act in view.acts if act.seat == seat]
        # What they did with their dice matters for the rest of the hand.
        telling = [act for act in acts[:-1] if act.phase == "reroll"] + acts[-1:]
        return " · ".join(map(wording.act_name, telling))

    def _cups(
        self,
        seat: int,
        opacity: float,
        lift: float = 0,
        shake: tuple[int | None, float] = (None, 1),
    ) -> None:
        """`shake` is the die being rerolled, from 1, and how far that has gone."""
        die, t = shake
        with saved(self.painter):
            self.painter.setOpacity(opacity)
            for step in (-1, 0, 1):
                centre = QPointF(_CUPS[self._place(seat)] + step * 62, 52 - lift)
                if die == step + 2:
                    centre += QPointF(7 * sin(6 * pi * t), -14 * sin(pi * t))
                paint_cup(self.painter, around(centre, 57, 70), self.colours)

    def _caption(self, seat: int, words: str) -> None:
        if words:
            box = around(QPointF(_CUPS[self._place(seat)], 113), 280, 26)
            line(self.painter, box, words, fonts.text(18, fonts.BOLD), self.style.words, CENTRE)

    def _chips(self, foot: QPointF, count: int, seat: int, *, label: bool = False) -> None:
        paint_chips(self.painter, foot, count, seat_colour(seat), self.colours)
        if count:
            spot = foot + (QPointF(0, 25) if label else QPointF(36, -6))
            font = fonts.text(16, fonts.BOLD)
            pill(self.painter, spot, str(count), font, self.style.panel, self.style.words)

    def _dice(self, centre: QPointF, dice: Dice, side: float) -> None:
        for index, face in enumerate(dice):
            spot = centre + QPointF((index - 1) * side * 1.16, 0)
            paint_die(self.painter, around(spot, side), face, self.colours)

    def _heading(self, area: QRectF, words: str) -> None:
        top = QRectF(area.x(), area.y(), area.width(), 22)
        line(self.painter, top, words.upper(), fonts.kicker(14), self.style.words_soft)

    def _place(self, seat: int) -> int:
        return (seat - self.view.seat) % len(self.names)


def _between(start: QPointF, end: QPointF, t: float) -> QPointF:
    return start + (end - start) * ease_out(t)
