"""Rivals: the other keys that the player has met, and the running score against each."""

from datetime import date

from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.collection.tallies import count, tally
from app.poc.model.engine import Command
from app.poc.model.state import Draft, State
from app.poc.sharing.facts import Forgotten, Scored, Tried
from app.poc.sharing.names import clean_name
from app.poc.sharing.tables import CONTESTS, RIVALS, Contest, Meeting, Rival

_MEETINGS_KEPT = 20
_ID_LETTERS = 12


def challenge_id(signature: str) -> str:
    """What tells one challenge link from another."""
    return signature[:_ID_LETTERS]


def name_of(state: State, did: str) -> str:
    """The name that a rival last signed, or an empty string."""
    rival = state.get(RIVALS, did)
    return rival.name if rival else ""


def contest_of(state: State, challenge: str) -> Contest:
    """The player's fights so far against the challenge with this id."""
    return state.get(CONTESTS, challenge) or Contest()


def unbeaten(state: State, rival: Rival) -> int:
    """How many of a rival's challenges still stand."""
    return sum(not contest_of(state, each.id).won_at for each in rival.challenges)


def greet(draft: Draft, did: str, name: str = "") -> Rival:
    """Notes that a rival has been heard from, under `name` if they gave one."""
    if did == draft.did:
        raise Refusal("You cannot be your own rival.")
    now = draft.player.events
    rival, name = replace(draft.get(RIVALS, did) or Rival(), seen=now), clean_name(name)
    if name and name != rival.name:
        rival = replace(rival, name=name, named=now)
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


def score_attack(
    draft: Draft, sender: str, challenge: str, day: date, names: tuple[str, str], won: bool
) -> None:
    """Counts the player's fight against a challenge, which has just gone into the Record."""
    before = contest_of(draft, challenge)
    contest = before.after(won)
    draft.put(CONTESTS, challenge, contest)
    draft.tell(Tried(challenge, contest))
    if sender != draft.did:
        points, number = contest.points_since(before), tally(draft, "battles")
        meeting = Meeting("attack", day, *names, won, points, contest.tries, battle=number)
        put_on_score(draft, sender, "", meeting)


def require_new(draft: Draft, did: str, seed: str) -> None:
    """Refuses a battle with this rival that has been noted before."""
    if count(draft, f"meeting:{did}:{seed}") > 1:
        raise Refusal("That result is already on your score.")


class ForgetRival(Command, frozen=True):
    """Their name, score, cards and replays go. A result that was counted never counts again."""

    type = "forget-rival"
    rival: str

    def run(self, draft: Draft) -> None:
        rival = draft.get(RIVALS, self.rival)
        if rival is None:
            raise Refusal("That key is not one of your rivals.")
        draft.put(RIVALS, self.rival, None)
        draft.tell(Forgotten(self.rival, rival.name))
