"""Market Day's board: two stalls, the aisle where an offer is built, and the open offer."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from app.arcade.game import ArcadeGame
from app.arcade.market_day.rules import TURNS_EACH, MarketView, offer_move
from app.arcade.market_day.stalls import GOODS, Goods, worth
from app.ui.arcade.board import Board, Standing, ranked
from app.ui.arcade.boards.market_day import shelf, slips
from app.ui.arcade.boards.market_day.art import paint_good, paint_stall
from app.ui.base.felt_page import paint_panel
from app.ui.base.hub import Hub
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.motion import Beat, Timeline, ease_out
from app.ui.kit.paint import around, painting, rounded
from app.ui.kit.skin import on_felt
from app.ui.kit.text import announce
from app.ui.live.seats import seat_colour
from app.ui.theme.tokens import Duration, Radius

_WIDTH, _HEIGHT = 920, 540
_STALLS = QRectF(0, 4, 360, 364), QRectF(560, 4, 360, 364)
_DRAFT, _OPEN = QRectF(0, 382, 454, 152), QRectF(466, 382, 454, 152)
_NOTHING: Goods = (0,) * len(GOODS)


def _aisle(row: int) -> QRectF:
    return QRectF(366, 88 + row * 100, 188, 68)


class MarketBoard(Board):
    view: MarketView

    def __init__(self, hub: Hub, arcade_game: ArcadeGame, seat: int, names: Sequence[str]) -> None:
        super().__init__(hub, arcade_game, seat, names)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(tr("The stalls. Up and Down pick a good, Left gets, Right gives."))
        self.other, self.row, self.draft = 1 - seat, 0, _NOTHING
        terms = arcade_game.terms
        self.turns_each = int(terms.variant.get("turns", TURNS_EACH)) if terms else TURNS_EACH
        self._spots: dict[QWidget, QRectF] = {}
        self._turns: int | None = None
        self._acting, self._crossing = False, 1.0
        self._timeline = Timeline(self, hub.sound, blocking=False)
        self.shelves: dict[tuple[int, int], shelf.Shelf] = {}
        self._arrows: dict[tuple[int, int], Button] = {}
        for row, good in enumerate(GOODS):
            self._add_row(row, good)
        self.offer = self._button(tr("Offer"), self._offer, tr("Enter"), 10, 170, Weight.FILLED)
        self.copy = self._button(tr("Counter"), self._copy, "C", 180, 148)
        self.clear = self._button(tr("Clear"), partial(self._set, _NOTHING), "X", 328, 118)
        accept, leave = (partial(self._send, action) for action in ("accept", "pass"))
        self.accept = self._button(tr("Accept"), accept, "A", 476, 200)
        self.leave = self._button(tr("Pass"), leave, "S", 676, 236)
        self._keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_Up: lambda: self._choose(self.row - 1),
            Qt.Key.Key_Down: lambda: self._choose(self.row + 1),
            Qt.Key.Key_Left: lambda: self._arrows[self.row, 1].click(),
            Qt.Key.Key_Right: lambda: self._arrows[self.row, -1].click(),
            **{Qt.Key.Key_1 + row: partial(self._choose, row) for row in range(len(GOODS))},
            Qt.Key.Key_Return: self.offer.click,
            Qt.Key.Key_Enter: self.offer.click,
            Qt.Key.Key_C: self.copy.click,
            Qt.Key.Key_X: self.clear.click,
            Qt.Key.Key_A: self.accept.click,
            Qt.Key.Key_S: self.leave.click,
        }

    def _add_row(self, row: int, good: str) -> None:
        for stall, owner, step in zip(_STALLS, (self.seat, self.other), (-1, 1), strict=True):
            shift = partial(self._shift, row, step)
            self.shelves[owner, row] = each = shelf.Shelf(
                good, shift, self.look.board, yours=step < 0
            )
            self._place(each, QRectF(stall.x() + 17, 72 + row * 100, shelf.WIDTH, shelf.HEIGHT))
            icon = "arrow-left-bold" if step > 0 else "arrow-right-bold"
            self._arrows[row, step] = arrow = Button(
                "", shift, icon=icon, skin=on_felt(self.hub.table)
            )
            name = (
                tr("One more of {good}", good=tr(good))
                if step > 0
                else tr("One less of {good}", good=tr(good))
            )
            arrow.setAccessibleName(name)
            arrow.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            arrow.once_per_double_click = False
            self._place(arrow, around(_aisle(row).center() - QPointF(62 * step, 0), 56))

    def _button(
        self,
        words: str,
        action: Callable[[], object],
        key: str,
        x: int,
        width: int,
        weight: Weight = Weight.OUTLINED,
    ) -> Button:
        button = Button(words, action, weight, key=key, skin=on_felt(self.hub.table))
        button.arrows_move_focus = False
        self._place(button, QRectF(x, 472, width, 56))
        return button

    def _place(self, widget: QWidget, spot: QRectF) -> None:
        widget.setParent(self)
        self._spots[widget] = spot

    def show_view(self, view: MarketView, *, acting: bool, fresh: bool) -> None:
        self.view, self._acting = view, acting
        before, self._turns = self._turns, len(view.history)
        news = [turn.action for turn in view.history[before:]]
        if view.over or "accept" in news:
            self.draft = _NOTHING
        self._refresh()
        if fresh and news:
            beats = [Beat(sound="deal" if news[-1] == "offer" else "click")]
            if news[-1] == "accept":
                beats = [Beat(Duration.HIT, self._cross, sound="coin")]
            if view.over:
                beats.append(Beat(Duration.FLIP, self._flip, sound="flip"))
            self._timeline.play(beats, self.hub.pace)

    def status(self) -> str:
        view, name = self.view, self.names[self.other]
        if view.over:
            return tr("The market has closed. Your stall is worth {worth}.", worth=view.worth)
        if not self._acting:
            return tr("{name} is thinking…", name=name)
        if view.offer and "accept" in view.actions:
            trade = slips.trade_words(view, view.offer.change(self.seat))
            return tr("{name} offers: {trade}.", name=name, trade=trade)
        if view.pass_closes:
            return tr("{name} passed. If you pass too, the market closes.", name=name)
        if len(set(view.values)) == 1:
            return tr("Your turn. All are alike to you, so find what they prize and sell it dear.")
        return tr("Your turn. Give what is cheap to you for what is dear.")

    def happenings(self) -> Sequence[tuple[int, str]]:
        return [
            (made, slips.turn_words(self.view, turn, self.names[self.other]))
            for made, turn in enumerate(self.view.history, 1)
        ]

    def standings(self, scores: Sequence[int]) -> list[Standing]:
        """By gain, as the stalls open unequal. Nobody leads without one."""
        gains = [self._gain(seat) for seat in range(len(scores))]
        return [each._replace(leads=each.leads and max(gains) > 0) for each in ranked(gains, "+")]

    def seat_caption(self, seat: int) -> str:
        values = self._values(seat)
        if values is None:
            return tr("Prices secret")
        now = worth(self.view.stocks[seat], values)
        caption = tr("Worth {worth} ({gain})", worth=now, gain=f"{self._gain(seat):+}")
        if seat != self.seat or not self.scored:
            return caption
        return f"{caption} · {tr('par {par}', par=self.arcade_game.par(self.view))}"

    def keyPressEvent(self, event: QKeyEvent) -> None:
        action = self._keys.get(event.key())
        if action is None or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            event.ignore()
        elif not event.isAutoRepeat() or event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            action()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for widget, spot in self._spots.items():
            widget.setGeometry(self._placing().mapRect(spot).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._turns is None:
            return
        view, style, colours = self.view, self.hub.table, self.look.board
        signs = tr("Your stall"), tr("{name}'s stall", name=self.names[self.other])
        with painting(self) as painter:
            painter.setTransform(self._placing())
            for stall, seat, sign in zip(_STALLS, (self.seat, self.other), signs, strict=True):
                paint_stall(painter, stall, sign, seat_colour(seat), colours)
            left = view.turns_left[self.seat]
            slips.paint_turns(painter, QRectF(366, 10, 188, 58), left, self.turns_each, style)
            for row, count in enumerate(self.draft):
                paint_panel(painter, _aisle(row), style)
                if row == self.row and self.hasFocus() and not view.over:
                    rounded(painter, _aisle(row), Radius.CARD, None, style.words, 2.5)
                slips.paint_flow(painter, around(_aisle(row).center(), 64, 60), count, style)
            for rect, (title, hint, change) in (
                (_DRAFT, slips.drafted(view, self.draft)),
                (_OPEN, slips.standing(view, self.names[self.other])),
            ):
                slips.paint_slip(painter, rect, title, "" if any(change) else hint, style)
                if any(change):
                    slips.paint_trade(painter, rect, view, change, style, colours)
            self._paint_crossing(painter)

    def _paint_crossing(self, painter: QPainter) -> None:
        if self._crossing < 1 and (offer := self.view.history[-1].offer):
            for row, count in enumerate(offer.change(self.seat)):
                way = (ease_out(self._crossing) - 0.5) * (-200 if count > 0 else 200)
                spot = _aisle(row).center() + QPointF(way, -40 * math.sin(math.pi * self._crossing))
                for item in range(abs(count)):
                    area = around(spot + QPointF(item * 7, item * -3), 44)
                    paint_good(painter, area, GOODS[row], self.look.board)

    def _placing(self) -> QTransform:
        scale = min(self.width() / _WIDTH, self.height() / _HEIGHT)
        x, y = (self.width() - _WIDTH * scale) / 2, (self.height() - _HEIGHT * scale) / 2
        return QTransform(scale, 0, 0, scale, x, y)

    def _values(self, seat: int) -> Goods | None:
        return self.view.values if seat == self.seat else self.view.their_values

    def _gain(self, seat: int) -> int:
        view, values = self.view, self._values(seat) or _NOTHING
        return worth(view.stocks[seat], values) - worth(view.opening[seat], values)

    def _refresh(self) -> None:
        view = self.view
        closed = tr("The market has closed.") if view.over else ""
        for (owner, row), each in self.shelves.items():
            step, values = -1 if owner == self.seat else 1, self._values(owner)
            each.count, each.picked = view.stocks[owner][row], max(0, self.draft[row] * step)
            each.price = str(values[row]) if values else "?"
            spent = tr("That stall has no more.") if self.draft[row] * step >= each.count else ""
            for control in (each, self._arrows[row, step]):
                control.bar(closed or spent)
            stock = tr("{count} in stock, priced at {price}.", count=each.count, price=each.price)
            each.setAccessibleDescription(f"{stock} {each.barred}".strip())
        wait = closed or ("" if self._acting else tr("It is not your turn."))
        empty = "" if any(self.draft) else tr("Pick some goods first.")
        none = "" if "accept" in view.actions else tr("They have no offer open.")
        self.offer.bar(wait or empty)
        self.clear.bar(closed or empty)
        self.copy.bar(wait or none)
        self.accept.bar(wait or none)
        gains = view.offer and not none and view.gain(view.offer.change(self.seat)) > 0
        self.accept.weight = Weight.FILLED if gains else Weight.OUTLINED
        self.accept.update()
        self.leave.bar(wait)
        self.leave.say(tr("Pass and close") if view.pass_closes and self._acting else tr("Pass"))
        self.update()

    def _choose(self, row: int) -> None:
        self.row = row % len(GOODS)
        self.setFocus()
        announce(self, shelf.good_name(GOODS[self.row]))
        self.update()

    def _shift(self, row: int, step: int) -> None:
        self.row = row
        self._set(tuple(count + step * (index == row) for index, count in enumerate(self.draft)))

    def _copy(self) -> None:
        if self.view.offer:
            self._set(self.view.offer.change(self.seat))

    def _set(self, draft: Goods) -> None:
        self.draft = draft
        self.setFocus()
        self.hub.sound("click")
        self._refresh()
        announce(self, slips.trade_words(self.view, draft))

    def _offer(self) -> None:
        self.setFocus()
        self.moved.emit(offer_move(self.draft))

    def _send(self, action: str) -> None:
        self.setFocus()
        self.moved.emit({"action": action})

    def _cross(self, t: float) -> None:
        self._crossing = t
        self.update()

    def _flip(self, t: float) -> None:
        for row, value in enumerate(self.view.their_values or ()):
            each = self.shelves[self.other, row]
            each.turn, each.price = abs(1 - 2 * t), "?" if t < 0.5 else str(value)
        self.update()


BOARD = MarketBoard
