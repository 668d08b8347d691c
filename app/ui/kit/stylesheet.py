"""Dresses the few stock Qt widgets that the game uses in the paper's tokens."""

from functools import cache
from typing import TypeVar

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, faded

Stock = TypeVar("Stock", bound=QWidget)


def css(colour: QColor) -> str:
    return colour.name(QColor.NameFormat.HexArgb)


def dress(app: QApplication) -> None:
    """Sets the application's font and palette."""
    app.setFont(fonts.text())
    palette, role = QPalette(PAPER.sheet), QPalette.ColorRole
    for each, colour in {
        role.WindowText: PAPER.ink,
        role.Text: PAPER.ink,
        role.Base: PAPER.card,
        role.PlaceholderText: PAPER.ink_soft,
        role.Highlight: PAPER.pick,
        role.HighlightedText: PAPER.on_ink,
    }.items():
        palette.setColor(each, colour)
    app.setPalette(palette)
    palette.setColor(role.ToolTipBase, PAPER.ink)
    palette.setColor(role.ToolTipText, PAPER.on_ink)
    QToolTip.setPalette(palette)
    QToolTip.setFont(fonts.text(13))


def dressed(widget: Stock) -> Stock:
    """A sheet on the whole application would make every other widget slower, and 9 KB larger."""
    widget.setStyleSheet(_sheet())
    return widget


@cache
def _sheet() -> str:
    ink, card, edge, pick = map(css, (PAPER.ink, PAPER.card, PAPER.edge, PAPER.pick))
    return f"""
        QLineEdit, QPlainTextEdit {{ color: {ink}; background: {card}; padding: 7px 10px;
            border: 1px solid {edge}; border-radius: {Radius.BUTTON}px; }}
        QLineEdit:focus, QPlainTextEdit:focus {{ border: 2px solid {pick}; padding: 6px 9px; }}
        QListView {{ background: transparent; border: none; outline: none; }}
        QScrollBar {{ background: transparent; }}
        QScrollBar:vertical {{ width: 12px; }}
        QScrollBar#page {{ margin: {Radius.SHEET}px 0 4px 0; }}
        QScrollBar:horizontal {{ height: 12px; }}
        QScrollBar::handle {{ background: {css(faded(PAPER.edge, 0.8))}; border-radius: 4px;
            margin: 2px; min-height: 32px; min-width: 8px; }}
        QScrollBar::handle:hover {{ background: {css(PAPER.ink_soft)}; }}
        QScrollBar::handle:disabled {{ background: transparent; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: transparent; }}
        QSlider {{ min-height: 30px; }}
        QSlider::groove:horizontal {{ height: 6px; border-radius: 3px; background: {edge}; }}
        QSlider::sub-page:horizontal {{ border-radius: 3px; background: {pick}; }}
        QSlider::handle:horizontal {{ width: 16px; margin: -7px 0; border-radius: 10px;
            background: {card}; border: 2px solid {ink}; }}
        QSlider::handle:horizontal:focus {{ background: {pick}; }}
        QMenu {{ color: {ink}; background: {card}; border: 1px solid {edge}; padding: 4px; }}
        QMenu::item {{ padding: 6px 18px 6px 10px; border-radius: {Radius.CHIP}px; }}
        QMenu::item:selected {{ background: {css(PAPER.pick_tint)}; }}
        QMenu::item:disabled {{ color: {edge}; }}
    """
