from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from app.ledger import invites
from app.ledger.invites import Invite, find_invite
from app.ledger.links import BadLink, unpack

FROZEN = (Path(__file__).parents[1] / "formats/2/invite.gamr").read_text().strip()
INVITE = Invite("192.0.2.7", 40123, bytes(range(16)), bytes(range(32, 64)), "shared-well", "Zoë")
BODY = len("gamr://j/")


def problem(text):
    with pytest.raises(BadLink) as raised:
        find_invite(text)
    return raised.value.problem


def test_the_frozen_sample_is_read_and_written():
    assert find_invite(FROZEN) == INVITE and INVITE.link == FROZEN


def test_the_longest_invite_to_a_built_in_game_fits_a_chat():
    longest = replace(INVITE, address="2001:db8::7", host="𝔸" * 24)
    assert find_invite(longest.link) == longest and len(longest.link) < 310


@pytest.mark.parametrize(
    "text",
    [
        f"Join me: {FROZEN} and bring snacks",
        f"> {FROZEN[:60]}\n> {FROZEN[60:]}.",
        f"[{FROZEN[:30]}…]({FROZEN})",
        FROZEN.upper(),
        FROZEN.replace("://", "%3A%2F%2F"),
    ],
)
def test_it_is_found_in_what_chats_make_of_it(text):
    assert find_invite(text) == INVITE


def test_other_text_has_no_invite():
    assert find_invite("hello") is None and find_invite("gamr://c/abcdef") is None


@pytest.mark.parametrize("after", ["", " see you there", "…"])
def test_every_cut_is_called_a_cut(after):
    assert {problem(FROZEN[:end] + after) for end in range(BODY + 5, len(FROZEN) - 1)} == {"cut"}
    assert problem(FROZEN[:BODY]) == problem(FROZEN[:-1]) == "cut"


def test_no_changed_character_is_accepted():
    def changed(at):
        return FROZEN[:at] + ("b" if FROZEN[at] == "a" else "a") + FROZEN[at + 1 :]

    assert {problem(changed(at)) for at in range(BODY, BODY + 5)} <= {"altered", "cut"}
    assert {problem(changed(at)) for at in range(BODY + 5, len(FROZEN))} == {"altered"}


def test_a_newer_invite_says_so(monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(invites, "VERSION", 2)
        link = INVITE.link
    assert problem(link) == "newer"


@pytest.mark.parametrize("address", ["0.0.0.0", "::", "224.0.0.1", "255.255.255.255", "::ffff:0:0"])
def test_an_invite_names_one_machine(address):
    assert problem(replace(INVITE, address=address).link) == "altered"


def test_a_hosts_name_cannot_steer_the_question():
    found = find_invite(replace(INVITE, host="Ada\u202e\n" + "x" * 200).link)
    assert found.host == "Ada " + "x" * 20


def test_what_reads_challenges_says_where_an_invite_goes():
    with pytest.raises(BadLink, match="paste it into Gamr's window"):
        unpack(FROZEN)


@given(st.binary(max_size=120))
def test_any_body_with_a_sound_check_is_an_invite_or_a_plain_error(body):
    data = bytes([1]) + (len(body) + 7).to_bytes(2) + body
    try:
        assert find_invite("gamr://j/" + invites._spell(data + invites._check(data)))
    except BadLink as error:
        assert error.problem == "altered"
