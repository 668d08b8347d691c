"""The one way in to the rules."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import Struct

from app.core.errors import Refusal
from app.poc.model.card_sources import AnySource
from app.poc.model.facts import Fact
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import Changes, Draft, State
from app.poc.model.tables import PLAYER, PLAYER_KEY, Player


class Command(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An action. Its fields are every input that a replay needs; `run` is its rule."""

    type: ClassVar[str]
    in_league: ClassVar[bool] = False  # whether it is played under a League ruleset

    def run(self, draft: Draft) -> None:
        raise NotImplementedError

    def pinned_ruleset(self, state: State) -> str | None:
        """The ruleset of whatever this carries on. Anything new is played under the newest."""
        return None

    def sources(self) -> Sequence[AnySource]:
        """The cards that it brings in, whose creators' signatures verify has to check."""
        return ()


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
    facts: tuple[Fact, ...]


def apply(rules: Ruleset, state: State, did: str, command: Command) -> Applied:
    """What `command` would do, for the player `did`. Raises `Refusal`; never changes `state`."""
    if (pinned := command.pinned_ruleset(state)) not in (None, rules.id):
        raise Refusal("That belongs to the ruleset “{name}”.", name=pinned)
    draft = Draft(rules, state, did)
    command.run(draft)
    draft.update_player(events=draft.player.events + 1)
    return Applied(draft.changes, tuple(draft.facts))
