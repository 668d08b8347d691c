"""Dresses a page or a sheet as a game's family has it: its accent, or the whole toy box."""

from typing import Any, TypeVar

from msgspec.structs import replace
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLabel

from app.ui.arcade.personality import Personality
from app.ui.base.paper_page import Paper
from app.ui.kit.buttons import Button
from app.ui.kit.layout import Panel, Rule
from app.ui.kit.sheet import Sheet
from app.ui.kit.skin import ON_PAPER, Skin
from app.ui.kit.text import tint
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, mixed

Surface = TypeVar("Surface", bound="Paper[Any] | Sheet")


def skin_of(look: Personality) -> Skin:
    """The accent is the one fill. A puzzle also has it as a ribbon."""
    skin = replace(
        ON_PAPER,
        fill=look.accent,
        lip=mixed(look.accent, PAPER.lip, 0.45),
        ribbon=None if look.family == "room" else look.accent,
    )
    if look.family != "toybox":
        return skin
    colours = look.board
    return replace(
        skin,
        ink=colours["ink"],
        soft=colours["soft"],
        face=colours["tray"],
        edge=colours["soft"],
        sheet=colours["insert"],
        outline_lip=colours["soft"],
        radius=Radius.TOY_BUTTON,
        sheet_radius=Radius.TOY_SHEET,
        font=fonts.toy,
    )


def dressed(surface: Surface, look: Personality) -> Surface:
    """The toy box has the paper's parts with other values, so they are built once, for paper."""
    surface.skin = skin = skin_of(look)
    for button in surface.findChildren(Button):
        button.skin = skin
        button.updateGeometry()
    if look.family == "toybox":
        for panel in surface.findChildren(Panel):
            panel.fill, panel.edge = skin.face, look.board["tray_lip"]
        for rule in surface.findChildren(Rule):
            rule.colour = look.board["tray_lip"]
        for words in surface.findChildren(QLabel):
            _mould(words, skin)
    surface.update()
    return surface


def _mould(words: QLabel, skin: Skin) -> None:
    words.setFont(fonts.as_toy(words.font()))
    colour = words.palette().color(QPalette.ColorRole.WindowText)
    if colour in (PAPER.ink, PAPER.ink_soft):
        tint(words, skin.ink if colour == PAPER.ink else skin.soft)
