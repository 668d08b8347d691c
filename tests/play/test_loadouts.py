import pytest
from msgspec.structs import replace

from app.content.rulesets import league
from app.core.errors import Refusal
from app.play.autoplay import autoplay
from app.play.game import today
from app.play.league import play_turn
from app.play.links.create import challenge_result_link, last_battle, signed_link, team_link
from app.play.replays import rebuild
from app.play.saves.verify import verify_save
from app.poc.collection.growth import Evolve
from app.poc.collection.library import Start
from app.poc.league.loadouts import MOST_SAVED_TEAMS, ForgetTeam, SaveTeam, SetLoadout, saved_team
from app.poc.league.moves import every_move, moveset
from app.poc.league.team import SetTeam
from app.poc.model.card_sources import BuiltIn, SharedFighter
from app.poc.model.cards import Fighter
from app.poc.model.stats import combatant
from app.poc.model.tables import LIBRARY
from app.poc.modes.expedition.commands import SetOut
from app.verify.links import open_link
from tests.support import play_match


@pytest.fixture
def evolved(game):
    """The id of a stage II fighter, which is the team."""
    game.emit(Start("puzzle"))
    while not (ready := [key for key in game.save.rows(LIBRARY) if not game.why_not(Evolve(key))]):
        list(autoplay(game, 10))
    game.emit(Evolve(ready[0]))
    game.emit(SetTeam((ready[0],)))
    return ready[0]


def test_evolving_teaches_a_move_that_is_carried_into_a_match(game, evolved):
    taught = every_move(league(), game.save.fighter(evolved).card)[4]
    game.emit(SetLoadout(evolved, (1, 5, 3, 4)))
    game.emit(SetOut())
    assert moveset(league(), game.player.match.battle.you.fighter)[1] == taught
    facts = play_turn(game, 2)
    assert taught.name in [getattr(each, "move", "") for each in facts]
    assert verify_save(game.folder).fault is None


def test_a_bad_loadout_is_refused_with_its_reason(game, evolved):
    for moves, why in [
        ((1, 2, 3, 6), "has not learnt move 6"),
        ((1, 2, 3, 0), "has not learnt move 0"),
        ((1, 2, 3), "four different"),
        ((1, 2, 2, 3), "four different"),
        ((2, 3, 4, 5), "basic attack"),
    ]:
        with pytest.raises(Refusal, match=why):
            game.emit(SetLoadout(evolved, moves))
    assert game.save.fighter(evolved).loadout == ()


def test_a_loadout_travels_in_a_team_link_and_its_result(game, evolved, friend):
    game.emit(SetLoadout(evolved, (1, 5, 3, 4)))
    challenge, rival = open_link(team_link(game)), friend("b", "fps")
    for full_strength, carried in ((True, (1, 5, 3, 4)), (False, ())):
        rival.emit(challenge.accept(today(rival), full_strength))
        assert rival.player.match.battle.foe.fighter.loadout == carried
        play_match(rival)
        past = last_battle(rival)
        assert open_link(challenge_result_link(rival, past)).foes[0].loadout == carried
        assert len(rebuild(rival, past).steps()) - 1 == past.turns


def test_a_link_with_a_move_that_is_not_learnt_is_refused(game):
    cheat = SharedFighter(BuiltIn("doom"), 10, loadout=(1, 2, 3, 5))
    with pytest.raises(Refusal, match="has not learnt move 5"):
        open_link(signed_link(game, "challenge", league().id, fighters=[cheat]))


def test_a_lowered_fighter_takes_back_a_first_move():
    fighter = Fighter(league().dex["doom"], 30, stage=3, loadout=(1, 6, 5, 4))
    assert combatant(league(), replace(fighter, stage=2)).loadout == (1, 2, 5, 4)


def test_every_card_learns_a_different_move_at_each_evolution():
    rules = league()
    for card in rules.dex.values():
        names = {move.name for move in every_move(rules, card)}
        assert len(names) == 3 + rules.rating(card.rating).top_stage


def test_teams_are_saved_by_name_up_to_a_limit(game):
    game.emit(Start("puzzle"))
    for number in range(MOST_SAVED_TEAMS):
        game.emit(SaveTeam(f"Team {number}"))
    game.emit(SaveTeam("Team 0"))
    for name, why in (("One more", "forget one first"), ("", "1 to 24"), ("a\nb", "one line")):
        with pytest.raises(Refusal, match=why):
            game.emit(SaveTeam(name))
    game.emit(ForgetTeam("Team 0"))
    assert saved_team(game.save, "Team 1").ids == ("portal",)
    with pytest.raises(Refusal, match="no saved team"):
        saved_team(game.save, "Team 0")
