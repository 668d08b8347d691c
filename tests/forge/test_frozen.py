"""A description gives the same card on every machine, and in every later version."""

import json
import os
import re
import shutil
import subprocess
import sys
from hashlib import sha256
from pathlib import Path

import msgspec
import pytest

from app import assets
from app.content.lexicons import lexicon
from app.forge.card import forge

GOLDEN_FILE = Path(__file__).with_name("golden.json")
GOLDEN = json.loads(GOLDEN_FILE.read_bytes())
REPO = Path(__file__).parents[2]
# Forges the golden descriptions, then normalises every character of the planes in use.
SCRIPT = """
import hashlib, json, sys, msgspec
from app.forge.card import forge
from app.content.rulesets import ruleset
from app.content.lexicons import lexicon
rules, words = ruleset("classic-1"), lexicon(1)
with open(sys.argv[1], "rb") as file:
    golden = json.load(file)
cards = [forge(rules, words, "did:key:golden", each["description"]) for each in golden]
digest = hashlib.sha256()
for start in range(0, 0x34000, 256):
    text = "".join(chr(code) + "\\u0307\\u0323" for code in range(start, start + 256))
    digest.update(words.letters.normalise(text).encode())
print(json.dumps([msgspec.to_builtins(cards), digest.hexdigest()]))
"""
EVERY_CHARACTER = "d062e8f4c2cc8d880b93fbab7d1e75f66c843dbe47c1828cc749bebf17d419fc"
VERSIONS = {
    "1": "f37da9bd66c699ae1a431159e6654d438d346d6e2a6b95a1a8c8cc41a593278e",
    "2": "f8d73fbfbebc4be6ff7d83bb58648804db97b49f6d2c96680b0dc2a57261e40f",
}


def run(python, *arguments, hash_seed="0"):
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed, "PYTHONPATH": str(REPO)}
    return subprocess.run([python, *arguments], env=environment, capture_output=True, text=True)


def assert_golden(python, hash_seed="0"):
    done = run(python, "-c", SCRIPT, GOLDEN_FILE, hash_seed=hash_seed)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == [[each["card"] for each in GOLDEN], EVERY_CHARACTER], python


def other_pythons():
    folders = [Path(folder) for folder in os.get_exec_path() if Path(folder).name != "shims"]
    if pyenv := shutil.which("pyenv"):
        folders += Path(run(pyenv, "root").stdout.strip()).glob("versions/*/bin")
    found = {
        path.resolve(): path
        for folder in reversed(folders)
        for path in folder.glob("python3.*")
        if (minor := re.fullmatch(r"python3\.(\d+)(\.exe)?", path.name)) and int(minor[1]) >= 11
    }
    found.pop(Path(sys.executable).resolve(), None)
    return [path for path in found.values() if run(path, "-c", "import msgspec").returncode == 0]


@pytest.mark.parametrize("golden", GOLDEN, ids=range(len(GOLDEN)))
def test_golden_descriptions_give_their_cards(rules, golden):
    card = forge(rules, lexicon(1), "did:key:golden", golden["description"])
    assert msgspec.to_builtins(card) == golden["card"]


@pytest.mark.parametrize("hash_seed", ["1", "4242"])
def test_the_hash_seed_does_not_matter(hash_seed):
    assert_golden(sys.executable, hash_seed)


def test_other_pythons_agree():
    pythons = other_pythons()
    if not pythons:
        pytest.skip("no other Python 3.11+ with msgspec is on PATH or in pyenv")
    for python in pythons:
        assert_golden(python)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_version_never_changes(version):
    """Cards and links name their Forge version. To change a list, add a version beside it."""
    digest = sha256()
    for path in sorted((assets.ROOT / "forge" / version).glob("[a-z]*")):
        digest.update(path.name.encode() + path.read_bytes().replace(b"\r\n", b"\n"))
    assert digest.hexdigest() == VERSIONS[version]
