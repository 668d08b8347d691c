"""Translation, and the names of things as the player reads them."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from app.arcade.game import ArcadeGame
from app.core.errors import GamrError
from app.core.wording import english, is_plural
from app.poc.model import names
from app.poc.model.cards import STATS, Card, Fighter, Genre, Rarity, Rating, Stats
from app.poc.model.ruleset import Ruleset
from app.poc.model.stats import xp_to_next


def tr(template: str, /, **values: object) -> str:
    """Translates through Qt, which picks a plural form by `count`, then fills in the values."""
    count = values.get("count")
    number = count if isinstance(count, int) and is_plural(template) else -1
    return english(QCoreApplication.translate("gamr", template, None, number), **values)


def reason(error: GamrError) -> str:
    """An error's sentence, translated."""
    values = {
        name: reason(each) if isinstance(each, GamrError) else each
        for name, each in error.values.items()
    }
    return tr(error.template, **values)


def genre_name(genre: Genre) -> str:
    return tr(names.GENRE[genre])


def rarity_name(rarity: Rarity) -> str:
    return tr(names.RARITY[rarity])


def rating_name(rating: Rating) -> str:
    return tr(names.RATING[rating])


def genre_list(genres: Sequence[Genre]) -> str:
    first, second = map(genre_name, genres)
    return tr("{first} and {second}", first=first, second=second)


def level_name(level: int) -> str:
    return tr("Level {level}", level=level)


def describe(card: Card, level: int | None = None) -> str:
    """A card as a screen reader says it."""
    parts = [card.name, genre_name(card.genre), rarity_name(card.rarity)]
    if card.edition:
        parts.append(tr("Collector's Edition"))
    return ", ".join([*parts, level_name(level)] if level else parts)


def xp_words(rules: Ruleset, fighter: Fighter) -> str:
    needed = xp_to_next(rules, fighter.level)
    return tr("{xp:,} / {needed:,} XP", xp=fighter.xp, needed=needed) if needed else tr("Top level")


def multiplier(percent: int) -> str:
    return "×½" if percent == 50 else f"×{percent / 100:g}"


def stat_gains(before: Stats, after: Stats) -> str:
    return "   ".join(
        f"{tr(names.STAT[stat])}\u00a0+{after[stat] - before[stat]}" for stat in STATS
    )


def long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def short_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), "d MMM")


def players_words(arcade_game: ArcadeGame) -> str:
    if not arcade_game.solo:
        return tr("{count} players · Table talk", count=arcade_game.players[0])
    return tr("1 player · Daily") if arcade_game.built_in else tr("1 player")
