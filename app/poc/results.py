"""A finished challenge, duel, Gauntlet or Playthrough, told so that anyone can replay it."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

from app.core.errors import Refusal
from app.poc.classic.battle import begin, take_turn
from app.poc.league import battle as team_battle
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.team import legal_team
from app.poc.model.card_sources import SharedFighter
from app.poc.model.league import TeamBattle, fresh_team
from app.poc.model.ruleset import Ruleset
from app.poc.model.tables import Battle
from app.poc.modes.duel.record import DuelRecord, Signature
from app.poc.modes.gauntlet.runs import attempt_seed, opponent_for, pairings
from app.poc.modes.playthrough.run import replayed
from app.poc.modes.playthrough.setup import first_party
from app.poc.modes.playthrough.tables import AnyStep, Run, Setup
from app.poc.sharing.fighters import receive_fighter

Seed = Annotated[str, Meta(pattern="^[0-9a-f]{32}$", max_length=32)]
_MOST_STEPS = 200


class Bout(Struct, frozen=True, forbid_unknown_fields=True):
    seed: Seed
    you: SharedFighter
    foe: SharedFighter
    moves: tuple[int, ...]
    result: Literal["won", "lost"]


class ResultBase(Struct, frozen=True, tag_field="of"):
    pass


class ChallengeResult(ResultBase, frozen=True, tag="challenge"):
    challenger: str  # who sent the challenge
    bout: Bout


class GauntletResult(ResultBase, frozen=True, tag="gauntlet"):
    day: date
    attempts: tuple[Annotated[int, Meta(ge=1)], ...]
    bouts: tuple[Bout, ...]


class TeamResult(ResultBase, frozen=True, tag="team"):
    challenger: str
    seed: Seed
    you: tuple[SharedFighter, ...]
    foe: tuple[SharedFighter, ...]
    turns: tuple[tuple[int, int], ...]
    result: Literal["won", "lost"]


class RunResult(ResultBase, frozen=True, tag="playthrough"):
    """With no steps, it is a seed to race."""

    setup: Setup
    steps: Annotated[tuple[AnyStep, ...], Meta(max_length=_MOST_STEPS)] = ()


class DuelResult(ResultBase, frozen=True, tag="duel"):
    duel: DuelRecord
    signatures: tuple[Signature, Signature]  # by seat


AnyResult = ChallengeResult | GauntletResult | TeamResult


def fighters_of(result: AnyResult) -> list[SharedFighter]:
    if isinstance(result, TeamResult):
        return [*result.you, *result.foe]
    return [side for bout in bouts_of(result) for side in (bout.you, bout.foe)]


def confirm_team(rules: LeagueRuleset, result: TeamResult) -> TeamBattle:
    """The match as it ended, once it is known to end as claimed."""
    teams = (
        legal_team(rules, [receive_fighter(rules, each) for each in side])
        for side in (result.you, result.foe)
    )
    battle, _ = team_battle.begin(rules, result.seed, *map(fresh_team, teams))
    try:
        for turn in result.turns:
            battle, _ = team_battle.take_turn(rules, battle, *turn)
    except Refusal as error:
        raise untrue() from error
    if battle.result != result.result:
        raise untrue()
    return battle


def confirm_run(rules: LeagueRuleset, result: RunResult) -> tuple[Run, list[TeamBattle]]:
    """The run as it ended, and its battles, once every step is known to follow."""
    first_party(rules, result.setup)  # a setup that is refused says why
    try:
        run, battles = replayed(rules, result.setup, result.steps)
    except Refusal as error:
        raise untrue() from error
    if result.steps and not run.over:
        raise untrue()
    return run, battles


def bouts_of(result: ChallengeResult | GauntletResult) -> tuple[Bout, ...]:
    return (result.bout,) if isinstance(result, ChallengeResult) else result.bouts


def untrue() -> Refusal:
    """The refusal for a result that does not replay."""
    return Refusal("That result does not follow from the rules.")


def confirm(rules: Ruleset, result: ChallengeResult | GauntletResult) -> tuple[Battle, ...]:
    """Each battle as it ended, once it is known to end as claimed."""
    battles = tuple(_fought(rules, bout) for bout in bouts_of(result))
    if isinstance(result, GauntletResult):
        fights = pairings(rules, result.day)
        if not len(fights) == len(battles) == len(result.attempts):
            raise untrue()
        for number, (fight, battle) in enumerate(zip(fights, battles, strict=True)):
            seed = attempt_seed(result.day, number, result.attempts[number])
            foe = opponent_for(rules, fight, battle.you.level)
            if (battle.seed, battle.foe, battle.result) != (seed, foe, "won"):
                raise untrue()
    return battles


def _fought(rules: Ruleset, bout: Bout) -> Battle:
    battle = begin(bout.seed, receive_fighter(rules, bout.you), receive_fighter(rules, bout.foe))
    try:
        for move in bout.moves:
            battle, _ = take_turn(rules.battle, battle, move)
    except Refusal as error:
        raise untrue() from error
    if battle.result != bout.result:
        raise untrue()
    return battle
