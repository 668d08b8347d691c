from itertools import count

import pytest
from PySide6.QtGui import QPainter, QPixmap

from app.content.rulesets import classic, league
from app.poc.league.quirks import quirk_of
from app.poc.model.cards import Fighter
from app.ui.art import fill_in
from app.ui.art.cache import PIXMAPS
from app.ui.art.fill_in import FILL_IN
from app.ui.kit.figures import card_figure
from app.ui.kit.layout import holding, row
from app.ui.league.roster import Roster, RosterRow


@pytest.fixture
def slow(monkeypatch, dressed):
    """Each look at the clock takes 15 ms, so a frame has time for two pictures."""
    clock = count()
    monkeypatch.setattr(fill_in, "perf_counter", lambda: next(clock) * 0.015)
    monkeypatch.setattr(FILL_IN, "_deadline", None)
    monkeypatch.setattr(FILL_IN, "_is_painting", False)
    PIXMAPS.clear()


@pytest.fixture
def table(qtbot, slow):
    table = holding(row(*(card_figure(card, 60) for card in list(classic().dex.values())[:6])))
    qtbot.addWidget(table)
    return table


def test_cards_that_miss_the_first_frame_arrive_by_themselves(qtbot, table):
    first = table.grab().toImage()
    table.show()
    qtbot.waitUntil(lambda: table.isVisible() and len(_drawn()) == 6)
    assert table.grab().toImage() != first


@pytest.mark.parametrize(("looks", "drawn"), [(0, 2), (3, 0)])
def test_a_screen_that_was_slow_to_build_waits_for_no_art(table, monkeypatch, looks, drawn):
    monkeypatch.setattr(FILL_IN, "_budget_ms", 10)
    FILL_IN.begin_screen()
    for _ in range(looks):
        fill_in.perf_counter()
    table.grab()
    assert len(_drawn()) == drawn


def test_finishing_draws_all_that_is_on_show(qtbot, table):
    with qtbot.waitExposed(table):
        table.show()
    FILL_IN.finish()
    assert len(_drawn()) == 6


def test_a_lists_rows_arrive_by_themselves_too(qtbot, slow):
    rules, roster = league(), Roster()
    qtbot.addWidget(roster)
    cards = list(rules.dex.values())[:6]
    rows = [RosterRow(Fighter(each, 1), quirk_of(rules, each), "") for each in cards]
    roster.show_rows(rows, None)
    roster.resize(600, 600)
    roster.show()
    qtbot.waitUntil(lambda: len(_drawn("creature")) == 6)


def test_a_picture_is_never_left_unfinished(slow):
    picture = QPixmap(10, 10)
    with QPainter(picture) as painter:
        assert not any(FILL_IN.postpones(painter) for _ in range(5))


def _drawn(kind="card"):
    return [key for key in PIXMAPS._pixmaps if key[0] == kind]
