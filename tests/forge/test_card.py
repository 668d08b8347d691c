"""How a description is read, and what card it makes."""

import unicodedata
from collections import Counter

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from app.assets import read_json
from app.content.lexicons import CURRENT_FORGE, lexicon
from app.core.errors import BadInput, Refusal
from app.core.text import plain
from app.forge.card import forge, read, roll
from app.poc.model.cards import GENRES
from app.poc.model.minting import base_stats

WORDS = lexicon(1)
LIGHTHOUSE = "a haunted lighthouse that eats ships"
MARKS = "\u0301\u0307\u0323\u0345\u1100\u1161\u200d\u202e\ud800\u1dc0"
PIECES = ["doom", " like ", "cat", " a ", "haunted ", "l'", "x" * 66]
AWKWARD = st.sampled_from([*"aiIİıßẞςΣᾳ´¨ﬁﷺ가ｶﾞ猫の '-.\n", *MARKS, *PIECES])
ANY_TEXT = st.text(st.characters(exclude_categories=())) | st.lists(AWKWARD).map("".join)


@pytest.mark.parametrize(
    ("description", "genre", "emblem", "name"),
    [
        (LIGHTHOUSE, "horror", "lighthouse", "Haunted Lighthouse"),
        ("a pirate cat on a quest for cheese", "rpg", "cat", "Pirate Cat"),
        ("a stray dog maps an empire", "strategy", "dog", "Stray Dog"),
        ("a puzzle game about tiny wolves", "puzzle", "paw", "Tiny Wolves"),
        ("a shooter with clumsy witches", "fps", "broom", "Clumsy Witches"),
        ("baby dragons hopping across rooftops", "platformer", "fire", "Baby Dragons"),
        ("un faro embrujado que come barcos", "horror", "lighthouse", "Faro Embrujado"),
        ("храбрый рыцарь спасает дракона", "rpg", "knight", "Храбрый Рыцарь"),
        ("一座闹鬼的灯塔吞噬船只", "horror", "lighthouse", "闹鬼的灯塔"),
    ],
)
def test_the_words_choose_genre_emblem_and_name(description, genre, emblem, name):
    reading = read(WORDS, description)
    assert (reading.genre, reading.emblem, reading.name) == (genre, emblem, name)


def test_keywords_are_the_players_own_words():
    assert read(WORDS, "Zombies HAUNTING a quest giver").keywords == ("zombies", "haunting")


def test_the_hash_decides_a_tie_among_the_leaders():
    readings = [read(WORDS, f"a haunted quest number {n}") for n in range(40)]
    assert {(each.genre, each.keywords) for each in readings} == {("horror", ()), ("rpg", ())}
    assert {read(WORDS, f"nothing much, take {n}").genre for n in range(99)} == set(GENRES)


@pytest.mark.parametrize(
    ("words", "rating"),
    [
        ("kittens", 3),
        ("monsters", 7),
        ("zombies", 12),
        ("murdered", 16),
        ("torturing", 18),
        ("a killer whale", 3),
        ("blood and monsters", 16),
    ],
)
def test_content_words_set_the_rating(words, rating):
    assert read(WORDS, f"a puzzle: {words}").rating == rating


def test_every_genre_has_sixty_keywords_and_every_emblem_exists():
    counts = Counter(genre for word, (genre, _) in WORDS.genres.values.items() if word.isascii())
    assert min(counts[genre] for genre in GENRES) >= 60
    used = {*WORDS.things.values.values(), *WORDS.themes.values.values()}
    assert used.union(*WORDS.settings.emblems.values()) <= set(read_json("look/emblems.json"))


def test_creator_and_title_change_only_id_and_name(rules):
    card, other = forge(rules, WORDS, "a", LIGHTHOUSE), forge(rules, WORDS, "b", LIGHTHOUSE)
    assert other.id != card.id and replace(other, id=card.id) == card
    titled = forge(rules, WORDS, "a", LIGHTHOUSE, " The\u202e  BEACON\n")
    assert titled == replace(card, name="The BEACON")


@pytest.mark.parametrize(
    "text", ["die große straße", "ένας φάρος ᾳ", "ılık bir çorba", "한국어 ᬆ ガ"]
)
def test_case_spacing_invisibles_and_form_do_not_matter(text):
    variants = [text.upper(), text.title(), "\u200b".join(text), "\ufeff" * 9999 + text]
    variants += [unicodedata.normalize(form, text) for form in ("NFD", "NFKC")]
    variants.append(text.replace(" ", "\u3000\t" * 9999) + "\r\n")
    assert {read(WORDS, variant) for variant in variants} == {read(WORDS, text)}


@pytest.mark.parametrize(
    ("description", "title", "message"),
    [
        ("x" * 9 + "\u200b ", "", "at least 10"),
        ("x" * 201, "", "at most 200"),
        ("x" * 200 + " y", "", "at most 200"),
        pytest.param("word " * 1_000_000, "", "at most 200", id="megabytes"),
        ("猫" * 134, "", "400 bytes"),
        (LIGHTHOUSE, "x" * 33, "at most 32"),
        (LIGHTHOUSE, "?!", "a letter or a digit"),
    ],
)
def test_bad_input_is_refused(rules, description, title, message):
    with pytest.raises(Refusal, match=message):
        forge(rules, WORDS, "a", description, title)
    reading = read(WORDS, description, title)
    assert read(WORDS, reading.text, reading.title) == reading


@pytest.mark.parametrize("description", ["x" * 10, "x" * 200, "я" * 200])
def test_the_limits_themselves_pass(description):
    assert read(WORDS, description, "x" * 32).refusal is None


def test_an_unknown_version_needs_a_newer_gamr():
    with pytest.raises(BadInput, match="newer Gamr"):
        lexicon(CURRENT_FORGE + 1)


@settings(max_examples=400, deadline=None)
@given(ANY_TEXT, ANY_TEXT)
@example("\ud800" * 20, "\udfff")
def test_any_text_reads_and_reads_again_the_same(description, title):
    reading = read(WORDS, description, title)
    assert read(WORDS, reading.text, reading.title) == reading
    assert (plain(reading.text), plain(reading.title)) == (reading.text, reading.title)
    assert 0 < len(reading.name) <= 32
    assert WORDS.famous.in_title(reading.name, reading.text) is None


def test_odds_and_budgets_over_100_000_descriptions(rules):
    """Rolls are what `forge` uses, as every hundredth description confirms."""
    rarities = Counter()
    for number in range(100_000):
        text = f"a lighthouse with {number} stairs"
        seed, rarity = roll(WORDS, text)
        base = base_stats(rules, rarity, seed)
        assert sum(base.values()) == rules.rarities[rarity].budget
        rarities[rarity] += 1
        if number % 100 == 0:
            card = forge(rules, WORDS, "a", text)
            assert (card.seed, card.rarity, card.base) == (seed, rarity, base)
    table = {"common": 0.5, "uncommon": 0.28, "rare": 0.14, "epic": 0.06, "legendary": 0.02}
    for rarity, share in table.items():
        deviation = (100_000 * share * (1 - share)) ** 0.5
        assert abs(rarities[rarity] - 100_000 * share) < 4 * deviation
