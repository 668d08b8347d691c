"""What a text says that its creature looks like."""

from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import astuple

from app import assets
from app.content.looks import look_in
from app.forge.looks.look import Look

IDEAS = Path(__file__).parents[1].joinpath("innocent.txt").read_text("utf-8").splitlines()


@pytest.mark.parametrize(
    ("text", "look"),
    [
        ("green frog knight", Look("frog", "green", "knight")),
        ("a baby dragon", Look("dragon", costume="baby")),
        ("A SAD PENGUIN IN THE DESERT", Look("penguin", mood="sad", scene="desert")),
        ("a cat pirate", Look("cat", costume="pirate")),
        ("a knight who is also a frog", Look("frog", costume="knight")),
        ("a cat with a red balloon", Look("cat", prop="balloon")),
        ("a dragon eats knights", Look("dragon")),
        ("a frog flees from the chef", Look("frog")),
        ("a frog who is the king", Look("frog", costume="king")),
        ("collect apples as a hedgehog", Look("hedgehog", prop="apple")),
        ("train your dragon", Look("dragon")),
        ("sad cloud seeks a friend", Look("cloud", mood="sad")),
        ("giant robot", Look("robot")),
        ("you are a giant", Look("golem")),
        ("my cat Biscuit", Look("cat")),
        ("a cat called Pizza", Look("cat")),
        ("first person shooter in a submarine", Look("submarine")),
        ("an untold category of things", Look()),
        ("un gato pirata negro en el espacio", Look("cat", "black", "pirate", scene="space")),
        ("une grenouille verte", Look("frog", "green")),
        ("Eine Piratenkatze im Wald", Look("cat", costume="pirate", scene="forest")),
        ("рыжая лиса в лесу", Look("fox", "orange", scene="forest")),
        ("猫が空を飛ぶ", Look("cat", scene="sky")),
        ("红色的龙在城堡里", Look("dragon", "red", scene="castle")),
        ("고양이 해적이 바다를 항해한다", Look("cat", costume="pirate", scene="sea")),
        ("🐸⚔️🏰", Look("frog", prop="sword", scene="castle")),
    ],
)
def test_a_text_gives_its_look(text, look):
    assert look_in(text) == look


def test_capitals_change_no_look():
    assert [idea for idea in IDEAS if look_in(idea.title()) != look_in(idea.lower())] == []


@given(st.lists(st.text(max_size=4) | st.sampled_from(["cat", "a", "猫", "🐸", "red", " ", "'s"])))
def test_any_text_can_be_read(pieces):
    assert look_in("".join(pieces)).relic is None


def test_looks_are_pinned():
    """A card stores no look, so these lists and the way they are read must never change."""
    digest = sha256()
    for path in sorted((assets.ROOT / "look" / "words").glob("*.json")):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    for idea in IDEAS[:200]:
        digest.update(repr(astuple(look_in(idea))[:6]).encode())
    assert digest.hexdigest()[:16] == "9cdc1b219a72417d"
