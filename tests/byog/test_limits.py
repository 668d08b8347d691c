"""Each file is read in a child process that may use 1 GiB and 30 seconds of the processor."""

import subprocess
import sys

import pytest

from app.byog import limits, read
from app.byog.read import read_path
from app.core.errors import BadInput
from tests.byog.libraries import WRITERS, excel, many_games, open_document, zipped

CAPPED = """
import pathlib, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from app.byog.read import read_path
from app.core.errors import BadInput
try:
    print(len(read_path(pathlib.Path(sys.argv[1]), {}, lambda *_: None).listings), "games")
except BadInput as error:
    print(error)
"""
FULL = 19 * 2**20
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
REPEATED = (
    '<table:table-row table:number-rows-repeated="999999999"><table:table-cell '
    'table:number-columns-repeated="999999999"><text:p>A</text:p></table:table-cell>'
    "</table:table-row>"
)


def filled(start, part, end=""):
    return lambda path: path.write_text(start + part * (FULL // len(part)) + end)


HOSTILE = {
    "entities": (
        lambda path: path.write_text(f'<!DOCTYPE a [<!ENTITY e0 "ha">{LAUGHS}]><a>&e10;</a>'),
        "entities",
    ),
    "namespace": (
        lambda path: path.write_text(f'<a xmlns="{"x" * 10**6}">{"<b/>" * 10**5}</a>'),
        "namespace",
    ),
    "deep xml": (lambda path: path.write_text("<a>" * 40 + "</a>" * 40), "32 levels"),
    "full xml": (filled("<gameList>", "<a/>", "</gameList>"), "values"),
    "wrappers": (lambda path: path.write_text('{"data": [' * 16 + "]}" * 16), "no names"),
    "digits": (lambda path: path.write_text("genre," + "1" * 10**5 + "a\nrpg,Knit"), "0 games"),
    "deep acf": (
        lambda path: path.write_text('"AppState"{' + "a{" * 10**6 + "}" * 10**6 + "}"),
        "32 levels",
    ),
    "full acf": (filled('"AppState"\n{', "a b "), "larger than 4 MB"),
    "deep dat": (filled('game ( name "a" ', "rom ( "), "32 levels"),
    "full json": (filled("[", "{},", "{}]"), "values"),
    "full row": (filled("name,year\n", ","), "values"),
    "blank lines": (filled("Knit", "\n", "Purl"), "values"),
    "one line": (filled("", "a "), "prose"),
    "brackets": (filled("name\n", "("), "0 games"),
    "pegasus": (filled("game: A\ngenre: B\n", " a\n"), "values"),
    "zip bomb": (lambda path: excel(path, " " * 70 * 2**20), "larger than 60 MB"),
    "shared strings": (
        lambda path: excel(path, '<row><c t="s"><v>0</v></c></row>' * 9999, strings=["a" * 10**6]),
        "larger than 20 MB",
    ),
    "far cell": (
        lambda path: excel(
            path,
            '<row><c t="s"><v>0</v></c></row><row r="1000000"><c r="CU1000000"><v>1</v></c></row>',
            strings=["Knit"],
        ),
        "games",
    ),
    "repeats": (lambda path: open_document(path, REPEATED), "larger than 20 MB"),
    "entities in a workbook": (
        lambda path: zipped(path, {"xl/worksheets/sheet1.xml": f"<!DOCTYPE a [{LAUGHS}]><a/>"}),
        "entities",
    ),
}


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on a process")
@pytest.mark.parametrize("kind", HOSTILE)
def test_no_file_grows_past_the_limits(kind, tmp_path):
    write, answer = HOSTILE[kind]
    write(tmp_path / "a")
    child = subprocess.run(
        [sys.executable, "-c", CAPPED, tmp_path / "a"], capture_output=True, text=True, check=True
    )
    assert answer in child.stdout


@pytest.mark.parametrize("kind", WRITERS)
def test_every_format_stops_at_the_most_games(kind, tmp_path, monkeypatch):
    for module in (limits, read):
        monkeypatch.setattr(module, "MOST_GAMES", 5)
    with pytest.raises(BadInput, match="more than 5 games"):
        read_path(WRITERS[kind](tmp_path, many_games(6)), {}, lambda *_: None)
