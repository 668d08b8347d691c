"""The originals filter: finds a famous name through its disguises."""

import re
from collections.abc import Iterator

from msgspec import Struct

from app.forge.letters import Letters
from app.forge.words import entries

_WHOLE_NUMBER = re.compile("[0-9 ]+")
_CLAUSE_END = re.compile("[,.;:!?()]")
_SEQUEL = re.compile(" [2-9] (?:$|but |with |in |and )")  # “Doom 3”, but not “doom 3 villages”
_ALIKE = re.compile(
    "-?like(?:$|[,.]| (?:game|shooter|puzzle|with|but|where|about|in|set)(?![a-z]))"
)
_PITCHES = (" but ", " meets ", " except ")


class FamousLists(Struct, frozen=True, forbid_unknown_fields=True):
    """Names are parted by “|” or lines. famous.toml explains each list."""

    names: str
    ordinary: str
    companions: dict[str, str]
    innocent: str
    endings: str
    before: str
    after: str
    plain_like: str
    found_inside_from: int


class _Name(Struct, frozen=True):
    shown: str
    size: int
    ordinary: bool
    companions: tuple[str, ...]


class _Node:
    __slots__ = ("letter", "name", "next")

    def __init__(self, letter: str) -> None:
        self.letter = letter
        self.name: _Name | None = None
        self.next: dict[str, _Node] = {}


def names(listed: str) -> list[str]:
    return [name.strip(" ") for name in re.split("[|\n]", listed) if name.strip(" ")]


class Famous:
    def __init__(self, letters: Letters, lists: FamousLists, dex_titles: str) -> None:
        self._letters = letters
        self._inside_from = lists.found_inside_from
        self._endings = frozenset(["", *map(letters.key, entries(lists.endings))])
        self._before = tuple(f" {cue} " for cue in entries(lists.before))
        self._after = tuple(f" {cue} " for cue in entries(lists.after))
        self._plain_like = tuple(f" {word} like " for word in entries(lists.plain_like))
        innocent = sorted(map(letters.key, entries(lists.innocent)), key=len, reverse=True)
        self._innocent = re.compile(
            "|".join(re.escape(each).replace("\\ ", "[ -]") for each in innocent)
        )
        self._root = _Node("")
        self.names: dict[str, bool] = {}  # each, and whether it is ordinary language
        ordinary = dict.fromkeys(names(lists.ordinary), "") | lists.companions
        self._plain_spellings = frozenset(map(letters.key, ordinary))
        for name in (*names(lists.names), *names(dex_titles)):
            if name not in ordinary:
                self._add(name, False, "")
        for name, companions in ordinary.items():
            self._add(name, True, companions)

    def in_description(self, text: str) -> str | None:
        """The famous name in normalised text, if any."""
        return self._find(self._letters.bare(text), None)

    def in_title(self, title: str, description: str) -> str | None:
        """A title is also refused for being an ordinary name and nothing more."""
        return self._find(self._letters.key(title), self._letters.bare(description))

    def _add(self, name: str, ordinary: bool, companions: str) -> None:
        spelling = self._spaced(self._letters.key(name)).replace(" ", "")
        self.names[name] = ordinary
        node = self._root
        for letter in spelling:
            if letter not in node.next:
                node.next[letter] = _Node(letter)
            node = node.next[letter]
        # “over watch” is ordinary, but must not make Overwatch so.
        if node.name is None:
            together = tuple(f" {each} " for each in entries(companions))
            node.name = _Name(name, len(spelling), ordinary, together)

    def _spaced(self, text: str) -> str:
        return " ".join(self._letters.word.findall(text.replace("'", "")))

    def _find(self, text: str, beside_title: str | None) -> str | None:
        best = None
        for name, start, end in self._spellings(text):
            if best and best.size >= name.size:
                continue
            stop = self._word_end(text, end)
            whole = self._is_edge(text, start) and text[end:stop] in self._endings
            spelt = self._spaced(text[start:end])
            if _WHOLE_NUMBER.fullmatch(spelt) and spelt.replace(" ", "") != name.shown:
                continue
            if name.ordinary or self._is_plain(name, text[start:end]):
                refused = whole and self._telling(name, text, start, end, beside_title)
            else:
                refused = whole or (name.size >= self._inside_from and " " not in spelt)
            if refused and not self._is_innocent(text, start, end):
                best = name
        return best.shown if best else None

    def _spellings(self, text: str) -> Iterator[tuple[_Name, int, int]]:
        """Every stretch that can be read as a name, skipping whatever is not a letter."""
        look_alikes, is_letter = self._letters.look_alikes, self._letters.letter.match
        # Walks that begin inside a word are kept apart, so that they never hide a better one.
        walks: dict[tuple[_Node, bool], int] = {}
        after_letter = False
        for at, character in enumerate(text):
            letter = bool(is_letter(character))
            walks.setdefault((self._root, after_letter), at)
            onward = {} if letter else {k: v for k, v in walks.items() if k[0] is not self._root}
            for reading in character + look_alikes.get(character, ""):
                for (node, inside), start in walks.items():
                    # A letter may be stretched, but not across a space.
                    stretched = node if node.letter == reading and text[at - 1] != " " else None
                    for step in (node.next.get(reading), stretched):
                        if step:
                            onward[step, inside] = start
                            if step.name:
                                yield step.name, start, at + 1
            walks, after_letter = onward, letter

    def _is_edge(self, text: str, at: int) -> bool:
        if at in (0, len(text)):
            return True
        pair = text[at - 1 : at + 1]
        return (
            not all(map(self._letters.letter.match, pair))
            or bool(self._letters.unspaced.search(pair))
            or (pair[0] in "0123456789") != (pair[1] in "0123456789")
        )

    def _word_end(self, text: str, at: int) -> int:
        while not self._is_edge(text, at):
            at += 1
        return at

    def _is_plain(self, name: _Name, written: str) -> bool:
        """Listed as ordinary, or the name's own words in two clauses: “a star. wars rage”."""
        if written in self._plain_spellings:
            return True
        shown = self._letters.key(name.shown)
        parted = ", " in written or ". " in written
        return parted and not _CLAUSE_END.search(shown) and _CLAUSE_END.sub("", written) == shown

    def _is_innocent(self, text: str, start: int, end: int) -> bool:
        return any(
            found.start() <= start and end <= found.end() for found in self._innocent.finditer(text)
        )

    def _telling(
        self, name: _Name, text: str, start: int, end: int, beside_title: str | None
    ) -> bool:
        """Whether ordinary words are being used as the name."""
        stop = self._word_end(text, end)
        rest = text[stop:].removeprefix("'s")
        if beside_title is not None and not self._spaced(text[:start] + rest):
            return True
        beside = beside_title or ""
        others = f" {self._spaced(f'{text[:start]} {rest} {beside}')} "
        if any(companion in others for companion in name.companions):
            return True
        before = f" {self._spaced(_CLAUSE_END.split(text[:start])[-1])} "
        after = f" {self._spaced(_CLAUSE_END.split(text[end:])[0])} "
        if after.startswith(self._after) or _ALIKE.match(text, end):
            return True
        if _SEQUEL.match(after) or (start == 0 and after.startswith(_PITCHES)):
            return True
        if stop > end or before.endswith(self._plain_like):
            return False
        # “like Portal” ends there, where “like portal magic” goes on.
        closes = after == "  " or after.startswith((" but ", " with ", " and ", " or ", " in "))
        return before.endswith(self._before) or (before.endswith(" like ") and closes)
