import html
import re

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QFileDialog

from app.play.links.create import challenge_link
from app.play.links.guests import invitation
from app.poc.collection.library import Start
from app.poc.sharing.names import SetName
from app.ui.base.routes import Place
from app.ui.i18n.catalogue import install_language
from app.ui.links.link_file import text_of_file
from app.ui.links.page import document
from app.ui.theme.tokens import TABLES
from app.verify.links import open_link
from tests.guests import play_as_guest, reply_to, spell


@pytest.fixture(autouse=True)
def started(game):
    game.emit(Start("puzzle"))
    game.emit(SetName("Ana"))


def paste(ui, text):
    QGuiApplication.clipboard().setText(text)
    ui.press("V", holding=Qt.KeyboardModifier.ControlModifier)


def test_share_saves_a_page_that_opens_the_challenge_when_dropped(ui, game, tmp_path, monkeypatch):
    path = tmp_path / "portal.html"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    ui.go(Place.CARD, "portal")
    ui.click("Share")
    ui.click("Save page")
    ui.qtbot.waitUntil(path.exists, timeout=60_000)
    assert path.stat().st_size < 1_000_000
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    mouse = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    ui.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *mouse))
    assert ui.page.subject == open_link(challenge_link(game, "portal"))


def test_a_page_keeps_to_its_limit_language_table_and_policy(qapp, game, tmp_path, monkeypatch):
    link = challenge_link(game, "portal", taunt=reply_to(game, "portal"))
    monkeypatch.setattr(document, "MAX_BYTES", 700_000)
    install_language(qapp, "es")
    try:
        page = document.ChallengePage(invitation(game, link), TABLES["casino"]).html()
    finally:
        install_language(qapp, "en")
    text = html.unescape(page.decode())
    assert len(page) < 700_000
    assert '<html lang="es' in text and "Ana te desafía" in text
    assert f"--felt: {TABLES['casino'].felt.name()}" in text
    policy = re.search(r'Content-Security-Policy" content="([^"]+)', text)[1]
    allowed = {source for rule in policy.split("; ") for source in rule.split()[1:]}
    assert policy.startswith("default-src 'none'")
    assert {each for each in allowed if "sha256" not in each} == {"'none'", "data:"}
    (tmp_path / "page.html").write_bytes(page)
    assert text_of_file(tmp_path / "page.html") == link


def test_a_pasted_reply_is_replayed_as_a_guests_and_pays_nothing(ui, game):
    fields, (guest_hp, card_hp) = play_as_guest(game, "portal", tries=3)
    head = game.save.head
    paste(ui, f"look at this: {spell(*fields)} ha")
    assert ui.place is Place.REPLAY
    assert "unsigned guest's try 3" in ui.page.controls.note
    ui.qtbot.waitUntil(lambda: not ui.page.controls.playing, timeout=60_000)
    plates = ui.page.arena.plates
    assert (plates["you"].hp, plates["foe"].hp) == (card_hp, guest_hp)
    assert plates["you"].combatant.card.id == "portal"
    assert game.save.head == head


def test_a_bad_reply_is_explained_and_changes_nothing(ui, game):
    fields, _ = play_as_guest(game, "portal")
    code, head, place = spell(*fields), game.save.head, ui.place
    for text, said in (
        (code[:-3], "cut short"),
        (code[:-1] + ("a" if code[-1] != "a" else "b"), "been changed"),
        (spell(*fields, version=2), "newer version"),
    ):
        paste(ui, text)
        assert said in ui.front.accessibleName()
        ui.press("Escape")
    assert (game.save.head, ui.place) == (head, place)
