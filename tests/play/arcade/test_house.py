from itertools import count, product

import pytest

from app.core.rng import Stream
from app.play.arcade.catalog import built_in
from app.play.arcade.house import CHOICES, House, usual_house
from app.play.arcade.local_session import LocalSession, in_progress, last_house

EVERY = [
    (game, dict(zip(rules, values, strict=True)))
    for game, rules in CHOICES.items()
    for values in product(*((choices[0], choices[-1]) for choices in rules.values()))
]


def play(session, turn):
    while session.advance():
        pass
    if not session.closed:
        bot = session.arcade_game.engine.bots[0]
        session.play(bot.move(session.view, session.talk, Stream("house", turn)))


@pytest.mark.parametrize(("game_id", "variant"), EVERY)
def test_a_house_game_resumes_to_its_end_and_leaves_the_log_alone(game, game_id, variant):
    arcade_game, heard = built_in()[game_id], []
    house = House(usual_house(arcade_game).company, variant)
    game.emit = heard.append
    session = LocalSession(game, arcade_game, seed="house", house=house)
    play(session, 0)
    resumed = LocalSession(game, arcade_game, house=last_house(game, arcade_game, unfinished=True))
    assert resumed.view == session.view
    for turn in count(1):
        play(resumed, turn)
        if resumed.closed:
            break
    assert resumed.outcome and not resumed.rewards and not heard
    assert last_house(game, arcade_game, unfinished=True) is None


@pytest.mark.parametrize("game_id", CHOICES)
def test_the_usual_house_is_the_usual_game_and_every_choice_changes_it(game_id):
    arcade_game = built_in()[game_id]
    usual, players = usual_house(arcade_game), arcade_game.players[0]

    def opening(variant):
        return House((), variant).applied_to(arcade_game).engine.setup("seed", players)

    assert opening(usual.variant) == arcade_game.engine.setup("seed", players)
    for rule, choices in CHOICES[game_id].items():
        assert usual.variant[rule] in choices
        assert len({repr(opening({rule: choice})) for choice in choices}) == len(choices)


def test_a_house_game_leaves_the_scored_one_waiting(game):
    well = built_in()["shared-well"]
    scored = LocalSession(game, well)
    play(scored, 0)
    play(LocalSession(game, well, house=usual_house(well)), 0)
    assert in_progress(game, well) and LocalSession(game, well).view == scored.view
