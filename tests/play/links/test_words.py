import random

import pytest

from app.content.rulesets import classic
from app.core.errors import BadInput, Refusal
from app.ledger import jws, links
from app.play.game import today
from app.play.links.create import challenge_link
from app.play.links.gauntlet_text import own_clear, read_result_text, result_text
from app.play.links.invitation import message
from app.play.links.namesakes import look_alike, namesake
from app.play.links.originals import forging
from app.play.links.results import noting
from app.poc.classic.commands import Flee
from app.poc.modes.gauntlet.commands import FightGauntlet
from app.poc.sharing.names import SetName, clean_name, clean_taunt
from app.verify.links import open_link
from tests.support import clear_gauntlet, forge_link


@pytest.fixture
def ana(friend):
    return friend("ana", "rpg")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Ana\n\tMaría ", "Ana María"),
        ("\u202eanA\u202c\x1b[31m\x00", "anA"),
        ("<b>{name}</b> & %s", "<b>{name}</b> & %s"),
        ("A\u0301\u0302\u0303\u0304\u0305", "A\u0301\u0302"),
        ("\u3164\u2800\u200d\U000e0041\u0301", ""),
        ("\ud800x", "x"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_names_and_taunts_are_one_visible_line(typed, kept):
    assert clean_name(typed) == clean_taunt(typed) == kept


@pytest.mark.parametrize("text", ["", " \u200b", "x" * 25, "Ana" + " " * 10**6 + "x"])
def test_a_bad_name_changes_nothing(ana, text):
    head = ana.save.head
    with pytest.raises(Refusal, match="A name"):
        ana.emit(SetName(text))
    assert ana.save.head == head


def test_what_another_program_signs_is_cleaned_or_refused(ana):
    claims = links.unpack(challenge_link(ana, "undertale")).claims

    def signed(**words):
        return links.pack("challenge", jws.sign(ana.identity, "challenge", claims | words))

    opened = open_link(signed(name="A\u202ena\n", taunt="\x1b[1mBoo"))
    assert (opened.sender_name, opened.taunt) == ("Ana", "Boo")
    for words in ({"name": "x" * 25}, {"taunt": "x" * 81}, {"name": 7}, {"remixes": ["a"] * 4}):
        with pytest.raises(BadInput, match="no version"):
            open_link(signed(**words))


@pytest.mark.parametrize(
    ("name", "other"),
    [
        ("Ana", "ÁNA"),
        ("Ana", "\u0410n\u0430"),
        ("Ana", "A n a!"),
        ("Ana", "Ａｎａ"),
        ("Ana", "A\u200dna"),
        ("Bill", "BiII"),
        ("Bob", "B0b"),
        ("Tom", "Torn"),
        ("HOPE", "\u041d\u041e\u0420\u0415"),
        ("Clare", "CIare"),
        ("🐙", "🐙"),
    ],
)
def test_names_that_look_alike(name, other):
    assert look_alike(name, other)
    assert look_alike(other, name)


@pytest.mark.parametrize("other", ["Anna", "Ada", "Ana 2", "", "🐙"])
def test_names_that_do_not(other):
    assert not look_alike("Ana", other)


def test_the_key_that_took_a_name_later_is_the_one_pointed_out(ana, friend):
    early, real = friend("early", "fps"), friend("real", "fps")
    ana.emit(SetName("Ana"))
    for game, name in ((early, "Cy"), (real, "Bo"), (early, "B0")):
        game.emit(SetName(name))
        ana.emit(*noting(ana, open_link(challenge_link(game, "overwatch"))))
    assert namesake(ana, early.did, "B0") == real.did
    assert namesake(ana, real.did, "Bo") is None
    assert namesake(ana, real.did, "ana") == ana.did


@pytest.mark.parametrize("taunt", ["", "gamr://c/aaaa", "100% <br = &amp", "gamr:"])
def test_the_copied_sentence_names_both_and_opens(ana, taunt):
    ana.emit(SetName("gamr://r/Ana"))
    opened = open_link(challenge_link(ana, forge_link(ana, title="Beacon")[0], taunt))
    text = message(opened)
    assert text.startswith("gamr://r/Ana dares you to beat Beacon")
    assert text.endswith(opened.link)
    assert open_link(text) == open_link(text.replace("\n", " ")) == opened


def test_the_longest_of_everything_still_fits_a_chat(ana):
    rolls = random.Random(1)

    def wide(length):
        return "".join(chr(rolls.randint(0x20000, 0x2A6D6)) for _ in range(length))

    ana.emit(SetName(wide(24)))
    ana.emit(forging(ana, wide(100), wide(32)))
    link = challenge_link(ana, ana.player.newest, wide(80))
    assert len(link) <= links.MAX_CHAT_LENGTH
    assert len(message(open_link(link))) <= 2000


def test_a_gauntlets_text_reads_back_with_every_try(ana):
    for _ in range(8):
        ana.emit(FightGauntlet(today(ana), today(ana)))
        ana.emit(Flee())
    clear_gauntlet(ana)
    text, own = result_text(ana, today(ana)), own_clear(ana.save, today(ana))
    assert own.tries[0] >= 9
    for pasted in (
        text,
        f"look!\r\n> {text}".replace("\n", "\n> "),
        text.replace("\n", " "),
        text.replace("🟩", ":large_green_square:").replace("🟥", ":red_square:"),
    ):
        assert read_result_text(ana.rules, pasted) == own


def test_release_1s_text_reads_in_either_language_and_a_changed_one_is_refused():
    rows = "🟥🟥🟥🟥🟥🟩 Half-Life 2\n🟩 2048\n🟥🟩 Doom"
    for text in (
        f"Gamr Gauntlet 2026-12-01\n{rows}\nAttempts 12 · turns 14 · streak 3",
        f"Reto de Gamr 2026-12-01\n{rows}\nIntentos 12 · turnos 14 · racha 3",
    ):
        clear = read_result_text(classic(), text)
        assert (clear.tries, clear.attempts, clear.turns) == ((6, 1, 2), 12, 14)
    for old, new in (("12-01", "13-45"), ("🟩 2048", ""), ("tos 12", "tos 3"), (" · racha 3", "")):
        with pytest.raises(BadInput, match="cut or changed"):
            read_result_text(classic(), text.replace(old, new))
    assert read_result_text(classic(), "I have played Gamr since 2026-12-01") is None
