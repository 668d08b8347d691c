"""Tidying a title, and telling when two titles are one game."""

import html
import re
import unicodedata
from functools import cache, lru_cache

from app.byog.vocabulary import word_lists, word_set
from app.core.text import plain, searchable

_MARKS = re.compile(r"[™®©℠]|\((?:TM|R|tm)\)")
_ENTITY = re.compile(r"&(?:amp|quot|apos|nbsp|trade|reg|[lr][sd]quo|[mn]dash|#x?[\da-fA-F]{2,6});")
_BRACKETED = re.compile(r"\s*(?:\(([^()]*)\)|\[([^\[\]]*)\])")
_TAG_BREAKS = re.compile(r"\s*[,+/]\s*|(?<=[A-Za-z]{2})-(?=[A-Z])")
_NUMBERED_TAG = re.compile(
    r"(?i:(?:rev(?:ision)?|version|ver|v|prg|beta|proto|alt|set|build|demo)[ .]*"
    r"(?:\d[\w.-]*|[a-z]\b)|(?:dis[ck]|cd|side|tape) ?(?:\d+|[a-d])(?: of \d+)?)"
    r"|[UEJWKAFGSI]|[UEJ]{2,3}|M\d|\d{6}|\d{4}-\d\d-\d\d|[A-Z]{4}-\d{5}"
)
_DUMP_FLAG = re.compile(r"!|[abfhopt]\d*[A-Z]?|[CS]|T[-+].*|(?:cr|[ahtf]) .*|[0-9A-F]{16}")
_DATE_AND_PUBLISHER = re.compile(r" \((?:19|20)[\dx]{2}(?:-\d\d){0,2}\)\(.*")  # as TOSEC names
_ARTICLE_LAST = re.compile(
    r"(.+?), (The|An?|Der|Die|Das|Le|La|Les|L'|El|Los|Las|Il)((?: [-–~(]|:).*)?", re.IGNORECASE
)
_YEAR_LAST = re.compile(r" \(((?:19|20)\d\d)\)$")
_WORD = re.compile(r"[\w\u0900-\u0e7f\u3099\u309a]+[+#]*")  # with marks that change a letter
_SILENT = re.compile("[\u0300-\u036f'’`]")
_BETWEEN_DIGITS = re.compile(r" (?:(?<!\d )|(?!\d))")
# I and X are left as letters: Mega Man X is not Mega Man 10.
_ROMAN = "ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi"
_NUMERALS = {word: str(n) for n, word in enumerate(_ROMAN.split(), 2) if word != "x"}


def tidy_title(written: str) -> str:
    """Without trade marks, a ROM's tags and its file ending, and with its article first."""
    title = _MARKS.sub(_gap_for_mark, _unescaped(written) if "&" in written else written)
    title = unicodedata.normalize("NFC", title)  # macOS keeps an accent apart from its letter
    stem, dot, ending = title.rpartition(".")
    if dot and ending.lower() in word_set("rom endings"):
        title = stem
    if "(" in title or "[" in title:
        title = _BRACKETED.sub(_unless_tag, _DATE_AND_PUBLISHER.sub("", title))
    title = " ".join(title.split()).removesuffix(":")
    if ", " in title and (found := _ARTICLE_LAST.fullmatch(title)):
        name, article, rest = found.groups("")
        if article.casefold() not in name.casefold().split():  # Die, Die
            gap = "" if article.endswith("'") else " "
            title = f"{article}{gap}{name}{rest}"
    return title or written


@lru_cache(maxsize=2**14)  # each title is asked for several times
def title_words(title: str) -> tuple[str, ...]:
    """In lower case, without accents or punctuation, and with numerals as digits."""
    bare = _SILENT.sub("", unicodedata.normalize("NFKD", title).casefold())
    bare = bare.replace("&", " and ").replace("_", " ")
    return tuple([_NUMERALS.get(word, word) for word in _WORD.findall(bare)])


@lru_cache(maxsize=2**14)
def title_key(title: str) -> str:
    """The same for each spelling of a tidy title. C is not C++, and 1.5 is not 15."""
    return _BETWEEN_DIGITS.sub("", " ".join(title_words(title))) or title.casefold()


def split_year(title: str) -> tuple[str, int | None]:
    """“Prey (2017)” is Prey, of 2017."""
    found = _YEAR_LAST.search(title)
    return (title[: found.start()], int(found[1])) if found else (title, None)


def is_tool(title: str) -> bool:
    """Whether it is a runtime, a server, a soundtrack or the like, which stores list as games."""
    (beginning, ending), lower = _tools(), title.lower()
    return bool(beginning.match(lower) or ending.search(lower))


@cache
def _tools() -> tuple[re.Pattern[str], re.Pattern[str]]:
    patterns = word_lists()["tool patterns"]
    return re.compile("|".join(patterns["beginnings"])), re.compile(patterns["ending"])


def _unescaped(title: str) -> str:
    """A list taken from a web page says “&amp;”, or even “&amp;amp;”."""
    once = plain(_ENTITY.sub(lambda found: html.unescape(found[0]), title))
    return title if once == title else _unescaped(once)


def _gap_for_mark(mark: re.Match[str]) -> str:
    """“Six®Siege” is two words."""
    return " " if mark.string[mark.end() : mark.end() + 1].isalnum() else ""


def _unless_tag(found: re.Match[str]) -> str:
    is_tag = (found[2] and _DUMP_FLAG.fullmatch(found[2])) or _is_tag(found[1] or found[2] or "")
    return "" if is_tag else found[0]


@lru_cache(maxsize=1024)
def _is_tag(inside: str) -> bool:
    return any(
        searchable(part) in word_set("tags") or _NUMBERED_TAG.fullmatch(part)
        for part in (inside, *_TAG_BREAKS.split(inside))
    )
