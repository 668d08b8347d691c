"""Opening a battle, whatever the occasion."""

from app.poc.classic import battle
from app.poc.classic.facts import BattleBegan
from app.poc.collection.library import meet, require_free
from app.poc.model.occasion import Occasion
from app.poc.model.state import Draft
from app.poc.model.stats import Combatant
from app.poc.model.tables import Encounter


def open_battle(
    draft: Draft, occasion: Occasion, seed: str, you: Combatant, foe: Combatant
) -> None:
    """Begins a Classic battle, or refuses if something else is open."""
    require_free(draft)
    meet(draft, foe.card)
    encounter = Encounter(
        occasion, battle.begin(seed, you, foe), draft.player.events, draft.rules.id
    )
    draft.update_player(encounter=encounter, newest=None)
    draft.tell(BattleBegan(seed, you, foe))
