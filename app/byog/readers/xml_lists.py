"""Lists kept as XML: EmulationStation's, LaunchBox's, a Steam profile's and Logiqx .dat files."""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from app.byog.limits import MOST_VALUES, counted, too_full
from app.byog.model import Contents, Entry
from app.byog.readers import steam
from app.byog.readers.libretro import set_title
from app.byog.readers.retroarch import file_title
from app.byog.readers.xml_text import parse
from app.core.errors import BadInput

Fields = dict[str, str]

_WEB_PAGE = re.compile(r"<(?:!doctype html|html|head|body|table|div|ul|ol|p)\b", re.IGNORECASE)
_PROLOGUE = re.compile(r"<\?xml[^>]{0,500}>|<!DOCTYPE[^>\[]{0,500}>")
_BARE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\d+|#x\w+);)")
_CONTROLS = bytes(code for code in range(32) if code not in b"\t\n")
_CHARACTER_DATA = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))", re.DOTALL)
_TOP = 4096
_NO_DATE = ("19700101T", "0000", "0001", "not-a-date")


def _emulation_station(game: Fields) -> Fields:
    """Its `rating` is a review score."""
    return {
        "name": game.get("name") or file_title(game.get("path", "")),
        "genre": game.get("genre", ""),
        "year": game.get("releasedate", ""),
        "summary": game.get("desc", ""),
    }


def _launchbox(game: Fields) -> Fields:
    return {
        "name": game.get("title") or game.get("gametitle") or game.get("name", ""),
        "genre": game.get("genre") or game.get("genres", ""),
        "year": game.get("releasedate") or game.get("releaseyear", ""),
        "rating": game.get("rating") or game.get("esrb", ""),
        "summary": game.get("notes") or game.get("overview", ""),
    }


def _dat(game: Fields) -> Fields:
    return {
        "name": set_title(game.get("name", ""), game.get("description", "")),
        "genre": game.get("genre", ""),
        "year": game.get("year", ""),
    }


def _steam_profile(game: Fields) -> Fields:
    return {"name": game.get("name", "")}


# By the tag that holds the games: how one is read, and the pack's name.
_LISTS: dict[str, tuple[Callable[[Fields], Fields], str]] = {
    "gamelist": (_emulation_station, "EmulationStation"),
    "launchbox": (_launchbox, ""),
    "games": (_steam_profile, steam.PACK),
    **dict.fromkeys(("datafile", "mame", "menu"), (_dat, "")),
}
_GAMES = ("game", "Game", "PlaylistGame", "machine")


def read(text: str, name: str) -> Contents:
    if _WEB_PAGE.search(text[:200]):
        raise BadInput(
            "{name} seems to be a web page: paste its titles into a text file, one to a line.",
            name=name,
        )
    contents = Contents()
    contents.entries += counted(_entries(_root(text, name), name, contents))
    if not contents.entries:
        raise BadInput(
            "{name} is XML, but not a list of games that Gamr knows. It reads EmulationStation's "
            "gamelist.xml, LaunchBox's platform files and .dat files; export others as CSV.",
            name=name,
        )
    return contents


def _root(text: str, name: str) -> Element:
    # ES-DE writes two roots, so all of it goes inside one.
    whole = f"<file>{_PROLOGUE.sub('', text[:_TOP])}{text[_TOP:]}</file>"
    if whole.count("&") > MOST_VALUES:
        raise too_full(name)
    return parse(_mended(whole), name)


def _entries(root: Element, name: str, contents: Contents) -> Iterator[Entry]:
    lists = (each for top in root for each in (top, *top) if each.tag.lower() in _LISTS)
    games = ((game, parent) for parent in lists for game in parent if game.tag in _GAMES)
    for number, (game, parent) in enumerate(games, 1):
        shape, pack = _LISTS[parent.tag.lower()]
        if shape is _steam_profile and game.find("appID") is None:
            shape, pack = _launchbox, ""  # any <games> of titles, genres and dates
        contents.pack, fields = pack, shape(_children(game))
        if fields.get("year", "").startswith(_NO_DATE):
            del fields["year"]
        yield Entry(f"{name}, game {number}", fields)


def _children(game: Element) -> Fields:
    return game.attrib | {each.tag.lower(): each.text.strip() for each in game if each.text}


def _mended(text: str) -> str:
    """Less what EmulationStation's parser forgives, and so is found in lists edited by hand."""
    text = text.encode().translate(None, delete=_CONTROLS).decode()
    parts = _CHARACTER_DATA.split(text) if "<![CDATA[" in text else [text]
    parts[::2] = [_BARE_AMPERSAND.sub("&amp;", each) for each in parts[::2]]
    return "".join(parts)
