"""Making one listing of a game that a file has several times."""

from collections.abc import Iterable
from typing import get_args

from msgspec.structs import replace

from app.byog.known_games import look_up
from app.byog.model import Listing, Skip
from app.core.errors import GamrError
from app.poc.model.tables import GenreSource

_SUREST_FIRST = get_args(GenreSource)


def merge(listings: Iterable[Listing]) -> tuple[list[Listing], list[Skip]]:
    """Each game once, with its earliest year and any rating, and the rows that were merged."""
    games: dict[str, Listing] = {}
    merged = []
    for each in listings:
        first = games.setdefault(each.key, each)
        if first is not each:
            games[each.key] = _merged(first, each)
            reason = GamrError(
                "{name} is already at {where}.", name=each.name, where=first.entry.where
            )
            merged.append(Skip(each.entry.where, reason, "duplicate"))
    return [_dated(each) for each in games.values()], merged


def is_surer(source: GenreSource, than: GenreSource) -> bool:
    return _SUREST_FIRST.index(source) < _SUREST_FIRST.index(than)


def earliest(*years: int | None) -> int | None:
    return min(filter(None, years), default=None)


def _merged(first: Listing, other: Listing) -> Listing:
    is_horror = (other.genre, other.genre_from) == ("horror", "read")
    surer = other if is_horror or is_surer(other.genre_from, first.genre_from) else first
    return replace(
        first,
        genre=surer.genre,
        genre_from=surer.genre_from,
        genre_guess=surer.genre_guess,
        year=earliest(first.year, other.year),
        rating=first.rating or other.rating,
        tagline=first.tagline or other.tagline,
    )


def _dated(game: Listing) -> Listing:
    """The table's year counts only where no row gives one."""
    match = look_up(game.name) if game.known and game.year is None else None
    return replace(game, year=match.game.year) if match else game
