"""Finds the parts that modules declare, so that nobody has to list them a second time."""

from collections.abc import Iterable
from importlib import import_module
from types import ModuleType
from typing import TypeVar

T = TypeVar("T")


def declared_in(modules: Iterable[ModuleType], base: type[T]) -> list[type[T]]:
    """The subclasses of `base` that these modules define themselves."""
    return [
        each
        for module in modules
        for each in vars(module).values()
        if isinstance(each, type) and issubclass(each, base) and each.__module__ == module.__name__
    ]


def existing(names: Iterable[str]) -> list[ModuleType]:
    """Imports those of these modules that there are."""
    found = []
    for name in names:
        try:
            found.append(import_module(name))
        except ModuleNotFoundError as error:
            if error.name != name:
                raise
    return found
