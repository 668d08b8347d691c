"""Plays one arcade game through `gamr serve`, with the standard library alone.

python examples/client.py lucky-hand [--port 8737] [--table ID]
"""

import argparse
import json
import sys
from contextlib import closing
from http.client import HTTPConnection
from itertools import product


def code_lock(view):
    """The first code that fits every clue."""

    def fits(code, clue):
        exact = sum(a == b for a, b in zip(code, clue["digits"], strict=True))
        shared = sum(min(code.count(digit), clue["digits"].count(digit)) for digit in set(code))
        return (exact, shared - exact) == (clue["exact"], clue["partial"])

    codes = map("".join, product(view["digits"], repeat=view["dials"]))
    return {"guess": next(c for c in codes if all(fits(c, clue) for clue in view["guesses"]))}


def maze_runner(view):
    """One hand on the left wall."""
    compass = ["north", "east", "south", "west"]
    facing = compass.index(view["history"][-1]["direction"]) if view["history"] else 0
    sides = (compass[(facing + turn) % 4] for turn in (-1, 0, 1, 2))
    return {"direction": next(side for side in sides if side in view["open_sides"])}


def tower_builder(view):
    """The strongest block, in the middle."""
    choice = max(view["choices"], key=lambda each: each["block"]["strength"])
    return {"block": choice["block"]["id"], "x": (choice["min_x"] + choice["max_x"]) // 2}


def shared_well(view):
    """A fair share, and less while the well is low."""
    return {"amount": 5 if view["level"] > 60 else 3}


def market_day(view):
    """Offers one of the good that it values least for one of the good that it values most."""
    cheap, _, dear = sorted(range(3), key=view["values"].__getitem__)
    goods, stocks, seat = view["goods"], view["stocks"], view["seat"]
    if "offer" in view["actions"] and stocks[seat][cheap] and stocks[1 - seat][dear]:
        return {"action": "offer", "give": {goods[cheap]: 1}, "get": {goods[dear]: 1}}
    return {"action": "pass"}


def lucky_hand(view):
    """Stays in as cheaply as it can."""
    return {"action": next(each for each in ("check", "call", "keep") if each in view["legal"])}


PLAYERS = {
    player.__name__.replace("_", "-"): player
    for player in (code_lock, maze_runner, tower_builder, shared_well, market_day, lucky_hand)
}


def play(game, port, table=None):
    headers = {"Content-Type": "application/json"}

    def ask(path, body=None):
        with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            method, sent = ("GET", None) if body is None else ("POST", json.dumps(body))
            connection.request(method, f"/api/sessions{path}", sent, headers)
            response = connection.getresponse()
            answer = json.load(response)
        if response.status >= 400:
            sys.exit(f"{answer['code']}: {answer['message']}")
        return answer

    table = table or ask("", {"game": game})["id"]
    ticket = ask(f"/{table}/join", {"name": "Example"})
    headers["Authorization"] = f"Bearer {ticket['token']}"
    seen = ask(f"/{table}")
    while not seen["outcome"]:
        if seen["seat"] in seen["toAct"]:
            seen = ask(f"/{table}/moves", PLAYERS[seen["game"]](seen["view"]))
        else:
            seen = ask(f"/{table}?after={seen['version']}")
    for seat, score in zip(seen["seats"], seen["outcome"]["scores"], strict=True):
        print(f"{seat['name']}: {score}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Play one game through gamr serve.")
    parser.add_argument("game", choices=PLAYERS)
    parser.add_argument("--port", type=int, default=8737)
    parser.add_argument("--table", help="join this table instead of opening one")
    options = parser.parse_args()
    try:
        play(options.game, options.port, options.table)
    except OSError:
        sys.exit(f"No server answers on port {options.port}: start one with gamr serve.")
