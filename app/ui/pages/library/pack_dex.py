"""A pack's own dex: its games, those caught, its milestones and its lure."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from app.core.text import searchable
from app.poc.model.cards import Card, Manifest
from app.poc.model.tables import IMPORTS, LIBRARY, PACKS, PLAYER, Pack
from app.poc.packs.cards import imported_card
from app.poc.packs.pack_dex import milestones
from app.poc.packs.trust import is_verified
from app.ui.base.batches import BATCH
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.byog.game_sheet import show_import
from app.ui.byog.lure_button import lure_button
from app.ui.i18n.words import describe, tr
from app.ui.kit.figures import Figure
from app.ui.kit.layout import column, discard, holding, row, tab_in_reading_order
from app.ui.kit.picker import Picker
from app.ui.pages.library.card_browser import Browser
from app.ui.pages.library.milestones import next_milestone, paint_road
from app.ui.widgets.card_grid import Slot, fighter_slot

_NAME_LETTERS = 32
_LARGE = 2000  # games, beyond which reading them would hold up the first frame


class PackDexPage(Browser):
    """Its subject is a pack's id."""

    watches = (LIBRARY, IMPORTS, PACKS, PLAYER)
    needs_starter = False

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub, tr("Pack"))
        self.grid.grows = True
        shown = {
            "all": tr("All games"),
            "caught": tr("Caught"),
            "wild": tr("Not caught"),
            "chance": tr("Genre by chance"),
            "dex": tr("Dex games"),
        }
        self.shown = Picker(tr("Show"), shown, "all", self.refresh)
        self._progress, self._holder = QWidget(), column()
        self.lay_out(self.shown, banner=holding(self._holder))

    @property
    def pack_id(self) -> str:
        return str(self.subject)

    def detour(self) -> Place | None:
        return None if self.hub.save.get(PACKS, self.pack_id) else Place.PACKS

    def enter(self) -> None:
        self.refresh() if self.returning else self.clear_filters()

    def clear_filters(self) -> None:
        self.shown.show_value("all")
        super().clear_filters()

    def refresh(self, *_: object) -> None:
        self.title.setText(self._pack.name[:_NAME_LETTERS])
        super().refresh()

    def first_batch(self) -> int:
        return BATCH if self._pack.games < _LARGE else 0

    def slots(self) -> Iterator[Slot]:
        save, shown, pack = self.hub.save, self.shown.value, self._pack
        library = save.rows(LIBRARY)
        imports = [each for each in save.rows(IMPORTS).values() if self.pack_id in each.packs]
        self._show_progress(pack, sum(each.game.id in library for each in imports))
        games: list[Manifest | Card] = [
            each.game
            for each in (imports if shown != "dex" else ())
            if shown != "chance" or each.evidence.genre_from == "chance"
        ]
        games += [self.hub.rules.dex[each] for each in pack.dex if shown != "chance"]
        games.sort(key=lambda game: (game.id not in library, searchable(game.name)))
        for game in games:
            if shown != ("wild" if game.id in library else "caught"):
                yield self._slot(game if isinstance(game, Card) else self._card(game))

    def open(self, slot: Slot) -> None:
        if slot.card.source == "dex" or slot.level:
            super().open(slot)
        else:
            show_import(self.hub, slot.card.id)

    @property
    def _pack(self) -> Pack:
        return self.hub.save.get(PACKS, self.pack_id) or Pack("", 0)

    def _card(self, game: Manifest) -> Card:
        return imported_card(self.hub.rules, game, is_verified(self.hub.save, game.id))

    def _slot(self, card: Card) -> Slot:
        fighter = self.hub.save.get(LIBRARY, card.id)
        words = tr("Dex") if card.source == "dex" else "", tr("Caught") if fighter else ""
        sticker = " · ".join(filter(None, words))
        if fighter:
            return fighter_slot(fighter, sticker)
        return Slot(card, f"{describe(card)}, {tr('Not caught')}", sticker=sticker)

    def _show_progress(self, pack: Pack, caught: int) -> None:
        goals, library = milestones(self.hub.rules, pack.games), self.hub.save.rows(LIBRARY)
        tally = tr("Caught {caught:,} of {all:,}", caught=caught, all=pack.games)
        if pack.dex:
            owned = sum(each in library for each in pack.dex)
            tally += " · " + tr("dex games {owned} of {all}", owned=owned, all=len(pack.dex))
        self.tally.setText(tally.upper())
        self._holder.removeWidget(self._progress)
        discard(self._progress)
        paint = partial(paint_road, owned=caught, milestones=goals)
        road = Figure(paint, None, 92, next_milestone(caught, goals)) if goals else None
        lure = lure_button(self.hub, self.pack_id) if goals else None
        self._progress = holding(row(road, lure, gap=18, grow=(1,)))
        self._holder.addWidget(self._progress)
        tab_in_reading_order(self)
