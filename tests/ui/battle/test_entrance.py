"""Rare games come and go with ceremony, and their finish shows once they are caught."""

from itertools import count

import pytest

from app.content.rulesets import classic
from app.play.links.create import shared_fighter
from app.poc.classic.commands import Move
from app.poc.classic.odds import quickest_move
from app.poc.collection.library import Start
from app.poc.modes.expedition.commands import BuyCase, SetOut
from app.poc.modes.hunt.commands import Hunt
from app.poc.sharing.fighters import receive_fighter
from app.poc.simulation.sandbox import Sandbox
from app.ui.base.routes import FRESH, Place
from app.ui.battle.entrance import deal
from app.ui.kit.figures import Figure


def seed_that_beats(rarity, edition=False):
    """A save whose first hunt finds such a game, and wins with the quickest moves."""
    for seed in map(str, range(9999)):
        box = Sandbox(classic(), seed)
        box.emit(Start("puzzle"))
        card = box.emit(Hunt()).facts[-1].foe.card
        if (card.rarity, card.edition) == (rarity, edition):
            while encounter := box.player.encounter:
                box.emit(Move(quickest_move(box.rules.battle, encounter.battle)))
            if box.player.offer:
                return seed
    raise AssertionError("no such hunt")


@pytest.fixture
def meet(friend, open_window, monkeypatch):
    def meet(rarity, edition=False, **options):
        game = friend(seed_that_beats(rarity, edition), "puzzle")
        game.emit(Hunt())
        ui = open_window(game, **options)
        ui.heard = []
        ui.go(Place.BATTLE)
        monkeypatch.setattr(ui.page.timeline, "_play_sound", ui.heard.append)
        return ui

    return meet


def test_the_rarer_the_game_the_longer_it_takes_to_come_and_a_legendary_to_go(meet):
    coming, going = [], []
    for rarity in ("common", "epic", "legendary"):
        ui = meet(rarity)
        beats, fall = deal(ui.page.arena), ui.page.arena.faint("foe")
        coming.append(sum(each.duration for each in beats))
        going.append(fall.duration)
        for beat in (each for each in (*beats, fall) if each.frame):
            for t in (0, 0.3, 0.7, 1):
                beat.frame(t)
                ui.page.grab()
        assert not ui.page.arena.curtain.isVisible()
        ui.close()
    assert coming[0] < coming[1] < coming[2]
    assert going[0] == going[1] < going[2]


def test_a_key_skips_it_without_playing_a_move_and_it_is_not_replayed(meet):
    ui = meet("legendary", speed="relaxed")
    assert not ui.page.timeline.running
    ui.go(Place.BATTLE, FRESH)
    ui.qtbot.waitUntil(ui.page.arena.curtain.isVisible)
    ui.press("Return")
    assert not ui.page.arena.curtain.isVisible()
    assert ui.control("Flee")
    assert ui.game.player.encounter.battle.moves == ()
    ui.go(Place.SHELF)
    ui.go(Place.BATTLE)
    assert not ui.page.timeline.running


def test_with_reduced_motion_it_is_only_heard(meet):
    ui = meet("legendary", speed="relaxed", reduced_motion=True)
    ui.go(Place.BATTLE, FRESH)
    assert ui.heard == ["legendary"]
    assert not ui.page.arena.curtain.isVisible()
    assert ui.page.arena.plates["foe"].isVisible()


def test_an_edition_is_announced_caught_and_marked_in_the_dex(meet):
    ui = meet("common", edition=True)
    wild = ui.game.player.encounter.battle.foe.card
    assert "It is a Collector's Edition!" in ui.page.log.toPlainText()
    ui.press("P", "Return")
    assert "Collector's Edition" in ui.front.accessibleName()
    ui.press("Return")
    ui.go(Place.DEX)
    assert "1 COLLECTOR'S EDITION" in ui.words()
    ui.page.shown.show_value("edition")
    ui.page.refresh()
    (slot,) = ui.page.grid.slots
    assert (slot.card, "Collector's Edition" in slot.spoken) == (wild, True)


def test_an_edition_travels_in_links_as_the_plain_card(meet):
    ui = meet("common", edition=True)
    ui.press("P", "Return")
    game, wild = ui.game, ui.game.player.newest
    assert game.save.fighter(wild).card.edition
    assert receive_fighter(game.rules, shared_fighter(game, wild)).card == game.rules.dex[wild]


def test_an_expeditions_catch_shows_the_card(friend, open_window):
    for seed in map(str, count()):
        game = friend(seed, "puzzle")
        game.emit(BuyCase("steel"))
        game.emit(SetOut())
        wild = game.player.match.battle.foe.fighter.card
        ui = open_window(game)
        ui.go(Place.MATCH)
        ui.press("E")
        if game.player.owned == 2:
            break
        ui.close()
    assert wild.name in [each.accessibleName() for each in ui.front.findChildren(Figure)]
    assert f"{wild.name} joins your library" in ui.words()
