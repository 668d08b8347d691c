import pytest

from app.core.errors import Refusal
from app.core.text import searchable


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("{id} [b]Pokémon 🎮", "{id} [b]Pokémon 🎮"),
        ("two\nlines\u2028", r"two\nlines\u2028"),
        ("\x1b[2J", r"\x1b[2J"),
        ("\udcff", r"\udcff"),
    ],
)
def test_an_error_is_one_printable_line_whatever_it_quotes(typed, shown):
    error = Refusal("No “{id}”.", id=typed)
    assert str(error) == error.template.format(**error.values) == f"No “{shown}”."


def test_search_ignores_case_accents_and_punctuation():
    assert searchable("Pokémon: RED!") == "pokemonred"
