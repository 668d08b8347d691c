"""Translation, and the names of things as the player reads them."""

import re
from collections.abc import Sequence
from datetime import date, datetime

from PySide6.QtCore import QCoreApplication, QDate, QLocale

from app.arcade.game import ArcadeGame
from app.core.errors import GamrError
from app.core.wording import Term, english, is_plural
from app.poc.model import names
from app.poc.model.card_words import move_name, name_of, tagline_of
from app.poc.model.cards import STATS, Card, Fighter, Genre, Rarity, Rating, Stats
from app.poc.model.ruleset import Ruleset
from app.poc.model.stats import xp_to_next

_DUEL = "duel"  # Gamr's own game, though outside the arcade's catalogue
_PLACE = re.compile(r"(.*?)(?:, sheet (\d+))?(?:, line (\d+)|, game (\d+))?", re.DOTALL)


def tr(template: str, /, **values: object) -> str:
    """Translates through Qt, which picks a plural form by `count`, then fills in the values."""
    count = values.get("count")
    number = count if isinstance(count, int) and is_plural(template) else -1
    translated = QCoreApplication.translate("gamr", template, None, number)
    if ":,}" in translated:
        values = {key: _Figure(each) if type(each) is int else each for key, each in values.items()}
    return english(translated, **values)


class _Figure(int):
    def __format__(self, spec: str) -> str:
        return figure(int(self)) if spec == "," else format(int(self), spec)


def figure(number: int) -> str:
    """With its thousands marked as the language marks them."""
    return f"{number:,}".replace(",", QLocale().groupSeparator())


def reason(error: GamrError) -> str:
    """An error's sentence, translated."""
    values = {name: _quoted(each) for name, each in error.values.items()}
    if "where" in values:
        values["where"] = place_in_file(str(values["where"]))
    return tr(error.template, **values)


def _quoted(value: object) -> object:
    if isinstance(value, GamrError):
        return reason(value)
    return move_name(value, tr) if isinstance(value, Term) else value  # a term may be a move


def place_in_file(where: str) -> str:
    """An import's “games.xlsx, sheet 2, line 7”, with the file's name left alone."""
    found = _PLACE.fullmatch(where)
    assert found, "every part is optional"
    name, sheet, line, game = found.groups()
    parts = (
        name,
        sheet and tr("sheet {number}", number=sheet),
        line and tr("line {number}", number=line),
        game and tr("game {number}", number=game),
    )
    return ", ".join(filter(None, parts))


def dex_words(rules: Ruleset) -> str:
    """What the dex is, for wherever its games are counted."""
    return tr(
        "The dex is the {count} famous games that live in the wild. Forged, imported and arcade "
        "cards are not in it.",
        count=len(rules.dex),
    )


def card_name(card: Card) -> str:
    return name_of(card, tr)


def tagline(card: Card) -> str:
    return tagline_of(card, tr)


def game_name(arcade_game: ArcadeGame) -> str:
    return game_words(arcade_game, "name")


def game_words(arcade_game: ArcadeGame, key: str) -> str:
    """A text of its manifest. Another package's words are its own."""
    text: str = arcade_game.manifest.get(key, "")
    return tr(text) if arcade_game.built_in or arcade_game.id == _DUEL else text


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
    parts = [card_name(card), genre_name(card.genre), rarity_name(card.rarity)]
    if card.edition:
        parts.append(tr("Collector's Edition"))
    return ", ".join([*parts, level_name(level)] if level else parts)


def xp_words(rules: Ruleset, fighter: Fighter) -> str:
    needed = xp_to_next(rules, fighter.level)
    return tr("{xp:,} / {needed:,} XP", xp=fighter.xp, needed=needed) if needed else tr("Top level")


def decimal(percent: int) -> str:
    return f"{percent / 100:g}".replace(".", QLocale().decimalPoint())


def multiplier(percent: int) -> str:
    return "×½" if percent == 50 else f"×{decimal(percent)}"


def stat_gains(before: Stats, after: Stats) -> str:
    return "   ".join(
        f"{tr(names.STAT[stat])}\u00a0+{after[stat] - before[stat]}" for stat in STATS
    )


def long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def date_and_time(moment: datetime) -> str:
    local = moment.astimezone()
    day = QLocale().toString(QDate(local.year, local.month, local.day), "d MMM yyyy")
    return f"{day}, {local:%H:%M}"


def short_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), "d MMM")


def players_words(arcade_game: ArcadeGame) -> str:
    if not arcade_game.solo:
        return tr("{count} players · Talk", count=arcade_game.players[0])
    return tr("1 player · Daily") if arcade_game.built_in else tr("1 player")
