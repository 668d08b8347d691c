"""Finding the words that can be drawn, in whichever language a text is in.

It has a small splitter of its own: the Forge's tables take too long to load for a launch.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import Literal
from unicodedata import ucd_3_2_0

from msgspec import Struct

from app.forge.words import Found, Vocabulary, Word, entries, segments

# A being or a thing is a kind. A role is a costume that names its wearer, who is a person unless
# the word is also under `wearer`.
Sense = Literal["being", "thing", "wearer", "role", "costume", "colour", "prop", "mood", "scene"]
Senses = dict[Sense, str]
Mention = Found[Senses]

_LATIN = ("en", "es", "fr", "de")  # the first wins a tie
_LETTERS = "0-9A-Za-zÀ-ÖØ-öø-ɏЀ-ӿ"
_TOKEN = re.compile(
    f"(?:[ldLD]['’])?(?P<spaced>[{_LETTERS}]+(?:['’][A-Za-z]+)*)"
    "|(?P<unspaced>[^\0-ԯ\u2000-\u206f\u3000-\u3003]+)"
)
_ACCENTS = re.compile("[\u0300-\u036f]")
_SCRIPTS = {"ru": ("Ѐ", "ӿ"), "ja": ("ぁ", "ヿ"), "ko": ("가", "힣"), "zh": ("一", "鿿")}
# Words this short turn up inside others, in scripts that spell sounds.
_SYLLABLES = (("ァ", "ヿ", 2), ("가", "힣", 1))
_SHORTEST_PIECE = 4


class WordList(Struct, frozen=True, forbid_unknown_fields=True):
    """One language. Its words are written as `key_of` gives them."""

    senses: dict[Sense, dict[str, str]]
    endings: tuple[tuple[str, str], ...] = ()
    head_first: bool = False  # a “gato robot” is a cat, where a “cat robot” is a robot
    compounds: bool = False  # “Piratenkatze”
    articles: str = ""  # a, an
    determiners: str = ""  # the, your
    relatives: str = ""  # who, that
    links: str = ""  # what may stand between a role and its wearer: is, made of
    places: str = ""  # in, on
    adjectives: str = ""  # not drawn before another word that is: “giant robot”
    owners: str = ""  # my, our
    naming: str = ""  # what comes before a name, which is not drawn: “a cat called Pizza”
    idioms: str = ""  # phrases whose words are not drawn: “first person”
    small: str = ""  # others that tell the language


def key_of(text: str) -> str:
    """Without case or accents."""
    if text.isascii():
        return text.lower()
    bare = _ACCENTS.sub("", ucd_3_2_0.normalize("NFKD", text.casefold()))
    return ucd_3_2_0.normalize("NFC", bare).replace("’", "'").replace("œ", "oe").replace("ı", "i")


class Language:
    def __init__(self, name: str, listed: WordList) -> None:
        self.name, self.head_first, self.compounds = name, listed.head_first, listed.compounds
        self.articles, self.determiners, self.relatives, self.links, self.places = (
            frozenset(each.split())
            for each in (
                listed.articles,
                listed.determiners,
                listed.relatives,
                listed.links,
                listed.places,
            )
        )
        self.owners, self.naming = (
            frozenset(listed.owners.split()),
            frozenset(listed.naming.split()),
        )
        self._adjectives = frozenset(listed.adjectives.split())
        self.small = frozenset(listed.small.split()).union(
            self.articles, self.determiners, self.relatives, self.links, self.places
        )
        senses: dict[str, Senses] = {idiom: {} for idiom in entries(listed.idioms)}
        for sense, table in listed.senses.items():
            for part, words in table.items():
                for word in entries(words):
                    senses.setdefault(word, {}).setdefault(sense, part)
        self.vocabulary = Vocabulary(senses, listed.endings)
        self.known = self.small.union(senses)

    def find(self, words: Sequence[Word]) -> list[Mention]:
        found = self.vocabulary.find(words)
        if self.compounds:
            taken = {at for each in found for at in range(each.first, each.last + 1)}
            for at, word in enumerate(words):
                found += () if at in taken else self._pieces(at, word.key)
        undrawn = {at + 1 for at, word in enumerate(words) if word.key in self.naming}
        undrawn.update(
            one.first
            for one, other in pairwise(found)
            if words[one.last].key in self._adjectives and one.last + 1 == other.first
        )
        return [each for each in found if each.value and each.first not in undrawn]

    def _pieces(self, at: int, key: str) -> list[Mention]:
        """The two halves of a compound, or failing that its last."""
        best: list[Mention] = []
        for cut in range(3, len(key) - _SHORTEST_PIECE + 1):
            first, last = self.vocabulary.entry(key[:cut]), self.vocabulary.entry(key[cut:])
            pieces = [Found(at, at, e, self.vocabulary.values[e]) for e in (first, last) if e]
            if last and len(pieces) > len(best):
                best = pieces
        return best


class Scan(Struct, frozen=True):
    text: str
    language: Language
    words: list[Word]
    mentions: list[Mention]  # in order

    def written(self, first: int, last: int) -> str:
        return self.text[self.words[first].start : self.words[last].end]


class Scanner:
    def __init__(self, load: Callable[[str], WordList]) -> None:
        self.language = cache(lambda name: Language(name, load(name)))
        self._unspaced = cache(self._unspaced_words)

    def scan(self, text: str) -> Scan:
        text = text if text.isascii() else ucd_3_2_0.normalize("NFKC", text)
        others = _other_languages(text)
        words = list(self._split(text, others))
        found = {name: self.language(name).find(words) for name in (*_LATIN, *others)}

        def evidence(name: str) -> int:
            return len(found[name]) + sum(word.key in self.language(name).small for word in words)

        latin = max(_LATIN, key=evidence)
        mentions, taken = list(found[latin]), set[int]()
        for name in others:
            mentions += [
                each
                for each in found[name]
                if each.first not in taken and not self._is_fragment(each, words, others)
            ]
            taken.update(each.first for each in found[name])
        spoken = others[0] if others[1:] and evidence(others[0]) >= evidence(latin) else latin
        mentions.sort(key=lambda each: each.first)
        return Scan(text, self.language(spoken), words, mentions)

    def _unspaced_words(self, names: tuple[str, ...]) -> tuple[frozenset[str], int]:
        known = frozenset[str]().union(
            *(self.language(name).known for name in names if name != "ru")
        )
        return known, max(map(len, known))

    def _split(self, text: str, others: tuple[str, ...]) -> Iterator[Word]:
        ended = None
        for token in _TOKEN.finditer(text):
            unspaced = not token["spaced"]
            spans = (
                segments(text, *token.span(), *self._unspaced(others))
                if unspaced
                else [token.span("spaced")]
            )
            for start, end in spans:
                follows = ended is not None and text[ended:start] in ("", " ", "-")
                key = key_of(text[start:end]).removesuffix("'s")
                yield Word(start, end, key, unspaced, follows)
                ended = end

    def _is_fragment(self, found: Mention, words: Sequence[Word], others: tuple[str, ...]) -> bool:
        word, (known, _) = words[found.first], self._unspaced(others)
        touching = [
            each.key[0 if each.start == word.end else -1]
            for each in words[max(0, found.first - 1) : found.first + 2]
            if (each.start == word.end or each.end == word.start) and each.key not in known
        ]
        return any(
            len(word.key) <= longest
            and low <= word.key[0] <= high
            and any(low <= letter <= high for letter in touching)
            for low, high, longest in _SYLLABLES
        )


def _other_languages(text: str) -> tuple[str, ...]:
    """Those that its script suggests, the likeliest first, and then emoji."""
    if text.isascii():
        return ()
    names = [name for name, (low, high) in _SCRIPTS.items() if any(low <= c <= high for c in text)]
    if "zh" in names and "ja" not in names:
        names.append("ja")  # it may be Japanese with no kana
    return (*names, "emoji")
