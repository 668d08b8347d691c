from tests.support import slow


def test_train_evolve_and_lure(gamr):
    gamr("start", "fps")
    assert gamr("train", "overwatch", "ATK", "--json").json["gold"] == 85
    assert "needs level 6" in gamr("train", "overwatch", "atk").refusal
    assert "needs level 12" in gamr("evolve", "overwatch").refusal
    assert gamr("train", "overwatch", "luck").code == 2
    assert gamr("lure", "rpg", "--json").json["lure"] == {"genre": "rpg", "hunts": 5}


def test_the_gauntlet_is_shown_for_any_date_and_fought_today(gamr):
    shown = gamr("gauntlet", "--date", "2030-05-17", "--json").json
    assert (shown["date"], shown["opponents"][1]["rarity"]) == ("2030-05-17", "rare")
    assert gamr("gauntlet", "--date", "0001-01-01").code == 0
    assert gamr("gauntlet", "--date", "2030-02-30").code == 2
    assert "starter" in gamr("gauntlet", "--fight").refusal
    gamr("start", "fps")
    assert "Only today's" in gamr("gauntlet", "--fight", "--date", "2001-01-01").refusal
    fight = gamr("gauntlet", "--fight", "--json").json
    assert fight["battle"]["foe"]["id"] == fight["opponents"][0]["id"]


def test_career_reports_each_style(gamr):
    figures = gamr("career", "--players", "1", "--hunts", "30", "--json").json
    assert figures["reader"]["gold_in"] > figures["idler"]["gold_in"] == 0


@slow
def test_a_long_career_plays_every_mode_and_always_has_something_to_aim_for(gamr):
    figures = gamr("career", "--hours", "1", "--json").json
    modes = {"hunt", "forge", "gauntlet", "cup", "playthrough", "expedition", "arcade", "challenge"}
    assert set(figures["minutes_in"]) == modes | {"shop"}
    assert figures["seconds_with_no_goal"] == figures["seconds_with_nothing_to_buy"] == 0
    assert figures["goals_reached"] >= 10


def test_goals_are_listed_and_claimed(gamr):
    gamr("start", "fps")
    assert "No goal" in gamr("goals", "--claim").refusal
    gamr("train", "overwatch", "atk")
    listed = gamr("goals", "--json").json
    assert listed["next"][0] == {
        "about": "Collect 2 famous games for your dex",
        "progress": 1,
        "target": 2,
        "gold": 20,
    }
    assert [each["about"] for each in listed["reached"]] == ["Train a stat to rank 1"]
    assert gamr("goals", "--claim", "--json").json["gold"] == 105
