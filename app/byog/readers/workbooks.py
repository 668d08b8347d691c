"""Workbooks, .xlsx and .ods.

`zipfile` and expat parse them, and only filled cells are kept. Calamine and odfdo lay out the whole
grid, which one far cell or repeat count in a tiny file makes gigabytes: under a memory cap,
calamine aborts the process. openpyxl is twice as slow, and reads no .ods.
"""

import io
import re
import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from xml.etree.ElementTree import Element
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from app.byog.limits import (
    LARGEST_FILE,
    LARGEST_UNPACKED,
    MOST_COLUMNS,
    MOST_GAMES,
    too_large,
    too_many,
)
from app.byog.model import Chosen, Contents
from app.byog.readers import grids
from app.byog.readers.xml_text import parse
from app.core.errors import BadInput

Sheet = list[grids.Row]

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_WORKSHEET = re.compile(r"xl/worksheets/[^/]*?(\d{0,6})\.xml")
_MOST_SHEETS = 100


def read(raw: bytes, name: str, chosen: Chosen) -> Contents:
    """Every sheet with a title column, or else the first that has any rows."""
    try:
        with ZipFile(io.BytesIO(raw)) as archive:
            sheets = _sheets(_Workbook(archive, name))
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, LookupError) as error:
        raise BadInput("{name} is a damaged workbook or archive.", name=name) from error
    if not sheets:
        raise BadInput("{name} is empty.", name=name)
    titled = {
        number: rows
        for number, rows in sheets.items()
        if len(rows) > 1 and grids.has_titles(rows, chosen)
    }
    if len(titled) <= 1:
        return grids.read(next(iter((titled or sheets).values())), name, chosen)
    first, *others = titled.items()
    whole = grids.read(first[1], f"{name}, sheet {first[0]}", chosen)
    for number, rows in others:
        shared = {field: each for field, each in chosen.items() if grids.has_heading(rows, each)}
        whole.entries += grids.read(rows, f"{name}, sheet {number}", shared).entries
    return whole


class _Workbook:
    """Counts what is unpacked, and what shared and repeated cells come to."""

    def __init__(self, archive: ZipFile, name: str) -> None:
        self.archive, self.name = archive, name
        self._unpacked = self._written = self._rows = 0

    def unpack(self, part: str) -> str:
        info = self.archive.getinfo(part)
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile(part)
        self._unpacked += info.file_size
        if self._unpacked > LARGEST_UNPACKED:
            raise too_large(self.name, LARGEST_UNPACKED)
        with self.archive.open(info) as file:
            return file.read(info.file_size).decode("utf-8-sig")

    def tree(self, part: str) -> Element:
        return parse(self.unpack(part), self.name)

    def row(self, line: int, cells: list[str]) -> grids.Row:
        self._rows += 1
        self._written += sum(map(len, cells)) + len(cells)
        if self._rows > MOST_GAMES + _MOST_SHEETS:
            raise too_many()
        if self._written > LARGEST_FILE:
            raise too_large(self.name)
        return line, [each.strip() for each in cells]


def _sheets(book: _Workbook) -> dict[int, Sheet]:
    parts = book.archive.namelist()
    numbered = sorted(
        (int(found[1] or 0), part) for part in parts if (found := _WORKSHEET.fullmatch(part))
    )
    if numbered:
        has_strings = "xl/sharedStrings.xml" in parts
        strings = list(map(_excel_text, book.tree("xl/sharedStrings.xml") if has_strings else ()))
        sheets = [list(_excel_rows(book, part, strings)) for _, part in numbered[:_MOST_SHEETS]]
    elif "mimetype" in parts and "spreadsheet" in book.unpack("mimetype"):
        tables = islice(book.tree("content.xml").iter(f"{_TABLE}table"), _MOST_SHEETS)
        sheets = [list(_open_rows(book, table)) for table in tables]
    else:
        raise BadInput(
            "{name} seems to be an archive or a document, not a workbook: unpack it, or save its "
            "list as .xlsx, .ods or CSV.",
            name=book.name,
        )
    return {number: rows for number, rows in enumerate(sheets, 1) if rows}


def _excel_text(element: Element) -> str:
    """Without the readings that Japanese text carries."""
    return "".join("".join(each.itertext()) for each in element if each.tag.endswith(("}t", "}r")))


def _excel_rows(book: _Workbook, part: str, strings: list[str]) -> Iterator[grids.Row]:
    line = 0
    for row in book.tree(part).iterfind("{*}sheetData/{*}row"):
        line, cells, at = int(row.get("r", line + 1)), list[str](), -1
        for cell in row:
            letters = cell.get("r", "").rstrip("0123456789")
            at = _column_number(letters) if letters else at + 1
            if len(cells) <= at < MOST_COLUMNS and (text := _excel_value(cell, strings)):
                cells += [""] * (at - len(cells)) + [text]
        if any(map(str.strip, cells)):
            yield book.row(line, cells)


def _excel_value(cell: Element, strings: list[str]) -> str:
    for each in cell:
        if each.tag.endswith("}is"):
            return _excel_text(each)
        if each.tag.endswith("}v") and each.text:
            return strings[int(each.text)] if cell.get("t") == "s" else each.text
    return ""


@lru_cache
def _column_number(letters: str) -> int:
    number = 0
    for letter in letters[:4]:
        number = 26 * number + ord(letter.upper()) - ord("A") + 1
    return number - 1


def _open_rows(book: _Workbook, table: Element) -> Iterator[grids.Row]:
    line = 1
    for row in table.iter(f"{_TABLE}table-row"):
        cells, at = list[str](), 0
        for cell in row:
            stop = at + max(1, int(cell.get(f"{_TABLE}number-columns-repeated", 1)))
            if text := cell.get(f"{_OFFICE}date-value") or _open_text(cell):
                cells += [""] * (min(at, MOST_COLUMNS) - len(cells))
                cells += [text] * (min(stop, MOST_COLUMNS) - len(cells))
            at = stop
        repeats = int(row.get(f"{_TABLE}number-rows-repeated", 1))
        for repeat in range(repeats if any(map(str.strip, cells)) else 0):
            yield book.row(line + repeat, cells)
        line += repeats


def _open_text(cell: Element) -> str:
    paragraphs = cell.findall(f"{_TEXT}p")
    for paragraph in filter(len, paragraphs):
        for gap in paragraph.iter():
            if gap.tag in (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break"):
                gap.text = " "
    return " ".join("".join(each.itertext()) for each in paragraphs)
