"""Lures: bought with gold, they steer the next few hunts."""

from app.core.errors import Refusal
from app.poc.collection.library import require_no_battle, spend
from app.poc.collection.tallies import count, tally
from app.poc.model.cards import Genre
from app.poc.model.facts import LureSet
from app.poc.model.ruleset import LureRules, Ruleset
from app.poc.model.state import Command, Draft
from app.poc.model.tables import Lure


class SetLure(Command, frozen=True):
    type = "lure"
    genre: Genre | None  # None is the lure for games not yet owned

    def run(self, draft: Draft) -> None:
        draft.active_fighter()
        require_no_battle(draft)
        if lure := draft.player.lure:
            raise Refusal("A lure is already out. Hunts left on it: {hunts}.", hunts=lure.hunts)
        if self.genre is None and tally(draft, "dex") == len(draft.rules.dex):
            raise Refusal("You already own the whole dex.")
        terms = lure_terms(draft.rules, self.genre)
        spend(draft, terms.cost)
        draft.update_player(lure=Lure(self.genre, terms.hunts))
        draft.tell(LureSet(self.genre, terms.hunts, terms.cost))
        count(draft, "lure")


def lure_terms(rules: Ruleset, genre: Genre | None) -> LureRules:
    return rules.growth.genre_lure if genre else rules.growth.new_lure


def after_a_hunt(lure: Lure | None) -> Lure | None:
    return Lure(lure.genre, lure.hunts - 1) if lure and lure.hunts > 1 else None
