"""The dex, its rarities and its emblems agree with the rules and with each other."""

import json
import re
from collections import Counter
from importlib.metadata import files

import pytest

from app.assets import read_json
from app.poc.model.cards import GENRES, RARITIES

GAMES = read_json("dex/dex-1.json")["games"]
RULES = read_json("rulesets/classic-1.dex.json")
EMBLEMS = read_json("look/emblems.json")
BY_ID = {game["id"]: game for game in GAMES}


def test_each_genre_has_five_games_of_each_rarity():
    counts = Counter(
        (BY_ID[game_id]["genre"], rarity)
        for rarity, ids in RULES["rarities"].items()
        for game_id in ids
    )
    assert counts == {(genre, rarity): 5 for genre in GENRES for rarity in RARITIES}


def test_every_game_has_exactly_one_rarity():
    listed = [game_id for ids in RULES["rarities"].values() for game_id in ids]
    assert sorted(listed) == sorted(BY_ID)


def test_manifest_and_rarities_are_ordered_by_genre_then_year():
    assert sorted(GAMES, key=lambda game: (GENRES.index(game["genre"]), game["year"])) == GAMES
    for ids in RULES["rarities"].values():
        assert ids == [game_id for game_id in BY_ID if game_id in ids]


@pytest.mark.parametrize("field", ["id", "name", "tagline", "emblem"])
def test_no_two_games_share(field):
    counts = Counter(game[field].casefold() for game in GAMES)
    assert [value for value, count in counts.items() if count > 1] == []


def test_every_entry_is_well_formed():
    for game in GAMES:
        assert list(game) == ["id", "name", "genre", "year", "rating", "tagline", "emblem"], game
        assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)*", game["id"]), game
        assert 0 < len(game["name"]) <= 32, game
        assert 0 < len(game["tagline"]) <= 44, game
        assert 1970 <= game["year"] <= 2025, game
        assert game["rating"] in {3, 7, 12, 16, 18}, game
        assert game["emblem"] in EMBLEMS, game


@pytest.mark.parametrize("genre", GENRES)
def test_every_genre_can_enter_the_family_and_teen_cups(genre):
    ratings = [game["rating"] for game in GAMES if game["genre"] == genre]
    assert sum(rating <= 7 for rating in ratings) >= 3
    assert sum(rating <= 12 for rating in ratings) >= 6


def test_starters_are_evenly_matched():
    starters = [BY_ID[game_id] for game_id in RULES["starters"]]
    assert [game["genre"] for game in starters] == ["fps", "rpg", "puzzle"]
    assert {game["rating"] for game in starters} == {12}
    assert set(RULES["starters"]) <= set(RULES["rarities"]["uncommon"])


def test_emblems_are_plain_words_and_cover_the_arcade():
    assert [word for word in EMBLEMS if not re.fullmatch(r"[a-z]+(-[a-z]+)*", word)] == []
    assert {"gamepad", "lock", "maze", "tower", "well", "market", "dice"} <= set(EMBLEMS)


def test_every_emblem_has_a_glyph_of_its_own():
    charmap = next(
        file for file in files("qtawesome") if file.match("materialdesignicons6-*charmap*.json")
    )
    assert set(EMBLEMS.values()) - set(json.loads(charmap.read_text())) == set()
    assert len(set(EMBLEMS.values())) == len(EMBLEMS)
