"""The ways to play a puzzle: today's, on a card with its board as it stands, and Endless."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QPolygonF, QRegion
from PySide6.QtWidgets import QWidget

from app.arcade.game import ArcadeGame
from app.play.arcade.local_session import LocalSession, in_progress
from app.play.dailies import OVER, Puzzle
from app.play.game import today
from app.ui.arcade.board import Board, board_for
from app.ui.arcade.puzzles.bests import best_line
from app.ui.arcade.puzzles.folio import count_words
from app.ui.art.shapes import canvas
from app.ui.base.hub import Hub
from app.ui.i18n.words import long_date, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import Figure, glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Tall, column, row
from app.ui.kit.paint import around, painting, picture
from app.ui.kit.text import heading, kicker, label, note, strong, title
from app.ui.theme.tokens import PAPER

Play = Callable[[date | None], object]
_BOARD = QSize(860, 520)
_TOOTH = 9  # of the torn edge


class TodayCard(Panel):
    """In the puzzle book it is a page torn out, lying on its side."""

    def __init__(self, hub: Hub, arcade_game: ArcadeGame, play: Play) -> None:
        day, daily = today(hub.game), Puzzle(hub.game, arcade_game)
        session, standing = LocalSession(hub.game, arcade_game, day), daily.standing(day)
        board = board_for(hub, session.arcade_game, session.seat, [tr("You")])
        board.show_view(session.view, acting=not session.closed, fresh=False)
        board.show_notes(session.notes)
        board.show_sticker(standing == "won")
        words, about = {
            "due": (tr("Play today's"), tr("The same puzzle for everyone.")),
            "begun": (tr("Resume today's"), count_words(session)),
        }.get(standing) or (tr("See result"), daily.result(day, tr))
        verdict = {"won": (tr("Solved"), PAPER.good), "lost": (tr("Not solved"), PAPER.bad)}
        days = daily.streak.length(hub.game.clock())
        best = best_line(hub.save, arcade_game, daily=True)
        weight = Weight.OUTLINED if standing in OVER else Weight.FILLED
        button = Button(words, partial(play, day), weight, height=52)
        text = column(
            STRETCH,
            kicker(long_date(day), board.look.accent),
            title(tr("The daily"), 30),
            note(board.size_words()),
            6,
            strong(*verdict[standing]) if standing in verdict else None,
            label(about),
            row(
                glyph_figure("fire", 18, PAPER.tiles["orange"] if days else PAPER.edge),
                strong(tr("Streak: {days}", days=days)),
                STRETCH,
                gap=4,
            ),
            note(best) if best else None,
            6,
            row(button, STRETCH),
            STRETCH,
            gap=2,
        )
        likeness = partial(_paint_fitted, pixmap=_likeness(board))
        figure = Figure(likeness, None, 190, board.status()).growing()
        super().__init__(Tall(row(4, figure, text, gap=18, grow=(0, 3, 2))), margin=14)
        self.button, self.over, self._torn = button, standing in OVER, board.look.family == "book"
        board.deleteLater()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._torn:
            super().paintEvent(event)
            return
        right, bottom = self.width() - 0.5, self.height() - 0.5
        teeth = round(bottom / _TOOTH)
        tear = [
            QPointF(0.5 + n % 2 * (4 + n * 7 % 4), 0.5 + (bottom - 0.5) * n / teeth)
            for n in range(teeth + 1)
        ]
        with painting(self) as painter:
            painter.setPen(self.edge)
            painter.setBrush(self.fill)
            painter.drawPolygon(QPolygonF([*tear, QPointF(right, bottom), QPointF(right, 0.5)]))


def endless_row(
    hub: Hub, arcade_game: ArcadeGame, play: Play, weight: Weight
) -> tuple[Panel, Button]:
    """Endless with its own bests, and the button that plays it."""
    words = tr("Resume") if in_progress(hub.game, arcade_game) else tr("New puzzle")
    button = Button(words, partial(play, None), weight)
    about = best_line(hub.save, arcade_game, daily=False) or tr("As many as you like.")
    text = column(heading(tr("Endless")), note(about), gap=0)
    return Panel(row(text, button, grow=(1,)), margin=14), button


def _likeness(board: Board) -> QPixmap:
    board.resize(_BOARD)
    board.grab(QRect(0, 0, 1, 1))  # a hidden widget is laid out when it is first drawn
    part = board.likeness().toRect()
    pixmap = canvas(part.width(), part.height(), board.devicePixelRatioF())
    board.render(pixmap, QPoint(), QRegion(part), QWidget.RenderFlag.DrawChildren)
    return pixmap


def _paint_fitted(painter: QPainter, rect: QRectF, pixmap: QPixmap) -> None:
    dpr = painter.device().devicePixelRatioF()
    fitted = pixmap.scaled(
        (rect.size() * dpr).toSize(),
        Qt.AspectRatioMode.KeepAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )
    picture(painter, around(rect.center(), fitted.width() / dpr, fitted.height() / dpr), fitted)
