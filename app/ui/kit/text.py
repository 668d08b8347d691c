"""Labels and tooltips. Qt guesses rich text, so these are the only ones that the game makes."""

import re
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QAccessible,
    QAccessibleAnnouncementEvent,
    QColor,
    QFont,
    QFontMetrics,
    QPalette,
)
from PySide6.QtWidgets import QLabel, QWidget

from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER

_LONG_WORD = re.compile(r"[^\s/\\-]{12,}")


def label(
    text: str = "", font: QFont | None = None, colour: QColor = PAPER.ink, *, wrap: bool = True
) -> QLabel:
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setFont(font or fonts.text())
    widget.setText(_breakable(text, widget.font()) if wrap else text)
    widget.setWordWrap(wrap)
    tint(widget, colour)
    return widget


def _breakable(text: str, font: QFont) -> str:
    """A label only wraps between words, so one very wide word would stretch its whole page."""

    def loosen(word: re.Match[str]) -> str:
        wide = QFontMetrics(font).horizontalAdvance(word[0]) > font.pixelSize() * 6 + 120
        return re.sub(r"(?<=.)(?=\w)", "\u200b", word[0]) if wide else word[0]

    return _LONG_WORD.sub(loosen, text)


def tint(widget: QLabel, colour: QColor) -> None:
    palette = widget.palette()
    palette.setColor(QPalette.ColorRole.WindowText, colour)
    widget.setPalette(palette)


def kicker(text: str, colour: QColor = PAPER.ink_soft) -> QLabel:
    """A short line in capitals, for above a title."""
    return label(text.upper(), fonts.kicker(), colour)


def title(text: str, size: int = 36) -> QLabel:
    return label(text, fonts.title(size))


def heading(text: str) -> QLabel:
    return title(text, 23)


def lead(text: str) -> QLabel:
    """The soft paragraph under a title."""
    return label(text, fonts.text(16), PAPER.ink_soft)


def strong(text: str, colour: QColor = PAPER.ink, *, wrap: bool = False) -> QLabel:
    return label(text, fonts.text(15, fonts.BOLD), colour, wrap=wrap)


def note(text: str, colour: QColor = PAPER.ink_soft, *, wrap: bool = True) -> QLabel:
    return label(text, fonts.text(13, fonts.MEDIUM), colour, wrap=wrap)


def explain(widget: QWidget, text: str) -> None:
    """Says more about a widget, on hover and to screen readers."""
    widget.setToolTip(f"<table cellpadding=4><td>{escape(text)}</td></table>" if text else "")
    widget.setAccessibleDescription(text)


def announce(widget: QWidget, text: str) -> None:
    """Has a screen reader say something now."""
    if QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))
