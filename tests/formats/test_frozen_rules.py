"""Old logs and links are replayed under these files, so what they say may never change."""

import json
from hashlib import sha256
from pathlib import Path

import pytest

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
FROZEN = {
    "arcade/arcade-1.json": "bdeb394ff6b90203",
    "arcade/arcade-2.json": "ca22ac24b2c78e47",
    "dex/dex-1.json": "781a1dcc280afaa5",
    "rulesets/classic-1.dex.json": "366028d55c09b47f",
    "rulesets/classic-1.json": "af4c65682eb19f55",
    "rulesets/classic-1.tallies.json": "ee32114a948d56cd",
    "rulesets/classic-2.goals.json": "cedf8c62fe952a2a",
    "rulesets/classic-2.json": "22cfa5de27613e0b",
    "rulesets/classic-2.tallies.json": "c75fb60eb885912f",
    "rulesets/league-1.draws.json": "1d9642eb1cd764a7",
    "rulesets/league-1.json": "13ff496c72d54ad3",
    "rulesets/league-1.signatures.json": "6b4d6d7128ac9b52",
    "rulesets/league-2.draws.json": "2e12e58eb7ca76d6",
    "rulesets/league-2.json": "901ab52bf73def2e",
    "rulesets/league-2.perks.json": "134f25b558829bd6",
    "rulesets/league-2.playthrough.json": "9e2f18c436bbeb9a",
    "rulesets/league-2.quirks.json": "b00e8eddf6dae3c2",
    "rulesets/league-2.signatures.json": "9882bb2438eefff4",
}


def checksum(name):
    """Of the contents in their order, so that line endings and indentation do not count."""
    return sha256(json.dumps(json.loads((RESOURCES / name).read_bytes())).encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", FROZEN)
def test_a_released_file_has_not_changed(name):
    assert checksum(name) == FROZEN[name], (
        f"resources/{name} is released, and players' saves and links are replayed under it. "
        "Undo the change and add a new ruleset instead: see docs/architecture.md."
    )


def test_every_file_of_the_rules_is_frozen():
    found = {
        path.relative_to(RESOURCES).as_posix()
        for folder in ("rulesets", "dex", "arcade")
        for path in (RESOURCES / folder).rglob("*.json")
    }
    new = {name: checksum(name) for name in found - set(FROZEN)}
    assert not new, f"Add these to FROZEN: {new}"
