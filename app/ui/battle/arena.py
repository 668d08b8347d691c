"""Two creatures and their plates, and the beats that act a battle out."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from app.poc.combat.facts import Strike
from app.poc.model.cards import Genre
from app.poc.model.facts import OTHER, Side
from app.poc.model.stats import Combatant
from app.poc.packs.pack_dex import pack_name_of
from app.ui.art.creatures.pose import Pose
from app.ui.art.effects import paint_hit
from app.ui.art.glyphs import glyph_pixmap, paint_glyph
from app.ui.base.felt_page import paint_spot
from app.ui.base.hub import Hub
from app.ui.battle.effects_layer import Flash, paint_shout
from app.ui.battle.fanfare import BURST, paint_downfall
from app.ui.battle.fighter_plate import SIZE, Plate
from app.ui.battle.sprite import Sprite
from app.ui.i18n.words import tr
from app.ui.kit.figures import dpr_of
from app.ui.kit.motion import Beat, ease_out, overshoot, span
from app.ui.kit.paint import around, inset, line, painting, picture, rounded, text_width
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Duration
from app.ui.widgets.matchup import cry_of

SIDES: tuple[Side, Side] = ("foe", "you")
_STAGE = 900, 540  # the arena's own space, at a unit of 1

Scenery = Callable[[int, int, float], QPixmap]  # of a width, a height and a pixel ratio


class Arena(QWidget):
    def __init__(self, hub: Hub, parent: QWidget, benches: bool) -> None:
        super().__init__(parent)
        self.hub, self._benches = hub, benches
        self._style = hub.table
        self.heralds = False  # whether a rare opponent's coming and going are an event
        self.scenery: Scenery | None = None
        self.plates = {side: Plate(self, self._style) for side in SIDES}
        self.sprites = {side: Sprite(hub, self) for side in SIDES}
        self._flash = Flash(self)
        self.curtain = Flash(parent)  # over the whole table

    @property
    def unit(self) -> float:
        return min(self.width() / _STAGE[0], self.height() / _STAGE[1])

    def seat(self, side: Side, combatant: Combatant, hp: int, caption: str = "") -> None:
        plate = self.plates[side]
        plate.combatant, plate.caption = combatant, caption
        plate.pack = pack_name_of(self.hub.save, combatant.card)
        plate.show_hp(hp)
        plate.show()
        self._flash.hide()
        self.sprites[side].become(combatant.card, combatant.stage)
        self.sprites[side].rehearse(
            busy=lambda: self._flash.isVisible() or self.curtain.isVisible()
        )

    def show_turn(self, turn: Side | None) -> None:
        for side, plate in self.plates.items():
            plate.show_turn(side == turn)

    def strike(self, strike: Strike, genre: Genre, hp_before: int) -> list[Beat]:
        sound = "miss" if not strike.damage else "crit" if strike.crit else f"hit-{genre}"
        beats = [
            Beat(
                Duration.LUNGE, partial(self._lunge, strike.by), partial(self.show_turn, strike.by)
            ),
            Beat(Duration.HIT, partial(self._land, strike, genre, hp_before), sound=sound),
        ]
        return beats if strike.hp else [*beats, self.faint(OTHER[strike.by])]

    def swap(self, side: Side, combatant: Combatant, hp: int) -> list[Beat]:
        sprite, caption = self.sprites[side], self.plates[side].caption
        return [
            Beat(Duration.LUNGE, lambda t: sprite.strike(sprite.pose, scale=1 - t), sound="switch"),
            Beat(begin=partial(self.seat, side, combatant, hp, caption)),
            Beat(Duration.FLIP, lambda t: sprite.strike(Pose.IDLE, scale=overshoot(t))),
        ]

    def murmur(self, side: Side, words: str, hp: tuple[int, int] | None, sound: str) -> list[Beat]:
        """Words float up from a creature, while its HP goes from one figure to the other."""

        def frame(t: float) -> None:
            square = self.sprites[side].square
            spot = square.center() - QPointF(0, square.height() * 0.25 * ease_out(t))
            font = fonts.text(round(34 * self.unit), fonts.HEAVY)
            self._flash.draw(
                inset(square, -40), lambda p: paint_shout(p, spot, words, font, PAPER.card)
            )
            self._flash.setVisible(t < 1)
            if hp and hp[0] == 0 < hp[1]:
                self.sprites[side].strike(Pose.IDLE, scale=0.86 + 0.14 * overshoot(t))
                self.sprites[OTHER[side]].strike(Pose.IDLE)
            if hp:
                self.plates[side].show_hp(hp[0] + (hp[1] - hp[0]) * ease_out(t))

        beat = Beat(Duration.DEAL, frame, sound=sound)
        return [beat, self.faint(side)] if hp and not hp[1] else [beat]

    def banner(self, side: Side, words: str, icon: str) -> Beat:
        """A passive's name springs up over its owner."""

        def draw(painter: QPainter, t: float) -> None:
            square, font = self.sprites[side].square, fonts.text(round(24 * self.unit), fonts.HEAVY)
            height = 44 * self.unit
            width = text_width(words, font) + 1.5 * height
            x = max(width / 2, min(self.width() - width / 2, square.center().x()))
            painter.translate(x, square.y() + square.height() * 0.22)
            painter.scale(*[overshoot(span(t, 0, 0.3))] * 2)
            rect = around(QPointF(), width, height)
            rounded(painter, rect, height / 2, PAPER.gold, PAPER.lip, 3 * self.unit)
            paint_glyph(
                painter,
                around(QPointF(rect.x() + height * 0.62, 0), height * 0.56),
                icon,
                PAPER.ink,
            )
            line(painter, rect.adjusted(height, 0, 0, 0), words, font, PAPER.ink)

        def frame(t: float) -> None:
            top = self.sprites[side].square.y() - 20 * self.unit
            self._flash.draw(QRectF(0, top, self.width(), 160 * self.unit), partial(draw, t=t))
            self._flash.setVisible(t < 1)

        return Beat(Duration.FAINT, frame, sound="status")

    def throw(self, *, gone: bool, caught: bool) -> list[Beat]:
        """A case flies over, swallows the wild game, rattles, and holds or does not."""
        wild = self.sprites["foe"]

        def case(spot: QPointF, angle: float) -> None:
            rect = around(spot, 90 * self.unit)
            self._flash.draw(
                inset(rect, -30),
                lambda p: picture(
                    p,
                    rect,
                    glyph_pixmap(
                        "package-variant-closed", round(rect.width()), PAPER.gold, dpr_of(p)
                    ),
                    angle,
                ),
            )

        def fly(t: float) -> None:
            start, end = self.sprites["you"].square.center(), wild.feet - QPointF(0, 40 * self.unit)
            case(
                start + (end - start) * t - QPointF(0, math.sin(t * math.pi) * 150 * self.unit),
                t * 720,
            )
            wild.strike(Pose.HURT, scale=1 - span(t, 0.7, 1))

        def rattle(t: float) -> None:
            case(wild.feet - QPointF(0, 40 * self.unit), math.sin(t * 3 * math.tau) * 16)

        def burst(t: float) -> None:
            self._flash.hide()
            wild.strike(
                Pose.IDLE,
                QPointF(gone * t * t * 400 * self.unit, 0),
                scale=overshoot(t),
                opacity=1 - gone * t,
            )

        beats = [Beat(Duration.HIT, fly, sound="deal"), Beat(Duration.CELEBRATE, rattle)]
        return beats if caught else [*beats, Beat(Duration.DEAL, burst, sound="miss")]

    def flash(
        self, draw: Callable[[QPainter], None], *, shown: bool, area: QRectF | None = None
    ) -> None:
        """Draws over an area, or else the whole arena."""
        self._flash.draw(area or QRectF(self.rect()), draw)
        self._flash.setVisible(shown)

    def faint(self, side: Side) -> Beat:
        if side == "foe" and self._faces_legend:
            return Beat(Duration.LEGEND, self._topple, sound="legendary-falls")
        return Beat(Duration.FAINT, partial(self.fall, side), sound="faint")

    def arrange(self) -> None:
        unit = self.unit
        stage = around(QRectF(self.rect()).center(), _STAGE[0] * unit, _STAGE[1] * unit)

        def at(x: float, y: float) -> QPointF:
            return stage.topLeft() + QPointF(x, y) * unit

        foe = self.plates["foe"].combatant
        if foe and foe.bars > 1:
            self.sprites["foe"].stand(at(690, 322), 350 * unit)
        else:
            self.sprites["foe"].stand(at(700, 256 if self._benches else 280), 280 * unit)
        self.sprites["you"].stand(at(210, 500), (272 if self._benches else 330) * unit)
        for side, (x, y) in zip(SIDES, ((40, 4), (450, 396)), strict=True):
            self.plates[side].setGeometry(QRectF(at(x, y), at(x + SIZE[0], y + SIZE[1])).toRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self.scenery:
                painter.drawPixmap(0, 0, self.scenery(self.width(), self.height(), dpr_of(painter)))
            for sprite in self.sprites.values():
                paint_spot(painter, sprite.feet, sprite.square.width(), self._style)

    @property
    def _faces_legend(self) -> bool:
        foe = self.plates["foe"].combatant
        return bool(self.heralds and foe and foe.card.rarity == "legendary")

    def _topple(self, t: float) -> None:
        """It rises, shuddering, as its light breaks out of it, and only then falls."""
        sprite, rise = self.sprites["foe"], span(t, 0, BURST)
        if t < BURST:
            shudder = QPointF(math.sin(t * 130) * 9 * rise, -16 * ease_out(rise)) * self.unit
            sprite.strike(Pose.HURT, shudder)
        else:
            self.fall("foe", span(t, BURST, 0.85))
        heart = sprite.square.center() + QPointF(self.pos())
        self.curtain.cover(partial(paint_downfall, heart=heart, unit=self.unit, t=t), shown=t < 1)

    def _towards(self, side: Side) -> QPointF:
        return self.sprites[OTHER[side]].feet - self.sprites[side].feet

    def _lunge(self, side: Side, t: float) -> None:
        reach = t * t * (2.7 * t - 1.7)  # draws back, then springs
        lean = 10 * reach * (1 if side == "you" else -1)
        self.sprites[side].strike(Pose.ATTACK, self._towards(side) * 0.34 * reach, tilt=lean)

    def _land(self, strike: Strike, genre: Genre, hp_before: int, t: float) -> None:
        side, victim = strike.by, OTHER[strike.by]
        back, left = 1 - ease_out(span(t, 0, 0.6)), 1 - t
        self.sprites[side].strike(
            Pose.ATTACK if back > 0.2 else Pose.IDLE, self._towards(side) * 0.34 * back
        )
        target = self.sprites[victim]
        if strike.damage:
            shake = math.sin(t * 34) * left * left * (26 if strike.crit else 14) * self.unit
            target.strike(Pose.HURT if t < 0.85 else Pose.IDLE, QPointF(shake, 0))
        elif not strike.blocked:
            dodge = math.sin(span(t, 0, 0.7) * math.pi) * 50 * self.unit
            target.strike(Pose.IDLE, QPointF(dodge if victim == "foe" else -dodge, 0))
        hp = hp_before + (strike.hp - hp_before) * ease_out(t)
        self.plates[victim].show_hp(hp, hp_before if t < 1 else 0)
        area = inset(target.square, -30 * self.unit)
        self._flash.draw(area, partial(self._paint_blow, target.square, strike, genre, t))
        self._flash.setVisible(t < 1)

    def _paint_blow(
        self, square: QRectF, strike: Strike, genre: Genre, t: float, painter: QPainter
    ) -> None:
        strong = strike.crit or strike.effect > 100
        if strike.damage:
            paint_hit(painter, square, genre, t, strong=strong)
        words, ink = cry_of(strike), PAPER.gold if strong else PAPER.card
        spot = square.center() - QPointF(0, square.height() * (0.08 + 0.2 * ease_out(t)))
        painter.setOpacity(1 - span(t, 0.85, 1))
        number = (
            f"−{strike.damage}" if strike.damage else tr("Blocked" if strike.blocked else "Miss")
        )
        size = (66 if strike.crit else 52) * self.unit
        paint_shout(painter, spot, number, fonts.text(round(size), fonts.HEAVY), ink)
        if words:
            below = spot + QPointF(0, size * 0.8)
            paint_shout(painter, below, words, fonts.text(round(22 * self.unit), fonts.HEAVY), ink)

    def fall(self, side: Side, t: float) -> None:
        share = ease_out(t)
        tilt = 14 * share * (1 if side == "foe" else -1)
        self.sprites[side].strike(
            Pose.FAINT, tilt=tilt, scale=1 - 0.14 * share, opacity=1 - 0.3 * share
        )
        self.sprites[OTHER[side]].strike(
            Pose.HAPPY, QPointF(0, -abs(math.sin(t * math.tau)) * 16 * self.unit)
        )
        self.show_turn(None)
