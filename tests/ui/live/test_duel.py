"""Two real windows, each on its own save, fight a duel on loopback."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication

from app.ledger.invites import find_invite
from app.play.duel import player as player_module
from app.play.duel import session as session_module
from app.poc.model.card_sources import BuiltIn, SharedFighter
from app.poc.sharing.names import SetName
from app.poc.sharing.tables import RIVALS
from app.ui.base.routes import Place
from app.ui.modes.duel.duelling import Duelling
from app.verify.links import open_link
from tests.live import Line


def session(ui):
    return Duelling.of(ui.hub.hold).session


def turns(ui):
    return len(session(ui).player.duel.steps) - 1


def score(ui, rival):
    row = ui.game.save.get(RIVALS, rival.game.did)
    return row and (row.won, row.lost)


def host_duel(ui, place=Place.LEAGUE):
    ui.activate().go(place)
    ui.click("Host a duel")
    ui.click("Host on 127.0.0.1")
    ui.until(lambda: ui.place is Place.ROOM)
    ui.click("Copy invite")
    return find_invite(QGuiApplication.clipboard().text())


def start(ada, bo):
    ada.wait_for("Everyone is here")
    ada.activate().click("Start")
    ada.until(lambda: ada.place is bo.place is Place.DUEL)


def at_first_turn(*uis):
    """Whoever has not picked a lead takes their first."""
    for ui in uis:
        ui.until(lambda ui=ui: session(ui).player.duel.teams)
        if session(ui).player.must_choose and turns(ui) < 0:
            ui.wait_for("Choose your lead")
            ui.activate().press("1")
    uis[0].until(lambda: all(ui.page.default and turns(ui) == 0 for ui in uis))


def play_round(*uis):
    """Whoever has a choice presses Enter."""
    before = turns(uis[0])
    for ui in uis:
        if session(ui).player.must_choose:
            ui.until(lambda ui=ui: ui.page.default)
            ui.activate().press("Return")
    uis[0].until(lambda: all(turns(ui) > before for ui in uis))


@pytest.fixture
def duelling(player, join):
    """Ada and Bo, at the first turn."""
    ada, bo = player("Ada"), player("Bo")
    join(bo, host_duel(ada, Place.RIVALS).link)
    start(ada, bo)
    at_first_turn(ada, bo)
    return ada, bo


def test_a_duel_is_finished_through_a_drop_and_a_restart(player, friend, open_window, join, paste):
    newcomer = friend("Bo")  # who borrows three starters
    newcomer.emit(SetName("<b>Bo"))
    ada, bo = player("Ada"), open_window(newcomer)
    invite = host_duel(ada)
    assert "On loan: " in ada.words()
    ada.click("Change team")
    assert ada.place is Place.TEAM and not ada.window.overlays
    ada.press("Escape")
    with Line(invite.port) as line:
        link = replace(invite, port=line.port).link
        join(bo, link)
        start(ada, bo)
        ada.wait_for("Choose your lead")
        ada.activate().press("1")
        ada.wait_for("Waiting for <b>Bo…")
        bo.wait_for("Has chosen")
        lead = session(bo).player.rules.starters[2]
        bo.activate().click(f"Lead with {lead.name}")
        at_first_turn(ada, bo)
        assert bo.page.arena.plates["you"].combatant.card.id == lead.id
        assert ada.page.arena.plates["foe"].combatant.card.id == lead.id

        line.cut = True
        bo.wait_for("The connection has dropped")
        bo.activate().press("1")
        assert bo.page.sidebar.order == "Waiting for your rival…"
        assert bo.page.moves[0].flag == "Chosen"
        line.cut = False
        ada.until(lambda: ada.page.rival.doing == "Has chosen")

        bo.close()
        ada.activate().click(ada.page.moves[0])
        assert ada.page.sidebar.order == "Waiting for your rival…" and turns(ada) == 0
        assert ada.page.moves[1].barred == "Waiting for <b>Bo…"
        bo = open_window(newcomer)
        join(bo, link)
        ada.until(lambda: turns(ada) == turns(bo) == 1 and ada.page.default and bo.page.default)
        assert session(ada).player.steps[-1].battle.turns == ((1, 1),)

        while not session(ada).player.duel.record:
            play_round(ada, bo)
        for ui in (ada, bo):
            ui.wait_for("You both signed it")
        assert ada.page.log.toPlainText() == bo.page.log.toPlainText()
        won = session(ada).player.duel.record.winner == 0
        assert ("You beat <b>Bo!" if won else "<b>Bo wins the duel") in ada.words()
        assert (score(ada, bo), score(bo, ada)) == ((won, not won), (not won, won))

        ada.activate().click("Result link")
        ada.click("Copy link")
        result = QGuiApplication.clipboard().text()
        assert open_link(result).won == won

        ada.click("Play again")
        bo.wait_for("Ada would like to play again")
        bo.activate().click("Play again")
        bo.wait_for("Choose your lead")
        ada.wait_for("Choose your lead")
        bo.click("Leave")
        assert "goes on nobody's score" in bo.words()
        bo.click("Leave")
        ada.wait_for("This table has ended")

    paste(bo, result)
    assert bo.place is Place.MATCH_REPLAY and score(bo, ada) == (not won, won)
    assert bo.page.subject.battle.you.members[0].card.id == lead.id


def test_giving_up_asks_first_and_only_an_ended_duel_is_followed_by_another(duelling):
    ada, bo = duelling
    first = session(ada).player.duel.id
    bo.activate().press("F", "Return")
    assert not bo.window.overlays and not session(bo).player.duel.record
    bo.press("F")
    bo.click("Give up")
    ada.wait_for("Bo gave up")
    bo.until(lambda: session(bo).remote.outcome and session(ada).remote.outcome)
    bo.click("Change team")
    assert bo.place is Place.TEAM
    bo.click("Play again")
    ada.activate().click("Play again")
    ada.until(lambda: bo.place is Place.DUEL)
    at_first_turn(ada, bo)
    assert session(bo).player.duel.id == session(ada).player.duel.id != first
    assert (score(ada, bo), score(bo, ada)) == ((1, 0), (0, 1))

    session(bo).key = "the round before"  # as if the host had moved the table on
    bo.activate().press("1")
    bo.wait_for("The host has started the table afresh")


@pytest.mark.parametrize("leaver", [0, 1], ids=["host", "guest"])
def test_leaving_concedes_and_the_winner_gets_a_link(duelling, leaver):
    gone, left = duelling[leaver], duelling[1 - leaver]
    gone.activate().press("Escape")
    assert "It counts as giving up" in gone.words()
    gone.click("Leave" if leaver else "Close the table")
    left.until(lambda: session(left).remote.ending and "You both signed it" in left.words())
    assert (score(left, gone), score(gone, left)) == ((1, 0), (0, 1))
    assert len(left.window.overlays) == 1
    left.activate().click("Result link")
    left.click("Copy link")
    assert open_link(QGuiApplication.clipboard().text()).won


def test_a_rival_who_stalls_can_be_left_at_no_cost(duelling, monkeypatch):
    ada, bo = duelling
    bo.activate().press("1")
    bo.until(lambda: ada.page.rival.doing == "Has chosen")
    assert bo.page.give_up.words == "Give up"
    monkeypatch.setattr(session_module, "THINKING", 0)
    bo.until(lambda: bo.page.rival.doing == "Is taking a long time")
    assert ada.page.give_up.words == "Give up"
    bo.click("Call it off")
    bo.click("Leave")
    ada.wait_for("This table has ended")
    assert score(ada, bo) is score(bo, ada) is None


def test_a_rival_who_will_not_sign_still_goes_on_the_score(duelling, monkeypatch):
    ada, bo = duelling
    monkeypatch.setattr(session_module, "ANSWERING", 0)
    bo.hub.hold.session.play({"do": "give-up"})  # and its own program, which did not, stops there
    bo.wait_for("The host has made up a move")
    ada.wait_for("Bo has not signed it")
    ada.activate().click("Leave")
    ada.click("Close the table")
    assert (score(ada, bo), score(bo, ada)) == ((1, 0), None)


def test_an_illegal_team_is_told_so_and_changes_nothing(player, join, monkeypatch):
    ada, bo = player("Ada"), player("Bo")
    heads = [ui.game.save.head for ui in (ada, bo)]
    honest, giant = player_module.own_team, (SharedFighter(BuiltIn("doom"), 999),)
    monkeypatch.setattr(player_module, "own_team", lambda x: giant if x is bo.game else honest(x))
    monkeypatch.setattr(player_module, "check_secret", lambda *_: None)
    monkeypatch.setattr(session_module, "_CROSSING", 0)
    join(bo, host_duel(ada).link)
    start(ada, bo)
    bo.wait_for("This duel cannot go on")
    assert "claims level 999" in bo.words()
    monkeypatch.setattr(session_module, "ANSWERING", 0)
    ada.until(lambda: "Bo has not shown a legal team" in ada.page.notice)
    bo.activate().click("Leave")
    ada.wait_for("This table has ended")
    assert [ui.game.save.head for ui in (ada, bo)] == heads
