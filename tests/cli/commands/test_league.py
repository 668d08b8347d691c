from tests.support import slow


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
    assert {"lookahead_beats_greedy", "greedy_beats_random", "underdog_wins", "quirks_win"} <= set(
        first
    )


@slow
def test_the_full_balance_covers_cards_and_families(gamr):
    full = gamr("balance", "--full", "--fights", 1, "--card-fights", 2, "--json").json
    assert (full["card_fights"], full["quirk_names"]) == (2, 150)
    assert full["card_wins"].keys() == full["quirk_fires"].keys() != set()
    assert len(full["family_teams"]) >= 5
    assert all(len(each) == len(full["family_teams"]) for each in full["family_teams"].values())


def test_every_card_in_json_has_its_quirk(gamr, game):
    listed = gamr("dex", "--json").json
    names = {each["quirk"]["name"] for each in listed if each["quirk"]["text"]}
    assert len(names) == len(listed) == 150 + 6  # with the arcade's
    gamr("start", "fps")
    forged = gamr("forge", "a cactus who only wants a hug", "--json").json
    assert "Prickly" in str(forged)


def test_a_loadout_is_set_by_number_or_name_once_the_move_is_learnt(gamr, game):
    gamr("start", "fps")
    taught = gamr("loadout", "overwatch", "--json").json["moves"][4]
    assert not taught["learnt"]
    assert "has not learnt move 5" in gamr("loadout", "overwatch", 1, 2, 3, 5).refusal
    assert "has no move “Splash”" in gamr("loadout", "overwatch", 1, 2, 3, "Splash").refusal
    while gamr("evolve", "overwatch").code:
        gamr("autoplay", "--hunts", 20)
    chosen = gamr("loadout", "overwatch", 1, taught["name"].upper(), 3, 4, "--json").json
    assert chosen["loadout"] == [1, 5, 3, 4]


def test_a_team_is_saved_used_and_forgotten(gamr, game):
    gamr("start", "fps")
    assert gamr("team", "--save", "Solo", "--json").json["saved"] == {"Solo": ["overwatch"]}
    assert gamr("team", "--use", "Solo").code == 0
    assert gamr("team", "--forget", "Solo", "--json").json["saved"] == {}
    assert "Solo" in gamr("team", "--use", "Solo").refusal
