"""Age ratings of ESRB, PEGI, USK, CERO and ACB, and telling them from review scores."""

import re
from collections.abc import Iterable
from functools import lru_cache

from app.byog.vocabulary import meanings, word_set
from app.core.text import searchable
from app.poc.model.cards import Rating

_AGES: dict[int, Rating] = {
    **dict.fromkeys((0, 3, 4), 3),
    **dict.fromkeys((6, 7, 10), 7),
    **dict.fromkeys((12, 13), 12),
    **dict.fromkeys((14, 15, 16, 17), 16),
    18: 18,
}
_ON_BOXES = (0, 3, 6, 7, 12, 16, 18)  # PEGI's and USK's
_OWN_LETTERS = re.compile("cero|acb|oflc")  # whose letters mean nothing, or something else, alone
_FILLER = re.compile(
    r"^(?:esrb|pegi|usk|cero|acb|oflc|rated|rating|ages?|freigegeben|ab(?=\d))+"
    r"|(?:jahren?|years?|freigegeben)+$"
)
_WHOLE = re.compile(r"(\d{1,2})(?:[.,]0+)?")
_SCORE = re.compile(r"\d[.,]\d|\d ?/ ?\d|[%★*]|\bstars?\b|\bout of\b")
_NUMERIC = re.compile(r"[\d.,%/ ★*]+")
_BREAKS = re.compile(r"[;,/(|·]| [-–] | for ")
_LONGEST = 100


@lru_cache(maxsize=1024)
def read_rating(text: str, heading: str = "") -> Rating:
    """Of several, the first. A column's `heading` may say whose rating it is."""
    text = text[:_LONGEST].strip()
    if whole := _WHOLE.fullmatch(text):
        return _AGES.get(int(whole[1]))
    if _SCORE.search(text):
        return None
    return next(filter(None, (_one(part, heading) for part in _BREAKS.split(text))), None)


def _one(text: str, heading: str) -> Rating:
    said = searchable(text)
    word = _FILLER.sub("", said)
    if word.isascii() and word.isdigit():
        return _AGES.get(int(word))
    board = _OWN_LETTERS.search(said) or _OWN_LETTERS.search(searchable(heading))
    age = board and meanings("cero" if board[0] == "cero" else "acb").get(word)
    age = age or meanings("ratings").get(word)
    return _AGES[int(age)] if age else None


@lru_cache(maxsize=1024)
def is_blank(text: str) -> bool:
    """Whether it only says that there is no rating, or no date."""
    word = _FILLER.sub("", searchable(text[:_LONGEST]))
    return not word or word in word_set("blank")


def holds_scores(cells: Iterable[str], *, ages_expected: bool = False) -> bool:
    """Whether a column just called "rating" is review scores. 3 and 7 could be either."""
    filled = {each for each in cells if not is_blank(each)}
    numbers = [each for each in filled if _NUMERIC.fullmatch(each)]
    if not numbers:
        return 2 * sum(read_rating(each) is None for each in filled) > len(filled)
    ages = [int(whole[1]) if (whole := _WHOLE.fullmatch(each)) else -1 for each in numbers]
    if ages_expected:
        return any(age not in _ON_BOXES for age in ages) and max(ages) <= 10
    return not (all(age in _ON_BOXES for age in ages) and max(ages) > 10)
