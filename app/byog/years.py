"""The year in a date, however it is written."""

import re
from datetime import date, timedelta
from functools import lru_cache

from app.poc.packs.cards import YEARS

_YEAR = re.compile(r"(?<!\d)((?:19|20|21)\d\d)(?:[01]\d[0-3]\d)?(?!\d)")
_GROUPED = re.compile(r"([12])[,.' \u202f\xa0](\d{3})(?:[.,]0+)?")
_EXPONENT = re.compile(r"[12](?:[.,][0-9]+)?[eE]\+?0*3")
_NUMBER = re.compile(r"(\d{5,13})(?:\.\d+)?")
_TWO_DIGITS = re.compile(
    r"['’]?(\d\d)(?:\.0)?"  # 98
    r"|(3[2-9]|[4-9]\d)[-/.]\d\d?[-/.]\d\d?"  # 98-11-19
    r"|(?:\d\d?[-/. ]+(?:\d\d?|[^\W\d]+)[-/. ,]+"  # 19-Nov-98, 11/19/98
    r"|[^\W\d]+[-. ]+\d\d?[-, ]+|[^\W\d]+(?:-| ['’]))['’]?(\d\d)"  # Nov 19, 98; Nov-98
    r"(?: \d\d?:\d\d.*)?"
)
_FIRST_OF_CENTURY = 50  # '50 is 1950, and '49 is 2049
_SPREADSHEET_DAYS, _SPREADSHEET_EPOCH = range(20_000, 60_000), date(1899, 12, 30)
_UNIX_SECONDS, _UNIX_EPOCH = range(10**8, 4 * 10**9), date(1970, 1, 1)
_LONGEST = 100
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # ２００４, as typed in Japan


@lru_cache(maxsize=4096)
def read_year(text: str) -> int | None:
    text = text[:_LONGEST].translate(_FULL_WIDTH)
    if grouped := _GROUPED.fullmatch(text):
        text = grouped[1] + grouped[2]
    if _EXPONENT.fullmatch(text):
        text = str(round(float(text.replace(",", "."))))
    if (number := _NUMBER.fullmatch(text)) and (day := _counted_day(int(number[1]))):
        return day.year
    if found := _YEAR.search(text):
        return int(found[1]) if int(found[1]) in YEARS else None
    if short := _TWO_DIGITS.fullmatch(text):
        year = int(short[1] or short[2] or short[3])
        return year + (1900 if year >= _FIRST_OF_CENTURY else 2000)
    return None


def _counted_day(count: int) -> date | None:
    """A date kept as a spreadsheet's days, or as Unix seconds or milliseconds."""
    if count in _SPREADSHEET_DAYS:
        return _SPREADSHEET_EPOCH + timedelta(days=count)
    seconds = count if count in _UNIX_SECONDS else count // 1000
    return _UNIX_EPOCH + timedelta(seconds=seconds) if seconds in _UNIX_SECONDS else None
