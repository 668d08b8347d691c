import os
import subprocess
import sys

from app.poc.collection.library import Start
from tests.guests import play_as_guest, spell


def test_a_page_is_saved_with_no_display_and_opens_by_command(gamr, game, tmp_path):
    game.emit(Start("puzzle"))
    page, screens = tmp_path / "page.html", ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    run = subprocess.run(
        [sys.executable, "-m", "app", "link", "portal", "--page", page],
        env={name: value for name, value in os.environ.items() if name not in screens},
        capture_output=True,
        text=True,
    )
    assert (run.returncode, run.stdout, run.stderr) == (0, gamr("link", "portal").out, "")
    assert gamr("inspect", page, "--json").json == gamr("inspect", run.stdout, "--json").json
    assert gamr("challenge", page, "--json").json["battle"]["foe"]["id"] == "portal"


def test_a_page_that_cannot_be_written_is_refused(gamr, game, tmp_path, monkeypatch):
    game.emit(Start("puzzle"))
    monkeypatch.setattr("app.ui.links.page.headless.page_of", lambda *_: b"")
    assert "Cannot write" in gamr("link", "portal", "--page", tmp_path / "no" / "p.html").refusal


def test_inspect_replays_a_reply(gamr, game):
    game.emit(Start("puzzle"))
    fields, hp = play_as_guest(game, "portal", tries=4)
    code, events = spell(*fields), game.player.events
    told = gamr("inspect", f"beat that: {code} !", "--json").json
    assert (told["kind"], told["signed"], told["tries"]) == ("reply", False, 4)
    assert (told["guest_hp"], told["card_hp"], told["card"]["id"]) == (*hp, "portal")
    assert "unsigned guest" in gamr("challenge", code).out
    assert "cut short" in gamr("inspect", code[:-2]).refusal
    assert gamr("status", "--json").json["events"] == events
