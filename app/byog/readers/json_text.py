"""JSON, within the limits."""

import json
import re
from typing import Any, NoReturn

from app.byog.limits import DEEPEST, MOST_VALUES, too_deep, too_full
from app.core.errors import BadInput

_ALL_BUT_STRUCTURE = re.compile(r'(?:[^"\[\]{},]++|"(?:[^"\\]++|\\.?)*+"?)++', re.DOTALL)
_ONE_TO_A_LINE = re.compile(r"\s*+(?:\{[^\n]*+(?<=\})\s*+){2,}+")


def parse(text: str, name: str) -> Any:
    """Objects one to a line are read as a list."""
    if _ONE_TO_A_LINE.fullmatch(text):
        text = "[" + re.sub(r"\}(?=\n\s*+\{)", "},", text) + "]"
    _check_limits(text, name)

    def not_a_number(word: str) -> NoReturn:
        raise BadInput("{name} holds {word}, which JSON does not allow.", name=name, word=word)

    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        for key, value in pairs if len(found) < len(pairs) else ():
            if found[key] != value:
                raise BadInput(
                    "{name} gives “{key}” two values in one object.", name=name, key=key[:40]
                )
        return found

    try:
        return json.loads(
            text,
            strict=False,
            parse_float=_number,
            parse_constant=not_a_number,
            object_pairs_hook=once_each,
        )
    except json.JSONDecodeError as error:
        raise BadInput(
            "{name} is not valid JSON at line {line}, column {column}: {why}.",
            name=name,
            line=error.lineno,
            column=error.colno,
            why=error.msg,
        ) from error
    except ValueError as error:
        raise BadInput("{name} holds a number that is far too long.", name=name) from error


def _number(written: str) -> float:
    """Some programs write every number with a point, even an id or a code."""
    number = float(written)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _check_limits(text: str, name: str) -> None:
    structure, depth = _ALL_BUT_STRUCTURE.sub("", text), 0
    if sum(map(structure.count, ",[{")) > MOST_VALUES:
        raise too_full(name)
    for bracket in structure.replace(",", ""):
        depth += 1 if bracket in "[{" else -1
        if depth > DEEPEST:
            raise too_deep(name)
        if depth < 0:
            return  # the parser will say where
