"""Carries what the player has typed or picked from a screen to the one that replaces it."""

from typing import Any

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from app.ui.base.page import Page
from app.ui.kit.chips import Choice
from app.ui.kit.picker import Picker

Draft = dict[str, Any]


def draft_of(page: Page[Any]) -> Draft:
    return {name: _read(getattr(page, name)) for name in page.drafted}


def restore(page: Page[Any], draft: Draft) -> None:
    for name, value in draft.items():
        holder = getattr(page, name, None)
        if isinstance(holder, QLineEdit):
            holder.setText(value)
        elif isinstance(holder, QPlainTextEdit):
            holder.setPlainText(value)
        elif isinstance(holder, Choice | Picker):
            holder.show_value(value)
        else:
            setattr(page, name, value)


def _read(holder: object) -> object:
    if isinstance(holder, QLineEdit):
        return holder.text()
    if isinstance(holder, QPlainTextEdit):
        return holder.toPlainText()
    return holder.value if isinstance(holder, Choice | Picker) else holder
