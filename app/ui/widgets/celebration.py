"""A card's big moment, over the whole window."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QShowEvent

from app.poc.collection.facts import EditionGained, Joined
from app.poc.model.card_words import naming
from app.poc.model.cards import Fighter
from app.poc.model.facts import Fact, narrate
from app.ui.art.badges import rarity_colour
from app.ui.art.card import card_back_pixmap, card_pixmap
from app.ui.art.effects import paint_confetti, paint_rays
from app.ui.base.hub import Hub
from app.ui.i18n.prompts import go_on_words
from app.ui.i18n.words import card_name, genre_name, rarity_name, tr
from app.ui.kit.buttons import ENTER
from app.ui.kit.figures import dpr_of
from app.ui.kit.motion import Beat, Timeline, overshoot, span
from app.ui.kit.paint import CENTRE, around, line, painting, picture, sharp_picture
from app.ui.kit.sheet import Overlay
from app.ui.theme import fonts
from app.ui.theme.tokens import CARD_RATIO, PAPER, Duration, faded, mixed

_SETTLED = 0.45  # when the card comes to rest


class Celebration(Overlay):
    """Turns a card over among rays and confetti, then waits for a key or a click."""

    duration: int = Duration.CELEBRATE

    def __init__(self, hub: Hub, fighter: Fighter, above: str, words: str, sound: str) -> None:
        super().__init__(f"{above}. {words}")
        self.hub, self.fighter = hub, fighter
        self._above, self._words, self._sound = above, words, sound
        self.t = 0.0
        self.timeline = Timeline(self, hub.sound)
        self.keys |= dict.fromkeys((*ENTER, Qt.Key.Key_Space), self.dismiss)

    @classmethod
    def of_joining(cls, hub: Hub, fighter: Fighter, sound: str = "catch") -> None:
        card = fighter.card
        above = f"{rarity_name(card.rarity)} · {genre_name(card.genre)}"
        if card.edition:
            above += " · " + tr("Collector's Edition")
        hub.cover(
            cls(hub, fighter, above, tr("{name} joins your library!", name=card_name(card)), sound)
        )

    @classmethod
    def of_catch(cls, hub: Hub, facts: Sequence[Fact]) -> None:
        """For a new card, or else for a new finish on an old one."""
        for fact in facts:
            if isinstance(fact, Joined):
                fighter = hub.save.fighter(fact.id)
                legend = fighter.card.rarity == "legendary"
                cls.of_joining(hub, fighter, "legendary" if legend else "catch")
                return
            if isinstance(fact, EditionGained):
                fighter = hub.save.fighter(fact.id)
                news = narrate(fact, naming([fighter.card], tr))
                hub.cover(cls(hub, fighter, tr("A new finish"), news, "edition"))

    def showEvent(self, event: QShowEvent) -> None:
        if self.t == 0:
            self.timeline.play([Beat(self.duration, self._frame, sound=self._sound)], self.hub.pace)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.dismiss()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of the double click that opened this must not close it."""

    def paint_subject(self, painter: QPainter, centre: QPointF, height: float) -> None:
        width, dpr, fighter = round(height / CARD_RATIO), dpr_of(painter), self.fighter
        turn = span(self.t, 0.1, 0.4)
        if turn < 0.5:
            pixmap = card_back_pixmap(width, dpr, self.hub.table)
        else:
            pixmap = card_pixmap(
                fighter.card,
                width,
                dpr,
                stage=fighter.stage,
                level=fighter.level,
                style=self.hub.table,
            )
        grown = 0.5 + 0.5 * overshoot(span(self.t, 0, _SETTLED))
        across = width * grown * abs(math.cos(turn * math.pi))
        spot = around(centre, across, width * CARD_RATIO * grown)
        if self.t < _SETTLED:
            picture(painter, spot, pixmap)
        else:
            sharp_picture(painter, centre, pixmap)

    def sights(self) -> list[QRectF]:
        """The card, and the words under it."""
        width, unit = self.width(), self.height() / 800
        card = around(QPointF(width / 2, 336 * unit), 340 * unit, 470 * unit)
        return [card, QRectF(0, 580 * unit, width, 180 * unit)]

    def revealed(self) -> float:
        """How far through the cheering we are; 0 until the card shows."""
        return span(self.t, 0.25, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        area, cheer = QRectF(self.rect()), self.revealed()
        unit = area.height() / 800
        centre = QPointF(area.center().x(), area.height() * 0.42)
        with painting(self) as painter:
            painter.fillRect(area, faded(PAPER.desk_dark, 0.96))
            if cheer:
                glow = mixed(rarity_colour(self.fighter.card.rarity), PAPER.gold, 0.55)
                paint_rays(painter, around(centre, 860 * unit), cheer, glow)
            self.paint_subject(painter, centre, 450 * unit)
            if 0 < cheer < 1:
                paint_confetti(painter, area, cheer, self.fighter.card.seed)
            painter.setOpacity(span(cheer, 0, 0.3))
            for y, words, font, colour in (
                (610, self._above.upper(), fonts.kicker(round(15 * unit)), PAPER.gold),
                (655, self._words, fonts.title(round(42 * unit)), PAPER.on_ink),
                (
                    730,
                    go_on_words(),
                    fonts.text(round(16 * unit)),
                    PAPER.desk,
                ),
            ):
                spot = around(QPointF(centre.x(), y * unit), area.width() - 80, 60 * unit)
                line(painter, spot, words, font, colour, CENTRE)

    def _frame(self, t: float) -> None:
        self.t = t
        self.update()
