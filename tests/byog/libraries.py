"""Writes the same invented games in every format that Gamr reads."""

import csv
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from typing import NamedTuple
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

EXCEL = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
OPEN = "urn:oasis:names:tc:opendocument:xmlns"
ABOUT = "An invented game, with a description of about the length that a scraper would give it."


class Game(NamedTuple):
    name: str
    genre: str = "Strategy"
    year: int = 2005
    rating: str = "Teen"


def many_games(count):
    words = ["Pogo", "Lantern", "Sled", "Moss", "Ledger", "Quiet", "Marble"]
    genres = ["Strategy", "Action", "Platform", "Adventure, Horror", "Shooter"]
    return [
        Game(f"{words[n % 7]} of the {words[n // 7 % 7]}s {n}", genres[n % 5], 1980 + n % 45)
        for n in range(count)
    ]


def _text(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def _json(path, document):
    return _text(path, json.dumps(document, indent=1))


def _csv(path, rows, **options):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, **options).writerows(rows)
    return path


def _element(tag, **children):
    inside = "".join(f"<{key}>{escape(str(value))}</{key}>\n" for key, value in children.items())
    return f"<{tag}>\n{inside}</{tag}>\n"


def zipped(path, parts):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return path


def excel(path, *sheets, strings=()):
    """Each sheet is the markup of its rows."""
    shared = "".join(f"<si><t>{escape(each)}</t></si>" for each in strings)
    parts = {
        f"xl/worksheets/sheet{number}.xml": (
            f'<worksheet xmlns="{EXCEL}"><sheetData>{rows}</sheetData></worksheet>'
        )
        for number, rows in enumerate(sheets, 1)
    }
    return zipped(path, parts | {"xl/sharedStrings.xml": f'<sst xmlns="{EXCEL}">{shared}</sst>'})


def open_document(path, rows):
    spaces = " ".join(f'xmlns:{each}="{OPEN}:{each}:1.0"' for each in ("office", "table", "text"))
    content = f"<office:document {spaces}><table:table>{rows}</table:table></office:document>"
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped(path, {"mimetype": kind, "content.xml": content})


def _table(games):
    return [("Title", "Genre", "Year", "ESRB"), *games]


def xlsx(folder, games):
    strings = {}

    def cell(place, value):
        if isinstance(value, int):
            return f'<c r="{place}"><v>{value}</v></c>'
        return f'<c r="{place}" t="s"><v>{strings.setdefault(value, len(strings))}</v></c>'

    rows = "".join(
        f'<row r="{n}">{"".join(map(cell, (f"{at}{n}" for at in "ABCD"), row))}</row>'
        for n, row in enumerate(_table(games), 1)
    )
    return excel(folder / "games.xlsx", rows, strings=strings)


def ods(folder, games):
    def cell(value):
        return f"<table:table-cell><text:p>{escape(str(value))}</text:p></table:table-cell>"

    rest = '<table:table-cell table:number-columns-repeated="16380"/>'
    rows = "".join(
        f"<table:table-row>{''.join(map(cell, row))}{rest}</table:table-row>"
        for row in _table(games)
    )
    empty = f'<table:table-row table:number-rows-repeated="1048000">{rest}</table:table-row>'
    return open_document(folder / "games.ods", rows + empty)


def acf(number, name):
    depots = '\t"InstalledDepots"\n\t{\n\t\t"1"\n\t\t{\n\t\t\t"manifest"\t\t"1"\n\t\t}\n\t}\n'
    keys = {"appid": number, "name": name.replace('"', '\\"'), "LastOwner": 76561190000000001}
    keys |= dict.fromkeys(("universe", "StateFlags", "LastUpdated", "SizeOnDisk", "buildid"), 1)
    lines = "".join(f'\t"{key}"\t\t"{value}"\n' for key, value in keys.items())
    return f'"AppState"\n{{\n{lines}{depots}}}\n'


def steamapps(folder, games):
    (folder / "steamapps").mkdir(parents=True)
    for number, game in enumerate(games):
        _text(folder / "steamapps" / f"appmanifest_{number:06}.acf", acf(number, game.name))
    return folder / "steamapps"


def steam_json(folder, games):
    owned = [{"appid": n, "name": each.name, "playtime_forever": 0} for n, each in enumerate(games)]
    return _json(folder / "owned.json", {"response": {"game_count": len(games), "games": owned}})


def heroic(folder, games):
    library = [
        {"app_name": str(n), "title": each.name, "runner": "gog", "install": {"is_dlc": False}}
        | {"extra": {"genres": [each.genre], "about": {"description": ABOUT}}}
        for n, each in enumerate(games)
    ]
    return _json(folder / "gog_library.json", {"games": library, "__timestamp": {}})


def legendary(folder, games):
    installed = {
        f"app{n}": {"app_name": f"app{n}", "title": each.name, "is_dlc": False}
        for n, each in enumerate(games)
    }
    return _json(folder / "installed.json", installed)


def lutris(folder, games):
    with closing(sqlite3.connect(folder / "pga.db")) as database, database:
        database.execute("CREATE TABLE games (id INTEGER PRIMARY KEY, name, runner, year INTEGER)")
        rows = [(each.name, each.year) for each in games]
        database.executemany("INSERT INTO games (name, year) VALUES (?, ?)", rows)
    return folder / "pga.db"


def retroarch(folder, games):
    items = [
        {"path": f"/roms/{n}.gba", "label": f"{each.name} (USA)", "core_path": "DETECT"}
        for n, each in enumerate(games)
    ]
    return _json(folder / "GBA.lpl", {"version": "1.5", "items": items})


def retroarch_lines(folder, games):
    lines = (f"/roms/a.gba\n{each.name} (USA)\nDETECT\nDETECT\n0|crc\nGBA.lpl\n" for each in games)
    return _text(folder / "GBA.lpl", "".join(lines))


def emulationstation(folder, games):
    elements = (
        _element("game", name=name, desc=ABOUT, rating=0.7, genre=genre, releasedate=f"{year}0101T")
        for name, genre, year, _ in games
    )
    return _text(folder / "gamelist.xml", f"<gameList>\n{''.join(elements)}</gameList>\n")


def launchbox(folder, games):
    others = {f"Setting{n}": "false" for n in range(30)}
    elements = (
        _element("Game", Title=name, Genre=genre, ReleaseDate=year, Rating=rating, **others)
        for name, genre, year, rating in games
    )
    return _text(folder / "PS2.xml", f"<LaunchBox>\n{''.join(elements)}</LaunchBox>\n")


def pegasus(folder, games):
    entries = (
        f"\ngame: {name}\ngenres:\n  {genre}\nrelease: {year}\nrating: 70%\ndescription: {ABOUT}\n"
        for name, genre, year, _ in games
    )
    return _text(folder / "metadata.pegasus.txt", "collection: GBA\n" + "".join(entries))


def libretro(folder, games):
    entries = (
        f'game (\n\tname "{name} (USA)"\n\tgenre "{genre}"\n\treleaseyear "{year}"\n'
        '\trom ( name "a.gba" size 1 crc 00000000 )\n)\n'
        for name, genre, year, _ in games
    )
    return _text(folder / "GBA.dat", 'clrmamepro (\n\tname "GBA"\n)\n' + "".join(entries))


def playnite(folder, games):
    listed = [
        {"Id": str(n), "Name": name, "Genres": [{"Id": "a", "Name": genre}], "UserScore": 7}
        | {"ReleaseDate": {"Year": year}, "AgeRatings": [{"Name": f"ESRB {rating}"}]}
        for n, (name, genre, year, rating) in enumerate(games)
    ]
    return _json(folder / "playnite.json", listed)


def gog_galaxy(folder, games):
    rows = [(name, ABOUT, [genre], f"{year}-01-02", []) for name, genre, year, _ in games]
    header = "title", "summary", "genres", "releaseDate", "themes"
    return _csv(folder / "gameDB.csv", [header, *rows], delimiter="\t")


def grouvee(folder, games):
    rows = [
        (n, name, 3, json.dumps({genre: {"url": "https://example.org/?genre=horror"}}), year)
        for n, (name, genre, year, _) in enumerate(games)
    ]
    return _csv(folder / "grouvee.csv", [("id", "name", "rating", "genres", "release_date"), *rows])


def itch(folder, games):
    keys = [
        {"id": n, "game": {"title": name, "short_text": f"A {genre} game.", "user": {"name": "A"}}}
        for n, (name, genre, _, _) in enumerate(games)
    ]
    return _json(folder / "itch.json", {"page": 1, "owned_keys": keys})


def igdb(folder, games):
    listed = [
        {"id": n, "name": name, "genres": [{"id": 1, "name": genre}], "rating": 71.5}
        | {"first_release_date": int(datetime(year, 6, 1, tzinfo=UTC).timestamp())}
        | {"age_ratings": [{"category": 1, "rating": {"Teen": 10, "Mature": 11}[rating]}]}
        for n, (name, genre, year, rating) in enumerate(games)
    ]
    return _json(folder / "igdb.json", listed)


def rawg(folder, games):
    listed = [
        {"name": name, "released": f"{year}-01-02", "rating": 3.0, "genres": [{"name": genre}]}
        | {"esrb_rating": {"id": 3, "name": rating}}
        for name, genre, year, rating in games
    ]
    return _json(folder / "rawg.json", {"count": len(games), "results": listed})


def manifest(folder, games):
    listed = [each._asdict() for each in games]
    return _json(folder / "catalog.json", {"manifestVersion": 1, "games": listed})


def titles(folder, games):
    lines = (f"{number}. {each.name}\n" for number, each in enumerate(games, 1))
    return _text(folder / "titles.txt", "".join(lines))


WRITERS = {
    "csv": lambda folder, games: _csv(folder / "games.csv", _table(games)),
    **{
        each.__name__: each
        for each in (
            *(xlsx, ods, titles, manifest, steamapps, steam_json, heroic, legendary, lutris),
            *(retroarch, retroarch_lines, emulationstation, launchbox, pegasus, libretro),
            *(playnite, gog_galaxy, grouvee, itch, igdb, rawg),
        )
    },
}
