"""Version 2 makes version 1's cards. It keeps capitals, and takes shorter Chinese and Japanese."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from app.content.lexicons import lexicon
from app.forge.card import forge, read

IDEAS = Path(__file__).with_name("innocent.txt").read_text("utf-8").splitlines()


def test_only_the_taglines_capitals_differ(rules):
    for idea in map(str.title, IDEAS):
        old, new = (forge(rules, lexicon(version), "did:key:me", idea) for version in (1, 2))
        assert replace(new, tagline=old.tagline) == old
        assert new.tagline == idea


@pytest.mark.parametrize("text", ["猫が空を飛ぶ", "小猫钓鱼", "我爱你"])
def test_a_short_sentence_without_spaces_is_enough(text):
    assert read(lexicon(1), text).refusal
    assert read(lexicon(2), text).refusal is None


@pytest.mark.parametrize(("text", "least"), [("猫", 3), ("a cat", 10), ("cat 猫", 10)])
def test_a_single_word_is_not(text, least):
    assert read(lexicon(2), text).refusal.values["least"] == least
