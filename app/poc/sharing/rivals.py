"""Rivals: the other keys that the player has met, and the running score against each."""

from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.collection.tallies import count
from app.poc.model.engine import Command
from app.poc.model.state import Draft, State
from app.poc.sharing.facts import Scored
from app.poc.sharing.names import clean_name
from app.poc.sharing.tables import RIVALS, Meeting, Rival

_MEETINGS_KEPT = 20
_ID_LETTERS = 12


def challenge_id(signature: str) -> str:
    """What tells one challenge link from another."""
    return signature[:_ID_LETTERS]


def name_of(state: State, did: str) -> str:
    """The name that a rival last signed, or an empty string."""
    rival = state.get(RIVALS, did)
    return rival.name if rival else ""


def greet(draft: Draft, did: str, name: str = "") -> Rival:
    """Notes that a rival has been heard from, under `name` if they gave one."""
    if did == draft.did:
        raise Refusal("You cannot be your own rival.")
    now = draft.player.events
    rival = draft.get(RIVALS, did) or Rival(met=now)
    rival = replace(rival, name=clean_name(name) or rival.name, seen=now)
    draft.put(RIVALS, did, rival)
    return rival


def put_on_score(draft: Draft, did: str, name: str, meeting: Meeting) -> None:
    """The one way in which a battle reaches a rival's score and replays."""
    rival, (yours, theirs) = greet(draft, did, name), meeting.points
    meetings = (meeting, *rival.meetings)[:_MEETINGS_KEPT]
    rival = replace(rival, won=rival.won + yours, lost=rival.lost + theirs, meetings=meetings)
    draft.put(RIVALS, did, rival)
    if yours or theirs:
        draft.tell(Scored(did, rival.name, rival.won, rival.lost))


def require_new(draft: Draft, did: str, seed: str) -> None:
    """Refuses a battle with this rival that has been noted before."""
    if count(draft, f"meeting:{did}:{seed}") > 1:
        raise Refusal("That result is already on your score.")


class NoteMeeting(Command, frozen=True):
    """A battle that was fought outside this save, such as a live duel. It counts once."""

    type = "note-meeting"
    rival: str
    name: str
    seed: str  # the battle's
    meeting: Meeting

    def run(self, draft: Draft) -> None:
        require_new(draft, self.rival, self.seed)
        put_on_score(draft, self.rival, self.name, self.meeting)
