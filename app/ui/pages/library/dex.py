"""The dex: all the games of the wild. Those not yet met are silhouettes with a clue."""

from app.poc.model.tables import LIBRARY, MET, PACKS
from app.poc.modes.playthrough.progress import ribbons
from app.poc.packs.pack_dex import dex_games_owned
from app.ui.base.hub import Hub
from app.ui.i18n.words import describe, dex_words, tr
from app.ui.kit.picker import Picker
from app.ui.kit.text import lead
from app.ui.pages.library.card_browser import Browser
from app.ui.pages.library.clue import clue_sheet, clue_words
from app.ui.widgets.card_grid import Slot, fighter_slot


class DexPage(Browser):
    watches = (LIBRARY, MET, PACKS)

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub, tr("Dex"))
        shown = {
            "all": tr("All games"),
            "owned": tr("Caught"),
            "edition": tr("Collector's Editions"),
            "met": tr("Got away"),
            "unmet": tr("Not yet met"),
            "yours": tr("In your packs"),
        }
        self.shown = Picker(tr("Show"), shown, "all", self.refresh)
        self.lay_out(self.shown, banner=lead(dex_words(hub.rules)))

    def clear_filters(self) -> None:
        self.shown.show_value("all")
        super().clear_filters()

    def slots(self) -> list[Slot]:
        library, met = self.hub.save.rows(LIBRARY), self.hub.save.rows(MET)
        slots: list[tuple[str, Slot]] = []
        for card in self.hub.rules.dex.values():
            if fighter := library.get(card.id):
                slots.append(("owned", fighter_slot(fighter)))
            elif card.id in met:
                slots.append(("met", Slot(card, describe(card), sticker=tr("Not caught"))))
            else:
                slots.append(("unmet", Slot(card, clue_words(card), unmet=True)))
        kinds = [kind for kind, _ in slots]
        tally = tr(
            "Caught {owned} · met {met} · {all} in all",
            owned=kinds.count("owned"),
            met=len(kinds) - kinds.count("unmet"),
            all=len(kinds),
        )
        editions = [slot for _, slot in slots if slot.card.edition]
        if editions:
            tally += " · " + tr(
                "{count} Collector's Edition|{count} Collector's Editions", count=len(editions)
            )
        worn = ribbons(self.hub.save)
        if count := len(worn.keys() & self.hub.rules.dex.keys()):
            tally += " · " + tr("{count} ribbon|{count} ribbons", count=count)
        if yours := dex_games_owned(self.hub.save):
            tally += " · " + tr("{count} in your packs", count=len(yours))
        self.tally.setText(tally.upper())
        shown = [
            _as_yours(slot) if slot.card.id in yours else slot
            for kind, slot in slots
            if self.shown.value in ("all", kind, "yours" if slot.card.id in yours else kind)
            or (self.shown.value == "edition" and slot.card.edition)
        ]
        return [each.wearing(worn.get(each.card.id)) for each in shown]

    def open(self, slot: Slot) -> None:
        if slot.unmet:
            self.hub.cover(clue_sheet(slot.card))
        else:
            super().open(slot)


def _as_yours(slot: Slot) -> Slot:
    """A game in one of the player's own lists is no secret, even before it is met."""
    sticker = tr("Yours") if slot.level else tr("Yours · not caught")
    spoken = f"{describe(slot.card, slot.level)}, {sticker}"
    return slot._replace(spoken=spoken, sticker=sticker, unmet=False)
