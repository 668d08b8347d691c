"""What a save holds of a Playthrough."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

from app.poc.model.card_sources import SharedFighter
from app.poc.model.cards import Card
from app.poc.model.tables import Table
from app.poc.modes.playthrough.outcomes import Offer
from app.poc.modes.playthrough.party import Party

LONGEST_SEED = 24

Ending = Literal["won", "lost", "abandoned"]
# What the run is waiting for: a stop to be picked, a battle's end, or an offer to be taken.
Phase = Literal["map", "fight", "draft", "save", "shop", "event", "won", "lost", "abandoned"]


class Setup(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    seed: Annotated[str, Meta(max_length=LONGEST_SEED)]
    team: Annotated[tuple[SharedFighter, ...], Meta(max_length=6)]
    plus: int = 0  # its New Game+
    packs: tuple[str, ...] = ()
    kit: str = ""
    day: date | None = None  # of a daily


class Step(Struct, frozen=True, array_like=True, tag_field="step"):
    """One thing that the player did. A run follows from its setup and its steps."""


class Went(Step, frozen=True, tag="go"):
    lane: int
    lead: int


class Took(Step, frozen=True, tag="take"):
    offer: int
    replacing: int | None


class Left(Step, frozen=True, tag="leave"):
    pass


class Fought(Step, frozen=True, tag="fight"):
    turns: tuple[tuple[int, int], ...]


class GaveUp(Step, frozen=True, tag="abandon"):
    pass


AnyStep = Went | Took | Left | Fought | GaveUp


class Run(Struct, frozen=True):
    setup: Setup
    ruleset: str
    party: Party
    phase: Phase = "map"
    route: tuple[int, ...] = ()  # the lane of each stop entered
    passed: int = 0  # stops
    lead: int = 0
    offers: tuple[Offer, ...] = ()
    points: int = 0  # for the stops passed
    turns: int = 0
    # The games that could come home: recruits, the newest first, and then others that were beaten.
    keepsakes: tuple[Card, ...] = ()
    steps: tuple[AnyStep, ...] = ()

    @property
    def over(self) -> bool:
        return self.phase in ("won", "lost", "abandoned")


PLAYTHROUGHS = Table("playthroughs", Run)  # by number, from 1
