from pathlib import Path

import pytest
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QLabel

from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.play.game import today
from app.ui.arcade.dress import skin_of
from app.ui.arcade.personality import personality
from app.ui.arcade.puzzles.home import TodayCard
from app.ui.arcade.shine import paint_shine
from app.ui.base.routes import Place
from app.ui.kit.paint import painting
from app.ui.theme import fonts
from tests.support import solve_daily
from tests.ui.theme.test_contrast import INDICATOR, WORDS, too_faint

LOCK, TOWER = built_in()["code-lock"], built_in()["tower-builder"]


def families_on_show(surface):
    return {each.font().family() for each in surface.findChildren(QLabel) if each.isVisible()}


def test_todays_card_shows_the_board_as_it_stands(ui):
    def picture():
        card = ui.page.findChild(TodayCard)
        return card.grab(card.rect().adjusted(0, 0, -card.width() // 2, 0)).toImage()

    ui.go(Place.FOYER, LOCK)
    fresh = picture()
    assert ui.control("Play today's").skin.fill == personality(LOCK).accent
    ui.click("Play today's")
    ui.press("Escape")
    assert picture() == fresh
    ui.click("Play today's")
    assert ui.page.folio.accessibleName().endswith("2027 · 4 dials, 6 digits")
    ui.press("0", "0", "1", "1", "Return", "Escape")
    assert ui.control("Resume today's")
    assert picture() != fresh


def test_see_result_shows_the_result_and_the_best_time(ui, game):
    solve_daily(game, LOCK.id)
    ui.go(Place.FOYER, LOCK)
    assert ui.words().count("Best time 1:09") == 1  # and not under Endless
    ui.click("See result")
    assert ui.front.accessibleName() == "Unlocked"
    assert "Your best yet! Best time 1:09" in ui.words()


def test_restart_rubs_out_notes_but_never_a_guess(ui, game):
    ui.go(Place.PUZZLE, LocalSession(game, LOCK, seed="lock"))
    ui.press("0", "0", "1", "1", "Return")
    ui.click("Cross out 3 on every dial")
    ui.click("Restart")
    board = ui.page.board
    assert (len(board.view.guesses), board.notes.struck) == (1, frozenset())
    assert ui.control("Restart").barred
    ui.click("Undo")
    assert (len(board.notes.struck), ui.page.session.assisted) == (4, False)


def test_restart_clears_an_endless_tower_after_asking_and_never_a_dailys(ui, game):
    ui.go(Place.PUZZLE, LocalSession(game, TOWER, today(game)))
    ui.press("1", "Return")
    assert ui.control("Restart").barred
    ui.go(Place.PUZZLE, LocalSession(game, TOWER, seed="tower"))
    ui.press("1", "Return", "2", "Return")
    session, built = ui.page.session, ui.page.board.view
    ui.click("Restart")
    ui.press("Return")
    assert (session.moves, session.assisted) == (2, False)
    ui.click("Restart")
    ui.click("Restart")
    assert (ui.page.board.view.history, session.assisted) == ((), True)
    ui.click("Redo")
    ui.click("Redo")
    assert ui.page.board.view == built


def test_nothing_in_the_dock_moves(ui, game):
    def places():
        return [each.geometry() for each in (ui.page.undo, ui.page.restart, ui.page.slot)]

    ui.go(Place.PUZZLE, LocalSession(game, TOWER, seed="tower"))
    playing = places()
    ui.click("Pause")
    assert places() == playing
    ui.click("Give up")
    ui.click("Give up")
    assert (ui.page.slot.words, places()) == ("Share result", playing)


def test_the_toy_box_dresses_the_foyer_and_the_sheets_and_sticks_to_the_tray(ui, game):
    rubik = {fonts.toy(12).family()}
    solve_daily(game, TOWER.id)
    ui.go(Place.FOYER, TOWER)
    assert families_on_show(ui.page) == rubik
    assert ui.control("See result").skin.outline_lip
    ui.click("See result")
    assert families_on_show(ui.front) == rubik
    assert ui.page.board.tray.sticker.accessibleName().startswith("Solved · ")
    ui.go(Place.FOYER, LOCK)
    assert not families_on_show(ui.page) & rubik


def test_every_game_has_a_shine_of_its_own(dressed):
    frames = []
    for arcade_game in built_in().values():
        frame = QImage(300, 200, QImage.Format.Format_ARGB32)
        frame.fill(Qt.GlobalColor.white)
        blank = frame.copy()
        with painting(frame) as painter:
            paint_shine(
                painter, QRectF(frame.rect()), QPointF(150, 100), 0.5, personality(arcade_game)
            )
        assert frame not in (blank, *frames)
        frames.append(frame)
    assert len({personality(each).celebration for each in built_in().values()}) == len(frames)


@pytest.mark.parametrize("name", built_in())
def test_every_games_skin_can_be_read(name):
    skin = skin_of(personality(built_in()[name]))
    assert not too_faint(skin, WORDS, "ink soft fill", "sheet face")
    assert not too_faint(skin, WORDS, "on_fill", "fill")
    assert not too_faint(skin, INDICATOR, "edge pick", "sheet face")


@pytest.mark.parametrize("name", built_in())
def test_every_games_page_gives_its_look(name):
    look = personality(built_in()[name])
    page = (Path(__file__).parents[3] / f"docs/arcade/{name}.md").read_text("utf-8")
    rows = page.partition("## Its look")[2].partition("##")[0]
    assert all(each in rows for each in (look.accent.name(), look.won, look.lost))
