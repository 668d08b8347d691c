"""What can happen between hunts."""

from app.core.wording import Translate, english
from app.poc.model import names
from app.poc.model.cards import Genre
from app.poc.model.facts import Fact


class LureSet(Fact, frozen=True, tag="lure-set"):
    genre: Genre | None
    hunts: int
    cost: int

    def sentence(self, tr: Translate) -> str:
        return tr(
            "{lure} set for {hunts} hunts, for {cost} gold.",
            lure=lure_name(self.genre, tr),
            hunts=self.hunts,
            cost=self.cost,
        )


def lure_name(genre: Genre | None, tr: Translate = english) -> str:
    return tr("{genre} lure", genre=tr(names.GENRE[genre])) if genre else tr("Collector's lure")
