"""A printed table."""

from collections.abc import Iterable, Sequence

from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from app.ui.kit.layout import STRETCH, Panel, Rule, row
from app.ui.kit.text import label, note
from app.ui.theme import fonts


def table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], wide: int | None = None
) -> Panel:
    """A cell is a widget, a layout or anything to print. Column `wide` takes the spare room."""
    grid = QGridLayout()
    grid.setHorizontalSpacing(18)
    grid.setVerticalSpacing(6)
    for across, heading in enumerate(headings):
        grid.addWidget(note(heading, wrap=False), 0, across)
        grid.setColumnStretch(across, wide in (None, across))
    for down, cells in enumerate(rows):
        grid.addWidget(Rule(), 2 * down + 1, 0, 1, len(headings))
        grid.setRowStretch(2 * down + 2, 1)
        for across, cell in enumerate(cells):
            if not isinstance(cell, QWidget | QLayout):
                cell = label(str(cell), fonts.text(14), wrap=False)
            grid.addLayout(
                row(cell, None if across == wide else STRETCH, gap=0), 2 * down + 2, across
            )
    return Panel(grid, margin=16)
