import sqlite3
from contextlib import closing

import pytest

from app.core.wording import english
from app.play.autoplay import autoplay
from app.play.options import Options, read_options
from app.poc.collection.library import Start
from app.poc.model.tables import MET
from app.poc.modes.hunt.commands import Hunt
from app.poc.text.riddle import riddle
from app.ui.base.routes import Place
from app.ui.theme.tokens import TABLES


@pytest.fixture
def ui(open_window, game):
    game.emit(Start("rpg"))
    list(autoplay(game, 10))
    return open_window(game)


def shown(ui):
    return [slot.card for slot in ui.page.grid.slots]


def test_the_library_searches_filters_and_opens_a_card(ui, game):
    ui.click("Library")
    assert len(shown(ui)) == game.player.owned
    ui.click("Genre: RPG")
    assert {card.genre for card in shown(ui)} == {"rpg"}
    ui.press("Slash")
    ui.type("zzz")
    assert "No game matches" in ui.words()
    ui.click("Clear the filters")
    ui.click(ui.page.search)
    ui.type("UNDER tale")
    assert [card.id for card in shown(ui)] == ["undertale"]
    ui.press("Return", "Return")
    assert (ui.place, ui.page.subject) == (Place.CARD, "undertale")
    ui.press("Escape")
    assert ui.place is Place.LIBRARY


def test_a_card_page_switches_fighter_but_not_in_battle(ui, game):
    ui.go(Place.LIBRARY)
    first, second = [card.id for card in shown(ui) if card.id != game.player.active][:2]
    ui.go(Place.CARD, first)
    ui.click("Make active fighter")
    assert game.player.active == first
    game.emit(Hunt())
    ui.go(Place.CARD, second)
    assert ui.control("Make active fighter").barred == "Finish or flee the battle first."
    ui.click("Make active fighter")
    assert game.player.active == first


def test_reset_asks_first_and_keeps_a_backup_and_the_identity(ui, game):
    did, owned = game.did, game.player.owned
    ui.go(Place.LIBRARY)
    ui.click("Reset")
    ui.press("Return")
    assert game.player.owned == owned
    ui.click("Reset")
    ui.click("Reset my save")
    assert (ui.place, game.player.owned, game.did) == (Place.STARTER, 0, did)
    assert len(list(game.folder.path.glob("backups/*before-reset*"))) == 1


def test_the_dex_keeps_unmet_games_secret(ui, game):
    ui.go(Place.DEX)
    unmet = [slot for slot in ui.page.grid.slots if slot.unmet]
    assert len(unmet) == 150 - len(game.save.rows(MET))
    assert all(slot.card.name not in slot.spoken for slot in unmet)
    ui.click(ui.page.search)
    ui.type(unmet[0].card.name)
    assert unmet[0].card not in shown(ui)


def test_a_silhouette_gives_its_clue_by_keyboard_and_pointer(ui):
    ui.go(Place.DEX)
    ui.page.shown.show_value("unmet")
    ui.page.refresh()
    grid = ui.page.grid
    card, index = grid.slots[0].card, grid.model().index(0)
    assert all(part in index.data() for part in (str(card.year), "FPS", riddle(card, english)))
    for ask in (
        lambda: ui.press("Return"),
        lambda: ui.click(grid.viewport(), grid.visualRect(index).center()),
    ):
        ask()
        assert ui.front.accessibleName() == index.data()
        assert riddle(card, english) in ui.words()
        assert card.name not in ui.words()
        ui.press("Escape")
        assert (ui.place, ui.front) == (Place.DEX, ui.window)


def test_verify_passes_and_then_names_a_row_edited_by_hand(ui, game):
    ui.go(Place.IDENTITY)
    assert game.did in ui.words()
    ui.click("Verify")
    ui.wait_for("All is well")
    with closing(sqlite3.connect(game.folder.save)) as database, database:
        database.execute("UPDATE library SET level = 50 WHERE id = 'undertale'")
    ui.click("Verify")
    ui.wait_for("the row “undertale” in the library table")


def test_the_log_gives_each_side_of_a_turn_its_own_line(ui):
    ui.go(Place.IDENTITY)
    assert max(each.count(" uses ") for each in ui.words().splitlines()) == 1


def test_the_rulebook_prints_the_rulesets_numbers(ui):
    ui.click("Rulebook")
    ui.click("Chapter: Cards")
    assert {"42%", "260", "7 · Everyone 10+"} <= set(ui.words().splitlines())


@pytest.mark.parametrize("style", TABLES.values(), ids=TABLES)
def test_a_table_style_is_kept_and_worn(ui, game, style):
    ui.go(Place.HUNT)
    ui.click("Options")
    ui.click(style.name)
    assert read_options(game.folder.options).table == style.id
    ui.press("Escape")
    assert ui.page.table is style


def test_a_damaged_option_does_not_cost_the_others(tmp_path):
    path = tmp_path / "options.json"
    path.write_text('{"volume": 900, "speed": "brisk", "unheard_of": 1}')
    assert read_options(path) == Options(speed="brisk")
    path.write_text("{")
    assert read_options(path) == Options()


def test_going_back_returns_to_the_same_place_on_the_shelf(ui):
    ui.click("Packs")
    ui.press("Escape")
    assert ui.page.scroller.verticalScrollBar().value() > 0
    assert ui.window.focusWidget().accessibleName() == "Packs"
