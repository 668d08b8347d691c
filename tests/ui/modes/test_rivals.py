import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel, QWidget

from app.play.game import today
from app.play.links.create import (
    challenge_link,
    challenge_result_link,
    gauntlet_result_link,
    last_battle,
    team_link,
)
from app.play.links.gauntlet_text import result_text
from app.poc.collection.library import Start
from app.poc.league.team import SetTeam
from app.poc.sharing.names import SetName
from app.poc.sharing.tables import RIVALS
from app.ui.base.routes import Place
from app.ui.modes.challenge.fighter_pick import FighterPick
from app.verify.links import open_link
from tests.support import LIGHTHOUSE, beat_challenge, clear_gauntlet, forge_link, play_match
from tests.ui.links.test_sharing import paste

NAME, TAUNT = "<i>{Bo}&lt;", "<img src=x> {name} %s"


@pytest.fixture
def bo(friend, game):
    game.emit(Start("rpg"))
    rival = friend("bo", "fps")
    rival.emit(SetName(NAME))
    return rival


def test_a_result_is_told_from_your_side_and_leads_to_a_rematch(ui, game, bo):
    beat_challenge(bo, forge_link(game, title="Beacon")[1])
    paste(ui, challenge_result_link(bo, last_battle(bo), TAUNT))
    ui.click("Pause")
    ui.click("Restart")
    assert ui.page.arena.plates["you"].combatant.card.name == "Beacon"
    assert (ui.page.odds.heading, ui.page.odds.chance < 0.1) == ("Their advantage", True)
    assert ui.page.controls.note == f"Played by: {NAME} · the replay checks out · try 1"
    ui.press("Escape")
    shown = ui.words().splitlines()
    assert {"0 – 1", NAME, f"“{TAUNT}”", f"{NAME} beat Beacon on try 1.", "+25 gold"} <= set(shown)
    ui.click("Watch")
    assert ui.place is Place.REPLAY
    ui.press("Escape")
    ui.click("Rematch")
    ui.press("Return")
    ui.type("Ana")
    ui.press("Return")
    ui.type("Again!")
    ui.press("Return")
    copied = QGuiApplication.clipboard().text()
    assert copied.startswith("Ana dares you to beat Beacon in Gamr. “Again!”\ngamr://c/")
    assert open_link(copied).taunt == "Again!"


def test_a_challenge_shows_before_its_loans_and_enter_still_fights(ui, game, bo):
    ui.window.receive(challenge_link(bo, "overwatch", TAUNT))
    assert len(ui.page.findChildren(FighterPick)) == 1
    ui.settle()
    assert len(ui.page.findChildren(FighterPick)) == 4
    ui.press("Return")
    assert game.player.encounter.battle.you.card.id == game.player.active


def test_a_card_waits_with_its_rival_and_can_be_fought_with_a_loan(ui, game, bo):
    paste(ui, challenge_link(bo, "overwatch", TAUNT))
    assert {NAME, f"“{TAUNT}”"} <= set(ui.words().splitlines())
    ui.go(Place.SHELF)
    ui.click("Challenges")
    assert "Not fought yet" in ui.words()
    ui.click("Fight: Overwatch")
    loan = ui.page.findChildren(type(ui.control("Undertale")))[-1]
    name = loan.accessibleName()
    ui.click(loan)
    ui.press("Return")
    assert name.startswith(game.player.encounter.battle.you.card.name)
    ui.click("Flee, and lose the point")
    assert "Try 2" in ui.words()
    ui.go(Place.RIVALS)
    assert {"0 – 1", "Unbeaten after 1 try"} <= set(ui.words().splitlines())
    ui.click("Watch")
    assert ui.place is Place.REPLAY
    ui.press("Escape")
    ui.click("Forget this rival")
    ui.click("Forget")
    assert not game.save.rows(RIVALS)


def test_a_known_name_on_a_new_key_and_known_words_are_pointed_out(ui, game, bo, friend):
    bo.emit(SetName("Bo"))
    paste(ui, forge_link(bo, title="Beacon")[1])
    assert "seal" not in ui.words()
    other = friend("other", "fps")
    other.emit(SetName("B\u043e"))
    paste(ui, forge_link(other)[1])
    assert "You already know Bo by another seal" in ui.words()
    assert "Bo had these words first, as Beacon." in ui.words()
    ui.go(Place.FORGE)
    ui.type(LIGHTHOUSE)
    assert "Bo had these words first, as Beacon." in ui.words()


def test_a_gauntlet_warns_until_it_is_cleared_and_then_compares(ui, game, bo):
    clear_gauntlet(bo)
    link = gauntlet_result_link(bo, today(bo))
    paste(ui, link)
    assert "gives away" in ui.words()
    ui.press("Return")
    assert ui.place is Place.GAUNTLET
    clear_gauntlet(game)
    paste(ui, result_text(bo, today(bo)))
    assert {"Them", "You", "This came as plain text, so it cannot be checked."} <= set(
        ui.words().splitlines()
    )
    assert "–" not in ui.words().splitlines()
    ui.press("Escape")
    ui.go(Place.RIVALS)
    assert ui.words().count(" turns") == 2
    ui.click("Compare")
    ui.click("Watch their run")
    assert ui.place is Place.REPLAY
    assert "tries: " in ui.page.controls.note


def test_a_teams_credit_is_under_its_original_and_its_defence_is_seen_from_its_side(ui, game, bo):
    for each, lead in ((bo, "overwatch"), (game, "undertale")):
        each.emit(SetTeam((lead, forge_link(each, title="Beacon")[0])))
    bo.emit(SetName("Bo"))
    paste(ui, team_link(bo))
    widgets = ui.page.findChildren(QWidget)
    credit = next(x for x in widgets if isinstance(x, QLabel) and x.text() == "Forged by Bo")
    middle = credit.mapTo(ui.page, credit.rect().center()).x()
    card = next(x for x in widgets if x.accessibleName() == "Beacon")
    assert abs(card.mapTo(ui.page, card.rect().center()).x() - middle) < 5
    assert "Bo's team" in ui.words()
    bo.emit(open_link(team_link(game)).accept(today(bo)))
    play_match(bo)
    paste(ui, challenge_result_link(bo, last_battle(bo)))
    ui.click("Pause")
    ui.click("Restart")
    assert ui.page.arena.plates["you"].combatant.card.name == "Undertale"
    while not ui.page.controls.step.barred:
        ui.click("Step")
    assert (ui.page.arena.plates["you"].hp == 0) == (last_battle(bo).result == "won")


def test_the_paste_button_takes_a_copied_file_and_a_short_team_is_warned(ui, bo, tmp_path):
    bo.emit(SetTeam(("overwatch", forge_link(bo)[0])))
    (file := tmp_path / "team.gamr").write_text(team_link(bo))
    copied = QMimeData()
    copied.setUrls([QUrl.fromLocalFile(file)])
    QGuiApplication.clipboard().setMimeData(copied)
    ui.go(Place.RIVALS)
    ui.click("Paste a link")
    QGuiApplication.clipboard().clear()
    assert "You are outnumbered, 1 to 2." in ui.words()
    ui.go(Place.RIVALS)
    assert ui.page.default.words == "Send a challenge"
