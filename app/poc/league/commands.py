"""The commands of a League match in progress. The opponent's reply is one of their inputs."""

from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.rng import Stream
from app.poc.combat.battle_history import record
from app.poc.league.battle import take_turn
from app.poc.league.ruleset import league_of
from app.poc.league.team import LeagueCommand
from app.poc.model.facts import BattleEnded, Result, Thrown
from app.poc.model.league import WAIT, InCup, InTeamChallenge, Match, OnExpedition
from app.poc.model.state import Draft, State
from app.poc.model.tables import PastBattle
from app.poc.modes.challenge import teams as challenge
from app.poc.modes.cup import commands as cups
from app.poc.modes.expedition import commands as expedition


class Choose(LeagueCommand, frozen=True):
    type = "choose"
    choice: int
    reply: int

    def run(self, draft: Draft) -> None:
        _advance(draft, match_of(draft), self.choice, self.reply)


class Throw(LeagueCommand, frozen=True):
    type = "throw"
    case: str
    reply: int

    def run(self, draft: Draft) -> None:
        rules, match, held = league_of(draft.rules), match_of(draft), draft.player.cases
        case, battle, occasion = rules.league.case(self.case), match.battle, match.occasion
        if not isinstance(occasion, OnExpedition):
            raise Refusal("Only a wild game on an expedition can be caught in a case.")
        if not battle.you.condition.hp:
            raise Refusal(
                "{name} has fainted: send in another fighter.", name=battle.you.fighter.card.name
            )
        if not held.get(case.id):
            raise Refusal("You have none of those. Buy some before your next expedition.")
        draft.update_player(cases=held | {case.id: held[case.id] - 1})
        rolls = Stream(battle.seed, "throw", occasion.throws)
        caught = rolls.chance(expedition.catch_chance(rules, battle.foe, case))
        escaped = not caught and rolls.chance(expedition.escape_chance(rules, occasion))
        draft.tell(Thrown(case.name, battle.foe.fighter.card.name, caught, escaped))
        if caught or escaped:
            _end(draft, match, "won" if caught else "lost")
        else:
            match = replace(match, occasion=OnExpedition(occasion.throws + 1))
            _advance(draft, match, WAIT, self.reply, threw=True)


class Forfeit(LeagueCommand, frozen=True):
    type = "forfeit"

    def run(self, draft: Draft) -> None:
        _end(draft, match_of(draft), "fled")


def match_of(state: State) -> Match:
    if match := state.player.match:
        return match
    raise Refusal("You are not in a League match.")


def _advance(draft: Draft, match: Match, choice: int, reply: int, *, threw: bool = False) -> None:
    battle, facts = take_turn(league_of(draft.rules), match.battle, choice, reply, threw=threw)
    match = replace(match, battle=battle)
    draft.update_player(match=match)
    draft.tell(*facts)
    if battle.result:
        _end(draft, match, battle.result)


def _end(draft: Draft, match: Match, result: Result) -> None:
    battle = match.battle
    you, foe = (
        ", ".join(each.card.name for each in team.members) for team in (battle.you, battle.foe)
    )
    draft.update_player(match=None)
    draft.tell(BattleEnded(result, foe, battle.round))
    past = PastBattle(match.kind, you, foe, result, battle.round, match.began, draft.player.events)
    record(draft, past, battle.you.fighter.card.genre)
    match match.occasion:
        case InCup():
            cups.settle(draft, battle, result)
        case OnExpedition():
            expedition.settle(draft, battle, result)
        case InTeamChallenge() as occasion:
            challenge.settle(draft, occasion, battle, result)
