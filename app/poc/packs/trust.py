"""Trust is four questions, answered from two tracks: played here, and vouched for."""

from typing import Literal

from msgspec import Struct

from app.poc.model.state import State
from app.poc.model.tables import CURATORS, IMPORTS, VOUCHES, Import

Question = Literal["exists", "playable", "honest", "own"]

QUESTIONS: dict[Question, str] = {
    "exists": "Does it exist?",
    "playable": "Is it playable?",
    "honest": "Is its metadata honest?",
    "own": "Is it free of others' IP?",
}


class Answer(Struct, frozen=True):
    yes: bool | None  # None is not known
    why: str  # a sentence, with a place for the detail
    detail: str = ""


Answers = dict[Question, Answer]


def answers(state: State, game: Import, *, well_known: bool = False) -> Answers:
    """What was seen here outweighs what a curator says. Being well known verifies nothing."""
    curator, evidence = _curator(state, game), game.evidence
    unknown = Answer(
        None, "Its engine is not installed here, and no curator that you trust vouches for it."
    )
    found = dict.fromkeys(
        QUESTIONS, Answer(True, "{detail} vouches for it.", curator) if curator else unknown
    )
    if well_known and not curator:
        found["exists"] = Answer(True, "Its title is in Gamr's table of well-known games.")
    if evidence.played != "absent":
        found["exists"] = Answer(True, "Its engine is installed here.")
    if evidence.played == "broken":
        found["playable"] = Answer(False, "Bots could not finish it: {detail}", evidence.detail)
    elif evidence.played != "absent":
        found["playable"] = Answer(True, "Bots finished seeded games of it.")
    if evidence.played == "dishonest":
        found["honest"] = Answer(False, "It is not honest: {detail}", evidence.detail)
    elif evidence.played == "finished":
        found["honest"] = Answer(True, "Those games kept to its player counts and move schema.")
    if evidence.famous:
        found["own"] = Answer(
            False, "It claims to be an original, but uses “{detail}”.", evidence.famous
        )
    elif not curator and evidence.original:
        found["own"] = Answer(
            None,
            "It claims to be an original and uses no famous name, but only a person can judge.",
        )
    elif not curator:
        found["own"] = Answer(None, "It is a listing, which may fairly name the real game.")
    return found


def verified(state: State, game: Import) -> bool:
    """One track must hold, and no answer may be no."""
    evidence = game.evidence
    if evidence.famous or evidence.played in ("broken", "dishonest"):
        return False
    return evidence.played == "finished" or bool(_curator(state, game))


def is_verified(state: State, card_id: str) -> bool:
    game = state.get(IMPORTS, card_id)
    return bool(game and verified(state, game))


def _curator(state: State, game: Import) -> str:
    vouches = state.get(VOUCHES, game.digest) if state.rows(CURATORS) else None
    curators = (state.get(CURATORS, did) for did in (vouches.by if vouches else ()))
    return next((each.name for each in curators if each), "")
