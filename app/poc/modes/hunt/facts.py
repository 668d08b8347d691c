"""What can happen between hunts."""

from app.core.wording import Translate, english
from app.poc.model import names
from app.poc.model.cards import Genre
from app.poc.model.facts import Fact
from app.poc.model.state import State
from app.poc.model.tables import PACKS, Lure


class LureSet(Fact, frozen=True, tag="lure-set"):
    genre: Genre | None
    hunts: int
    cost: int
    pack: str = ""  # its name

    def sentence(self, tr: Translate) -> str:
        return tr(
            "{lure} set for {hunts} hunts, for {cost} gold.",
            lure=lure_name(self.genre, tr, self.pack),
            hunts=self.hunts,
            cost=self.cost,
        )


def lure_name(genre: Genre | None, tr: Translate = english, pack: str = "") -> str:
    if pack:
        return tr("Lure for {pack}", pack=pack)
    return tr("{genre} lure", genre=tr(names.GENRE[genre])) if genre else tr("Collector's lure")


def name_of_lure(state: State, lure: Lure, tr: Translate = english) -> str:
    pack = state.get(PACKS, lure.pack) if lure.pack else None
    return lure_name(lure.genre, tr, pack.name if pack else "")
