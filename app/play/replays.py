"""Past battles, rebuilt from the log."""

from msgspec import Struct

from app.content.rulesets import ruleset
from app.core.errors import BadInput
from app.play.game import Game
from app.poc.classic.battle import Battle, begin, take_turn
from app.poc.classic.commands import Move
from app.poc.league import battle as team_battle
from app.poc.league.commands import Choose, Throw
from app.poc.league.ruleset import LeagueRuleset, league_of
from app.poc.model.facts import BattleBegan, MatchBegan, Thrown
from app.poc.model.league import WAIT, TeamBattle
from app.poc.model.ruleset import Ruleset
from app.poc.model.tables import PastBattle
from app.verify.entries import Entry


class Replay(Struct, frozen=True):
    rules: Ruleset
    battles: tuple[Battle, ...]  # each as it ended
    title: str = ""


class MatchReplay(Struct, frozen=True):
    rules: LeagueRuleset
    battle: TeamBattle  # as it ended
    title: str = ""
    throws: tuple[Thrown, ...] = ()  # on an expedition, one for each turn spent waiting, and a last


def rebuild(game: Game, past: PastBattle) -> Replay | MatchReplay:
    entries = list(game.history(past.began, past.ended + 1))
    facts = (fact for entry in entries[:1] for fact in entry.facts)
    began = next((fact for fact in facts if isinstance(fact, BattleBegan | MatchBegan)), None)
    if began is None:
        raise BadInput("The log does not hold that battle: Verify will say what is wrong.")
    if isinstance(began, MatchBegan):
        return _match(league_of(ruleset(entries[0].ruleset)), began, entries)
    rules, battle = ruleset(entries[0].ruleset), begin(began.seed, began.you, began.foe)
    for entry in entries:
        if isinstance(entry.command, Move):
            battle, _ = take_turn(rules.battle, battle, entry.command.move)
    return Replay(rules, (battle,))


def _match(rules: LeagueRuleset, began: MatchBegan, entries: list[Entry]) -> MatchReplay:
    battle = team_battle.begin(began.seed, began.you, began.foe)
    for entry in entries:
        match entry.command, entry.facts:
            case Choose(choice, reply), _:
                battle, _ = team_battle.take_turn(rules, battle, choice, reply)
            case Throw(_, reply), (Thrown(caught=False, escaped=False), *_):
                battle, _ = team_battle.take_turn(rules, battle, WAIT, reply, threw=True)
    throws = (fact for entry in entries for fact in entry.facts if isinstance(fact, Thrown))
    return MatchReplay(rules, battle, throws=tuple(throws))
