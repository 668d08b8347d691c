import json

import pytest

from app.byog.read import read_path
from app.core.errors import BadInput
from tests.byog.libraries import WRITERS, Game, acf, excel, open_document, zipped
from tests.byog.reading import facts, names, read

GAMES = [Game("Café & <Crypt>", "Horror", 1999, "Mature"), Game("Up, Up and Awry", "Puzzle")]
FACTS = [("Café & <Crypt>", "horror", 1999, 16), ("Up, Up and Awry", "puzzle", 2005, 12)]
# What each format has besides the name: a genre, a year, a rating.
HAS = {
    **dict.fromkeys(WRITERS, "gyr"),
    **dict.fromkeys(("titles", "steamapps", "steam_json", "legendary"), ""),
    **dict.fromkeys(("retroarch", "retroarch_lines"), ""),
    **dict.fromkeys(("emulationstation", "pegasus", "libretro", "gog_galaxy", "grouvee"), "gy"),
    "heroic": "g",
    "itch": "g",
    "lutris": "y",
}


def at(path):
    return read_path(path, {}, lambda *_: None)


@pytest.mark.parametrize("kind", WRITERS)
def test_each_format_gives_the_facts_that_it_has(kind, tmp_path):
    plain = "Café & Crypt" if kind == "titles" else GAMES[0].name  # a line with a tag is markup
    reading = at(WRITERS[kind](tmp_path, [GAMES[0]._replace(name=plain), GAMES[1]]))
    assert ([each.name for each in reading.listings], reading.skips) == ([plain, FACTS[1][0]], [])
    for game, (_, genre, year, rating) in zip(reading.listings, FACTS, strict=True):
        assert (game.genre if game.genre_from == "read" else None, game.year, game.rating) == (
            genre if "g" in HAS[kind] else None,
            year if "y" in HAS[kind] else None,
            rating if "r" in HAS[kind] else None,
        )


@pytest.mark.parametrize(
    "text",
    [
        "Knit\n7 Days Awry\nPurl, Again\n",
        "1. Knit\n2. 7 Days Awry\n\n3. Purl, Again\n",
        "1 Knit\n2 7 Days Awry\n3 Purl, Again\n",
        "3 - Knit\n2 - 7 Days Awry\n1 - Purl, Again\n",
        "1\tKnit\n2\t7 Days Awry\n3\tPurl, Again\n",
        "# Backlog\n- [x] Knit\n- [ ] **7 Days Awry**\n\nLater:\n* [Purl, Again](https://a.b/c)\n",
        "Knit\n7 Days Awry\n\x1b[32mPurl, Again\x1b[0m\n",
        "My games\n\nKnit\n7 Days Awry\nPurl, Again\n",
        "Games:\n  - Knit\n  - 7 Days Awry\n  - Purl, Again\n",
        'Game,Hours\nKnit,1\n7 Days Awry,2\n"Purl, Again",3\nTotal,6\n',
        "Title\nKnit\n7 Days Awry\nPurl, Again\n",
        'name\nKnit\n7 Days Awry\n"Purl, Again"\n',
        "| Game | Hours |\n|---|---|\n| Knit | 1 |\n| 7 Days Awry | 2 |\n| Purl, Again | 3 |\n",
        '["Knit", "7 Days Awry", "Purl, Again"]',
        '{"1": "Knit", "2": "7 Days Awry", "3": "Purl, Again"}',
        '{"name": "Knit"}\n{"name": "7 Days Awry"}\n{"name": "Purl, Again"}\n',
        '{"a": [{"title": "Knit"}], "next": [{"title": "7 Days Awry"}, {"title": "Purl, Again"}]}',
        '{"name": "Mine", "items": [{"name": "Knit"}, {"name": "7 Days Awry"}, "Purl, Again"]}',
    ],
)
def test_titles_however_they_are_listed(text):
    assert names(text) == ["Knit", "7 Days Awry", "Purl, Again"]


def test_titles_that_all_have_commas_are_not_a_table():
    assert names("Up, Up and Awry\nHats, Please\n") == ["Up, Up and Awry", "Hats, Please"]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        ("<!DOCTYPE html><html><body><p>Knit</p></body></html>", "a web page"),
        ("<rss>\n<item><title>Knit</title></item></rss>", "not a list of games"),
        ("<gameList>\n<game><name>Knit</name>", "not valid XML at line 2"),
        ("  <name>Knit</name>\n  <thumbnail />\n", "markup|XML"),
        ("#!/bin/sh\nset -e\nbin/make --all\n", "code or settings"),
        ("Knit, Purl, Rib, Cast On\n", "on one line"),
        ("name,year\n", "no games under it"),
        ("[Settings]\nvolume=3\nname=Knit\n", "code or settings"),
        ("name: gamr\nsteps:\n  - run: make\n", "code or settings"),
        ("import os\n\ndef main():\n    print(1)\n", "code or settings"),
        ("2026-01-02 10:00:00 started\n2026-01-02 10:00:01 stopped\n", "a log"),
        ("https://example.org/a\nhttps://example.org/b\n", "links"),
        ("It was a dark night, and nobody had thought to bring a lamp.\nSo we went home.", "prose"),
        ('{"name": "left-pad", "version": "1.0.0", "dependencies": {}}', "no list of games"),
        ('{"response": {}}', "private Steam profile"),
        ('"libraryfolders"\n{\n"0"\n{\n"path" "C:"\n}\n}\n', "import the steamapps folder"),
        (acf(1, "Knit")[:-3], "cut short"),
        ("collection: GBA\nextensions: gba\n", "lists no games"),
        (b"\x0f", "is empty"),
        (b"%PDF-1.7\n", "a document"),
        (b"\x89PNG\r\n\x1a\n", "a picture"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as .xlsx"),
        (b"PK\x03\x04", "damaged workbook"),
        (b"SQLite format 3\0" + bytes(200), "damaged database"),
        (bytes(range(256)), "not a text file"),
        *(
            (ids, "no names")
            for ids in (
                "10\n220\n440\n",
                "10,220,440\n",
                "appid\n10\n220\n",
                "appid,playtime\n10,5\n220,0\n",
                "[10, 220, 440]",
                '{"response": {"games": [{"appid": 10, "playtime_forever": 5}]}}',
                "https://store.example.org/app/10/\nhttps://store.example.org/app/220/\n",
            )
        ),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_what_is_no_list_is_refused_as_what_it_seems(data, why):
    with pytest.raises(BadInput, match=why):
        read(data, "a.txt")


def test_an_archive_is_not_a_workbook(tmp_path):
    with pytest.raises(BadInput, match="an archive or a document"):
        at(zipped(tmp_path / "a.xlsx", {"word/document.xml": "<a/>"}))


def test_a_steam_folder_is_read_without_its_tools_or_its_games_own_files(tmp_path):
    tools = ["Steamworks Common Redistributables", "Proton 9.0", "Steam Linux Runtime 3.0 (sniper)"]
    games = [Game(name) for name in ('The "Proton" Pulse', *tools, "Knit Dedicated Server")]
    (WRITERS["steamapps"](tmp_path, games) / "levels.csv").write_text("name\nLevel One\n")
    reading = at(tmp_path)
    assert (reading.pack, [each.name for each in reading.listings]) == ("Steam", [games[0].name])
    assert len(reading.skips) == 4


def test_what_a_store_calls_an_add_on_is_left_out():
    library = [
        {"app_name": "a", "app_title": "Knit", "metadata": {"categories": [{"path": "games"}]}},
        {"app_name": "b", "app_title": "Hats", "metadata": {"mainGameItem": {}}},
        {"app_name": "c", "app_title": "Trees", "metadata": {"categories": [{"path": "assets"}]}},
        {"app_name": "d", "title": "Capes", "install": {"is_dlc": True}},
    ]
    reading = read(json.dumps(library))
    assert ([each.name for each in reading.listings], len(reading.skips)) == (["Knit"], 3)


def test_igdb_numbers_are_spelt_out():
    game = {"name": "Knit", "genres": [32, 9], "themes": [1], "age_ratings": [4711]}
    newer = {"organization": {"name": "CERO"}, "rating_category": {"rating": "Z"}}
    games = [game, {"name": "Purl", "genres": [5], "themes": [19], "age_ratings": [newer]}]
    assert facts(read(json.dumps(games))) == [
        ("Knit", "puzzle", None, None),
        ("Purl", "horror", None, 18),
    ]


def test_a_gamelist_as_front_ends_and_people_write_it():
    text = """<?xml version="1.0"?><alternativeEmulator><label>A</label></alternativeEmulator>
    <gameList><game><name>Knit & Purl</name><releasedate>19700101T000000</releasedate></game>
    <game><path>./sub/Cast On (USA).zip</path><desc><![CDATA[A & B]]></desc></game></gameList>"""
    assert [(each.name, each.year, each.tagline) for each in read(text).listings] == [
        ("Knit & Purl", None, ""),
        ("Cast On", None, "A & B"),
    ]


def test_an_arcade_set_is_called_by_its_description():
    xml = '<datafile><game name="knit"><description>Knit (set 1)</description></game></datafile>'
    dat = 'game (\n\tname knit\n\tdescription "Knit (World, rev B)"\n)\n'
    assert names(xml) == names(dat) == ["Knit"]


def test_every_sheet_with_titles_is_read_with_its_gaps_and_dates(tmp_path):
    def row(**cells):
        text = '<c r="{}1" t="inlineStr"><is><r><t>{}</t></r><rPh><t>x</t></rPh></is></c>'
        return f"<row>{''.join(text.format(*each) for each in cells.items())}</row>"

    notes, header = row(A="Totals"), row(B="Game", D="Released")
    sheets = notes, header + row(B="Knit", D=37692), header + row(B="Purl", XFD="far away")
    assert [each[::2] for each in facts(at(excel(tmp_path / "a.xlsx", *sheets)))] == [
        ("Knit", 2003),
        ("Purl", None),
    ]


def test_an_open_document_keeps_its_spaces_and_dates(tmp_path):
    cell = "<table:table-cell {}><text:p>{}</text:p></table:table-cell>".format
    rows = (
        cell("", "Name") + cell("", "Year"),
        cell("", "Cast<text:s/>On") + cell('office:date-value="1949-02-03"', "03/02/49"),
    )
    markup = "".join(f"<table:table-row>{each}</table:table-row>" for each in rows)
    assert facts(at(open_document(tmp_path / "a.ods", markup)))[0][::2] == ("Cast On", 1949)
