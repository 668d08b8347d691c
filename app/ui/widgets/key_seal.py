"""Keys as the player sees them: a seal drawn from the key, and its last few letters."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from app.core.rng import Stream
from app.ui.base.hub import Hub
from app.ui.i18n.words import tr
from app.ui.kit.figures import Figure
from app.ui.kit.layout import STRETCH, column, row
from app.ui.kit.paint import inset, rounded
from app.ui.kit.text import explain, note, strong
from app.ui.theme.tokens import PAPER


def key_name(did: str, own: str) -> str:
    return tr("You") if did == own else tr("Key …{tail}", tail=did[-6:])


def seal_figure(did: str, size: int) -> Figure:
    figure = Figure(partial(_paint_seal, did=did), size, size)
    explain(figure, did)
    return figure


def _paint_seal(painter: QPainter, rect: QRectF, did: str) -> None:
    """A mirrored pattern drawn from the key, to know it by at a glance."""
    rolls = Stream(did, "seal")
    rounded(painter, rect, rect.width() / 5, rolls.pick(list(PAPER.tiles.values())))
    area = inset(rect, rect.width() / 6)
    cell = area.width() / 5
    for down in range(5):
        for across in range(3):
            if rolls.chance(55):
                for x in (across, 4 - across):
                    spot = QRectF(area.x() + x * cell, area.y() + down * cell, cell, cell)
                    rounded(painter, spot, 1.5, PAPER.card)


def person(hub: Hub, did: str, role: str) -> QLayout:
    """A key's seal and name, under its role."""
    words = column(
        STRETCH, strong(key_name(did, hub.game.did)), note(role, wrap=False), STRETCH, gap=0
    )
    return row(seal_figure(did, 40), words, gap=8)
