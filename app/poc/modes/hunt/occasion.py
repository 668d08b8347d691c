"""What a hunt pays."""

from app.poc.collection.gold import pay
from app.poc.collection.library import award_xp
from app.poc.collection.tallies import reach
from app.poc.combat.mode import Mode
from app.poc.model.facts import Result
from app.poc.model.ruleset import Ruleset, evaluate
from app.poc.model.state import Draft
from app.poc.model.tables import Battle, Offer


class OnHunt(Mode[Battle], frozen=True, tag="hunt"):
    def settle(self, draft: Draft, battle: Battle, result: Result) -> None:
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


def chain_gold(rules: Ruleset, chain: int) -> int:
    """What a chain of this length adds to the next win."""
    return min(rules.hunt.chain_gold * chain, rules.hunt.chain_gold_cap)
