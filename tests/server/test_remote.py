import threading

import pytest

from app.arcade import IllegalMove, MalformedMove, Stream
from app.play.arcade.catalog import built_in
from app.play.arcade.remote_session import RemoteSession, State
from app.play.arcade.served_table import open_table, open_tables
from app.play.arcade.wire import Endpoint, NoServer
from tests.live import hear, refusal
from tests.server.serving import dead_port, until

WELL = built_in()["shared-well"]


def sit(server, arcade_game, table=None):
    table = table or open_table(server.port, arcade_game, 60)
    session = RemoteSession(arcade_game, Endpoint(server.port), table.id, "Ada")
    hear(session, lambda: session.state is State.LIVE)
    return session


def finish(session):
    bot = session.arcade_game.engine.bots[0]
    while not session.outcome:
        assert isinstance(session.view, session.arcade_game.engine.view_type)
        session.play(bot.move(session.view, session.talk, Stream("test")))
        hear(session, lambda: session.outcome or session.seat in session.to_act)


@pytest.mark.parametrize("game", built_in())
def test_a_game_is_finished_from_typed_views(server, game):
    arcade_game = built_in()[game]
    session, engine = sit(server, arcade_game), arcade_game.engine
    if not session.started:
        session.start()
        hear(session, lambda: session.started)
    for phrase in engine.quick_phrases(session.view)[:1]:
        session.say(phrase)
        hear(session, lambda: any(line.seat == 0 for line in session.talk))
        assert [line.phrase for line in session.talk if line.seat == 0] == [phrase]
    finish(session)
    assert len(session.outcome.scores) == len(session.names) and session.rewards == ()


def test_others_moves_and_the_servers_errors_arrive(server):
    ada = sit(server, WELL)
    bo = sit(server, WELL, ada.table)
    bo.start()
    bo.play({"amount": 2})
    hear(ada, lambda: ada.to_act == (0, 2, 3))
    assert not ada.advance()
    bo.play({"amount": 2})
    assert isinstance(refusal(bo), IllegalMove)
    ada.play({"amount": 11})
    assert 0 not in ada.to_act
    assert isinstance(refusal(ada), MalformedMove)
    hear(ada, lambda: 0 in ada.to_act)
    server.clock.now += 10**6
    hear(ada, lambda: ada.state is State.ENDED)
    assert "expired" in str(ada.ending) and not ada.to_act


def test_playing_again_does_not_wait_for_a_program_that_has_gone_quiet(server):
    market = built_in()["market-day"]
    ada = sit(server, market)
    program = sit(server, market, ada.table)
    while not ada.outcome:
        hear(ada, lambda: ada.to_act or ada.outcome)
        version = ada.table.version
        (ada, program)[ada.to_act[0]].play({"action": "pass"})
        hear(ada, lambda version=version: ada.table.version > version)
    program.drop()
    ada.play_again()
    hear(ada, lambda: ada.again == (0,))
    assert ada.round == 1
    server.clock.now += 9
    hear(ada, lambda: ada.round == 2)
    assert not ada.outcome and not ada.again


def test_a_dropped_session_frees_its_seat_and_its_threads(server):
    before = set(threading.enumerate())
    session = sit(server, WELL)
    threads = [t for t in set(threading.enumerate()) - before if t.name.startswith("table")]
    assert len(threads) == 2
    del session
    until(lambda: not any(thread.is_alive() for thread in threads))
    assert not any(seat.name for seat in open_tables(server.port, WELL)[0].seats)


def test_proxy_variables_are_ignored(server, monkeypatch):
    with dead_port() as port:
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{port}")
        monkeypatch.setenv("no_proxy", "")
        assert open_tables(server.port, WELL) == []
        with pytest.raises(NoServer):
            open_tables(port, WELL)
