import pytest
from spellchecker import SpellChecker

from app.content.advice import dictionary


@pytest.fixture(scope="module")
def source():
    return SpellChecker(distance=1)


def test_it_counts_words_as_the_library_that_it_reads_does(source):
    words = sorted(source)
    for word in (*words[::97], words[-1], "Dragon", "", "!", "zzzzzz", 'a"', "東京", "\ud800"):
        assert dictionary()[word] == source[word], word


@pytest.mark.parametrize("word", ["horor", "wiht", "dragon", "cafee", "xqzzy", "knigth"])
def test_it_finds_the_same_words_one_slip_away(source, word):
    assert dictionary().candidates(word) == (source.candidates(word) or set())
