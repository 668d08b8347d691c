"""How an opponent comes to the table. The rarer it is, the more is made of it."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from app.poc.model.cards import Card
from app.ui.art.card import card_back_pixmap, card_pixmap
from app.ui.art.creatures.pose import Pose
from app.ui.battle.arena import Arena
from app.ui.battle.effects_layer import paint_shout
from app.ui.battle.fanfare import glow_of, paint_gathering, paint_glory
from app.ui.i18n.words import card_name, rarity_name, tr
from app.ui.kit.motion import Beat, ease_out, overshoot, span
from app.ui.kit.paint import around, inset, picture, saved
from app.ui.theme import fonts
from app.ui.theme.tokens import CARD_RATIO, PAPER, Duration, faded

_HERALDED = ("epic", "legendary")


def deal(arena: Arena, on_reveal: Callable[[], object] | None = None) -> list[Beat]:
    """The opponent's card flies in face down, turns over, and its creature springs out."""
    foe = arena.plates["foe"].combatant
    assert foe, "the opponent is seated before it is dealt"
    rare = arena.heralds and (foe.card.edition or foe.card.rarity in _HERALDED)
    return (_Herald if rare else _Deal)(arena, foe.card, foe.stage, foe.level).beats(on_reveal)


def _between(start: QRectF, end: QRectF, share: float) -> QRectF:
    corner = start.topLeft() + (end.topLeft() - start.topLeft()) * share
    return QRectF(corner, start.size() + (end.size() - start.size()) * share)


def _turned(rect: QRectF, t: float) -> QRectF:
    return around(rect.center(), rect.width() * abs(math.cos(t * math.pi)), rect.height())


class _Deal:
    def __init__(self, arena: Arena, card: Card, stage: int, level: int) -> None:
        self.arena, self.card, self.stage, self.level = arena, card, stage, level

    def beats(self, on_reveal: Callable[[], object] | None) -> list[Beat]:
        return [
            Beat(Duration.DEAL, self._fly_in, self._clear_seat, "deal"),
            Beat(
                Duration.FLIP,
                lambda t: self._show(_turned(self._spot(), t), t >= 0.5),
                sound="flip",
            ),
            Beat(Duration.DEAL, begin=on_reveal),
            Beat(Duration.DEAL, self._spring_out),
        ]

    def _spot(self) -> QRectF:
        """Where the card is shown, in the arena."""
        unit, square = self.arena.unit, self.arena.sprites["foe"].square
        return around(square.center() + QPointF(0, 24 * unit), 232 * unit, 232 * unit * CARD_RATIO)

    def _side(self, face_up: bool) -> QPixmap:
        width, dpr = round(self._spot().width()), self.arena.devicePixelRatioF()
        style = self.arena.hub.table
        if face_up:
            return card_pixmap(
                self.card, width, dpr, stage=self.stage, level=self.level, style=style
            )
        return card_back_pixmap(width, dpr, style)

    def _show(self, rect: QRectF, face_up: bool, angle: float = 0, *, shown: bool = True) -> None:
        self.arena.flash(
            lambda painter: picture(painter, rect, self._side(face_up), angle),
            shown=shown,
            area=inset(rect, -rect.height() * 0.25),
        )

    def _clear_seat(self) -> None:
        self.arena.plates["foe"].hide()
        self.arena.sprites["foe"].strike(Pose.IDLE, scale=0)

    def _in_flight(self, t: float) -> tuple[QRectF, float]:
        """Where it is, and its angle."""
        arena, left = self.arena, 1 - ease_out(t)
        return self._spot().translated(-left * 300 * arena.unit, -left * arena.height()), -30 * left

    def _fly_in(self, t: float) -> None:
        rect, angle = self._in_flight(t)
        self._show(rect, False, angle)

    def _to_plate(self, t: float) -> QRectF:
        """Brings out the creature and its plate, and says how far the card has got towards it."""
        plate = self.arena.plates["foe"]
        plate.setVisible(t > 0.5)
        self.arena.sprites["foe"].strike(Pose.ATTACK if t < 1 else Pose.IDLE, scale=overshoot(t))
        return _between(
            self._spot(), plate.card_slot().translated(QPointF(plate.pos())), ease_out(t)
        )

    def _spring_out(self, t: float) -> None:
        self._show(self._to_plate(t), True, shown=t < 1)


class _Herald(_Deal):
    """The room goes dark, and the card turns over in the middle of it."""

    def beats(self, on_reveal: Callable[[], object] | None) -> list[Beat]:
        card, legend = self.card, self.card.rarity == "legendary"
        fanfare = "edition" if card.edition and not legend else card.rarity
        # With no animation only the first sound plays, and it should still tell the news.
        first = "deal" if self.arena.hub.pace else fanfare
        omen = [Beat(Duration.BOT, self._tremble, sound="omen")] if legend else []
        return [
            Beat(Duration.DEAL, self._fly_in, self._clear_seat, first),
            *omen,
            Beat(Duration.FLIP, self._turn_over, sound="flip"),
            Beat(Duration.LEGEND if legend else Duration.CELEBRATE, self._shine, sound=fanfare),
            Beat(Duration.DEAL, self._spring_out, on_reveal),
        ]

    @property
    def _room(self) -> QRectF:
        """The whole table, in the arena's coordinates."""
        table = self.arena.parentWidget()
        assert table, "an arena stands on a table"
        return QRectF(table.rect().translated(-self.arena.pos()))

    @property
    def _unit(self) -> float:
        return self._room.height() / 700

    def _spot(self) -> QRectF:
        width = (310 if self.card.rarity == "legendary" else 270) * self._unit
        return around(self._room.center() + QPointF(0, 16 * self._unit), width, width * CARD_RATIO)

    def _stage(
        self,
        rect: QRectF,
        face_up: bool,
        angle: float = 0,
        *,
        dark: float = 1,
        behind: Callable[[QPainter], None] | None = None,
    ) -> None:
        def draw(painter: QPainter, area: QRectF) -> None:
            painter.fillRect(area, faded(PAPER.desk_dark, 0.93 * dark))
            painter.translate(self.arena.pos())
            if behind:
                with saved(painter):
                    behind(painter)
            picture(painter, rect, self._side(face_up), angle)

        self.arena.curtain.cover(draw, shown=dark > 0)

    def _fly_in(self, t: float) -> None:
        rect, angle = self._in_flight(t)
        self._stage(rect, False, angle, dark=t)

    def _tremble(self, t: float) -> None:
        light = partial(paint_gathering, heart=self._spot().center(), unit=self._unit * 1.3, t=t)
        self._stage(self._spot(), False, math.sin(t * 60) * 3 * t * (t < 1), behind=light)

    def _turn_over(self, t: float) -> None:
        self._stage(_turned(self._spot(), t), t >= 0.5)

    def _shine(self, t: float) -> None:
        self._stage(self._spot(), True, behind=partial(self._paint_news, t))

    def _paint_news(self, t: float, painter: QPainter) -> None:
        card, spot, unit = self.card, self._spot(), self._unit
        paint_glory(painter, self._room, spot.center(), unit, card, t)
        edition = tr("Collector's Edition") if card.edition else ""
        if card.rarity in _HERALDED:
            above, below = rarity_name(card.rarity), edition
        else:
            above, below = edition, ""
        below = below or tr("{name} appears!", name=card_name(card))
        size = 88 if card.rarity == "legendary" else 62
        painter.setOpacity(span(t, 0, 0.1))
        words = QPointF(spot.center().x(), spot.bottom() + 48 * unit)
        paint_shout(painter, words, below, fonts.title(round(34 * unit)), PAPER.on_ink)
        painter.translate(spot.center().x(), spot.top() - (size * 0.6 + 14) * unit)
        painter.scale(*[overshoot(span(t, 0, 0.18))] * 2)
        paint_shout(
            painter, QPointF(), above.upper(), fonts.title(round(size * unit)), glow_of(card)
        )

    def _spring_out(self, t: float) -> None:
        self._stage(self._to_plate(t), True, dark=1 - t)
