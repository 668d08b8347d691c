"""Text that is a table, with any usual delimiter, or else one title to a line."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TypeVar

from app.byog.limits import LARGEST_FILE, MOST_GAMES, MOST_VALUES, too_full, too_many
from app.byog.model import Chosen, Contents
from app.byog.readers import grids, plain_titles
from app.byog.readers.grids import HEADER_WITHIN, Row
from app.core.errors import BadInput
from app.core.text import plain

T = TypeVar("T")

_DELIMITERS = ",;\t|"
_EXCEL_HINT = re.compile(r'\A"?sep=.?"?(?=\n)', re.IGNORECASE)
_AS_TEXT = re.compile(r'="(.*)"')  # how a spreadsheet is told that a number is text
_QUOTED = re.compile(r'"((?:[^"]|"")*+)"[,;]*')
_BARE_COMMA = re.compile(r",(?! \D)")  # a title's own comma has a space and a word after it
_TOP = 2**17


def read(text: str, name: str, chosen: Chosen) -> Contents:
    text = _EXCEL_HINT.sub("", text)
    if text.count("\n") > MOST_VALUES:
        raise too_full(name)
    tops = {each: _top_rows(text[:_TOP], each) for each in _DELIMITERS}
    delimiter = _by_header(tops, chosen)
    if not delimiter:
        lines = _at_most(_lines(text))
        start = grids.known_header([(line, [each]) for line, each in lines[:HEADER_WITHIN]], chosen)
        if start is not None:
            titles = plain_titles.without_markers([each for _, each in lines])
            rows = [(line, [title]) for (line, _), title in zip(lines, titles, strict=True)]
            return grids.read(rows, name, chosen)
        plain_titles.refuse_other_text([each for _, each in lines], name, is_table=True)
        delimiter = _by_shape(tops, [each for _, each in lines[:HEADER_WITHIN]])
        if not delimiter:
            return plain_titles.read(lines, name)
    if text.count(delimiter) > MOST_VALUES:
        raise too_full(name)
    return grids.read(_at_most(_rows(text, delimiter, name)), name, chosen)


def _at_most(rows: Iterator[T]) -> list[T]:
    found = list(islice(rows, MOST_GAMES + HEADER_WITHIN + 1))
    if len(found) > MOST_GAMES + HEADER_WITHIN:
        raise too_many()
    return found


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that are not blank, without the quotes that a spreadsheet puts round a comma."""
    for number, line in enumerate(io.StringIO(text), 1):
        if line := plain(line):
            quoted = _QUOTED.fullmatch(line)
            yield number, quoted[1].replace('""', '"') if quoted else line


def _rows(text: str, delimiter: str, name: str) -> Iterator[Row]:
    csv.field_size_limit(LARGEST_FILE)
    ended = False

    def lines() -> Iterator[str]:
        nonlocal ended
        yield from io.StringIO(text)
        ended = True

    reader, line = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True), 1
    for cells in reader:
        if ended:  # the reader only runs off the end in mid-row inside quotes
            raise BadInput(
                "{name}, line {line}: a quote is opened and never closed.", name=name, line=line
            )
        tidy = [_AS_TEXT.sub(r"\1", cell) if cell[:1] == "=" else cell.strip() for cell in cells]
        if any(tidy):
            yield line, tidy
        line = reader.line_num + 1


def _top_rows(top: str, delimiter: str) -> list[Row]:
    rows: list[Row] = []
    with suppress(BadInput):
        rows.extend(islice(_rows(top, delimiter, ""), HEADER_WITHIN))
    return rows


def _by_header(tops: dict[str, list[Row]], chosen: Chosen) -> str:
    """The delimiter under which a row of several cells names the most columns that we know."""
    ranks = {
        delimiter: grids.header_rank(rows, start, chosen)
        for delimiter, rows in tops.items()
        if (start := grids.known_header(rows, chosen)) is not None and len(rows[start][1]) > 1
    }
    return max(ranks, key=ranks.__getitem__, default="")


def _by_shape(tops: dict[str, list[Row]], lines: list[str]) -> str:
    """The delimiter that gives nearly every row the same number of cells, and more than one."""
    widths = {}
    for delimiter, rows in tops.items():
        for width, count in Counter(len(cells) for _, cells in rows).most_common(1):
            in_titles = delimiter == "," and width == 2 and not any(map(_BARE_COMMA.search, lines))
            if width > 1 and count >= max(2, 0.7 * len(rows)) and not in_titles:
                widths[delimiter] = width, delimiter != ","
    return max(widths, key=widths.__getitem__, default="")
