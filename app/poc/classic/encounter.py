"""Opening a battle, whatever the occasion."""

from app.core.errors import Refusal
from app.poc.classic import battle
from app.poc.collection.library import meet, require_no_battle
from app.poc.model.facts import BattleBegan
from app.poc.model.state import Draft, State
from app.poc.model.stats import Combatant
from app.poc.model.tables import Encounter, Occasion


def require_free(state: State) -> None:
    """The player may begin a battle."""
    require_no_battle(state)
    if offer := state.player.offer:
        raise Refusal("Catch or skip {name} first.", name=offer.card.name)


def open_battle(
    draft: Draft, occasion: Occasion, seed: str, you: Combatant, foe: Combatant
) -> None:
    require_free(draft)
    meet(draft, foe.card)
    encounter = Encounter(occasion, battle.begin(seed, you, foe), draft.player.events)
    draft.update_player(encounter=encounter, newest=None)
    draft.tell(BattleBegan(seed, you, foe))
