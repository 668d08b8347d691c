from types import SimpleNamespace

from msgspec.structs import replace

from app.arcade import Outcome
from app.arcade.market_day.rules import Offer
from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.ui.arcade.result_sheet import went_well
from app.ui.base.routes import Place
from app.ui.kit.buttons import Weight


def sit(ui):
    session = LocalSession(ui.game, built_in()["market-day"], seed="market")
    ui.go(Place.TABLE, session)
    return session


def wait(ui, session):
    ui.qtbot.waitUntil(lambda: 0 in session.to_act or bool(session.outcome))


def tempting(view):
    return "accept" in view.actions and view.gain(view.offer.change(0)) > 0


def opening_worth(session):
    return session.arcade_game.baseline(session.view)


def their_tags(ui):
    return [ui.page.board.shelves[1, row].price for row in range(3)]


def test_a_game_by_mouse(ui):
    session = sit(ui)
    ui.click("Offer")
    assert (session.moves, their_tags(ui)) == (0, ["?"] * 3)
    for name in ("Give apples", "Ask for cloth", "One more of cloth", "Offer"):
        ui.click(name)
    assert session.view.history[0].offer.change(0) == (-1, 0, 2)
    wait(ui, session)
    while not session.outcome:
        ui.click("Accept" if tempting(session.view) else "Pass")
        wait(ui, session)
    assert session.outcome.scores[0] > opening_worth(session)
    assert their_tags(ui) == list(map(str, session.view.their_values))


def test_a_game_by_keys(ui):
    session = sit(ui)
    ui.press("Right", "X", "Down", *["Left"] * 8, "Return")
    assert session.view.history[0].offer.change(0) == (0, session.view.opening[1][1], 0)
    wait(ui, session)
    ui.press("C")
    assert ui.page.board.draft == session.view.offer.change(0)
    while not session.outcome:
        ui.press("A" if tempting(session.view) else "S")
        wait(ui, session)
    assert session.outcome.scores[0] > opening_worth(session)


def test_a_game_resumes_after_a_restart(ui, open_window):
    session = sit(ui)
    ui.press("Left", "Return")
    wait(ui, session)
    status = ui.page.board.status()
    ui.close()
    again = open_window(ui.game)
    assert sit(again).view == session.view
    assert again.page.board.status() == status
    assert not again.control("Accept").barred


def test_accept_is_the_filled_button_only_for_a_gain(ui):
    session = sit(ui)
    weights = []
    for give, get in (((1, 0, 0), (0, 0, 0)), ((0, 0, 0), (1, 0, 0))):
        view = replace(session.view, offer=Offer(1, give, get), actions=("accept", "pass"))
        ui.page.board.show_view(view, acting=True, fresh=False)
        weights.append(ui.page.board.accept.weight)
    assert weights == [Weight.FILLED, Weight.OUTLINED]


def test_the_log_keeps_each_offer_before_what_was_said_of_it(ui):
    session = sit(ui)
    ui.press("Left", "Return")
    wait(ui, session)
    lines, name = ui.page.log.toPlainText().splitlines(), session.names[1]
    verdict, counter, *_ = lines[lines.index("You offer nothing for apples × 1.") + 1 :]
    assert verdict.startswith(f"{name}: ") and counter.startswith(f"{name} offers ")


def test_an_unscored_market_is_judged_by_gain_and_not_by_the_richer_stall(ui):
    local, board = sit(ui), ui.page.board
    mine, theirs = local.view.opening
    stocks = (mine[0] + 1, *mine[1:]), (theirs[0] - 1, *theirs[1:])
    board.view = replace(local.view, stocks=stocks, their_values=(2, 5, 5))
    served = SimpleNamespace(arcade_game=local.arcade_game, seat=0, outcome=Outcome((10, 99)))
    gain = f"+{local.view.values[0]}"
    assert board.standings((10, 99)) == [(0, gain, True), (1, "-2", False)]
    assert went_well(served, board)
