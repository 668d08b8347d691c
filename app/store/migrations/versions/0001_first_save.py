"""The first save format."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _table(name: str, /, *, optional: tuple[str, ...] = (), **columns: Any) -> None:
    op.create_table(
        name,
        sa.Column("id", sa.Text, primary_key=True),
        *(sa.Column(key, kind, nullable=key in optional) for key, kind in columns.items()),
    )


def upgrade() -> None:
    number, text, json = sa.Integer, sa.Text, sa.JSON
    op.create_table(
        "events",
        sa.Column("seq", number, primary_key=True, autoincrement=False),
        sa.Column("token", text, nullable=False),
    )
    for verb in ("update", "delete"):
        op.execute(
            f"CREATE TRIGGER events_no_{verb} BEFORE {verb.upper()} ON events "
            "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
        )
    # INSERT OR REPLACE would slip past the delete trigger.
    op.execute(
        "CREATE TRIGGER events_no_replace BEFORE INSERT ON events "
        "WHEN EXISTS (SELECT 1 FROM events WHERE seq = NEW.seq) "
        "BEGIN SELECT RAISE(ABORT, 'the log is append-only'); END"
    )
    _table(
        "player",
        seed=text,
        active=text,
        newest=text,
        gold=number,
        events=number,
        hunts=number,
        wins=number,
        chain=number,
        best_level=number,
        owned=number,
        encounter=json,
        offer=json,
        lure=json,
        team=json,
        cases=json,
        match=json,
        cup=json,
        optional=("active", "newest", "encounter", "offer", "lure", "match", "cup"),
    )
    _table("library", card=json, level=number, xp=number, stage=number, training=json)
    _table("met", times=number)
    _table("tallies", value=number)
    _table("runs", attempts=json, won=json, cleared=sa.Boolean)
    _table(
        "battles",
        kind=text,
        you=text,
        foe=text,
        result=text,
        turns=number,
        began=number,
        ended=number,
    )
    _table("levels", battles=number, event=number)
    _table("lineages", original=json, sender=text, generation=number, optional=("sender",))
    _table("defences", held=number, fell=number, beaten_by=json)
    _table(
        "dailies",
        score=number,
        moves=number,
        seconds=number,
        solved=sa.Boolean,
        on_the_day=sa.Boolean,
    )
    _table("scratch", body=json)
    _table("packs", name=text, games=number, on=sa.Boolean)
    _table("imports", pack=text, digest=text, game=json, evidence=json)
    _table("curators", name=text)
    _table("vouches", by=json)
    _table("stock", kinds=json)
    _table("bins", ids=json)
