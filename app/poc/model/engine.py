"""The one way in to the rules."""

from msgspec import Struct

from app.core.errors import Refusal
from app.poc.model.facts import AnyFact
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import Changes, Command, Draft, State
from app.poc.model.tables import PLAYER, PLAYER_KEY, Player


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


class Applied(Struct, frozen=True):
    changes: Changes
    facts: tuple[AnyFact, ...]


def apply(rules: Ruleset, state: State, did: str, command: Command) -> Applied:
    """What `command` would do, for the player `did`. Raises `Refusal`; never changes `state`."""
    draft = Draft(rules, state, did)
    command.run(draft)
    draft.update_player(events=draft.player.events + 1)
    return Applied(draft.changes, tuple(draft.facts))
