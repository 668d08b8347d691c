"""The bodies of requests and responses, which are also the OpenAPI document's schemas."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from app.arcade.runner import LONGEST_LINE
from app.ledger.invites import LONGEST_NAME
from app.server.limits import LONGEST_TURN, USUAL_TURN

Status = Literal["waiting", "playing", "finished"]


class _Asked(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, extra="forbid", strict=True)


class _Told(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True, from_attributes=True)


class NewSession(_Asked):
    game: str = Field(max_length=100, examples=["lucky-hand"])
    people: int = Field(
        default=1, ge=1, description="Seats for people or programs. Bots get the rest."
    )
    seed: str | None = Field(
        default=None, pattern=r"^[ -~]{1,64}$", description="Random if left out."
    )
    turn_seconds: float | None = Field(
        default=None,
        ge=1,
        le=LONGEST_TURN,
        description=f"If left out: {USUAL_TURN} at a table game, and no deadline in a puzzle.",
    )


class Joining(_Asked):
    name: str = Field(max_length=LONGEST_NAME)
    key: str | None = Field(
        default=None,
        pattern=r"^[ -~]{16,64}$",
        description="A secret of your own. Joining again with it takes the same seat.",
    )


class HouseRules(_Asked):
    turn_seconds: float | None = Field(ge=1, le=LONGEST_TURN, description="Null is no deadline.")
    bot_seconds: float = Field(ge=0, le=5, description="The pause before a bot moves.")
    talk: Literal["open", "phrases", "off"]


class Freeing(_Asked):
    seat: int


class Saying(_Asked):
    text: str = Field(max_length=LONGEST_LINE)


class ResultLink(_Asked):
    link: str


class Problem(_Told):
    code: str
    message: str


class Game(_Told):
    id: str
    name: str
    kind: str
    chat: bool | None = None
    min_players: int
    max_players: int
    summary: str
    rules: str
    move_format: dict[str, Any]


class Catalog(_Told):
    games: list[Game]


class Seat(_Told):
    name: str | None = Field(description="Null while the seat is empty.")
    bot: bool


class Session(_Told):
    id: str
    game: str
    status: Status
    seats: list[Seat]
    turn_seconds: float | None
    seeded: bool = Field(description="Whoever opened it chose the seed, so may know its secrets.")


class Sessions(_Told):
    sessions: list[Session]


class Ticket(_Told):
    seat: int
    token: str


class Phrase(_Told):
    cue: str
    values: dict[str, int | str]


class Message(_Told):
    seat: int
    text: str
    after: int = Field(description="How many moves had been made.")
    phrase: Phrase | None = Field(description="What the bots understood by it.")


class Messages(_Told):
    messages: list[Message]


class Outcome(_Told):
    scores: list[int]
    solved: bool


class SeatView(Session):
    version: int = Field(description="Rises with every change. Pass it as `after` to wait for one.")
    seat: int
    messages: list[Message] = []
    view: Any = Field(
        default=None, description="All that this seat may know. Null until the start."
    )
    to_act: list[int] = []
    seconds_left: float | None = None
    quick_phrases: list[str] = Field(
        default=[], description="Messages that the bots understand now."
    )
    outcome: Outcome | None = None
    seed: str | None = Field(default=None, description="Null until the end.")
    round: int = Field(default=1, description="Rises each time that the table plays again.")
    away: list[int] = Field(default=[], description="Seats with a key that have gone quiet.")
    left: list[int] = Field(default=[], description="Seats given up since the start.")
    again: list[int] = Field(default=[], description="Seats that have asked to play again.")
    house_rules: HouseRules | None = Field(default=None, description="At a hosted table only.")
    closed: bool = Field(default=False, description="The host has left.")


class Verdict(_Told):
    holds: bool
    reason: str | None = Field(default=None, description="Why it does not hold.")
    sender: str | None = None
    fighter: str | None = None
    foes: list[str] | None = None
    won: bool | None = None
