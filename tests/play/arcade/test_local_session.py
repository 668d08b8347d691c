from datetime import timedelta

import pytest

from app.arcade.results import daily_bests, daily_of, daily_streak, endless_bests
from app.arcade.scoring import FinishGame, best_score
from app.core.errors import GamrError, Refusal
from app.core.rng import Stream
from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession, in_progress
from app.play.game import today
from app.play.saves.verify import verify_save
from app.poc.collection.library import Start
from app.poc.model.tables import LIBRARY, Bests
from scripts.make_samples import arcade_result

DAY = timedelta(days=1)
LOCK, TOWER = built_in()["code-lock"], built_in()["tower-builder"]


def best_move(session):
    return session.arcade_game.engine.bots[0].move(session.view, (), Stream("test"))


def solve(session):
    while not session.closed:
        session.play(best_move(session))
    return session


def test_par_earns_the_card_and_then_pays_once_a_day(game, clock):
    game.emit(Start("fps"))
    solve(LocalSession(game, LOCK))
    assert (game.save.fighter("code-lock").card.source, game.player.gold) == ("arcade", 100)
    clock.now += DAY
    for _ in range(2):
        solve(LocalSession(game, LOCK))
    assert (game.save.fighter("code-lock").xp, game.player.gold) == (79, 140)
    assert verify_save(game.folder).fault is None


def test_a_game_resumes_with_its_notes_and_clock(game):
    session = LocalSession(game, LOCK, seed="resume")
    session.notes, session.seconds = {"pencil": [1]}, 42
    session.play({"guess": "0011"})
    again = LocalSession(game, LOCK)
    assert in_progress(game, LOCK)
    assert (again.view, again.notes, again.seconds) == (session.view, {"pencil": [1]}, 42)


def test_a_daily_is_shared_has_one_result_and_only_counts_on_its_day(game, friend, clock):
    other, day = friend("other"), today(game)
    mine, theirs = (solve(LocalSession(each, LOCK, day)) for each in (game, other))
    assert mine.view == theirs.view
    assert LocalSession(game, LOCK, day).closed
    solve(LocalSession(game, LOCK, day - DAY))
    assert daily_of(game.save, "code-lock", day - DAY).solved
    assert daily_streak(game.save, "code-lock").length(clock()) == 1
    clock.now += DAY
    solve(LocalSession(game, LOCK, day + DAY))
    assert daily_streak(game.save, "code-lock").length(clock()) == 2


def test_taking_a_move_back_is_for_endless_and_earns_nothing(game):
    daily = LocalSession(game, TOWER, today(game))
    daily.play(best_move(daily))
    with pytest.raises(Refusal):
        daily.take_back()
    endless = LocalSession(game, TOWER)
    endless.play(best_move(endless))
    endless.take_back()
    assert solve(endless).outcome.scores == (100,)
    assert (game.save.get(LIBRARY, "tower-builder"), best_score(game.save, TOWER)) == (
        None,
        0,
    )


def test_the_rules_replay_a_result_and_take_it_once(game):
    with pytest.raises(GamrError):
        game.emit(FinishGame("code-lock", "s", 1, ((0, {"guess": "9999"}),), 1, today(game)))
    solve(LocalSession(game, LOCK, seed="once"))
    with pytest.raises(Refusal, match="already has its result"):
        game.emit(list(game.history())[-1].command)


def test_the_answer_is_only_shown_after_giving_up(game):
    session = LocalSession(game, TOWER)
    with pytest.raises(Refusal):
        session.answer()
    session.keep(give_up=True)
    assert (session.outcome.solved, len(session.answer()) > 2) == (False, True)


def test_giving_up_a_tower_scores_its_height_except_under_the_first_rules(game):
    session = LocalSession(game, TOWER, seed="half")
    block = session.view.blocks[0]
    session.play({"block": block.id, "x": 0})
    score = 50 * block.height // session.view.target
    assert session.score_if_given_up == score > 0
    session.keep(give_up=True)
    assert (session.outcome.scores, session.rewards[0].score) == ((score,), score)
    assert best_score(game.save, TOWER) == score
    moves = ((0, {"block": "B1", "x": 0}),)
    old = FinishGame(TOWER.id, "old", 1, moves, 5, today(game), ruleset="classic-1")
    assert game.emit(old).facts[0].score == 0


def test_endless_and_the_dailies_keep_their_own_bests(game):
    def play(daily, seconds, given_up=False):
        session = LocalSession(game, TOWER, daily, seed=f"bests/{seconds}")
        session.seconds = seconds
        if given_up:
            session.keep(give_up=True)
        return solve(session).moves

    moves = play(today(game), 50)
    assert daily_bests(game.save, TOWER.id) == Bests(100, 50, (moves, 50))
    assert endless_bests(game.save, TOWER.id) == Bests()
    counts = [(play(None, seconds), seconds) for seconds in (90, 70, 80)]
    play(None, 1, given_up=True)
    assert endless_bests(game.save, TOWER.id) == Bests(100, 70, min(counts))
    assert daily_bests(game.save, TOWER.id).seconds == 50


def test_a_best_from_before_endless_had_its_own_is_not_lost(game):
    game.emit(arcade_result(game, TOWER.id, "old"))
    old = Bests(best_score(game.save, TOWER))
    assert endless_bests(game.save, TOWER.id) == old != Bests()
    solve(LocalSession(game, TOWER, today(game)))
    assert endless_bests(game.save, TOWER.id) == old
