import threading

import pytest

from app.arcade import IllegalMove, MalformedMove, Stream
from app.core.errors import Refusal
from app.play.arcade.catalog import built_in
from app.play.arcade.remote_session import NoServer, RemoteSession, open_table, open_tables
from tests.server.serving import dead_port, until

WELL = built_in()["shared-well"]


def sit(server, arcade_game, table=None):
    table = table or open_table(server.port, arcade_game, 60)
    return RemoteSession(arcade_game, server.port, table.id, "Ada")


@pytest.mark.parametrize("game", built_in())
def test_a_game_is_finished_from_typed_views(server, game):
    arcade_game = built_in()[game]
    session, engine = sit(server, arcade_game), arcade_game.engine
    if not session.started:
        session.start()
    for phrase in engine.quick_phrases(session.view)[:1]:
        session.say(phrase)
        assert [line.phrase for line in session.talk if line.seat == 0] == [phrase]
    while not session.outcome:
        assert isinstance(session.view, engine.view_type)
        session.play(engine.bots[0].move(session.view, session.talk, Stream("test")))
    assert len(session.outcome.scores) == len(session.names) and session.rewards == ()


def test_others_moves_and_the_servers_errors_arrive(server):
    ada = sit(server, WELL)
    bo = sit(server, WELL, ada.table)
    bo.start()
    bo.play({"amount": 2})
    until(lambda: ada.advance() and ada.to_act == (0, 2, 3))
    assert not ada.advance()
    with pytest.raises(IllegalMove):
        bo.play({"amount": 2})
    with pytest.raises(MalformedMove):
        ada.play({"amount": 11})
    server.clock.now += 10**6
    with pytest.raises(Refusal, match="expired"):
        until(ada.advance)
    assert not ada.advance()


def test_a_dropped_session_frees_its_seat_and_its_thread(server):
    before = set(threading.enumerate())
    session = sit(server, WELL)
    (thread,) = (t for t in set(threading.enumerate()) - before if t.name == "served table")
    del session
    until(lambda: not thread.is_alive())
    assert not any(seat.name for seat in open_tables(server.port, WELL)[0].seats)


def test_proxy_variables_are_ignored(server, monkeypatch):
    with dead_port() as port:
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{port}")
        monkeypatch.setenv("no_proxy", "")
        assert open_tables(server.port, WELL) == []
        with pytest.raises(NoServer):
            open_tables(port, WELL)
