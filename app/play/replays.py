"""Past battles, rebuilt from the log."""

from app.content.rulesets import ruleset
from app.core.errors import BadInput
from app.play.game import Game
from app.poc.classic.battle import begin, take_turn
from app.poc.classic.commands import Move
from app.poc.classic.facts import BattleBegan
from app.poc.league import battle as team_battle
from app.poc.league.commands import MatchCommand
from app.poc.league.facts import MatchBegan
from app.poc.league.ruleset import LeagueRuleset, league_of
from app.poc.model.league import fresh_team
from app.poc.model.tables import PastBattle
from app.poc.modes.duel.commands import RecordDuel
from app.poc.replays import MatchReplay, Replay, duel_replay
from app.verify.entries import Entry


def rebuild(game: Game, past: PastBattle) -> Replay | MatchReplay:
    """A past battle, played through again from its events."""
    entries = list(game.history(past.began, past.ended + 1))
    if entries and isinstance(kept := entries[0].command, RecordDuel):
        return duel_replay(league_of(ruleset(kept.ruleset)), kept.duel, entries[0].event.iss)
    facts = (fact for entry in entries[:1] for fact in entry.facts)
    began = next((fact for fact in facts if isinstance(fact, BattleBegan | MatchBegan)), None)
    if began is None or len(entries) != past.ended + 1 - past.began:
        raise BadInput("The log does not hold that battle: Verify will say what is wrong.")
    if isinstance(began, MatchBegan):
        return _match(league_of(ruleset(entries[0].ruleset)), began, entries, past.kind)
    rules, battle = ruleset(entries[0].ruleset), begin(began.seed, began.you, began.foe)
    for entry in entries:
        if isinstance(entry.command, Move):
            battle, _ = take_turn(rules.battle, battle, entry.command.move)
    return Replay(rules, (battle,))


def _match(rules: LeagueRuleset, began: MatchBegan, entries: list[Entry], kind: str) -> MatchReplay:
    teams = began.start or (fresh_team(began.you), fresh_team(began.foe))
    (battle, _), asides = team_battle.begin(rules, began.seed, *teams), {}
    for entry in entries:
        if isinstance(command := entry.command, MatchCommand):
            if own := command.own_facts(entry.facts):
                asides[len(battle.turns)] = tuple(own)
            if turn := command.turn(entry.facts):
                battle, _ = team_battle.take_turn(rules, battle, *turn, may_wait=True)
    return MatchReplay(rules, battle, kind, asides=asides)
