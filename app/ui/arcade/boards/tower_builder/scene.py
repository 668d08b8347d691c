"""The pegboard and all that is drawn on it."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QFont, QLinearGradient, QPainter, QPen

from app.arcade.tower_builder.physics import Block, Collapse, Load, Placed
from app.arcade.tower_builder.view import Storey, TowerView
from app.ui.arcade.boards.tower_builder.pieces import (
    Colours,
    paint_block,
    paint_mass_mark,
    paint_moulding,
)
from app.ui.art.glyphs import paint_glyph
from app.ui.i18n.words import tr
from app.ui.kit.motion import span
from app.ui.kit.paint import CENTRE, RIGHT, around, line, meter, pill, rounded, saved
from app.ui.theme import fonts
from app.ui.theme.tokens import faded

HOVER = 0.6  # how far above the tower a block is held, in units
_HEADROOM, _ELBOW_ROOM = 3.8, 4  # in units, above the target and beside the base


class Scene:
    """One view at one size. It maps the game's units to pixels, and paints."""

    def __init__(self, rect: QRectF, view: TowerView, colours: Colours) -> None:
        self.rect, self.view, self.colours = rect, view, colours
        self.scale = scale = max(0.5, min(rect.width() / 540, rect.height() / 430))
        self.floor = rect.bottom() - 38 * scale  # the top of the base
        self.field = rect.adjusted(30 * scale, 0, -92 * scale, 0)
        edges = [-_ELBOW_ROOM, view.base_width + _ELBOW_ROOM]
        for storey in view.tower:
            edges += [storey.x - _ELBOW_ROOM, storey.x + storey.block.width + _ELBOW_ROOM]
        self.left, self.right = min(edges), max(edges)
        self.across = self.field.width() / (self.right - self.left)
        tallest = (self.floor - rect.top()) / (view.target + _HEADROOM)
        self.up = min(tallest, self.across * 1.2)

    def point(self, x: float, y: float) -> QPointF:
        return QPointF(self.field.x() + (x - self.left) * self.across, self.floor - y * self.up)

    def x_at(self, pixel: float) -> float:
        return (pixel - self.field.x()) / self.across + self.left

    def box(self, block: Block, x: float, y: float) -> QRectF:
        return QRectF(self.point(x, y + block.height), self.point(x + block.width, y))

    def paint_site(self, painter: QPainter) -> None:
        rect, colours, scale = self.rect, self.colours, self.scale
        sky = QLinearGradient(rect.topLeft(), rect.bottomLeft())
        sky.setColorAt(0, colours["sky_top"])
        sky.setColorAt(1, colours["sky_bottom"])
        painter.fillRect(rect, QBrush(sky))
        for y in range(self.view.target + 1):
            for x in range(self.left, self.right + 1):
                rounded(painter, around(self.point(x, y), 3 * scale), 1.5 * scale, colours["peg"])
            if y and y % 2 == 0:
                spot = around(QPointF(rect.x() + 14 * scale, self.point(0, y).y()), 20 * scale)
                line(painter, spot, str(y), self._font(11), colours["chalk_soft"], CENTRE)
        ground = rect.adjusted(0, rect.height() - 21 * scale, 0, 0)
        painter.fillRect(ground, colours["ground"])
        base = QRectF(self.point(0, 0), self.point(self.view.base_width, 0))
        paint_moulding(
            painter, base.adjusted(0, 0, 0, 18 * scale), colours["base"], colours, 18 * scale
        )
        for x in range(self.view.base_width + 1):
            spot = around(QPointF(self.point(x, 0).x(), ground.center().y()), 20 * scale)
            line(painter, spot, str(x), self._font(11), colours["chalk_soft"], CENTRE)
        self._paint_target(painter)

    def paint_caption(self, painter: QPainter, words: str) -> None:
        scale = self.scale
        spot = QRectF(
            self.rect.x() + 14 * scale, self.rect.y() + 8 * scale, 170 * scale, 24 * scale
        )
        line(painter, spot, words, self._font(15), self.colours["chalk"])

    def paint_chances(self, painter: QPainter) -> None:
        view, scale, colours = self.view, self.scale, self.colours
        corner = self.rect.topRight() + QPointF(-12 * scale, 8 * scale)
        spot = QRectF(corner.x() - 100 * scale, corner.y(), 100 * scale, 14 * scale)
        line(painter, spot, tr("Collapses left"), self._font(11), colours["chalk_soft"], RIGHT)
        chances = view.collapses + view.collapses_left
        for index in range(chances):
            centre = corner + QPointF((index - chances + 0.55) * 22 * scale, 26 * scale)
            glyph, ink = (
                ("hard-hat", "target") if index < view.collapses_left else ("close", "broken")
            )
            paint_glyph(painter, around(centre, 19 * scale), glyph, colours[ink])

    def paint_tower(self, painter: QPainter) -> None:
        for storey in self.view.tower:
            box = self.box(storey.block, storey.x, storey.y)
            paint_block(painter, box, storey.block, self.colours)

    def paint_readings(self, painter: QPainter) -> None:
        """Each block's load, and the centre of mass that presses on it and on the base."""
        self._paint_pressure(painter, self.view.base_load, 0, 13)
        if self.view.tower:
            corner = self.rect.bottomRight() - QPointF(108, 21) * self.scale
            spot = QRectF(corner.x(), corner.y(), 98 * self.scale, 21 * self.scale)
            ink = self.colours["chalk_soft"]
            line(painter, spot, tr("Load / strength"), self._font(11), ink, RIGHT)
        for storey in self.view.tower:
            self._paint_gauge(painter, storey)
            self._paint_pressure(painter, storey.load, storey.y + storey.block.height, 9)

    def paint_held(self, painter: QPainter, placed: Placed, lift: float, *, ghost: bool) -> None:
        block, height = placed.block, self.view.height
        box = self.box(block, placed.x, height + lift)
        if ghost:
            for x in (placed.x, placed.x + block.width):
                start = self.point(x, height + lift)
                self._dashes(painter, start, self.point(x, 0), faded(self.colours["chalk"], 0.4), 1)
            landing = self.box(block, placed.x, height)
            chalk = self.colours["chalk"]
            rounded(painter, landing, self.up * 0.26, faded(chalk, 0.16), chalk, 1.5)
        with saved(painter):
            painter.setOpacity(0.88 if ghost else 1)
            paint_block(painter, box, block, self.colours)

    def paint_tumble(self, painter: QPainter, collapse: Collapse, t: float) -> None:
        """It leans over the edge that it failed on, or sags if crushed; then the blocks part."""
        first, load = collapse.fallen[0], collapse.load
        middle = (
            self.view.base_width / 2 if collapse.at == "base" else first.x + first.block.width / 2
        )
        side = 1 if load.moment > 2 * middle * load.weight else -1
        tipped = collapse.cause == "balance"
        lean, flight = span(t, 0, 0.45) ** 2, span(t, 0.3, 1)
        y = self.view.height
        pivot = self.point(first.x + first.block.width * (side > 0), y)
        for level, each in enumerate(collapse.fallen):
            box = self.box(each.block, each.x, y)
            y += each.block.height
            way = side if tipped else (-1) ** level
            drift = way * (2.5 + level) * self.across * flight
            fall = (self.floor - box.top() + 60 * self.scale) * flight**2
            with saved(painter):
                painter.setOpacity(1 - span(t, 0.8, 1))
                painter.translate(pivot + QPointF(drift, fall))
                painter.rotate(side * 14 * lean * tipped)
                painter.scale(1, 1 if tipped else 1 - 0.1 * lean)
                painter.translate(box.center() - pivot)
                painter.rotate(way * (70 + 35 * level) * flight)
                paint_block(painter, box.translated(-box.center()), each.block, self.colours)

    def _paint_target(self, painter: QPainter) -> None:
        target, colours = self.view.target, self.colours
        start, end = self.point(self.left, target), self.point(self.right, target)
        self._dashes(painter, start, end, colours["target"], 2 * self.scale)
        words = tr("Target {height}", height=target)
        spot = start + QPointF(36 * self.scale, 0)
        pill(painter, spot, words, self._font(12), colours["target"], colours["ink"])

    def _paint_gauge(self, painter: QPainter, storey: Storey) -> None:
        block, scale, colours = storey.block, self.scale, self.colours
        start = self.point(storey.x + block.width, storey.y + block.height / 2)
        x, y = self.field.right() + 5 * scale, start.y()
        self._dashes(painter, start, QPointF(x, y), faded(colours["chalk"], 0.3), 1)
        share = storey.load.weight / block.strength
        fill = colours["strained" if share >= 0.75 else "safe"]
        bar = QRectF(x, y - 4 * scale, 34 * scale, 8 * scale)
        meter(painter, bar, share, fill, colours["ground"])
        words = tr("{load}/{strength}", load=storey.load.weight, strength=block.strength)
        spot = QRectF(bar.right() + 5 * scale, y - 8 * scale, 44 * scale, 16 * scale)
        line(painter, spot, words, self._font(13), colours["chalk"])

    def _paint_pressure(self, painter: QPainter, load: Load, y: int, size: float) -> None:
        if load.weight:
            spot = self.point(load.moment / (2 * load.weight), y)
            spot += QPointF(0, 0 if y else size * self.scale / 2)
            paint_mass_mark(painter, spot, size * self.scale, self.colours)

    def _font(self, size: int) -> QFont:
        return fonts.toy(round(size * self.scale))

    @staticmethod
    def _dashes(painter: QPainter, start: QPointF, end: QPointF, ink: QColor, width: float) -> None:
        painter.setPen(QPen(ink, width, Qt.PenStyle.DashLine))
        painter.drawLine(start, end)
