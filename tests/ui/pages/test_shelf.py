import subprocess
import sys
from itertools import combinations, pairwise

import pytest
from PySide6.QtWidgets import QApplication

from app.arcade.scoring import daily_seed
from app.content.rulesets import classic
from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.play.autoplay import autoplay
from app.play.game import today
from app.poc.collection.growth import Train
from app.poc.collection.library import Start
from app.poc.modes.playthrough.commands import StartDaily
from app.ui.base.routes import Place
from app.ui.i18n.catalogue import install_language
from app.ui.kit.paint import text_width
from app.ui.pages.shelf.contents import families
from app.ui.pages.shelf.next_up import GoalTile
from app.ui.pages.shelf.today import DailiesStrip, begun
from app.ui.theme import fonts
from app.ui.widgets.shelf_box import BoxButton
from scripts.make_samples import arcade_result
from tests.support import clear_gauntlet, solve_daily


@pytest.fixture
def ui(open_window, game):
    game.emit(Start("puzzle"))
    return open_window(game)


def names(shortcuts):
    return [words for words, _, _ in shortcuts]


def test_a_goal_leads_to_where_it_is_done(ui):
    assert len(ui.page.findChildren(GoalTile)) == 3
    ui.click("Forge a card of your own")
    assert ui.place is Place.FORGE


@pytest.mark.parametrize("place", sorted({each.place for each in classic().goals.deeds.values()}))
def test_every_deed_has_a_place_to_go(ui, place):
    ui.page.pursue(place)
    ui.settle()
    assert ui.place.name.lower() == {"arcade": "shelf", "challenge": "rivals"}.get(place, place)


def test_reached_goals_are_claimed_with_one_click(ui, game):
    list(autoplay(game, 1))
    ui.settle()
    gold = game.player.gold
    button = ui.control("Claim")
    promised = int(button.accessibleName().split()[1])
    ui.click(button)
    assert game.player.gold == gold + promised
    assert "reached" not in ui.words().replace("Goals reached", "")


def test_a_goal_is_pointed_out_once_when_it_is_reached(ui):
    toasts = []
    ui.hub.toasting.connect(lambda words, _: toasts.append(words))
    ui.hub.act(Train("portal", "atk"))
    ui.hub.act(Train("portal", "def"))
    assert [each for each in toasts if "Goal" in each] == [
        "Goal reached: Train a stat to rank 1. Claim it on the shelf."
    ]


def test_a_daily_is_left_until_it_has_its_result(ui, game):
    puzzles = ["Code Lock", "Maze Runner", "Tower Builder"]
    assert DailiesStrip(ui.hub).left == ["Gauntlet", "Playthrough", *puzzles]
    assert not names(begun(ui.hub))
    clear_gauntlet(game)
    game.emit(StartDaily(today(game)))
    seed = daily_seed("maze-runner", today(game))
    _, move = arcade_result(game, "maze-runner", seed).moves[0]
    LocalSession(game, built_in()["maze-runner"], today(game)).play(move)
    solve_daily(game, "code-lock")
    assert DailiesStrip(ui.hub).left == ["Playthrough", "Maze Runner", "Tower Builder"]
    assert names(begun(ui.hub)) == ["The Playthrough", "Maze Runner"]


@pytest.mark.parametrize("width", [1024, 1280, 2400])
def test_nothing_on_the_shelves_overlaps(ui, width):
    ui.window.resize(width, 700)
    ui.settle()
    shelves = ui.page.shelves
    assert list(shelves.headings)[1:4] == ["Puzzles", "Brainteasers", "Table games"]
    parts = [*shelves.findChildren(BoxButton), *shelves.headings.values()]
    assert all(shelves.rect().contains(each.geometry()) for each in parts)
    assert not any(a.geometry().intersects(b.geometry()) for a, b in combinations(parts, 2))


def test_neighbours_never_share_a_tile_colour(ui):
    for boxes in families(ui.hub).values():
        assert all(left.tile != right.tile for left, right in pairwise(boxes))


@pytest.mark.parametrize("language", ["es", "en"])
def test_every_tagline_and_small_line_fits_the_narrowest_box(ui, language):
    install_language(QApplication.instance(), language)
    boxes = [box for boxes in families(ui.hub).values() for box in boxes]
    install_language(QApplication.instance(), "en")
    assert not [box.tagline for box in boxes if text_width(box.tagline, fonts.text(11)) > 158]
    assert not [box.small for box in boxes if text_width(box.small.upper(), fonts.kicker(9)) > 158]


def test_the_account_line_takes_a_name(ui):
    assert "Bernard Suits" in ui.words()
    ui.click("Add your name")
    ui.type("<b>Ada")
    ui.press("Return")
    assert "Playing as <b>Ada." in ui.words()


def test_the_shelf_loads_no_engine_board_or_other_page():
    code = "import sys, app.ui.pages.shelf.page; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    heavy = "sqlalchemy", "jsonschema", "app.server", "app.ui.pages.dailies"
    heavy += "app.ui.art.face", "app.ui.art.creatures.kinds", "app.poc.league.battle"
    engines = tuple(f"app.arcade.{each.replace('-', '_')}" for each in built_in())
    assert not [each for each in loaded if each.startswith(heavy + engines)]
    assert not [each for each in loaded if each.endswith(".board")]


def test_every_filter_chip_takes_a_click(ui):
    for family, boxes in families(ui.hub).items():
        ui.click(f"Show: {family}")
        shown = ui.page.shelves.findChildren(BoxButton)
        assert [each.box.title for each in shown] == [box.title for box in boxes]
