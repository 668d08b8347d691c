"""From a game's fields, in a manifest or a row, to a listing."""

import re

from app.byog.genres import GenreChoice, choose_genre
from app.byog.known_games import look_up
from app.byog.model import Entry, Listing
from app.byog.ratings import is_blank, read_rating
from app.byog.titles import is_tool, split_year, tidy_title, title_key
from app.byog.years import read_year
from app.core.errors import BadInput, GamrError
from app.core.text import plain
from app.poc.model.cards import GENRES
from app.poc.packs.cards import LONGEST_NAME, LONGEST_TAGLINE

_EMBLEM = re.compile(r"[a-z0-9-]{1,32}")
_TAG = re.compile(r"<[^<>]*>")
_QUOTED = 40
_MOST_READ = 2000  # of any field
_SUMMARY_READ = 300
_CLAIMS = ("original", "moveFormat", "minPlayers", "maxPlayers")


def listing(entry: Entry) -> Listing:
    """Raises `BadInput` if it is not a game. A doubtful detail is set aside and reported."""
    name = _title(entry)
    authored = is_authored(entry)
    known = None if authored else look_up(name)
    summary = text(entry, "tagline") or text(entry, "summary")
    if not entry.is_manifest:
        summary = plain(_TAG.sub(" ", summary[:_SUMMARY_READ]))
    said = text(entry, "genre") or text(entry, "kind")
    if entry.is_manifest and said in GENRES:
        choice = GenreChoice(said, "read")
    else:
        keywords = f"{text(entry, 'themes')};{text(entry, 'keywords')}"
        choice = choose_genre(name, said, keywords, summary[:_SUMMARY_READ], known)
    doubts, age, date = [], text(entry, "rating"), text(entry, "year")
    rating, year = read_rating(age, text(entry, "board")), read_year(date)
    if rating is None and not is_blank(age):
        doubts.append(GamrError("Unrated, as “{clue}” is not an age rating.", clue=age[:_QUOTED]))
    if year is None and not is_blank(date):
        doubts.append(GamrError("No year, as “{clue}” is not one.", clue=date[:_QUOTED]))
    if len(summary) > LONGEST_TAGLINE:
        summary = summary[: LONGEST_TAGLINE - 1].rsplit(" ", 1)[0] + "…"
    emblem = text(entry, "emblem").lower()
    return Listing(
        entry=entry,
        name=name,
        key=f"\n{own_id(entry)}" if authored else title_key(name),
        genre=choice.genre,
        genre_from=choice.source,
        rating=rating,
        year=year or split_year(name)[1],
        tagline=summary,
        emblem=emblem if _EMBLEM.fullmatch(emblem) else "",
        known=bool(known and known.is_same),
        genre_guess=choice.guess,
        doubts=tuple(doubts),
    )


def is_authored(entry: Entry) -> bool:
    """Whether it is a maker's own game, which is not every other game of its name."""
    return entry.is_manifest and any(entry.fields.get(claim) for claim in _CLAIMS)


def own_id(entry: Entry) -> str:
    """What the file knows it by. With its pack, this gives a new card its id."""
    return (text(entry, "id")[:80] or text(entry, "name")).casefold()


def text(entry: Entry, key: str) -> str:
    value = entry.fields.get(key)
    if value is None:
        return ""
    if isinstance(value, str):
        return plain(value[:_MOST_READ])
    if isinstance(value, (bool, dict)):
        return ""
    if isinstance(value, list):
        value = ";".join(each for each in value if isinstance(each, str))
    return plain(str(value)[:_MOST_READ])


def _title(entry: Entry) -> str:
    written = "" if isinstance(entry.fields.get("name"), list) else text(entry, "name")
    if not written:
        raise BadInput("It has no name.")
    name = tidy_title(written[: 2 * LONGEST_NAME])
    if len(name) > LONGEST_NAME:
        raise BadInput("Its name is longer than {most} characters.", most=LONGEST_NAME)
    if is_tool(name) and not is_authored(entry):
        raise BadInput("{name} is a tool or an extra, not a game.", name=name)
    return name
