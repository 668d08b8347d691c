from contextlib import closing
from functools import partial

import pytest
from msgspec.structs import replace

from app.core.errors import GamrError, Refusal
from app.play.autoplay import autoplay
from app.play.game import Game, today
from app.play.league import play_turn
from app.play.links.create import challenge_result_link, last_battle, signed_link, team_link
from app.play.links.results import noting
from app.play.replays import rebuild
from app.play.saves.verify import verify_save
from app.poc.collection.library import Start
from app.poc.collection.tallies import tally
from app.poc.league.battle import choices
from app.poc.league.commands import Forfeit
from app.poc.league.team import SetTeam
from app.poc.model.tables import LIBRARY
from app.poc.modes.cup.bracket import bracket, running_cup
from app.poc.modes.cup.commands import EnterCup, FightRound, Withdraw
from app.poc.modes.expedition.commands import BuyCase, SetOut, Throw
from app.poc.modes.expedition.facts import Thrown
from app.poc.modes.hunt.commands import Hunt
from app.verify.links import open_link
from tests.support import field_family_team, play_match


@pytest.fixture
def game(game):
    game.emit(Start("puzzle"))
    field_family_team(game)
    return game


def test_an_ineligible_team_pays_no_fee(game):
    gold = game.player.gold
    game.emit(SetTeam(("portal",)))
    with pytest.raises(Refusal, match="Portal is rated 12, and this cup admits up to 7"):
        game.emit(EnterCup("family"))
    adult = next(each for each in game.save.rows(LIBRARY).values() if each.card.rating == 18)
    game.emit(SetTeam(("portal", adult.card.id)))
    with pytest.raises(Refusal, match="rated 18"):
        game.emit(EnterCup("open"))
    for ids in ((), ("portal", "portal"), ("nobody",), tuple(game.save.rows(LIBRARY))[:4]):
        with pytest.raises(Refusal):
            game.emit(SetTeam(ids))
    assert game.player.gold == gold


def test_a_cup_is_won_against_smarter_rivals_and_verifies(game):
    while not tally(game.save, "trophy:family"):
        gold, minds = game.player.gold, []
        game.emit(EnterCup("family"))
        while running_cup(game.save):
            game.emit(FightRound())
            minds.append(game.player.match.mind)
            assert all(each.level <= 10 for each in game.player.match.battle.you.members)
            play_match(game)
    assert minds == ["greedy", "greedy", "lookahead"]
    assert game.player.gold == gold - 50 + 300
    assert bracket(game.player.cup)[1:] == [[0, 2, 4, 6], [0, 4], [0]]
    assert rebuild(game, last_battle(game)).battle.result == "won"
    assert verify_save(game.folder).fault is None


def test_a_cup_survives_a_restart_in_mid_match(game):
    game.emit(EnterCup("family"))
    game.emit(FightRound(lead=2))
    play_turn(game, 1)
    with closing(Game(game.folder)) as restarted:
        assert restarted.player == game.player
        for command in (Hunt(), Withdraw(), EnterCup("teen")):
            with pytest.raises(Refusal, match="battle first"):
                restarted.emit(command)
        restarted.emit(Forfeit())
        assert bracket(restarted.player.cup)[1:] == [[1, 2, 4, 6], [2, 4], [4]]


def test_expeditions_use_cases_and_end_in_catches_and_escapes(game):
    game.emit(SetOut())
    with pytest.raises(Refusal, match="none of those"):
        play_turn(game, partial(Throw, "sleeve"))
    game.emit(Forfeit())
    endings = set()
    while len(endings) < 2:
        while game.player.cases.get("sleeve", 0) < 6:
            game.emit(BuyCase("sleeve"))
        game.emit(SetOut())
        wild = game.player.match.battle.foe.fighter.card
        while match := game.player.match:
            you, before = match.battle.you, match.battle
            can_throw = you.condition.hp and game.player.cases["sleeve"]
            last = play_turn(
                game, partial(Throw, "sleeve") if can_throw else choices(you, match.battle.foe)[0]
            )[0]
        if isinstance(last, Thrown) and (last.caught or last.escaped):
            endings.add(last.caught)
            assert not last.caught or game.save.get(LIBRARY, wild.id)
            assert rebuild(game, last_battle(game)).battle == before
    assert verify_save(game.folder).fault is None


def test_a_team_travels_in_a_link_and_its_result_comes_back(game, friend):
    rival = friend("rival")
    rival.emit(open_link(team_link(game)).accept(today(rival)))
    foes = rival.player.match.battle.foe.members
    assert [(each.card.id, each.level) for each in foes] == [(each, 3) for each in game.player.team]
    play_match(rival)
    report = open_link(challenge_result_link(rival, last_battle(rival)))
    assert report.won == (last_battle(rival).result == "won")
    (note,) = noting(game, report)
    assert len(note.ids) == 3
    lie = replace(report.result, result="lost" if report.won else "won")
    with pytest.raises(GamrError, match="does not follow"):
        open_link(signed_link(rival, "result", "league-1", result=lie))
    assert verify_save(rival.folder).fault is None


def test_autoplay_finishes_an_open_match(game):
    game.emit(SetOut())
    list(autoplay(game, 0))
    assert game.player.match is None
