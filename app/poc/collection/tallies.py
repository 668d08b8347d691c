"""Running totals and bests, by name. An achievement is a goal on one of them."""

from app.poc.model.facts import Achieved
from app.poc.model.state import Draft, State
from app.poc.model.tables import TALLIES, Tally


def tally(state: State, name: str) -> int:
    row = state.get(TALLIES, name)
    return row.value if row else 0


def count(draft: Draft, name: str) -> int:
    value = tally(draft, name) + 1
    reach(draft, name, value)
    return value


def reach(draft: Draft, name: str, value: int) -> None:
    """Raises a tally to `value`. Tallies never fall, so each goal is passed once."""
    before = tally(draft, name)
    if value > before:
        draft.put(TALLIES, name, Tally(value))
        for achievement in draft.rules.achievements:
            if achievement.tally == name and before < achievement.goal <= value:
                draft.tell(Achieved(achievement.id, achievement.name))
