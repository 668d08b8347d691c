"""Work in progress that is saved but not signed, such as an arcade game that is half played."""

from typing import Any

import msgspec

from app.store import schema
from app.store.database import Database


def read(database: Database, key: str) -> Any:
    found = database.read("SELECT CAST(body AS TEXT) FROM scratch WHERE id = ?", key)
    with database.guarded():
        return msgspec.json.decode(found[0][0]) if found else None


def keys(database: Database) -> list[str]:
    return [str(key) for (key,) in database.read("SELECT id FROM scratch")]


def write(database: Database, key: str, body: Any) -> None:
    scratch = schema.metadata().tables["scratch"]
    with database.transaction(write=True):
        database.connection.execute(
            scratch.insert().prefix_with("OR REPLACE"), {"id": key, "body": body}
        )
