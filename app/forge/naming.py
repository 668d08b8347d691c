"""What a description is about: its emblem, and a name drawn from its words."""

from collections.abc import Iterator, Sequence

from app.core.rng import Stream
from app.forge.lexicon import Lexicon
from app.forge.words import Found, Word
from app.poc.cards import Genre

_MOST_WORDS = 3
_MOST_UNSPACED = 12  # characters, which are twice as wide
_LINKS = ("の", "的", "之")


def subject(lexicon: Lexicon, words: Sequence[Word]) -> Found[str] | None:
    """The first thing named, or the head of its compound: a pirate cat is a cat."""
    things = lexicon.things.find(words)
    if not things:
        return next(iter(lexicon.themes.find(words)), None)
    head = things[0]
    for thing in things[1:]:
        word = words[thing.first]
        plural = words[head.last].key != head.entry
        if thing.first > head.last + 1 or not word.follows or plural or lexicon.verbs.find([word]):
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
        if len(run) > 1 or not latin:
            yield name
        if latin:
            yield from (pattern.format(name) for pattern in patterns)
            yield from (pattern.format(titled(run[-1:])) for pattern in patterns)
    if words:
        yield lexicon.letters.capital(text[words[0].start : words[0].end][:_MOST_UNSPACED])


def _phrases(lexicon: Lexicon, words: Sequence[Word], about: Found[str] | None) -> list[list[int]]:
    """Runs of telling words, as indexes, with the subject's first."""
    core = range(about.first, about.last + 1) if about else range(0)
    verbs = {verb.first for verb in lexicon.verbs.find(words)}
    runs: list[list[int]] = []
    for index, word in enumerate(words):
        if index not in core and (word.key in lexicon.nameless or index in verbs):
            continue
        gap = index - runs[-1][-1] if runs and word.follows else 0
        if gap == 1 or (gap == 2 and words[index - 1].key in _LINKS):
            runs[-1].append(index)
        else:
            runs.append([index])
    phrases = [run[:_MOST_WORDS] for run in runs]
    if about:
        run = next(run for run in runs if about.last in run)
        lead = [index for index in run if index <= about.last][-_MOST_WORDS:]
        # A subject with nothing before it takes the word after: “faro embrujado”.
        phrases.insert(0, lead if len(lead) > 1 else run[:2])
    return phrases
