"""Reads a plain list of games, as CSV or TSV."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice

from app.byog.fields import listing
from app.byog.model import LARGEST_FILE, MOST_GAMES, Progress, Reading, Skip, too_many
from app.byog.vocabulary import column_names, holds_scores
from app.core.errors import BadInput
from app.core.text import plain, searchable

Row = tuple[int, list[str]]  # its first line, and its cells

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 30
_EXCEL_HINT = re.compile(r'\A"?sep=.?"?(?=[\r\n])', re.IGNORECASE)
_AS_TEXT = re.compile(r'="(.*)"')  # how a spreadsheet is told that a number is text


def read_list(text: str, name: str, chosen: Mapping[str, str], progress: Progress) -> Reading:
    """`chosen` gives the heading to read a field from, or "" to leave that field out."""
    text = _EXCEL_HINT.sub("", text)
    delimiter, (start, headings) = _header(text, name, chosen)
    rows = list(
        islice((row for row in _rows(text, delimiter, name) if row[0] > start), MOST_GAMES + 1)
    )
    if len(rows) > MOST_GAMES:
        raise too_many()
    columns = _columns(headings, rows, chosen, name)
    reading = Reading(headings=tuple(headings), columns=columns)
    for number, (line, cells) in enumerate(rows, 1):
        where = f"{name}, line {line}"
        try:
            if cells == headings:
                raise BadInput("It repeats the header.")
            if any(cells[len(headings) :]):
                raise BadInput(
                    "It has more cells than the header: put quotes round a name with a comma."
                )
            if len(cells) == 1 < len(headings) and cells[0].startswith("#"):
                raise BadInput("It is a comment.")
            fields = {
                field: cells[at]
                for field, at in columns.items()
                if at is not None and at < len(cells) and cells[at]
            }
            reading.listings.append(listing(where, fields))
        except BadInput as error:
            reading.skips.append(Skip(where, error))
        progress(number, len(rows))
    return reading


def _rows(text: str, delimiter: str, name: str) -> Iterator[Row]:
    csv.field_size_limit(LARGEST_FILE)
    ended = False

    def lines() -> Iterator[str]:
        nonlocal ended
        yield from io.StringIO(text, newline=None)
        ended = True

    reader, line = csv.reader(lines(), delimiter=delimiter, skipinitialspace=True), 1
    for cells in reader:
        if ended:  # the reader only runs off the end in mid-row inside quotes
            raise BadInput(
                "{name}, line {line}: a quote is opened and never closed.", name=name, line=line
            )
        tidy = [
            plain(_AS_TEXT.sub(r"\1", cell) if cell.startswith("=") else cell) for cell in cells
        ]
        if any(tidy):
            yield line, tidy
        line = reader.line_num + 1


def _header(text: str, name: str, chosen: Mapping[str, str]) -> tuple[str, Row]:
    """Of the first rows, under each delimiter, the one that names the most columns we know."""
    known = column_names()
    if chosen.get("name"):
        known["name"] = [searchable(chosen["name"])]
    top, found = text[:65536], []
    for delimiter in _DELIMITERS:
        rows: list[Row] = []
        with suppress(BadInput):
            rows.extend(islice(_rows(top, delimiter, name), _HEADER_WITHIN))
        for line, cells in rows:
            headings = {searchable(cell) for cell in cells}
            fields = [field for field, names in known.items() if headings.intersection(names)]
            if fields:
                rank = ("name" in fields, len(fields), sum(map(bool, cells)), -line)
                found.append((rank, delimiter, (line, cells)))
    if not found:
        raise BadInput(
            "{name} has no header row that Gamr knows: call one column “name” or “title”.",
            name=name,
        )
    return max(found, key=lambda each: each[0])[1:]


def _columns(
    headings: list[str], rows: list[Row], chosen: Mapping[str, str], name: str
) -> dict[str, int | None]:
    seen, columns = [searchable(each) for each in headings], {}
    for field, names in column_names().items():
        found = next((seen.index(each) for each in names if each in seen), None)
        if field in chosen:
            wanted = searchable(chosen[field])
            if chosen[field] and wanted not in seen:
                raise BadInput(
                    "{name} has no column called “{heading}”.", name=name, heading=chosen[field]
                )
            found = seen.index(wanted) if chosen[field] else None
        elif found is not None and seen[found] in ("rating", "rated"):
            cells = [row[found] for _, row in rows if found < len(row)]
            found = None if holds_scores(cells) else found
        columns[field] = found
    return columns
