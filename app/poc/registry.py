"""Gathers what the model and the modes store, for whoever reads and writes a save."""

from functools import cache
from typing import Any

import msgspec

from app.core.discovery import declared_in
from app.poc.model import tables
from app.poc.model.occasion import Occasion
from app.poc.model.tables import Table
from app.poc.modes import mode_modules
from app.poc.sharing import tables as sharing_tables

TABLES: tuple[Table[Any], ...] = tuple(
    dict.fromkeys(
        each
        for module in (tables, sharing_tables, *mode_modules("tables"))
        for each in vars(module).values()
        if isinstance(each, Table)
    )
)


def read_occasion(_type: type, stored: Any) -> Occasion:
    """msgspec's `dec_hook` for rows."""
    mode = _modes().get(stored.get("kind", "")) if isinstance(stored, dict) else None
    if mode is None:
        raise ValueError("it names no mode")
    return msgspec.convert(stored, mode)


@cache
def _modes() -> dict[str, type[Occasion]]:
    """Found late, as only a save with a battle open needs them."""
    found: list[Any] = declared_in(mode_modules("occasion"), Occasion)
    return {each.__struct_config__.tag: each for each in found}
