"""Checks a log: its signatures, its chain, and that the rules give what it says."""

import os
from collections.abc import Callable, Iterable, Iterator
from io import TextIOWrapper
from pathlib import Path

from msgspec import Struct

from app import files
from app.content.rulesets import ruleset
from app.core.decoding import BYTE_ORDER_MARK, text_stream
from app.core.errors import BadInput, GamrError
from app.ledger import chain
from app.poc.model.engine import Begin, apply
from app.poc.model.state import Memory
from app.poc.model.tables import PLAYER, PLAYER_KEY
from app.verify import entries
from app.verify.checkpoint import Checkpoint, Transcript
from app.verify.originals import check_creator

Progress = Callable[[int, int], None]  # events done, and how many there are; it may raise to stop

LARGEST_FILE, LONGEST_LINE = 2**31, 2**26
_PROGRESS_EVERY = 250
# A checkpoint can hold rows that no play leads to, and the rules are not written for those.
_CONFOUNDED = (ArithmeticError, AssertionError, LookupError, StopIteration, TypeError, ValueError)


class Gap(Struct, frozen=True):
    """The events from `first` up to the checkpoint are missing, or were not replayed."""

    first: int
    checkpoint: int

    def in_words(self) -> GamrError:
        """As an error, so that the window can translate it."""
        if self.first == self.checkpoint:
            return GamrError(
                "The library was taken as it stood at a signed checkpoint, event {seq}.",
                seq=self.checkpoint,
            )
        return GamrError(
            "Events {first} to {last} could not be checked. The library was taken as it stood at "
            "a signed checkpoint, event {seq}.",
            first=self.first,
            last=self.checkpoint - 1,
            seq=self.checkpoint,
        )


class Verdict(Struct, frozen=True):
    events: int  # how far the log holds, counting its gaps
    rekeys: tuple[int, ...]  # the events at which the key changed
    fault: GamrError | None = None
    gaps: tuple[Gap, ...] = ()


def verify_file(path: Path) -> Verdict:
    """Reads a line at a time, so a long log needs little memory."""
    with files.reading(path), path.open("rb") as file:
        if os.fstat(file.fileno()).st_size > LARGEST_FILE:
            raise _too_large(path)
        if text := text_stream(file):
            return replay(_tokens(text, path), 0, Memory(), None)
    return Verdict(0, (), chain.BadEvent(0, BadInput("It is not a signed token.")))


def _tokens(text: TextIOWrapper, path: Path) -> Iterator[str]:
    read = 0
    while line := text.readline(LONGEST_LINE):
        read += len(line)
        if len(line) == LONGEST_LINE or read > LARGEST_FILE:
            raise _too_large(path)
        yield from line.lstrip(BYTE_ORDER_MARK).split()


def _too_large(path: Path) -> BadInput:
    return BadInput(
        "The file {name} is too large to be a log: the limit is 2 GiB, and 64 MiB for a line.",
        name=path.name,
    )


def replay(tokens: Iterable[str], total: int, state: Memory, progress: Progress | None) -> Verdict:
    """Plays a log into `state`, up to the first fault that no checkpoint carries it past."""
    length, last, signer = 0, None, None
    rekeys: list[int] = []
    gaps: list[Gap] = []
    fault: chain.BadEvent | None = None
    transcript = Transcript()
    for done, (token, event) in enumerate(chain.open_each(tokens), 1):
        if isinstance(event, BadInput):  # a repair keeps no such token, so no checkpoint covers it
            fault = fault or chain.BadEvent(length, event)
            break
        try:
            resumes = event.seq >= length and _covers(event, transcript)
            if resumes or not fault:
                if not resumes:
                    chain.check_follows(event, length, last, signer)
                play_again(event, state)
                if event.type == chain.CHECKPOINT:
                    gaps.append(Gap(length, event.seq))
                length, fault = event.seq + 1, None
        except chain.BadEvent as error:
            fault = error if resumes else fault or error
        if event.type == chain.REKEY or signer not in (None, event.iss):
            rekeys.append(event.seq)
        last, signer = token, event.iss
        transcript.add(token)
        if progress and done % _PROGRESS_EVERY == 0:
            progress(done, total)
    empty = None if length else BadInput("The log has no events.")
    held = tuple(seq for seq in rekeys if seq < length)
    return Verdict(length, held, fault or empty, tuple(gaps))


def _covers(event: chain.Event, before: Transcript) -> bool:
    """Whether it is a checkpoint that was signed over exactly the events that stand before it."""
    if event.type != chain.CHECKPOINT:
        return False
    claimed = event.data.get("input")
    return isinstance(claimed, dict) and claimed.get("kept") == before.digest()


def play_again(event: chain.Event, state: Memory) -> None:
    """Plays one event into `state`, which a `BadEvent` leaves as it was."""
    entry = entries.read(event)
    try:
        if event.seq == 0 and not isinstance(entry.command, Begin):
            raise BadInput("A log must open with its beginning.")
        for source in entry.command.sources():
            check_creator(source)
        outcome = apply(ruleset(entry.ruleset), state, event.iss, entry.command)
    except GamrError as error:
        raise chain.BadEvent(event.seq, error) from error
    except _CONFOUNDED as error:
        raise chain.BadEvent(event.seq, BadInput("The rules give another result.")) from error
    misplaced = (
        isinstance(entry.command, Checkpoint)
        and outcome.changes[PLAYER][PLAYER_KEY].events != event.seq + 1
    )
    if misplaced or outcome.facts != entry.facts:
        raise chain.BadEvent(event.seq, BadInput("The rules give another result."))
    state.commit(outcome.changes)
