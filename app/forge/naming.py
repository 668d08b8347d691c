"""What a description is about: its emblem, and a name drawn from its words."""

import re
from collections.abc import Iterator, Sequence

from app.core.rng import Stream
from app.forge.lexicon import Lexicon
from app.forge.words import Found, Word
from app.poc.model.cards import Genre

_MOST_WORDS = 3
_MOST_UNSPACED = 12  # characters, which are twice as wide
_THIRD_PERSON = re.compile("[^isu]s$")
_LINKS = ("の", "的", "之")


def subject(lexicon: Lexicon, words: Sequence[Word]) -> Found[str] | None:
    """The first thing named, or the head of its compound: a pirate cat is a cat."""
    things = lexicon.things.find(words)
    if not things:
        return next(iter(lexicon.themes.find(words)), None)
    head = things[0]
    for thing in things[1:]:
        joined = thing.first == head.last + 1 and words[thing.first].follows
        plural = words[head.last].key != head.entry
        if not joined or plural or thing.first in _verbs(lexicon, words):
            break
        head = thing
    return head


def suggest(
    lexicon: Lexicon, text: str, words: Sequence[Word], about: Found[str] | None, genre: Genre
) -> str:
    """The first name that fits and is not famous."""
    patterns = Stream(text, "name").shuffled(lexicon.settings.names[genre])
    for name in _candidates(lexicon, text, words, about, patterns):
        if len(name) <= lexicon.settings.limits.name and not lexicon.famous.in_title(name, text):
            return name
    return patterns[0].format("Nameless")


def _candidates(
    lexicon: Lexicon,
    text: str,
    words: Sequence[Word],
    about: Found[str] | None,
    patterns: Sequence[str],
) -> Iterator[str]:
    def titled(run: Sequence[int]) -> str:
        written = text[words[run[0]].start : words[run[-1]].end]
        if words[run[0]].unspaced:
            return written[:_MOST_UNSPACED]
        return " ".join(
            "-".join(map(lexicon.letters.capital, part.split("-"))) for part in written.split(" ")
        )

    runs = _phrases(lexicon, words, about)
    for run in runs:
        name = titled(run)
        # The patterns are English, so they only go with the Latin alphabet.
        latin = words[run[0]].key.isascii()
        if len(run) == 1 and words[run[0]].unspaced:
            others = (found.first for found in lexicon.genres.find(words) if found.first != run[0])
            yield from (f"{name}・{titled([other])}" for other in others)
        if len(run) > 1 or not latin:
            yield name
        if latin:
            if about and run == [about.first] and words[run[0]].key == about.entry + "s":
                name = name.removesuffix("s")  # “Sock Logic”, not “Socks Logic”
            yield from (pattern.format(name) for pattern in patterns)
            yield from (pattern.format(titled(run[-1:])) for pattern in patterns)
    if words:
        yield lexicon.letters.capital(text[words[0].start : words[0].end][:_MOST_UNSPACED])


def _phrases(lexicon: Lexicon, words: Sequence[Word], about: Found[str] | None) -> list[list[int]]:
    """Runs of telling words, as indexes, with the subject's first."""
    core = range(about.first, about.last + 1) if about else range(0)
    verbs = _verbs(lexicon, words)
    runs: list[list[int]] = []
    for index, word in enumerate(words):
        if index not in core and (word.key in lexicon.nameless or index in verbs):
            continue
        gap = index - runs[-1][-1] if runs and word.follows else 0
        if gap == 1 or (gap == 2 and words[index - 1].key in _LINKS):
            runs[-1].append(index)
        else:
            runs.append([index])
    phrases = [run[: _MOST_WORDS if words[run[0]].key.isascii() else 2] for run in runs]
    if about:
        run = next(run for run in runs if about.last in run)
        lead = [index for index in run if index <= about.last][-_MOST_WORDS:]
        # A subject with nothing before it takes a keyword after it: “faro embrujado”.
        described = lexicon.genres.find([words[index] for index in run[1:2]])
        phrases.insert(0, run[:2] if len(lead) == 1 and described else lead)
    return phrases


def _verbs(lexicon: Lexicon, words: Sequence[Word]) -> set[int]:
    """Listed verbs, and any word in -s that cannot be a plural: “a dog maps the city”."""
    verbs = {verb.first for verb in lexicon.verbs.find(words)}
    opened = None
    for index, word in enumerate(words):
        if word.key in ("a", "an"):
            opened = index
        elif word.key in lexicon.nameless or not word.follows:
            opened = None
        elif opened is not None and index > opened + 1 and _THIRD_PERSON.search(word.key):
            verbs.add(index)
            opened = None
    return verbs
