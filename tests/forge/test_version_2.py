"""Version 2 keeps capitals, takes shorter Chinese and Japanese, and reads more Spanish."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from app.content.advice import adviser, dictionary
from app.content.lexicons import lexicon
from app.content.looks import scanner
from app.forge.card import forge, read

IDEAS = Path(__file__).with_name("innocent.txt").read_text("utf-8").splitlines()
SPANISH = Path(__file__).with_name("spanish.txt").read_text("utf-8").splitlines()


def test_outside_spanish_only_the_taglines_capitals_differ(rules):
    for idea in map(str.title, IDEAS):
        if scanner().scan(idea).language.name == "es":
            continue
        old, new = (forge(rules, lexicon(version), "did:key:me", idea) for version in (1, 2))
        assert replace(new, tagline=old.tagline) == old
        assert new.tagline == idea


def test_a_spanish_description_sets_its_genre():
    for genre, text in (line.split(" ", 1) for line in SPANISH):
        reading = read(lexicon(2), text)
        assert (reading.genre, bool(reading.keywords)) == (genre, True), text


def test_spanish_content_words_raise_the_rating():
    text = "un sicario con una motosierra"
    assert (read(lexicon(1), text).rating <= 7, read(lexicon(2), text).rating) == (True, 16)


@pytest.mark.parametrize("text", ["una bruja que huye del sol", "ordenar fichas de colores"])
def test_a_spanish_description_is_offered_no_english_title(text):
    titles = adviser().advise(text).titles
    used = {word for title in titles for word in title.lower().split() if len(word) > 5}
    assert len(titles) == 3
    assert {word for word in used if word in dictionary()} == set()


@pytest.mark.parametrize("text", ["猫が空を飛ぶ", "小猫钓鱼", "我爱你"])
def test_a_short_sentence_without_spaces_is_enough(text):
    assert read(lexicon(1), text).refusal
    assert read(lexicon(2), text).refusal is None


@pytest.mark.parametrize(("text", "least"), [("猫", 3), ("a cat", 10), ("cat 猫", 10)])
def test_a_single_word_is_not(text, least):
    assert read(lexicon(2), text).refusal.values["least"] == least
