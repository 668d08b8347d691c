"""Other people's words for columns, genres, age ratings and years."""

import re
from functools import cache, lru_cache
from typing import Any

from app import assets
from app.core.text import searchable
from app.poc.model.cards import Genre, Rating
from app.poc.packs.cards import YEARS

_AGES: dict[int, Rating] = {
    0: 3,
    3: 3,
    4: 3,
    6: 7,
    7: 7,
    10: 7,
    12: 12,
    13: 12,
    14: 16,
    15: 16,
    16: 16,
    17: 16,
    18: 18,
}
_BOARD = re.compile(r"^(?:esrb|pegi|usk|rated|rating|ages?)+")
_GENRE_BREAKS = re.compile(r"[;,|/]")
_YEAR = re.compile(r"(?<!\d)(?:19|20|21)\d\d(?!\d)")
_GROUPED = re.compile(r"([12])[,.' \u202f\xa0](\d{3})(?:[.,]0+)?")
_WHOLE = re.compile(r"(\d{1,2})(?:[.,]0+)?")


@cache
def _words() -> Any:
    return assets.read_json("byog/words.json")


@cache
def _lookup(table: str) -> dict[str, Any]:
    return {
        searchable(word): key
        for key, listed in _words()[table].items()
        for word in listed.split("|")
    }


def column_names() -> dict[str, list[str]]:
    """For each field, the headings that may hold it, the likeliest first."""
    return {
        field: [searchable(each) for each in listed.split("|")]
        for field, listed in _words()["columns"].items()
    }


@lru_cache(maxsize=4096)
def read_genre(genres: str, keywords: str) -> tuple[Genre, bool] | None:
    """The genre, and whether it is a guess. Keywords only sharpen a vague one such as "action"."""
    named = [each for each in _GENRE_BREAKS.split(genres) if each.strip()]
    if named and (exact := _lookup("exact").get(searchable(named[0]))):
        return exact, False
    for table, text in (
        ("close", genres),
        ("close", keywords),
        ("loose", genres),
        ("loose", keywords),
    ):
        words = [searchable(each) for each in re.findall(r"\w+", text)]
        for start in range(len(words)):
            for length in (3, 2, 1):
                if genre := _lookup(table).get("".join(words[start : start + length])):
                    return genre, True
    return None


def is_unrated(text: str) -> bool:
    return _BOARD.sub("", searchable(text)) in (
        "",
        *map(searchable, _words()["unrated"].split("|")),
    )


@lru_cache(maxsize=1024)
def read_rating(text: str) -> Rating:
    """ESRB and PEGI spellings, ages such as 16+, and Gamr's own labels."""
    text = text.partition("·")[0].strip()
    if whole := _WHOLE.fullmatch(text):
        return _AGES.get(int(whole[1]))
    if re.search(r"\d[.,]\d|[%/★*]", text):
        return None
    word = _BOARD.sub("", searchable(text))
    if word.isascii() and word.isdigit():
        return _AGES.get(int(word[:3]))
    rating = _lookup("ratings").get(word) or _lookup("ratings").get(
        searchable(text.split(" - ")[0])
    )
    return _AGES[int(rating)] if rating else None


def holds_scores(cells: list[str]) -> bool:
    """Whether a column just called "rating" is review scores. 3 and 7 could be either."""
    numbers = [each for each in cells if re.fullmatch(r"[\d.,%/ ★*]+", each)]
    ages = [read_rating(each) if _WHOLE.fullmatch(each) else None for each in numbers]
    exact = all(age and each.startswith(str(age)) for each, age in zip(numbers, ages, strict=True))
    return bool(numbers) and not (exact and any(age and age > 10 for age in ages))


def read_year(text: str) -> int | None:
    if grouped := _GROUPED.fullmatch(text):
        text = grouped[1] + grouped[2]
    found = _YEAR.search(text)
    return int(found[0]) if found and int(found[0]) in YEARS else None
