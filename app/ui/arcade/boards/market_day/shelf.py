"""One good on one stall. Pressing it puts one more of that good into the offer."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from app.ui.arcade.boards.market_day.art import Colours, paint_good, paint_tag
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Pressable
from app.ui.kit.paint import RIGHT, inset, line, rounded
from app.ui.theme import fonts
from app.ui.theme.tokens import Radius, faded

WIDTH, HEIGHT = 326, 96
_ITEM = 44


def good_name(good: str) -> str:
    return {"apples": tr("Apples"), "bread": tr("Bread"), "cloth": tr("Cloth")}[good]


class Shelf(Pressable):
    def __init__(
        self, good: str, action: Callable[[], object], colours: Colours, *, yours: bool
    ) -> None:
        name = tr("Give {good}", good=tr(good)) if yours else tr("Ask for {good}", good=tr(good))
        super().__init__(name, action)
        self.good, self._colours, self._yours = good, colours, yours
        self.count, self.picked, self.price, self.turn = 0, 0, "?", 1.0
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the board's arrow keys do the same

    def paint(self, painter: QPainter) -> None:
        colours = self._colours
        self.paint_ring(painter, self.face(), Radius.CHIP, colours["canvas"])
        painter.scale(self.width() / WIDTH, self.height() / HEIGHT)
        if self.hovered:
            rounded(painter, QRectF(0, 0, WIDTH, 76), Radius.CHIP, faded(colours["canvas"], 0.09))
        # Tags hang on the outside, and goods leave from the end nearest the other stall.
        step = min(_ITEM, (WIDTH - 66 - _ITEM) / max(1, self.count - 1))
        for index in range(self.count):
            x, picked = 60 + index * step, index >= self.count - self.picked
            x = x if self._yours else WIDTH - x - _ITEM
            spot = QRectF(x, 14 if picked else 30, _ITEM, _ITEM)
            if picked:
                glow = colours["picked"]
                rounded(painter, inset(spot, -1), Radius.CARD, faded(glow, 0.3), glow, 2)
            paint_good(painter, inset(spot, 4 * picked), self.good, colours)
        plank = QRectF(0, 73, WIDTH, 23)
        rounded(painter, plank, 3, colours["wood"])
        painter.fillRect(QRectF(0, 73, WIDTH, 2), faded(colours["shine"], 0.4))
        words, font = plank.adjusted(10, 1, -10, 0), fonts.text(16, fonts.BOLD)
        line(painter, words, good_name(self.good), font, colours["outline"])
        line(painter, words, f"× {self.count}", font, colours["outline"], RIGHT)
        hook = QPointF(30 if self._yours else WIDTH - 30, 40)
        paint_tag(painter, hook, self.price, self.turn, colours)
