"""What a newcomer needs to be told in a first run."""

import re

import pytest
from msgspec.structs import replace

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
