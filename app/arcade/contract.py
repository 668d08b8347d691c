"""What a game must provide. It is pure: no I/O, no clock, and all its luck comes from the seed."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Meta, Struct

from app.core.errors import BadInput, Refusal
from app.core.rng import Stream

State = TypeVar("State")
View = TypeVar("View")
Move = dict[str, Any]


def about(field: str) -> Meta:
    """Describes a view's field, for the programs that read the server's OpenAPI document."""
    return Meta(description=field)


class MalformedMove(BadInput):
    """It does not fit the game's move schema. It costs no turn."""


class IllegalMove(Refusal):
    """It is well formed, but the rules do not allow it now. It costs no turn."""


class Outcome(Struct, frozen=True):
    scores: tuple[int, ...]  # by seat
    solved: bool = False  # for puzzles


class Phrase(Struct, frozen=True):
    """Something that bots understand: a key of the engine's `phrases`, and its values."""

    cue: str
    values: dict[str, int | str] = {}


class Line(Struct, frozen=True, omit_defaults=True):
    """Table talk."""

    seat: int
    text: str
    after: int  # how many moves had been made
    phrase: Phrase | None = None


class Bot(ABC, Generic[View]):
    """It keeps no state: all that it knows is its seat's view and the talk."""

    name: ClassVar[str]
    about: ClassVar[str] = ""
    prompts_replies: ClassVar[bool] = False  # whether the bots are asked again after its own lines

    @abstractmethod
    def move(self, view: View, talk: Sequence[Line], rolls: Stream) -> Move: ...

    def speak(self, view: View, talk: Sequence[Line], rolls: Stream) -> Phrase | None:
        """Asked at the start, after each move, and after each line that a person says."""
        return None


class Engine(ABC, Generic[State, View]):
    """States are frozen: `apply` returns a new one."""

    manifest: ClassVar[Mapping[str, Any]] = {}  # built-in games have theirs in resources
    view_type: ClassVar[type[Any]] = dict  # a msgspec Struct, or dict for plain JSON
    bots: Sequence[Bot[Any]] = ()  # the best one first
    phrases: Mapping[str, str] = {}  # cue → a sentence with {values}

    @abstractmethod
    def setup(self, seed: str, players: int) -> State: ...

    @abstractmethod
    def to_act(self, state: State) -> tuple[int, ...]:
        """The seats that may move now: several where they choose at once, none at the end."""

    @abstractmethod
    def view(self, state: State, seat: int) -> View:
        """All that a seat may know, and nothing else."""

    @abstractmethod
    def apply(self, state: State, seat: int, move: Move) -> State:
        """The move fits the schema and the seat is to act. Raises `IllegalMove`."""

    @abstractmethod
    def default_move(self, state: State, seat: int) -> Move:
        """What is played for a seat that misses its deadline. It is always legal."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    def quick_phrases(self, view: View) -> Sequence[Phrase]:
        """What a person can say with one click."""
        return ()

    def understand(self, text: str, view: View) -> Phrase | None:
        """What bots make of a typed line that is not word for word a quick phrase."""
        return None

    def hint(self, view: View) -> Phrase | None:
        """What a bot says to a typed line that meant nothing to it."""
        return None

    def cast(self, rolls: Stream) -> Sequence[Bot[Any]]:
        """The bots in the order in which they take empty seats."""
        return rolls.shuffled(self.bots)

    def opening_score(self, view: View) -> int:
        """What a seat would score if nobody did anything."""
        return 0

    def given_up(self, state: State) -> Outcome | None:
        """The result of stopping here, if that is better than nothing."""
        return None
