"""Putting a link that was received on the player's record."""

from collections.abc import Iterator

from app.play.game import Game, today
from app.poc.model.card_sources import Original, SharedFighter
from app.poc.model.engine import Command
from app.poc.modes.duel.commands import RecordDuel
from app.poc.modes.playthrough.run import score
from app.poc.results import ChallengeResult, DuelResult, GauntletResult, TeamResult
from app.poc.sharing.arrivals import KeepChallenge, NoteDaily, NoteRemix, ReceiveResult
from app.poc.sharing.fighters import card_from
from app.poc.sharing.tables import Contest, KeptChallenge, RivalDaily
from app.verify.links import Challenge, Opened, Report, SharedRun


def noting(game: Game, opened: Opened) -> list[Command]:
    """The commands that take in whatever a link says that is new to this save."""
    notes = [*_notes(game, opened), *_remixes(game, opened)]
    return [note for note in notes if not game.why_not(note)]


def is_against(did: str, report: Report) -> bool:
    """Whether the battle was fought by another key against cards that `did` sent or forged."""
    if isinstance(report.result, DuelResult):
        return report.sender != did and report.result.duel.is_of(did)
    return report.sender != did and bool(_defenders(did, report))


def _notes(game: Game, opened: Opened) -> Iterator[Command]:
    who = opened.sender, opened.sender_name
    match opened:
        case Challenge():
            cards = tuple(each.source for each in opened.fighters)
            yield KeepChallenge(*who, KeptChallenge(opened.id, opened.link), cards)
        case SharedRun(run=run) if run.over and run.setup.day and not opened.again:
            points = (score(opened.rules, run),)
            yield NoteDaily(*who, RivalDaily("playthrough", run.setup.day, points, opened.link))
        case Report(result=GauntletResult(day, attempts, bouts)):
            figures = sum(attempts), sum(len(each.moves) for each in bouts)
            yield NoteDaily(*who, RivalDaily("gauntlet", day, figures, opened.link))
        case Report(result=DuelResult(duel, signatures)) if duel.is_of(game.did):
            theirs = signatures[1 - duel.seat_of(game.did)]
            yield RecordDuel(duel, opened.replay.rules.id, today(game), theirs)
        case Report(result=ChallengeResult(challenger) | TeamResult(challenger)):
            yield ReceiveResult(
                *who,
                today(game),
                opened.link,
                opened.seed,
                opened.won,
                opened.you.card.name,
                _defenders(game.did, opened),
                # A result of release 1 names no challenge, so it stands as a contest of its own.
                opened.challenge or opened.seed,
                opened.contest or Contest().after(opened.won),
                scored=challenger == game.did,
                taunt=opened.taunt,
            )


def _defenders(did: str, report: Report) -> tuple[str, ...]:
    result = report.result
    if not isinstance(result, ChallengeResult | TeamResult):
        return ()
    sent = result.foe if isinstance(result, TeamResult) else (result.bout.foe,)
    return tuple(
        foe.card.id
        for each, foe in zip(sent, report.foes, strict=True)
        if did in (result.challenger, getattr(each.source, "creator", None))
    )


def _remixes(game: Game, opened: Opened) -> Iterator[NoteRemix]:
    """Those that the link names, and the player's originals that its sender fights with."""
    theirs: tuple[SharedFighter, ...] = ()
    match opened:
        case Challenge(fighters=theirs) | Report(result=TeamResult(you=theirs)):
            pass
        case Report(result=ChallengeResult(bout=bout)):
            theirs = (bout.you,)
        case Report(result=GauntletResult(bouts=bouts)):
            theirs = tuple(each.you for each in bouts)
    fielded = (card_from(game.rules, x.source).id for x in theirs if isinstance(x.source, Original))
    for card_id in dict.fromkeys([*opened.remixes, *fielded]):
        yield NoteRemix(opened.sender, opened.sender_name, card_id)
