"""How a challenger is met, and what beating it pays."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from msgspec.structs import replace

from app.poc.collection.gold import pay
from app.poc.collection.library import award_xp
from app.poc.collection.tallies import count, tally
from app.poc.model.card_sources import Imported, Original, SharedFighter
from app.poc.model.cards import Fighter
from app.poc.model.ruleset import Ruleset, evaluate
from app.poc.model.state import Draft, State
from app.poc.model.stats import Combatant, combatant
from app.poc.model.tables import LIBRARY, Lineage, Offer
from app.poc.sharing.fighters import receive_fighter

Foes = Sequence[tuple[SharedFighter, Combatant]]


def welcome(rules: Ruleset, challenger: SharedFighter) -> Combatant:
    """A challenger as sent. It has no set bonus, and an import counts as unverified."""
    source = challenger.source
    if isinstance(source, Imported):
        source = Imported(source.game)
    return receive_fighter(rules, replace(challenger, source=source, set_bonus=0))


def matched(rules: Ruleset, challenger: Combatant, to: Combatant) -> Combatant:
    """A challenger at the level, stage and training of the fighter that it faces."""
    card = challenger.card
    stage = min(to.stage, rules.rating(card.rating).top_stage)
    return combatant(rules, Fighter(card, to.level, 0, stage, to.training, challenger.loadout))


def star_of(team: Sequence[Combatant]) -> Combatant:
    """The member that a team is known by: its first original, or else its lead."""
    return next((each for each in team if each.card.source == "forged"), team[0])


def why_unpaid(
    rules: Ruleset, state: State, did: str, sender: str, day: date, foes: Foes
) -> Literal["own", "beaten", "limit"] | None:
    """A team pays as one card does, if any card of it would."""
    others = [
        foe for sent, foe in foes if did not in (sender, getattr(sent.source, "creator", None))
    ]
    if not others:
        return "own"
    if all(tally(state, f"beaten:{foe.card.id}") for foe in others):
        return "beaten"
    paid = tally(state, f"challenges-paid:{day}")
    return "limit" if paid >= rules.sharing.paid_wins_a_day else None


def reward(draft: Draft, sender: str, day: date, winner: Combatant | None, foes: Foes) -> None:
    """Pays for a win if it is due, and offers a remix of a beaten original."""
    rules, level = draft.rules, max(foe.level for _, foe in foes)
    if not why_unpaid(rules, draft, draft.did, sender, day, foes):
        count(draft, f"challenges-paid:{day}")
        if winner and draft.player.active:  # a borrowed fighter earns nothing
            award_xp(draft, winner.card.id, level)
        pay(draft, evaluate(rules.hunt.win_gold, level), "win")
    count(draft, "challenges-won")
    for sent, foe in reversed(foes):
        count(draft, f"beaten:{foe.card.id}")
        if isinstance(sent.source, Original) and not draft.get(LIBRARY, foe.card.id):
            # Whoever is not the creator holds a remix at least, whatever their link claims.
            held = 0 if sender == sent.source.creator else max(1, sent.generation)
            lineage = Lineage(sent.source, sender, held + 1)
            draft.update_player(offer=Offer(foe.card, rules.sharing.joins_at, lineage))
