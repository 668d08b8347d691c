"""The save's tables. All but `events` and `scratch` mirror a row type of `app.poc.records`."""

from typing import Any

from sqlalchemy import JSON, Boolean, Column, Integer, MetaData, Table, Text

APPLICATION_ID = 0x47414D52  # "GAMR"
VERSION = 1  # also the number of the newest migration

metadata = MetaData()


def _rows(name: str, *columns: Column[Any]) -> Table:
    return Table(name, metadata, Column("id", Text, primary_key=True), *columns)


def _numbers(*names: str) -> list[Column[Any]]:
    return [Column(name, Integer, nullable=False) for name in names]


def _texts(*names: str) -> list[Column[Any]]:
    return [Column(name, Text, nullable=False) for name in names]


def _flags(*names: str) -> list[Column[Any]]:
    return [Column(name, Boolean, nullable=False) for name in names]


def _json(name: str, *, nullable: bool = False) -> Column[Any]:
    return Column(name, JSON(none_as_null=True), nullable=nullable)


events = Table(
    "events",
    metadata,
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("token", Text, nullable=False),
)

scratch = _rows("scratch", _json("body"))

_rows(
    "player",
    Column("seed", Text, nullable=False),
    Column("active", Text),
    Column("newest", Text),
    *_numbers("gold", "events", "hunts", "wins", "chain", "best_level", "owned"),
    _json("encounter", nullable=True),
    _json("offer", nullable=True),
    _json("lure", nullable=True),
    _json("team"),
    _json("cases"),
    _json("match", nullable=True),
    _json("cup", nullable=True),
)
_rows("library", _json("card"), *_numbers("level", "xp", "stage"), _json("training"))
_rows("met", *_numbers("times"))
_rows("tallies", *_numbers("value"))
_rows("runs", _json("attempts"), _json("won"), *_flags("cleared"))
_rows("battles", *_texts("kind", "you", "foe", "result"), *_numbers("turns", "began", "ended"))
_rows("levels", *_numbers("battles", "event"))
_rows("lineages", _json("original"), Column("sender", Text), *_numbers("generation"))
_rows("defences", *_numbers("held", "fell"), _json("beaten_by"))
_rows("dailies", *_numbers("score", "moves", "seconds"), *_flags("solved", "on_the_day"))
_rows("packs", *_texts("name"), *_numbers("games"), *_flags("on"))
_rows("imports", *_texts("pack", "digest"), _json("game"), _json("evidence"))
_rows("curators", *_texts("name"))
_rows("vouches", _json("by"))
_rows("stock", _json("kinds"))
_rows("bins", _json("ids"))
