"""Loads the Forge's adviser."""

import gzip
from functools import cache
from importlib.resources import files
from threading import Lock

import msgspec

from app import assets
from app.content.lexicons import CURRENT_FORGE, lexicon
from app.content.looks import scanner
from app.forge.advice.adviser import Adviser
from app.forge.advice.dictionary import Dictionary
from app.forge.advice.lists import AdviceLists

_LOADING = Lock()


@cache
def adviser() -> Adviser:
    lists = msgspec.toml.decode(assets.read_bytes("forge/advice.toml"), type=AdviceLists)
    return Adviser(lexicon(CURRENT_FORGE), scanner(), lists, dictionary)


def dictionary() -> Dictionary:
    """English words. They take a while to load, so any thread may ask for them ahead of need."""
    with _LOADING:
        return _english()


@cache
def _english() -> Dictionary:
    words = files("spellchecker") / "resources/en.json.gz"
    return Dictionary(gzip.decompress(words.read_bytes()))
