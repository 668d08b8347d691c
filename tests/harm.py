"""Ways to damage a save, and to see what it holds afterwards."""

import os
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from app.content.rulesets import rules_for
from app.ledger import chain
from app.play.game import Game
from app.play.saves.verify import verify_save
from app.poc.model.engine import apply
from app.poc.model.tables import LIBRARY
from app.poc.modes.hunt.commands import Hunt
from app.store.folder import Folder
from app.verify import entries

UNGUARD = "DROP TRIGGER IF EXISTS events_no_delete; DROP TRIGGER IF EXISTS events_no_update;"
renames_open_file = pytest.mark.skipif(os.name == "nt", reason="Windows does not allow it")


def sql(path, script):
    """Runs it behind the game's back, on a folder's save or on any other file."""
    with closing(sqlite3.connect(path.save if isinstance(path, Folder) else path)) as database:
        database.execute("PRAGMA secure_delete = ON")  # or a repair may find it in a free page
        database.executescript(UNGUARD + script if "events" in script else script)


def flip(path, token):
    """Changes one bit of a token's signature, which SQLite cannot notice."""
    data = bytearray(path.read_bytes())
    data[data.index(token[-60:].encode()) + 30] ^= 1
    path.write_bytes(data)


def holdings(game):
    return game.player.gold, game.player.hunts, dict(game.save.rows(LIBRARY))


def verified_holdings(folder):
    assert verify_save(folder).fault is None
    with closing(Game(folder)) as game:
        return holdings(game)


def sign_from_a_bad_row(game):
    """Does what release 1 did when the active fighter's level had been raised: hunts from it."""
    save, fighter = game.save, game.save.active_fighter()
    rules = rules_for(Hunt(), save)
    raised = {fighter.card.id: replace(fighter, level=fighter.level + 1)}
    with save.writing():
        save._fetched.setdefault(LIBRARY, {}).update(raised)
        save._whole.pop(LIBRARY, None)
        outcome = apply(rules, save, game.did, Hunt())
        data = entries.write(rules.id, Hunt(), outcome.facts, bot=False)
        token = chain.seal(game.identity, *save.head, game.clock(), Hunt.type, data)
        save.append(token, {LIBRARY: raised} | outcome.changes)
    return save.head.length - 1
