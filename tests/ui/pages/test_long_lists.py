import pytest

from app.play.autoplay import autoplay
from app.poc.collection.library import Start
from app.ui.base.routes import Place
from app.ui.pages.library import card_browser


@pytest.fixture
def library(ui, game, monkeypatch):
    """Longer than its first batch."""
    ui.go(Place.RULEBOOK)
    game.emit(Start("fps"))
    list(autoplay(game, 12))
    assert game.player.owned > 3
    monkeypatch.setattr(card_browser, "BATCH", 2)
    ui.go(Place.LIBRARY)
    return ui.page


def test_a_long_library_shows_its_first_cards_and_then_the_rest(ui, game, library):
    library.grid.show_slots([])
    library.refresh()
    first = list(library.grid.slots)
    assert len(first) == 2
    ui.until(lambda: len(library.grid.slots) == game.player.owned)
    assert library.grid.slots[:2] == first


def test_a_search_meanwhile_waits_for_the_rest_before_it_finds_nothing(ui, library):
    library.refresh()
    library.search.setText("no such game")
    assert library.empty.isHidden()
    ui.until(library.empty.isVisible)


def test_coming_back_keeps_the_place_beyond_the_first_batch(ui, game, library):
    ui.until(lambda: len(library.grid.slots) == game.player.owned)
    ui.press("End", "Return")
    assert ui.place is Place.CARD
    ui.press("Escape")
    ui.until(lambda: not library._all.unfinished)
    assert library.grid.currentIndex().row() == game.player.owned - 1
