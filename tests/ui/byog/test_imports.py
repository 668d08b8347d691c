import pytest

from app.arcade.game import ArcadeGame
from app.play.arcade import catalog
from app.play.autoplay import autoplay
from app.play.byog import launchers
from app.play.byog.import_plan import Launcher
from app.play.byog.sdk import new_game
from app.poc.collection.library import Start
from app.poc.collection.tallies import tally
from app.poc.model.tables import CURATORS, IMPORTS, PACKS
from app.poc.modes.hunt.commands import Hunt
from app.ui.base.routes import Place
from app.ui.widgets.card_grid import CARD_WIDTH
from tests.byog.libraries import Game, lutris, steamapps


@pytest.fixture
def listed(tmp_path):
    path = tmp_path / "shelf.csv"
    path.write_text("Title;Kind;Note\n<b>Knit</b>;racing;7\nTetris;puzzle;3\n;rpg;3\n")
    return path


def test_a_list_is_previewed_corrected_imported_and_managed(ui, game, listed, friend):
    ui.window.receive(str(listed))
    ui.wait_for("IMPORT PREVIEW")
    assert [slot.sticker for slot in ui.page.grid.slots] == ["Genre read"]
    assert "You also own 1 famous game from the dex" in ui.words()
    ui.click("Show: Skipped: 1")
    assert "line 4: It has no name" in ui.page.list.model().index(0).data()
    ui.control("Age rating").pick(2)
    ui.qtbot.waitUntil(lambda: ui.page.plan.games[0].listing.rating == 7, timeout=60_000)
    assert not game.save.rows(IMPORTS)
    ui.settle()
    ui.click("Import")
    ui.wait_for("Games: 1")
    ui.click("Its dex")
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


@pytest.mark.parametrize("games", [5, 40])
def test_a_few_cards_grow_to_fill_the_preview_and_no_tab_is_empty(ui, tmp_path, games):
    (path := tmp_path / "few.csv").write_text(
        "Title,Genre\n" + "".join(f"Purl {number},puzzle\n" for number in range(games))
    )
    ui.window.resize(1366, 768)
    ui.window.receive(str(path))
    ui.wait_for(f"New: {games}")
    ui.settle()
    grid, few = ui.page.grid, games == 5
    assert grid.card_width > 1.4 * CARD_WIDTH if few else grid.card_width == CARD_WIDTH
    assert (grid.verticalScrollBar().maximum() == 0) == few
    assert list(ui.page.tabs.chips) == ["cards", "read"]


def test_a_title_column_is_picked_and_a_correction_outlasts_another_pick(ui, game, tmp_path):
    (tmp_path / "pelit.csv").write_text("Konsoli;Peli;Vuosi\nPS2;RimWorld;2013\nPS2;Purl;2001\n")
    ui.window.receive(str(tmp_path / "pelit.csv"))
    ui.wait_for("Which column has the games' titles?")
    ui.click("Peli: RimWorld, Purl")
    ui.wait_for("New: 2")
    assert [slot.sticker for slot in ui.page.grid.slots] == ["Genre known", "Genre by chance"]
    ui.click("Show: Known: 1")
    ui.page.grid.setFocus()
    ui.press("Return")
    assert "Strategy, as Gamr knows “RimWorld”." in ui.words()
    ui.click("Genre: Puzzle")
    ui.control("Year").pick(2)
    ui.qtbot.waitUntil(lambda: ui.page.plan.games[1].listing.year == 2001, timeout=60_000)
    ui.settle()
    assert ui.page.grid.slots[0].sticker == "Corrected"
    ui.click("Import")
    ui.wait_for("Games: 2")
    genres = {each.game.name: each.game.genre for each in game.save.rows(IMPORTS).values()}
    assert genres["RimWorld"] == "puzzle"


def test_found_games_are_imported_met_caught_and_shown_as_the_players(
    ui, game, tmp_path, monkeypatch
):
    steamapps(tmp_path / "Steam", [Game("Knit"), Game("Portal"), Game("Purl")])
    found = [
        Launcher("Steam", sorted(tmp_path.glob("Steam/*/*.acf"))),
        Launcher("Lutris", [lutris(tmp_path, [Game("Knit™")])]),
    ]
    monkeypatch.setattr(launchers, "find_launchers", lambda: found)
    game.emit(Start("fps"))
    ui.go(Place.PACKS)
    ui.click("Find my games")
    ui.wait_for("Games: 3 · new: 2 · in the dex: 1")
    assert not game.save.rows(PACKS)
    ui.click("Import all")
    ui.wait_for("caught: 0 · in the dex: 1")
    assert len(game.save.rows(IMPORTS)) == 2
    ui.go(Place.DEX)
    ui.page.shown.pick("yours")
    assert [(each.card.name, each.unmet) for each in ui.page.grid.slots] == [("Portal", False)]
    game.emit(Hunt())
    ui.go(Place.BATTLE)
    assert "from Steam" in ui.page.arena.plates["foe"].accessibleName()
    ui.go(Place.SHELF)
    while not game.save.get(PACKS, "steam").caught:
        list(autoplay(game, 1))
    ui.go(Place.PACK_DEX, "steam")
    assert "CAUGHT 1 OF 2" in ui.words()
    ui.go(Place.LIBRARY)
    ui.page.pack.pick("steam")
    assert {each.card.name for each in ui.page.grid.slots} <= {"Knit", "Purl", "Portal"}
    assert 0 < len(ui.page.grid.slots) < game.player.owned


def test_the_other_launchers_are_still_on_offer_after_a_preview(ui, game, tmp_path, monkeypatch):
    steamapps(tmp_path / "Steam", [Game("Knit")])
    found = [
        Launcher("Steam", sorted(tmp_path.glob("Steam/*/*.acf"))),
        Launcher("Lutris", [lutris(tmp_path, [Game("Knit"), Game("Purl")])]),
    ]
    monkeypatch.setattr(launchers, "find_launchers", lambda: found)
    ui.go(Place.PACKS)
    ui.click("Find my games")
    ui.wait_for("Games: 2 · new: 2")
    ui.click("Preview Lutris")
    ui.press("Escape")
    ui.click("Preview Steam")
    ui.click("Import")
    ui.wait_for("Games: 2 · new: 1")
    ui.click("Import all")
    ui.until(lambda: len(game.save.rows(PACKS)) == 2 and not ui.window.overlays)
    assert ui.place is Place.PACKS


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
