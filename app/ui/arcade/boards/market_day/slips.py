"""The words and pictures of an offer, always told from the player's side."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.arcade.market_day.rules import MarketView, Turn
from app.arcade.market_day.stalls import Goods
from app.ui.arcade.boards.market_day.art import Colours, paint_good
from app.ui.base.felt_page import paint_panel
from app.ui.i18n.prompts import by_device
from app.ui.i18n.words import tr
from app.ui.kit.paint import CENTRE, RIGHT, around, line, paragraph, rounded
from app.ui.theme import fonts
from app.ui.theme.tokens import TableStyle, faded

Slip = tuple[str, str, Goods]  # a title, words for when there is no trade, and the trade


def drafted(view: MarketView, draft: Goods) -> Slip:
    """The slip for the offer that the player is putting together."""
    if view.over:
        now, then = view.stocks[view.seat], view.opening[view.seat]
        day = tuple(count - before for count, before in zip(now, then, strict=True))
        return tr("Your day's trading"), tr("You go home with what you brought."), day
    hint = by_device(
        tr("Click goods on either stall, or use the arrows. Tags show what one is worth to you."),
        tr("Select goods on either stall. Tags show what one is worth to you."),
    )
    return tr("Your next offer"), hint, draft


def standing(view: MarketView, name: str) -> Slip:
    """The slip for the offer that is on the table."""
    if view.over:
        hint = tr("The tags on {name}'s stall now show their true prices.", name=name)
        return tr("Market closed"), hint, ()
    if view.offer:
        yours = view.offer.seat == view.seat
        title = tr("Your offer stands") if yours else tr("{name} offers", name=name)
        return title, "", view.offer.change(view.seat)
    trades = [turn.offer for turn in view.history if turn.action == "accept" and turn.offer]
    if trades:
        return tr("Traded! No open offer"), "", trades[-1].change(view.seat)
    return tr("No open offer"), tr("Two passes in a row close the market."), ()


def _sides(view: MarketView, change: Goods) -> list[list[tuple[str, int]]]:
    """What the player gives, then what they get."""
    counts = list(zip(view.goods, change, strict=True))
    return [[(good, abs(count)) for good, count in counts if count * sign > 0] for sign in (-1, 1)]


def _side_words(view: MarketView, change: Goods) -> list[str]:
    return [
        ", ".join(f"{tr(good)}\u00a0×\u00a0{count}" for good, count in side) or tr("nothing")
        for side in _sides(view, change)
    ]


def turn_words(view: MarketView, turn: Turn, name: str) -> str:
    """A line for the log, where past offers are the evidence for the trader's prices."""
    yours = turn.seat == view.seat
    if turn.action == "pass" or not turn.offer:
        return tr("You pass.") if yours else tr("{name} passes.", name=name)
    if turn.action == "accept":
        return tr("You accept.") if yours else tr("{name} accepts.", name=name)
    give, get = _side_words(view, turn.offer.change(turn.seat))
    if yours:
        return tr("You offer {give} for {get}.", give=give, get=get)
    return tr("{name} offers {give} for {get}.", name=name, give=give, get=get)


def trade_words(view: MarketView, change: Goods) -> str:
    give, get = _side_words(view, change)
    return tr(
        "you give {give} and get {get}, worth {gain} to you",
        give=give,
        get=get,
        gain=f"{view.gain(change):+}",
    )


def paint_slip(painter: QPainter, rect: QRectF, title: str, hint: str, style: TableStyle) -> None:
    paint_panel(painter, rect, style)
    head = QRectF(rect.x() + 16, rect.y() + 8, 260, 28)
    line(painter, head, title, fonts.title(21), style.words)
    area = QRectF(rect.x() + 16, rect.y() + 40, rect.width() - 32, 48)
    paragraph(painter, area, hint, fonts.text(16), style.words_soft)


def paint_trade(
    painter: QPainter,
    rect: QRectF,
    view: MarketView,
    change: Goods,
    style: TableStyle,
    colours: Colours,
) -> None:
    gain = view.gain(change)
    colour = style.good if gain > 0 else style.bad if gain < 0 else style.words
    head = QRectF(rect.right() - 176, rect.y() + 8, 160, 28)
    worth = tr("{gain} for you", gain=f"{gain:+}".replace("-", "−"))
    line(painter, head, worth, fonts.text(21, fonts.HEAVY), colour, RIGHT)
    x, y, small = rect.x() + 16, rect.y() + 44, fonts.text(16)
    for label, side in zip((tr("You give"), tr("You get")), _sides(view, change), strict=True):
        line(painter, QRectF(x, y, 68, 38), label, small, style.words_soft)
        x += 68
        if not side:
            line(painter, QRectF(x, y, 30, 38), "0", fonts.title(26), style.words)
            x += 30
        for good, count in side:
            figure = QRectF(x, y, 26, 38)
            line(painter, figure, str(count), fonts.title(26), style.words, CENTRE)
            paint_good(painter, QRectF(x + 27, y, 35, 35), good, colours)
            x += 68
        x += 24


def paint_flow(painter: QPainter, rect: QRectF, count: int, style: TableStyle) -> None:
    """How many of a good would cross the aisle, and which way."""
    words = tr("get") if count > 0 else tr("give") if count < 0 else ""
    figure = rect.adjusted(0, 0, 0, -18 if count else 0)
    ink = style.words if count else style.words_soft
    line(painter, figure, str(abs(count)), fonts.title(32), ink, CENTRE)
    line(painter, rect.adjusted(0, 34, 0, 0), words, fonts.text(15, fonts.BOLD), ink, CENTRE)


def paint_turns(painter: QPainter, rect: QRectF, left: int, turns: int, style: TableStyle) -> None:
    words = (
        tr("1 turn left") if left == 1 else tr("{count} turn left|{count} turns left", count=left)
    )
    line(
        painter, rect.adjusted(0, 0, 0, -26), words, fonts.text(18, fonts.BOLD), style.words, CENTRE
    )
    for turn in range(turns):
        x = rect.center().x() + (turn - (turns - 1) / 2) * 20
        pip = around(QPointF(x, rect.bottom() - 16), 13)
        rounded(
            painter, pip, 6.5, style.words if turn < left else None, faded(style.words, 0.6), 1.5
        )
