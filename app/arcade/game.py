"""A game as the arcade holds it: its engine, with the manifest that describes it."""

from collections.abc import Mapping
from functools import cache, cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from app.arcade.contract import Engine

if TYPE_CHECKING:
    from app.arcade.schema import MoveSchema


class ArcadeGame:
    def __init__(self, manifest: Mapping[str, Any], engine: Engine[Any, Any] | None = None) -> None:
        """With no engine it is a built-in game, whose module is imported when first played."""
        self.manifest, self._engine = manifest, engine
        self.id: str = manifest["id"]
        self.name: str = manifest["name"]
        self.built_in = engine is None
        least = manifest.get("minPlayers", 1)
        self.players = range(least, manifest.get("maxPlayers", least) + 1)

    @property
    def engine(self) -> Engine[Any, Any]:
        return self._engine or _built_in(self.id)

    @property
    def solo(self) -> bool:
        return self.players[0] == 1

    @cached_property
    def moves(self) -> "MoveSchema":
        from app.arcade.schema import MoveSchema

        return MoveSchema(self.manifest.get("moveFormat", {}))


@cache
def _built_in(game_id: str) -> Engine[Any, Any]:
    engine: Engine[Any, Any] = import_module(f"app.arcade.{game_id.replace('-', '_')}").ENGINE
    return engine
