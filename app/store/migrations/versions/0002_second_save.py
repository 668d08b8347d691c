"""The second save format."""

import json
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "checksums",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("value", sa.Integer, nullable=False),
        sqlite_with_rowid=False,
    )
    op.add_column("packs", sa.Column("dex", sa.JSON, nullable=False, server_default="[]"))
    op.add_column("packs", sa.Column("caught", sa.Integer))
    op.add_column("packs", sa.Column("debut", sa.Integer))
    op.add_column("imports", sa.Column("also_in", sa.JSON, nullable=False, server_default="[]"))
    op.create_table(
        "pack_bins",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("ids", sa.JSON, nullable=False),
    )
    op.add_column("runs", sa.Column("ruleset", sa.Text, nullable=False, server_default="classic-1"))
    op.create_table(
        "postmarks",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("zone", sa.Integer, nullable=False),
        sa.Column("after_flight", sa.Boolean, nullable=False),
    )
    op.create_table(
        "endless",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("seconds", sa.Integer),
        sa.Column("fewest", sa.JSON),
    )
    op.add_column("library", sa.Column("loadout", sa.JSON, nullable=False, server_default="[]"))
    op.create_table(
        "teams",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("ids", sa.JSON, nullable=False),
    )
    op.create_table(
        "playthroughs",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("setup", sa.JSON, nullable=False),
        sa.Column("ruleset", sa.Text, nullable=False),
        sa.Column("party", sa.JSON, nullable=False),
        sa.Column("phase", sa.Text, nullable=False),
        sa.Column("route", sa.JSON, nullable=False),
        sa.Column("passed", sa.Integer, nullable=False),
        sa.Column("lead", sa.Integer, nullable=False),
        sa.Column("offers", sa.JSON, nullable=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("turns", sa.Integer, nullable=False),
        sa.Column("keepsakes", sa.JSON, nullable=False),
        sa.Column("steps", sa.JSON, nullable=False),
    )
    _add_rivals()
    _name_statuses()


def _add_rivals() -> None:
    op.add_column("player", sa.Column("name", sa.Text, nullable=False, server_default=""))
    op.add_column("defences", sa.Column("remixed_by", sa.JSON, nullable=False, server_default="[]"))
    op.create_table(
        "rivals",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        *(sa.Column(each, sa.Integer, nullable=False) for each in ("named", "seen", "won", "lost")),
        *(
            sa.Column(each, sa.JSON, nullable=False)
            for each in ("challenges", "meetings", "dailies")
        ),
    )
    op.create_table(
        "contests",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("won_at", sa.Integer),
    )
    op.create_table(
        "origins",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("creator", sa.Text, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
    )


def _name_statuses() -> None:
    """In a match in progress, the pairs `burn` and `guard` become a list of statuses."""

    def renamed(stored: dict[str, Any]) -> dict[str, Any]:
        pairs = {kind: stored.pop(kind) for kind in ("burn", "guard") if kind in stored}
        statuses = [
            {"kind": kind, "amount": amount, "turns": turns}
            for kind, (amount, turns) in pairs.items()
            if turns
        ]
        return stored | {"statuses": statuses} if statuses else stored

    run = op.get_bind().exec_driver_sql
    for key, match in run("SELECT id, [match] FROM player WHERE [match] IS NOT NULL").fetchall():
        try:
            upgraded = json.dumps(json.loads(match, object_hook=renamed))
        except (ValueError, TypeError):
            continue  # a damaged row must not stop the upgrade: repair rebuilds it from the log
        run("UPDATE player SET [match] = ? WHERE id = ?", (upgraded, key))
