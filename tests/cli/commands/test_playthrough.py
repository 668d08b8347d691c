import io

import pytest

from app.poc.collection.library import Start
from app.poc.modes.playthrough.history import last_run
from tests.support import play_match


@pytest.fixture
def started(game):
    game.emit(Start("puzzle"))
    return game


def test_a_run_is_played_step_by_step(gamr, started):
    loaners = gamr("playthrough", "--json").json["loaners"]
    run = gamr("playthrough", "start", "portal", loaners[0], "--seed", "abc", "--json")
    run = run.json["playthrough"]
    assert (run["seed"], run["phase"], len(run["party"]), len(run["next"])) == ("ABC", "map", 2, 3)
    assert "No path" in gamr("playthrough", "go", 4).refusal
    assert "Stop 21" in gamr("playthrough", "map").out
    assert "Their team" in gamr("playthrough", "go", 1, "--lead", 2).out
    assert "abandon" in gamr("flee").refusal
    started.catch_up()
    play_match(started)
    assert len(gamr("playthrough", "--json").json["playthrough"]["offers"]) == 3
    assert "not been made" in gamr("playthrough", "take", 0).refusal
    assert len(gamr("playthrough", "take", 1, "--json").json["playthrough"]["power_ups"]) == 1
    assert "--yes" in gamr("playthrough", "abandon").refusal
    assert "Abandoned" in gamr("playthrough", "abandon", "--yes").out
    assert gamr("playthrough", "keep", 1).code == 0
    assert len(gamr("status", "--json").json["library"]) == 2
    assert gamr("verify", "--json").json["ok"]


def test_at_a_terminal_it_asks_until_the_run_is_over(gamr, started, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(io, "StringIO", Terminal)
    played = gamr("playthrough", stdin="9\n1\n" + "1\n1\n5\n1\n6\n1\n7\n1\n0\n2\n" * 400)
    started.catch_up()
    assert played.code == 0
    assert "No path leads to that stop" in played.out
    assert last_run(started.save).phase == "lost"


def test_a_dailys_link_shows_its_route_only_once_the_day_is_played(gamr, started, friend):
    gamr("playthrough", "start", "--daily")
    assert "has ended" in gamr("playthrough", "share").refusal
    gamr("playthrough", "abandon", "--yes")
    link = gamr("playthrough", "share", "--json").json["link"]
    other = "--data-dir", friend("other", "fps").folder.path
    assert set(gamr(*other, "challenge", link, "--json").json) == {
        "kind",
        "sender",
        "sender_name",
        "seed",
        "score",
    }
    assert gamr(*other, "challenge", link, "--race").code == 0
    gamr(*other, "playthrough", "abandon", "--yes")
    assert gamr(*other, "challenge", link, "--json").json["your_score"] == 0


def test_unlocks_are_listed_and_cost_gold(gamr, started):
    unlocks = gamr("playthrough", "unlock", "--json").json["unlocks"]
    assert sum(each["cost"] for each in unlocks) > 100_000
    assert "400" in gamr("playthrough", "unlock", unlocks[0]["id"]).refusal


def test_the_study_needs_no_save(gamr, folder):
    figures = gamr("playthrough", "study", "--runs", 1, "--seed", "a", "--json").json
    assert {figures[each] for each in ("masher", "planner", "planner_blind_draft")} <= {0, 1}
    assert not folder.save.exists()
