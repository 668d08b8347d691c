"""Hunting: find a wild game, settle the battle, then catch or skip it."""

from app.core.errors import Refusal
from app.core.rng import derive
from app.poc.classic.battle import Battle
from app.poc.classic.encounter import open_battle
from app.poc.collection.library import award_xp, own_combatant, pay, take_in
from app.poc.collection.tallies import reach
from app.poc.model.cards import Fighter
from app.poc.model.facts import Remixed, Result, Skipped
from app.poc.model.ruleset import Ruleset, evaluate
from app.poc.model.state import Command, Draft
from app.poc.model.stats import combatant
from app.poc.model.tables import Offer, OnHunt
from app.poc.modes.hunt.lures import after_a_hunt
from app.poc.modes.hunt.wild import next_wild, wild_level
from app.poc.sharing.originals import adopt


class Hunt(Command, frozen=True):
    type = "hunt"

    def run(self, draft: Draft) -> None:
        rules, player, fighter = draft.rules, draft.player, draft.active_fighter()
        wild = Fighter(next_wild(rules, draft), wild_level(rules, draft, fighter.level))
        seed = derive(player.seed, "hunt", player.hunts)
        you = own_combatant(rules, draft, fighter)
        open_battle(draft, OnHunt(), seed, you, combatant(rules, wild))
        draft.update_player(hunts=player.hunts + 1, lure=after_a_hunt(player.lure))


class Catch(Command, frozen=True):
    type = "catch"

    def run(self, draft: Draft) -> None:
        offer = _take_offer(draft)
        if remix := offer.remix:
            card, creator = offer.card, remix.original.creator
            draft.tell(Remixed(card.id, card.name, creator, remix.sender, remix.generation))
            adopt(draft, card, remix)
        else:
            take_in(draft, offer.card, offer.level)


class Skip(Command, frozen=True):
    type = "skip"

    def run(self, draft: Draft) -> None:
        draft.tell(Skipped(_take_offer(draft).card.name))


def chain_gold(rules: Ruleset, chain: int) -> int:
    """What a chain of this length adds to the next win."""
    return min(rules.hunt.chain_gold * chain, rules.hunt.chain_gold_cap)


def settle(draft: Draft, battle: Battle, result: Result) -> None:
    if result != "won":
        draft.update_player(chain=0)
        return
    before, wild = draft.player, battle.foe
    award_xp(draft, battle.you.card.id, wild.level)
    pay(draft, evaluate(draft.rules.hunt.win_gold, wild.level), "win")
    pay(draft, chain_gold(draft.rules, before.chain), "chain")
    offer = Offer(wild.card, min(wild.level, draft.player.best_level))
    draft.update_player(wins=before.wins + 1, chain=before.chain + 1, offer=offer)
    reach(draft, "chain", before.chain + 1)


def _take_offer(draft: Draft) -> Offer:
    offer = draft.player.offer
    if offer is None:
        raise Refusal("There is nothing to catch or skip: win a hunt first.")
    draft.update_player(offer=None)
    return offer
