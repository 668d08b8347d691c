"""The shop."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from app.content.rulesets import league
from app.poc.league.ruleset import Case
from app.poc.model.cards import GENRES, Card, Genre
from app.poc.model.engine import Command
from app.poc.model.facts import narrate
from app.poc.model.tables import LIBRARY, PACKS, PLAYER
from app.poc.modes.expedition.commands import BuyCase
from app.poc.modes.hunt.commands import SetLure, SetPackLure
from app.poc.modes.hunt.facts import lure_name, name_of_lure
from app.poc.modes.hunt.lures import lure_terms
from app.ui.art.badges import genre_colour, paint_genre_mark
from app.ui.art.glyphs import paint_glyph
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import Place
from app.ui.i18n.words import multiplier, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import Figure, glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Part, Tall, Tiles, column, row
from app.ui.kit.paint import CENTRE, around, clip_rounded, inset, rounded
from app.ui.kit.text import heading, note, strong
from app.ui.theme.tokens import PAPER, Radius, faded
from app.ui.widgets.shelf_box_art import creature


class ShopPage(PaperPage[None]):
    watches = (PLAYER,)

    def build(self) -> list[Part]:
        intro = tr(
            "A lure steers your next few hunts. Pick a genre that you lack, or one you beat."
        )
        return [
            masthead(tr("Spend your gold"), tr("Shop"), intro),
            self._lure_out(),
            Tall(row(*map(self._lure, (None, *GENRES)), gap=8, grow=[1] * (len(GENRES) + 1))),
            *self._pack_lures(),
            column(
                heading(tr("Cases, for expeditions")),
                note(tr("Expeditions are in the League. A catch on a hunt needs no case.")),
                gap=0,
            ),
            Tiles([self._case(case) for case in league().league.cases], 280),
        ]

    def _case(self, case: Case) -> Panel:
        held = self.hub.game.player.cases.get(case.id, 0)
        chance = tr("Catch chance {times}.", times=multiplier(case.strength))
        about = f"{chance}\n{tr('You have {held}.', held=held)}"
        tile, glyph = {
            "sleeve": ("orange", "email"),
            "jewel": ("teal", "disc"),
            "steel": ("night", "safe"),
        }[case.id]
        art = partial(_paint_tile, colour=PAPER.tiles[tile], glyph=glyph)
        return self._ware(tr(case.name), about, case.cost, BuyCase(case.id), art)

    def _lure_out(self) -> Panel | None:
        lure = self.hub.game.player.lure
        if lure is None:
            return None
        name = name_of_lure(self.hub.save, lure, tr)
        words = strong(
            tr("{lure} is out. Hunts left: {hunts}", lure=name, hunts=lure.hunts), PAPER.good
        )
        self.default = Button(tr("Go hunting"), partial(self.hub.go, Place.HUNT), Weight.FILLED)
        said = row(glyph_figure("hook", 24, PAPER.good), words, STRETCH, self.default)
        return Panel(said, fill=PAPER.good_tint, margin=10)

    def _lure(self, genre: Genre | None) -> Panel:
        """A poster of a game that it could bring, which stays a shadow until it is caught."""
        rules, library = self.hub.rules, self.hub.save.rows(LIBRARY)
        terms, name = lure_terms(rules, genre), lure_name(genre, tr)
        games = [card for card in rules.dex.values() if genre in (None, card.genre)]
        wanted = [card for card in games if card.id not in library]
        about = tr("{hunts} hunts", hunts=terms.hunts) + "\n"
        about += tr("of this genre only") if genre else tr("for games you lack")
        caught = tr("Caught {owned} of {all}", owned=len(games) - len(wanted), all=len(games))
        lurker = (wanted or games)[0 if genre else len(wanted) // 2]
        art = partial(_paint_lure, genre=genre, lurker=lurker, hidden=bool(wanted))
        words = strong(name, wrap=True), note(about), note(caught, PAPER.ink)
        for each in words:
            each.setAlignment(CENTRE)
        button = self._buy_button(
            tr("{gold} gold", gold=terms.cost), name, terms.cost, SetLure(genre)
        )
        button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        return Panel(Tall(Figure(art, None, 110).growing()), 4, *words, button, gap=2, margin=6)

    def _pack_lures(self) -> list[Part]:
        terms, packs = self.hub.rules.packs, self.hub.save.rows(PACKS)
        if terms is None or not any(pack.games for pack in packs.values()):
            return []
        about = tr("{hunts} hunts find only this pack's games.", hunts=terms.lure.hunts)
        art = partial(_paint_tile, colour=PAPER.tiles["teal"], glyph="package-variant")
        wares = [
            self._ware(pack.name, about, terms.lure.cost, SetPackLure(pack_id), art)
            for pack_id, pack in packs.items()
            if pack.games
        ]
        return [heading(tr("Lures for your packs")), Tiles(wares, 280, fill=False)]

    def _ware(
        self,
        name: str,
        about: str,
        cost: int,
        buy: Command,
        art: Callable[[QPainter, QRectF], None],
    ) -> Panel:
        button = self._buy_button(tr("Buy · {cost} gold", cost=cost), name, cost, buy)
        words = column(heading(name), note(about), STRETCH, row(button, STRETCH), gap=2)
        return Panel(row(Figure(art, 84, 100), words, gap=14, grow=(0, 1)), margin=12)

    def _buy_button(self, words: str, name: str, cost: int, buy: Command) -> Button:
        button = Button(words, partial(self._buy, buy), height=44)
        button.setAccessibleName(tr("Buy {name} for {cost} gold", name=name, cost=cost))
        button.bar(self.hub.why_not(buy))
        return button

    def _buy(self, command: Command) -> None:
        if outcome := self.hub.act(command):
            self.hub.sound("coin")
            self.hub.toast(narrate(outcome.facts[0], tr), "store")


def _paint_tile(painter: QPainter, rect: QRectF, colour: QColor, glyph: str) -> None:
    rounded(painter, rect, Radius.BUTTON, colour)
    paint_glyph(painter, around(rect.center(), 52), glyph, PAPER.card)


def _paint_lure(
    painter: QPainter, rect: QRectF, genre: Genre | None, lurker: Card, hidden: bool
) -> None:
    rounded(painter, rect, Radius.BUTTON, genre_colour(genre) if genre else PAPER.tiles["orange"])
    clip_rounded(painter, rect, Radius.BUTTON)
    size = round(min(rect.width() * 0.95, rect.height() * 0.62))
    middle, lair = rect.center().x(), rect.bottom() - size * 0.54
    bait = around(QPointF(middle, lair - size * 0.76), size * 0.44)
    for reach in (2, 3.4):
        ripple = around(bait.center(), bait.width() * reach)
        rounded(painter, ripple, ripple.width() / 2, faded(PAPER.card, 0.1))
    painter.fillRect(QRectF(middle - 1, 0, 2, bait.center().y()), PAPER.card)
    rounded(painter, bait, bait.width() / 2, PAPER.card)
    if genre:
        paint_genre_mark(painter, inset(bait, size * 0.07), genre)
    else:
        paint_glyph(painter, inset(bait, size * 0.07), "star", PAPER.gold_ink)
    creature(painter, middle, lair, size, lurker, silhouette=hidden)
