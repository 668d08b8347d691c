from datetime import timedelta

import pytest
from msgspec.structs import replace

from app.content.rulesets import league
from app.core.errors import GamrError, Refusal
from app.play.autoplay import autoplay
from app.play.game import today
from app.play.links.create import playthrough_link, signed_link
from app.play.saves.verify import verify_save
from app.poc.classic.commands import Flee
from app.poc.collection.library import Start
from app.poc.league.commands import Forfeit
from app.poc.model.tables import LIBRARY
from app.poc.modes.hunt.commands import Hunt
from app.poc.modes.playthrough.commands import (
    Abandon,
    BuyUnlock,
    Go,
    KeepRecruit,
    Leave,
    Race,
    StartDaily,
    StartRun,
    Take,
)
from app.poc.modes.playthrough.history import daily_run, last_run, open_run
from app.poc.modes.playthrough.progress import highest_plus, is_found, ribbons
from app.poc.modes.playthrough.run import score
from app.poc.modes.playthrough.setup import daily_setup
from app.poc.modes.playthrough.starters import on_loan, suggested
from app.poc.modes.playthrough.tables import Fought
from app.poc.results import RunResult
from app.verify.links import open_link
from tests.support import COMMONS, play_match, play_run, winning_run

RULES = league()


@pytest.fixture
def player(game):
    game.emit(Start("puzzle"))
    return game


def set_out(game, **choices):
    game.emit(StartRun(tuple(suggested(RULES, game.save)), **choices))


def refused(game, command, reason):
    before = game.folder.save.read_bytes()
    with pytest.raises(Refusal, match=reason):
        game.emit(command)
    assert game.folder.save.read_bytes() == before


def give_up_after(game, stops):
    play_run(game, until=lambda run: run.passed == stops)
    game.emit(Abandon())
    return last_run(game.save)


def test_a_win_pays_opens_new_game_plus_gives_ribbons_and_verifies(player):
    won, gold = winning_run(*COMMONS), player.player.gold
    player.emit(Race(won.setup, won.ruleset))
    assert play_run(player) == won
    assert player.player.gold == gold + score(RULES, won) // 4
    assert highest_plus(RULES, player.save) == 1
    assert ribbons(player.save) == {each.card.id: 0 for each in won.party.members}
    assert all(is_found(player.save, each) for each in won.party.perks)
    assert verify_save(player.folder).fault is None


def test_a_loss_keeps_the_library_and_brings_home_gold_xp_and_one_recruit(player):
    before, gold = player.save.fighter("portal"), player.player.gold
    set_out(player)
    run = give_up_after(player, 2)
    after = player.save.fighter("portal")
    assert (after.level, after.xp) > (before.level, before.xp)
    assert player.player.gold == gold + score(RULES, run) // 4 > gold
    refused(player, StartDaily(today(player)), "Pick the recruit")
    refused(player, KeepRecruit("portal"), "not been made")
    player.emit(KeepRecruit(run.keepsakes[0].id))
    assert set(player.save.rows(LIBRARY)) == {"portal", run.keepsakes[0].id}
    refused(player, KeepRecruit(run.keepsakes[0].id), "not in a Playthrough")


def test_a_run_that_went_nowhere_pays_nothing(player):
    before = player.player.gold, player.save.fighter("portal")
    set_out(player)
    player.emit(Go(0))
    refused(player, Abandon(), "Giving up this fight")
    player.emit(Forfeit())
    assert (last_run(player.save).phase, open_run(player.save)) == ("abandoned", None)
    assert (player.player.gold, player.save.fighter("portal")) == before


def test_bad_steps_are_refused_with_the_reason_and_change_nothing(player):
    loaners = tuple(on_loan(RULES, player.save))
    refused(player, Go(0), "not in a Playthrough")
    refused(player, StartRun(()), "team")
    refused(player, StartRun(loaners[:4]), "team")
    refused(player, StartRun(("tetris",)), "tetris")
    refused(player, StartRun(("portal",), plus=1), "open New Game")
    refused(player, StartRun(("portal",), plus=11), "from 1 to 10")
    refused(player, StartRun(("portal",), kit="preorder"), "not been unlocked")
    refused(player, StartRun(("portal",), seed="no way"), "letters and digits")
    set_out(player)
    refused(player, StartRun(("portal",)), "Finish or abandon")
    refused(player, Go(3), "No path")
    refused(player, Go(0, lead=3), "not in the party")
    refused(player, Take(0), "not been made")
    refused(player, Leave(), "Pick the next stop")
    player.emit(Go(0))
    refused(player, Go(0), "Finish the fight")
    play_match(player)
    refused(player, Take(3), "not been made")
    refused(player, KeepRecruit(last_run(player.save).keepsakes[0].id), "when the Playthrough ends")


def test_neither_a_restart_nor_a_hunt_changes_a_run(player, friend):
    other = friend("other", "fps")
    for each in (player, other):
        each.emit(StartDaily(today(each)))
    for stops in range(1, 4):
        play_run(other, until=lambda run, stops=stops: run.passed == stops)
        other.emit(Hunt())
        other.emit(Flee())
        other.close()
        other = friend("other")
    assert last_run(other.save) == play_run(player, until=lambda run: run.passed == 3)


def test_only_the_first_try_at_a_daily_counts(player):
    day = today(player)
    player.emit(StartDaily(day))
    player.emit(Abandon())
    player.emit(StartDaily(day))
    assert give_up_after(player, 1).passed == 1
    assert daily_run(player.save, day).passed == 0
    assert daily_run(player.save, day + timedelta(1)) is None


def test_gold_unlocks_a_kit_once(player):
    refused(player, BuyUnlock("pocket-money"), "400")
    refused(player, BuyUnlock("nothing"), "nothing called")
    list(autoplay(player, 40))
    gold = player.player.gold
    player.emit(BuyUnlock("pocket-money"))
    assert player.player.gold == gold - 400
    refused(player, BuyUnlock("pocket-money"), "already unlocked")
    player.emit(StartRun(("portal",), kit="pocket-money"))
    assert last_run(player.save).party.coins == 20 + 3 * 30 + 60


def test_a_result_link_replays_and_can_be_raced(player, friend):
    set_out(player)
    run, other = give_up_after(player, 3), friend("other", "fps")
    shared = open_link(playthrough_link(player, run))
    assert (shared.run, shared.sender) == (run, player.did)
    assert not shared.would_spoil(other.save)
    other.emit(open_link(playthrough_link(player, run, seed_only=True)).race())
    assert give_up_after(other, 3) == run


def test_a_dailys_link_is_a_spoiler_until_that_day_has_been_played(player, friend):
    player.emit(StartDaily(today(player)))
    shared = open_link(playthrough_link(player, give_up_after(player, 1)))
    other = friend("other", "fps")
    assert shared.would_spoil(other.save)
    other.emit(shared.race())
    assert shared.would_spoil(other.save)
    other.emit(Abandon())
    assert not shared.would_spoil(other.save)


def test_a_result_that_did_not_happen_is_refused(player):
    won = winning_run(*COMMONS)
    fight = next(n for n, each in enumerate(won.steps) if isinstance(each, Fought))
    daily = daily_setup(RULES, today(player))
    for result in (
        RunResult(won.setup, won.steps[:-1]),
        RunResult(won.setup, won.steps[:fight] + won.steps[fight + 1 :]),
        RunResult(won.setup, (*won.steps[:fight], Fought(((9, 9),)))),
        RunResult(replace(won.setup, plus=10), won.steps),
        RunResult(replace(daily, team=won.setup.team)),
    ):
        with pytest.raises(GamrError, match=r"does not follow|not the daily"):
            open_link(signed_link(player, "result", won.ruleset, result=result))
    assert open_link(playthrough_link(player, won)).run == won


def test_a_run_goes_on_under_the_ruleset_that_it_began_with(player, release):
    set_out(player)
    began = last_run(player.save).ruleset
    newer = release("league", {"playthrough": {"draft_size": 1}})
    run = play_run(player, until=lambda run: run.phase == "draft")
    assert (run.ruleset, len(run.offers)) == (began, 3)
    player.emit(Abandon())
    player.emit(KeepRecruit(run.keepsakes[0].id))
    set_out(player)
    run = play_run(player, until=lambda run: run.phase == "draft")
    assert (run.ruleset, len(run.offers)) == (newer, 1)
