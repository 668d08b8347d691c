"""What an expedition pays."""

from app.poc.collection.gold import pay
from app.poc.collection.library import award_xp, take_in
from app.poc.collection.tallies import count
from app.poc.combat.mode import Mode
from app.poc.model.facts import Result
from app.poc.model.league import TeamBattle
from app.poc.model.ruleset import evaluate
from app.poc.model.state import Draft


class OnExpedition(Mode[TeamBattle], frozen=True, tag="expedition"):
    throws: int = 0

    def settle(self, draft: Draft, battle: TeamBattle, result: Result) -> None:
        """Knocking the wild game out pays, but only a case catches it."""
        if result != "won":
            return
        wild = battle.foe.fighter
        award_xp(draft, battle.you.fighter.card.id, wild.level)
        pay(draft, evaluate(draft.rules.hunt.win_gold, wild.level), "win")
        if battle.foe.standing:
            take_in(draft, wild.card, min(wild.level, draft.player.best_level))
            count(draft, "cased")
