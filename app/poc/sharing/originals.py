"""Forging an original, and the record that it keeps against challengers."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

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
from app.poc.sharing.tables import ORIGINS, Origin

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
    """A result against one of the player's cards, as release 1 noted it: see `ReceiveResult`."""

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
        defend(draft, self.id, self.rival, held=not fell, fell=fell)
        draft.tell(Defended(card.name, held=not fell))


def defend(draft: Draft, card_id: str, rival: str, *, held: int, fell: int) -> None:
    """Adds a rival's fights to a card's record."""
    record = draft.get(DEFENCES, card_id) or Defence()
    beaten_by = with_key(record.beaten_by, rival) if fell else record.beaten_by
    record = replace(record, held=record.held + held, fell=record.fell + fell, beaten_by=beaten_by)
    draft.put(DEFENCES, card_id, record)


def with_key(keys: tuple[str, ...], key: str) -> tuple[str, ...]:
    """A card's list of keys, which keeps only the latest."""
    return keys if key in keys else (*keys, key)[-_RIVALS_KEPT:]


def first_with_words(state: State, seed: str) -> Origin | None:
    """The first original known here that was forged from the words of this seed."""
    origin = state.get(ORIGINS, seed)
    if origin or not tally(state, f"original:{seed}"):
        return origin
    for card_id, lineage in state.rows(LINEAGES).items():
        card = state.fighter(card_id).card
        if card.seed == seed:
            return Origin(lineage.original.creator, card.name)
    return None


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
