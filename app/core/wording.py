"""Sentences as templates, so that the rules can speak and the window can translate."""

from typing import Protocol


class Translate(Protocol):
    def __call__(self, template: str, /, **values: object) -> str: ...


class Term(str):
    """A value in an error that is the game's own word, so the window translates it too."""


def is_plural(template: str) -> bool:
    """“{count} turn|{count} turns” holds both forms, and the value `count` picks between them."""
    return "|" in template


def english(template: str, /, **values: object) -> str:
    if is_plural(template) and "count" in values:
        one, many = template.split("|")
        template = one if values["count"] == 1 else many
    return template.format(**values) if values else template


def clock_words(seconds: int) -> str:
    """Minutes and seconds, as in 1:09."""
    return f"{seconds // 60}:{seconds % 60:02}"
