"""The commands of a battle in progress."""

from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc import challenge, gauntlet, hunt
from app.poc.battle import take_turn
from app.poc.facts import BattleEnded, Result
from app.poc.history import record_battle
from app.poc.records import Encounter, InChallenge, InGauntlet, OnHunt
from app.poc.state import Command, Draft
from app.poc.tallies import count


class Move(Command, frozen=True):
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


class Flee(Command, frozen=True):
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
    match encounter.occasion:
        case OnHunt():
            hunt.settle(draft, battle, result)
        case InGauntlet() as occasion:
            gauntlet.settle(draft, occasion, battle, result)
        case InChallenge() as occasion:
            challenge.settle(draft, occasion, battle, result)
