"""The commands of a battle in progress."""

from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.classic.battle import take_turn
from app.poc.collection.tallies import count
from app.poc.combat.battle_history import record_battle
from app.poc.combat.facts import BattleEnded
from app.poc.combat.mode import settle
from app.poc.model.engine import Command
from app.poc.model.facts import Result
from app.poc.model.state import Draft, State
from app.poc.model.tables import Encounter


class BattleCommand(Command, frozen=True):
    def pinned_ruleset(self, state: State) -> str | None:
        encounter = state.player.encounter
        return encounter.ruleset if encounter else None


class Move(BattleCommand, frozen=True):
    type = "move"
    move: int

    def run(self, draft: Draft) -> None:
        encounter = _encounter(draft)
        battle, strikes = take_turn(draft.rules.battle, encounter.battle, self.move)
        encounter = replace(encounter, battle=battle)
        draft.update_player(encounter=encounter)
        draft.tell(*strikes)
        if strikes[0].crit:
            count(draft, "crit")
        if battle.result:
            _end(draft, encounter, battle.result)


class Flee(BattleCommand, frozen=True):
    type = "flee"

    def run(self, draft: Draft) -> None:
        _end(draft, _encounter(draft), "fled")


def _encounter(draft: Draft) -> Encounter:
    encounter = draft.player.encounter
    if encounter is None:
        raise Refusal("You are not in a battle.")
    return encounter


def _end(draft: Draft, encounter: Encounter, result: Result) -> None:
    battle = encounter.battle
    draft.update_player(encounter=None)
    draft.tell(BattleEnded(result, battle.foe.card.name, len(battle.moves)))
    record_battle(draft, encounter, result)
    settle(draft, encounter.occasion, battle, result)
