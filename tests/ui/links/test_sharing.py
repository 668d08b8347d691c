import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage
from PySide6.QtWidgets import QFileDialog

from app.play.links.create import challenge_link, challenge_result_link, last_battle
from app.poc.collection.library import Start
from app.poc.modes.hunt.commands import Hunt
from app.poc.sharing.names import SetName
from app.ui.base.routes import Place
from app.verify.links import open_link
from tests.support import LIGHTHOUSE, beat_challenge, forge_link


@pytest.fixture
def link(friend):
    return forge_link(friend("creator", "rpg"), title="<b>Beacon</b> & Co")[1]


def paste(ui, text):
    QGuiApplication.clipboard().setText(text)
    ui.press("V", holding=Qt.KeyboardModifier.ControlModifier)


def test_forging_shows_the_genre_and_refusals_as_you_type(ui, game):
    game.emit(Start("fps"))
    ui.click("Forge")
    ui.type("p1kachu goes surfing")
    assert "Pikachu" in ui.words()
    ui.press("Return")
    assert game.player.owned == 1
    ui.page.description.clear()
    ui.type(LIGHTHOUSE)
    assert "Horror, because of: haunted" in ui.words()
    ui.press("Return", "Return")
    card = game.save.fighter(ui.page.subject).card
    assert (card.genre, card.emblem) == ("horror", "lighthouse")
    ui.click("Share")
    ui.type("Ana")
    ui.press("Return")
    ui.click("Copy link")
    assert open_link(QGuiApplication.clipboard().text()).challenger.card == card


def test_a_newcomer_pastes_fights_remixes_and_begins(ui, game, link):
    while not game.player.offer:
        ui.go(Place.STARTER)
        paste(ui, f"try this: <{link}>!")
        assert {"<b>Beacon</b> & Co", "BORROWED FOR THIS FIGHT"} <= set(ui.words().splitlines())
        ui.click("Fight")
        while game.player.encounter:
            ui.press("1")
    ui.click("Result link")
    ui.type("Bo")
    ui.click("Carry on")
    ui.click("Copy link")
    assert open_link(QGuiApplication.clipboard().text()).won
    ui.click("Remix")
    ui.press("Return")
    assert ui.place is Place.RIVALS
    ui.click("Pick your starter")
    ui.press("Return")
    assert game.player.owned == 2


def test_a_text_box_keeps_ordinary_pastes_and_passes_links_on(ui, game, link):
    game.emit(Start("fps"))
    ui.go(Place.FORGE)
    paste(ui, LIGHTHOUSE)
    assert ui.page.description.toPlainText() == LIGHTHOUSE
    paste(ui, link)
    assert ui.place is Place.CHALLENGE


def test_a_link_that_arrives_mid_battle_waits(ui, game, link):
    game.emit(Start("fps"))
    game.emit(Hunt())
    ui.go(Place.BATTLE)
    paste(ui, link)
    assert ui.place is Place.BATTLE
    ui.press("F")
    assert ui.place is Place.CHALLENGE


def test_a_cut_link_is_explained_and_changes_nothing(ui, game, link):
    head = game.save.head
    paste(ui, link[:200])
    assert "cut" in ui.front.accessibleName()
    assert game.save.head == head


def test_a_saved_picture_opens_when_dropped_as_a_jpeg(ui, game, tmp_path, monkeypatch):
    game.emit(Start("fps"))
    game.emit(SetName("Ana"))
    png, jpeg = tmp_path / "card.png", tmp_path / "card.jpg"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(png), ""))
    ui.go(Place.CARD, "overwatch")
    ui.click("Share")
    ui.click("Save picture")
    assert QImage(str(png)).save(str(jpeg), quality=60)
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(jpeg))])
    mouse = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    ui.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *mouse))
    assert ui.page.subject == open_link(challenge_link(game, "overwatch"))


def test_the_creator_watches_a_result_and_the_card_keeps_it(ui, game, friend, qtbot):
    game.emit(Start("rpg"))
    card_id, link = forge_link(game)
    rival = friend("rival", "fps")
    beat_challenge(rival, link)
    paste(ui, challenge_result_link(rival, last_battle(rival)))
    assert ui.place is Place.REPLAY
    qtbot.waitUntil(lambda: ui.page.arena.plates["you"].hp == 0, timeout=60_000)
    ui.go(Place.CARD, card_id)
    assert "held 0, fell 1" in ui.words()
