"""The shape of resources/forge/advice.toml."""

from app.forge.lexicon import Table
from app.poc.model.cards import Genre


class LanguageLists(Table, frozen=True):
    genres: dict[Genre, str]
    titles: tuple[str, ...] = ()
    named: tuple[str, ...] = ()  # the same for a name, if they differ
    stock: tuple[str, ...] = ()  # for a description with no noun, in place of the English ones


class AdviceLists(Table, frozen=True):
    naming_unspaced: str
    honorifics: str
    innocent: str
    characters: dict[str, str]
    languages: dict[str, LanguageLists]
    english_titles: dict[Genre, tuple[str, ...]]
    stock: dict[Genre, tuple[str, ...]]
