import pytest

from app.play.autoplay import autoplay
from app.play.options import read_options
from app.poc.collection.library import Start
from app.poc.modes.expedition.commands import SetOut
from app.poc.modes.hunt.bot import best_for_tracks
from app.ui.base.routes import Place
from app.ui.kit.sheet import notice
from app.ui.shell.tips import tips_for
from tests.support import forge_link


@pytest.fixture
def ui(open_window, game):
    game.emit(Start("puzzle"))
    return open_window(game, tips=True)


def tip(ui):
    bar = ui.window.tip_bar
    return bar.tip.id if bar.isVisible() else None


def win_and_catch(ui):
    ui.press("Return", "P")
    ui.click("Catch")
    while ui.window.overlays:
        ui.press("Return")


def test_following_the_tips_brings_three_catches_and_an_invitation(ui, game):
    ui.go(Place.HUNT)
    assert tip(ui) == "tracks"
    win_and_catch(ui)
    assert tip(ui) == "switching"
    ui.click("Send it")
    assert (tip(ui), game.player.active != "portal") == (None, True)
    win_and_catch(ui)
    assert tip(ui) is None
    ui.click(ui.page.dealer.views[best_for_tracks(game.rules, game.save).card.genre])
    win_and_catch(ui)
    assert (game.player.owned, tip(ui)) == (4, "playthrough")
    ui.click("Have a look")
    assert ui.place is Place.PLAYTHROUGH


def test_a_tip_that_was_read_never_returns_and_one_hurried_past_does(ui, game):
    for _ in range(2):
        ui.go(Place.SHELF)
        ui.go(Place.HUNT)
        assert tip(ui) == "tracks"
    ui.click("Got it")
    ui.go(Place.SHELF)
    ui.go(Place.HUNT)
    assert (tip(ui), read_options(game.folder.options).tips_seen) == (None, ("tracks",))
    ui.press("Return")
    assert tip(ui) == "moves"


def test_a_tip_under_a_dialog_has_not_been_read(ui):
    ui.go(Place.HUNT)
    ui.hub.cover(notice("A heading", "Some words"))
    ui.window.tip_bar.reading.timeout.emit()
    assert ui.hub.options.tips_seen == ()
    ui.press("Escape")
    ui.window.tip_bar.reading.timeout.emit()
    assert ui.hub.options.tips_seen == ("tracks",)


def test_tips_can_be_turned_off(ui):
    ui.go(Place.HUNT)
    ui.click("No more tips")
    ui.press("Return")
    assert (ui.place, tip(ui)) == (Place.BATTLE, None)


def test_quirks_are_taught_in_the_first_league_battle(ui, game):
    game.emit(SetOut())
    ui.go(Place.MATCH)
    assert tip(ui) == "quirks"


def test_an_old_save_is_not_taught_what_it_has_done(ui, game):
    list(autoplay(game, 15))
    forge_link(game)
    taught = {each.id for place in Place for each in tips_for(ui.hub, place)}
    assert taught == {"quirks", "playthrough", "goals"}
