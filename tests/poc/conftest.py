import pytest
from msgspec.structs import replace

from app.poc.classic.commands import Move
from app.poc.collection.library import Start, join, keep
from app.poc.model.cards import Fighter
from app.poc.model.state import Draft
from app.poc.model.stats import combatant
from app.poc.modes.hunt.commands import Hunt
from app.poc.simulation.sandbox import Sandbox


class Rigged(Sandbox):
    """A sandbox whose library and battles a test can set up directly."""

    def _rig(self, change):
        draft = Draft(self.rules, self.save, self.did)
        change(draft)
        self.save.commit(draft.changes)

    def set(self, **fields):
        self._rig(lambda draft: draft.update_player(**fields))

    def give(self, card_id, level):
        self._rig(lambda draft: join(draft, self.rules.dex[card_id], level))

    def grow(self, card_id, **fields):
        self._rig(lambda draft: keep(draft, replace(draft.fighter(card_id), **fields)))

    def meet(self, card_id, level, **hp):
        self.emit(Hunt())
        foe = combatant(self.rules, Fighter(self.rules.dex[card_id], level))
        encounter = self.player.encounter
        self.set(encounter=replace(encounter, battle=replace(encounter.battle, foe=foe, **hp)))

    def beat(self, card_id, level):
        self.meet(card_id, level, foe_hp=1)
        return self.emit(Move(1)).facts


@pytest.fixture
def box(rules):
    """Portal, a Puzzle starter, alone at level 3."""
    box = Rigged(rules, "tests")
    box.emit(Start("puzzle"))
    return box


@pytest.fixture
def side(rules):
    return lambda card_id, level: combatant(rules, Fighter(rules.dex[card_id], level))
