"""What a round of a cup pays."""

from msgspec.structs import replace

from app.poc.collection.gold import pay
from app.poc.collection.library import award_xp
from app.poc.collection.tallies import count
from app.poc.combat.mode import Mode
from app.poc.league.ruleset import LeagueRuleset, league_of
from app.poc.model.facts import Result
from app.poc.model.league import Cup, TeamBattle
from app.poc.model.state import Draft
from app.poc.modes.cup.bracket import required_cup, running_cup
from app.poc.modes.cup.facts import CupEnded


class InCup(Mode[TeamBattle], frozen=True, tag="cup"):
    def settle(self, draft: Draft, battle: TeamBattle, result: Result) -> None:
        rules = league_of(draft.rules)
        cup = required_cup(draft)
        terms = rules.league.cup(cup.id)
        if result != "won":
            knock_out(draft, rules, cup)
            return
        for member in battle.you.members:
            award_xp(draft, member.card.id, terms.level)
        pay(draft, terms.prizes[cup.won], "prize")
        draft.update_player(cup=replace(cup, won=cup.won + 1))
        if not running_cup(draft):
            draft.tell(CupEnded(terms.name, champion=True))
            count(draft, f"trophy:{cup.id}")
            count(draft, "trophies")


def knock_out(draft: Draft, rules: LeagueRuleset, cup: Cup) -> None:
    draft.update_player(cup=replace(cup, out=True))
    draft.tell(CupEnded(rules.league.cup(cup.id).name, champion=False))
