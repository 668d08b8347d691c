"""What is particular to the JSON of Steam, Heroic, Legendary and IGDB.

Playnite's, RAWG's and itch.io's need nothing more than their keys, which are among the headings.
"""

from typing import Any

from app.byog.readers import steam
from app.byog.vocabulary import word_lists

Record = dict[str, Any]

MARKS = ("appid", "app_name", "runner", "classification", "is_dlc")  # keys that no manifest has
_NOT_GAMES = (
    *("dlc", "music", "soundtrack", "tool", "application", "video"),
    *("assets", "book", "comic", "physical_game", "game_mod"),
)
_EPIC_EXTRAS = ("addons", "assets", "asset-format", "plugins", "projects", "engines")


def pack_of(document: object, first: Record) -> str:
    """The launcher's name, if the file is one that only it writes."""
    if "app_name" in first:
        return "Heroic" if "runner" in first else "Legendary"
    is_steams = isinstance(document, dict) and "response" in document and "appid" in first
    return steam.PACK if is_steams else ""


def is_add_on(record: Record) -> bool:
    """Whether the store says that it is downloadable content, a tool or an asset."""
    metadata = _inside(record, "metadata")
    categories = _objects(metadata.get("categories"))
    return (
        True in (record.get("is_dlc"), _inside(record, "install").get("is_dlc"))
        or "mainGameItem" in metadata
        or any(each.get("path") in _EPIC_EXTRAS for each in categories)
        or record.get("classification") in _NOT_GAMES
        or record.get("type") in _NOT_GAMES
    )


def in_plain_words(record: Record) -> Record:
    """With Heroic's facts brought to the top, and IGDB's numbers spelt out."""
    if "app_name" in record:
        extra = _inside(record, "extra")
        return {
            "title": record.get("title") or record.get("app_title"),
            "genres": extra.get("genres"),
            "release date": extra.get("releaseDate"),
        }
    spelt: Record = {
        key: [word_lists()["igdb"][key].get(str(each), "") for each in listed]
        for key in ("genres", "themes")
        if isinstance(listed := record.get(key), list) and listed and type(listed[0]) is int
    }
    if isinstance(record.get("age_ratings"), list):
        spelt["age_ratings"] = [_igdb_rating(each) for each in record["age_ratings"]]
    return record | spelt if spelt else record


def _igdb_rating(rating: object) -> object:
    """A bare number is the id of a rating that was not fetched."""
    if not isinstance(rating, dict):
        return "" if type(rating) is int else rating
    if category := _inside(rating, "rating_category"):
        board = _inside(category, "organization") or _inside(rating, "organization")
        return f"{board.get('name', '')} {category.get('rating', '')}"
    return word_lists()["igdb"]["ratings"].get(str(rating.get("rating")), rating.get("name"))


def _inside(record: Record, key: str) -> Record:
    value = record.get(key)
    return value if isinstance(value, dict) else {}


def _objects(value: object) -> list[Record]:
    return [each for each in value if isinstance(each, dict)] if isinstance(value, list) else []
