import pytest

from app.arcade.game import ArcadeGame
from app.play.arcade import catalog
from app.play.byog.sdk import new_game
from app.poc.collection.library import Start
from app.poc.collection.tallies import tally
from app.poc.model.tables import CURATORS, IMPORTS, PACKS
from app.ui.base.routes import Place


@pytest.fixture
def listed(tmp_path):
    path = tmp_path / "shelf.csv"
    path.write_text("Title;Kind;Note\n<b>Knit</b>;racing;7\nTetris;puzzle;3\n")
    return path


def test_a_list_is_previewed_corrected_imported_and_managed(ui, game, listed, friend):
    ui.window.receive(str(listed))
    ui.wait_for("IMPORT PREVIEW")
    assert [slot.sticker for slot in ui.page.grid.slots] == ["Guessed"]
    ui.click("Show: Skipped: 1")
    assert "line 3: Tetris is built in" in ui.page.list.model().index(0).data()
    ui.control("Age rating").pick(2)
    ui.qtbot.waitUntil(lambda: ui.page.plan.games[0].card.rating == 7, timeout=60_000)
    assert not game.save.rows(IMPORTS)
    ui.settle()
    ui.click("Import")
    ui.wait_for("Games: 1")
    ui.click("Browse")
    ui.press("Return")
    assert {"<b>Knit</b>", "Is it playable?", "Not known"} <= set(ui.words().splitlines())
    ui.press("Escape", "Escape")
    ui.click("shelf: Off")
    assert not game.save.get(PACKS, "shelf").on
    ui.click(ui.page.did)
    ui.type(friend("curator").did)
    ui.press("Return")
    assert len(game.save.rows(CURATORS)) == 1
    ui.click("Remove")
    ui.click("Remove")
    assert "No packs yet" in ui.words()


def test_a_bad_file_is_explained(ui, tmp_path):
    (tmp_path / "bad.json").write_text("{oops")
    ui.window.receive(str(tmp_path / "bad.json"))
    ui.wait_for("line 1, column 2")
    assert ui.place is Place.STARTER


def test_an_installed_game_is_on_the_shelf_with_a_board_from_its_schema(
    ui, game, tmp_path, monkeypatch
):
    monkeypatch.syspath_prepend(new_game(tmp_path / "gem-heap").parents[1])
    from gamr_gem_heap import ENGINE

    guest = ArcadeGame(ENGINE.manifest, ENGINE)
    monkeypatch.setattr(catalog, "guests", lambda: {guest.id: guest})
    game.emit(Start("fps"))
    ui.go(Place.SHELF)
    ui.click("Gem Heap")
    ui.click("Take a seat")
    seated = ui.page.seated
    while not seated.outcome:
        ui.click(f"Take: {min(2, seated.view['gems'])}")
        ui.click("Play")
        ui.qtbot.waitUntil(lambda: seated.to_act != (1,), timeout=60_000)
    assert tally(game.save, "arcade-played:gem-heap") == 1
