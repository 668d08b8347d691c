"""The board of a game from another package: its view as a ledger, and controls from its schema."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import msgspec
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from app.arcade.game import ArcadeGame
from app.ui.arcade.board import Board
from app.ui.base.hub import Hub
from app.ui.i18n.words import tr
from app.ui.kit.buttons import ENTER, Button, Weight
from app.ui.kit.chips import Choice
from app.ui.kit.layout import (
    STRETCH,
    Panel,
    Part,
    Scroller,
    Tiles,
    column,
    holding,
    row,
    tab_in_reading_order,
)
from app.ui.kit.picker import Picker
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import kicker, label, strong, title
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER

_MOST_CHIPS, _MOST_LISTED = 6, 30


class GenericBoard(Board):
    def __init__(self, hub: Hub, arcade_game: ArcadeGame, seat: int, names: Sequence[str]) -> None:
        super().__init__(hub, arcade_game, seat, names)
        schema = arcade_game.manifest.get("moveFormat", {})
        self._acting = False
        self._fields: dict[str, Callable[[], Any]] = {}
        self._ledger = Scroller()
        self._ledger.setAccessibleName(tr("The game as you see it"))
        self.send = Button(tr("Play"), self._send, Weight.FILLED, key=tr("Enter"))
        controls = [
            self._control(key, rule, key in schema.get("required", ()))
            for key, rule in schema.get("properties", {}).items()
        ]
        if not controls:
            controls = [self._control("", {}, True)]
        form = row(column(*controls, gap=2), column(STRETCH, self.send), grow=(1,))
        inside = column(self._ledger, form)
        inside.setStretch(0, 1)
        self.setLayout(column(Panel(inside, fill=PAPER.sheet), margin=4))
        self.setFocusProxy(tab_in_reading_order(self)[1])

    def show_view(self, view: Any, *, acting: bool, fresh: bool) -> None:
        self._acting, shown = acting, msgspec.to_builtins(view)
        entries = shown.items() if isinstance(shown, dict) else [("", shown)]
        tiles = [
            Panel(kicker(str(key).replace("_", " ")), _value(value), STRETCH, gap=2)
            for key, value in entries
        ]
        body = holding(column(Tiles(tiles, 200), STRETCH))
        self._ledger.setWidget(body)
        body.setAutoFillBackground(False)
        self.send.bar("" if acting else tr("It is not your turn."))

    def status(self) -> str:
        return tr("Your move.") if self._acting else ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.send.click()
        else:
            event.ignore()

    def _control(self, key: str, rule: Any, required: bool) -> Part:
        rule = rule if isinstance(rule, Mapping) else {}
        name, options = key.replace("_", " ").capitalize() or tr("Move, as JSON"), _options(rule)
        control: QWidget
        if options:
            words = {index: _spelt(each) for index, each in enumerate(options)} | (
                {} if required else {-1: "–"}
            )
            kind = Choice if len(words) <= _MOST_CHIPS else Picker
            control = chooser = kind(name, words, 0 if required else -1, lambda _: None)
            self._fields[key] = lambda: options[chooser.value] if chooser.value >= 0 else None
        else:
            control = box = dressed(
                QLineEdit(placeholderText=_spelt(next(iter(rule.get("examples", [])), "")))
            )
            box.setAccessibleName(name)
            self._fields[key] = lambda: _typed(box.text(), rule.get("type") == "string")
        return row(strong(name[:30]), control, STRETCH if options else None)

    def _send(self) -> None:
        move = {key: value for key, read in self._fields.items() if (value := read()) is not None}
        self.moved.emit(move.get("", move))


def _options(rule: Mapping[str, Any]) -> list[Any]:
    least, most = rule.get("minimum"), rule.get("maximum")
    if rule.get("type") == "integer" and type(least) is type(most) is int:
        return (
            list(range(rule["minimum"], rule["maximum"] + 1))
            if rule["maximum"] - rule["minimum"] < _MOST_LISTED
            else []
        )
    return (
        [False, True]
        if rule.get("type") == "boolean"
        else list(rule.get("enum", []))[:_MOST_LISTED]
    )


def _typed(text: str, is_string: bool) -> Any:
    """Text that is not JSON goes as it is, and the schema says what is wrong with it."""
    try:
        return text or None if is_string else json.loads(text or "null")
    except (ValueError, RecursionError):
        return text


def _spelt(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _value(value: Any) -> QWidget:
    if isinstance(value, list):
        return label("\n".join(map(_spelt, value[-_MOST_LISTED:])) or "–", fonts.text(15))
    return title(_spelt(value), 44) if len(_spelt(value)) < 9 else label(_spelt(value))


BOARD = GenericBoard
