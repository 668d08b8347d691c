"""Earning and spending gold."""

from app.core.errors import Refusal
from app.poc.collection.facts import GoldGained, GoldReason
from app.poc.model.state import Draft


def pay(draft: Draft, amount: int, reason: GoldReason) -> None:
    """Gives the player gold."""
    if amount:
        draft.update_player(gold=draft.player.gold + amount)
        draft.tell(GoldGained(amount, reason))


def spend(draft: Draft, cost: int) -> None:
    """Takes gold, or refuses if there is too little."""
    gold = draft.player.gold
    if gold < cost:
        raise Refusal("That costs {cost} gold, and you have {gold}.", cost=cost, gold=gold)
    draft.update_player(gold=gold - cost)
