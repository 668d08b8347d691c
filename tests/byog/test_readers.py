import json
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from app import assets
from app.byog.manifests import digest, export
from app.byog.read import read_path
from app.content.lexicons import lexicon
from app.core.errors import BadInput
from app.forge.card import forge
from tests.byog.reading import facts, read

EXAMPLES = Path(__file__).parents[2] / "examples" / "manifests"
LIST = (EXAMPLES / "game-list.csv").read_text("utf-8")
CATALOG = (EXAMPLES / "catalog.json").read_text("utf-8")
GAMES = [
    ("Café of the Damned", "horror", 2025, 16),
    ("Sled Tactics", "strategy", 2026, 3),
    ("Up, Up and Awry", "platformer", 2019, 7),
    ("Ledger of Dragons", "rpg", 2021, 12),
    ("Quiet Tiles", "puzzle", 2018, None),
]


def delimited(by):
    return LIST.replace(",", by).replace(f"Up{by} Up", "Up, Up")


RESAVED = {
    "clean": LIST,
    **{
        each: LIST.encode(each)
        for each in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
    },
    "fenced": f"```csv\n{LIST}```\n",
    "coloured": LIST.replace("Quiet", "\x1b[32mQuiet\x1b[0m"),
    "crlf": LIST.replace("\n", "\r\n"),
    "cr": LIST.replace("\n", "\r"),
    "semicolons": delimited(";"),
    "tabs": delimited("\t"),
    "excel hint": "sep=;\n" + delimited(";"),
    "shouting": LIST.replace("Title,Genres,Year", "TITLE,GENRES,YEAR"),
    "spaces": delimited(" , ").replace('Awry" ,', 'Awry",'),
    "blank rows": LIST.replace("\n", "\n\n,,,\n"),
    "title above": "My games, by name\nGames\n\n" + LIST,
    "floats": LIST.replace("2025", "2025.0").replace("2026", '"2,026"').replace("2019", '="2019"'),
    "decomposed": LIST.replace("é", "e\u0301"),
}


@pytest.mark.parametrize("data", RESAVED.values(), ids=RESAVED)
def test_a_list_reads_the_same_however_it_was_saved(data):
    reading = read(data)
    assert (facts(reading), reading.skips) == (GAMES, [])


@pytest.mark.parametrize(
    "data",
    [
        CATALOG.encode("utf-16"),
        CATALOG.encode("cp1252"),
        CATALOG.replace("\n", "\r\n").encode("utf-8-sig"),
        CATALOG.replace('"name"', '" Name"').replace('"games"', '"GAMES"'),
        CATALOG.replace("2025", '" 2025"').replace(": 16", ": 16.0"),
    ],
)
def test_a_resaved_manifest_has_the_same_games_and_digests(data):
    clean, resaved = read(CATALOG, "a.json"), read(data, "a.json")
    assert facts(resaved) == facts(clean)
    assert facts(clean)[0] == GAMES[0]
    assert [digest(each.entry.fields) for each in resaved.listings] == [
        digest(each.entry.fields) for each in clean.listings
    ]


def test_each_bad_row_is_a_named_skip():
    reading = read('name,year\n,1999\n"Two\nlines",1999\nOne, two,1999\n')
    assert facts(reading)[0][::2] == ("Two lines", 1999)
    assert sorted(each.where for each in reading.skips) == [
        "games.csv, line 2",
        "games.csv, line 5",
    ]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        ("", "is empty"),
        ('{"name": "A",\n oops}', "line 2, column 2"),
        ('{"name": "A", "name": "B"}', "two values"),
        ('{"name": NaN}', "NaN"),
        ('{"games": 3}', "should be a list"),
        ('{"manifestVersion": 2, "name": "A"}', "newer Gamr"),
        ("[" * 33 + "]" * 33, "32 levels"),
        ("name\n" + "x\n" * 50_001, "more than 50,000"),
        (json.dumps([{}] * 50_001), "more than 50,000"),
        ('name,year\nA,1\n"B,2\nC,3\n', "line 3: a quote"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_file_gets_the_place_and_the_cause(data, why):
    with pytest.raises(BadInput, match=why):
        read(data)


def test_a_file_past_20_mb_is_refused(tmp_path):
    (tmp_path / "big.csv").write_bytes(b"x" * (20 * 2**20 + 1))
    with pytest.raises(BadInput, match="larger than 20 MB"):
        read_path(tmp_path / "big.csv", {}, lambda *_: None)


def test_every_card_and_example_passes_the_schema(rules):
    schema = Draft202012Validator(assets.read_json("schemas/manifest-1.schema.json"))
    forged = forge(rules, lexicon(1), "did:key:x", "a haunted lighthouse that eats ships")
    cards = [*rules.dex.values(), *rules.arcade_cards.values(), forged]
    catalogs = map(assets.read_json, ("dex/dex-1.json", "arcade/arcade-1.json"))
    examples = (json.loads(path.read_bytes()) for path in EXAMPLES.glob("*.json"))
    for document in (*map(export, cards), *catalogs, *examples):
        schema.validate(document)
    assert not schema.is_valid({"games": [{"genre": "rpg"}]})


@given(st.binary(max_size=200) | st.text('name,;"\n{}[]:1 ', max_size=80))
def test_no_file_raises_anything_but_bad_input(data):
    with suppress(BadInput):
        assert all(each.name for each in read(data).listings)


def test_a_game_with_no_title_among_games_kept_by_key_is_reported():
    titles = {"a": "Knit", "b": None, "c": "Purl"}
    installed = {key: {"app_name": key, "title": title} for key, title in titles.items()}
    reading = read(json.dumps(installed), "installed.json")
    assert [each.name for each in reading.listings] == ["Knit", "Purl"]
    assert [str(each.reason) for each in reading.skips] == ["It has no name."]
