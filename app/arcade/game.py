"""A game as the arcade holds it: its engine, with the manifest that describes it."""

from collections.abc import Mapping
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from app.arcade.contract import Engine
from app.poc.model.ruleset import ArcadeTerms, Ruleset

if TYPE_CHECKING:
    from app.arcade.schema import MoveSchema


class ArcadeGame:
    def __init__(
        self,
        manifest: Mapping[str, Any],
        engine: Engine[Any, Any] | None = None,
        terms: ArcadeTerms | None = None,
    ) -> None:
        """With no engine it is a built-in game, whose module is imported when first played."""
        self.manifest, self._engine, self.terms = manifest, engine, terms
        self.id: str = manifest["id"]
        self.name: str = manifest["name"]
        self.built_in = engine is None
        least = manifest.get("minPlayers", 1)
        self.players = range(least, manifest.get("maxPlayers", least) + 1)

    @classmethod
    def under(cls, rules: Ruleset, game_id: str) -> "ArcadeGame":
        """A built-in game as that ruleset has it."""
        return cls(rules.arcade_manifests[game_id], terms=rules.arcade.games[game_id])

    @cached_property
    def engine(self) -> Engine[Any, Any]:
        if self._engine:
            return self._engine
        plain: Engine[Any, Any] = import_module(f"app.arcade.{self.id.replace('-', '_')}").ENGINE
        return type(plain)(**self.terms.variant) if self.terms else plain

    @property
    def solo(self) -> bool:
        return self.players[0] == 1

    @cached_property
    def moves(self) -> "MoveSchema":
        from app.arcade.schema import MoveSchema

        return MoveSchema(self.manifest.get("moveFormat", {}))

    def baseline(self, view: Any) -> int:
        """What a seat's par and best score are counted from."""
        return self.engine.opening_score(view) if self.terms and self.terms.par_is_gain else 0

    def par(self, view: Any) -> int | None:
        """The score that makes par for this seat in this game. Only built-in games have one."""
        return self.baseline(view) + self.terms.par if self.terms else None
