from unittest.mock import patch

import pytest
from PySide6.QtCore import QPoint, Qt

from app.play.links.originals import forging
from app.play.options import read_options
from app.poc.collection.library import Start, Use, best_by_genre, join
from app.poc.model.cards import GENRES
from app.poc.model.tables import LIBRARY
from app.poc.modes.hunt.bot import best_for_tracks
from app.poc.modes.hunt.commands import Hunt
from app.ui.base.routes import Place
from app.ui.modes.hunt.dealer import PICKS
from app.ui.modes.hunt.fan import Fan
from app.ui.theme.tokens import SMALLEST


def stock(game, size):
    """Fills the library from the dex in one event, as hunting for 150 games takes minutes."""
    game.emit(Start("fps"))
    cards = [card for card in game.rules.dex.values() if card.id != game.player.active]

    def give(_, draft):
        for number, card in enumerate(sorted(cards, key=lambda card: card.name)[: size - 1]):
            join(draft, card, 3 + number * 7 % 20)

    with patch.object(Use, "run", give):
        game.emit(Use(game.player.active))


@pytest.fixture
def hunting(open_window, game):
    def hunting(size, window=SMALLEST, **options):
        stock(game, size)
        ui = open_window(game, **options)
        ui.window.resize(*window)
        ui.go(Place.HUNT)
        return ui

    return hunting


def held(ui):
    return [each.card.id for each in ui.page.hand.fighters]


def readable(ui):
    """The cards that are wholly in sight."""
    hand = ui.page.hand
    rects = {each: hand.visualRect(hand.model().index(row)) for row, each in enumerate(held(ui))}
    return [
        each
        for each, rect in rects.items()
        if hand.rect().contains(rect) and rect.width() > rect.height() * 0.7
    ]


@pytest.mark.parametrize("window", [SMALLEST, (1920, 1080)])
@pytest.mark.parametrize("size", [1, 2, 3, 10, 12, 40, 150])
def test_the_cards_worth_sending_lie_whole_at_any_size(hunting, game, size, window):
    ui = hunting(size, window)
    assert readable(ui) == held(ui)
    assert len(held(ui)) == size if size <= PICKS else len(held(ui)) <= PICKS
    best = best_for_tracks(game.rules, game.save).card.id
    assert {best, game.player.active, game.player.newest} <= set(held(ui))
    assert ui.page.hand.fan.captioned or size > 3


def test_every_card_gained_since_the_last_battle_is_new_until_the_next(hunting, game):
    ui = hunting(40)
    gained = {game.player.newest}
    for words in ("a haunted lighthouse that eats ships", "a snail knight on a quest"):
        with patch.object(Use, "run", lambda _, draft: draft.update_player(gold=1000)):
            game.emit(Use(game.player.active))
        game.emit(forging(game, words))
        gained.add(game.player.newest)
    ui.settle()
    hand = ui.page.hand
    assert len(gained) == 3
    assert {each.card.id for each in hand.fighters if hand.marks(each).new} == gained
    game.emit(Hunt())
    assert not any(hand.marks(each).new for each in hand.fighters)


def test_picking_a_card_moves_no_other(hunting, game):
    ui = hunting(40)
    hand, before = ui.page.hand, held(ui)
    for row, card in enumerate(before):
        ui.click(hand, hand.visualRect(hand.model().index(row)).center())
        assert (game.player.active, held(ui)) == (card, before)


def test_a_genre_opens_with_its_best_sent_and_v_goes_on_to_every_card(hunting, game):
    ui = hunting(150)
    ui.press("3")
    assert [each.card.genre for each in ui.page.hand.fighters] == [GENRES[2]] * 25
    assert game.player.active == best_by_genre(game.save)[GENRES[2]].card.id
    assert game.player.active in readable(ui)
    ui.press("V", "V")
    assert set(held(ui)) == set(game.save.rows(LIBRARY))
    assert read_options(game.folder.options).hand_view == "all"


def test_a_favourite_is_kept_and_joins_the_picks(hunting, open_window, game):
    ui = hunting(150)
    picks = held(ui)
    ui.click("All")
    ui.page.hand.setFocus()
    ui.press("End", "F")
    favourite = held(ui)[-1]
    assert favourite not in picks
    assert "Favourite" in ui.page.hand.currentIndex().data()
    ui.click("Picks")
    ui.close()

    ui = open_window(game, favourites=read_options(game.folder.options).favourites)
    ui.go(Place.HUNT)
    assert favourite in readable(ui)
    ui.click("Favourites")
    assert held(ui) == [favourite]
    hand, active = ui.page.hand, game.player.active
    ui.click(hand, hand.visualRect(hand.model().index(0)).topLeft() + QPoint(15, 0))
    assert (ui.hub.options.favourites, game.player.active) == ((), active)
    assert active in held(ui)
    ui.click("Favourite (F)")
    assert ui.hub.options.favourites == (active,)


def test_moving_a_pick_leaves_the_other_cards_in_their_places(hunting):
    ui = hunting(40, hand_view="all")
    order = held(ui)
    ui.click("Picks")
    first, second = (order.index(each) for each in held(ui)[:2])
    ui.page.hand.setFocus()
    ui.press("Home")
    ui.press("Right", holding=Qt.KeyboardModifier.ShiftModifier)
    order[first], order[second] = order[second], order[first]
    assert list(ui.hub.options.my_order) == order


def test_a_long_fan_keeps_each_corner_and_covers_no_wanted_card():
    fan = Fan([row % 1000 == 0 for row in range(5000)], 50, 900)
    assert [fan.showing(row) for row in (999, 1000, 1001, 4999)] == [20, 50, 20, 50]
    assert [fan.row_at(fan.lefts[1000] + x) for x in (-1, 49, 52, 56)] == [999, 1000, -1, 1001]
