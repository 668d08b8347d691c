"""What the library and the dex share: a search box and filters over a grid of cards."""

from collections.abc import Iterable
from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from app.core.text import searchable
from app.poc.model.cards import GENRES, RARITIES, Genre, Rarity
from app.ui.base.batches import BATCH, Batches
from app.ui.base.hub import Hub
from app.ui.base.paper_page import Paper
from app.ui.base.routes import Place
from app.ui.i18n.words import card_name, genre_name, rarity_name, tr
from app.ui.kit.buttons import Button
from app.ui.kit.chips import Choice
from app.ui.kit.figures import genre_mark
from app.ui.kit.layout import STRETCH, Part, column, holding, row, tab_in_reading_order
from app.ui.kit.paint import CENTRE
from app.ui.kit.picker import Picker
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import heading, kicker, lead, title
from app.ui.widgets.card_grid import CardGrid, Slot, begins_with


class Browser(Paper[object]):
    drafted: ClassVar[tuple[str, ...]] = ("genre", "rarity", "search")

    def __init__(self, hub: Hub, name: str) -> None:
        super().__init__(hub)
        self.title = title(name)
        self._all = Batches[tuple[Slot, str]](self, self._filter)
        self.tally = kicker("")
        self.search = dressed(
            QLineEdit(placeholderText=tr("Search by name  ( / )"), clearButtonEnabled=False)
        )
        self.search.setAccessibleName(tr("Search by name"))
        self.search.setFixedWidth(240)
        self.search.textChanged.connect(self._filter)
        self.genre: Choice[Genre | None] = Choice(
            tr("Genre"),
            {None: tr("All"), **{genre: genre_name(genre) for genre in GENRES}},
            None,
            self._filter,
            marks={genre: genre_mark(genre) for genre in GENRES},
        )
        self.rarity: Picker[Rarity | None] = Picker(
            tr("Rarity"),
            {None: tr("Any rarity"), **{rarity: rarity_name(rarity) for rarity in RARITIES}},
            None,
            self._filter,
        )
        self.default = self.grid = CardGrid(name, self.open)
        self.search.returnPressed.connect(self.grid.setFocus)
        self.keys = {Qt.Key.Key_Slash: self.search.setFocus}
        words = heading(tr("No game matches")), lead(tr("Try fewer letters, or another filter."))
        for each in words:
            each.setAlignment(CENTRE)
        clear = row(STRETCH, Button(tr("Clear the filters"), self.clear_filters), STRETCH)
        self.empty = holding(column(STRETCH, *words, clear, STRETCH))

    def lay_out(self, picker: Part, *actions: Part, banner: Part = None) -> None:
        top = column(self.tally, self.title, gap=0)
        content = column(
            row(top, *actions, self.search, grow=(1,)),
            banner,
            row(self.genre, STRETCH, self.rarity, picker, gap=0),
            self.grid,
            self.empty,
            gap=6,
        )
        content.setContentsMargins(30, 22, 22, 0)
        content.setStretchFactor(self.grid, 1)
        content.setStretchFactor(self.empty, 1)
        self.setLayout(content)
        tab_in_reading_order(self)

    def slots(self) -> Iterable[Slot]:
        """Every card of this page, in order, before the search and the filters."""
        raise NotImplementedError

    def first_batch(self) -> int:
        """How many of them the screen's first frame waits for."""
        return BATCH

    def open(self, slot: Slot) -> None:
        self.hub.go(Place.CARD, slot.card.id)

    def refresh(self, *_: object) -> None:
        self._all.make(map(_with_search_text, self.slots()), self.first_batch())

    def clear_filters(self) -> None:
        self.genre.show_value(None)
        self.rarity.show_value(None)
        self.search.clear()
        self.refresh()

    def take_focus(self) -> None:
        (self.search if self.grid.isHidden() else self.grid).setFocus()

    def _filter(self, *_: object) -> None:
        words, genre, rarity = searchable(self.search.text()), self.genre.value, self.rarity.value
        found = [
            slot
            for slot, text in self._all.items
            if genre in (None, slot.card.genre)
            and rarity in (None, slot.card.rarity)
            and words in text
        ]
        if self._all.unfinished and found and begins_with(self.grid.slots, found):
            return  # the last visit's cards keep the player's place meanwhile
        nothing = not (found or self._all.unfinished)
        self.grid.show_slots(found)
        self.grid.setVisible(not nothing)
        self.empty.setVisible(nothing)


def _with_search_text(slot: Slot) -> tuple[Slot, str]:
    return slot, "" if slot.unmet else searchable(card_name(slot.card))
