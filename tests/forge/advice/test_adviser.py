"""Help before forging."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.content.advice import adviser, dictionary
from app.forge.advice.adviser import respelt, with_word
from app.poc.model.cards import GENRES

IDEAS = Path(__file__).parents[1].joinpath("innocent.txt").read_text("utf-8").splitlines()


def advise(description, title=""):
    return adviser().advise(description, title)


@pytest.mark.parametrize(
    ("typed", "meant", "genre"),
    [
        ("zombees everywhere", "zombies everywhere", "horror"),
        ("Stratagy game", "Strategy game", "strategy"),
        ("a horor game", "a horror game", "horror"),
        ("a PLATFOMER game", "a PLATFORMER game", "platformer"),
    ],
)
def test_the_spelling_that_was_meant_is_offered(typed, meant, genre):
    (respelling,) = advise(typed).respellings
    assert respelt(typed, respelling) == meant
    assert advise(meant).reading.genre == genre


@pytest.mark.parametrize(
    "text",
    ["a goose terrorises the harbour", "a frog called Dargon", "un gato en la cocina del barco"],
)
def test_british_spellings_names_and_other_languages_are_left_alone(text):
    assert advise(text).respellings == ()


@pytest.mark.parametrize(
    "text",
    [
        "a pink octopus who bakes",
        "un pulpo que es muy rosa",
        "une pieuvre qui est rose",
        "ein Krake ist sehr müde",
        "осьминог печёт пироги",
        "タコがパンを焼く",
        "章鱼烤面包",
        "문어가 빵을 굽는 하루",
    ],
)
def test_where_chance_would_decide_a_word_settles_each_genre(text):
    words = advise(text).genre_words
    assert tuple(words) == GENRES
    for genre, word in words.items():
        settled = advise(with_word(text, word))
        assert (settled.reading.genre, settled.genre_words, settled.refusal) == (genre, {}, None)
        assert settled.look == advise(text).look


def test_no_word_is_offered_that_would_not_fit():
    assert advise("x" * 198).genre_words == {}


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("a frog called Sir Hops", "Sir Hops"),
        ("a frog named sir hops who jumps", "Sir Hops"),
        ("my dog Max saves the world", "Max"),
        ("Kevin the penguin wants to fly", "Kevin"),
        ("a game titled “Wet Socks” about laundry", "Wet Socks"),
        ("un gato llamado Bigotes", "Bigotes"),
        ("ポチという犬の冒険", "ポチ"),
        ("a green frog knight errant", "Green Frog Knight"),
    ],
)
def test_the_writers_own_name_for_it_comes_first(text, title):
    assert advise(text).titles[0] == title


@pytest.mark.parametrize(
    "text",
    [
        "dont let it get you",
        "match 3 sushi before the timer ends",
        "survive the night at midnight",
        "gérer une armée",
        "tower defense with cats",
    ],
)
def test_a_poor_default_name_is_not_on_offer(text):
    advice = advise(text)
    assert len(advice.titles) == 3
    assert advice.reading.name not in advice.titles


def test_innocent_ideas_pass_with_any_of_three_titles():
    for idea in IDEAS:
        titles = advise(idea).titles
        assert len(set(titles)) == 3, idea
        assert [title for title in ("", *titles) if advise(idea, title).refusal] == [], idea


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("pikachoo goes to school", "Pikachu"),
        ("sonik the hedgehog", "Sonic the Hedgehog"),
        ("harry poter at school", "Harry Potter"),
        ("elsa from frozen builds a castle", "Elsa from Frozen"),
        ("minecraf but with bees", "Minecraft"),
    ],
)
def test_a_misspelt_famous_name_is_refused_only_for_a_new_card(text, name):
    advice = advise(text)
    assert (advice.refusal.values["name"], advice.reading.refusal) == (name, None)


def test_so_is_a_misspelt_title():
    assert "title" in str(advise("a mouse goes to school", "Pikachoo").refusal)


@pytest.mark.parametrize(
    "text",
    [
        "Elsa runs a frozen yoghurt shop",
        "Harry the porter carries bags",
        "a tonic for the hedgehog",
        "Maria and Marion go karting",
        "a fortnight on the moon",
        "un fantasma tras la cortina",
    ],
)
def test_ordinary_words_and_first_names_pass(text):
    assert advise(text).refusal is None


@given(st.lists(st.text(max_size=4) | st.sampled_from(["cat ", "猫", "叫", "called ", "the "])))
def test_any_text_gets_advice(pieces):
    assert len(advise("".join(pieces)).titles) <= 3


@pytest.mark.parametrize("text", ["una bruja que huye del sol", "ordenar fichas de colores"])
def test_a_spanish_description_is_offered_no_english_title(text):
    titles = adviser().advise(text).titles
    used = {word for title in titles for word in title.lower().split() if len(word) > 5}
    assert len(titles) == 3
    assert {word for word in used if word in dictionary()} == set()
