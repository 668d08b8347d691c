"""A player's name, and the taunt that may go with a link."""

import re

from app.core.errors import Refusal
from app.core.text import plain
from app.poc.model.engine import Command
from app.poc.model.state import Draft
from app.poc.sharing.facts import Named

LONGEST_NAME, LONGEST_TAUNT = 24, 80

_MOST_READ = 1000
# What `plain` leaves that draws nothing. Joiners stay, as some scripts are spelt with them.
_BLANK = re.compile(
    r"[\xad\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u206a-\u206f\u2800\u3164\uffa0"
    r"\ufff9-\ufffc\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
_MARKS = r"\u0300-\u036f\u0483-\u0489\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f"
_STACKED = re.compile(f"([{_MARKS}]{{2}})[{_MARKS}]+")
_VISIBLE = re.compile(rf"[^ \u1680\u205f\u200c\u200d\ufe00-\ufe0f{_MARKS}]")


def clean_name(text: str) -> str:
    """A name as it is kept and sent: one visible line, which may be empty."""
    name = _line(text)
    if max(len(name), len(text) - _MOST_READ) > LONGEST_NAME:
        raise Refusal("A name has at most {most} characters.", most=LONGEST_NAME)
    return name


def clean_taunt(text: str) -> str:
    """A taunt as it is sent: one visible line, which may be empty."""
    taunt = _line(text)
    if max(len(taunt), len(text) - _MOST_READ) > LONGEST_TAUNT:
        raise Refusal("A taunt has at most {most} characters.", most=LONGEST_TAUNT)
    return taunt


def _line(text: str) -> str:
    line = _STACKED.sub(r"\1", plain(_BLANK.sub("", text[: 2 * _MOST_READ])))
    return line if _VISIBLE.search(line) else ""


class SetName(Command, frozen=True):
    type = "name"
    name: str

    def run(self, draft: Draft) -> None:
        name = clean_name(self.name)
        if not name:
            raise Refusal("A name needs at least one character that can be seen.")
        draft.update_player(name=name)
        draft.tell(Named(name))
