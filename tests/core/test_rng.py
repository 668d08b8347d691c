from collections import Counter

import pytest

from app.core.rng import Stream, derive


def test_a_stream_is_the_words_of_numbered_sha256_blocks():
    # From `printf 'gamr/turn/7#0' | sha256sum`, then the same with #1.
    stream = Stream("gamr", "turn", 7)
    words = [f"{stream.below(2**32):08x}" for _ in range(16)]
    assert "".join(words[:8]) == "5f7d82425b86554e6cb3e42073512fb2b5ae4d301e115318e1fc0245355faa24"
    assert "".join(words[8:]) == "d1046d9b8d68de5657adc29317f22d673307ec32a5e3e0dc04fd7b695363ef6b"


def test_a_derived_seed_is_golden():
    # The first half of `printf 'gamr/hunt/0#seed' | sha256sum`.
    assert derive("gamr", "hunt", 0) == "b470273a535c709227c3e7ac212f2b01"


def test_each_kind_of_draw_is_golden():
    stream = Stream("gamr", "turn", 7)
    drawn = stream.between(85, 115), stream.pick("abcdef"), stream.weighted("xyz", [5, 3, 2])
    assert drawn == (109, "e", "x")
    assert stream.shuffled("abcd") == ["c", "a", "b", "d"]


def test_a_bound_that_does_not_divide_the_word_is_still_fair():
    # A plain remainder would land in the first third half of the time.
    stream = Stream("fair")
    thirds = Counter(stream.below(3 << 30) >> 30 for _ in range(9000))
    assert [thirds[each] for each in range(3)] == pytest.approx([3000] * 3, abs=180)


def test_the_ends_of_each_range_behave():
    stream = Stream("ends")
    assert {stream.between(-1, 1) for _ in range(100)} == {-1, 0, 1}
    assert {stream.weighted("abc", [1, 0, 1]) for _ in range(100)} == {"a", "c"}
    assert all(stream.chance(100) and not stream.chance(0) for _ in range(1000))


def test_a_seed_may_hold_bytes_that_are_not_text():
    assert derive("\udcff") != derive("\udcfe")
    assert Stream("\udcff").below(2**32) != Stream("\udcfe").below(2**32)
