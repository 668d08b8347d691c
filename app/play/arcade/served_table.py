"""What a server says of its tables, checked before anything is shown."""

import time
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from app.arcade import Line, Outcome
from app.arcade.game import ArcadeGame
from app.arcade.runner import LONGEST_LINE, MOST_LINES
from app.core.text import plain
from app.ledger.invites import LONGEST_NAME
from app.play.arcade.wire import Endpoint, OtherVersion, ask

Seconds = Annotated[float, Meta(ge=0, le=86_400)]
Talk = Literal["open", "phrases", "off"]


class Seat(msgspec.Struct, frozen=True):
    name: Annotated[str, Meta(max_length=100)] | None
    bot: bool


class HouseRules(msgspec.Struct, frozen=True, rename="camel"):
    turn_seconds: Seconds | None = 120
    bot_seconds: Seconds = 0.9
    talk: Talk = "open"


class ServedTable(msgspec.Struct, frozen=True, rename="camel"):
    id: str
    game: str
    status: Literal["waiting", "playing", "finished"]
    seats: tuple[Seat, ...]
    turn_seconds: Seconds | None

    @property
    def names(self) -> list[str]:
        """By seat, with "" for an empty one."""
        return [plain(seat.name or "")[:LONGEST_NAME] for seat in self.seats]


class SeatView(ServedTable, frozen=True):
    version: int = -1
    seat: int = 0
    view: Any = None
    to_act: tuple[int, ...] = ()
    outcome: Outcome | None = None
    messages: tuple[Line, ...] = ()
    seconds_left: Seconds | None = None
    round: int = 1
    away: tuple[int, ...] = ()
    left: tuple[int, ...] = ()
    again: tuple[int, ...] = ()
    house_rules: HouseRules | None = None  # only a hosted table has them
    closed: bool = False
    heard_at: float = 0


def open_tables(port: int, arcade_game: ArcadeGame) -> list[ServedTable]:
    """The tables of `gamr serve` at which this game has a seat free."""
    listed = ask(Endpoint(port), "GET", "", dict[str, list[ServedTable]])
    return [table for table in listed.get("sessions", []) if table.game == arcade_game.id]


def open_table(port: int, arcade_game: ArcadeGame, turn_seconds: int) -> ServedTable:
    """Every seat is left empty, for people or programs."""
    asked = {"game": arcade_game.id, "people": arcade_game.players[-1], "turnSeconds": turn_seconds}
    return ask(Endpoint(port), "POST", "", ServedTable, asked)


def checked(seen: SeatView, arcade_game: ArcadeGame) -> SeatView:
    """With its view in the game's own type. It raises if this Gamr could not show it."""
    size, engine = len(seen.seats), arcade_game.engine
    named = (seen.seat, *seen.to_act, *seen.away, *seen.left, *seen.again)
    if (
        seen.game != arcade_game.id
        or size not in arcade_game.players
        or len(seen.messages) > MOST_LINES
        or not all(0 <= seat < size for seat in (*named, *(each.seat for each in seen.messages)))
        or (seen.outcome and len(seen.outcome.scores) != size)
    ):
        raise OtherVersion
    view = None
    if seen.status != "waiting":
        try:
            view = msgspec.convert(seen.view, engine.view_type, str_keys=True)
        except msgspec.ValidationError as error:
            raise OtherVersion from error
    talk = tuple(_checked_line(line, arcade_game) for line in seen.messages)
    return replace(seen, view=view, messages=talk, heard_at=time.monotonic())


def _checked_line(line: Line, arcade_game: ArcadeGame) -> Line:
    """A phrase that this Gamr cannot spell is kept as plain talk."""
    line = replace(line, text=plain(line.text)[:LONGEST_LINE])
    try:
        if line.phrase:
            arcade_game.engine.phrases[line.phrase.cue].format(**line.phrase.values)
    except (KeyError, ValueError):
        return replace(line, phrase=None)
    return line
