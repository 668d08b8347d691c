from datetime import timedelta
from pathlib import Path

import pytest

from app.content.rulesets import classic, league, ruleset
from app.core.errors import GamrError, Refusal
from app.play.game import today
from app.play.links.create import (
    challenge_link,
    challenge_result_link,
    gauntlet_result_link,
    last_battle,
    signed_link,
    team_link,
)
from app.play.links.originals import forging
from app.play.links.results import noting
from app.play.saves.verify import verify_save
from app.poc.classic.catching import Catch, Skip
from app.poc.classic.commands import Flee
from app.poc.league.commands import Forfeit
from app.poc.model.card_sources import BuiltIn, SharedFighter
from app.poc.model.cards import Stats
from app.poc.model.facts import narrate
from app.poc.model.tables import DEFENCES
from app.poc.modes.challenge.line_up import loans
from app.poc.modes.challenge.team_line_up import team_line_up, wins_trial
from app.poc.sharing.names import SetName
from app.poc.sharing.originals import first_with_words
from app.poc.sharing.rivals import ForgetRival
from app.poc.sharing.tables import RIVALS, Contest
from app.verify.links import open_link
from tests.support import (
    LIGHTHOUSE,
    beat_challenge,
    clear_gauntlet,
    fight_on,
    forge_link,
    play_match,
)

RELEASE_1 = Path(__file__).parents[2] / "formats/1"


@pytest.fixture
def ana(friend):
    game = friend("ana", "rpg")
    game.emit(SetName("Ana"))
    return game


@pytest.fixture
def bo(friend):
    game = friend("bo", "fps")
    game.emit(SetName("Bo"))
    return game


def receive(game, link):
    """Returns what the player is told."""
    notes = noting(game, open_link(link))
    return [narrate(fact) for note in notes for fact in game.emit(note).facts]


def flee(game, link, times=1):
    for _ in range(times):
        game.emit(open_link(link).accept(today(game)))
        game.emit(Flee())


def lose(game, link):
    """Undertale has next to no chance against a Horror card."""
    game.emit(open_link(link).accept(today(game)))
    fight_on(game)
    assert last_battle(game).result == "lost"
    return result(game)


def result(game):
    return challenge_result_link(game, last_battle(game))


def score(game, other):
    rival = game.save.get(RIVALS, other.did)
    return rival.won, rival.lost


def test_four_failures_and_a_win_are_the_same_score_on_both_sides(ana, bo):
    card_id, link = forge_link(ana, title="Beacon")
    assert receive(bo, link) == ["Ana challenges you with Beacon."]
    flee(bo, link, 4)
    beat_challenge(bo, link)
    assert open_link(result(bo)).tries == 5
    assert receive(ana, result(bo)) == [
        "Bo beat Beacon on try 5.",
        "The score: you 4, Bo 1.",
        "Your card was fought: +25 gold.",
    ]
    assert (score(ana, bo), score(bo, ana)) == ((4, 1), (1, 4))
    assert receive(ana, result(bo)) == receive(bo, link) == []
    record = ana.save.get(DEFENCES, card_id)
    assert (record.held, record.fell) == (4, 1)
    assert [verify_save(each.folder).fault for each in (ana, bo)] == [None, None]


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0), (1, 2, 0)])
def test_results_count_once_in_any_order(ana, bo, order):
    card_id, link = forge_link(bo)
    sent = [lose(ana, link), lose(ana, link)]
    ana.emit(
        open_link(link).accept(
            today(ana), borrowed=loans(classic(), open_link(link).fighters[0])[1].you.card.id
        )
    )
    fight_on(ana)
    sent.append(result(ana))
    for number in order:
        receive(bo, sent[number])
    assert score(bo, ana) == score(ana, bo)[::-1]
    record = bo.save.get(DEFENCES, card_id)
    assert (record.held, record.fell) == score(bo, ana)
    assert record.held + record.fell == 3
    assert ana.save.fighter("undertale").xp == 0


def test_a_beaten_card_scores_again_only_as_a_rematch(ana, bo):
    link = challenge_link(ana, "undertale")
    for _ in range(2):
        beat_challenge(bo, link)
        receive(ana, result(bo))
    assert (score(ana, bo), score(bo, ana)) == ((0, 1), (1, 0))
    beat_challenge(bo, challenge_link(ana, "undertale", to=bo.did))
    assert score(bo, ana) == (2, 0)


def test_royalties_stop_at_the_days_cap_and_never_come_from_oneself(ana, bo, clock):
    link, paid = challenge_link(ana, "undertale"), []
    for day in (0, 0, 0, 0, 0, 1):
        clock.now += timedelta(days=day)
        beat_challenge(bo, link)
        before = ana.player.gold
        receive(ana, result(bo))
        paid.append(ana.player.gold - before)
    assert paid == [25, 25, 25, 25, 0, 25]
    beat_challenge(ana, link)
    assert receive(ana, result(ana)) == receive(ana, link) == []


@pytest.mark.parametrize("way", ["result", "remix", "rematch"])
def test_a_creator_hears_of_a_remix_once_by_any_link_that_comes_back(ana, bo, way):
    card_id, link = forge_link(ana, title="Beacon")
    beat_challenge(bo, link)
    bo.emit(Catch())
    back = {
        "result": result(bo),
        "remix": challenge_link(bo, card_id),
        "rematch": challenge_link(bo, "overwatch", to=ana.did),
    }
    assert "Bo has remixed your Beacon!" in receive(ana, back.pop(way))
    assert not any("remixed" in line for each in back.values() for line in receive(ana, each))
    assert ana.save.get(DEFENCES, card_id).remixed_by == (bo.did,)


def test_a_creator_is_paid_for_a_third_keys_fight_which_is_off_their_score(ana, bo, friend):
    card_id, link = forge_link(ana)
    beat_challenge(bo, link)
    bo.emit(Catch())
    third = friend("third", "fps")
    beat_challenge(third, challenge_link(bo, card_id))
    third.emit(Skip())
    told = receive(ana, result(third))
    assert told[-1] == "Your card was fought: +25 gold."
    assert score(ana, third) == (0, 0)


def test_the_first_to_have_the_words_is_remembered(ana, bo, friend):
    card_id, link = forge_link(ana, title="Beacon")
    copy = forge_link(bo, LIGHTHOUSE.upper(), "Mine")[1]
    seed, late = ana.save.fighter(card_id).card.seed, friend("late", "fps")
    receive(ana, copy)
    receive(late, link)
    receive(late, copy)
    late.emit(forging(late, LIGHTHOUSE))
    for game in (ana, late):
        first = first_with_words(game.save, seed)
        assert (first.creator, first.title) == (ana.did, "Beacon")


@pytest.mark.parametrize("claim", [Contest(0), Contest(3), Contest(2, 3), Contest(10**6, 1)])
def test_tries_that_cannot_be_are_refused(ana, bo, claim):
    beat_challenge(bo, challenge_link(ana, "undertale"))
    told = open_link(result(bo)).result
    with pytest.raises(Refusal, match="does not follow"):
        open_link(signed_link(bo, "result", classic().id, result=told, contest=claim))


def test_a_rivals_row_is_bounded_and_forgetting_them_pays_nothing_again(ana, bo):
    for number in range(22):
        receive(ana, link := challenge_link(bo, "overwatch", f"Take {number}"))
        flee(ana, link)
    rival = ana.save.get(RIVALS, bo.did)
    assert (rival.lost, len(rival.meetings), len(rival.challenges)) == (22, 20, 12)
    beat_challenge(bo, challenge_link(ana, "undertale"))
    assert receive(ana, result(bo))
    ana.emit(ForgetRival(bo.did))
    assert receive(ana, result(bo)) == []
    assert not ana.save.rows(RIVALS)


def test_a_rivals_gauntlet_is_kept_once_a_day(ana, bo):
    clear_gauntlet(bo)
    link = gauntlet_result_link(bo, today(bo))
    assert len(receive(ana, link)) == 1
    assert receive(ana, gauntlet_result_link(bo, today(bo), "Again")) == []
    (daily,) = ana.save.get(RIVALS, bo.did).dailies
    assert (daily.link, daily.figures[0]) == (link, open_link(link).tries)


@pytest.mark.parametrize("path", sorted(RELEASE_1.glob("*.gamr")), ids=lambda path: path.stem)
def test_release_1s_links_open_and_are_taken_in(ana, path):
    opened = open_link(path.read_text())
    assert (opened.sender_name, opened.taunt) == ("", "")
    kept = path.stem in ("challenge", "team", "gauntlet-result")
    assert len(receive(ana, opened.link)) == kept
    if path.stem in ("challenge", "team"):
        ana.emit(opened.accept(today(ana)))
        ana.emit(Flee() if ana.player.encounter else Forfeit())
        assert ana.save.get(RIVALS, opened.sender).lost == 1
    assert verify_save(ana.folder).fault is None


@pytest.mark.parametrize("rarity", classic().rarities)
@pytest.mark.parametrize("full", [False, True])
def test_three_loans_each_make_a_contest(rarity, full):
    card = classic().dex_by_rarity[rarity][0]
    offered = loans(classic(), SharedFighter(BuiltIn(card.id), 30, 2, Stats(3, 3, 3, 3)), full)
    assert len({each.you.card.id for each in offered} - {card.id}) == 3
    assert all(0.5 <= each.chance <= 0.85 for each in offered)


def test_a_newcomer_borrows_only_what_is_offered_and_a_starter_under_classic_1(ana, friend):
    challenge, newcomer = open_link(challenge_link(ana, "undertale")), friend("newcomer")
    with pytest.raises(GamrError, match="not on loan"):
        newcomer.emit(challenge.accept(today(ana), borrowed="overwatch"))
    (old,) = loans(ruleset("classic-1"), challenge.fighters[0])
    assert old.you.card.id == "overwatch"


def test_a_borrowed_team_makes_a_contest_and_its_result_holds(ana, friend):
    newcomer, rules = friend("newcomer"), league()
    legends = [SharedFighter(BuiltIn(x.id), 20) for x in rules.dex_by_rarity["legendary"][:3]]
    teams = team_line_up(rules, newcomer.save, legends, False)
    assert 20 <= sum(wins_trial(rules, f"fresh/{n}", *teams) for n in range(50)) <= 43
    newcomer.emit(open_link(team_link(ana)).accept(today(ana)))
    play_match(newcomer)
    assert receive(ana, result(newcomer))
    assert score(ana, newcomer) == score(newcomer, ana)[::-1]
