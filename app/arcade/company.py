"""The company at a table game: its bots and their talk. A ruleset picks which one sits."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from app.arcade.contract import Bot, Engine, Phrase, State, View
from app.core.rng import Stream


class Company(NamedTuple):
    bots: Sequence[Bot[Any]]
    phrases: Mapping[str, str]  # with "hint" for a line that is not understood, if it hears any
    quick_phrases: Callable[[Any], Sequence[Phrase]]
    understand: Callable[[str, Any], Phrase | None] | None = None
    cast: Callable[[Stream], Sequence[Bot[Any]]] | None = None


class TableEngine(Engine[State, View]):
    def __init__(self, company: Company) -> None:
        self._company, self.bots, self.phrases = company, company.bots, company.phrases

    def quick_phrases(self, view: View) -> Sequence[Phrase]:
        return self._company.quick_phrases(view)

    def understand(self, text: str, view: View) -> Phrase | None:
        return self._company.understand(text, view) if self._company.understand else None

    def hint(self, view: View) -> Phrase | None:
        return Phrase("hint") if self._company.understand else None

    def cast(self, rolls: Stream) -> Sequence[Bot[Any]]:
        return self._company.cast(rolls) if self._company.cast else super().cast(rolls)
