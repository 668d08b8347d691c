"""The one way in to the rules, and the list of every command."""

from msgspec import Struct

from app.core.errors import Refusal
from app.poc.challenge import AcceptChallenge
from app.poc.facts import AnyFact
from app.poc.fight import Flee, Move
from app.poc.forging import Forge, NoteResult
from app.poc.gauntlet import FightGauntlet
from app.poc.growth import Evolve, Train
from app.poc.hunt import Catch, Hunt, Skip
from app.poc.league.challenge import AcceptTeamChallenge
from app.poc.league.cups import EnterCup, FightRound, Withdraw
from app.poc.league.expedition import BuyCase, SetOut
from app.poc.league.match import Choose, Forfeit, Throw
from app.poc.league.team import SetTeam
from app.poc.library import Start, Use
from app.poc.lures import SetLure
from app.poc.records import PLAYER, PLAYER_KEY, Player
from app.poc.ruleset import Ruleset
from app.poc.state import Changes, Command, Draft, State


class Begin(Command, frozen=True):
    """The first event of every log."""

    type = "begin"
    seed: str

    def run(self, draft: Draft) -> None:
        if draft.get(PLAYER, PLAYER_KEY):
            raise Refusal("This save has already begun.")
        draft.put(PLAYER, PLAYER_KEY, Player(self.seed, draft.rules.hunt.starting_gold))


class Rekey(Command, frozen=True):
    """The log goes on under a new key. Nothing in the game changes."""

    type = "rekey"

    def run(self, draft: Draft) -> None:
        pass


COMMANDS: dict[str, type[Command]] = {
    command.type: command
    for command in (
        *(Begin, Rekey),
        *(Start, Use, Hunt, Move, Flee, Catch, Skip),
        *(Train, Evolve, SetLure, FightGauntlet),
        *(Forge, AcceptChallenge, NoteResult),
        *(SetTeam, EnterCup, FightRound, Withdraw, BuyCase, SetOut, AcceptTeamChallenge),
        *(Choose, Throw, Forfeit),
    )
}


class Outcome(Struct, frozen=True):
    changes: Changes
    facts: tuple[AnyFact, ...]


def apply(rules: Ruleset, state: State, did: str, command: Command) -> Outcome:
    """What `command` would do, for the player `did`. Raises `Refusal`; never changes `state`."""
    draft = Draft(rules, state, did)
    command.run(draft)
    draft.update_player(events=draft.player.events + 1)
    return Outcome(draft.changes, tuple(draft.facts))
