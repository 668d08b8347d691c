"""The shop."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from app.content.rulesets import league
from app.poc.collection.tallies import tally
from app.poc.league.ruleset import Case
from app.poc.model.cards import GENRES, Genre
from app.poc.model.engine import Command
from app.poc.model.facts import narrate
from app.poc.model.tables import PACKS, PLAYER
from app.poc.modes.expedition.commands import BuyCase
from app.poc.modes.hunt.commands import SetLure, SetPackLure
from app.poc.modes.hunt.facts import lure_name, name_of_lure
from app.poc.modes.hunt.lures import lure_terms
from app.ui.art.badges import genre_colour, paint_genre_mark
from app.ui.art.glyphs import paint_glyph
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import Place
from app.ui.i18n.words import genre_name, multiplier, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import Figure, glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Part, Tiles, column, row
from app.ui.kit.paint import around, inset, rounded
from app.ui.kit.text import heading, note, strong
from app.ui.theme.tokens import PAPER, Radius


class ShopPage(PaperPage[None]):
    watches = (PLAYER,)

    def build(self) -> list[Part]:
        lures = [self._lure(genre) for genre in (None, *GENRES)]
        intro = tr(
            "A lure steers your next few hunts. Pick a genre that you lack, or one you beat."
        )
        return [
            masthead(tr("Spend your gold"), tr("Shop"), intro),
            self._lure_out(),
            Tiles(lures, 280),
            *self._pack_lures(),
            heading(tr("Cases, for expeditions")),
            note(tr("Expeditions are in the League. A catch on a hunt needs no case.")),
            Tiles([self._case(case) for case in league().league.cases], 280, fill=False),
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
        terms = lure_terms(self.hub.rules, genre)
        about = tr("{hunts} hunts seek out games that you do not own.", hunts=terms.hunts)
        if genre:
            about = tr(
                "{hunts} hunts find only {genre} games.", hunts=terms.hunts, genre=genre_name(genre)
            )
            about += "\n" + tr("In your dex: {owned}", owned=tally(self.hub.save, f"dex:{genre}"))
        art = partial(_paint_lure, genre=genre)
        return self._ware(lure_name(genre, tr), about, terms.cost, SetLure(genre), art)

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
        button = Button(tr("Buy · {cost} gold", cost=cost), partial(self._buy, buy), height=44)
        button.setAccessibleName(tr("Buy {name} for {cost} gold", name=name, cost=cost))
        button.bar(self.hub.why_not(buy))
        words = column(heading(name), note(about), STRETCH, row(button, STRETCH), gap=2)
        return Panel(row(Figure(art, 84, 116), words, gap=14, grow=(0, 1)), margin=12)

    def _buy(self, command: Command) -> None:
        if outcome := self.hub.act(command):
            self.hub.sound("coin")
            self.hub.toast(narrate(outcome.facts[0], tr), "store")


def _paint_tile(painter: QPainter, rect: QRectF, colour: QColor, glyph: str) -> None:
    rounded(painter, rect, Radius.BUTTON, colour)
    paint_glyph(painter, around(rect.center(), 52), glyph, PAPER.card)


def _paint_lure(painter: QPainter, rect: QRectF, genre: Genre | None) -> None:
    _paint_tile(painter, rect, genre_colour(genre) if genre else PAPER.tiles["night"], "hook")
    bait = around(rect.center() + QPointF(-16, 24), 38)
    rounded(painter, bait, 19, PAPER.card)
    if genre:
        paint_genre_mark(painter, inset(bait, 5), genre)
    else:
        paint_glyph(painter, inset(bait, 7), "star", PAPER.gold_ink)
