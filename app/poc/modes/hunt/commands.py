"""Going hunting, and setting lures."""

from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.rng import derive
from app.poc.classic.encounter import open_battle
from app.poc.collection.draws import with_finish
from app.poc.collection.gold import spend
from app.poc.collection.library import own_combatant, require_no_battle
from app.poc.collection.tallies import count, tally
from app.poc.model.cards import Fighter, Genre
from app.poc.model.engine import Command
from app.poc.model.state import Draft
from app.poc.model.stats import combatant
from app.poc.model.tables import PACKS, Lure
from app.poc.modes.hunt.facts import LureSet
from app.poc.modes.hunt.lures import after_a_hunt, lure_terms
from app.poc.modes.hunt.occasion import OnHunt
from app.poc.modes.hunt.wild import debuting_pack, next_wild, wild_level
from app.poc.packs.commands import require_pack
from app.poc.packs.pack_dex import index_if_old


class Hunt(Command, frozen=True):
    type = "hunt"

    def run(self, draft: Draft) -> None:
        rules, player, fighter = draft.rules, draft.player, draft.active_fighter()
        seed = derive(player.seed, "hunt", player.hunts)
        card = with_finish(rules, next_wild(rules, draft), seed)
        wild = Fighter(card, wild_level(rules, draft, fighter.level))
        you = own_combatant(rules, draft, fighter)
        open_battle(draft, OnHunt(), seed, you, combatant(rules, wild))
        lure, debut = player.lure, debuting_pack(draft)
        if debut:
            draft.put(PACKS, debut, replace(require_pack(draft, debut), debut=None))
        # A pack's first hunt is a gift, which uses up none of a lure.
        draft.update_player(hunts=player.hunts + 1, lure=lure if debut else after_a_hunt(lure))


class SetLure(Command, frozen=True):
    type = "lure"
    genre: Genre | None  # None is the lure for games not yet owned

    def run(self, draft: Draft) -> None:
        _require_no_lure(draft)
        if self.genre is None and tally(draft, "dex") == len(draft.rules.dex):
            raise Refusal("You already own the whole dex.")
        terms = lure_terms(draft.rules, self.genre)
        spend(draft, terms.cost)
        draft.update_player(lure=Lure(self.genre, terms.hunts))
        draft.tell(LureSet(self.genre, terms.hunts, terms.cost))
        count(draft, "lure")


class SetPackLure(Command, frozen=True):
    type = "pack-lure"
    pack: str

    def run(self, draft: Draft) -> None:
        _require_no_lure(draft)
        pack, terms = require_pack(draft, self.pack), draft.rules.packs
        if terms is None or not pack.games:
            raise Refusal("{name} has no games of its own to lure.", name=pack.name)
        if not pack.on:
            raise Refusal("{name} is switched off.", name=pack.name)
        spend(draft, terms.lure.cost)
        index_if_old(draft)
        draft.update_player(lure=Lure(None, terms.lure.hunts, self.pack))
        draft.tell(LureSet(None, terms.lure.hunts, terms.lure.cost, pack.name))
        count(draft, "lure")


def _require_no_lure(draft: Draft) -> None:
    draft.active_fighter()
    require_no_battle(draft)
    if lure := draft.player.lure:
        raise Refusal("A lure is already out. Hunts left on it: {hunts}.", hunts=lure.hunts)
