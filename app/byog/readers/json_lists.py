"""JSON: Gamr's manifests, or anyone's list of games, however it is wrapped."""

from collections.abc import Sequence
from functools import cache
from itertools import islice
from typing import Any

from app.byog import manifests
from app.byog.columns import fields_under, no_names, read_table
from app.byog.limits import MOST_COLUMNS, MOST_GAMES, too_many
from app.byog.model import Chosen, Contents, Entry, Skip
from app.byog.readers import retroarch, stores
from app.byog.readers.json_text import parse
from app.byog.vocabulary import word_set
from app.core.errors import BadInput
from app.core.text import searchable

Record = dict[str, Any]

_DECLARATIONS = {"manifestVersion", "pack", "moveFormat", "original"}
_LABELS = ("name", "year", "releasedate", "date", "description", "title", "human", "value", "slug")
_INNER = ("game", "data", "node")  # where a record of a list may keep its game
_SAMPLE = 50


def read(text: str, name: str, chosen: Chosen) -> Contents:
    document = parse(text, name)
    top = manifests.standard(document) if isinstance(document, dict) else {"games": document}
    if isinstance(top.get("games"), list) and len(top["games"]) > MOST_GAMES:
        raise too_many()
    if _is_ours(top) and not chosen:
        return manifests.read_manifests(top, name)
    found = _games_in(document, is_wanted=True)
    if len(found) > MOST_GAMES:
        raise too_many()
    if found and all(type(each) is int for each in found):
        raise no_names(name)
    records = [_as_record(each) for each in found]
    if not any(records):
        raise BadInput(
            "{name} is JSON, but Gamr finds no list of games in it. Each game needs a “name” or "
            "a “title”; a private Steam profile gives none.",
            name=name,
        )
    if retroarch.is_playlist(records):
        records = [retroarch.as_game(each) for each in records]
    contents = _as_table([stores.in_plain_words(each) for each in records], name, chosen)
    contents.pack = stores.pack_of(document, records[0])
    if is_lone := found[0] is document and len(found) == 1:
        contents.pack = contents.pack or manifests.LOOSE
    for at, entry in enumerate(contents.entries):
        if isinstance(entry, Entry) and stores.is_add_on(records[at]):
            title = str(entry.fields.get("name"))[:200]
            reason = BadInput("{name} is a tool or an extra, not a game.", name=title)
            contents.entries[at] = Skip(name if is_lone else entry.where, reason)
    return contents


def _is_ours(top: Record) -> bool:
    """Whether it says that it is, or has all its facts under a manifest's keys."""
    games = top.get("games", [top])
    if _DECLARATIONS & top.keys() or not isinstance(games, list | dict):
        return True
    sample = [each for each in islice(games, _SAMPLE) if isinstance(each, dict)]
    if any(_DECLARATIONS & each.keys() for each in sample):
        return True
    keys = {key: value for each in sample for key, value in each.items() if value}
    others = {key for key in keys if searchable(key) not in manifests.KEYS}
    return (
        any(manifests.KEYS.get(searchable(key)) == "name" for key in keys)
        and not any(fields_under(key) or key in stores.MARKS for key in others)
        and not any(_is_nested(keys[key]) for key in keys.keys() - others)
        and ("games" in top or not others or (_is_a_game(top) and not _wrapped(top)))
    )


def _is_nested(value: object) -> bool:
    inside = value if isinstance(value, list) else [value]
    return any(isinstance(each, dict) for each in inside) or (
        isinstance(value, list) and not all(isinstance(each, str) for each in value)
    )


def _has_title(record: object) -> bool:
    return isinstance(record, dict) and any(
        "name" in fields_under(key) and isinstance(value, str)
        for key, value in islice(_as_record(record).items(), MOST_COLUMNS)
    )


def _is_a_game(record: Record) -> bool:
    """A lone object needs more than a name, which a package or a setting has too."""
    keys = map(searchable, record)
    return _has_title(record) and (len(record) == 1 or not word_set("game keys").isdisjoint(keys))


def _are_games(values: list[Any]) -> bool:
    """Most must have a title. The rest are then reported as having none."""
    are_records = len(values) > 1 and all(isinstance(each, dict) for each in values)
    return are_records and 2 * sum(map(_has_title, values)) > len(values)


def _wrapped(holder: Record) -> list[Any]:
    """The games under a key that is known to hold them."""
    for key, value in holder.items():
        if searchable(key) in word_set("wrappers") and (games := _games_in(value, is_wanted=True)):
            return games
    return []


def _games_in(value: object, *, is_wanted: bool = False) -> list[Any]:
    """`is_wanted` where a list is expected, so that one of bare titles or ids counts too."""
    if isinstance(value, list):
        is_page = value and isinstance(value[0], dict) and not _is_a_game(value[0])
        if is_page and (first := _wrapped(value[0])):
            pages = (each for each in value[1:] if isinstance(each, dict))
            return [*first, *(game for each in pages for game in _wrapped(each))]
        return value if is_wanted or any(map(_has_title, value[:_SAMPLE])) else []
    if not isinstance(value, dict):
        return []
    games = _wrapped(value)
    if _is_a_game(value) and not any(map(_has_title, games[:_SAMPLE])):
        return [value]
    if games:
        return games
    inner = list(value.values())
    if all(key.isdigit() for key in value) and all(isinstance(each, dict | str) for each in inner):
        return inner  # by app id
    if is_wanted and _are_games(inner[:_SAMPLE]):
        return inner
    return [
        game
        for key, shelf in value.items()
        if not any(searchable(key) in word_set(each) for each in ("wrappers", "other lists"))
        for game in _games_in(shelf)
    ]


def _as_record(game: object) -> Record:
    if not isinstance(game, dict):
        return {"name": game} if isinstance(game, str) else {}
    inner = next((game[key] for key in _INNER if isinstance(game.get(key), dict)), None)
    return inner or game


def _as_table(records: Sequence[Record], name: str, chosen: Chosen) -> Contents:
    headings = list(islice({key: None for each in records for key in each}, MOST_COLUMNS))

    @cache
    def column(at: int) -> list[str]:
        return [_cell(each.get(headings[at])) for each in records]

    places = [f"{name}, game {number}" for number in range(1, len(records) + 1)]
    return read_table(name, headings, places, column, chosen)


def _cell(value: object) -> str:
    """A value as a table would hold it. A genre, a rating or a date may be an object."""
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list):
        return "; ".join(filter(None, map(_cell, value)))
    if isinstance(value, dict):
        lower = {key.lower(): each for key, each in value.items()}
        label = next((key for key in _LABELS if key in lower), None)
        return _cell(lower[label]) if label else "; ".join(value)
    return "" if value is None or isinstance(value, bool) else str(value)
