"""Goals: three paths of small steps, each a target on a tally, with gold to claim."""

from collections.abc import Iterator

from msgspec import Struct

from app.core.errors import Refusal
from app.core.wording import Translate, english
from app.poc.collection.gold import pay
from app.poc.collection.tallies import reach, tally
from app.poc.model.engine import Command
from app.poc.model.ruleset import Deed, GoalPath, Ruleset
from app.poc.model.state import Draft, State


class Goal(Struct, frozen=True):
    path: str
    tally: str
    deed: Deed
    target: int
    gold: int
    progress: int

    @property
    def done(self) -> bool:
        return self.progress >= self.target

    def sentence(self, tr: Translate = english) -> str:
        return tr(self.deed.about, count=self.target)


class ClaimGoals(Command, frozen=True):
    """Pays every goal that has been reached, whether or not it was the one suggested."""

    type = "claim"

    def run(self, draft: Draft) -> None:
        goals = unclaimed(draft.rules, draft)
        if not goals:
            raise Refusal("No goal is waiting to be claimed.")
        for goal in goals:
            reach(draft, f"goal:{goal.tally}", goal.target)
        pay(draft, sum(goal.gold for goal in goals), "goal")


def next_up(rules: Ruleset, state: State) -> list[Goal]:
    """The first goal of each path that is still to be reached."""
    level = state.player.best_level

    def is_open(goal: Goal) -> bool:
        return not goal.done and level < (goal.deed.until_level or level + 1)

    return [next(filter(is_open, _goals(rules, state, path))) for path in rules.goals.paths]


def unclaimed(rules: Ruleset, state: State) -> list[Goal]:
    """Those reached, and not yet paid."""
    return [
        goal
        for path in rules.goals.paths
        for goal in _goals(rules, state, path)
        if goal.done and goal.target > tally(state, f"goal:{goal.tally}")
    ]


def _goals(rules: Ruleset, state: State, path: GoalPath) -> Iterator[Goal]:
    """A path's steps, then its endless ones from the last paid to the first not reached."""
    name, every, gold = path.endless
    paid, reached = tally(state, f"goal:{name}"), tally(state, name)
    last = max([paid, *(target for each, target, _ in path.steps if each == name)])
    first = (last // every + 1) * every
    again = range(first, max(first, reached + every) + 1, every)
    for key, target, reward in (*path.steps, *((name, target, gold) for target in again)):
        yield Goal(path.name, key, rules.goals.deeds[key], target, reward, tally(state, key))
