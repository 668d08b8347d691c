"""All that the Forge can tell a writer about a description, from one reading of it."""

import re
from collections.abc import Callable, Iterable
from itertools import islice

from msgspec import Struct

from app.core.errors import Refusal
from app.forge.advice.dictionary import Dictionary
from app.forge.advice.lists import AdviceLists
from app.forge.advice.lookalikes import Lookalikes
from app.forge.advice.spelling import Respelling, Speller
from app.forge.advice.titles import Titler
from app.forge.card import Reading, famous_description, famous_title, read
from app.forge.lexicon import Lexicon
from app.forge.looks.look import Look
from app.forge.looks.reader import read_look
from app.forge.looks.scanner import Scan, Scanner
from app.forge.words import entries
from app.poc.model.cards import GENRES, Genre

_TITLES = 3


class Advice(Struct, frozen=True):
    reading: Reading
    refusal: Refusal | None  # the reading's own, or one that only a new card meets
    look: Look
    drawn: tuple[str, ...]  # the words that gave the look
    respellings: tuple[Respelling, ...]
    genre_words: dict[Genre, str]  # where chance decides, a word that would settle on each
    titles: tuple[str, ...]


def respelt(description: str, respelling: Respelling) -> str:
    return re.sub(rf"\b{re.escape(respelling.typed)}\b", respelling.meant, description)


def with_word(description: str, word: str) -> str:
    return f"{description.rstrip()} ({word})"


class Adviser:
    def __init__(
        self,
        lexicon: Lexicon,
        scanner: Scanner,
        lists: AdviceLists,
        dictionary: Callable[[], Dictionary],
    ) -> None:
        self.lexicon, self._scanner, self._lists = lexicon, scanner, lists
        self._speller = Speller(lexicon, scanner.language("en"), dictionary)
        self._lookalikes = Lookalikes(lexicon, lists, self._speller.is_known)
        self._titler = Titler(lexicon, lists, dictionary)

    def advise(self, description: str, title: str = "") -> Advice:
        reading = read(self.lexicon, description, title)
        scan = self._scanner.scan(reading.written)
        look = read_look(scan)
        return Advice(
            reading=reading,
            refusal=self.refusal(reading),
            look=look,
            drawn=_drawn(scan, look),
            respellings=tuple(self._speller.respellings(scan)),
            genre_words={} if reading.keywords else self._genre_words(reading, scan),
            titles=self._usable(self._titler.titles(reading, scan), reading),
        )

    def refusal(self, reading: Reading) -> Refusal | None:
        """Stricter than the reading's own, which cards and links are checked against for good."""
        if reading.refusal:
            return reading.refusal
        if name := self._lookalikes.find(reading.text):
            return famous_description(name)
        if name := self._lookalikes.find(reading.title):
            return famous_title(name)
        return None

    def _genre_words(self, reading: Reading, scan: Scan) -> dict[Genre, str]:
        lexicon, settings = self.lexicon, self.lexicon.settings
        needed = max(reading.scores) - settings.weights["names"]
        said = {found.entry for found in lexicon.genres.find(lexicon.splitter.split(reading.text))}

        def settles(word: str) -> bool:
            found = lexicon.genres.find(lexicon.splitter.split(lexicon.letters.normalise(word)))
            longer = with_word(reading.text, word)
            fits = len(longer) <= settings.limits.longest
            return (
                fits
                and len(longer.encode()) <= settings.limits.most_bytes
                and found[0].entry not in said
            )

        chosen = {}
        for genre, score in zip(GENRES, reading.scores, strict=True):
            listed = (
                self._lists.languages[name].genres[genre] for name in (scan.language.name, "en")
            )
            if score > needed and (word := next(filter(settles, entries(" ".join(listed))), None)):
                chosen[genre] = word
        return chosen

    def _usable(self, titles: Iterable[str], reading: Reading) -> tuple[str, ...]:
        lexicon = self.lexicon
        usable = (
            title
            for title in dict.fromkeys(map(lexicon.letters.clean, titles))
            if len(title) <= lexicon.settings.limits.name
            and lexicon.letters.letter.search(title)
            and not lexicon.famous.in_title(title, reading.text)
            and not self._lookalikes.find(title)
        )
        return tuple(islice(usable, _TITLES))


def _drawn(scan: Scan, look: Look) -> tuple[str, ...]:
    parts = {look.kind, look.colour, look.costume, look.prop, look.mood, look.scene}
    used = (each for each in scan.mentions if parts.intersection(each.value.values()))
    return tuple(dict.fromkeys(scan.written(each.first, each.last) for each in used))
