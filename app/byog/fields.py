"""From a game's fields, in a manifest or a row, to a listing."""

import re
from typing import Any

from app.byog.model import Listing
from app.byog.vocabulary import is_unrated, read_genre, read_rating, read_year
from app.core.errors import BadInput, GamrError
from app.core.rng import Stream
from app.core.text import plain, searchable
from app.poc.model import names
from app.poc.model.cards import GENRES
from app.poc.packs.cards import LONGEST_NAME, LONGEST_TAGLINE

_EMBLEM = re.compile(r"[a-z0-9-]{1,32}")
_QUOTED = 40


def listing(where: str, manifest: dict[str, Any]) -> Listing:
    """Raises `BadInput` if it is not a game. A doubtful detail is set aside and reported."""

    def text(key: str) -> str:
        value = manifest.get(key)
        if isinstance(value, list):
            value = ";".join(each for each in value if isinstance(each, str))
        return (
            plain(str(value))
            if isinstance(value, str | int | float) and not isinstance(value, bool)
            else ""
        )

    name, guesses = "" if isinstance(manifest.get("name"), list) else text("name"), []
    if not name:
        raise BadInput("It has no name.")
    if len(name) > LONGEST_NAME:
        raise BadInput("Its name is longer than {most} characters.", most=LONGEST_NAME)
    said = text("genre") or text("kind")
    genre, guessed = read_genre(said, text("keywords")) or (None, True)
    if genre is None:
        genre = Stream(searchable(name) or name, "genre").pick(GENRES)
        guesses.append(
            GamrError("{genre} by chance, as no genre is known.", genre=names.GENRE[genre])
        )
    elif guessed or not text("genre"):
        clue = (said or text("keywords"))[:_QUOTED]
        guesses.append(
            GamrError("{genre} guessed from “{clue}”.", genre=names.GENRE[genre], clue=clue)
        )
    rating, year = read_rating(text("rating")), read_year(text("year"))
    if rating is None and not is_unrated(text("rating")):
        guesses.append(
            GamrError("Unrated, as “{clue}” is not an age rating.", clue=text("rating")[:_QUOTED])
        )
    if year is None and searchable(text("year")) and not is_unrated(text("year")):
        guesses.append(GamrError("No year, as “{clue}” is not one.", clue=text("year")[:_QUOTED]))
    tagline = text("tagline") or text("summary")
    if len(tagline) > LONGEST_TAGLINE:
        tagline = tagline[: LONGEST_TAGLINE - 1].rsplit(" ", 1)[0] + "…"
    emblem = text("emblem").lower()
    emblem = emblem if _EMBLEM.fullmatch(emblem) else ""
    return Listing(
        where,
        text("id")[:LONGEST_NAME],
        name,
        genre,
        rating,
        year,
        tagline,
        emblem,
        tuple(guesses),
        manifest,
    )
