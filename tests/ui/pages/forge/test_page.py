from unittest.mock import Mock

import pytest

from app.forge.advice import adviser
from app.ledger import jws
from app.poc.collection.library import Start
from app.ui.art.creatures.traits import likeness_of


@pytest.fixture
def page(ui, game):
    game.emit(Start("fps"))
    ui.click("Forge")
    return ui.page


def forged(ui):
    ui.press("Return")
    return ui.game.save.fighter(ui.page.subject).card


def test_the_creature_takes_shape_as_it_is_typed_and_is_the_one_forged(ui, page):
    assert page.mould.likeness is None
    ui.type("frog")
    assert page.mould.likeness.look.kind == "frog"
    ui.type(" knight called Sir Hops")
    shown = page.mould.likeness
    assert shown.look.costume == "knight"
    card = forged(ui)
    assert likeness_of(card) == shown
    assert (card.name, card.tagline) == ("Sir Hops", "Frog knight called Sir Hops")


def test_a_chip_mends_the_spelling(ui, page):
    ui.type("zombees everywhere")
    ui.click("Did you mean “zombies”?")
    assert page.description.toPlainText() == "zombies everywhere"
    assert "Horror, because of: zombies" in ui.words()


def test_a_chip_settles_the_genre(ui, page):
    ui.type("a pink octopus who bakes")
    assert "by chance" in ui.words()
    ui.click("Make it Puzzle")
    assert forged(ui).genre == "puzzle"


def test_a_chip_picks_another_title(ui, page):
    ui.type("a frog called Sir Hops")
    ui.click("Title: Sir Hops the Frog")
    ui.click(page.forge)
    assert ui.game.save.fighter(ui.page.subject).card.name == "Sir Hops the Frog"


def test_a_misspelt_famous_name_is_neither_drawn_nor_forged(ui, page, game):
    ui.type("sonik the hedgehog")
    ui.press("Return")
    assert "Sonic the Hedgehog" in ui.words()
    assert (page.mould.likeness, game.player.owned) == (None, 1)


def test_a_keystroke_reads_once_and_signs_nothing(ui, page, monkeypatch):
    read, sign = Mock(wraps=adviser.read), Mock(wraps=jws.sign)
    monkeypatch.setattr(adviser, "read", read)
    monkeypatch.setattr(jws, "sign", sign)
    ui.type("a green frog knight")
    assert (read.call_count, sign.call_count) == (len("a green frog knight"), 0)
    forged(ui)
    assert sign.called
