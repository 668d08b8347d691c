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
    met: int = 0  # the first event, and the latest, in which they took part
    seen: int = 0
    won: int = 0  # the running score: the player's points, then the rival's
    lost: int = 0
    challenges: tuple[KeptChallenge, ...] = ()
    meetings: tuple[Meeting, ...] = ()
    dailies: tuple[RivalDaily, ...] = ()


class Contest(Struct, frozen=True):
    """One key's fights against one challenge. Only those up to the first win are scored."""

    tries: int = 0
    won_at: int | None = None


class Origin(Struct, frozen=True):
    """The first card that was seen here with its words."""

    creator: str
    title: str


RIVALS = Table("rivals", Rival)  # by did
CONTESTS = Table("contests", Contest)  # by challenge id, then /did if a rival fought it
ORIGINS = Table("origins", Origin)  # by card seed
