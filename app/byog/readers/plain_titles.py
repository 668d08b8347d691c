"""Titles one to a line, numbered or not, and telling such a list from other text."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from operator import itemgetter

from app.byog.columns import are_app_ids, is_id_heading, no_names
from app.byog.known_games import look_up
from app.byog.model import Contents, Entry, Skip
from app.byog.vocabulary import word_set
from app.core.errors import BadInput, GamrError
from app.core.text import searchable

Line = tuple[int, str]

_BULLET = re.compile(r"(?:[-*+•·–] +|\d{1,5}[.)] +)?(?:\[[ xX]?\] +)?")
_COUNTER = re.compile(r"#?(\d{1,5})(?:[.):,]| ?[-–] | ) *(?=\S)")
_LINK = re.compile(r"\[([^\]]+)\]\(\S*\)")
_EMPHASIS = re.compile(r"(\*\*|~~)(.+)\1")
_HEADING = re.compile(r"#+ .*|#+|// .*|[-=_*~ ]+|[^:]+:")
_OTHER = re.compile(
    r"(?P<markup></?[A-Za-z][^<>]*>|^\s*\"[^\"]*\"\s*[:\"{]|^[\[\]{}(),]+$)"
    r"|(?P<code>[{;]$|\w ?==? ?\S|\w\(.*\):$|^[a-z_][\w.-]*(?:\(.*\)|:(?: .*)?)$|^\[[\w. -]+\]$"
    r"|^(?:import|from|def|class|return|#include|export|function|const|let|var) |^#!|\$[({]| --\w)"
    r"|(?P<log>^\[?\d{4}[-/]\d\d[-/]\d\d[ T]\d\d:|^\[?\d\d:\d\d:\d\d|^\[(?:INFO|WARN|ERROR|DEBUG))"
    r"|(?P<places>^\w+://|^[A-Za-z]:\\|^[.~]{0,2}/\w"
    r"|^[a-z.][\w.-]*(?:/[\w.-]+)+(?: [a-z.]|$)|^[\w+/=-]{48,}$)"
)
_SAMPLE, _LONGEST = 300, 400
_COMMAS_IN_A_TITLE = 2
_SENTENCE = 9  # words


def read(lines: Sequence[Line], name: str) -> Contents:
    texts = [text for _, text in lines]
    if not texts:
        raise BadInput("{name} is empty.", name=name)
    in_a_row = re.split("[,; ]+", " ".join(texts[:9])[:_LONGEST])
    if any(map(are_app_ids, (texts, in_a_row))) or is_id_heading(texts[0]):
        raise no_names(name)
    refuse_other_text(texts, name)
    if len(texts) == 1 and len(re.findall("[,;]", texts[0][:_LONGEST])) > _COMMAS_IN_A_TITLE:
        raise BadInput("{name} has all its titles on one line: give each a line.", name=name)
    contents, heading = Contents(), lines[0][0] if _is_headed(lines) else None
    for (line, _), title in zip(lines, without_markers(texts), strict=True):
        where = f"{name}, line {line}"
        if line == heading or _HEADING.fullmatch(title):
            contents.entries.append(Skip(where, BadInput("It is a heading or a comment.")))
        elif _kind(title) not in ("", "prose"):
            contents.entries.append(Skip(where, BadInput("It does not look like a title.")))
        else:
            contents.entries.append(Entry(where, {"name": title}))
    return contents


def without_markers(lines: Sequence[str]) -> list[str]:
    """Less their numbers or bullets, and Markdown's marks."""
    is_numbered = _is_numbered(lines)
    return [_bare(each[:_LONGEST], is_numbered) or each[:_LONGEST] for each in lines]


def refuse_other_text(lines: Sequence[str], name: str, *, is_table: bool = False) -> None:
    """Raises if many of the lines are no titles. A table may hold sentences, dates and links."""
    titles = [_bare(each[:_LONGEST], False) for each in lines[:_SAMPLE]]
    kinds = Counter(_kind(each) for each in titles if not each.startswith("# "))
    total = kinds.total()
    for kind in ("", "prose", "log", "places") if is_table else ("",):
        del kinds[kind]
    if kinds.total() > 0.25 * total:
        seems = {
            "markup": GamrError("markup"),
            "code": GamrError("code or settings"),
            "log": GamrError("a log"),
            "places": GamrError("links, paths or encoded data"),
            "prose": GamrError("prose"),
        }
        raise BadInput(
            "{name} seems to be {what}, not a list of games. Put one title on each line, or "
            "export your library as CSV.",
            name=name,
            what=seems[kinds.most_common(1)[0][0]],
        )


def _kind(line: str) -> str:
    """What a line is, or "" if it may be a title."""
    if found := _OTHER.search(line):
        return found.lastgroup or ""
    words = line.split()
    is_long = len(words) >= (_SENTENCE if line[-1:] != "." else _SENTENCE // 2)
    return "prose" if is_long and sum(map(str.islower, words)) > 0.6 * len(words) else ""


def _is_headed(lines: Sequence[Line]) -> bool:
    """Whether the first line names the list, as “My games” does, and stands apart from it."""
    if len(lines) < 2:
        return False
    (first, heading), (second, below) = lines[:2]
    is_apart = second > first + 1 or not below.strip("-= ")
    words = map(searchable, heading[:_LONGEST].split())
    return (
        is_apart
        and not word_set("list names").isdisjoint(words)
        and not look_up(heading[:_LONGEST])
    )


def _is_numbered(lines: Sequence[str]) -> bool:
    """Only numbers that count the lines are no part of a title such as 7 Days to Die."""
    sample = [each for each in lines[:_SAMPLE] if not _HEADING.fullmatch(each[:_LONGEST])]
    numbers = [int(found[1]) for each in sample if (found := _COUNTER.match(each))]
    steps = sum(abs(one - other) == 1 for one, other in pairwise(numbers))
    return steps > 0 and steps >= 0.6 * (len(sample) - 1)


def _bare(line: str, is_numbered: bool) -> str:
    marker = (is_numbered and _COUNTER.match(line)) or _BULLET.match(line)
    title = line[marker.end() :] if marker else line
    return _EMPHASIS.sub(itemgetter(2), _LINK.sub(itemgetter(1), title))
