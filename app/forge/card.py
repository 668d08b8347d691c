"""Reading a description, and forging its card. Specified in docs/forge.md."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec import Struct

from app.core.errors import Refusal
from app.core.rng import Stream, derive
from app.forge import naming
from app.forge.lexicon import Lexicon
from app.forge.words import Word
from app.poc.model.cards import GENRES, Card, Genre, Manifest, Rarity, Rating
from app.poc.model.minting import mint
from app.poc.model.ruleset import Ruleset


class ForgeRefusal(Refusal):
    """Equal when it says the same, so that readings can be compared."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ForgeRefusal) and self.args == other.args

    def __hash__(self) -> int:
        return hash(self.args)


class Reading(Struct, frozen=True):
    """All that the player may see before forging."""

    text: str  # the normalised description
    written: str  # what is signed: the same, in the writer's capitals if the version keeps them
    tagline: str
    genre: Genre
    scores: tuple[int, ...]  # of each of GENRES
    keywords: tuple[str, ...]  # the words that caused the genre; none if the hash decided
    rating: Rating
    emblem: str
    name: str  # suggested, and used when there is no title
    title: str
    refusal: Refusal | None


def read(lexicon: Lexicon, description: str, title: str = "") -> Reading:
    """Never raises, and reading its own `written` and `title` again changes nothing."""
    settings = lexicon.settings
    text = _cut(lexicon.letters.normalise(description), settings.limits.longest)
    title = _cut(lexicon.letters.clean(title), settings.limits.name)
    words = lexicon.splitter.split(text)
    written = _as_written(lexicon, description, text)
    genre, scores, keywords = _genre(lexicon, text, words)
    ratings = [settings.mildest[genre], *(found.value for found in lexicon.ratings.find(words))]
    about = naming.subject(lexicon, words)
    return Reading(
        text=text,
        written=written,
        tagline=lexicon.letters.capital(written),
        genre=genre,
        scores=scores,
        keywords=keywords,
        rating=max(ratings, key=lambda rating: rating or 0),
        emblem=about.value if about else Stream(text, "emblem").pick(settings.emblems[genre]),
        name=naming.suggest(lexicon, text, words, about, genre),
        title=title,
        refusal=_refusal(lexicon, text, title),
    )


def forge(
    rules: Ruleset, lexicon: Lexicon, creator: str, description: str, title: str = ""
) -> Card:
    reading = read(lexicon, description, title)
    if reading.refusal:
        raise reading.refusal
    digest = sha256(f"{creator}\n{reading.text}".encode("utf-8", "surrogatepass"))
    game = Manifest(
        id=f"forged-{digest.hexdigest()[:20]}",
        name=reading.title or reading.name,
        genre=reading.genre,
        rating=reading.rating,
        tagline=reading.tagline,
        emblem=reading.emblem,
    )
    seed, rarity = roll(lexicon, reading.text)
    return mint(rules, game, rarity, "forged", seed)


def seed_of(text: str) -> str:
    return derive(text, "forge")


def roll(lexicon: Lexicon, text: str) -> tuple[str, Rarity]:
    """The seed and rarity of a normalised description."""
    seed, odds = seed_of(text), lexicon.settings.odds
    return seed, Stream(seed, "rarity").weighted(list(odds), list(odds.values()))


def _cut(text: str, longest: int) -> str:
    """Text that is too long is cut short, but stays too long."""
    return text[: longest + 2].rstrip(" ")


def _as_written(lexicon: Lexicon, description: str, text: str) -> str:
    if not lexicon.settings.keeps_capitals:
        return text
    written, limits = lexicon.letters.clean(description), lexicon.settings.limits
    fits = len(written) <= limits.longest and len(written.encode()) <= limits.most_bytes
    return written if fits and lexicon.letters.normalise(written) == text else text


def _genre(
    lexicon: Lexicon, text: str, words: Sequence[Word]
) -> tuple[Genre, tuple[int, ...], tuple[str, ...]]:
    scores = dict.fromkeys(GENRES, 0)
    causes: dict[Genre, dict[str, str]] = {genre: {} for genre in GENRES}
    for found in lexicon.genres.find(words):
        genre, weight = found.value
        if found.entry not in causes[genre]:
            causes[genre][found.entry] = text[words[found.first].start : words[found.last].end]
            scores[genre] += weight
    best = max(scores.values())
    leaders = [genre for genre in GENRES if scores[genre] == best]
    if len(leaders) > 1:
        return Stream(text, "genre").pick(leaders), tuple(scores.values()), ()
    return leaders[0], tuple(scores.values()), tuple(causes[leaders[0]].values())


def _refusal(lexicon: Lexicon, text: str, title: str) -> Refusal | None:
    limits = lexicon.settings.limits
    if len(text) > limits.longest:
        return ForgeRefusal("A description has at most {most} characters.", most=limits.longest)
    if len(text.encode()) > limits.most_bytes:
        return ForgeRefusal(
            "That description is too long for a link: {most} bytes at most.", most=limits.most_bytes
        )
    if len(title) > limits.name:
        return ForgeRefusal("A title has at most {most} characters.", most=limits.name)
    if name := lexicon.famous.in_description(text):
        return famous_description(name)
    if least := _too_short(lexicon, text):
        return ForgeRefusal("A description needs at least {least} characters.", least=least)
    if title and (name := lexicon.famous.in_title(title, text)):
        return famous_title(name)
    if title and not lexicon.letters.letter.search(title):
        return ForgeRefusal("A title needs a letter or a digit.")
    return None


def _too_short(lexicon: Lexicon, text: str) -> int | None:
    """The length that it falls short of, if any."""
    limits = lexicon.settings.limits
    if len(text) >= limits.shortest:
        return None
    unspaced = sum(map(len, lexicon.letters.unspaced.findall(text)))
    if limits.shortest_unspaced and unspaced >= limits.shortest_unspaced:
        return None
    return (unspaced == len(text) > 0 and limits.shortest_unspaced) or limits.shortest


def famous_description(name: str) -> Refusal:
    return ForgeRefusal("The Forge makes originals only, and “{name}” is famous.", name=name)


def famous_title(name: str) -> Refusal:
    return ForgeRefusal("The title must be original too, and “{name}” is famous.", name=name)


def emblem_for(lexicon: Lexicon, name: str, genre: Genre) -> str:
    """For an imported game that names none."""
    text = lexicon.letters.normalise(name)
    about = naming.subject(lexicon, lexicon.splitter.split(text))
    return about.value if about else Stream(text, "emblem").pick(lexicon.settings.emblems[genre])


def famous_in(lexicon: Lexicon, description: str, title: str) -> str:
    """The famous name that either uses, or an empty string."""
    text, title = lexicon.letters.normalise(description), lexicon.letters.clean(title)
    return lexicon.famous.in_description(text) or lexicon.famous.in_title(title, text) or ""
