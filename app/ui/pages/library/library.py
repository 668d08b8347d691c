"""The library: every game that the player owns."""

from collections.abc import Callable, Iterator
from typing import Any

from app.core.text import searchable
from app.poc.model.cards import GENRES, RARITIES, Fighter
from app.poc.model.tables import IMPORTS, LIBRARY, PACKS, PLAYER
from app.poc.modes.playthrough.progress import ribbons
from app.ui.base.hub import Hub
from app.ui.i18n.words import card_name, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.picker import Picker
from app.ui.kit.sheet import question
from app.ui.pages.library.card_browser import Browser
from app.ui.widgets.card_grid import Slot, fighter_slot

_NAME_LETTERS = 24
_ORDERS: dict[str, Callable[[Fighter], Any]] = {
    "level": lambda each: -each.level,
    "rarity": lambda each: -RARITIES.index(each.card.rarity),
    "genre": lambda each: GENRES.index(each.card.genre),
    "name": lambda each: 0,
}


class LibraryPage(Browser):
    watches = (LIBRARY, PLAYER, PACKS)
    drafted = ("order", *Browser.drafted)

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub, tr("Library"))
        self._described: dict[str, tuple[Fighter, Slot]] = {}
        orders = {
            "level": tr("By level"),
            "rarity": tr("By rarity"),
            "genre": tr("By genre"),
            "name": tr("By name"),
        }
        self.order = Picker(tr("Order"), orders, "level", self.refresh)
        self.reset = Button(
            tr("Reset your save…"), self._ask_to_reset, Weight.QUIET, icon="restart"
        )
        self.pack: Picker[str | None] = Picker(tr("Pack"), {None: ""}, None, self.refresh)
        self.lay_out(self.order, self.pack, self.reset)

    def clear_filters(self) -> None:
        self.pack.show_value(None)
        super().clear_filters()

    def slots(self) -> Iterator[Slot]:
        player, order = self.hub.game.player, _ORDERS[self.order.value]
        self.tally.setText(tr("Games owned: {count:,}", count=player.owned).upper())
        stickers = dict.fromkeys(self.hub.new_cards, tr("New"))
        stickers[player.active or ""] = tr("Active")
        fighters = sorted(
            self._in_pack(), key=lambda each: (order(each), searchable(card_name(each.card)))
        )
        worn = ribbons(self.hub.save)
        slots = (self._slot(each, stickers.get(each.card.id, "")) for each in fighters)
        return (each.wearing(worn.get(each.card.id)) for each in slots)

    def _in_pack(self) -> list[Fighter]:
        """Those of the pack that is picked, or else all."""
        save, packs = self.hub.save, self.hub.save.rows(PACKS)
        names: dict[str | None, str] = {None: tr("Any pack")}
        self.pack.offer(names | {key: pack.name[:_NAME_LETTERS] for key, pack in packs.items()})
        self.pack.setVisible(bool(packs))
        if self.pack.value is None:
            return list(save.rows(LIBRARY).values())
        return [
            fighter
            for card_id, fighter in save.rows(LIBRARY).items()
            if card_id in packs[self.pack.value].dex
            or ((game := save.get(IMPORTS, card_id)) and self.pack.value in game.packs)
        ]

    def _slot(self, fighter: Fighter, sticker: str) -> Slot:
        known = self._described.get(fighter.card.id)
        if known is None or known[0] is not fighter or known[1].sticker != sticker:
            known = self._described[fighter.card.id] = fighter, fighter_slot(fighter, sticker)
        return known[1]

    def _ask_to_reset(self) -> None:
        body = tr(
            "Your library, gold and record go back to nothing, and you pick a starter again. "
            "Your identity stays, and this save is kept in the backups folder."
        )
        self.hub.cover(question(tr("Start again?"), body, tr("Reset my save"), self._reset))

    def _reset(self) -> None:
        if backup := self.hub.attempt(self.hub.game.reset):
            self.clear_filters()
            self.hub.toast(tr("Your old save is kept as {name}.", name=backup.name), "content-save")
