def test_a_cup_and_an_expedition_from_the_terminal(gamr, game):
    gamr("start", "fps")
    assert gamr("team", "--json").json["team"][0]["id"] == "overwatch"
    assert "rated 12" in gamr("cup", "family").refusal
    assert "not in a cup" in gamr("cup", "--fight").refusal
    assert gamr("buy", "jewel", "--json").json["cases"] == {"jewel": 1}
    assert "catches with" in gamr("expedition").out
    assert "Pick a move" in gamr("move", 6).refusal
    assert "already fighting" in gamr("switch", 1).refusal
    assert gamr("move", 3, "--json").json["battle"]["moves"][2]["wait"] > 0
    assert gamr("throw", "jewel", "--json").json["cases"] == {"jewel": 0}
    gamr("flee")
    assert gamr("verify", "--json").json["ok"]
    assert (
        gamr("inspect", gamr("team", "--link").out, "--json").json["team"][0]["id"] == "overwatch"
    )


def test_balance_is_seeded(gamr):
    first, second = (gamr("balance", "--fights", 3, "--seed", 1, "--json").json for _ in range(2))
    assert first == second
    assert {"lookahead_beats_greedy", "greedy_beats_random", "underdog_wins"} <= set(first)
