"""Forging an original, and the record that it keeps against challengers."""

from collections.abc import Sequence
from typing import Literal

from app.core.errors import Refusal
from app.poc.collection.gold import spend
from app.poc.collection.library import join, require_no_battle
from app.poc.collection.tallies import count, tally
from app.poc.model.card_sources import AnySource, Original
from app.poc.model.cards import Card
from app.poc.model.engine import Command
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import Draft, State
from app.poc.model.tables import DEFENCES, LINEAGES, Defence, Lineage
from app.poc.sharing.facts import Defended, Forged
from app.poc.sharing.fighters import card_from

_RIVALS_KEPT = 12


class Forge(Command, frozen=True):
    type = "forge"
    original: Original

    def run(self, draft: Draft) -> None:
        if self.original.creator != draft.did:
            raise Refusal("Only its creator can forge an original.")
        card = card_from(draft.rules, self.original)
        cost = pay_for_forging(draft, card.seed)
        draft.tell(Forged(card.id, card.name, cost))
        adopt(draft, card, Lineage(self.original, None, 0))
        count(draft, "forged")

    def sources(self) -> Sequence[AnySource]:
        return (self.original,)


class NoteResult(Command, frozen=True):
    """Someone's result against one of the player's cards, from a result link that held."""

    type = "note-result"
    id: str
    rival: str
    seed: str
    result: Literal["won", "lost"]  # the rival's

    def run(self, draft: Draft) -> None:
        card, fell = draft.fighter(self.id).card, self.result == "won"
        if (
            self.rival == draft.did
            or count(draft, f"result:{self.id}:{self.rival}:{self.seed}") > 1
        ):
            raise Refusal("That result is not a new one from a challenger.")
        record = draft.get(DEFENCES, self.id) or Defence()
        beaten_by = record.beaten_by
        if fell and self.rival not in beaten_by:
            beaten_by = (*beaten_by, self.rival)[-_RIVALS_KEPT:]
        draft.put(
            DEFENCES, self.id, Defence(record.held + (not fell), record.fell + fell, beaten_by)
        )
        draft.tell(Defended(card.name, held=not fell))


def forge_cost(rules: Ruleset, state: State) -> int:
    return rules.sharing.forge_cost if tally(state, "forged") else 0


def pay_for_forging(draft: Draft, seed: str) -> int:
    """Refuses if the player cannot forge the card of this seed now. Returns what it cost."""
    draft.active_fighter()
    require_no_battle(draft)
    if tally(draft, f"original:{seed}"):
        raise Refusal("You already own the card that this description makes.")
    cost = forge_cost(draft.rules, draft)
    spend(draft, cost)
    return cost


def adopt(draft: Draft, card: Card, lineage: Lineage) -> None:
    """Adds an original to the library, with how it got there."""
    draft.put(LINEAGES, card.id, lineage)
    count(draft, f"original:{card.seed}")
    join(draft, card, draft.rules.sharing.joins_at)
