"""A chapter on facing pages."""

from PySide6.QtWidgets import QLayout

from app.ui.kit.layout import STRETCH, Columns, Panel, Part, Tall, column, holding

_NARROWEST = 440


def spread(left: list[Part], right: list[Part]) -> list[Part]:
    pages = holding(_page(left)), holding(_page(right))
    needed = sum(page.minimumSizeHint().width() for page in pages) // 2 + 1
    return [Tall(Columns(*pages, least_width=max(needed, _NARROWEST), gap=24))]


def _page(parts: list[Part]) -> QLayout:
    """Its picture takes the spare height, or else its tables do."""
    if not any(isinstance(part, Tall) for part in parts):
        parts = [Tall(part) if isinstance(part, Panel) else part for part in parts]
    return column(*parts, STRETCH, gap=12)
