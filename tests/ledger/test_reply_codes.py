import pytest

from app.core.errors import BadInput, TooNew
from app.ledger.reply_codes import Reply, find, stem
from app.play.links.create import challenge_link
from tests.guests import DIGITS, spell

REPLY = Reply(ruleset=1, card=987_654_321, loan=2, tries=700, hp=131, moves=(4, 1, 3, 2, 2))
FIELDS = stem(*REPLY[:3]), *REPLY[3:]
CODE = spell(*FIELDS)
START = len("gamr://g/")


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        CODE.upper(),
        f"I won! {CODE} beat that if you can",
        f"(<{CODE}>).",
        f"{CODE[:20]}\n> {CODE[20:]}",
        f"{CODE[:15]}… sorry: {CODE}",
        CODE.replace(":", "%3A").replace("/", "%2F"),
    ],
)
def test_a_code_is_found_in_any_text(text):
    assert find(text) == REPLY


def test_an_even_number_of_moves_is_kept():
    assert find(spell(*FIELDS[:3], (1, 4))).moves == (1, 4)


def test_every_changed_digit_is_refused_and_never_taken_for_a_newer_version():
    for at in range(START, len(CODE)):
        for other in set(DIGITS + "01") - {CODE[at]}:
            # A larger length cannot be told from a cut.
            said = "cut short|been changed" if at - START in (1, 2) else "been changed"
            with pytest.raises(BadInput, match=said):
                find(CODE[:at] + other + CODE[at + 1 :])


@pytest.mark.parametrize("after", ["", "…", " and that is how it all went for me today"])
def test_every_cut_is_called_one(after):
    for length in range(START + 3 * bool(after), len(CODE)):
        with pytest.raises(BadInput, match="cut short"):
            find(CODE[:length] + after)


def test_a_newer_version_says_so():
    with pytest.raises(TooNew, match="newer version"):
        find(spell(*FIELDS, version=2))


@pytest.mark.parametrize(("tries", "moves"), [(0, (1,)), (1, ())])
def test_a_code_that_no_page_writes_is_refused(tries, moves):
    with pytest.raises(BadInput, match="been changed"):
        find(spell(FIELDS[0], tries, 1, moves))


def test_a_whole_link_is_left_to_be_opened_beside_a_broken_code(friend):
    link = challenge_link(friend("a", "puzzle"), "portal")
    assert find(link) is None
    assert find(f"gamr://g/oops! {link}") is None
    assert find(f"{link}\n\n{CODE}") == REPLY
