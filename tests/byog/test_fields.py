import pytest

from app.byog.known_games import known_games, look_up
from app.byog.ratings import read_rating
from app.byog.titles import tidy_title, title_key
from app.byog.years import read_year
from app.poc.model.cards import GENRES
from tests.byog.reading import facts, names, read

RATINGS = {
    3: ["USK ab 0 freigegeben", "CERO A", "ACB: G", "E - Everyone", "Everyone"],
    7: ["pegi-7", "E10+", "USK 6", "PG", "E10+ (Everyone 10+)"],
    12: ["PEGI 12", "ESRB: Teen", "T for Teen", "CERO B", "ACB M", "RP; PEGI 12"],
    16: ["16+", "Mature 17+", "M (Mature 17+)", "MA 15+", "CERO D", "ab 16 Jahren"],
    18: ["AO", "18 · Adults", "R18+", "CERO Z"],
    None: ["RP", "8.5", "7/10", "92", "3 stars", "B", ""],
}
YEARS = {
    1998: ["98", "'98", "11/19/98", "19-Nov-98", "Nov-98", "98-11-19", "19981119T000000"],
    2004: [
        "04",
        "16.11.04",
        "Nov 16, 04",
        "2004-11-16",
        "20041116",
        "2.004E+03",
        "1100563200",
        "38307",
    ],
    None: ["16-Nov", "TBA", "1066", "7"],
}


@pytest.mark.parametrize("rating", RATINGS)
def test_age_ratings(rating):
    assert {text: read_rating(text) for text in RATINGS[rating]} == dict.fromkeys(
        RATINGS[rating], rating
    )


@pytest.mark.parametrize("year", YEARS)
def test_years(year):
    assert {text: read_year(text) for text in YEARS[year]} == dict.fromkeys(YEARS[year], year)


@pytest.mark.parametrize(
    ("heading", "cells", "ratings"),
    [
        ("rating", "7 9 3", [None] * 3),
        ("rating", "7 7.5 3", [None] * 3),
        ("rating", "7 3", [None] * 2),
        ("rating", "A B E", [None] * 3),
        ("user_rating", "7 18", [None] * 2),
        ("rating", "7 18 3", [7, 18, 3]),
        ("rating", "T E", [12, 3]),
        ("CERO", "A Z", [3, 18]),
        ("rating_acb", "M PG", [12, 7]),
    ],
)
def test_a_review_score_is_not_an_age_rating(heading, cells, ratings):
    rows = "".join(f"Game {n},{cell}\n" for n, cell in enumerate(cells.split()))
    assert [each.rating for each in read(f"name,{heading}\n{rows}").listings] == ratings


def test_scores_in_a_bare_json_list_are_not_ages_either():
    listed = '[{"name": "Knit", "rating": 7}, {"name": "Purl", "rating": %d}]'
    assert [each.rating for each in read(listed % 9).listings] == [None, None]
    assert [each.rating for each in read(listed % 3).listings] == [7, 3]


@pytest.mark.parametrize(
    ("heading", "year"),
    [
        *((each, 2001) for each in ("Year_of_Release", "releaseDate", "Release Date (EU)", "Jahr")),
        *((each, None) for each in ("Date", "Date Added", "Year Completed", "purchase_year")),
    ],
)
def test_only_a_release_date_is_a_year(heading, year):
    assert read(f"Title,{heading}\nKnit,2001-02-03\n").listings[0].year == year


def test_with_no_known_heading_a_clear_first_column_is_taken():
    assert names("Peli;Konsoli\nKnit;PS2\nPurl;PS2\n") == ["Knit", "Purl"]
    assert names("Nro;Peli\n1;Knit\n2;Purl\n") == ["Knit", "Purl"]
    assert names("Knit,2001,PS2\nPurl,2002,GBA\n") == ["Knit", "Purl"]


def test_an_unclear_title_column_waits_to_be_picked():
    text = "Konsoli,Peli,Note,genre\nPS2,Knit,7,rpg\nPS2,Purl,3,rpg\n"
    assert read(text).needs_title_column
    assert read(text).contents.samples == {0: ["PS2"] * 2, 1: ["Knit", "Purl"], 3: ["rpg"] * 2}
    assert read("Platform,Year\nPS2,2001\nGBA,2002\n").needs_title_column
    reading = read(text, name="Peli", rating="Note", genre="")
    assert [(each.name, each.rating) for each in reading.listings] == [("Knit", 7), ("Purl", 3)]
    assert reading.contents.columns["genre"] is None


@pytest.mark.parametrize(
    ("written", "title"),
    [
        ("Knit™: Purl® 2", "Knit: Purl 2"),
        ("Knit®Purl", "Knit Purl"),
        ("Cafe\u0301 Knit", "Caf\u00e9 Knit"),
        ("Knit (USA, Europe) (En,Fr,De) (Rev 1) (Disc 2)", "Knit"),
        ("Knit (U) (V1.1) [!].gba", "Knit"),
        ("Knit (1991)(Example Soft)(US)[cr ABC]", "Knit"),
        ("Legend, The", "The Legend"),
        ("Legend of Knit, The - Purl's Story (Japan)", "The Legend of Knit - Purl's Story"),
        ("Aventure, L'", "L'Aventure"),
        *((each, each) for each in ("Knit (Wool Remix)", "Knit (2016)", "[REDACTED]", "Die, Die")),
    ],
)
def test_titles_are_tidied(written, title):
    assert tidy_title(written) == title


def test_spellings_of_one_game_share_a_key_and_other_games_do_not():
    assert title_key("Knit & Purl II: Café") == title_key("KNIT and PURL 2 - Cafe")
    others = ["C", "C++", "Knit X", "Knit 10", "Knit 1.0", "ハン", "バン", "!!!", "???"]
    assert len(set(map(title_key, others))) == len(others)


def test_duplicates_merge_with_the_earliest_year_and_any_rating_or_genre():
    reading = read("id,name,year,esrb,genre\n1,Knit,2004,,\n2,KNIT™ (Japan),2002,E,Puzzle\n")
    assert facts(reading) == [("Knit", "puzzle", 2002, 3)]
    assert [each.kind for each in reading.skips] == ["duplicate"]


@pytest.mark.parametrize(
    ("row", "genre", "source"),
    [
        ("Knit,Role-Playing,", "rpg", "read"),
        ("Knit,Action; Puzzle,", "puzzle", "read"),
        ("Knit,Action-Adventure,", "rpg", "read"),
        ("Knit,Shooter,Action; Horror", "horror", "read"),
        ("Knit,Puzzle; Survival Horror,", "horror", "read"),
        ("Antichamber,Shooter; Puzzle,", "puzzle", "read"),
        ("RimWorld,RPG,", "rpg", "read"),
        ("RimWorld,Indie; Adventure,", "strategy", "known"),
        ("Borderlands 2,Action,", "fps", "known"),
        ("Knit Tycoon,,", "strategy", "read"),
    ],
)
def test_the_surest_clue_gives_the_genre(row, genre, source):
    (game,) = read(f"name,genre_metacritic,themes\n{row}\n").listings
    assert (game.genre, game.genre_from) == (genre, source)


def test_action_alone_is_never_a_shooter():
    games = read("name,genre\n" + "".join(f"Knit {n},Action\n" for n in range(50))).listings
    assert {(each.genre == "fps", each.genre_from) for each in games} == {(False, "chance")}


@pytest.mark.parametrize(
    ("title", "known", "is_same"),
    [
        ("RIMWORLD", "RimWorld", True),
        ("Sid Meier's Civilization 5", "Civilization V", True),
        ("Borderlands 2: Game of the Year Edition", "Borderlands 2", True),
        ("Torchlight 9", "Torchlight", False),
        ("RimWorld - The Wool Years", "RimWorld", False),
        ("Total War Wool", "Total War", False),
        ("Outlast (1985)", "Outlast", False),
    ],
)
def test_a_title_is_known_through_editions_sequels_and_subtitles(title, known, is_same):
    match = look_up(title)
    assert (match.game.title, match.is_same) == (known, is_same)


def test_a_title_that_only_begins_like_a_known_one_is_not_known():
    assert [look_up(each) for each in ("Inside the Wool", "Rust Bucket")] == [None, None]


def test_only_the_game_itself_takes_the_tables_year():
    games = read("RimWorld\nRimWorld 2\n").listings
    assert [(each.year, each.known) for each in games] == [(2018, True), (None, False)]


def test_the_table_is_large_and_agrees_with_the_dex(rules):
    assert len(known_games()) >= 3000
    assert {each.genre for each in known_games().values()} == set(GENRES)
    assert all(look_up(card.name).game.genre == card.genre for card in rules.dex.values())


def test_a_web_pages_escapes_and_full_width_digits_are_read():
    rows = "Moss &amp;amp; Gears&trade;,２００４年,１２\nOwl&#39;s R&D; Lab&#8238;&nbsp;,1999,\n"
    found = [(name, year, age) for name, _, year, age in facts(read(f"Title,Year,PEGI\n{rows}"))]
    assert found == [("Moss & Gears", 2004, 12), ("Owl's R&D; Lab", 1999, None)]


def test_codes_written_with_a_point_are_read():
    igdb = '[{"name": "Knit", "genres": [5.0], "age_ratings": [{"rating": 10.0}]}]'
    assert facts(read(igdb, "igdb.json")) == [("Knit", "fps", None, 12)]
