"""Which of our six genres a game is: by the file's words, by its title, or by chance."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from app.byog.known_games import Match
from app.byog.vocabulary import meanings, word_set
from app.core.errors import GamrError
from app.core.rng import Stream
from app.core.text import searchable
from app.core.wording import Term
from app.poc.model import names
from app.poc.model.cards import GENRES, Genre
from app.poc.model.tables import GenreSource

_BREAKS = re.compile(r"[;,|/]")
_LINK = re.compile(r'"url": ?"[^"]*"')  # Grouvee gives each genre one
_WORD = re.compile(r"[^\W_]+")
_LONGEST = 2000
_ACTION: tuple[Genre, ...] = ("rpg", "platformer")  # most games called just that are no shooters


class GenreChoice(NamedTuple):
    genre: Genre
    source: GenreSource
    guess: GamrError | None = None


def choose_genre(
    title: str, genres: str, keywords: str, summary: str, known: Match | None
) -> GenreChoice:
    """The surest clue wins: a clear word, then the title, then a vague word."""
    clear = _clues("clear genres", keywords) | _clues("clear genres", genres)
    if "horror" in clear:
        return _read("horror", clear["horror"], genres)
    if known and known.game.genre in clear:
        return _read(known.game.genre, clear[known.game.genre], genres)
    for genre, clue in _clues("clear genres", genres).items():
        return _read(genre, clue, genres)
    if known:
        return _known(known.game.genre, known.game.title)
    for words, text in (
        ("clear genres", keywords),
        ("genres in prose", summary),
        ("vague genres", genres),
        ("vague genres", keywords),
        ("genres in titles", title),
    ):
        for genre, clue in _clues(words, text).items():
            return _read(genre, clue, "")
    return _by_chance(Stream(searchable(title) or title, "genre").pick(_possible(genres)))


def names_a_genre(text: str) -> bool:
    return any(searchable(text) in meanings(each) for each in ("clear genres", "vague genres"))


@lru_cache(maxsize=4096)
def _clues(list_name: str, text: str) -> dict[Genre, str]:
    """Each genre that the text points to, in order, with the words that do."""
    listed, openers, found = meanings(list_name), _openers(list_name), dict[Genre, str]()
    for phrase in _BREAKS.split(_LINK.sub("", text[:_LONGEST])):
        written = _WORD.findall(phrase)
        words, start = list(map(searchable, written)), 0
        if openers.isdisjoint(words):
            continue
        while start < len(words):
            stop = start + 1
            longest = min(start + 3, len(words)) if words[start] in openers else start
            for stop in range(longest, start, -1):
                if genre := listed.get("".join(words[start:stop])):
                    found.setdefault(genre, " ".join(written[start:stop]))
                    break
            start = stop
    return found


@lru_cache(maxsize=4096)
def _possible(genres: str) -> Sequence[Genre]:
    words = map(searchable, _WORD.findall(genres[:_LONGEST]))
    return GENRES if word_set("action").isdisjoint(words) else _ACTION


@cache
def _openers(list_name: str) -> set[str]:
    """Every beginning of an entry, as “role playing” is also written as one word, or as three."""
    return {entry[:size] for entry in meanings(list_name) for size in range(1, len(entry) + 1)}


@lru_cache(maxsize=4096)
def _read(genre: Genre, clue: str, genres: str) -> GenreChoice:
    first = _BREAKS.split(_LINK.sub("", genres[:_LONGEST]))[0]
    if meanings("our genres").get(searchable(first)) == genre:
        return GenreChoice(genre, "read")
    guess = GamrError("{genre}, read from “{clue}”.", genre=Term(names.GENRE[genre]), clue=clue)
    return GenreChoice(genre, "read", guess)


@lru_cache(maxsize=4096)
def _known(genre: Genre, title: str) -> GenreChoice:
    guess = GamrError(
        "{genre}, as Gamr knows “{title}”.", genre=Term(names.GENRE[genre]), title=title
    )
    return GenreChoice(genre, "known", guess)


@lru_cache
def _by_chance(genre: Genre) -> GenreChoice:
    guess = GamrError("{genre} by chance, as no genre is known.", genre=Term(names.GENRE[genre]))
    return GenreChoice(genre, "chance", guess)
