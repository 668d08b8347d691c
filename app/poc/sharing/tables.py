"""What a save holds of other players. Each row is bounded, however long a rivalry runs."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Struct

from app.poc.model.tables import Table

Points = Annotated[int, Meta(ge=0)]


class Meeting(Struct, frozen=True, omit_defaults=True):
    """One battle between the player and a rival, told from the player's side."""

    # Whose hands played: ours against their link, theirs against our card, or both at once.
    kind: Literal["attack", "defence", "duel"]
    day: date
    yours: str  # the names of the cards that led
    theirs: str
    won: bool
    points: tuple[Points, Points]  # what it added to the score: yours, then theirs
    tries: int = 1
    link: str = ""  # the result link that replays it,
    battle: int = 0  # or else its number in the Record
    taunt: str = ""


class KeptChallenge(Struct, frozen=True):
    id: str  # see app.poc.sharing.rivals.challenge_id
    link: str


class RivalDaily(Struct, frozen=True):
    mode: Literal["gauntlet", "playthrough"]
    day: date
    figures: tuple[int, ...]  # a Gauntlet's attempts and turns, or a Playthrough's score
    link: str


class Rival(Struct, frozen=True):
    """Each list holds the newest few, the newest first."""

    name: str = ""
    named: int = 0  # the event since which they have had that name
    seen: int = 0  # the last event in which they took part
    won: int = 0  # the running score: the player's points, then the rival's
    lost: int = 0
    challenges: tuple[KeptChallenge, ...] = ()
    meetings: tuple[Meeting, ...] = ()
    dailies: tuple[RivalDaily, ...] = ()


class Contest(Struct, frozen=True):
    """One key's fights against one challenge. Only those up to the first win are scored."""

    tries: Annotated[int, Meta(ge=0)] = 0
    won_at: Annotated[int, Meta(ge=1)] | None = None

    def after(self, won: bool) -> "Contest":
        tries = self.tries + 1
        return Contest(tries, self.won_at or (tries if won else None))

    def points_since(self, before: "Contest") -> tuple[int, int]:
        """What the fighter has gained, and what the card's sender has."""
        wins = bool(self.won_at) - bool(before.won_at)
        return wins, self._losses - before._losses

    def joined(self, told: "Contest") -> "Contest":
        """With what a result says, in whatever order results come. No point is taken back."""
        won_at = self.won_at or (told.won_at and max(told.won_at, self.tries + 1))
        return Contest(max(self.tries, told.tries, won_at or 0), won_at)

    @property
    def _losses(self) -> int:
        return self.won_at - 1 if self.won_at else self.tries


class Origin(Struct, frozen=True):
    """The first card that was seen here with its words."""

    creator: str
    title: str


RIVALS = Table("rivals", Rival)  # by did
CONTESTS = Table("contests", Contest)  # by challenge id, then /did if a rival fought it
ORIGINS = Table("origins", Origin)  # by card seed
