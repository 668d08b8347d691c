from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QLabel,
    QLineEdit,
    QScrollArea,
    QScrollBar,
    QSlider,
    QWidget,
)

from app.store.folder import Folder
from app.ui.base.routes import Place
from app.ui.i18n.prompts import Steered
from app.ui.input.bindings import first_control
from app.ui.input.gamepads import Way
from app.ui.input.spatial import Chart
from app.ui.theme.tokens import SMALLEST
from scripts.tour import tour, tour_game
from tests.support import slow

TOASTS = (
    "That file could not be read, as it is not a list of games, a manifest or a link to a card.",
    "Achievement: Night Owl. +50 gold.",
    "Copied.",
)


def faults(window):
    for widget in window.findChildren(QWidget):
        if not widget.isVisible():
            continue
        pressable = isinstance(widget, QAbstractButton)
        name = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
        if (pressable or widget.focusPolicy() & Qt.FocusPolicy.TabFocus) and not name.strip():
            yield f"a {type(widget).__name__} has no accessible name"
        if pressable and not widget.isEnabled() and not widget.accessibleDescription():
            yield f"“{name}” is disabled without a reason"
        if isinstance(widget, QLabel):
            yield from label_faults(widget)
        if isinstance(widget, QScrollArea) and widget.widget().width() > widget.viewport().width():
            yield "the page is wider than the window"
        if (pressable or isinstance(widget, QLabel)) and not scrolls(widget):
            area = QRect(widget.mapTo(window, QPoint()), widget.size())
            if not window.rect().contains(area):
                yield f"“{name}” is outside the window"


def mouse_faults(window, front):
    """A click in the middle of a control reaches it, and not something clear that lies over it."""
    for each in front.findChildren(QWidget):
        middle = each.mapTo(window, each.rect().center()) if each.window() is window else None
        operable = isinstance(each, QAbstractButton | QLineEdit | QSlider)
        if operable and middle and in_sight(each, window).contains(middle):
            hit = window.childAt(middle)
            if not (isinstance(hit, QAbstractButton) or hit is each):
                yield f"a {type(hit).__name__} takes the clicks of “{each.accessibleName()}”"


def pad_faults(ui):
    """Follows the D-pad every way from where it starts, and from each control that it comes to."""
    chart, start = Chart(ui.front), first_control(ui.window.front) or ui.window.front
    reached, waiting = {start}, [start]
    while waiting:
        here = waiting.pop()
        for way in [Way.UP, Way.DOWN] if isinstance(here, QSlider) else Way:
            if (onward := chart.neighbour(here, way)) and onward not in reached:
                reached.add(onward)
                waiting.append(onward)
    for each in ui.front.findChildren(QWidget):
        takes_keys = each.focusPolicy() & Qt.FocusPolicy.TabFocus
        operable = isinstance(each, QAbstractButton | QLineEdit) or (
            takes_keys and not each.findChild(QAbstractButton)
        )
        shown = each.isVisible() and each.isEnabled()
        if operable and shown and each not in reached and not isinstance(each, Steered):
            yield f"a gamepad cannot reach the {type(each).__name__} “{each.accessibleName()}”"


def toast_faults(window, front):
    """Whichever toasts are on show lie in the window, on no control and not on each other."""
    window.toasts.clear()
    for words in TOASTS:
        window.hub.toast(words)
    if not window.toasts.showing[0].isVisible():
        yield "there is no room for a toast"
    toasts = [each for each in window.toasts.showing if each.isVisible()]
    controls = [
        each
        for each in front.findChildren(QWidget)
        if isinstance(each, QAbstractButton | QScrollBar)
        or (each.focusPolicy() & Qt.FocusPolicy.TabFocus and not isinstance(each, QScrollArea))
    ]
    for toast in toasts:
        if not window.rect().contains(toast.geometry()):
            yield "a toast is outside the window"
        yield from label_faults(toast.findChild(QLabel))
        for other in controls + toasts:
            if other is not toast and in_sight(other, window).intersects(toast.geometry()):
                yield f"a toast covers the {type(other).__name__} “{other.accessibleName()}”"
    window.toasts.clear()


def in_sight(widget, window):
    if widget is window:
        return window.rect()
    if widget.isHidden() or widget.isWindow():
        return QRect()
    area = QRect(widget.mapTo(window, QPoint()), widget.size())
    return area & in_sight(widget.parentWidget(), window)


def label_faults(label):
    if label.textFormat() != Qt.TextFormat.PlainText:
        yield f"“{label.text()}” may be read as rich text"
    if label.wordWrap():
        clipped = label.heightForWidth(label.width()) > label.height() + 1
    else:
        clipped = label.sizeHint().width() > label.width()
    if clipped and label.text():
        yield f"“{label.text()}” is clipped"


def scrolls(widget):
    parent = widget.parentWidget()
    return parent is not None and (isinstance(parent, QScrollArea) or scrolls(parent))


@pytest.mark.parametrize("size", [SMALLEST, pytest.param((2560, 1440), marks=slow)], ids=str)
def test_every_control_is_named_and_in_a_gamepads_reach_and_nothing_is_clipped(
    open_window, tmp_path, size
):
    with closing(tour_game(Folder(tmp_path / "tour"))) as game:
        ui, found, visited = open_window(game), [], set()
        ui.window.resize(*size)
        ui.settle()
        for screen in tour(ui.window):
            ui.settle()
            visited.add(ui.place)
            found += [f"{screen}: {fault}" for fault in faults(ui.window)]
            found += [f"{screen}: {fault}" for fault in mouse_faults(ui.window, ui.front)]
            if size == SMALLEST:  # where a toast has least room
                found += [f"{screen}: {fault}" for fault in toast_faults(ui.window, ui.front)]
            found += [f"{screen}: {fault}" for fault in pad_faults(ui)]
            if not ui.front.isAncestorOf(ui.window.focusWidget()) and not ui.front.hasFocus():
                found.append(f"{screen}: the keyboard's focus is lost")
        ui.close()
    assert found == []
    assert visited == set(Place)
