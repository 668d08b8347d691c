import pytest
from msgspec.structs import replace

from app.content.rulesets import ruleset
from app.poc.classic.catching import Skip
from app.poc.classic.commands import Flee
from app.poc.classic.odds import win_chance
from app.poc.collection.library import Start, Use
from app.poc.model.cards import GENRES
from app.poc.model.tables import LIBRARY
from app.poc.modes.hunt.bot import best_for_tracks, finishing_command
from app.poc.modes.hunt.commands import Hunt, SetLure
from app.poc.modes.hunt.wild import next_wild, tracks
from app.poc.simulation.sandbox import Sandbox
from tests.support import trials


def new_save(rules, number):
    game = Sandbox(rules, f"new/{number}")
    game.emit(Start(rules.starters[number % 3].genre))
    return game


def hunt_as_suggested(game):
    game.emit(Use(best_for_tracks(game.rules, game.save).card.id))
    game.emit(Hunt())
    return game.player.encounter.battle


def finish(game):
    while command := finishing_command(game.rules, game.save):
        game.emit(command)


def test_over_many_saves_the_first_three_hunts_are_likely_wins_at_the_usual_rarities(rules):
    unguided = replace(rules, hunt=replace(rules.hunt, guided=0))
    for number in range(trials(1000)):
        game = new_save(rules, number)
        for _ in range(3):
            usual, shown = next_wild(unguided, game.save), tracks(rules, game.save)
            battle = hunt_as_suggested(game)
            assert win_chance(rules.battle, battle) >= 0.7
            assert battle.foe.card.rarity == usual.rarity
            assert battle.foe.card.genre in shown
            finish(game)


@pytest.mark.parametrize("number", range(3))
def test_the_first_catches_leave_no_genre_unanswered(rules, number):
    game = new_save(rules, number)
    for _ in range(3):
        hunt_as_suggested(game)
        finish(game)
    owned = {each.card.genre for each in game.save.rows(LIBRARY).values()}
    assert len(owned) == 4
    assert {prey for genre in owned for prey in rules.battle.beats(genre)} == set(GENRES)


@pytest.mark.parametrize("number", range(30))
def test_a_player_who_flees_and_skips_is_still_favoured(rules, number):
    game = new_save(rules, number)
    hunt_as_suggested(game)
    game.emit(Flee())
    assert win_chance(rules.battle, hunt_as_suggested(game)) >= 0.7
    while game.player.encounter:
        game.emit(finishing_command(rules, game.save))
    game.emit(Skip())
    assert win_chance(rules.battle, hunt_as_suggested(game)) >= 0.7


def test_a_lure_overrules_the_guidance(box):
    box.emit(SetLure("rpg"))
    assert next_wild(box.rules, box.save).genre == "rpg"


def test_release_1_has_no_guidance():
    rules = ruleset("classic-1")
    saves = [new_save(rules, 3 * number) for number in range(60)]
    assert {next_wild(rules, each.save).genre for each in saves} == set(GENRES)
