"""One era's map: its stops, the paths between them, and the party on its way."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.poc.league.ruleset import LeagueRuleset
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.maps import Stop, map_of
from app.poc.modes.playthrough.party import Member
from app.poc.modes.playthrough.run import next_stops, visited
from app.poc.modes.playthrough.tables import Run
from app.poc.text.playthrough import stop_name
from app.ui.i18n.prompts import PROMPTS
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Pressable
from app.ui.kit.figures import paint_creature
from app.ui.kit.layout import discard
from app.ui.kit.paint import around, inset, painting, pill, rounded
from app.ui.modes.playthrough.scenery import scenery_pixmap
from app.ui.modes.playthrough.stop_art import paint_stop
from app.ui.theme import fonts
from app.ui.theme.tokens import TableStyle, faded

_STOP, _BOSS, _KEY_ROOM = 70, 150, 11  # at a unit of 1


class StopButton(Pressable):
    def __init__(
        self, name: str, stop: Stop, key: str, style: TableStyle, action: Callable[[], object]
    ) -> None:
        super().__init__(name, action)
        self.stop, self.key, self._style = stop, key, style
        self.in_reach = True
        self.arrows_move_focus = False

    def paint(self, painter: QPainter) -> None:
        style, room = self._style, self.width() * _KEY_ROOM / (_STOP + 2 * _KEY_ROOM)
        face = inset(QRectF(self.rect()), min(room, 16))
        if self.key and self.stop.kind != "boss":
            rounded(painter, inset(face, -6), face.width(), faded(style.turn, 0.3), style.turn, 3)
        self.paint_ring(painter, inset(face, -6), face.width(), style.words)
        painter.setOpacity(1 if self.in_reach else 0.35)
        paint_stop(painter, inset(face, -3 * self.hovered), self.stop)
        if PROMPTS.shows(self.key):
            font = fonts.text(round(min(room, 16) * 1.3), fonts.HEAVY)
            spot = QPointF(face.right() - 4, face.y() + 4)
            pill(painter, spot, self.key, font, style.button, style.on_button)


class Board(QWidget):
    def __init__(self, parent: QWidget, style: TableStyle, go: Callable[[Stop], object]) -> None:
        super().__init__(parent)
        self._style, self._go = style, go
        self.buttons: list[StopButton] = []
        self._columns: tuple[tuple[Stop, ...], ...] = ()
        self._era = ""
        self._trodden: list[Stop] = []
        self._next: tuple[Stop, ...] = ()
        self._walker: Member | None = None
        self._heading: tuple[Stop, float] | None = None
        self._ground: QPixmap | None = None

    def show_era(self, rules: LeagueRuleset, run: Run, era: int, lead: int) -> None:
        content = content_of(rules)
        width = len(content.columns)
        self._era, self._heading = content.eras[era].id, None
        self._columns = map_of(rules, run.setup)[era * width : (era + 1) * width]
        self._trodden = visited(rules, run)[era * width : (era + 1) * width]
        self._next = next_stops(rules, run) if era == run.party.era else ()
        self._walker = run.party.members[lead] if era == run.party.era else None
        for button in self.buttons:
            discard(button)
        self.buttons = [self._button(rules, stop) for stops in self._columns for stop in stops]
        reach = self._in_reach() if era == run.party.era else None
        for button in self.buttons:
            button.in_reach = button.stop in reach if reach is not None else era > run.party.era
        self._arrange()
        self.update()

    def walk(self, stop: Stop, share: float) -> None:
        before, self._heading = self._party_area(), (stop, share)
        self.update(before | self._party_area())

    def neighbour(self, button: StopButton, across: int, down: int) -> StopButton:
        """Where an arrow key leads."""
        depth, height = button.stop.depth + across, button.y() + down * button.height()
        others = [each for each in self.buttons if each.stop.depth == depth and each is not button]
        others = [each for each in others if not each.isHidden()]
        others = [each for each in others if (each.y() - button.y()) * down >= 0]
        return min(others, key=lambda each: abs(each.y() - height), default=button)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._columns:
            return
        if self._ground is None or self._ground.devicePixelRatio() != self.devicePixelRatioF():
            self._ground = self._draw_ground()
        with painting(self) as painter:
            painter.drawPixmap(0, 0, self._ground)
            self._paint_party(painter)

    def _draw_ground(self) -> QPixmap:
        """The scenery and the paths, which are too slow to draw at each step of a walk."""
        size = self.width(), self.height(), self.devicePixelRatioF()
        ground = scenery_pixmap(self._era, self._style, *size)
        with painting(ground) as painter:
            for stop in self._columns[0]:
                self._paint_path(painter, None, stop)
            for stops, ahead in zip(self._columns, self._columns[1:], strict=False):
                for stop in stops:
                    leaps = self._next if self._trodden[-1:] == [stop] else ()
                    for onward in dict.fromkeys((*(ahead[n] for n in stop.onward), *leaps)):
                        self._paint_path(painter, stop, onward)
        return ground

    @property
    def _unit(self) -> float:
        return min(self.width() / 916, self.height() / 440)

    def _button(self, rules: LeagueRuleset, stop: Stop) -> StopButton:
        name, key = stop_name(rules, stop, tr), ""
        if stop in self._next:
            key = str(self._next.index(stop) + 1)
            name = tr("Go to {key}. {stop}", key=key, stop=name)
        else:
            name = tr(
                "Stop {number}, path {lane}. {stop}",
                number=stop.depth + 1,
                lane=stop.lane + 1,
                stop=name,
            )
        button = StopButton(name, stop, key, self._style, partial(self._go, stop))
        button.setParent(self)
        if not key:
            button.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # the arrow keys reach it
            button.setCursor(Qt.CursorShape.ArrowCursor)
        # The party stands in the place of the last stop.
        button.setVisible(not (self._walker and self._trodden[-1:] == [stop]))
        return button

    def _in_reach(self) -> list[Stop]:
        found = [*self._trodden, *(self._next or self._columns[0][: 9 * (not self._trodden)])]
        for stops, ahead in zip(self._columns, self._columns[1:], strict=False):
            for stop in stops:
                if stop in found and stop not in self._trodden[: -1 if not self._next else None]:
                    found += [ahead[lane] for lane in stop.onward]
        return found

    def _spot(self, stop: Stop | None) -> QPointF:
        """With no stop, where the party starts."""
        if stop is None:
            return QPointF(self.width() * 0.052, self.height() / 2)
        column = stop.depth - self._columns[0][0].depth
        lanes = len(self._columns[column])
        across = 0.905 if stop.kind == "boss" else 0.165 + 0.116 * column
        return QPointF(
            self.width() * across, self.height() * (0.5 + 0.235 * (stop.lane - (lanes - 1) / 2))
        )

    def _arrange(self) -> None:
        self._ground = None
        for button in self.buttons:
            size = (_BOSS if button.stop.kind == "boss" else _STOP) + 2 * _KEY_ROOM
            button.setGeometry(around(self._spot(button.stop), size * self._unit).toRect())

    def _path(self, start: Stop | None, end: Stop) -> QPainterPath:
        first, last = self._spot(start), self._spot(end)
        path, bend = QPainterPath(first), QPointF((last.x() - first.x()) * 0.45, 0)
        path.cubicTo(first + bend, last - bend, last)
        return path

    def _paint_path(self, painter: QPainter, start: Stop | None, end: Stop) -> None:
        style, standing = self._style, self._trodden[-1] if self._trodden else None
        trodden = end in self._trodden and (start is None or start in self._trodden)
        reach = [each.stop for each in self.buttons if each.in_reach]
        open_ = end in reach and (
            start == standing or (start in reach and start not in self._trodden)
        )
        if trodden or (start == standing and end in self._next):
            colour, width = style.turn, 5.0
        else:
            colour, width = faded(style.words, 0.8 if open_ else 0.2), 3.5
        pen = QPen(colour, width * self._unit, c=Qt.PenCapStyle.RoundCap)
        if not trodden:
            pen.setDashPattern([0.1, 2.2])
        painter.strokePath(self._path(start, end), pen)

    def _party_spot(self) -> QPointF:
        standing = self._trodden[-1] if self._trodden else None
        if self._heading:
            return self._path(standing, self._heading[0]).pointAtPercent(self._heading[1])
        return self._spot(standing)

    def _party_area(self) -> QRect:
        return around(self._party_spot(), 116 * self._unit).toAlignedRect()

    def _paint_party(self, painter: QPainter) -> None:
        if self._walker is None:
            return
        spot, unit = self._party_spot(), self._unit
        ground = around(spot + QPointF(0, 26 * unit), 70 * unit, 24 * unit)
        rounded(painter, ground, 12 * unit, self._style.turn)
        square = around(spot - QPointF(0, 8 * unit), round(92 * unit))
        paint_creature(painter, square, self._walker.card, self._walker.stage)
