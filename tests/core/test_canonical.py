import json

import pytest
import rfc8785
from hypothesis import example, given
from hypothesis import strategies as st

from app.core import canonical
from app.core.errors import BadInput
from tests.support import shared_file

SAFE = 2**53 - 1


def objects(text, integers):
    values = st.recursive(
        st.none() | st.booleans() | integers | text,
        lambda inner: st.lists(inner, max_size=4) | st.dictionaries(text, inner, max_size=4),
        max_leaves=8,
    )
    return st.dictionaries(text, values, max_size=4)


ANY = objects(st.text(), st.integers(-SAFE, SAFE))
FAST_PATH = objects(
    st.text(st.characters(max_codepoint=0xFFFF, codec="utf-8")), st.integers(-(10**14), 10**14)
)


def test_the_jcs_vectors():
    vectors = json.loads(shared_file("vectors/rfc8785_jcs.json").read_bytes())
    spelt = [canonical.dumps(json.loads(each["input_text"])).hex() for each in vectors]
    assert spelt and spelt == [each["output_hex"] for each in vectors]


@given(ANY | FAST_PATH)
@example({"\U0001f602": 1, "\ufb33": 2})
@example({"max": SAFE, "min": -SAFE})
@example({chr(code): chr(code) for code in (*range(0x100), 0x2028, 0x2029, 0xFFFF)})
def test_loads_reads_whatever_rfc8785_writes(value):
    assert canonical.loads(rfc8785.dumps(value)) == value


@pytest.mark.parametrize(
    "data",
    [
        b'{"a":1,"a":1}',
        b'{"a":{"b":1,"b":2}}',
        b'{"a":NaN}',
        b'{"a":-Infinity}',
        b'{"a":1.5}',
        b'{"a":1.0}',
        b'{"a":1e3}',
        b'{"a":-0}',
        b'{"a":9007199254740992}',
        b'{"a":[-9007199254740993]}',
        b'{"a":[0,123456789012345678901234567890]}',
        b'{"b":1,"a":2}',
        '{"\ufb33":2,"\U0001f602":1}'.encode(),  # sorted by code point, not by UTF-16
        b'{"a": 1}',
        b'{"a":"\\u0041"}',
        b'{"a":"\\ud800"}',
        b'{"a":"\xff"}',
        b"[1]",
        b"",
        pytest.param(b'{"a":' + b"[" * 50_000, id="deep"),
    ],
)
def test_loads_refuses_anything_but_a_canonical_object_of_safe_integers(data):
    with pytest.raises(BadInput):
        canonical.loads(data)
