"""Between hunts: the tracks, your fighter, and the hand to pick another from."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from app.poc.collection.library import Use
from app.poc.combat.damage import edge
from app.poc.model.cards import Fighter
from app.poc.model.stats import level_progress
from app.poc.model.tables import LIBRARY, PACKS, PLAYER
from app.poc.modes.hunt.bot import better_fighter
from app.poc.modes.hunt.commands import Hunt
from app.poc.modes.hunt.facts import name_of_lure
from app.poc.modes.hunt.occasion import chain_gold
from app.poc.modes.hunt.wild import debuting_pack, live_tracks
from app.ui.art.badges import paint_genre_mark
from app.ui.art.creatures.pose import Pose
from app.ui.base.felt_page import FeltPage, paint_panel, paint_spot
from app.ui.base.hub import Hub
from app.ui.base.routes import FRESH, Place
from app.ui.battle.sprite import Sprite
from app.ui.i18n.words import card_name, genre_name, level_name, tr, xp_words
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.motion import Beat, Timeline
from app.ui.kit.paint import CENTRE, RIGHT, around, line, meter
from app.ui.modes.hunt.dealer import Dealer
from app.ui.modes.hunt.tracks import SIZE, Tracks
from app.ui.theme import fonts
from app.ui.theme.tokens import Duration, faded

_PLATE = 20, 346, 400, 94


class HuntPage(FeltPage[None]):
    watches = (PLAYER, LIBRARY)

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.sprite = Sprite(hub, self)
        self.tracks = Tracks(self, self.table)
        self.default = self.go = Button(
            tr("Hunt"), self._hunt, Weight.FILLED, icon="paw", key=tr("Enter"), skin=self.skin
        )
        self.dealer = Dealer(self, hub, self._choose)
        self.hand = self.dealer.hand
        self.see = Button(tr("Train"), self._see_card, skin=self.skin, icon="dumbbell")
        self.shop = Button(tr("Lures"), partial(hub.go, Place.SHOP), skin=self.skin, icon="hook")
        for widget in (self.go, self.see, self.shop):
            widget.setParent(self)
        self.go.arrows_move_focus = False  # they move along the hand
        self.setTabOrder(self.go, self.hand)
        self._hop = Timeline(self.sprite, hub.sound, blocking=False)
        self.keys = dict(self.dealer.keys)
        self._stage = QRectF()
        self._hint = ""

    def detour(self) -> Place | None:
        player = self.hub.game.player
        return super().detour() or (Place.BATTLE if player.busy else None)

    def refresh(self) -> None:
        hub = self.hub
        fighter = hub.save.active_fighter()
        self.sprite.become(fighter.card, fighter.stage)
        genres = live_tracks(hub.rules, hub.save)
        edges = {each: edge(hub.rules, fighter.card.genre, each) for each in genres}
        self.tracks.show_tracks(edges)
        self.dealer.deal(genres)
        self._hint = tr("The next wild game is one of these. Whom will you send?")
        if len(genres) == 1:
            self._hint = tr("Your lure leaves no doubt. Whom will you send?")
        guided = hub.game.player.hunts < hub.rules.hunt.guided
        outmatched = hub.options.hand_helper and sum(edges.values()) < 0
        if (guided or outmatched) and (better := better_fighter(hub.rules, hub.save)):
            self._hint = tr(
                "Send {name}: it suits these tracks better.", name=card_name(better.card)
            )
        self.setAccessibleDescription(self._hint)
        self.update()

    def arrange(self) -> None:
        cloth, unit = self.cloth(), self.unit
        hand = round(196 * unit)
        self.hand.setGeometry(cloth.x(), cloth.bottom() - hand, cloth.width(), hand)
        tall = self.dealer.sizeHint().height()
        self.dealer.setGeometry(cloth.x(), self.hand.y() - tall - 2, cloth.width(), tall)
        room = QRectF(cloth.x(), cloth.y(), cloth.width(), self.dealer.y() - cloth.y())
        self._stage = around(room.center(), 1120 * unit, 440 * unit)
        self.sprite.stand(self._at(220, 305), 310 * unit)
        self.tracks.setGeometry(self._box(580, 118, *SIZE).toRect())
        self.go.setGeometry(self._box(700, 346, 260, 68).toRect())
        self.see.setGeometry(self._box(556, 355, 138, 50).toRect())
        self.shop.setGeometry(self._box(966, 355, 138, 50).toRect())
        self.dealer.star.setGeometry(self._box(368, 346, 50, 46).toRect())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.hand.setFocus()
            self.hand.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter) -> None:
        player, style, unit = self.hub.game.player, self.table, self.unit
        if player.active is None:
            return
        paint_spot(painter, self.sprite.feet, self.sprite.square.width(), style)
        above = tr("Hunt {number:,}", number=player.hunts + 1).upper()
        for y, words, font, colour in (
            (0, above, fonts.kicker(round(14 * unit)), style.words_soft),
            (34, tr("Fresh tracks"), fonts.title(round(44 * unit)), style.words),
            (74, self._hint, fonts.text(round(17 * unit)), style.words_soft),
            (408, self._stakes(), fonts.text(round(15 * unit), fonts.MEDIUM), style.words_soft),
        ):
            line(painter, self._box(540, y, 580, 34), words, font, colour, CENTRE)
        self._paint_plate(painter, self.hub.save.active_fighter())

    def sights(self) -> list[QRectF]:
        """The heading, the stakes and the fighter's plate."""
        return [self._box(580, 0, 500, 108), self._box(540, 408, 580, 34), self._box(*_PLATE)]

    def _at(self, x: float, y: float) -> QPointF:
        return self._stage.topLeft() + QPointF(x, y) * self.unit

    def _box(self, x: float, y: float, width: float, height: float) -> QRectF:
        return QRectF(self._at(x, y), self._at(x + width, y + height))

    def _stakes(self) -> str:
        player, stakes = self.hub.game.player, []
        if player.chain:
            bonus = chain_gold(self.hub.rules, player.chain)
            stakes.append(
                tr("Chain of {chain}: +{gold} gold for a win", chain=player.chain, gold=bonus)
            )
        debut = debuting_pack(self.hub.save)
        if pack := debut and self.hub.save.get(PACKS, debut):
            stakes.append(tr("A game from {pack} is near!", pack=pack.name))
        if player.lure:
            name = name_of_lure(self.hub.save, player.lure, tr)
            stakes.append(tr("{lure}: {hunts} left", lure=name, hunts=player.lure.hunts))
        return "  ·  ".join(stakes)

    def _paint_plate(self, painter: QPainter, fighter: Fighter) -> None:
        style, unit, rules, card = self.table, self.unit, self.hub.rules, fighter.card
        paint_panel(painter, self._box(*_PLATE), style)
        paint_genre_mark(painter, self._box(36, 360, 42, 42), card.genre)
        line(
            painter,
            self._box(90, 354, 278, 32),
            card_name(card),
            fonts.title(round(25 * unit)),
            style.words,
        )
        small, row = fonts.text(round(15 * unit), fonts.MEDIUM), self._box(90, 385, 314, 22)
        kind = f"{genre_name(card.genre)} · {level_name(fighter.level)}"
        line(painter, row, kind, small, style.words_soft)
        line(painter, row, xp_words(rules, fighter), small, style.words_soft, RIGHT)
        share = level_progress(rules, fighter)
        meter(painter, self._box(36, 416, 368, 10), share, style.button, faded(style.words, 0.18))

    def _choose(self, card_id: str) -> None:
        if self.hub.act(Use(card_id)):
            self._hop.play([Beat(Duration.DEAL, self._hop_frame, sound="switch")], self.hub.pace)

    def _hop_frame(self, t: float) -> None:
        height = math.sin(t * math.pi) * 26 * self.unit
        self.sprite.strike(Pose.HAPPY if t < 1 else Pose.IDLE, QPointF(0, -height))

    def _see_card(self) -> None:
        self.hub.go(Place.CARD, self.hub.game.player.active)

    def _hunt(self) -> None:
        if self.hub.act(Hunt()):
            self.hub.go(Place.BATTLE, FRESH)
