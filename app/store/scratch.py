"""Work in progress that is saved but not signed, such as an arcade game that is half played."""

from typing import Any

from sqlalchemy import select

from app.store.database import Database
from app.store.schema import scratch


def read(database: Database, key: str) -> Any:
    with database.transaction():
        return database.connection.execute(
            select(scratch.c.body).where(scratch.c.id == key)
        ).scalar()


def write(database: Database, key: str, body: Any) -> None:
    with database.transaction(write=True):
        database.connection.execute(
            scratch.insert().prefix_with("OR REPLACE"), {"id": key, "body": body}
        )
