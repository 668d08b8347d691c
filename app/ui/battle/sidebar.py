"""Beside the arena: the matchup, the chance to win, and the battle's log."""

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import (
    QEnterEvent,
    QFocusEvent,
    QPaintEvent,
    QResizeEvent,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QTextEdit, QWidget

from app.poc.combat.damage import edge
from app.poc.model.cards import Genre
from app.poc.model.names import percent
from app.poc.model.ruleset import Ruleset
from app.poc.replays import Viewer
from app.ui.base.felt_page import paint_panel
from app.ui.i18n.words import genre_name, tr
from app.ui.kit.paint import RIGHT, line, meter, painting, paragraph
from app.ui.kit.stylesheet import css, dressed
from app.ui.kit.text import announce
from app.ui.theme import fonts
from app.ui.theme.tokens import Radius, TableStyle, faded
from app.ui.widgets.matchup import edge_colour, edge_words, paint_edge

WIDTH = 300  # at a unit of 1
ODDS_HEIGHT = 246


class Log(QTextEdit):
    def __init__(self, parent: QWidget, style: TableStyle) -> None:
        super().__init__(parent, readOnly=True, tabChangesFocus=True)
        self._style = style
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setStyleSheet(f"""
            QTextEdit {{ background: {css(style.panel)}; padding: 8px 4px 8px 10px;
                border: 1px solid {css(faded(style.words, 0.16))};
                border-radius: {Radius.CARD}px; }}
            QTextEdit:focus {{ border: 2px solid {css(style.words)}; }}
        """)
        dressed(self.verticalScrollBar()).rangeChanged.connect(self._follow)

    def say(
        self, words: str, *, yours: bool = True, aloud: bool = True, runs_on: bool = False
    ) -> None:
        cursor, block, ink = self.textCursor(), QTextBlockFormat(), QTextCharFormat()
        cursor.movePosition(QTextCursor.MoveOperation.End)
        ink.setForeground(self._style.words if yours else self._style.words_soft)
        if runs_on:
            cursor.insertText(" ")
        elif not self.document().isEmpty():
            block.setTopMargin(4)
            cursor.insertBlock(block)
        cursor.insertText(words, ink)
        if aloud:
            announce(self, words)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.document().setDefaultFont(fonts.text(max(13, round(14 * self.width() / WIDTH))))
        super().resizeEvent(event)

    def _follow(self, _least: int, most: int) -> None:
        self.verticalScrollBar().setValue(most)


class BattleLog(Log):
    """While it is pointed at or has the focus, it grows upwards to show more."""

    def __init__(self, parent: QWidget, style: TableStyle) -> None:
        super().__init__(parent, style)
        self._usual = self._grown = QRect()
        self.resize(0, 0)  # or it could catch the pointer before it is placed
        self.setAccessibleName(tr("Battle log"))

    def place(self, usual: QRect, highest: int) -> None:
        self._usual, self._grown = usual, usual.adjusted(0, highest - usual.y(), 0, 0)
        self._fit(grown=self.underMouse() or self.hasFocus())

    def enterEvent(self, event: QEnterEvent) -> None:
        self._fit(grown=True)

    def leaveEvent(self, event: QEvent) -> None:
        self._fit(grown=self.hasFocus())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._fit(grown=True)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._fit(grown=self.underMouse())

    def _fit(self, *, grown: bool) -> None:
        self.setGeometry(self._grown if grown else self._usual)
        if grown:
            self.raise_()


class OddsPanel(QWidget):
    def __init__(self, parent: QWidget, style: TableStyle) -> None:
        super().__init__(parent)
        self._style = style
        self._occasion, self._why, self._edge = "", "", 0
        self.heading = self._goal = self._how = ""
        self.chance = 0.0

    def show_matchup(
        self, rules: Ruleset, occasion: str, yours: Genre, theirs: Genre, viewer: Viewer = "player"
    ) -> None:
        """`yours` is the genre of the card at the bottom of the table."""
        self._occasion, self._edge = occasion, edge(rules, yours, theirs)
        why = {
            1: tr("{you} beats {foe}: you deal double and take half."),
            0: tr("{you} against {foe} gives no edge, but you move first."),
            -1: tr("{foe} beats {you}: you deal half and take double."),
        }
        self.heading, self._goal = edge_words(self._edge), tr("Chance to win")
        self._how = tr("if you play the quickest move on every turn")
        if viewer != "player":
            why[0] = tr("{you} against {foe} gives no edge, but they move first.")
            self._how = tr("if they play the quickest move on every turn")
        if viewer == "defender":
            self._goal = tr("Chance to hold")
        if viewer == "onlooker":
            why[1] = tr("{you} beats {foe}: they deal double and take half.")
            why[-1] = tr("{foe} beats {you}: they deal half and take double.")
            headings = {1: tr("Their advantage"), -1: tr("An uphill fight")}
            self.heading = headings.get(self._edge, self.heading)
        self._why = why[self._edge].format(you=genre_name(yours), foe=genre_name(theirs))

    def show_chance(self, chance: float) -> None:
        self.chance = chance
        self.setAccessibleName(f"{self._why} {self._goal}: {percent(chance)}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        style, colour = self._style, edge_colour(self._edge, self._style)
        with painting(self) as painter:
            paint_panel(painter, QRectF(self.rect()), style)
            painter.scale(self.width() / WIDTH, self.width() / WIDTH)
            soft, body = style.words_soft, fonts.text(16)
            line(painter, QRectF(18, 14, 264, 22), self._occasion.upper(), fonts.kicker(13), soft)
            paint_edge(painter, QRectF(18, 47, 22, 22), self._edge, style)
            line(painter, QRectF(50, 38, 232, 38), self.heading, fonts.title(27), colour)
            paragraph(painter, QRectF(18, 80, 264, 46), self._why, body, style.words)
            bold = fonts.text(16, fonts.BOLD)
            line(painter, QRectF(18, 142, 150, 34), self._goal, bold, style.words)
            figure = fonts.text(34, fonts.HEAVY)
            line(
                painter, QRectF(168, 134, 114, 42), percent(self.chance), figure, style.words, RIGHT
            )
            fill = (
                style.good if self.chance > 0.6 else style.warn if self.chance > 0.3 else style.bad
            )
            meter(painter, QRectF(18, 180, 264, 10), self.chance, fill, faded(style.words, 0.18))
            paragraph(painter, QRectF(18, 198, 264, 40), self._how, fonts.text(14), soft)
