"""The places where a newcomer could lose the way."""

import pytest
from PySide6.QtCore import QPoint, QRect

from app.content.rulesets import league
from app.play.autoplay import autoplay
from app.poc.classic.catching import Catch
from app.poc.collection.library import Start, Use
from app.poc.model.tables import LIBRARY
from app.poc.modes.hunt.bot import better_fighter
from app.poc.modes.hunt.commands import Hunt, SetLure
from app.poc.modes.playthrough.commands import StartRun
from app.poc.modes.playthrough.starters import suggested
from app.ui.base.routes import Place
from app.ui.kit.figures import Figure
from tests.support import fight_on, play_run


@pytest.fixture
def newcomer(game):
    """Has won the three guided hunts."""
    game.emit(Start("puzzle"))
    while game.player.hunts < 3:
        if better := better_fighter(game.rules, game.save):
            game.emit(Use(better.card.id))
        game.emit(Hunt())
        fight_on(game)
        game.emit(Catch())
    return game


def tip(ui):
    bar = ui.window.tip_bar
    return bar.tip.id if bar.isVisible() else None


def lure_a_bad_match(game):
    game.emit(Use("portal"))
    game.emit(SetLure("rpg"))


def toasts_on(ui, rects):
    ui.window.toasts.arrange()  # as its timer is about to
    shown = [each for each in ui.window.toasts.showing if each.isVisible()]
    assert shown
    return [each.words for each in shown for rect in rects if rect.intersects(each.geometry())]


def area(ui, widget):
    return QRect(widget.mapTo(ui.window, QPoint()), widget.size())


def test_a_lure_leaves_one_track_and_a_bad_match_names_who_should_go(newcomer, open_window):
    lure_a_bad_match(newcomer)
    ui = open_window(newcomer)
    ui.click("Hunt")
    assert ui.page.tracks.edges == {"rpg": -1}
    better = better_fighter(newcomer.rules, newcomer.save).card
    assert better.genre in newcomer.rules.battle.beaten_by("rpg")
    assert ui.page.accessibleDescription().startswith(f"Send {better.name}:")
    ui.click(ui.page.dealer.views[better.genre])
    assert ui.page.accessibleDescription().startswith("Your lure leaves no doubt")


def test_a_defeat_owns_up_to_the_chain_and_names_a_game_to_send(newcomer, open_window):
    lure_a_bad_match(newcomer)
    better = better_fighter(newcomer.rules, newcomer.save).card
    ui = open_window(newcomer)
    ui.click("Hunt")
    ui.press("Return", "P")
    assert "Your chain of 3 wins is over." in ui.words()
    assert better.name in ui.words()
    ui.press("Return", "Return", "P")
    assert "DEFEAT" in ui.words().upper()
    assert "Your chain" not in ui.words()


def test_the_invitation_waits_for_an_answer(newcomer, open_window):
    ui = open_window(newcomer, tips=True, tips_seen=("switching",))
    ui.click("Hunt")
    assert (tip(ui), ui.window.tip_bar.reading.isActive()) == ("playthrough", False)
    ui.click("Shelf")
    assert (tip(ui), ui.window.tip_bar.reading.isActive()) == ("forge", True)
    ui.click("Hunt")
    assert tip(ui) == "playthrough"
    ui.click("Got it")
    ui.click("Shelf")
    ui.click("Hunt")
    assert tip(ui) == "goals"


def test_the_invitation_does_not_pester_an_old_hand(newcomer, open_window):
    list(autoplay(newcomer, 15))
    ui = open_window(newcomer, tips=True)
    ui.click("Hunt")
    assert (tip(ui), ui.window.tip_bar.reading.isActive()) == ("playthrough", True)


def test_the_shelf_tab_wears_a_dot_until_the_gold_is_claimed(newcomer, open_window):
    ui = open_window(newcomer)
    tab = ui.window.bar.tabs[Place.SHELF]
    assert tab.dotted
    ui.click("Claim")
    assert not tab.dotted


def test_toasts_leave_the_first_catch_in_sight(game, open_window):
    game.emit(Start("puzzle"))
    ui = open_window(game)
    ui.window.resize(1366, 768)
    ui.click("Hunt")
    ui.press("Return", "P")
    assert not toasts_on(ui, [area(ui, each) for each in ui.front.findChildren(Figure)])
    ui.click("Catch")
    assert not toasts_on(ui, [each.toRect() for each in ui.front.sights()])
    ui.press("Return")
    corner = area(ui, ui.page).topLeft()
    painted = [ui.page.sprite.square, *ui.page.sights()]
    assert not toasts_on(ui, [each.toRect().translated(corner) for each in painted])


def test_the_shop_says_which_genres_are_lacking(game, open_window):
    game.emit(Start("puzzle"))
    ui = open_window(game)
    ui.click("Hunt")
    ui.click("Lures")
    assert "Puzzle lure\n5 hunts\nof this genre only\nCaught 1 of 25" in ui.words()
    assert "RPG lure\n5 hunts\nof this genre only\nCaught 0 of 25" in ui.words()
    assert "needs no case" in ui.words()


def test_the_first_party_takes_the_caught_games_that_fit_before_a_loan(newcomer, open_window):
    newcomer.emit(Use("portal"))
    ui = open_window(newcomer)
    ui.click("Playthrough")
    team = list(ui.page.team)
    assert team[:2] == ["portal", "wizardry"]  # its Rare and its Epic are over the budget
    assert not newcomer.save.get(LIBRARY, team[2])
    ui.click("Party place 2")
    roster = ui.front.roster
    marked = {each.fighter.card.id for each in roster.rows if "In your party" in each.sticker}
    assert marked == set(team)
    assert roster.current.fighter.card.id not in team
    ui.press("Escape")
    ui.click("Set out")
    assert ui.place is Place.RUN


def test_the_map_stays_put_under_the_walking_party(newcomer, open_window):
    newcomer.emit(StartRun(tuple(suggested(league(), newcomer.save)), seed="FALLEN"))
    ui = open_window(newcomer, tips=True, speed="relaxed")
    ui.click("Playthrough")
    page = ui.page
    before = page.geometry()
    next(each for each in page.board.buttons if each.key).click()
    assert (page.timeline.running, tip(ui), page.geometry()) == (True, "map", before)
    page.timeline.finish()
    assert tip(ui) != "map"
    assert "map" in ui.hub.options.tips_seen


def test_the_map_says_what_to_do_and_how_the_fallen_return(newcomer, open_window):
    newcomer.emit(StartRun(tuple(suggested(league(), newcomer.save)), seed="FALLEN"))
    ui = open_window(newcomer, tips=True)
    ui.click("Playthrough")
    assert tip(ui) == "map"
    assert "The boss, at stop 7" in ui.page.accessibleDescription()
    ui.click("Shelf")
    play_run(
        newcomer,
        lambda run: run.phase != "fight" and not all(each.health for each in run.party.members),
    )
    ui.click("Playthrough")
    assert tip(ui) == "fallen"
