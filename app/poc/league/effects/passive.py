"""A passive is data: rules of a trigger, conditions and effects. It writes its own sentence."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec import Struct, field

from app.poc.league.effects.base import Effect
from app.poc.league.effects.conditions import CONDITIONS
from app.poc.league.effects.moment import Moment, Who
from app.poc.league.effects.wording import Wording

Family = Literal[
    "burn", "switch", "ramp", "faint", "counter", "shield", "speed", "heal", "control", "strike"
]
FAMILIES: dict[Family, str] = {
    "burn": "Burning",
    "switch": "Switching",
    "ramp": "Building up",
    "faint": "Last stand",
    "counter": "Counters",
    "shield": "Shields",
    "speed": "Speed",
    "heal": "Healing",
    "control": "Meddling",
    "strike": "Big hits",
}
# Each trigger as it is said: every time, and every so many times.
TRIGGERS = {
    "enter": ("when it comes in", ""),
    "meet": ("when it meets a new foe", ""),
    "leave": ("when it switches out", ""),
    "handover": ("when an ally replaces it", ""),
    "attack": ("when it attacks", "every {nth} time that it attacks"),
    "hit": ("when it lands a hit", "every {nth} time that it lands a hit"),
    "miss": ("when it misses", ""),
    "status": ("when it uses a status move", ""),
    "defend": ("when its foe attacks", "every {nth} time that its foe attacks"),
    "hurt": ("when its foe hits it", "every {nth} time that its foe hits it"),
    "turn_end": ("after each turn", "after every {nth} turn"),
    "benched": ("after each turn on the bench", "after every {nth} turn on the bench"),
    "knockout": ("when it knocks out a foe", ""),
    "faint": ("when it is knocked out", ""),
}
ORDINALS = {2: "2nd", 3: "3rd", 4: "4th", 5: "5th"}


class Rule(Struct, frozen=True, forbid_unknown_fields=True, eq=False):
    when: str
    do: tuple[Effect, ...]
    conditions: dict[str, int] = field(default_factory=dict, name="if")
    every: int = 1
    limit: int = 0  # times a battle; 0 is no limit

    def __post_init__(self) -> None:
        if self.when not in TRIGGERS:
            raise ValueError(f"there is no trigger called {self.when!r}")
        if unknown := self.conditions.keys() - CONDITIONS.keys():
            raise ValueError(f"there is no condition called {min(unknown)!r}")
        if self.every != 1 and not (self.every in ORDINALS and TRIGGERS[self.when][1]):
            raise ValueError(f"{self.when!r} cannot be counted in {self.every}s")
        if not self.limit and any(each.needs_limit for each in self.do):
            raise ValueError("that effect needs a limit")

    def holds(self, moment: Moment) -> bool:
        return all(CONDITIONS[name].holds(moment, n) for name, n in self.conditions.items())

    def spent(self, count: int) -> bool:
        """Whether a rule that has been set off so often can fire no more."""
        return 0 < self.limit * self.every <= count

    def clause(self, words: Wording) -> str:
        tr, (always, counted) = words.tr, TRIGGERS[self.when]
        when = tr(counted, nth=tr(ORDINALS[self.every])) if self.every > 1 else tr(always)
        if self.limit and self.when == "turn_end" and self.every == 1:
            when = tr("after a turn")
        when = " ".join(
            [when, *(tr(CONDITIONS[name].phrase, n=n) for name, n in self.conditions.items())]
        )
        often = (
            tr("once a battle|up to {count} times a battle", count=self.limit) if self.limit else ""
        )
        return ", ".join(filter(None, (often, when, listed(self.do, words))))


class Passive(Struct, frozen=True, forbid_unknown_fields=True, eq=False):
    """A quirk, a power-up, or whatever else works by itself in a battle."""

    name: str
    family: Family
    rules: tuple[Rule, ...]

    def sentence(self, words: Wording) -> str:
        return capitalised("; ".join(rule.clause(words) for rule in self.rules)) + "."


def listed(effects: Sequence[Effect], words: Wording) -> str:
    """Their clauses as one, without saying the same subject, or subject and verb, twice running."""
    subjects = [f"{words.who(who)} " for who in get_args(Who)]
    clauses, before = [], ("", "")
    for effect in effects:
        clause = effect.sentence(words)
        subject = next((each for each in subjects if clause.startswith(each)), "")
        if subject and subject == before[0]:
            clause = clause.removeprefix(subject)
            clause = clause.partition(" ")[2] if effect.kind == before[1] else clause
        clauses.append(clause)
        before = subject, effect.kind
    *first, last = clauses
    return words.tr("{first} and {second}", first=", ".join(first), second=last) if first else last


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
