import pytest

from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.ui.base.routes import Place


def sit(ui, seed="felt"):
    session = LocalSession(ui.game, built_in()["lucky-hand"], seed=seed)
    ui.go(Place.TABLE, session)
    return session


def my_turn(ui, session):
    ui.qtbot.waitUntil(lambda: bool(session.outcome) or session.to_act == (0,))
    return not session.outcome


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
    session, meant = sit(ui), []
    while my_turn(ui, session):
        meant.append(choice(session.view))
        act(ui, meant[-1], by)
        assert len(meant) < 60
    made = [act for result in session.view.results for act in result.acts if act.seat == 0]
    assert [act.action for act in made] == meant
    assert {act.die for act in made} == {None, 2}
    ui.qtbot.waitUntil(lambda: bool(ui.window.overlays))
    assert session.closed


def test_buttons_show_their_cost_and_a_barred_die_says_why(ui):
    session = sit(ui)
    my_turn(ui, session)
    before = session.view
    for action, cost in before.legal.items():
        assert ui.control(action.title() + (f" · {cost}" if cost else "")).barred == ""
    ui.press("1")
    assert session.view == before
    assert "between the two rounds" in ui.control("Reroll die 1").barred


def test_a_restart_keeps_the_hand_and_the_last_result(open_window, game):
    ui = open_window(game)
    session = sit(ui)
    while my_turn(ui, session) and not session.view.results:
        act(ui, choice(session.view), "keys")
    before, told = session.view, ui.page.board.last_hand.accessibleName()
    ui.close()
    ui = open_window(game)
    assert sit(ui, "another").view == before
    assert tuple(die.value for die in ui.page.board.dice) == before.dice
    assert ui.page.board.last_hand.accessibleName() == told
    assert f"won {before.results[-1].pots[0].chips}" in told


def test_the_key_that_skips_a_showdown_makes_no_move(open_window, game):
    ui = open_window(game, speed="relaxed")
    session = sit(ui)
    while not session.view.results or session.to_act != (0,):
        if not session.advance():
            session.play({"action": choice(session.view), "die": 1})
    board, moves = ui.page.board, session.moves
    board.show_view(session.view, acting=True, fresh=True)
    assert not board.buttons["fold"].isVisible()
    ui.page.say("nice dice")  # which shows the seats afresh
    assert not any(plate.turn for plate in ui.page.plates)
    ui.press("F")
    assert ui.page.plates[-1].turn
    assert session.moves == moves
    assert board.buttons["fold"].isVisible()
