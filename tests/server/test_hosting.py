import socket
import ssl
import sys
from contextlib import ExitStack, closing
from http.client import HTTPSConnection

import pytest
from msgspec.structs import replace

from app.play.arcade import courier, wire
from app.play.arcade.catalog import built_in
from app.play.arcade.remote_session import State
from app.play.arcade.served_table import HouseRules
from app.server import listener
from app.server.hosted import gate
from app.server.limits import AWAY_SECONDS, MOST_CONNECTIONS, MOST_MESSAGES
from tests.live import Line, hear, hosted, refusal, sit
from tests.server.serving import until

WELL, DICE, MARKET = (built_in()[game] for game in ("shared-well", "lucky-hand", "market-day"))


@pytest.fixture(autouse=True)
def brisk_couriers(monkeypatch):
    monkeypatch.setattr(courier, "POLL", 0.1)
    monkeypatch.setattr(courier, "RETRY", 0.02)


@pytest.fixture
def hosting():
    with hosted(WELL) as hosting:
        yield hosting


def started(invite, *names):
    sessions = [sit(invite, name) for name in names]
    sessions[0].start()
    for session in sessions:
        hear(session, lambda session=session: session.started)
    return sessions


def request(invite, method, path, secret=None):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    headers = {wire.SECRET_HEADER: secret.hex()} if secret else {}
    line = HTTPSConnection(invite.address, invite.port, context=context)
    with closing(line):
        line.request(method, path, headers=headers)
        response = line.getresponse()
        return response.status, response.read(), response.getheader("server")


def test_without_the_secret_every_route_gives_the_same_empty_answer(hosting):
    paths = ["/", "/openapi.json", "/api/games", "/api/sessions", "/api/sessions/hosted/join"]
    answers = {
        request(hosting.invite, method, path, secret)
        for path in paths
        for method, secret in (("GET", None), ("POST", bytes(16)))
    }
    assert answers == {(403, b"", None)}


def test_the_secret_opens_only_the_one_table(hosting):
    invite = hosting.invite
    for method, path in (
        ("POST", "/api/sessions"),
        ("POST", "/api/results"),
        ("GET", "/api/games"),
    ):
        assert request(invite, method, path, invite.secret)[0] == 404
    assert request(invite, "GET", "/api/sessions/hosted", invite.secret)[0] == 401


@pytest.mark.parametrize(
    ("wrong", "words"),
    [
        ({"secret": bytes(16)}, "does not accept that invite"),
        ({"fingerprint": bytes(32)}, "not the one that made the invite"),
    ],
)
def test_a_wrong_invite_takes_no_seat(hosting, wrong, words):
    ada = sit(hosting.invite, "Ada")
    assert words in str(sit(replace(hosting.invite, **wrong), "Bo").ending)
    assert sit(hosting.invite, "Cy").names == ["Ada", "Cy", "", ""] and not ada.ending


def test_a_wrong_certificate_is_sent_nothing(hosting, monkeypatch):
    heard = []
    monkeypatch.setattr(gate.Gate, "_refusal", lambda _, request: heard.append(request))
    assert sit(replace(hosting.invite, fingerprint=bytes(32)), "Bo").ending and not heard
    assert not sit(hosting.invite, "Bo").ending and heard


def test_a_table_of_another_game_or_version_is_refused(hosting):
    assert "another version" in str(sit(hosting.invite, "Ada", DICE).ending)


def test_a_flood_of_talk_is_refused_and_stops_nobody_else(hosting):
    ada, bo = started(hosting.invite, "Ada", "Bo")
    for _ in range(MOST_MESSAGES + 1):
        bo.say("spam")
    assert isinstance(refusal(bo), wire.Flooded)
    ada.say("quiet, please")
    hear(ada, lambda: any(line.seat == 0 for line in ada.talk))
    assert sum(line.seat == 1 for line in ada.talk) == MOST_MESSAGES


def test_a_flood_of_requests_is_refused(monkeypatch):
    monkeypatch.setattr(gate, "MOST_REQUESTS", 3)
    monkeypatch.setattr(gate, "REQUEST_SECONDS", 3600)
    with hosted(WELL) as hosting:
        invite = hosting.invite
        asked = [request(invite, "GET", "/", invite.secret)[0] for _ in range(4)]
        assert asked == [404, 404, 404, 429]
        assert "too much at once" in str(sit(invite, "Bo").ending)


@pytest.mark.skipif(sys.platform == "darwin", reason="its loopback has one address")
def test_a_flood_of_connections_keeps_nobody_else_out(hosting, monkeypatch):
    monkeypatch.setattr(listener, "HANDSHAKE_SECONDS", 3600)
    place = hosting.invite.address, hosting.invite.port
    with ExitStack() as held:
        for _ in range(MOST_CONNECTIONS + 1):
            last = held.enter_context(socket.create_connection(place, 60, ("127.0.0.2", 0)))
        assert last.recv(1) == b""
        assert sit(hosting.invite, "Ada").state is State.LIVE
    until(lambda: hosting._listener._has_room_for("127.0.0.2"))


def test_a_quiet_guest_is_shown_as_away_and_the_host_need_not_wait(hosting):
    ada, bo = started(hosting.invite, "Ada", "Bo")
    ada.free_seat(1)
    assert "has dropped" in str(refusal(ada))
    bo.drop()

    def time_passes():
        hosting.clock.now += AWAY_SECONDS / 100
        return ada.away == (1,)

    hear(ada, time_passes)
    ada.play({"amount": 3})
    ada.free_seat(1)
    hear(ada, lambda: ada.view.history)
    assert ada.table.seats[1].bot and ada.left == (1,)
    cy = sit(hosting.invite, "Cy")
    assert cy.seat == 2  # a latecomer does not get the seat that was Bo's
    back = sit(hosting.invite, "Bo")
    assert (back.seat, back.names[:3], back.left) == (1, ["Ada", "Bo", "Cy"], ())


def test_a_seat_taken_in_a_second_window_ends_in_the_first(hosting):
    first = sit(hosting.invite, "Ada")
    assert sit(hosting.invite, "Ada").seat == 0
    hear(first, lambda: first.ending)
    assert "another window" in str(first.ending)


def test_a_full_table_says_so_and_only_the_host_starts_it_or_sets_its_rules():
    with hosted(MARKET) as hosting:
        ada, bo = sit(hosting.invite, "Ada"), sit(hosting.invite, "Bo")
        assert str(sit(hosting.invite, "Cy").ending) == "That table is full."
        for attempt in (bo.start, lambda: bo.set_house_rules(HouseRules(talk="off"))):
            attempt()
            assert str(refusal(bo)) == "Only the host can do that."
        assert not ada.started and bo.table.house_rules.talk == "open"


def test_namesakes_are_told_apart(hosting):
    ada = sit(hosting.invite, "Ada")
    assert sit(hosting.invite, "Ada ").names[:2] == ["Ada", "Ada 2"] and ada.seat == 0


def test_quick_phrases_only_is_kept_by_the_table():
    with hosted(WELL, talk="phrases") as hosting:
        (ada,) = started(hosting.invite, "Ada")
        ada.say("psst")
        assert "house rules" in str(refusal(ada))
        phrase = WELL.engine.quick_phrases(ada.view)[0]
        ada.say(phrase)
        hear(ada, lambda: [line.phrase for line in ada.talk if line.seat == 0] == [phrase])


def test_the_turn_clock_plays_for_a_seat_and_bots_move_one_at_a_time():
    with hosted(DICE, turn_seconds=30, bot_seconds=1) as hosting:
        (ada,) = started(hosting.invite, "Ada")
        for _ in range(3):
            acts, mine = len(ada.view.acts), ada.table.to_act == (0,)
            hosting.clock.now += 30 if mine else 1
            hear(ada, lambda acts=acts: len(ada.view.acts) != acts or ada.view.results)
            if ada.view.results:
                break
            assert len(ada.view.acts) == acts + 1


def test_a_hung_host_is_waited_for_and_then_given_up(hosting, monkeypatch):
    with Line(hosting.invite.port) as line:
        (ada,) = started(replace(hosting.invite, port=line.port), "Ada")
        monkeypatch.setattr(wire, "PATIENCE", 0.1)
        line.hung = True
        hear(ada, lambda: ada.state is State.RECONNECTING)
        ada.play({"amount": 3})
        assert "may not have arrived" in str(refusal(ada)) and 0 not in ada.to_act
        monkeypatch.setattr(wire, "PATIENCE", 4)
        line.hung = False
        hear(ada, lambda: 0 in ada.to_act)
        assert not ada.view.history
        monkeypatch.setattr(courier, "GIVE_UP", 0)
        line.cut = True
        hear(ada, lambda: ada.ending)
        assert str(ada.ending) == "The table stopped answering."
