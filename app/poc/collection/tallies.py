"""Running totals and bests, by name. An achievement is a goal on one of them."""

from app.poc.collection.facts import Achieved
from app.poc.model.state import Draft, State
from app.poc.model.tables import TALLIES, Tally


def tally(state: State, name: str) -> int:
    """A tally's value, which starts at 0."""
    row = state.get(TALLIES, name)
    return row.value if row else 0


def count(draft: Draft, name: str) -> int:
    """Adds one to a tally, and returns its new value."""
    value = tally(draft, name) + 1
    reach(draft, name, value)
    return value


def reach(draft: Draft, name: str, value: int) -> None:
    """Raises a tally to `value`. Tallies never fall, so each goal is passed once."""
    before = tally(draft, name)
    # An older ruleset does not count a newer tally, so its events replay to the same rows.
    if value > before and name.partition(":")[0] in draft.rules.tallies:
        draft.put(TALLIES, name, Tally(value))
        for achievement in draft.rules.achievements:
            if achievement.tally == name and before < achievement.goal <= value:
                draft.tell(Achieved(achievement.id, achievement.name))
