import pytest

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
from app.ui.pages.shelf.next_up import GoalTile
from app.ui.pages.shelf.today import begun, dailies_left
from scripts.make_samples import arcade_result
from tests.support import clear_gauntlet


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
    assert ui.place.name.lower() == ("shelf" if place == "arcade" else place)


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


def test_dailies_move_from_left_to_in_progress_to_gone(ui, game):
    puzzles = ["Code Lock", "Maze Runner", "Tower Builder"]
    assert names(dailies_left(ui.hub)) == ["Gauntlet", "Playthrough", *puzzles]
    assert not names(begun(ui.hub))
    clear_gauntlet(game)
    game.emit(StartDaily(today(game)))
    seed = daily_seed("maze-runner", today(game))
    _, move = arcade_result(game, "maze-runner", seed).moves[0]
    LocalSession(game, built_in()["maze-runner"], today(game)).play(move)
    assert names(dailies_left(ui.hub)) == ["Code Lock", "Tower Builder"]
    assert names(begun(ui.hub)) == ["The Playthrough", "Maze Runner"]
