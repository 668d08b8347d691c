from app.content.rulesets import classic
from app.poc.classic.odds import odds
from app.poc.model.names import percent
from app.ui.base.routes import Place
from tests.support import OTHER_NUMBERS, forge_link


def test_an_old_challenge_shows_the_odds_that_it_is_fought_at(open_window, friend, release):
    _, link = forge_link(friend("sender", "fps"))
    old = classic()
    release("classic", **OTHER_NUMBERS)
    game = friend("receiver", "rpg")
    ui = open_window(game)
    ui.window.receive(link)
    ui.settle()
    previewed = ui.control("Undertale").accessibleName()
    ui.press("Return")
    chances = odds(old.battle, game.player.encounter.battle)
    assert ui.place is Place.BATTLE
    assert f"{percent(chances.win)} to win" in previewed
    assert [move.odds for move in ui.page.moves] == list(chances.moves)
    ui.close()
