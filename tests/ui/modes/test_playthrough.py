from contextlib import closing

import pytest
from PySide6.QtWidgets import QApplication, QLineEdit

from app.content.rulesets import league
from app.play.game import Game, today
from app.play.links.create import playthrough_link
from app.play.saves.verify import verify_save
from app.poc.collection.library import Start
from app.poc.model.tables import LIBRARY
from app.poc.modes.playthrough.commands import Abandon, StartDaily
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.history import last_run
from app.poc.modes.playthrough.starters import suggested
from app.poc.modes.playthrough.tables import Took, Went
from app.poc.simulation.playthrough_bots import Planner
from app.ui.art.glyphs import _code_points
from app.ui.base.routes import Place
from app.ui.modes.playthrough.ending import Ending
from tests.support import best_choice, play_run, slow, winning_run

RULES = league()


@pytest.fixture
def player(game):
    game.emit(Start("puzzle"))
    return game


@pytest.fixture
def on_the_map(player, open_window):
    player.emit(StartDaily(today(player)))
    ui = open_window(player)
    ui.click("Playthrough")
    assert ui.place is Place.RUN
    return ui


def click_on(ui, until):
    while not until(run := last_run(ui.game.save)):
        if ui.game.player.match:
            ui.click([*ui.page.moves, *ui.page.benches["you"]][best_choice(ui.game) - 1])
            continue
        match Planner(RULES).step(run):
            case Went(lane, lead):
                ui.click(ui.page.seats[lead])
                stops = (each for each in ui.page.board.buttons if each.key)
                ui.click(next(each for each in stops if each.stop.lane == lane))
            case Took(offer, replacing):
                ui.click(ui.page.counter.cards[offer])
                if replacing is not None:
                    ui.click(f"Replace {run.party.members[replacing].card.name}")
            case _:
                ui.click(ui.page.leave)
        assert last_run(ui.game.save) != run


@slow
def test_a_library_of_one_wins_a_run_by_clicks_with_a_restart_in_the_middle(
    player, open_window, clock
):
    ui = open_window(player)
    ui.click("The Playthrough")
    ui.click(ui.page.findChild(QLineEdit))
    ui.type(winning_run(*suggested(RULES, player.save)).setup.seed.lower())
    ui.click("Set out")
    click_on(ui, lambda run: run.passed > 9 and run.phase == "draft")
    offers = [each.accessibleName() for each in ui.page.counter.cards.values()]
    ui.close()
    player.close()

    with closing(Game(player.folder, clock)) as game:
        ui = open_window(game)
        ui.click("Playthrough")
        assert [each.accessibleName() for each in ui.page.counter.cards.values()] == offers
        click_on(ui, lambda run: run.over)
        assert isinstance(ui.front, Ending)
        ui.press("Return")
        assert "The shelves are saved" in ui.words()
        ui.click("Copy as text")
        assert QApplication.clipboard().text().count("🐲") == 3
        run = last_run(game.save)
        ui.click(f"Keep {run.keepsakes[0].name}")
        assert game.save.get(LIBRARY, run.keepsakes[0].id)
        ui.go(Place.RECORD, "runs")
        ui.click("Open run 1")
        ui.click("Replay Boss")
        assert ui.place is Place.MATCH_REPLAY
        ui.close()
    assert verify_save(player.folder).fault is None


def test_the_whole_map_can_be_read_and_walked_by_keyboard(on_the_map):
    ui, read = on_the_map, set()
    ui.press("Right")
    for column in range(7):
        for key in ("Up",) * 3 + ("Down",) * 3:
            ui.press(key)
            focused = QApplication.focusWidget()
            assert focused.stop.depth == column
            assert focused.accessibleDescription()
            assert ui.page.inspector.isVisible()
            read.add(focused.accessibleName())
        ui.press("Right")
    assert len(read) == len(ui.page.board.buttons)
    ui.press("Return")
    assert last_run(ui.game.save).route == ()
    ui.press("2")
    assert (ui.place, last_run(ui.game.save).route) == (Place.MATCH, (1,))


def test_keys_left_over_from_a_fight_take_no_offer(on_the_map):
    ui = on_the_map
    click_on(ui, lambda run: run.phase == "draft")
    before = last_run(ui.game.save)
    ui.press("Return", "Return", "1", "M")
    assert ui.page.board.isVisible()
    ui.press("A", "M")
    assert last_run(ui.game.save) == before
    ui.press("A")
    assert len(last_run(ui.game.save).party.perks) == 1


def test_abandoning_asks_first(on_the_map):
    ui = on_the_map
    ui.click("Abandon…")
    ui.press("Return")
    assert not last_run(ui.game.save).over
    ui.click("Abandon…")
    ui.click("Abandon")
    assert (ui.place, last_run(ui.game.save).phase) == (Place.RUN_SUMMARY, "abandoned")


def test_a_friends_daily_is_hidden_until_it_is_played_and_then_compared(
    player, friend, open_window
):
    other = friend("other", "fps")
    other.emit(StartDaily(today(other)))
    play_run(other, until=lambda run: run.passed == 2)
    other.emit(Abandon())
    link, ui = playthrough_link(other, last_run(other.save)), open_window(player)
    ui.window.receive(link)
    ui.settle()
    assert "The route" not in ui.words()
    ui.click("Play this daily")
    player.emit(Abandon())
    ui.window.receive(link)
    ui.settle()
    assert {"The route", "Them", "You"} <= set(ui.words().splitlines())


def test_the_compendium_shows_only_what_has_been_found(on_the_map):
    ui = on_the_map
    click_on(ui, lambda run: run.phase == "draft")
    offered = RULES.perks[last_run(ui.game.save).offers[0].do[0].perk].name
    ui.go(Place.COMPENDIUM)
    assert "400" in ui.control("Unlock Pocket Money").barred
    ui.click("Show: Power-ups")
    assert {each.name for each in RULES.perks.values()} & set(ui.words().splitlines()) == {offered}


def test_everything_has_an_icon_and_no_two_perks_share_one():
    content = content_of(RULES)
    for each in (*RULES.perks.values(), *content.events.values(), *content.unlocks.values()):
        assert each.icon in _code_points()
    assert len({each.icon for each in RULES.perks.values()}) == len(RULES.perks)
