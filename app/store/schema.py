"""The save's tables. All but `events` and `scratch` mirror a row type of `app.poc.model.tables`."""

from functools import cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sqlalchemy import MetaData

APPLICATION_ID = 0x47414D52  # "GAMR"
VERSION = 1  # also the number of the newest migration


@cache
def metadata() -> "MetaData":
    """Built on first use: SQLAlchemy is slow to import, and only writing needs it."""
    from sqlalchemy import JSON, Boolean, Column, Integer, MetaData, Table, Text

    tables = MetaData()

    def rows(name: str, *columns: Column[Any]) -> Table:
        return Table(name, tables, Column("id", Text, primary_key=True), *columns)

    def numbers(*names: str) -> list[Column[Any]]:
        return [Column(name, Integer, nullable=False) for name in names]

    def texts(*names: str) -> list[Column[Any]]:
        return [Column(name, Text, nullable=False) for name in names]

    def flags(*names: str) -> list[Column[Any]]:
        return [Column(name, Boolean, nullable=False) for name in names]

    def json(name: str, *, nullable: bool = False) -> Column[Any]:
        return Column(name, JSON(none_as_null=True), nullable=nullable)

    Table(
        "events",
        tables,
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("token", Text, nullable=False),
    )

    rows("scratch", json("body"))

    rows(
        "player",
        Column("seed", Text, nullable=False),
        Column("active", Text),
        Column("newest", Text),
        *numbers("gold", "events", "hunts", "wins", "chain", "best_level", "owned"),
        json("encounter", nullable=True),
        json("offer", nullable=True),
        json("lure", nullable=True),
        json("team"),
        json("cases"),
        json("match", nullable=True),
        json("cup", nullable=True),
    )
    rows("library", json("card"), *numbers("level", "xp", "stage"), json("training"))
    rows("met", *numbers("times"))
    rows("tallies", *numbers("value"))
    rows("runs", json("attempts"), json("won"), *flags("cleared"))
    rows("battles", *texts("kind", "you", "foe", "result"), *numbers("turns", "began", "ended"))
    rows("levels", *numbers("battles", "event"))
    rows("lineages", json("original"), Column("sender", Text), *numbers("generation"))
    rows("defences", *numbers("held", "fell"), json("beaten_by"))
    rows("dailies", *numbers("score", "moves", "seconds"), *flags("solved", "on_the_day"))
    rows("packs", *texts("name"), *numbers("games"), *flags("on"))
    rows("imports", *texts("pack", "digest"), json("game"), json("evidence"))
    rows("curators", *texts("name"))
    rows("vouches", json("by"))
    rows("stock", json("kinds"))
    rows("bins", json("ids"))
    return tables
