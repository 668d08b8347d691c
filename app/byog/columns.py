"""Which column of a table holds each field."""

import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import islice

from app.byog.model import Chosen, Contents, Entry, Skip
from app.byog.ratings import holds_scores
from app.byog.vocabulary import meanings, word_lists, word_set
from app.core.errors import BadInput
from app.core.text import plain, searchable

Cells = Callable[[int], Sequence[str]]  # a column's, from top to bottom

_WORD = re.compile(r"[A-Z]+(?![a-z])|[^\W\d_][^\W\d_A-Z]*")
_LONGEST_HEADING = 60
_NOT_A_TITLE = re.compile(
    r"[\W\d_]*|\w+://.*|[/\\{<].*|\w:\\.*|[\da-f-]{16,}|\S+@\S+\.\w+|\d{4}-.*"
)
_APP_ID = re.compile(r"\d+(?:\.0)?|\S*/app/\d+\S*")
_SAMPLE = 200
_COLUMNS_SAMPLED = 20


@cache
def column_names() -> dict[str, list[str]]:
    """For each field, the headings that may hold it, the likeliest first."""
    return {
        field: [searchable(each) for each in listed.split("|")]
        for field, listed in word_lists()["columns"].items()
    }


@lru_cache(maxsize=4096)
def fields_under(heading: str) -> dict[str, int]:
    """The fields that a heading may mean, each with its rank. The lowest is the likeliest."""
    if len(heading) > _LONGEST_HEADING:
        return {}
    whole, words = searchable(heading), set(map(searchable, _WORD.findall(heading)))
    ranks = {
        field: 2 * names.index(whole) for field, names in column_names().items() if whole in names
    }
    if ranks or words & word_set("about something else"):
        return ranks
    # `genre_metacritic` ranks just behind `genre`.
    return {
        field: 2 * column_names()[field].index(word) + 1
        for word in sorted(words)
        if (field := meanings("words in headings").get(word))
    }


def read_table(
    name: str, headings: Sequence[str], places: Sequence[str], cells: Cells, chosen: Chosen
) -> Contents:
    """An entry for each of `places`. With no title column, there are none until one is picked."""
    if not places:
        raise BadInput("{name} has a header, but no games under it.", name=name)
    columns = find_columns(name, headings, cells, chosen)
    contents = Contents(headings=tuple(headings), columns=columns)
    if columns["name"] is None:
        if "name" not in chosen and _has_only_ids(headings, cells):
            raise no_names(name)
        contents.samples = _samples(headings, cells)
        return contents
    read = {field: cells(at) for field, at in columns.items() if at is not None}
    if "name" not in chosen and are_app_ids(read["name"]):
        raise no_names(name)
    board = "" if columns["rating"] is None else headings[columns["rating"]]
    extra = {"board": board} if re.search("cero|acb|oflc", board.lower()) else {}
    entries: list[Entry | Skip] = [
        Entry(where, {field: each[row] for field, each in read.items() if each[row]} | extra)
        for row, where in enumerate(places)
    ]
    contents.entries = entries
    return contents


def _samples(headings: Sequence[str], cells: Cells) -> dict[int, list[str]]:
    """The first few cells of each of the first columns that hold words."""
    samples = {}
    for at in range(min(len(headings), _COLUMNS_SAMPLED)):
        first = [plain(each[:200]) for each in islice(filter(None, cells(at)), 3)]
        if any(map(str.isalpha, "".join(first))):
            samples[at] = first
    return samples


def find_columns(
    name: str, headings: Sequence[str], cells: Cells, chosen: Chosen
) -> dict[str, int | None]:
    ranks, seen = [fields_under(each) for each in headings], list(map(searchable, headings))
    columns: dict[str, int | None] = {}
    for field in column_names():
        if field not in chosen:
            likely = sorted((each[field], at) for at, each in enumerate(ranks) if field in each)
            fitting = [at for _, at in likely[:5] if _fits(field, seen[at], cells(at))]
            columns[field] = next((at for at in fitting if any(cells(at))), None)
        elif not chosen[field]:
            columns[field] = None
        elif chosen[field] in headings:
            columns[field] = headings.index(chosen[field])
        elif searchable(chosen[field]) in seen:
            columns[field] = seen.index(searchable(chosen[field]))
        else:
            raise BadInput(
                "{name} has no column called “{heading}”.", name=name, heading=chosen[field]
            )
    if columns["name"] is None and "name" not in chosen:
        headed = (at for at, each in enumerate(ranks) if "name" in each)
        columns["name"] = next(headed, _clear_first_column(headings, cells))
    return columns


def are_app_ids(titles: Sequence[str]) -> bool:
    """A few games are called just 2048 or 1942, but a whole list of them is not."""
    sample = [each[:_SAMPLE] for each in titles[:_SAMPLE] if each]
    numbers = [each for each in sample if _APP_ID.fullmatch(each)]
    is_long = len(numbers) > 2 or any(len(each) != len("2048") for each in numbers)
    return is_long and len(numbers) >= 0.7 * len(sample)


def is_id_heading(heading: str) -> bool:
    return searchable(heading[:_LONGEST_HEADING]) in ("appid", "appids", "steamappid", "appname")


def no_names(name: str) -> BadInput:
    return BadInput(
        "{name} has app ids or numbers, but no names. Export it again with the games' names, or "
        "use “Find my games”.",
        name=name,
    )


def _fits(field: str, heading: str, cells: Sequence[str]) -> bool:
    return not (field == "rating" and heading in word_set("maybe scores") and holds_scores(cells))


def _has_only_ids(headings: Sequence[str], cells: Cells) -> bool:
    filled = (each for at in range(len(headings[:20])) for each in cells(at)[:_SAMPLE] if each)
    has_ids = any(map(is_id_heading, headings))
    return has_ids or all(_NOT_A_TITLE.fullmatch(each[:_SAMPLE]) for each in filled)


def _clear_first_column(headings: Sequence[str], cells: Cells) -> int | None:
    """The first column after any that count the rows, if it is words and seldom repeats."""
    for at, heading in enumerate(headings[:3]):
        sample = [each[:_SAMPLE] for each in cells(at)[:_SAMPLE]]
        if all(each.rstrip(".").isdigit() or not each for each in sample):
            continue
        titles = {each for each in sample if not _NOT_A_TITLE.fullmatch(each)}
        is_other = fields_under(heading) or searchable(heading) in word_set("not titles")
        return at if not is_other and len(titles) > 0.6 * len(sample) else None
    return None
