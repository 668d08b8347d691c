import json
from pathlib import Path

from app.play.links.create import challenge_link
from app.poc.sharing.names import SetName
from tests.support import LIGHTHOUSE


def test_preview_needs_no_save_and_answers_line_by_line(gamr, folder):
    run = gamr("forge", "--preview", "-", "--json", stdin=f"{LIGHTHOUSE}\r\n\nSuper Mario again\n")
    lines = [json.loads(line) for line in run.out.splitlines()]
    assert (run.code, lines[0]["genre"]) == (0, "horror")
    assert [bool(line["refused"]) for line in lines] == [False, True, True]
    assert not folder.path.exists()


def test_preview_gives_the_look_with_null_where_the_words_say_nothing(gamr):
    assert gamr("forge", "--preview", "un chevalier grenouille vert", "--json").json["look"] == {
        "kind": "frog",
        "colour": "green",
        "costume": "knight",
        "prop": None,
        "scene": None,
    }


def test_a_misspelt_famous_name_is_not_forged(gamr):
    gamr("start", "rpg")
    assert "Pikachu" in gamr("forge", "pikachoo goes to school").refusal


def test_forge_link_inspect_challenge_and_result(gamr, tmp_path):
    gamr("start", "rpg")
    forged = gamr("forge", LIGHTHOUSE, "--title", "Beacon", "--json").json
    assert (forged["name"], forged["source"], forged["level"]) == ("Beacon", "forged", 3)
    link = gamr("link", forged["id"], "--json").json["link"]
    inspected = gamr("inspect", f"look: `{link}`.", "--json").json
    assert len(inspected.pop("loans")) == 3
    assert inspected == {
        "sender_name": None,
        "taunt": None,
        "kind": "challenge",
        "sender": gamr("status", "--json").json["did"],
        "fighter": forged,
    }
    assert gamr("inspect", link[:-9]).refusal != gamr("inspect", "hello").refusal

    other = "--data-dir", tmp_path / "other"
    assert gamr(*other, "challenge", link, "--json").json["battle"]["foe"]["id"] == forged["id"]
    while gamr(*other, "move", 1, "--json").json["battle"]:
        pass
    file = tmp_path / "result.gamr"
    file.write_text(gamr(*other, "result").out)
    assert gamr("challenge", file, "--json").json["kind"] == "result"


def test_a_name_a_taunt_a_loan_and_the_tries_travel(gamr, friend):
    assert gamr("name", "--json").json == {"name": None}
    assert gamr("name", " A\u202ena ", "--json").json == {"name": "Ana"}
    assert gamr("name", "x" * 25).code != 0
    rival = friend("rival", "fps")
    rival.emit(SetName("ANA"))
    link = challenge_link(rival, "overwatch", "[bold]Boo")
    told = gamr("inspect", link, "--json").json
    assert (told["sender_name"], told["taunt"]) == ("ANA", "[bold]Boo")
    assert "not on loan" in gamr("challenge", link, "--borrow", "portal").err
    assert "another key" in gamr("challenge", link).err
    gamr("flee")
    gamr("challenge", link, "--borrow", told["loans"][1]["id"])
    while gamr("move", "1").code == 0:
        pass
    result = gamr("inspect", gamr("result", "--json").json["link"], "--json").json
    assert (result["sender_name"], result["tries"]) == ("Ana", 2)
    assert result["fighter"]["id"] == told["loans"][1]["id"]


def test_a_gauntlets_text_is_compared(gamr):
    text = "Gamr Gauntlet 2026-12-01\n🟥🟩 A\n🟩 B\n🟩 C\nAttempts 4 · turns 14 · streak 3"
    told = gamr("challenge", text, "--json").json
    assert (told["attempts"], told["turns"], told["yours"]) == ([2, 1, 1], 14, None)


def test_inspect_names_both_players_of_a_duel(gamr):
    sample = Path(__file__).parents[2] / "formats/2/duel-result.gamr"
    told = gamr("inspect", sample, "--json").json
    assert (told["sender_name"], told["result"], told["duel"]["rival_name"]) == (
        "Ada",
        "lost",
        "Bo",
    )
    assert "Bo beat Ada · signed by both" in gamr("inspect", sample).out
