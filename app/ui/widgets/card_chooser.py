"""A sheet for picking one card out of many."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLineEdit

from app.core.text import searchable
from app.poc.combat.damage import edge
from app.poc.model.cards import GENRES, Genre
from app.poc.model.tables import LIBRARY
from app.ui.base.hub import Hub
from app.ui.i18n.words import card_name, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.layout import column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import note, title
from app.ui.widgets.card_grid import CardGrid, Slot, fighter_slot
from app.ui.widgets.matchup import edge_words


class CardChooser(Sheet):
    def __init__(
        self,
        heading: str,
        hint: str,
        slots: Sequence[Slot],
        on_pick: Callable[[Slot], object],
        *,
        stays: bool = False,
    ) -> None:
        super().__init__(heading)
        self._slots, self._on_pick, self._stays = slots, on_pick, stays
        self.grid = CardGrid(heading, self._pick)
        self.grid.setFixedHeight(440)
        self.grid.show_slots(slots)
        search = dressed(QLineEdit(placeholderText=tr("Search by name")))
        search.setAccessibleName(tr("Search by name"))
        search.setFixedWidth(200)
        search.textChanged.connect(self._search)
        cancel = self.button(tr("Close") if stays else tr("Cancel"), lambda: None, Weight.OUTLINED)
        top = row(column(title(heading, 26), note(hint), gap=0), search, cancel, grow=(1,))
        self.fill(column(top, self.grid), 930)
        self.default = self.grid

    def _search(self, text: str) -> None:
        words = searchable(text)
        self.grid.show_slots(
            [each for each in self._slots if words in searchable(card_name(each.card))]
        )

    def _pick(self, slot: Slot) -> None:
        if not (slot.dimmed or self._stays):
            self.dismiss()
        self._on_pick(slot)


def slots_against(hub: Hub, genre: Genre) -> list[Slot]:
    """The library, best suited first, each card marked with its matchup."""
    edges = {each: edge(hub.rules, each, genre) for each in GENRES}
    fighters = sorted(
        hub.save.rows(LIBRARY).values(), key=lambda each: (-edges[each.card.genre], -each.level)
    )
    return [fighter_slot(each, edge_words(edges[each.card.genre])) for each in fighters]
