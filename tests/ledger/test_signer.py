import tracemalloc
from datetime import UTC, datetime

import pytest

from app.ledger import chain
from app.ledger.identity import Identity

KEY = Identity(bytes(32))


def long_event(padding=0):
    data = {"games": [{"id": n} for n in range(100_000)], "name": "a" * padding}
    return chain.seal(KEY, 7, "a.b.c", datetime(2027, 1, 1, tzinfo=UTC), "import", data)


@pytest.mark.parametrize("padding", range(3))
def test_a_long_events_signer_is_found_without_unpacking_it(padding):
    token = long_event(padding)
    tracemalloc.start()
    signer = chain.signer(7, token)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert signer == KEY.did
    assert peak < 3 * len(token)


def test_a_long_event_that_is_altered_or_out_of_place_has_no_signer():
    token = long_event()
    for seq, each in ((8, token), (7, token[:500] + "AAAA" + token[504:])):
        with pytest.raises(chain.BadEvent):
            chain.signer(seq, each)
