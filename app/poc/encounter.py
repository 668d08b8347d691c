"""Opening a battle, whatever the occasion."""

from app.core.errors import Refusal
from app.poc import battle
from app.poc.facts import BattleBegan
from app.poc.library import meet, require_no_battle
from app.poc.records import Encounter, Occasion
from app.poc.state import Draft, State
from app.poc.stats import Contender


def require_free(state: State) -> None:
    """The player may begin a battle."""
    require_no_battle(state)
    if offer := state.player.offer:
        raise Refusal("Catch or skip {name} first.", name=offer.card.name)


def open_battle(
    draft: Draft, occasion: Occasion, seed: str, you: Contender, foe: Contender
) -> None:
    require_free(draft)
    meet(draft, foe.card)
    encounter = Encounter(occasion, battle.begin(seed, you, foe), draft.player.events)
    draft.update_player(encounter=encounter, newest=None)
    draft.tell(BattleBegan(seed, you, foe))
