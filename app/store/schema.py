"""The save's tables. All but `events`, `checksums` and `scratch` come from the row types."""

from functools import cache
from types import NoneType, UnionType
from typing import TYPE_CHECKING, Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

import msgspec

from app.poc.model.tables import Table
from app.poc.registry import TABLES
from app.store.database import Database

if TYPE_CHECKING:
    from sqlalchemy import MetaData

APPLICATION_ID = 0x47414D52  # "GAMR"
VERSION = 2  # also the number of the newest migration
_REFUSE = "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
_BESIDE_THE_TABLES = (
    f"CREATE TRIGGER events_no_update BEFORE UPDATE ON events {_REFUSE}",
    f"CREATE TRIGGER events_no_delete BEFORE DELETE ON events {_REFUSE}",
    "CREATE TRIGGER events_no_replace BEFORE INSERT ON events "
    f"WHEN EXISTS (SELECT 1 FROM events WHERE seq = NEW.seq) {_REFUSE}",
    "CREATE TABLE alembic_version (version_num VARCHAR(32) NOT NULL PRIMARY KEY)",
    f"INSERT INTO alembic_version VALUES ('{VERSION}')",
)


class Field(NamedTuple):
    name: str
    kind: type  # int, str or bool; anything else is kept as JSON, and is `object` here
    optional: bool


@cache
def fields(table: Table[Any]) -> tuple[Field, ...]:
    """A table's columns, from the fields of its row type."""
    return tuple(_field(each.encode_name, each.type) for each in msgspec.structs.fields(table.row))


def _field(name: str, annotation: Any) -> Field:
    options = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else [annotation]
    kind = options[0]
    if get_origin(kind) is Annotated:
        kind = get_args(kind)[0]
    if get_origin(kind) is Literal:
        kind = type(get_args(kind)[0])
    return Field(name, kind if kind in (int, str, bool) else object, NoneType in options)


@cache
def metadata() -> "MetaData":
    """Built on first use: SQLAlchemy is slow to import, and only writing needs it."""
    import sqlalchemy as sa

    tables, json = sa.MetaData(), sa.JSON(none_as_null=True)
    kinds: dict[type, Any] = {int: sa.Integer, str: sa.Text, bool: sa.Boolean, object: json}

    def keyed(name: str, *columns: Field) -> None:
        declared = (
            sa.Column(each.name, kinds[each.kind], nullable=each.optional) for each in columns
        )
        sa.Table(name, tables, sa.Column("id", sa.Text, primary_key=True), *declared)

    sa.Table(
        "events",
        tables,
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("token", sa.Text, nullable=False),
    )
    sa.Table(
        "checksums",
        tables,
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("value", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    keyed("scratch", Field("body", object, optional=False))
    for table in TABLES:
        keyed(table.name, *fields(table))
    return tables


def create(database: Database) -> None:
    """What the migrations lead to, without the wait for Alembic. Call it inside a write."""
    metadata().create_all(database.connection, checkfirst=False)
    for statement in _BESIDE_THE_TABLES:
        database.connection.exec_driver_sql(statement)
    stamp(database)


def stamp(database: Database) -> None:
    """Marks the file's header as a save of this version."""
    database.connection.exec_driver_sql(f"PRAGMA application_id = {APPLICATION_ID}")
    database.connection.exec_driver_sql(f"PRAGMA user_version = {VERSION}")
