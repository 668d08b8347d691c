"""Rows of cells, from CSV or a workbook: finding the header, and the rows that fit under it."""

import re
from collections.abc import Sequence
from functools import cache

from app.byog.columns import fields_under, read_table
from app.byog.genres import names_a_genre
from app.byog.known_games import look_up
from app.byog.limits import MOST_COLUMNS, counted
from app.byog.model import Chosen, Contents, Skip
from app.byog.readers import plain_titles
from app.byog.vocabulary import word_set
from app.core.errors import BadInput
from app.core.text import searchable

Row = tuple[int, list[str]]  # its first line, and its cells

HEADER_WITHIN = 30
_LONE_HEADING_WITHIN = 4  # further down, “Name” is a game's
_RULE = re.compile(r"[-:=+ ]*")
_NUMBER = re.compile(r"\W*+\d[\d\W]*+")


def read(rows: Sequence[Row], name: str, chosen: Chosen) -> Contents:
    start = known_header(rows, chosen)
    if start is None and all(_width(cells) == 1 for _, cells in rows):
        return plain_titles.read([(line, max(cells, key=len)) for line, cells in rows], name)
    headings, body = _split(rows, start)
    fitting, skips = [], []
    for line, cells in counted(body):
        if fault := _fault(cells, headings):
            skips.append(Skip(f"{name}, line {line}", fault))
        elif not all(map(_RULE.fullmatch, cells)):  # a line drawn under the header is no row
            fitting.append((line, cells))

    if len(fitting) > 1 and _is_total(fitting[-1][1]):
        skips.append(Skip(f"{name}, line {fitting.pop()[0]}", BadInput("It is a total.")))
    if skips and not fitting:
        return Contents(list(skips))

    @cache
    def column(at: int) -> list[str]:
        return [cells[at] if at < len(cells) else "" for _, cells in fitting]

    places = [f"{name}, line {line}" for line, _ in fitting]
    contents = read_table(name, headings, places, column, chosen)
    contents.entries += skips
    return contents


def known_header(rows: Sequence[Row], chosen: Chosen) -> int | None:
    """Of the first rows, the one that names the most columns that we know."""
    ranks = [header_rank(rows, at, chosen) for at in range(min(len(rows), HEADER_WITHIN))]
    best = max(ranks, default=())
    return ranks.index(best) if best else None


def header_rank(rows: Sequence[Row], at: int, chosen: Chosen) -> tuple[int, ...]:
    """How like a header a row is. Empty if it is not one."""
    cells = rows[at][1][:MOST_COLUMNS]
    ranks = [each for cell in cells if (each := fields_under(cell))]
    fields, width = {field for each in ranks for field in each}, _width(cells)
    if title := searchable(chosen.get("name", "")):
        has_title = title in map(searchable, cells)
    else:
        has_title = any(each.get("name", 1) % 2 == 0 for each in ranks)  # a whole heading's rank
    if width == 1:
        return (True, 1, 1) if has_title and at < _LONE_HEADING_WITHIN else ()
    is_first = all(_width(above) < width for _, above in rows[:at])
    is_header = has_title or (fields and is_first and not any(map(_NUMBER.fullmatch, cells)))
    return (True, len(fields), width) if is_header else ()


def has_titles(rows: Sequence[Row], chosen: Chosen) -> bool:
    start = known_header(rows, chosen)
    if start is None:
        return False
    if chosen.get("name"):
        return has_heading(rows, chosen["name"])
    return any("name" in fields_under(cell) for cell in rows[start][1])


def has_heading(rows: Sequence[Row], heading: str) -> bool:
    wanted = searchable(heading)
    return not heading or any(wanted in map(searchable, row) for _, row in rows[:HEADER_WITHIN])


def _width(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def _split(rows: Sequence[Row], start: int | None) -> tuple[list[str], Sequence[Row]]:
    """The headings, and the rows under them. A table with no header has its columns numbered."""
    if start is None:
        start = next(at for at, (_, cells) in enumerate(rows) if _width(cells) > 1)
        body = rows[start:]
        if _is_a_game(body):
            widest = min(max(len(cells) for _, cells in body[:HEADER_WITHIN]), MOST_COLUMNS)
            return [f"#{number}" for number in range(1, widest + 1)], body
    return rows[start][1][:MOST_COLUMNS], rows[start + 1 :]


def _is_a_game(rows: Sequence[Row]) -> bool:
    """Whether the first row is data, rather than headings in words that we do not know."""
    first, below = rows[0][1], [cells for _, cells in rows[1:200]]
    repeats = any(
        cell and cell in cells[at : at + 1] for at, cell in enumerate(first[:20]) for cells in below
    )
    has_values = any(_NUMBER.fullmatch(cell) or names_a_genre(cell) for cell in first[:20])
    return repeats or has_values or not below or bool(look_up(first[0][:200]))


def _is_total(cells: list[str]) -> bool:
    first, *_ = filter(None, cells)
    return searchable(first[:40]).rstrip("0123456789") in word_set("totals")


def _fault(cells: list[str], headings: list[str]) -> BadInput | None:
    if cells == headings:
        return BadInput("It repeats the header.")
    if any(cells[len(headings) : MOST_COLUMNS]):
        return BadInput("It has more cells than the header: put quotes round a name with a comma.")
    if len(cells) == 1 < len(headings) and cells[0].startswith("#"):
        return BadInput("It is a comment.")
    return None
