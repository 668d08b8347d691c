"""The commands of a battle in progress."""

from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.classic.battle import take_turn
from app.poc.collection.tallies import count
from app.poc.combat.battle_history import record_battle
from app.poc.model.facts import BattleEnded, Result
from app.poc.model.state import Command, Draft
from app.poc.model.tables import Encounter, InChallenge, InGauntlet, OnHunt
from app.poc.modes.challenge import commands as challenge
from app.poc.modes.gauntlet import runs as gauntlet
from app.poc.modes.hunt import commands as hunt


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
