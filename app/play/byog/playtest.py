"""The played track: bots really play a manifest's engine, in a child process with a time limit."""

import json
import subprocess
import sys
from collections.abc import Mapping
from contextlib import redirect_stdout
from functools import cache
from typing import Any

import msgspec

from app.arcade import MalformedMove
from app.arcade.game import ArcadeGame
from app.arcade.runner import Record, Runner, seat_bots
from app.core.text import plain, searchable
from app.play.arcade.catalog import ENTRY_POINTS, arcade_games, built_in
from app.poc.model.tables import Evidence

FLAG = "--play-test"
SECONDS = 30
_SEEDS, _MOST_STEPS = 5, 20_000


@cache
def installed() -> frozenset[str]:
    """Found without importing anything. An entry point is named for its game's id."""
    from importlib.metadata import entry_points

    return frozenset(built_in()).union(entry_points(group=ENTRY_POINTS).names)


def play_test(manifest: Mapping[str, Any], seconds: float = SECONDS) -> Evidence:
    """What comes of bots playing a manifest's engine, if it is installed."""
    if str(manifest.get("id")) not in installed():
        return Evidence()
    program = (
        [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-m", "app"]
    )
    try:
        child = subprocess.run(
            [*program, FLAG],
            input=json.dumps(manifest).encode(),
            capture_output=True,
            timeout=seconds,
            check=False,
        )
        return msgspec.json.decode(child.stdout, type=Evidence)
    except subprocess.TimeoutExpired:
        return Evidence("broken", f"it ran for more than {seconds:g} seconds.")
    except (OSError, msgspec.DecodeError):
        return Evidence("broken", "its engine stopped without an answer.")


def run_child() -> int:
    """The child process: a manifest on stdin, and its evidence on stdout."""
    with redirect_stdout(sys.stderr):  # an engine may print
        try:
            evidence = _play(json.load(sys.stdin))
        except Exception as error:
            evidence = Evidence("broken", plain(f"{type(error).__name__}: {error}")[:200])
    sys.stdout.buffer.write(msgspec.json.encode(evidence))
    return 0


def _play(manifest: dict[str, Any]) -> Evidence:
    real = arcade_games().get(manifest["id"])
    if real is None or not real.engine.bots:
        return Evidence("broken", "its package does not load, or has no bots.")
    claimed = ArcadeGame(manifest, real.engine)
    players = (
        claimed.players if "minPlayers" in manifest or "maxPlayers" in manifest else real.players
    )
    checked = ArcadeGame(
        {**real.manifest, "moveFormat": manifest.get("moveFormat", {})}, real.engine
    )
    for count in real.players:
        for number in range(_SEEDS):
            seed = f"played/{count}/{number}"
            runner = Runner(real, Record(real.id, seed, seat_bots(real, seed, [False] * count)))
            if all(runner.step_bot() for _ in range(_MOST_STEPS)) or not runner.outcome:
                return Evidence("broken", "a game did not reach an end.")
            try:
                again = Runner(checked, runner.record)
            except MalformedMove:
                return Evidence("dishonest", "real moves do not fit its move schema.")
            if again.outcome != runner.outcome:
                return Evidence("broken", "the same moves gave another result.")
    if players != real.players:
        least, most = real.players[0], real.players[-1]
        counts = f"{least}" if least == most else f"{least} to {most}"
        return Evidence("dishonest", f"its player counts are false, as the game takes {counts}.")
    if searchable(claimed.name) != searchable(real.name):
        return Evidence("dishonest", f"the game with this id is called {plain(real.name)[:80]}.")
    return Evidence("finished")
