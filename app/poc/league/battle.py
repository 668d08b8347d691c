"""The team battle. Both sides choose at once; switches, then priority, then SPD order the turn."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.league.luck import Dice
from app.poc.league.moves import moveset
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.turn import Turn
from app.poc.model.facts import Fact
from app.poc.model.league import SWITCH, WAIT, Condition, Team, TeamBattle
from app.poc.model.stats import Combatant


def begin(seed: str, you: Sequence[Combatant], foe: Sequence[Combatant]) -> TeamBattle:
    def fresh(members: Sequence[Combatant]) -> Team:
        return Team(tuple(members), tuple(Condition(each.stats.hp) for each in members))

    return TeamBattle(seed, fresh(you), fresh(foe))


def choices(team: Team, other: Team) -> list[int]:
    """After a faint, the side that lost a fighter sends in another while the other side waits."""
    if team.condition.hp and not other.condition.hp:
        return [WAIT]
    ready = [n for n, wait in enumerate(team.condition.waits, 1) if team.condition.hp and not wait]
    bench = [n for n, each in enumerate(team.conditions) if each.hp and n != team.lead]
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
        move, wait = moveset(rules, team.fighter.card)[choice - 1], team.condition.waits[choice - 1]
        return Refusal("{move} is cooling down. Turns left: {wait}.", move=move.name, wait=wait)
    if not 0 <= choice - SWITCH < len(team.members):
        return Refusal("Pick a move from 1 to 4, or a fighter on your bench.")
    name = team.members[choice - SWITCH].card.name
    if choice - SWITCH == team.lead and team.condition.hp:
        return Refusal("{name} is already fighting.", name=name)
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
    after = turn.play(choice, reply)
    return replace(after, turns=(*battle.turns, (choice, reply))), turn.facts


def replay(
    rules: LeagueRuleset, start: TeamBattle, turns: Iterable[tuple[int, int]]
) -> Iterator[tuple[TeamBattle, list[Fact]]]:
    """Each of some turns that were allowed when played, from the battle's beginning."""
    battle = begin(start.seed, start.you.members, start.foe.members)
    for choice, reply in turns:
        battle, facts = take_turn(rules, battle, choice, reply, may_wait=True)
        yield battle, facts
