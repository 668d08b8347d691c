"""The team battle. Both sides choose at once; switches, then priority, then SPD order the turn."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.wording import Term
from app.poc.league.effects.base import lasting_on
from app.poc.league.luck import AverageLuck, Dice
from app.poc.league.moves import LeagueMove, moveset
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.turn import Turn, forecast
from app.poc.model.cards import Card
from app.poc.model.facts import Fact
from app.poc.model.league import SWITCH, WAIT, Team, TeamBattle, fresh_team


def begin(rules: LeagueRuleset, seed: str, you: Team, foe: Team) -> tuple[TeamBattle, list[Fact]]:
    """The battle once both leads have come in, and whatever their passives did."""
    fresh = you == fresh_team(you.members) and foe == fresh_team(foe.members)
    battle = TeamBattle(seed, you, foe, start=None if fresh else (you, foe))
    turn = Turn(rules, battle, Dice(rules, seed, "opening"))
    turn.open()
    return turn.battle(), turn.facts


def choices(team: Team, other: Team) -> list[int]:
    """After a faint, the side that lost a fighter sends in another while the other side waits."""
    if team.condition.hp and not other.condition.hp:
        return [WAIT]
    ready = [n for n, wait in enumerate(team.condition.waits, 1) if team.condition.hp and not wait]
    bench = [n for n, each in enumerate(team.conditions) if each.hp and n != team.lead]
    if _is_trapped(team):
        return ready
    return ready + [SWITCH + index for index in bench]


def why_not(rules: LeagueRuleset, team: Team, other: Team, choice: int) -> Refusal | None:
    """The refusal that a choice would meet, if any."""
    if choice in choices(team, other):
        return None
    if not team.condition.hp and choice < SWITCH:
        return Refusal("{name} has fainted: send in another fighter.", name=team.fighter.card.name)
    if not other.condition.hp and team.condition.hp:
        return Refusal("The other side is sending in a fighter.")
    if WAIT < choice < SWITCH:
        move, wait = moveset(rules, team.fighter)[choice - 1], team.condition.waits[choice - 1]
        return Refusal(
            "{move} is cooling down. Turns left: {wait}.", move=Term(move.name), wait=wait
        )
    if not 0 <= choice - SWITCH < len(team.members):
        return Refusal("Pick a move from 1 to 4, or a fighter on your bench.")
    name = team.members[choice - SWITCH].card.name
    if choice - SWITCH == team.lead and team.condition.hp:
        return Refusal("{name} is already fighting.", name=name)
    if team.conditions[choice - SWITCH].hp:
        return Refusal("{name} is trapped, and cannot switch out.", name=team.fighter.card.name)
    return Refusal("{name} has fainted.", name=name)


def take_turn(
    rules: LeagueRuleset, battle: TeamBattle, choice: int, reply: int, *, may_wait: bool = False
) -> tuple[TeamBattle, list[Fact]]:
    """With `may_wait`, the player may spend the turn on something of the mode's own."""
    if battle.result:
        raise Refusal("That battle is over.")
    refusal = (
        None if may_wait and choice == WAIT else why_not(rules, battle.you, battle.foe, choice)
    )
    if refusal := refusal or why_not(rules, battle.foe, battle.you, reply):
        raise refusal
    turn = Turn(rules, battle, Dice(rules, battle.seed, len(battle.turns)))
    turn.play(choice, reply)
    return replace(turn.battle(), turns=(*battle.turns, (choice, reply))), turn.facts


def before_opening(played: TeamBattle) -> TeamBattle:
    teams = played.start or (fresh_team(played.you.members), fresh_team(played.foe.members))
    return TeamBattle(played.seed, *teams)


def replay(rules: LeagueRuleset, played: TeamBattle) -> Iterator[tuple[TeamBattle, list[Fact]]]:
    """A battle again: its opening, then each of its turns."""
    start = before_opening(played)
    battle, facts = begin(rules, played.seed, start.you, start.foe)
    yield battle, facts
    for choice, reply in played.turns:
        battle, facts = take_turn(rules, battle, choice, reply, may_wait=True)
        yield battle, facts


def _is_trapped(team: Team) -> bool:
    return team.condition.hp > 0 and any(each.traps for each in lasting_on(team.condition))


class Threat(NamedTuple):
    move: LeagueMove
    least: int
    most: int


def edge(rules: LeagueRuleset, yours: Card, theirs: Card) -> int:
    """1 if your genre beats theirs, -1 if theirs beats yours, and else 0."""
    chart = rules.league.chart
    return (chart[yours.genre][theirs.genre] > 100) - (chart[theirs.genre][yours.genre] > 100)


def better_matched(rules: LeagueRuleset, battle: TeamBattle) -> int | None:
    """While the foe's genre beats your lead's: who could switch in with the advantage."""
    you, foe = battle.you, battle.foe.fighter.card
    if not you.condition.hp or edge(rules, you.fighter.card, foe) >= 0:
        return None
    places = [each - SWITCH for each in choices(you, battle.foe) if each >= SWITCH]
    strong = [each for each in places if edge(rules, you.members[each].card, foe) > 0]
    return max(strong, key=lambda each: you.conditions[each].hp, default=None)


def threat(rules: LeagueRuleset, battle: TeamBattle, place: int) -> Threat:
    """The foe's hardest ready hit on one of your fighters, short of a critical hit."""
    turn = Turn(rules, replace(battle, you=replace(battle.you, lead=place)), AverageLuck())
    moves = zip(moveset(rules, battle.foe.fighter), battle.foe.condition.waits, strict=True)
    threats = (
        Threat(move, *(forecast(turn, "foe", n, roll).damage for roll in rules.league.variance))
        for n, (move, wait) in enumerate(moves, 1)
        if move.power and not wait
    )
    return max(threats, key=lambda each: each.most)


def as_it_stands(rules: LeagueRuleset, battle: TeamBattle, number: int) -> LeagueMove:
    """One of your lead's moves, with the accuracy that its ailments leave it."""
    turn = Turn(rules, battle, AverageLuck())
    user = turn.leads["you"]
    hit = turn.attempt(user, number)
    turn.call("before_move", user, hit)
    return replace(moveset(rules, battle.you.fighter)[number - 1], accuracy=hit.accuracy)


def may_fall_first(rules: LeagueRuleset, battle: TeamBattle, number: int) -> bool:
    """Whether the foe could knock your lead out before this move, short of a critical hit."""
    turn = Turn(rules, battle, AverageLuck())
    you, foe = turn.leads["you"], turn.leads["foe"]
    return any(
        turn.quickness(foe, reply) >= turn.quickness(you, number)
        and forecast(turn, "foe", reply, rules.league.variance[1]).damage >= you.hp
        for reply in choices(battle.foe, battle.you)
        if WAIT < reply < SWITCH
    )
