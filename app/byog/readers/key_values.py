"""Keys and values nested in brackets, as Valve's files and clrmamepro's .dat files have them."""

import re
from collections.abc import Iterator
from typing import Any

from app.byog.limits import DEEPEST, MOST_VALUES, too_deep, too_full
from app.core.errors import BadInput

Block = dict[str, Any]


def blocks(text: str, name: str, tokens: re.Pattern[str]) -> Iterator[tuple[str, Block]]:
    """Each outermost block, with its key. Keys are in lower case, and the first of each counts.

    `tokens` matches into the groups `open`, `close`, `quoted` and `bare`, or none for a comment.
    """
    within: list[tuple[str, Block]] = []
    key: str | None = None
    for count, token in enumerate(tokens.finditer(text)):
        kind = token.lastgroup
        if count > 2 * MOST_VALUES:
            raise too_full(name)
        if kind == "open":
            within.append((key or "", {}))
            key = None
            if len(within) > DEEPEST:
                raise too_deep(name)
        elif kind == "close":
            if not within:
                raise _broken(name)
            closed, key = within.pop(), None
            if within:
                within[-1][1].setdefault(*closed)
            else:
                yield closed
        elif kind and (key is None or not within):
            key = token[kind].lower()
        elif kind and key is not None:
            within[-1][1].setdefault(key, token[kind])
            key = None
    if within:
        raise _broken(name)


def value(block: Block, *keys: str) -> str:
    """The first of these keys that holds text."""
    return next((each for key in keys if isinstance(each := block.get(key), str) and each), "")


def _broken(name: str) -> BadInput:
    return BadInput("{name} is cut short or damaged: its brackets do not pair up.", name=name)
