"""Checking a move against a JSON Schema that may have come from anyone."""

from collections.abc import Iterator, Mapping
from typing import Any

import re2
from jsonschema import Draft202012Validator, FormatChecker, ValidationError, validators
from jsonschema.exceptions import SchemaError, best_match
from referencing import Registry

from app.arcade.contract import MalformedMove, Move
from app.core.errors import BadInput

# References are never followed, and RE2 matches in linear time, so no schema can fetch or hang.
_UNSUPPORTED = ("$ref", "$dynamicRef", "$recursiveRef", "patternProperties")
_NOT_SCHEMAS = ("examples", "default", "const", "enum")
_QUIET = re2.Options()
_QUIET.log_errors = False
_DEEPEST_MOVE = 8


def _pattern(
    _validator: Any, pattern: str, instance: Any, _schema: Any
) -> Iterator[ValidationError]:
    if isinstance(instance, str) and not re2.search(pattern, instance, _QUIET):
        yield ValidationError(f"{instance!r} does not match {pattern!r}")


_Validator = validators.extend(Draft202012Validator, {"pattern": _pattern})  # type: ignore[no-untyped-call]


class MoveSchema:
    def __init__(self, schema: Mapping[str, Any]) -> None:
        self._validator = _Validator(_without_dialects(schema), registry=Registry())

    def check(self, move: object) -> Move:
        """The move as it will be played and logged."""
        tidy = _tidy(move, _DEEPEST_MOVE)
        if not isinstance(tidy, dict):
            raise MalformedMove("A move is a JSON object.")
        if error := best_match(self._validator.iter_errors(tidy)):
            where = ".".join(map(str, error.absolute_path)) or "move"
            raise MalformedMove(
                "That move is malformed at “{where}”: {why}.",
                where=where[:60],
                why=error.message[:200],
            )
        return tidy


def vet(schema: Mapping[str, Any]) -> None:
    """Raises `BadInput` for a move schema that cannot be used."""
    try:
        Draft202012Validator.check_schema(dict(schema), format_checker=FormatChecker(()))
    except SchemaError as error:
        raise BadInput("The move schema is not valid: {why}.", why=error.message[:160]) from error
    for part in _parts(schema):
        if keyword := next((each for each in _UNSUPPORTED if each in part), None):
            raise BadInput("A move schema cannot use “{keyword}”.", keyword=keyword)
        if isinstance(part.get("pattern"), str):
            try:
                re2.compile(part["pattern"], _QUIET)
            except (re2.error, ValueError) as error:
                raise BadInput(
                    "The pattern “{pattern}” is not one that RE2 reads.",
                    pattern=part["pattern"][:60],
                ) from error


def _parts(schema: object) -> Iterator[Mapping[str, Any]]:
    if isinstance(schema, Mapping):
        yield schema
        for key, value in schema.items():
            if key in ("properties", "$defs", "dependentSchemas") and isinstance(value, Mapping):
                yield from _parts(list(value.values()))
            elif key not in _NOT_SCHEMAS:
                yield from _parts(value)
    elif isinstance(schema, list):
        for each in schema:
            yield from _parts(each)


def _without_dialects(schema: Any) -> Any:
    """A nested `$schema` would switch to a stock validator, and so to Python's own patterns."""
    if isinstance(schema, Mapping):
        return {key: _without_dialects(value) for key, value in schema.items() if key != "$schema"}
    return [_without_dialects(each) for each in schema] if isinstance(schema, list) else schema


def _tidy(value: object, depth: int) -> object:
    """Moves are signed, so they hold whole numbers only. 5.0 counts as 5, as it does in JSON."""
    if depth < 0:
        raise MalformedMove("That move is nested too deeply.")
    if isinstance(value, dict):
        return {_tidy(str(key), depth): _tidy(each, depth - 1) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_tidy(each, depth - 1) for each in value]
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int | float) and abs(value) < 2**53 and value == int(value):
        return int(value)
    raise MalformedMove("A move holds only text, whole numbers, true, false and null.")
