"""What a stop has to offer, laid out under its title."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.poc.league.ruleset import LeagueRuleset
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.facts import STOP_NAMES
from app.poc.modes.playthrough.run import here, on_offer
from app.poc.modes.playthrough.tables import Run
from app.poc.text.playthrough import spoils_words
from app.ui.i18n.words import tr
from app.ui.kit.figures import dpr_of
from app.ui.kit.layout import discard
from app.ui.kit.motion import ease_out
from app.ui.kit.paint import line, painting, paragraph
from app.ui.kit.text import announce
from app.ui.modes.playthrough.run.offer_card import OfferCard
from app.ui.modes.playthrough.scenery import scenery_pixmap
from app.ui.modes.playthrough.stop_art import LOOKS, paint_tile
from app.ui.theme import fonts
from app.ui.theme.tokens import TableStyle

_SIZE = 916, 520  # at a unit of 1
_ACROSS = 4
_KEYS = "ABCDEFGH"  # not digits, or one blow too many in a fight would pick a reward


class Counter(QWidget):
    def __init__(self, parent: QWidget, style: TableStyle, take: Callable[[int], object]) -> None:
        super().__init__(parent)
        self._style, self._take = style, take
        self.cards: dict[int, OfferCard] = {}  # by the offer's number
        self._places = 0
        self._tile = "violet"
        self._era = self._icon = self._title = self._text = ""

    def show_offers(self, rules: LeagueRuleset, run: Run) -> None:
        for card in self.cards.values():
            discard(card)
        self._places = len(run.offers)
        self.cards = {
            n: OfferCard(rules, run.party, offer, _KEYS[n], self._style, partial(self._take, n))
            for n, offer in on_offer(run).items()
        }
        for card in self.cards.values():
            card.setParent(self)
            card.show()
        if run.phase != "map":
            self._era = content_of(rules).eras[run.party.era].id
            self._icon, self._title, self._text = _heading(rules, run)
            self._tile = LOOKS[here(rules, run).kind][1]
            self.setAccessibleName(f"{self._title}. {self._text}")
            announce(self, self.accessibleName())
        self._arrange()
        self.update()

    def rise(self, card: OfferCard, t: float) -> None:
        card.risen = ease_out(t)
        card.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        style, unit = self._style, self._unit
        with painting(self) as painter:
            size = self.width(), self.height(), dpr_of(painter)
            painter.drawPixmap(0, 0, scenery_pixmap(self._era, style, *size))
            painter.scale(unit, unit)
            width = self.width() / unit - 130
            paint_tile(painter, QRectF(22, 18, 74, 74), self._icon, self._tile)
            line(painter, QRectF(110, 12, width, 44), self._title, fonts.title(34), style.words)
            paragraph(painter, QRectF(110, 58, width, 48), self._text, fonts.text(18), style.words)

    @property
    def _unit(self) -> float:
        return min(self.width() / _SIZE[0], self.height() / _SIZE[1])

    def _arrange(self) -> None:
        unit, rows = self._unit, -(-self._places // _ACROSS)
        across = -(-self._places // rows) if rows else 1  # even rows leave the most room for words
        width = min(290 * unit, (self.width() - 24 * unit) / across)
        height = (178 if rows > 1 else 320) * unit
        left, top = (
            (self.width() - width * across) / 2,
            (self.height() + 50 * unit - rows * height) / 2,
        )
        for index, card in self.cards.items():
            down, along = divmod(index, across)
            card.setGeometry(
                QRectF(left + along * width, top + down * height, width, height).toRect()
            )


def _heading(rules: LeagueRuleset, run: Run) -> tuple[str, str, str]:
    """An icon, a title, and a line or two."""
    stop = here(rules, run)
    if run.phase == "event":
        event = content_of(rules).events[stop.name]
        return event.icon, tr(event.name), tr(event.text)
    if run.phase == "draft":
        return "trophy", tr("Victory! Pick one"), spoils_words(rules, run.party, stop, tr)
    text = (
        tr("Everything must go. Buy as much as you can afford.")
        if run.phase == "shop"
        else tr("Do not turn off the power. There is time for one thing.")
    )
    return LOOKS[stop.kind][0], tr(STOP_NAMES[stop.kind]), text
