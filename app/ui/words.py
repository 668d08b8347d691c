"""Translation, and the names of things as the player reads them."""

from PySide6.QtCore import QCoreApplication

from app.core.errors import GamrError
from app.poc import names
from app.poc.cards import Genre, Rarity, Rating


def tr(template: str, /, **values: object) -> str:
    """Translates through Qt, then fills in the values."""
    translated = QCoreApplication.translate("gamr", template)
    return translated.format(**values) if values else translated


def reason(error: GamrError) -> str:
    return tr(error.template, **error.values)


def genre_name(genre: Genre) -> str:
    return tr(names.GENRE[genre])


def rarity_name(rarity: Rarity) -> str:
    return tr(names.RARITY[rarity])


def rating_name(rating: Rating) -> str:
    return tr(names.RATING[rating])
