import re

import pytest
from msgspec.structs import replace

from app.core.text import searchable
from app.core.wording import english
from app.poc.text.riddle import BLANK, riddle


def words(text):
    return {searchable(word) for word in re.findall(r"[^\W_]+", text)}


def test_no_riddle_of_the_dex_gives_its_title_away_or_is_all_blanks(rules):
    riddles = {card: riddle(card, english) for card in rules.dex.values()}
    assert len(set(riddles.values())) == 150
    for card, clue in riddles.items():
        assert words(clue) & words(card.name) <= {"a", "and", "in", "is", "of", "the"}, card.name
        assert searchable(card.name) not in searchable(clue)
        assert clue.count(BLANK) <= 1
        assert len(words(clue)) >= 2


@pytest.mark.parametrize(
    ("name", "tagline", "clue"),
    [
        ("Advance Wars", "Cheerful warfare", "Cheerful ____"),
        ("Homeworld", "Home is a world away", "____ is a ____ away"),
        ("Café 2 of the Moon", "The CAFE's 2 moons, of 22", "The ____'s ____ ____, of 22"),
    ],
)
def test_a_riddle_hides_other_forms_of_a_word(rules, name, tagline, clue):
    assert riddle(replace(rules.starters[0], name=name, tagline=tagline), english) == clue
