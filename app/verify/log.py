"""Checks a log: its signatures, its chain, and that the rules give what it says."""

from collections.abc import Callable, Iterable
from pathlib import Path

from msgspec import Struct

from app import files
from app.content.rulesets import ruleset
from app.core.decoding import text_of
from app.core.errors import BadInput, GamrError
from app.ledger import chain
from app.poc.model.engine import Begin, apply
from app.poc.model.state import Memory
from app.verify import entries
from app.verify.originals import check_creator

Progress = Callable[[int, int], None]  # events done, and how many there are; it may raise to stop


_PROGRESS_EVERY = 250


class Verdict(Struct, frozen=True):
    events: int  # how many verified
    rekeys: tuple[int, ...]  # the events at which the key changed
    fault: GamrError | None = None


def verify_file(path: Path) -> Verdict:
    with files.reading(path):
        raw = path.read_bytes()
    text = text_of(raw)
    if raw and not text:
        return Verdict(0, (), chain.BadEvent(0, BadInput("It is not a signed token.")))
    tokens = text.split()
    return replay(tokens, len(tokens), Memory(), None)


def replay(tokens: Iterable[str], total: int, state: Memory, progress: Progress | None) -> Verdict:
    """Plays a log into `state`, up to its first fault."""
    done, rekeys = 0, []
    try:
        for event in chain.follow(tokens):
            _play_again(entries.read(event), state)
            if event.type == chain.REKEY:
                rekeys.append(event.seq)
            done += 1
            if progress and done % _PROGRESS_EVERY == 0:
                progress(done, total)
    except chain.BadEvent as fault:
        return Verdict(done, tuple(rekeys), fault)
    return Verdict(done, tuple(rekeys), None if done else BadInput("The log has no events."))


def _play_again(entry: entries.Entry, state: Memory) -> None:
    event = entry.event
    try:
        if event.seq == 0 and not isinstance(entry.command, Begin):
            raise BadInput("A log must open with its beginning.")
        for source in entry.command.sources():
            check_creator(source)
        outcome = apply(ruleset(entry.ruleset), state, event.iss, entry.command)
    except GamrError as error:
        raise chain.BadEvent(event.seq, error) from error
    if outcome.facts != entry.facts:
        raise chain.BadEvent(event.seq, BadInput("The rules give another result."))
    state.commit(outcome.changes)
