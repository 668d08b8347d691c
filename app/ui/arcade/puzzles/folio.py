"""The line at the head of a puzzle: its name, its day and size, and the clock or the stamp."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.core.wording import clock_words
from app.play.arcade.local_session import LocalSession
from app.ui.arcade.board import Board
from app.ui.arcade.dress import skin_of
from app.ui.art.shapes import placed
from app.ui.i18n.words import game_name, long_date, tr
from app.ui.kit.motion import overshoot
from app.ui.kit.paint import CENTRE, RIGHT, around, line, painting, rounded
from app.ui.theme import fonts
from app.ui.theme.tokens import Radius

_HEIGHT = 48


class Folio(QWidget):
    session: LocalSession
    board: Board

    def __init__(self) -> None:
        super().__init__()
        self.stamped = 0.0  # how far the stamp has been pressed, from 0 to 1
        self.setFixedHeight(_HEIGHT)

    def show_puzzle(self, session: LocalSession, board: Board) -> None:
        """The board must have its view."""
        self.session, self.board = session, board
        day = long_date(session.daily) if session.daily else tr("Endless")
        self._edition = " · ".join(filter(None, [day, board.size_words()]))
        self.setAccessibleName(f"{game_name(session.arcade_game)}. {self._edition}")

    def paintEvent(self, event: QPaintEvent) -> None:
        look, side = self.board.look, self.width() * 0.27
        skin, name, edition = skin_of(look), fonts.title(28), fonts.kicker(13)
        if toy := look.family == "toybox":
            name, edition = fonts.as_toy(name), fonts.as_toy(edition)
        with painting(self) as painter:
            line(
                painter, QRectF(0, 0, side, 46), game_name(self.session.arcade_game), name, skin.ink
            )
            middle = QRectF(side, 0, self.width() - 2 * side, 46)
            line(painter, middle, self._edition.upper(), edition, look.accent, CENTRE)
            if self.stamped and not toy:
                self._paint_stamp(painter)
            else:
                corner, font = QRectF(middle.right(), 0, side, 46), skin.font(17, fonts.BOLD)
                line(painter, corner, self._tally(), font, skin.ink, RIGHT)

    def _tally(self) -> str:
        outcome, count = self.session.outcome, count_words(self.session)
        if outcome and not outcome.solved:
            return f"{tr('Score {score}', score=outcome.scores[0])} · {count}"
        return count

    def _paint_stamp(self, painter: QPainter) -> None:
        stamp, accent = around(QPointF(), 176, 36), self.board.look.accent
        words = tr("Solved {time}", time=clock_words(self.session.seconds))
        with placed(painter, self.width() - 94, 24, 2 - overshoot(self.stamped), -3):
            rounded(painter, stamp, Radius.CHIP, None, accent, 3)
            line(painter, stamp, words, fonts.title(23), accent, CENTRE)


def count_words(session: LocalSession) -> str:
    """The moves beside the clock."""
    parts = [tr("{count} move|{count} moves", count=session.moves), clock_words(session.seconds)]
    return " · ".join([*parts, tr("assisted")] if session.assisted else parts)
