"""What the server tells a program about each game: its rules, and the schema of its view."""

import json
from collections.abc import Iterable
from typing import Any

import msgspec

from app.arcade.game import ArcadeGame

_TALK = "Talk to the table with POST /api/sessions/:id/messages."
_SCHEMAS = "#/components/schemas/"


def rules_of(arcade_game: ArcadeGame) -> str:
    """The rules as a player reads them, and what only a program needs."""
    manifest = arcade_game.manifest
    examples = manifest.get("moveFormat", {}).get("examples", [])
    moves = f"Moves look like {' or '.join(map(json.dumps, examples))}." if examples else ""
    talk = "" if arcade_game.solo else _TALK
    return " ".join(filter(None, (manifest.get("rules", ""), moves, talk)))


def add_views(document: dict[str, Any], arcade_games: Iterable[ArcadeGame]) -> None:
    """Gives an OpenAPI document the schema `ID.view` for each game, as what `view` may be."""
    schemas, views = document["components"]["schemas"], []
    for arcade_game in arcade_games:
        prefix = f"{arcade_game.id}."
        try:
            (view,), parts = msgspec.json.schema_components(
                [arcade_game.engine.view_type], ref_template=f"{_SCHEMAS}{prefix}{{name}}"
            )
        except TypeError:  # a guest game's view may be of any type
            view, parts = {}, {}
        schemas |= {prefix + name: part for name, part in parts.items()}
        schemas[f"{prefix}view"] = view | {"description": f"A seat's view of {arcade_game.name}."}
        views.append({"$ref": f"{_SCHEMAS}{prefix}view"})
    schemas["SeatView"]["properties"]["view"]["anyOf"] = [*views, {"type": "null"}]
