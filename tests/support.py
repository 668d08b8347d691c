"""Helpers that many tests share."""

from datetime import UTC, datetime
from pathlib import Path

import pytest

from app.poc.bot import finishing_command

SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared_file(name):
    path = SHARED / name
    if not path.exists():
        pytest.skip(f"the public test file {name} is not here")
    return path


class Clock:
    """A clock that only moves when a test sets `now`."""

    def __init__(self, now=datetime(2027, 3, 1, 12, tzinfo=UTC)):
        self.now = now

    def __call__(self):
        return self.now


def fight_on(game):
    """Plays the open battle to its end with the quickest moves, and returns its last facts."""
    while game.player.encounter:
        outcome = game.emit(finishing_command(game.rules, game.save))
    return outcome.facts
