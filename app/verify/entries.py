"""How an action is written in an event's `data`, and read back."""

from functools import cache, reduce
from itertools import groupby
from operator import attrgetter, or_
from typing import Any, Generic, TypeVar

import msgspec

from app.core.errors import TooNew
from app.core.wording import Translate, english
from app.ledger.chain import BadEvent, Event
from app.poc.model.engine import Begin, Command, Rekey
from app.poc.model.facts import Fact, narrate
from app.verify.checkpoint import Checkpoint

AnyFact = TypeVar("AnyFact")


class _Data(msgspec.Struct, Generic[AnyFact], frozen=True, omit_defaults=True):
    ruleset: str
    input: dict[str, Any]
    facts: tuple[AnyFact, ...]
    bot: bool = False


class Entry(msgspec.Struct, frozen=True):
    event: Event
    ruleset: str
    command: Command
    facts: tuple[Fact, ...]
    bot: bool


def write(ruleset: str, command: Command, facts: tuple[Fact, ...], bot: bool) -> dict[str, Any]:
    """An event's `data`."""
    data: dict[str, Any] = msgspec.to_builtins(_Data(ruleset, {}, facts, bot))
    return data | {"input": msgspec.to_builtins(command)}


@cache
def _shapes() -> tuple[type[_Data[Fact]], dict[str, type[Command]]]:
    """Imported late: they bring in every rule, and a launch reads no entry."""
    from app.verify.registry import COMMANDS, FACTS

    data: Any = _Data
    return data[reduce(or_, FACTS)], COMMANDS | {Checkpoint.type: Checkpoint}


def read(event: Event) -> Entry:
    """An event's command and facts."""
    shape, commands = _shapes()
    try:
        data = msgspec.convert(event.data, shape)
        command = msgspec.convert(data.input, commands[event.type])
    except (msgspec.ValidationError, KeyError) as error:
        why = TooNew("It is not an action that this version of Gamr knows.")
        raise BadEvent(event.seq, why) from error
    return Entry(event, data.ruleset, command, data.facts, data.bot)


def summary_lines(entry: Entry, tr: Translate = english) -> list[str]:
    """One event of the log. In a battle, each side's doings and the outcome have a line each."""
    if isinstance(entry.command, Begin):
        return [tr("A new save begins.")]
    if isinstance(entry.command, Rekey):
        return [tr("The log goes on under a new key.")]
    if isinstance(entry.command, Checkpoint):
        return [tr("The log was damaged, so the save goes on from this checkpoint.")]
    doings = groupby(entry.facts, attrgetter("actor"))
    return [" ".join(narrate(fact, tr) for fact in facts) for _, facts in doings]
