import base64
import html
import quopri
import random
import struct
import zlib
from urllib.parse import quote, quote_plus

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.ledger import jws, links
from app.ledger.encoding import unb64
from app.ledger.identity import Identity
from app.ledger.link_text import MAX_TEXT_LENGTH
from app.ledger.links import BadLink, mentions_link, pack, unpack

ME = Identity(bytes(range(32)))
CLAIMS = {"fighters": [{"name": "Gloomlight", "text": "a haunted lighthouse", "level": 12}]}
TOKEN = jws.sign(ME, "challenge", CLAIMS)
LINK = pack("challenge", TOKEN)
PAYLOAD, SIGNATURE = map(unb64, TOKEN.split(".")[1:])
BODY = len("gamr://c/")
ALPHABET = "abcdefghijklmnopqrstuvwxyz234567"


def wrapped(text, width, gap="\n"):
    return gap.join(text[at : at + width] for at in range(0, len(text), width))


def deflated(payload, level=9):
    return zlib.compress(payload, level, wbits=-15)


def by_hand(packed, version=1, letter="c"):
    data = struct.pack(">BH", version, len(packed)) + SIGNATURE + packed
    return f"gamr://{letter}/" + base64.b32encode(data).decode().rstrip("=").lower()


def problem(text):
    with pytest.raises(BadLink) as refusal:
        unpack(text)
    return refusal.value.problem


def changed(at, to):
    return LINK[:at] + to + LINK[at + 1 :]


ESCAPED = quote(LINK, safe="")
MANGLED = {
    "sentence": f"Try this one: {LINK} and tell me how it went",
    "words touching": f"see{LINK}thanks",
    "angles": f"<{LINK}>",
    "quotes": f"“{LINK}”",
    "backticks": f"```\n{LINK}\n```",
    "bold": f"**{LINK}**",
    "italic": f"_{LINK}_",
    "markdown": f"[{LINK}]({LINK})",
    "markdown with a short label": f"[{LINK[:140]}…]({LINK})",
    "slack": f"<{LINK}|fight me>",
    "upper case": LINK.upper(),
    "wrapped": wrapped(LINK, 72, "\r\n"),
    "wrapped narrowly": wrapped(LINK, 3),
    "quoted": "> > " + wrapped(LINK, 60, "\n> > "),
    "quoted in html": html.escape("> " + wrapped(LINK, 60, "\n> ")),
    "newlines collapsed": wrapped(LINK, 60, " > "),
    "quoted-printable": quopri.encodestring(f"é {LINK} é".encode()).decode(),
    "quoted-printable redirect": quopri.encodestring(f"/?url={ESCAPED}&a=1".encode()).decode(),
    "zero-width": wrapped(LINK, 2, "\u200b\xad"),
    "html breaks": wrapped(LINK, 40, "<wbr>") + "<br>",
    "percent": ESCAPED,
    "percent thrice": quote(quote(ESCAPED)),
    "percent, then wrapped": wrapped(ESCAPED, 5),
    "wrapped, then a form": quote_plus(wrapped(LINK, 50, "\n> ")),
    "entities": LINK.replace(":", "&#58;").replace("/", "&amp;#x2F;"),
    "json": LINK.replace("/", "\\/"),
    "safe links": f"https://safelinks.example/?url={ESCAPED}&data=05%7C02&reserved=0",
    "google": f"https://google.example/url?q={ESCAPED}&sa=D&usg=AOvVaw0",
    "proofpoint 2": f"https://urldefense.example/v2/url?u=gamr-3A__c_{LINK[BODY:]}&d=DwMF",
    "proofpoint 3": f"https://urldefense.example/v3/__gamr:/c/{LINK[BODY:]}__;!!Ab$",
    "slash": f"{LINK}/",
    "punctuation": f"({LINK}).",
    "after a bad one": f"{changed(200, '0')} sorry, I meant {LINK}",
}


def test_the_format_is_as_documented():
    assert by_hand(deflated(PAYLOAD)) == LINK


@pytest.mark.parametrize("name", MANGLED)
def test_a_mangled_link_is_found(name):
    link = unpack(MANGLED[name])
    assert (link.kind, link.token, link.text) == ("challenge", TOKEN, LINK)
    assert mentions_link(MANGLED[name])


@pytest.mark.parametrize("level", [0, 1])
def test_another_compressor_is_welcome(level):
    assert unpack(by_hand(deflated(PAYLOAD, level))).token == TOKEN


@pytest.mark.parametrize("text", ["", "gamr is fun", "/home/gamr/c/a.png", "&#" + "9" * 5000 + ";"])
def test_text_without_a_link(text):
    assert not mentions_link(text)
    assert problem(text) == "none"


@pytest.mark.parametrize("after", ["", "…", "\n\n!", " hope you can beat it at level 10" * 30])
def test_a_link_cut_anywhere_is_cut(after):
    # The next word may happen to supply the one missing character.
    ends = [end for end in range(BODY - 2, len(LINK)) if LINK[end:] != after[1:2]]
    assert {end: found for end in ends if (found := problem(LINK[:end] + after)) != "cut"} == {}


def test_any_changed_character_is_altered():
    changes = [(at, to) for at in range(BODY, len(LINK)) for to in ALPHABET + "0" if to != LINK[at]]
    changes += [(BODY - 2, "r"), (BODY - 2, "x"), (200, "!"), (200, "é")]
    found = {change: problem(changed(*change)) for change in changes}
    assert {change: each for change, each in found.items() if each != "altered"} == {}


def test_a_wrapped_link_with_a_changed_character_is_altered():
    for at in range(BODY, len(LINK) - 20):
        text = wrapped(changed(at, "b" if LINK[at] == "a" else "a"), len(LINK) // 4 + 1)
        assert problem(f"{text} good luck") == "altered"


def test_newer_links():
    assert problem(by_hand(b"packed some other way", version=2)) == "newer"
    assert problem(by_hand(deflated(b"{}"), letter="t")) == "newer"
    assert problem(pack("result", jws.sign(ME, "result", {"v": 2}))) == "newer"


def test_oversized_links():
    noise = random.Random(1).randbytes(20_000)
    assert problem(by_hand(deflated(noise))) == "oversized"
    assert problem(by_hand(deflated(bytes(10_000_000)))) == "oversized"
    assert problem("x" * (MAX_TEXT_LENGTH + 1)) == "oversized"
    with pytest.raises(BadLink, match="too large"):
        pack("result", jws.sign(ME, "result", {"noise": noise.hex()}))


def test_each_problem_has_its_own_message():
    problems = links.Problem.__args__
    assert len({str(BadLink(each)) for each in problems}) == len(problems)


@given(st.sampled_from(["challenge", "result"]), st.lists(st.text() | st.integers(0, 2**53 - 1)))
def test_any_token_round_trips(kind, values):
    token = jws.sign(ME, kind, {"values": values})
    link = unpack(pack(kind, token))
    assert (link.kind, link.token, link.claims["values"]) == (kind, token, values)


SCRAPS = st.one_of(
    st.text(st.characters(exclude_categories=())),
    st.text(ALPHABET + " %=&#;>\n", max_size=300),
    st.integers(0, len(LINK)).map(lambda end: LINK[:end]),
    st.binary(max_size=80).map(by_hand),
    st.binary(max_size=80).map(deflated).map(by_hand),
)


@given(st.lists(SCRAPS).map("".join))
def test_no_text_raises_anything_else(text):
    try:
        assert unpack(text).token == TOKEN
    except BadLink as error:
        assert (error.problem != "none") == mentions_link(text)
