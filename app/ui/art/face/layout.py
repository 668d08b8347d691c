"""A card's face, with less on it the smaller it is. Layout is in hundredths of its width."""

from collections.abc import Callable
from functools import partial
from math import ceil
from typing import NamedTuple, TypeVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPixmap

from app.poc.model import names
from app.poc.model.cards import Card, Genre
from app.poc.model.names import STAT
from app.poc.text.riddle import riddle
from app.ui.art import badges
from app.ui.art.cache import PIXMAPS, painting
from app.ui.art.creatures.figure import GROUND
from app.ui.art.creatures.pose import Pose
from app.ui.art.creatures.sticker import draw_creature
from app.ui.art.edition import on_black, paint_seal
from app.ui.art.face import frames
from app.ui.art.face.lettering import wrapped, write
from app.ui.art.palette import INK, PAINTS, WHITE
from app.ui.art.scene import paint_scene
from app.ui.art.shapes import canvas, inset, placed, rounded, stamp
from app.ui.i18n import words
from app.ui.theme import fonts
from app.ui.theme.tokens import CARD_RATIO, TableStyle, faded, mixed

T = TypeVar("T")


class _Layout(NamedTuple):
    art_bottom: float
    creature: float
    corner_mark: float
    name_top: float
    name_height: float
    name_size: float
    small_print: float


_HAND = _Layout(106, 96, 23, 107, 27, 14, 0)
_GRID = _Layout(97, 92, 17, 101.5, 20.5, 11.5, 7.2)
_FULL = _Layout(86, 83, 14, 89.5, 13, 9.5, 4.6)
_RIBBON = 1.45  # its height, for words of size 1
_TAGLINE_WIDTH, _TAGLINE_HEIGHT = 84, 11.5
_TAGLINE_LEADING = 1.14
# The sizes that a tagline tries, each with the most lines that it may take.
_TAGLINE_SIZES = ((4.7, 2), (4.2, 3), (3.9, 6), (3.2, 8), (2.4, 12))


def _bold(size: int) -> QFont:
    return fonts.text(size, fonts.BOLD)


def _heavy(size: int) -> QFont:
    return fonts.text(size, fonts.HEAVY)


def _paint_ribbon(painter: QPainter, room: QRectF, genre: Genre) -> None:
    text, size = words.genre_name(genre), room.height() / _RIBBON
    length = QFontMetricsF(_bold(round(size))).horizontalAdvance(text) + size * 1.6
    spare = max(0, room.width() - length) / 2
    box = room.adjusted(spare, 0, -spare, 0)
    painter.fillPath(rounded(box, box.height() / 2), badges.genre_colour(genre))
    write(painter, box, text, _bold, size, WHITE)


class Face:
    """Paints in pixels rather than through a scaled painter, which keeps small text sharp."""

    def __init__(
        self, painter: QPainter, card: Card, width: int, unmet: bool, style: TableStyle
    ) -> None:
        self.painter = painter
        self.card = card
        self.unmet = unmet
        self.style = on_black(style) if card.edition else style
        self.unit = width / 100
        self.full = width >= 220
        self.layout = _FULL if self.full else _GRID if width > 120 else _HAND
        self.tagline_size, self.tagline_lines, self.spill = 0, [""], 0.0
        if self.full:
            self._make_room_for_tagline()

    def _make_room_for_tagline(self) -> None:
        """A long one pushes the name and the picture up, rather than shrink or be cut short."""
        text = riddle(self.card, words.tr) if self.unmet else words.tagline(self.card)
        for size, most in _TAGLINE_SIZES:
            self.tagline_size = round(size * self.unit)
            font, width = fonts.text(self.tagline_size), _TAGLINE_WIDTH * self.unit
            self.tagline_lines = wrapped(text, font, width)
            if len(self.tagline_lines) <= most:
                break
        height = len(self.tagline_lines) * self.tagline_size * _TAGLINE_LEADING / self.unit
        self.spill = spill = max(0, ceil(height - _TAGLINE_HEIGHT))
        self.layout = _FULL._replace(
            art_bottom=_FULL.art_bottom - spill,
            creature=_FULL.creature - spill,
            name_top=_FULL.name_top - spill,
        )

    def paint(self, dpr: float, stage: int, level: int | None) -> None:
        with placed(self.painter, scale=self.unit):
            window = QRectF(5, 5, 90, self.layout.art_bottom - 5)
            self._backdrop(window, dpr)
            self._paint_shared("frame", partial(self._frame, window), dpr)
            rule = QRectF(5, window.bottom() - 0.6, 90, 1.4)
            self.painter.fillRect(rule, badges.genre_colour(self.card.genre))
        self._creature(dpr, stage)
        self._corners(stage, level)
        if self.card.edition:
            side = self.layout.corner_mark * 1.25
            paint_seal(self.painter, self._box(4, self.layout.art_bottom - side - 4, side, side))
        if self.unmet and self.layout is _GRID:
            self._clue()
        else:
            self._name()
        if self.layout is not _HAND:
            self._genre_ribbon()
            if not self.unmet:
                self._rating()
        if self.full:
            self._tagline()
            self._stats()

    def _box(self, x: float, y: float, width: float, height: float) -> QRectF:
        return QRectF(x * self.unit, y * self.unit, width * self.unit, height * self.unit)

    @property
    def _feet(self) -> float:
        return self.layout.art_bottom - (5 if self.layout is _HAND else 7.5)

    def _frame(self, window: QRectF, painter: QPainter) -> None:
        """With all else that only its rarity decides."""
        rarity, colour = self.card.rarity, self.style.card_words
        frames.paint_frame(painter, window, rarity, self.style)
        if self.layout is not _HAND:
            painter.resetTransform()
            top, side = self._footer_row
            badges.paint_rarity_mark(painter, self._box(7, top, side, side), rarity)
            box = self._box(8 + side, top, 26 if self.full else 58, side)
            size = self.layout.small_print * self.unit
            write(painter, box, words.rarity_name(rarity), _bold, size, colour, align=0)

    @property
    def _footer_row(self) -> tuple[float, float]:
        """Its top, and the side of its marks."""
        side = 7.5 if self.full else 11.5
        return 133.7 - side, side

    def _backdrop(self, window: QRectF, dpr: float) -> None:
        """The frame lies over its edges, which is much faster than clipping to round corners."""
        painter = self.painter
        with placed(painter):
            window = inset(window, -1)
            painter.setClipRect(window)
            paint_scene(painter, window, self.card)
            if self.unmet:
                painter.fillRect(window, faded(PAINTS["fog"], 0.82))
            else:
                foil = partial(frames.paint_foil, window=window, rarity=self.card.rarity)
                self._paint_shared("foil", foil, dpr)
            stamp(painter, "O0 0 1 .15", 50, self._feet, 29, faded(INK, 0.3))

    def _paint_shared(self, name: str, paint: Callable[[QPainter], None], dpr: float) -> None:
        """Paints a layer that every card of a rarity has, drawing it only once."""

        def make() -> QPixmap:
            layer = canvas(100 * self.unit, 100 * self.unit * CARD_RATIO, dpr)
            with painting(layer) as painter, placed(painter, scale=self.unit):
                paint(painter)
            return layer

        layer = PIXMAPS.get((name, self.card.rarity, self.unit, self.spill, dpr, self.style), make)
        with placed(self.painter):
            self.painter.resetTransform()
            self.painter.drawPixmap(0, 0, layer)

    def _mark(self, paint: Callable[[QPainter, QRectF, T], None], box: QRectF, value: T) -> None:
        """Each is drawn once, and then copied to the nearest whole pixel."""
        dpr, width, height = self.painter.device().devicePixelRatioF(), box.width(), box.height()

        def make() -> QPixmap:
            mark = canvas(width + 2, height + 2, dpr)
            with painting(mark) as painter:
                paint(painter, QRectF(1, 1, width, height), value)
            return mark

        corner = QPointF(((box.topLeft() - QPointF(1, 1)) * dpr).toPoint()) / dpr
        self.painter.drawPixmap(corner, PIXMAPS.get((paint, value, width, height, dpr), make))

    def _creature(self, dpr: float, stage: int) -> None:
        size = round(self.layout.creature * self.unit)
        picture = draw_creature(self.card, size, dpr, stage, Pose.IDLE, self.unmet)
        corner = QPointF(50 * self.unit - size / 2, self._feet * self.unit - size * GROUND / 100)
        self.painter.drawPixmap(QPointF((corner * dpr).toPoint()) / dpr, picture)

    def _corners(self, stage: int, level: int | None) -> None:
        side = self.layout.corner_mark
        self._mark(badges.paint_genre_mark, self._box(4, 4, side, side), self.card.genre)
        if level is not None and self.layout is _HAND:
            self._tag(self._box(4.5, 4.5 + side, side - 1, side * 0.7), str(level))
        elif level is not None:
            box = self._box(4, 4.5 + side, side * (0.95 + 0.19 * len(str(level))), side * 0.58)
            self._tag(box, words.tr("Lv {level}", level=level))
        if self.layout is _HAND:
            self._mark(badges.paint_rarity_mark, self._box(78, 5, 17, 17), self.card.rarity)
        elif stage > 1:
            box = self._box(94 - side * 0.9, 6, side * 0.9, side * 0.62)
            self._tag(box, names.STAGE[stage])

    def _tag(self, box: QRectF, text: str) -> None:
        radius, rim = box.height() * 0.36, max(1, self.unit * 0.7)
        self.painter.fillPath(rounded(box, radius), PAINTS["rim"])
        self.painter.fillPath(rounded(inset(box, rim), radius - rim), INK)
        write(self.painter, inset(box, rim), text, _heavy, box.height() * 0.72, WHITE, smallest=5)

    def _name(self) -> None:
        layout = self.layout
        write(
            self.painter,
            self._box(7.5, layout.name_top, 85, layout.name_height),
            words.tr("???") if self.unmet else words.card_name(self.card),
            _heavy if layout is _HAND else fonts.title,
            layout.name_size * self.unit,
            self.style.card_words,
            smallest=8 if layout is _HAND else 9,
        )

    def _clue(self) -> None:
        """The riddle stands where the name will, and the year where the rating will."""
        box = self._box(6.5, self.layout.name_top + 0.5, 87, self.layout.name_height)
        size, (top, side) = 8.2 * self.unit, self._footer_row
        clue = riddle(self.card, words.tr)
        write(self.painter, box, clue, fonts.text, size, self.style.card_words)
        if self.card.year is not None:
            self._tag(self._box(69, top, 24, side), str(self.card.year))

    def _genre_ribbon(self) -> None:
        height = self.layout.small_print * _RIBBON
        room = self._box(10, self.layout.art_bottom - height / 2, 80, height)
        self._mark(_paint_ribbon, room, self.card.genre)

    def _rating(self) -> None:
        (top, side), rating = self._footer_row, self.card.rating
        self._mark(badges.paint_rating_mark, self._box(93 - side, top, side, side), rating)
        if self.full:
            box, size = self._box(43, top, 41.5, side), self.layout.small_print * self.unit * 0.9
            text = words.rating_name(rating)
            write(self.painter, box, text, _bold, size, self.style.card_words, align=1)

    def _tagline(self) -> None:
        box = self._box(8, 102 - self.spill, _TAGLINE_WIDTH, _TAGLINE_HEIGHT + self.spill)
        step = self.tagline_size * _TAGLINE_LEADING
        top = box.center().y() - step * len(self.tagline_lines) / 2
        for index, line in enumerate(self.tagline_lines):
            row = QRectF(box.x(), top + index * step, box.width(), step)
            write(self.painter, row, line, fonts.text, self.tagline_size, self.style.card_words)
        if self.card.year is not None:
            self._tag(self._box(78, self.layout.art_bottom - 3.3, 15.5, 6.6), str(self.card.year))

    def _stats(self) -> None:
        painter, style = self.painter, self.style
        labels = [words.tr("Base {stat}", stat=words.tr(each)) for each in STAT.values()]
        for index, (label, value) in enumerate(zip(labels, self.card.base.values(), strict=True)):
            x = 7.5 + index * 21.6
            well = rounded(self._box(x, 114.3, 20.2, 11.2), 2 * self.unit)
            painter.fillPath(well, mixed(style.card, style.card_words, 0.06))
            figure = "?" if self.unmet else str(value)
            write(
                painter, self._box(x, 114.8, 20.2, 6.6), figure, _heavy, 6.6 * self.unit, style.ink
            )
            box = self._box(x, 121, 20.2, 4)
            write(painter, box, label, _bold, 3.5 * self.unit, style.card_words)
