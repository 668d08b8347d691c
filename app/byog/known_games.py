"""The table of well-known games and series, matched through editions, sequels and subtitles."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple, cast

from app import assets
from app.byog.titles import split_year, title_words
from app.byog.vocabulary import word_lists, word_set
from app.poc.model.cards import Genre

_SUBTITLE = re.compile(r"[:(\[~/|]| [-–—] ?|[–—]")
_LONGEST_PHRASE = 5  # words of an edition or a brand
_LONGEST_TITLE = 12


class KnownGame(NamedTuple):
    title: str
    genre: Genre
    year: int | None
    is_series: bool  # any title that begins with it belongs to it


class Match(NamedTuple):
    game: KnownGame
    is_same: bool  # the game itself or an edition of it, rather than a sequel or a spin-off


@cache
def known_games() -> dict[str, KnownGame]:
    games = {}
    for line in assets.read_bytes("byog/known-games.tsv").decode().splitlines()[1:]:
        title, genre, year, series = line.split("\t")
        game = KnownGame(title, cast(Genre, genre), int(year) if year else None, series == "yes")
        games[lookup_key(title)] = game
    return games


def lookup_key(title: str) -> str:
    return "".join(_without_brand(title_words(title)))


def editions(title: str) -> Iterator[str]:
    """The title's lookup key, and then what is left as each edition's name is taken off it."""
    return _editions(_without_brand(title_words(title)))


def look_up(title: str) -> Match | None:
    games = known_games()
    bare, year = split_year(title)
    words = _without_brand(title_words(bare))
    for key in _editions(words):
        if game := games.get(key):
            return Match(game, year is None or game.year in (None, year))
    parts = _SUBTITLE.split(bare, maxsplit=4)
    heads = {lookup_key(" ".join(parts[:count])) for count in range(1, len(parts))}
    beginnings = list(enumerate(accumulate(words[:-1][:_LONGEST_TITLE]), 1))
    for count, key in reversed(beginnings):
        game = games.get(key)
        if game and (game.is_series or key in heads or _is_sequel(words[count])):
            return Match(game, False)
    for part in parts[1:]:
        if " " in part.strip() and (game := games.get(lookup_key(part))):
            return Match(game, False)
    return None


def _is_sequel(word: str) -> bool:
    return word[0].isdigit() or word in word_set("sequels")


def _without_brand(words: Sequence[str]) -> Sequence[str]:
    """Less “The”, “Sid Meier's” and the like."""
    brands = word_set("brands")
    if len(words) > 1 and words[0] in brands:
        return _without_brand(words[1:])
    if len(words) > 2 and words[0] + words[1] in brands:
        return _without_brand(words[2:])
    return words


def _editions(words: Sequence[str]) -> Iterator[str]:
    names, endings = _edition_names()
    while words:
        yield "".join(words)
        if words[-1] not in endings:
            return
        sizes = range(min(len(words) - 1, _LONGEST_PHRASE), 0, -1)
        size = next((n for n in sizes if "".join(words[-n:]) in names), 0)
        words = words[:-size] if size else ()


@cache
def _edition_names() -> tuple[frozenset[str], set[str]]:
    """And the words that they end in."""
    listed = word_lists()["editions"].split("|")
    return word_set("editions"), {each.split()[-1] for each in listed}
