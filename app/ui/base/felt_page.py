"""The table: felt inside a rail. Screens on it scale with the window."""

from functools import lru_cache

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QLinearGradient,
    QPainter,
    QPaintEvent,
    QPixmap,
    QRadialGradient,
    QResizeEvent,
)

from app.core.rng import Stream
from app.ui.art.shapes import canvas
from app.ui.base.hub import Hub
from app.ui.base.page import Page, Subject
from app.ui.kit.paint import inset, painting, rounded
from app.ui.kit.skin import on_felt
from app.ui.theme.tokens import PAPER, Radius, TableStyle, faded, mixed

RAIL = 12
_DESIGNED_AT = 1280, 746


class FeltPage(Page[Subject]):
    """Subclasses place their widgets in `arrange`, in multiples of `unit`."""

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.table = hub.table
        self.skin = on_felt(self.table)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def unit(self) -> float:
        return min(self.width() / _DESIGNED_AT[0], self.height() / _DESIGNED_AT[1])

    def cloth(self) -> QRect:
        """The felt that is free to use."""
        margin = RAIL + round(14 * self.unit)
        return self.rect().adjusted(margin, margin, -margin, -margin)

    def arrange(self) -> None:
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        """Draws on the felt, under the widgets."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            dpr = self.devicePixelRatioF()
            painter.setClipRect(event.rect())  # which tells `paint` what it may skip
            painter.drawPixmap(0, 0, _table(self.table, self.width(), self.height(), dpr))
            self.paint(painter)


def paint_spot(painter: QPainter, feet: QPointF, width: float, style: TableStyle) -> None:
    """The mat that a creature stands on."""
    spot = _spot(style, width, painter.device().devicePixelRatioF())
    size = spot.deviceIndependentSize()
    painter.drawPixmap(
        round(feet.x() - size.width() / 2), round(feet.y() - size.height() / 2), spot
    )


@lru_cache(maxsize=4)
def _spot(style: TableStyle, width: float, dpr: float) -> QPixmap:
    half = QPointF(round(width * 0.62) + 1, round(width * 0.115) + 1)
    pixmap = canvas(2 * half.x(), 2 * half.y(), dpr)
    with painting(pixmap) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(style.words, 0.07))
        for share in (1, 0.8):
            painter.drawEllipse(half, width * 0.62 * share, width * 0.115 * share)
        painter.setBrush(faded(PAPER.lip, 0.35))
        painter.drawEllipse(half, width * 0.3, width * 0.055)
    return pixmap


def paint_panel(painter: QPainter, rect: QRectF, style: TableStyle) -> None:
    rounded(painter, rect, Radius.CARD, style.panel, faded(style.words, 0.16))


@lru_cache(maxsize=2)  # with a tip above it, and without
def _table(style: TableStyle, width: int, height: int, dpr: float) -> QPixmap:
    # Unlike a canvas it has no alpha, so it is copied to the window and not blended.
    pixmap, whole = QPixmap(round(width * dpr), round(height * dpr)), QRectF(0, 0, width, height)
    pixmap.setDevicePixelRatio(dpr)
    pixmap.fill(PAPER.desk_dark)
    with painting(pixmap) as painter:
        rail = QLinearGradient(0, 0, 0, height)
        rail.setColorAt(0, mixed(style.rail, PAPER.card, 0.14))
        rail.setColorAt(1, mixed(style.rail, PAPER.lip, 0.25))
        rounded(painter, whole, Radius.RAIL, QBrush(rail), faded(PAPER.card, 0.18), 1.5)
        # The light only ever darkens the felt, so words keep their contrast everywhere on it.
        light = QRadialGradient(whole.center(), width * 0.68)
        light.setColorAt(0.35, style.felt)
        light.setColorAt(1, mixed(style.felt, PAPER.lip, 0.5))
        felt, corner = inset(whole, RAIL), Radius.RAIL - RAIL + 2
        rounded(painter, felt, corner, QBrush(light))
        rounded(painter, felt, corner, QBrush(nap()))
        for depth in (2, 5, 9):
            rounded(painter, felt, corner, None, faded(PAPER.lip, 0.16), depth)
    return pixmap


def nap() -> QPixmap:
    """A tile of the felt's grain."""
    rolls, tile = Stream("felt", "nap"), canvas(96, 96, 1)
    with QPainter(tile) as painter:
        for colour in (faded(PAPER.lip, 0.1), faded(PAPER.card, 0.025)):
            painter.setPen(colour)
            painter.drawPoints([QPointF(*divmod(rolls.below(96 * 96), 96)) for _ in range(900)])
    return tile
