"""The white tray that holds the eight blocks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.arcade.tower_builder.physics import Block
from app.arcade.tower_builder.view import TowerView
from app.ui.arcade.boards.tower_builder.pieces import Colours, paint_block
from app.ui.art.glyphs import paint_glyph
from app.ui.art.shapes import placed
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Pressable, keycap
from app.ui.kit.figures import Figure
from app.ui.kit.motion import overshoot
from app.ui.kit.paint import (
    CENTRE,
    around,
    inset,
    line,
    painting,
    rounded,
    saved,
    shadow,
    text_width,
)
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, mixed

_COLUMNS, _ROWS, _RIM = 2, 4, 6
_WEIGHT, _STRENGTH, _SIZE = "weight", "shield", "arrow-expand"


class Socket(Pressable):
    """One block's place in the tray."""

    def __init__(self, block: Block, colours: Colours, pick: Callable[[], object]) -> None:
        name = tr(
            "{block}: width {width}, height {height}, weight {weight}, strength {strength}",
            block=block.id,
            width=block.width,
            height=block.height,
            weight=block.weight,
            strength=block.strength,
        )
        super().__init__(name, pick)
        self.block, self._colours = block, colours
        self.gone = ""  # a word on where the block went
        self.arrows_move_focus = False
        self.setCheckable(True)

    def paint(self, painter: QPainter) -> None:
        colours, face, picked = self._colours, self.face(), self.isChecked()
        scale = min(face.width() / 165, face.height() / 80)
        self.paint_ring(painter, face, Radius.CARD, PAPER.pick)
        if picked:
            rounded(painter, face, Radius.CARD, PAPER.pick_tint, PAPER.pick, 2.5)
        else:
            fill = mixed(colours["socket"], colours["ink"], 0.05 * self.hovered)
            rounded(painter, face, Radius.CARD, colours["tray_lip"])
            rounded(painter, face.adjusted(0, 2, 0, 0), Radius.CARD, fill)
        cap = QRectF(face.x() + 7 * scale, face.y() + 8 * scale, 17 * scale, 17 * scale)
        keycap(painter, cap, self.block.id[1:], fonts.toy(round(12 * scale)), colours["ink"])
        facts = face.adjusted(face.width() - 62 * scale, 0, 0, 0)
        self._paint_facts(painter, facts, scale)
        self._paint_piece(painter, face.adjusted(0, 21 * scale, -facts.width(), 0), scale)
        note = QRectF(cap.right() + 5 * scale, cap.y(), 68 * scale, cap.height())
        line(painter, note, self.gone, fonts.toy(round(12 * scale)), colours["soft"])

    def _paint_piece(self, painter: QPainter, area: QRectF, scale: float) -> None:
        block, colours = self.block, self._colours
        piece = around(area.center(), block.width * 17.5 * scale, block.height * 12.5 * scale)
        with saved(painter):
            painter.setOpacity(0.22 if self.gone else 1)
            paint_block(painter, piece.translated(0, -2 * scale * self.isChecked()), block, colours)

    def _paint_facts(self, painter: QPainter, area: QRectF, scale: float) -> None:
        block, colours = self.block, self._colours
        size = tr("{width}\N{MULTIPLICATION SIGN}{height}", width=block.width, height=block.height)
        facts = {_SIZE: size, _WEIGHT: str(block.weight), _STRENGTH: str(block.strength)}
        ink = colours["soft" if self.gone else "ink"]
        for row, (glyph, words) in enumerate(facts.items()):
            y = area.center().y() + (row - 1) * 22 * scale + 1
            icon = around(QPointF(area.x() + 9 * scale, y), 15 * scale)
            paint_glyph(painter, icon, glyph, colours["soft"])
            spot = QRectF(area.x() + 22 * scale, y - 10 * scale, 37 * scale, 20 * scale)
            line(painter, spot, words, fonts.toy(round(16 * scale)), ink)


class Tray(QWidget):
    def __init__(self, colours: Colours, pick: Callable[[str], object]) -> None:
        super().__init__()
        self._colours, self._pick = colours, pick
        self.sockets: dict[str, Socket] = {}
        self.sticker: Figure | None = None

    def show_view(self, view: TowerView, *, acting: bool) -> None:
        if not self.sockets:
            self._fill(view.blocks)
        gone = {drop.placed.block.id: tr("Lost") for drop in view.history}
        gone |= {storey.block.id: tr("Placed") for storey in view.tower}
        for name, socket in self.sockets.items():
            socket.gone = gone.get(name, "")
            used = tr("{block} has been used already.", block=name) if socket.gone else ""
            socket.bar(used if acting else tr("The game is over."))

    def show_pick(self, picked: str | None) -> None:
        for name, socket in self.sockets.items():
            socket.setChecked(name == picked)

    def show_sticker(self, words: str, accent: QColor, pressed: float) -> None:
        """Sticks it over the blocks, as `pressed` runs from 0 to 1."""
        self._stuck = words, accent, pressed
        if self.sticker is None and pressed:
            self.sticker = Figure(self._paint_sticker, None, 0, words).growing()
            self.sticker.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self.sticker.setParent(self)
            self.sticker.setGeometry(self.rect())
            self.sticker.show()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        if self.sticker:
            self.sticker.setGeometry(self.rect())

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, colours = QRectF(self.rect()), self._colours
        with painting(self) as painter:
            rounded(painter, rect, Radius.TOY_SHEET, colours["tray_lip"])
            rounded(painter, rect.adjusted(1, 1, -1, -4), Radius.TOY_SHEET, colours["tray"])
            self._paint_legend(painter)

    def _paint_sticker(self, painter: QPainter, rect: QRectF) -> None:
        (words, accent, pressed), white = self._stuck, self._colours["tray"]
        face, scale = around(QPointF(), 290, 66), rect.width() / 380 * (2 - overshoot(pressed))
        with placed(painter, rect.center().x(), rect.center().y(), scale, -8):
            painter.setOpacity(min(1, 3 * pressed))
            shadow(painter, face, 33, 6)
            rounded(painter, face, 33, accent, white, 5)
            line(painter, inset(face, 16), words, fonts.toy(26), white, CENTRE)

    def _fill(self, blocks: tuple[Block, ...]) -> None:
        for block in blocks:
            socket = Socket(block, self._colours, partial(self._pick, block.id))
            socket.setParent(self)
            socket.show()
            self.sockets[block.id] = socket
        self._arrange()

    def _legend(self) -> QRectF:
        height = min(self.width(), self.height()) * 0.075
        return QRectF(_RIM, self.height() - height - _RIM, self.width() - 2 * _RIM, height)

    def _arrange(self) -> None:
        width = (self.width() - 2 * _RIM) // _COLUMNS
        height = round(self._legend().top() - _RIM) // _ROWS
        for index, socket in enumerate(self.sockets.values()):
            row, column = divmod(index, _COLUMNS)
            socket.setGeometry(_RIM + column * width, _RIM + row * height, width, height)

    def _paint_legend(self, painter: QPainter) -> None:
        area, ink = self._legend(), self._colours["soft"]
        size = area.height() * 0.55
        font = fonts.toy(round(size * 0.85), fonts.MEDIUM)
        keys = {_SIZE: tr("Size"), _WEIGHT: tr("Weight"), _STRENGTH: tr("Strength")}
        step = area.width() / len(keys)
        for index, (glyph, words) in enumerate(keys.items()):
            width = min(text_width(words, font), step - size * 1.6)
            x = area.x() + (index + 0.5) * step - (width + size * 1.3) / 2
            paint_glyph(painter, around(QPointF(x + size / 2, area.center().y()), size), glyph, ink)
            spot = QRectF(x + size * 1.3, area.y(), width + 1, area.height())
            line(painter, spot, words, font, ink)
