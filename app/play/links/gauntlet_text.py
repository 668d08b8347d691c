"""A cleared Gauntlet as text for a chat, and such a text read back."""

import re
from datetime import date

from msgspec import Struct

from app.core.errors import BadInput
from app.core.wording import Translate, english
from app.ledger.link_text import mentions_link
from app.play.game import Game
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import State
from app.poc.modes.gauntlet.runs import run_of
from app.poc.modes.gauntlet.streaks import streak_ending
from app.poc.results import GauntletResult

_WON, _RETRIED = "🟩", "🟥"
_MOST_RETRIES_DRAWN = 5
_LONGEST_READ = 4000
# No word of it is looked for but “Gamr”, so that a result in any language reads.
_HEADING = re.compile(r"Gamr[^\n\d·]{0,30}(\d{4}-\d\d-\d\d)", re.ASCII)
_ROW = re.compile(f"(?:{_RETRIED}×([0-9]{{1,4}}) ?|((?:{_RETRIED} ?){{0,9}})){_WON}")
_TOTALS = re.compile(r"\b(\d{1,4}) · [^\d\n]{1,20} (\d{1,4}) · [^\d\n]{1,20} \d", re.ASCII)
_SHORTCODES = {":green_square:": _WON, ":large_green_square:": _WON}
_SHORTCODES |= {":red_square:": _RETRIED, ":large_red_square:": _RETRIED, "\ufe0f": ""}


class Clear(Struct, frozen=True):
    """What two players' runs of one day are compared by."""

    day: date
    tries: tuple[int, ...]  # for each fight
    attempts: int  # in all; release 1's text draws at most six for a fight
    turns: int

    @property
    def rank(self) -> tuple[int, int]:
        """The lower is the better run."""
        return self.attempts, self.turns


def own_clear(state: State, day: date) -> Clear | None:
    run = run_of(state, day)
    turns = sum(len(battle.moves) for battle in run.won)
    return Clear(day, run.attempts, sum(run.attempts), turns) if run.cleared else None


def clear_in(result: GauntletResult) -> Clear:
    turns = sum(len(bout.moves) for bout in result.bouts)
    return Clear(result.day, result.attempts, sum(result.attempts), turns)


def result_text(game: Game, day: date, tr: Translate = english) -> str:
    """A cleared run, to paste into a chat."""
    run = run_of(game.save, day)
    rows = [
        f"{_retries(attempts - 1)}{_WON} {battle.foe.card.name}"
        for attempts, battle in zip(run.attempts, run.won, strict=True)
    ]
    totals = tr(
        "Attempts {attempts} · turns {turns} · streak {streak}",
        attempts=sum(run.attempts),
        turns=sum(len(battle.moves) for battle in run.won),
        streak=streak_ending(game.save, day),
    )
    return "\n".join([tr("Gamr Gauntlet {day}", day=day), *rows, totals])


def read_result_text(rules: Ruleset, text: str) -> Clear | None:
    """The unsigned run in a pasted text. None if there is none, or a link, which says more."""
    if mentions_link(text):
        return None
    text, fights = text[:_LONGEST_READ], len(rules.gauntlet.fights)
    for code, square in _SHORTCODES.items():
        text = text.replace(code, square)
    heading = _HEADING.search(text)
    if not (heading and _WON in text):
        return None
    unreadable = BadInput("That Gauntlet result is cut or changed: copy all of it again.")
    if not (totals := _TOTALS.search(text, heading.end())):
        raise unreadable
    rows = _ROW.findall(text, heading.end(), totals.start())
    tries = tuple(1 + (int(count) if count else drawn.count(_RETRIED)) for count, drawn in rows)
    attempts, turns = int(totals[1]), int(totals[2])
    if len(tries) != fights or attempts < sum(tries) or turns < fights:
        raise unreadable
    try:
        return Clear(date.fromisoformat(heading[1]), tries, attempts, turns)
    except ValueError as error:
        raise unreadable from error


def _retries(count: int) -> str:
    return _RETRIED * count if count <= _MOST_RETRIES_DRAWN else f"{_RETRIED}×{count} "
