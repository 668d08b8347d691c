import pytest

from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import Sitting
from app.ui.base.routes import Place


def sit(ui, seed="felt"):
    sitting = Sitting(ui.game, built_in()["lucky-hand"], seed=seed)
    ui.go(Place.TABLE, sitting)
    return sitting


def my_turn(ui, sitting):
    ui.qtbot.waitUntil(lambda: bool(sitting.outcome) or sitting.to_act == (0,))
    return not sitting.outcome


def choice(view):
    liked = ("keep", "reroll", "call", "bet") if view.hand % 2 else ("reroll", "call", "check")
    return next(action for action in liked if action in view.legal)


def act(ui, action, by):
    if by == "keys":
        ui.press({"reroll": "2", "keep": "K", "bet": "B"}.get(action, "C"))
    else:
        ui.click("Reroll die 2" if action == "reroll" else action.title())


@pytest.mark.parametrize("by", ["clicks", "keys"])
def test_a_game_is_played_to_the_end(ui, by):
    sitting, meant = sit(ui), []
    while my_turn(ui, sitting):
        meant.append(choice(sitting.view))
        act(ui, meant[-1], by)
        assert len(meant) < 60
    made = [act for result in sitting.view.results for act in result.acts if act.seat == 0]
    assert [act.action for act in made] == meant
    assert {act.die for act in made} == {None, 2}
    ui.qtbot.waitUntil(lambda: bool(ui.window.overlays))
    assert sitting.closed


def test_buttons_show_their_cost_and_a_barred_die_says_why(ui):
    sitting = sit(ui)
    my_turn(ui, sitting)
    before = sitting.view
    for action, cost in before.legal.items():
        assert ui.control(action.title() + (f" · {cost}" if cost else "")).barred == ""
    ui.press("1")
    assert sitting.view == before
    assert "between the two rounds" in ui.control("Reroll die 1").barred


def test_a_restart_keeps_the_hand_and_the_last_result(open_window, game):
    ui = open_window(game)
    sitting = sit(ui)
    while my_turn(ui, sitting) and not sitting.view.results:
        act(ui, choice(sitting.view), "keys")
    before, told = sitting.view, ui.page.board.last_hand.accessibleName()
    ui.close()
    ui = open_window(game)
    assert sit(ui, "another").view == before
    assert tuple(die.value for die in ui.page.board.dice) == before.dice
    assert ui.page.board.last_hand.accessibleName() == told
    assert f"of {before.results[-1].pots[0].chips}" in told


def test_the_key_that_skips_a_showdown_makes_no_move(open_window, game):
    ui = open_window(game, speed="relaxed")
    sitting = sit(ui)
    while not sitting.view.results or sitting.to_act != (0,):
        if not sitting.advance():
            sitting.play({"action": choice(sitting.view), "die": 1})
    board, moves = ui.page.board, sitting.moves
    board.show_view(sitting.view, acting=True, fresh=True)
    assert not board.buttons["fold"].isVisible()
    ui.press("F")
    assert sitting.moves == moves
    assert board.buttons["fold"].isVisible()
