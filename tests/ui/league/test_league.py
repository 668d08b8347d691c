import re
import shutil
from contextlib import closing

import pytest
from PySide6.QtWidgets import QLabel

from app.content.rulesets import league
from app.play.autoplay import autoplay
from app.play.game import Game
from app.play.links.create import last_battle
from app.poc.collection.growth import Evolve
from app.poc.collection.library import Start
from app.poc.collection.tallies import tally
from app.poc.league.moves import every_move, moveset
from app.poc.league.quirks import quirk_of
from app.poc.league.team import SetTeam
from app.poc.model.tables import LIBRARY
from app.poc.modes.expedition.commands import BuyCase
from app.poc.text.league_moves import quirk_words
from app.store.folder import Folder
from app.ui.base.routes import Place
from app.ui.league.inspector import spoken
from tests.support import Clock, best_choice, field_family_team


@pytest.fixture(scope="module")
def levelled(tmp_path_factory):
    folder = Folder(tmp_path_factory.mktemp("levelled"))
    with closing(Game(folder, Clock(), seed="tests")) as game:
        game.emit(Start("puzzle"))
        field_family_team(game)
    return folder


@pytest.fixture
def folder(folder, levelled):
    shutil.copytree(levelled.path, folder.path)
    return folder


@pytest.fixture
def ui(open_window, game):
    ui = open_window(game)
    ui.click("League")
    return ui


def test_the_builder_dims_what_a_cup_bars_and_says_why(ui, game):
    team = game.player.team
    ui.click("Team place 1")
    ui.page.cup.pick(league().league.cup("family"))
    rows = ui.page.roster.rows
    assert all(bool(each.barred) == (each.fighter.card.rating > 7) for each in rows)
    ui.press("End", "Return")
    assert "this cup admits up to 7" in ui.words()
    assert game.player.team == team


def test_the_builder_finds_a_quirk_by_its_words_and_compares_before_replacing(ui, game):
    team = game.player.team
    spare = next(each.card for key, each in game.save.rows(LIBRARY).items() if key not in team)
    quirk = quirk_of(league(), spare)
    ui.click("Team place 2")
    ui.page.family.pick(quirk.family)
    assert {each.quirk.family for each in ui.page.roster.rows} == {quirk.family}
    ui.press("Slash")
    ui.type(quirk.name)
    assert [each.fighter.card for each in ui.page.roster.rows] == [spare]
    assert quirk_words(league(), quirk) in ui.words()
    assert f"IN PLACE OF {game.save.fighter(team[1]).card.name.upper()}" in ui.words()
    ui.press("Return", "Return", "Return")
    assert game.player.team == (team[0], spare.id, team[2])
    ui.click("Take off the team")
    assert game.player.team == (team[0], team[2])


def test_a_team_is_saved_and_brought_back(ui, game):
    team = game.player.team
    ui.click("Build your team")
    ui.click("Saved teams")
    ui.type("<b>Old guard")
    ui.press("Return")
    game.emit(SetTeam(team[:1]))
    assert "<b>Old guard" in ui.words()
    ui.click("Use <b>Old guard")
    assert game.player.team == team


def test_a_card_page_swaps_in_the_move_that_evolving_taught(ui, game):
    while not (ready := [key for key in game.save.rows(LIBRARY) if not game.why_not(Evolve(key))]):
        list(autoplay(game, 10))
    moves = every_move(league(), game.save.fighter(ready[0]).card)
    ui.go(Place.CARD, ready[0])
    assert f"Learns {moves[4].name}" in ui.words()
    ui.click("Evolve")
    ui.press("Return")
    ui.click(f"Carry {moves[4].name}")
    assert "basic attack" in ui.control(f"Replace {moves[0].name}").barred
    ui.click(f"Replace {moves[1].name}")
    assert game.save.fighter(ready[0]).loadout == (1, 5, 3, 4)


def test_a_match_explains_itself(ui, game):
    ui.click("Enter the Family Cup")
    ui.press("Return")
    foe = game.player.match.battle.foe
    for member in foe.members:
        ui.press("I")
        shown = spoken(ui.page.inspector.entries)
        assert ui.page.inspector.isVisible()
        assert quirk_words(league(), quirk_of(league(), member.card)) in shown
        assert all(move.name in shown for move in moveset(league(), member))
    ui.press(*"IIII")
    assert not ui.page.inspector.isVisible()
    chart = league().league.chart
    for button in ui.page.moves:
        if (move := button.move_shown).power:
            effect, said = chart[move.genre][foe.fighter.card.genre], button.accessibleDescription()
            assert ("Effective" in said, "Resisted" in said) == (effect > 100, effect < 100)
    while game.player.match:
        ui.press(str(best_choice(game)))
    log = ui.page.log.toPlainText()
    assert len(re.findall(r"^[^.!]+ is knocked out!", log, re.MULTILINE)) >= 3
    assert any(f"{quirk_of(league(), each.card).name}!" in log for each in foe.members)


def test_a_cup_round_is_played_by_keyboard_and_replayed(ui, game):
    ui.click("Enter the Family Cup")
    ui.press("Return")
    while not ui.page.moves[2].flag.startswith("Ready in"):  # a stun can cost it the move
        ui.press("3")
    ui.page.moves[2].setFocus()
    assert "cooling down" in ui.page.sidebar.explained
    while game.player.match:
        ui.press(str(best_choice(game)))
    ui.press("Return")
    assert ui.place is Place.CUP
    ui.go(Place.RECORD)
    ui.click("Show: Battles")
    ui.click("Replay battle")
    while not ui.page.controls.step.barred:
        ui.press("Right")
    turns = last_battle(game).turns
    assert ui.page.controls.position == f"Turn {turns} of {turns}"
    assert any(plate.hp == 0 for plate in ui.page.arena.plates.values())


def test_an_expedition_shows_the_catch_chance_and_throws_a_case(ui, game):
    game.emit(BuyCase("steel"))
    ui.click("Set out")
    assert "% to catch it" in ui.control("Steel case ×1").accessibleDescription()
    assert ui.control("Paper sleeve").barred
    ui.press("E")
    assert game.player.cases["steel"] == 0
    assert "Steel case:" in ui.page.log.toPlainText()
    while game.player.match:
        ui.press("Return")
    ui.go(Place.RECORD)
    ui.click("Show: Battles")
    ui.click("Replay battle")
    ui.press("Right")
    assert "Steel case:" in ui.page.log.toPlainText()


def test_setting_out_with_no_case_asks_first(ui, game):
    ui.click("Set out")
    ui.press("Return")
    assert (ui.place, game.player.match) == (Place.SHOP, None)


def test_a_running_cup_keeps_its_button(ui):
    ui.click("Enter the Family Cup")
    ui.go(Place.LEAGUE)
    assert "Family Cup" in [
        each.text() for each in ui.control("Carry on").parent().findChildren(QLabel)
    ]


def test_a_cup_ends_in_a_ceremony_and_enter_then_spends_nothing(ui, game):
    ui.click("Enter the Rookie Cup")
    while not tally(game.save, "trophy:rookie"):
        if game.player.match:
            ui.click([*ui.page.moves, *ui.page.benches["you"]][best_choice(game) - 1])
        elif game.player.cup.out and not ui.window.overlays:
            ui.click("Go again…")
            ui.click("Enter · 10 gold")
        else:
            ui.press("Return")
    ui.press("Return")
    assert "Champions of the Rookie Cup" in ui.front.accessibleName()
    before = game.player
    ui.press(*["Return"] * 6)
    assert game.player == before
    assert "Enter the Rookie Cup again?" in ui.words()
    ui.click("Enter · 10 gold")
    assert (game.player.gold, game.player.cup.running) == (before.gold - 10, True)


def test_after_an_expedition_enter_sets_out_again(ui, game):
    game.emit(BuyCase("sleeve"))
    ui.click("Set out")
    while game.player.match:
        ui.press("Return")
    team = game.player.team
    ui.press("Return", "Return")
    assert game.player.match
    assert game.player.team == team


def test_a_card_that_no_cup_admits_says_so(ui, game):
    adult = next(card for card in game.rules.dex.values() if card.rating == 18)
    for card, said in ((adult.id, True), ("tetris", False)):
        ui.go(Place.CARD, card)
        assert ("No cup admits a game rated 18. It can still go" in ui.words()) == said
