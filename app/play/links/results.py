"""Putting a result that was received on the player's record."""

from app.play.game import Game
from app.poc.results import GauntletResult, TeamResult
from app.poc.sharing.originals import NoteResult
from app.verify.links import Report


def noting(game: Game, report: Report) -> list[NoteResult]:
    """The commands that add a result to the records of our cards, if it is new to them."""
    result = report.result
    if isinstance(result, GauntletResult):
        return []
    sent = result.foe if isinstance(result, TeamResult) else (result.bout.foe,)
    notes = [
        NoteResult(foe.card.id, report.sender, report.seed, "won" if report.won else "lost")
        for each, foe in zip(sent, report.foes, strict=True)
        if game.did in (result.challenger, getattr(each.source, "creator", None))
    ]
    return [note for note in notes if not game.why_not(note)]
