"""Beside the arena: the turn, who moves first, and what the thing being pointed at does."""

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.turn import overheat, staged
from app.poc.model.league import TeamBattle
from app.ui.base.felt_page import paint_panel
from app.ui.battle.sidebar import WIDTH
from app.ui.i18n.words import tr
from app.ui.kit.paint import line, painting, paragraph, rounded
from app.ui.theme import fonts
from app.ui.theme.tokens import TableStyle, faded

HEIGHT = 232  # at a unit of 1


class Sidebar(QWidget):
    def __init__(self, parent: QWidget, style: TableStyle) -> None:
        super().__init__(parent)
        self._style = style
        self.occasion = self.order = self._speeds = self._hint = self.explained = ""

    def brief(self, rules: LeagueRuleset, battle: TeamBattle, occasion: str) -> None:
        yours, theirs = (
            staged(rules, team.fighter.stats.spd, team.condition.stages.spd)
            for team in (battle.you, battle.foe)
        )
        self.occasion = (
            f"{occasion} · {tr('Turn {number}', number=battle.round + (not battle.result))}"
        )
        self.order = tr("You move first") if yours > theirs else tr("They move first")
        if yours == theirs:
            self.order = tr("Either may go first")
        self._speeds = tr("SPD {yours} against {theirs}", yours=yours, theirs=theirs)
        self._hint = tr(
            "Switches come first, then moves marked “Goes first”, then the higher SPD. Point at "
            "anything to learn what it does."
        )
        if heat := overheat(rules, battle.round + 1):
            self._hint = tr(
                "Overheating: both leads lose {share}% of full HP after this turn.", share=heat
            )
        if not battle.you.condition.hp and not battle.result:
            self._speeds = ""
            self.order, self._hint = (
                tr("Send in a fighter"),
                tr("Pick one from your bench. It costs no turn."),
            )
        self.explained = ""
        self.setAccessibleName(f"{self.occasion}. {self.order}. {self._speeds}")
        self.update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Install it on a widget to have that widget's description shown here."""
        if isinstance(watched, QWidget):
            if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
                self.explained = watched.accessibleDescription()
                self.update()
            elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
                self.explained = ""
                self.update()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        style = self._style
        with painting(self) as painter:
            paint_panel(painter, QRectF(self.rect()), style)
            painter.scale(self.width() / WIDTH, self.width() / WIDTH)
            soft, body = style.words_soft, fonts.text(16)
            line(painter, QRectF(18, 12, 264, 22), self.occasion.upper(), fonts.kicker(13), soft)
            line(painter, QRectF(18, 34, 264, 36), self.order, fonts.title(27), style.words)
            line(painter, QRectF(18, 68, 264, 22), self._speeds, body, soft)
            rounded(painter, QRectF(18, 98, 264, 1), 0, faded(style.words, 0.2))
            words, ink = (self.explained, style.words) if self.explained else (self._hint, soft)
            paragraph(painter, QRectF(18, 106, 268, HEIGHT - 114), words, body, ink)
