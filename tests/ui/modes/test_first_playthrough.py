"""What a newcomer needs to be told in a first run."""

import re

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor
from PySide6.QtTest import QTest

from app.content.rulesets import league
from app.play.league import play_turn
from app.poc.collection.library import Start
from app.poc.league.battle import choices
from app.poc.model.league import Status
from app.poc.model.tables import LIBRARY
from app.poc.modes.playthrough.commands import Abandon, StartRun
from app.poc.modes.playthrough.history import last_run
from app.poc.modes.playthrough.maps import map_of
from app.poc.modes.playthrough.outcomes import Offer, UpgradeMove
from app.poc.modes.playthrough.progress import next_seed
from app.poc.modes.playthrough.starters import loaners
from app.poc.text.playthrough import ending_words
from app.ui.base.routes import Place
from app.ui.league.inspector import fitting_size, spoken
from app.ui.league.sidebar import READABLE
from app.ui.modes.playthrough.run.offer_card import offer_words
from tests.support import play_run

RULES = league()


@pytest.fixture
def ui(game, open_window):
    """Puzzle leads RPG and FPS. The first stops are Platformer, Puzzle and Platformer."""
    game.emit(Start("puzzle"))
    lent = {each.genre: each.id for each in loaners(RULES, next_seed(game.save))}
    game.emit(StartRun(("portal", lent["rpg"], lent["fps"]), seed="QDFBSBFG"))
    ui = open_window(game)
    ui.go(Place.RUN)
    return ui


def name_of(game, place):
    return last_run(game.save).party.members[place].card.name


def test_the_map_warns_of_the_stops_that_beat_whoever_leads(ui, game):
    def warned_of():
        paths = re.findall(r"your lead: paths? ([\d, ]+)", ui.page.accessibleDescription())
        return sorted(map(int, re.findall(r"\d", "".join(paths))))

    assert warned_of() == [1, 3]
    assert f"Better to lead: {name_of(game, 1)}" in ui.page.accessibleDescription()
    ui.press("L")
    assert warned_of() == []
    ui.press("L")
    assert warned_of() == [2]


def test_an_outmatched_lead_is_shown_whom_to_switch_to(ui, game):
    ui.press("1")
    bench, sidebar = ui.page.benches["you"], ui.page.sidebar
    assert [(each.edge, each.called) for each in bench] == [(-1, False), (1, True), (0, False)]
    assert f"{name_of(game, 1)} has the advantage: Press 6" in spoken(sidebar.legible_entries())
    assert fitting_size(sidebar.body(), sidebar.legible_entries()) >= READABLE
    ui.press("6")
    assert not any(each.called for each in bench)
    assert "advantage" not in spoken(sidebar.entries)


def test_the_bench_lights_up_when_the_lead_falls(ui, game):
    ui.press("1")
    while (battle := game.player.match.battle).you.condition.hp:
        play_turn(game, choices(battle.you, battle.foe)[-1])
    ui.go(Place.MATCH)
    called = [each.called for each in ui.page.benches["you"]]
    assert called == [place != battle.you.lead for place in range(3)]


def test_a_signature_move_is_not_flagged_as_advice(ui):
    ui.press("1")
    assert [each.urged for each in ui.page.moves if each.flag == "Signature"] == [False]


def test_a_stunned_lead_is_not_promised_a_move(ui, game):
    ui.press("1")
    battle = game.player.match.battle
    stunned = replace(battle.you.condition, statuses=(Status("stun", 0, 0),))
    you = replace(battle.you, conditions=(stunned, *battle.you.conditions[1:]))
    ui.page.sidebar.brief(RULES, replace(battle, you=you), "", "")
    assert ui.page.sidebar.order == "You are stunned"


def test_offers_say_that_a_recruit_replaces_someone_and_keep_their_lines_apart(ui, game):
    run = play_run(game, until=lambda run: run.phase == "draft")
    recruit = next(each for each in run.offers if each.recruit)
    assert "Replaces a teammate" in offer_words(RULES, run.party, recruit)[2]
    pair = replace(run.party, members=run.party.members[:2])
    assert "Replaces" not in offer_words(RULES, pair, recruit)[2]
    upgrade = next(each.do[0] for each in run.offers if isinstance(each.do[0], UpgradeMove))
    practice = offer_words(RULES, run.party, Offer((upgrade, upgrade), "Practise"))[2]
    assert [each[0] for each in practice.splitlines()] == ["•", "•"]


def test_enter_keeps_the_only_recruit_and_then_plays_again(ui, game):
    (card,) = play_run(game, until=lambda run: run.phase == "draft").keepsakes
    game.emit(Abandon())
    ui.go(Place.RUN_SUMMARY)
    ui.press("Return")
    assert game.save.get(LIBRARY, card.id)
    while ui.window.overlays:
        ui.press("Return")
    ui.press("Return")
    assert ui.place is Place.PLAYTHROUGH


def test_a_defeat_names_the_whole_team_that_won(ui, game):
    run = replace(last_run(game.save), route=(1, 0, 0), phase="lost")
    first, second = (each.card.name for each in map_of(RULES, run.setup)[2][0].foes.members)
    assert ending_words(RULES, run) == f"Beaten by {first} & {second}"


def test_the_lobby_says_what_spare_points_become(ui, game):
    game.emit(Abandon())
    ui.go(Place.PLAYTHROUGH)
    assert "Points: 4 of 5 · The rest becomes 30 coins" in ui.words()


def with_lead(battle, side, **changes):
    team = getattr(battle, side)
    conditions = list(team.conditions)
    conditions[team.lead] = replace(team.condition, **changes)
    return replace(battle, **{side: replace(team, conditions=tuple(conditions))})


def test_a_dazed_lead_is_told_its_real_chance_to_hit(ui, game):
    ui.press("1")
    battle, move = game.player.match.battle, ui.page.moves[0]
    usual = move.move_shown.accuracy
    dazed = with_lead(battle, "you", statuses=(Status("daze", turns=2, amount=50),))
    move.show_move(RULES, dazed, "")
    assert f"Hits\xa0{usual // 2}%" in move.accessibleDescription()


@pytest.mark.parametrize(
    ("hp", "speed", "flag"),
    [(1, -4, "You may fall first"), (1, 4, "Knocks out"), (200, -4, "Knocks out")],
)
def test_a_knockout_is_not_promised_to_a_lead_that_may_fall_first(ui, game, hp, speed, flag):
    ui.press("2")
    battle, move = with_lead(game.player.match.battle, "foe", hp=1), ui.page.moves[0]
    stages = replace(battle.you.condition.stages, spd=speed)
    battle = with_lead(with_lead(battle, "foe", waits=(1, 0, 1, 1)), "you", hp=hp, stages=stages)
    move.show_move(RULES, battle, "")
    assert move.flag == flag


def test_the_log_grows_while_it_is_read(ui):
    ui.press("1")
    log = ui.page.log
    usual = log.geometry()
    log.setFocus()
    assert (log.y(), log.geometry().bottom()) == (ui.page.sidebar.y(), usual.bottom())
    ui.page.take_focus()
    assert log.geometry() == usual


def test_another_eras_map_says_so_and_describes_its_own_boss(ui, game):
    ui.click("Map: CD-ROM")
    boss = map_of(RULES, last_run(game.save).setup)[13][0].foes.fighter.card
    said = ui.page.accessibleDescription()
    assert "Your party is in the 8-bit era" in said
    assert f"{boss.name}: The boss, at stop 14" in said


def test_the_map_says_what_has_been_earned(ui, game):
    play_run(game, until=lambda run: run.passed == 2)
    ui.go(Place.RUN)
    promised = re.search(r"(\d+) gold so far", ui.page.accessibleDescription())[1]
    before = game.player.gold
    game.emit(Abandon())
    assert game.player.gold - before == int(promised) > 0


def test_no_offer_is_lifted_by_a_pointer_that_is_elsewhere(ui, game):
    play_run(game, until=lambda run: run.phase == "draft")
    ui.go(Place.RUN)
    counter = ui.page.counter
    QCursor.setPos(counter.mapToGlobal(QPoint(5, 5)))
    QTest.mouseMove(ui.window.windowHandle(), counter.mapTo(ui.window, QPoint(5, 5)))
    ui.go(Place.RUN)
    assert not any(each.hovered for each in counter.cards.values())


def test_the_party_chooser_keeps_to_the_budget(ui, game):
    game.emit(Abandon())
    ui.go(Place.PLAYTHROUGH)
    ui.click("Party place 2")
    assert "POINTS FOR THIS PLACE: 2" in ui.words()
    assert "Over budget" not in ui.front.roster.current.sticker


def test_a_mined_teammate_is_marked_on_the_bench(ui, game):
    ui.press("1")
    battle = game.player.match.battle
    lead, second, third = battle.you.conditions
    mined = replace(second, statuses=(Status("mine", turns=0, amount=30),))
    ui.page.lay_table(replace(battle, you=replace(battle.you, conditions=(lead, mined, third))), "")
    assert ["Mine" in each.accessibleName() for each in ui.page.benches["you"]] == [0, 1, 0]


def test_a_boost_says_what_it_does_to_damage(ui, game):
    ui.press("1")
    battle = game.player.match.battle
    stages = replace(battle.you.condition.stages, atk=2, defence=2)
    ui.page.lay_table(with_lead(battle, "you", stages=stages), "")
    attack, defence, *_ = (each.accessibleDescription() for each in ui.page.tags["you"])
    assert attack.startswith("ATK +100%: It deals 141% of its usual damage.")
    assert defence.startswith("DEF +100%: It takes 71% of the usual damage.")
