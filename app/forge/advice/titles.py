"""Titles worth offering: the writer's own name for it, its subject, and phrases round its noun."""

import re
from collections.abc import Callable, Iterator

from app.core.rng import Stream
from app.forge.advice.dictionary import Dictionary
from app.forge.advice.lists import AdviceLists
from app.forge.card import Reading
from app.forge.lexicon import Lexicon
from app.forge.looks.reader import subject
from app.forge.looks.scanner import Mention, Scan
from app.forge.words import entries

_QUOTED = re.compile('["“«„「『《] ?([^"”»“」』》]+?) ?["”»“」』》]')
_JAPANESE_NAME = re.compile("([ァ-ヿ]+|[一-鿿]+)という")
_NOT_A_NOUN = re.compile("(ing|ed|ly|est|ful|less|ous|ive|able)$")
_DESCRIBING = {"colour", "mood", "costume"}
_MOST_WORDS = 3
_MOST_UNSPACED = 4


class Titler:
    def __init__(
        self, lexicon: Lexicon, lists: AdviceLists, dictionary: Callable[[], Dictionary]
    ) -> None:
        self._lexicon, self._lists, self._dictionary = lexicon, lists, dictionary
        self._naming = tuple(entries(lists.naming_unspaced))
        self._honorifics = frozenset(entries(lists.honorifics))

    def titles(self, reading: Reading, scan: Scan) -> Iterator[str]:
        """The best first. Some may repeat, be too long or be famous."""
        phrase, head = subject(scan)
        name, noun = self._given_name(scan, head), self._noun(scan, head)
        lists = self._lists.languages[scan.language.name]
        patterns = (name and lists.named) or lists.titles
        patterns = patterns or self._lists.english_titles[reading.genre]
        if name:
            yield name
            if head and scan.language.name == "en" and noun.lower() not in name.lower():
                yield f"{name} the {noun}"
        described = self._described(scan, phrase)
        # Shuffled by the noun, so that they hold still while the rest is typed.
        patterns = tuple(Stream(name or noun, "titles").shuffled(patterns))
        made = [described] if described and self._says_more(described, noun) else []
        # The default name stays on offer where it is made of the subject, but it is English.
        defaults = self._lexicon.settings.names[reading.genre]
        is_default = reading.name in (each.format(noun) for each in defaults)
        if head and not name and is_default and not lists.titles:
            made.append(reading.name)
        made += [pattern.format(name or noun) for pattern in patterns if name or noun]
        yield from made
        yield from lists.stock or self._lists.stock[reading.genre]

    def _says_more(self, described: str, noun: str) -> bool:
        """“Cats” is no better a title than “Cat”."""
        return described != noun and (" " in described or "-" in described or not noun.isascii())

    def _titled(self, text: str) -> str:
        capital = self._lexicon.letters.capital
        text = text.lower() if text.isupper() else text
        return " ".join("-".join(map(capital, word.split("-"))) for word in text.split(" "))

    def _is_small(self, scan: Scan, at: int) -> bool:
        key = scan.words[at].key
        return key in self._lexicon.nameless or key in scan.language.small or not key.isalpha()

    def _given_name(self, scan: Scan, head: Mention | None) -> str:
        if quoted := _QUOTED.search(scan.text) or _JAPANESE_NAME.search(scan.text):
            return quoted[1] if not quoted[1].islower() else self._titled(quoted[1])
        words = scan.words
        for at, word in enumerate(words[:-1]):
            if word.unspaced:
                cues = (cue for cue in self._naming if cue in word.key)
                if cue := max(cues, key=len, default=""):
                    rest = scan.text[word.start + word.key.index(cue) + len(cue) :]
                    return re.split(r"[的\W]", rest)[0][:_MOST_UNSPACED]
            elif word.key in scan.language.naming and self._starts_name(scan, at + 1):
                return self._name_from(scan, at + 1)
            elif word.key in self._honorifics and self._has_capital(scan, at + 1):
                return self._name_from(scan, at)
        # “My dog Max”
        after = head.last + 1 if head else len(words)
        follows = after < len(words) and words[after].follows and scan.language.name == "en"
        if follows and self._has_capital(scan, after) and self._is_a_name(scan, after):
            return self._name_from(scan, after)
        # “Bob the builder”, but not “Save the frog”
        opens = len(words) > 2 and words[1].key == "the" and not self._is_small(scan, 0)
        acts = after < len(words) and words[after].key.endswith("s")  # “Max the dog runs”
        if opens and (
            (acts and not self._lexicon.verbs.entry(words[0].key))
            or not self._can_be_a_verb(words[0].key)
        ):
            return self._titled(scan.written(0, 0))
        return ""

    def _is_a_name(self, scan: Scan, at: int) -> bool:
        """Not in “a bat DJ” or “a frog I found”."""
        return scan.written(at, at).istitle() and not self._is_small(scan, at)

    def _can_be_a_verb(self, key: str) -> bool:
        forms = (key + "ing", key.removesuffix("e") + "ing", key + key[-1] + "ing")
        dictionary = self._dictionary()
        return key.endswith("ing") or any(dictionary[form] * 50 > dictionary[key] for form in forms)

    def _starts_name(self, scan: Scan, at: int) -> bool:
        """Not in “a knight called to war”."""
        return self._has_capital(scan, at) or not self._is_small(scan, at)

    def _has_capital(self, scan: Scan, at: int) -> bool:
        """Capitals tell nothing where every word has one."""
        telling = any(scan.text[word.start].islower() for word in scan.words)
        return telling and scan.text[scan.words[at].start].isupper()

    def _name_from(self, scan: Scan, first: int) -> str:
        last = first
        for at in range(first + 1, min(first + _MOST_WORDS + 1, len(scan.words))):
            styled = scan.words[at - 1].key in self._honorifics and not self._is_small(scan, at)
            if not (styled or (scan.words[at].follows and self._has_capital(scan, at))):
                break
            last = at
        return self._titled(scan.written(first, last))

    def _noun(self, scan: Scan, head: Mention | None) -> str:
        """The subject, or else anything that can be drawn, or else the rarest word."""
        nouns = (each for each in scan.mentions if {"prop", "scene"} & each.value.keys())
        if found := head or next(
            (each for each in nouns if not _NOT_A_NOUN.search(each.entry)), None
        ):
            written = scan.written(found.first, found.last)
            if not written[0].isalnum():
                return self._titled(next(iter(found.value.values())))  # an emoji
            return self._titled(found.entry if scan.language.name == "en" else written)
        return self._titled(self._topic(scan))

    def _topic(self, scan: Scan) -> str:
        language, words = scan.language, scan.words
        opening = language.articles | language.determiners
        telling = [at for at in range(len(words)) if not self._is_small(scan, at)]
        if language.name != "en":
            return next(
                (scan.written(at, at) for at in telling if at and words[at - 1].key in opening), ""
            )
        dictionary = self._dictionary()
        nouns = [
            key
            for key in (words[at].key for at in telling)
            if key in dictionary
            and len(key) > 3
            and not _NOT_A_NOUN.search(key)
            and not self._lexicon.verbs.entry(key)
            # A word with a plural is likely a noun, and one with no “-ing” is no verb.
            and (key.endswith("s") or key + "s" in dictionary)
            and not self._is_verb_form(key)
        ]
        # Failing that, whatever follows “a” at the end: “you play as a mailbox”.
        if not nouns and telling and telling[-1] and words[telling[-1] - 1].key in opening:
            return words[telling[-1]].key
        return min(nouns, key=dictionary.__getitem__, default="")

    def _is_verb_form(self, key: str) -> bool:
        dictionary, stem = self._dictionary(), key.removesuffix("s").removesuffix("e")
        return dictionary[stem + "ing"] * 10 > dictionary[key]

    def _described(self, scan: Scan, phrase: list[Mention]) -> str:
        """The subject with the words that describe it: “Green Frog Knight”."""
        if not phrase or not scan.written(phrase[0].first, phrase[0].last)[0].isalnum():
            return ""
        words, language = scan.words, scan.language
        first, last = phrase[0].first, phrase[-1].last
        if last - first > _MOST_WORDS:
            return ""
        describing = {each.first for each in scan.mentions if _DESCRIBING & each.value.keys()}
        if language.name in ("es", "fr"):
            last += last + 1 in describing and words[last + 1].follows
        elif words[first].unspaced:
            linked = first > 1 and words[first - 1].key in language.links
            first -= (1 + linked) * (first - 1 - linked in describing)
        else:
            for at in reversed(range(max(0, last + 1 - _MOST_WORDS), first)):
                # After “a”, whatever comes before the noun describes it.
                opened = at > 0 and words[at - 1].key in language.articles | language.determiners
                telling = at in describing or (opened and not self._is_small(scan, at))
                if not (words[at + 1].follows and telling):
                    break
                first = at
        return self._titled(re.sub("['’]s$", "", scan.written(first, last)))
