import json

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
