import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from app.arcade.runner import LONGEST_LINE, MOST_LINES
from app.play.arcade.catalog import built_in
from app.play.links.create import challenge_result_link, last_battle
from app.server import limits
from tests.support import beat_challenge, forge_link, shared_file

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def http(server):
    with httpx.Client(base_url=server.address, trust_env=False, timeout=60) as client:
        yield client


class Seat:
    def __init__(self, http, table, name="Ada"):
        self.http, self.path = http, f"/api/sessions/{table}"
        ticket = http.post(f"{self.path}/join", json={"name": name}).json()
        self.headers = {"Authorization": f"Bearer {ticket['token']}"}

    def get(self, route="", **query):
        return self.http.get(self.path + route, params=query, headers=self.headers)

    def post(self, route, body=None):
        return self.send(route, json.dumps(body))

    def send(self, route, content):
        return self.http.post(self.path + route, content=content, headers=self.headers | JSON)


def table(http, game="shared-well", **terms):
    return http.post("/api/sessions", json={"game": game, **terms}).json()["id"]


def refusal(response):
    assert response.json()["message"]
    return response.status_code, response.json()["code"]


def test_the_games_are_the_catalogs(http):
    catalog = json.loads(shared_file("reference/arcade-catalog.json").read_text())["games"]
    for ours, theirs in zip(http.get("/api/games").json()["games"], catalog, strict=True):
        assert ours.keys() | {"chat"} == theirs.keys() | {"chat"}
        for key in ("id", "name", "kind", "minPlayers", "maxPlayers"):
            assert ours[key] == theirs[key]
        assert unworded(ours["moveFormat"]) == unworded(theirs["moveFormat"])


def unworded(schema):
    if not isinstance(schema, dict):
        return schema
    return {k: unworded(v) for k, v in schema.items() if k not in ("description", "examples")}


def test_openapi_describes_the_bodies_and_no_page_needs_the_internet(http):
    document = http.get("/openapi.json").json()
    assert "turnSeconds" in document["components"]["schemas"]["NewSession"]["properties"]
    answers = document["paths"]["/api/sessions/{id}/moves"]["post"]["responses"]
    assert "SeatView" in str(answers["200"]) and "Problem" in str(answers["4XX"])
    assert refusal(http.get("/docs")) == refusal(http.get("/redoc")) == (404, "not_found")
    assert refusal(http.put("/api/games")) == (405, "method_not_allowed")


def test_a_table_is_listed_until_it_fills(http):
    opened = table(http, people=2)
    ada = Seat(http, opened)
    (listed,) = http.get("/api/sessions").json()["sessions"]
    assert [seat["bot"] for seat in listed["seats"]] == [False, False, True, True]
    assert refusal(ada.post("/moves", {"amount": 1})) == (409, "not_started")
    assert Seat(http, opened, "Bo").get().json()["status"] == "playing"
    assert http.get("/api/sessions").json() == {"sessions": []}
    assert refusal(ada.post("/join", {"name": "Cy"})) == (409, "already_started")


def test_bots_take_empty_and_abandoned_seats(http):
    opened = table(http, people=4)
    ada, bo = Seat(http, opened), Seat(http, opened, "Bo")
    assert [seat["bot"] for seat in ada.post("/start").json()["seats"]].count(True) == 2
    assert ada.post("/moves", {"amount": 3}).json()["toAct"] == [1, 2, 3]
    assert bo.post("/leave").status_code == 204
    assert ada.get().json()["toAct"] == [0, 1, 2, 3]
    assert refusal(bo.get()) == (401, "wrong_token")


def test_malformed_and_illegal_moves_differ_and_cost_no_turn(http):
    ada = Seat(http, table(http, "market-day"))
    before = ada.get().json()
    for body in ('{"action": "steal"}', "[1]", "{", "", '{"action": NaN}', "[" * 50_000, b"\xff"):
        assert refusal(ada.send("/moves", body)) == (400, "malformed_move")
    greedy = {"action": "offer", "give": {"apples": 9999}, "get": {"cloth": 1}}
    assert refusal(ada.post("/moves", greedy)) == (409, "illegal_move")
    assert ada.get().json() == before


def test_a_long_poll_ends_with_a_change_or_with_its_wait(http):
    opened = table(http, people=2)
    ada, bo = Seat(http, opened), Seat(http, opened, "Bo")
    version = ada.get().json()["version"]
    assert ada.get(after=version, wait=0.01).json()["version"] == version
    with ThreadPoolExecutor() as pool:
        polled = pool.submit(ada.get, after=version)
        bo.post("/messages", {"text": "<b>hello</b>"})
        said = polled.result().json()["messages"]
    assert "<b>hello</b>" in [each["text"] for each in said]
    assert ada.get("/messages", skip=len(said) - 1).json()["messages"] == said[-1:]


def test_deadlines_fire_with_no_request_and_the_seed_is_told_last(http, server):
    ada = Seat(http, table(http, seed="open sesame", turnSeconds=5))
    seen = ada.get().json()
    assert seen["secondsLeft"] == 5 and seen["seeded"]
    with ThreadPoolExecutor() as pool:
        polled = pool.submit(ada.get, after=seen["version"])
        with pytest.raises(TimeoutError):
            polled.result(0.3)
        server.clock.now += 5
        assert polled.result().json()["version"] == seen["version"] + 1
    while not seen["outcome"]:
        assert "sesame" not in str(seen)
        server.clock.now += 5
        seen = ada.get().json()
    assert (seen["outcome"]["scores"][0], seen["seed"]) == (0, "open sesame")
    server.clock.now += limits.FINISHED_SECONDS
    assert refusal(ada.get()) == (404, "unknown_session")


def test_only_a_seats_own_token_opens_it(http):
    ada, other = Seat(http, table(http)), Seat(http, table(http))
    for headers in ({}, other.headers, {"Authorization": b"Bearer \xe9"}):
        ada.headers = headers
        for answer in (
            ada.get(),
            ada.get("/messages"),
            ada.post("/moves", {"amount": 1}),
            ada.post("/messages", {"text": "hi"}),
            ada.post("/start"),
            ada.post("/leave"),
        ):
            assert refusal(answer) == (401, "wrong_token")


def test_foreign_hosts_and_origins_are_refused(http, server):
    for host in ("games.example", "127.0.0.1.example", "localhost:1@games.example"):
        assert refusal(http.get("/api/games", headers={"Host": host})) == (403, "foreign_host")
    for origin in ("http://games.example", "null", "http://127.0.0.1"):
        answer = http.get("/api/games", headers={"Origin": origin})
        assert refusal(answer) == (403, "foreign_origin")
    assert http.get("/api/games", headers={"Origin": server.address}).status_code == 200


def test_bodies_and_messages_have_limits(http):
    ada = Seat(http, table(http))
    largest = b'{"text": "hi"}'.ljust(limits.LARGEST_BODY)
    assert ada.send("/messages", largest).status_code == 200
    for body in (largest + b" ", iter([largest, b" "])):
        assert refusal(ada.send("/messages", body)) == (413, "body_too_large")
    for text in (" ", "x" * (LONGEST_LINE + 1)):
        assert refusal(ada.post("/messages", {"text": text})) == (400, "bad_request")
    while (answer := ada.post("/messages", {"text": "hi"})).status_code == 200:
        assert len(answer.json()["messages"]) <= MOST_LINES
    assert refusal(answer) == (429, "too_many_messages")


def test_tables_are_limited_and_idle_ones_expire(http, server):
    ada = Seat(http, table(http, "code-lock"))
    for _ in range(limits.MOST_TABLES - 1):
        table(http)
    assert refusal(http.post("/api/sessions", json={"game": "code-lock"}))[1] == "too_many_tables"
    for _ in range(2):
        server.clock.now += limits.IDLE_SECONDS - 1
        assert ada.get().status_code == 200
    assert http.get("/api/sessions").json() == {"sessions": []}


def test_impossible_tables_are_refused(http):
    assert refusal(http.post("/api/sessions", json={"game": "chess"})) == (404, "unknown_game")
    for terms in ({"people": 0}, {"people": 5}, {"turnSeconds": 0}, {"seed": ""}, {"peeple": 2}):
        answer = http.post("/api/sessions", json={"game": "shared-well", **terms})
        assert refusal(answer) == (400, "bad_request")


def test_a_result_is_replayed(http, friend):
    maker, rival = friend("a", "fps"), friend("b", "fps")
    _, challenge = forge_link(maker)
    beat_challenge(rival, challenge)
    link = challenge_result_link(rival, last_battle(rival))
    verdict = http.post("/api/results", json={"link": link}).json()
    assert (verdict["holds"], verdict["won"], verdict["sender"]) == (True, True, rival.did)
    for text, why in ((link[:-30], "cut short"), (challenge, "challenge"), ("hi", "no Gamr link")):
        verdict = http.post("/api/results", json={"link": text}).json()
        assert not verdict["holds"] and why in verdict["reason"]


KEYS = st.sampled_from(["game", "people", "seed", "turnSeconds", "name", "text", "link", "\ud800"])
ODD = st.sampled_from(["market-day", "offer", "\ud800", "\0", "{x}", 10**400, None, True])
VALUES = ODD | st.floats() | st.integers() | st.text(max_size=5)
BODIES = st.dictionaries(KEYS, VALUES, max_size=2) | st.fixed_dictionaries(
    {"action": ODD, "give": st.dictionaries(KEYS, VALUES, max_size=2)}
)


@settings(suppress_health_check=list(HealthCheck), max_examples=80)
@given(body=BODIES)
def test_no_body_is_the_servers_fault(http, body):
    ada, sent = Seat(http, table(http, "market-day")), json.dumps(body)
    waiting = table(http, people=1)
    answers = [ada.send(route, sent) for route in ("/moves", "/messages")]
    for path in ("/api/sessions", "/api/results", f"/api/sessions/{waiting}/join"):
        answers.append(http.post(path, content=sent, headers=JSON))
    assert max(answer.status_code for answer in answers) < 500
    ada.post("/leave")


def test_a_duels_result_is_checked_though_the_duel_is_no_listed_game(http):
    link = (Path(__file__).parents[1] / "formats/2/duel-result.gamr").read_text()
    verdict = http.post("/api/results", json={"link": link}).json()
    assert (verdict["holds"], verdict["won"], len(verdict["foes"])) == (True, False, 3)
    assert "duel" not in [each["id"] for each in http.get("/api/games").json()["games"]]


# A few words for each rule that a program could not guess.
RULES = {
    "maze-runner": ["no map", "bumping into a wall", "four times"],
    "tower-builder": ["right on an edge holds", "whole tower", "weighted", '{"block": "B3"'],
    "shared-well": ["shown together", "in proportion", "/api/sessions/:id/messages", "draws 0"],
    "market-day": ["more than once", "market early", "/api/sessions/:id/messages", '"give"'],
    "lucky-hand": ["2-3-4", "only one has chips", "show their dice", "/api/sessions/:id/messages"],
}


def test_the_rules_tell_a_program_all_that_it_needs(http):
    rules = {game["id"]: game["rules"] for game in http.get("/api/games").json()["games"]}
    assert [
        words for game, all_ in RULES.items() for words in all_ if words not in rules[game]
    ] == []
    assert "messages" not in rules["code-lock"]


@pytest.mark.parametrize("game", built_in())
def test_openapi_describes_every_field_of_a_games_view(http, game):
    components = http.get("/openapi.json").json()["components"]
    schemas, name = components["schemas"], {"$ref": f"#/components/schemas/{game}.view"}
    assert name in schemas["SeatView"]["properties"]["view"]["anyOf"]
    view = Seat(http, table(http, game=game)).get().json()["view"]
    validator = Draft202012Validator(name | {"components": components})
    validator.validate(view)
    assert not validator.is_valid(view | {"seat": "mine"})
    fields = schemas[schemas[f"{game}.view"]["$ref"].rpartition("/")[2]]["properties"]
    assert {field for field, schema in fields.items() if schema.get("description")} == set(view)
