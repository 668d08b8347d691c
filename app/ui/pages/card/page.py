"""One card, large: its facts, stats, moves and matchups."""

import json
from functools import partial

from PySide6.QtWidgets import QLayout

from app.byog.manifests import export
from app.content.rulesets import league
from app.poc.collection.library import Use
from app.poc.league.team import barred_from
from app.poc.model.card_words import move_name
from app.poc.model.cards import Card, Fighter
from app.poc.model.tables import IMPORTS, LIBRARY, MET, PLAYER
from app.poc.modes.playthrough.progress import ribbon
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import Place
from app.ui.byog.game_sheet import wild_genre_panel
from app.ui.byog.trust_panel import trust_panel
from app.ui.i18n.words import card_name, reason, tagline, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import card_figure, genre_tag, rarity_tag, rating_tag
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.printed_table import table
from app.ui.kit.text import kicker, note
from app.ui.links.share_sheet import save_as, share_fighter
from app.ui.pages.card.growth_panel import evolution_panel, training_panel
from app.ui.pages.card.lineage_panel import lineage_panel
from app.ui.pages.card.loadout_panel import loadout_panel
from app.ui.theme.tokens import PAPER
from app.ui.widgets.perks import ribbon_tag
from app.ui.widgets.quirks import quirk_panel


class CardPage(PaperPage[str]):
    """Its subject is a card's id."""

    watches = (PLAYER,)

    def detour(self) -> Place | None:
        return super().detour() or (None if self._card() else Place.LIBRARY)

    def build(self) -> list[Part]:
        card = self._card()
        assert card, "detour() turns an unknown card away"
        fighter = self.hub.save.get(LIBRARY, card.id)
        if fighter:
            figure = card_figure(card, 290, stage=fighter.stage, level=fighter.level)
            left = column(figure, self._actions(fighter), STRETCH)
        else:
            hint = note(tr("Not in your library yet. Beat it on a hunt to catch it."))
            left = column(card_figure(card, 290), hint, STRETCH)
        met = self.hub.save.get(MET, card.id)
        facts = [str(card.year or ""), tr("Times met: {times}", times=met.times) if met else ""]
        if card.edition:
            facts.append(tr("Collector's Edition"))
        right = column(
            masthead(
                " · ".join(filter(None, facts)),
                card_name(card),
                tagline(card),
            ),
            row(
                genre_tag(card.genre),
                rarity_tag(card.rarity),
                rating_tag(card.rating),
                ribbon_tag(ribbon(self.hub.save, card.id)),
                STRETCH,
                gap=18,
            ),
            quirk_panel(league(), card),
            self._cups_note(card),
            *(
                (training_panel(self.hub, fighter), evolution_panel(self.hub, fighter))
                if fighter
                else ()
            ),
            loadout_panel(self.hub, card, fighter),
            wild_genre_panel(self.hub, card.id),
            trust_panel(self.hub, game) if (game := self.hub.save.get(IMPORTS, card.id)) else None,
            lineage_panel(self.hub, card.id),
            row(self._moves(card), self._matchups(card), grow=(3, 2)),
            STRETCH,
            gap=12,
        )
        return [row(left, right, gap=28, grow=(0, 1))]

    def _card(self) -> Card | None:
        fighter = self.hub.save.get(LIBRARY, self.subject)
        return fighter.card if fighter else self.hub.rules.built_in(self.subject)

    def _cups_note(self, card: Card) -> Part:
        most_open = max(league().league.cups, key=lambda each: each.top_rating)
        if not (why := barred_from(self.hub.save, most_open, card)):
            return None
        if card.rating and card.rating > most_open.top_rating:
            words = tr("No cup admits a game rated {rating}.", rating=card.rating)
        else:
            words = reason(why)
        return note(f"{words} {tr('It can still go on hunts, expeditions and Playthroughs.')}")

    def _actions(self, fighter: Fighter) -> QLayout:
        hub, use = self.hub, Use(fighter.card.id)
        if fighter.card.id == hub.game.player.active:
            main = Button(tr("Go hunting"), partial(hub.go, Place.HUNT), Weight.FILLED, icon="paw")
        else:
            main = Button(tr("Make active fighter"), partial(hub.act, use), Weight.FILLED)
            main.bar(hub.why_not(use))
        main.setFixedWidth(298)
        self.default = main
        share = Button(tr("Share"), partial(share_fighter, hub, fighter), icon="share-variant")
        share.setFixedWidth(298)
        manifest = json.dumps(export(fighter.card), indent=2, ensure_ascii=False).encode()
        keep = Button(
            tr("Export manifest…"),
            partial(save_as, hub, self, f"{fighter.card.id}.json", manifest),
            Weight.QUIET,
        )
        keep.setFixedWidth(298)
        return column(main, share, keep, gap=0)

    def _moves(self, card: Card) -> Panel:
        moves = self.hub.rules.battle.moves[card.genre]
        return table(
            (tr("Move on hunts"), tr("Power"), tr("Accuracy")),
            ((move_name(move.name, tr), move.power, f"{move.accuracy}%") for move in moves),
        )

    def _matchups(self, card: Card) -> Panel:
        chart = self.hub.rules.battle
        return Panel(
            kicker(tr("Strong against"), PAPER.good),
            row(*map(genre_tag, chart.beats(card.genre)), STRETCH, gap=14),
            8,
            kicker(tr("Weak against"), PAPER.bad),
            row(*map(genre_tag, chart.beaten_by(card.genre)), STRETCH, gap=14),
            STRETCH,
        )
