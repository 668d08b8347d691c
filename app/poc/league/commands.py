"""The commands of a League match in progress. The opponent's reply is one of their inputs."""

from collections.abc import Sequence

from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.combat.battle_history import record
from app.poc.combat.facts import BattleEnded
from app.poc.combat.mode import settle
from app.poc.league.battle import take_turn
from app.poc.league.ruleset import league_of
from app.poc.league.team import LeagueCommand
from app.poc.model.facts import Fact, Result
from app.poc.model.league import Match
from app.poc.model.state import Draft, State
from app.poc.model.tables import PastBattle


class MatchCommand(LeagueCommand, frozen=True):
    def pinned_ruleset(self, state: State) -> str | None:
        match = state.player.match
        return match.ruleset if match else None

    def turn(self, facts: Sequence[Fact]) -> tuple[int, int] | None:
        """For a replay: both sides' choices, if the event with these facts played a turn."""
        return None

    def own_facts(self, facts: Sequence[Fact]) -> Sequence[Fact]:
        """For a replay: those of its facts that belong on the table but come from no turn."""
        return ()


class Choose(MatchCommand, frozen=True):
    type = "choose"
    choice: int
    reply: int

    def run(self, draft: Draft) -> None:
        advance(draft, match_of(draft), self.choice, self.reply)

    def turn(self, facts: Sequence[Fact]) -> tuple[int, int] | None:
        return self.choice, self.reply


class Forfeit(MatchCommand, frozen=True):
    type = "forfeit"

    def run(self, draft: Draft) -> None:
        end_match(draft, match_of(draft), "fled")


def match_of(state: State) -> Match:
    if match := state.player.match:
        return match
    raise Refusal("You are not in a League match.")


def advance(draft: Draft, match: Match, choice: int, reply: int, *, may_wait: bool = False) -> None:
    """Plays one turn, and ends the match if that decides it."""
    battle, facts = take_turn(
        league_of(draft.rules), match.battle, choice, reply, may_wait=may_wait
    )
    match = replace(match, battle=battle)
    draft.update_player(match=match)
    draft.tell(*facts)
    if battle.result:
        end_match(draft, match, battle.result)


def end_match(draft: Draft, match: Match, result: Result) -> None:
    battle = match.battle
    you, foe = (
        ", ".join(each.card.name for each in team.members) for team in (battle.you, battle.foe)
    )
    draft.update_player(match=None)
    draft.tell(BattleEnded(result, foe, battle.round))
    past = PastBattle(
        match.occasion.kind, you, foe, result, battle.round, match.began, draft.player.events
    )
    record(draft, past, battle.you.fighter.card.genre)
    settle(draft, match.occasion, battle, result)
