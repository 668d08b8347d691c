"""The originals filter, both ways. The innocent ideas are model-written."""

import tomllib
from pathlib import Path

import pytest

from app.assets import read_bytes, read_json
from app.content.lexicons import lexicon
from app.forge.card import read
from app.forge.originals_filter import names

WORDS = lexicon(1)
LISTS = tomllib.loads(read_bytes("forge/1/famous.toml").decode())
ORDINARY = [*names(LISTS["ordinary"]), *LISTS["companions"]]
DEX = [game["name"] for game in read_json("dex/dex-1.json")["games"]]
INNOCENT = Path(__file__).with_name("innocent.txt").read_text("utf-8").splitlines()


def match(description, title=""):
    refusal = read(WORDS, description, title).refusal
    return refusal and refusal.values["name"]


@pytest.mark.parametrize(
    "disguise",
    [
        "PIKACHU",
        "Píkächû",
        "p i k a c h u",
        "Pika-chu",
        "pik achu",
        "p.i.k.a.c.h.u",
        "p1k4chu",
        "p!k@chu",
        "рikасhu",
        "PlKACHU",
        "piiikaaachuuu",
        "pikachus",
        "Pikachu's",
        "pika\u200bchu",
        "ｐｉｋａｃｈｕ",
        "𝐩𝐢𝐤𝐚𝐜𝐡𝐮",
        "ᴘɪᴋᴀᴄʜᴜ",
        "Pikachu™",
        "pika_chu",
        "megapikachu",
        "pikachu2",
        "pika⚡chu",
        "p̶i̶k̶a̶c̶h̶u̶",
        "🅿🅸🅺🅰🅲🅷🆄",
    ],
)
def test_disguises_are_seen_through(disguise):
    assert match(f"a game with {disguise} in it") == "Pikachu"
    assert match("a quiet walk home", disguise) == "Pikachu"


@pytest.mark.parametrize(
    ("description", "name"),
    [
        ("m4r10 goes shopping", "Mario"),
        ("ΜΑRΙΟ goes shopping", "Mario"),
        ("a zelda-like with bees", "Zelda"),
        ("spiderman does taxes", "Spider-Man"),
        ("bat man does taxes", "Batman"),
        ("sonic the hedgehog retires", "Sonic the Hedgehog"),
        ("sonic is a fast hedgehog", "Sonic"),
        ("a Doom clone with cats", "Doom"),
        ("a doom-like with cats", "Doom"),
        ("doom 3 with cats", "Doom"),
        ("Portal meets gardening", "Portal"),
        ("link from hyrule", "Hyrule"),
        ("link finds the master sword", "Link"),
        ("a puzzle game like Portal", "Portal"),
        ("like Portal, but wetter", "Portal"),
        ("игра про покемонов", "Покемон"),
        ("ぴかちゅうが空を飛ぶゲーム", "ピカチュウ"),
        ("一个关于皮卡丘的冒险游戏", "皮卡丘"),
    ],
)
def test_the_match_is_named(description, name):
    assert match(description) == name


def test_every_listed_name_is_refused():
    famous = names(LISTS["names"])
    assert len(set(famous)) >= 500
    strict = [name for name in famous + DEX if name not in ORDINARY]
    assert [name for name in strict if not match(f"we meet {name} at noon")] == []
    assert [name for name in DEX + ORDINARY if not match(f"a remake of {name}")] == []
    every = famous + DEX + ORDINARY
    assert [name for name in every if not match("a quiet walk home", name)] == []


def test_innocent_ideas_pass_and_get_innocent_names():
    assert len(set(INNOCENT)) >= 200
    assert [idea for idea in INNOCENT if match(idea)] == []
    assert [idea for idea in INNOCENT if match(idea, read(WORDS, idea).name)] == []


@pytest.mark.parametrize(
    "description",
    ["a new alloy for swords", "wish on a star. wars end", "doom 3 villages", "a pig got ham"],
)
def test_near_misses_pass(description):
    assert match(description) is None


def test_an_ordinary_name_in_a_title_needs_a_context():
    assert match("a jet breaks windows", "Sonic Boom") is None
    assert match("a hedgehog runs fast", "Sonic Boom") == "Sonic"
    assert match("a jet breaks windows", "D00M!") == "Doom"
