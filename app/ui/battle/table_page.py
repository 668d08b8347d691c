"""What every battle's table has: the arena, a sidebar with the log, and room for a dock."""

from collections.abc import Sequence

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QWidget

from app.ui.base.felt_page import FeltPage
from app.ui.base.hub import Hub
from app.ui.base.page import Subject
from app.ui.battle import move_card, sidebar
from app.ui.battle.arena import Arena


class BattleTable(FeltPage[Subject]):
    remembered = False

    def __init__(self, hub: Hub, *, benches: bool = False) -> None:
        super().__init__(hub)
        self.arena = Arena(hub, self, benches)
        self.log = sidebar.BattleLog(self, self.table)

    def arrange_table(self, under_log: int = 0) -> QRect:
        """Places all but the dock, and returns the room left for it."""
        raise NotImplementedError

    def arrange_sidebar(self, panel: QWidget, panel_height: int, under_log: int) -> QRect:
        cloth, unit = self.cloth(), self.unit
        side, gap, height = (
            round(sidebar.WIDTH * unit),
            round(12 * unit),
            round(move_card.HEIGHT * unit),
        )
        room = QRect(cloth.x(), cloth.bottom() - height + 5, cloth.width(), height)
        left = cloth.right() - side + 1
        panel.setGeometry(left, cloth.y(), side, round(panel_height * unit))
        top = panel.geometry().bottom() + gap
        self.log.place(QRect(left, top, side, room.y() - top - under_log), cloth.y())
        self.arena.setGeometry(cloth.x(), cloth.y(), left - cloth.x() - gap, room.y() - cloth.y())
        self.arena.arrange()
        return room

    def arrange_dock(self, moves: Sequence[QWidget], buttons: Sequence[QWidget]) -> None:
        """The moves along the bottom, and a stack of buttons under the log."""
        height = round((50 if len(buttons) == 1 else 40) * self.unit)
        room = self.arrange_table(under_log=height * len(buttons) + 4)
        side, width = self.log.geometry(), (room.width() + 8) // len(moves)
        for index, button in enumerate(buttons):
            top = side.bottom() + 6 + index * height
            button.setGeometry(side.x() - 4, top, side.width() + 8, height)
        for index, move in enumerate(moves):
            move.setGeometry(room.x() - 4 + index * width, room.y(), width, room.height())
