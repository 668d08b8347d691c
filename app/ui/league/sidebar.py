"""Beside the arena: the turn, who moves first, and what to beware of or is being pointed at."""

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from app.poc.league.effects.ailments.stun import Stun
from app.poc.league.effects.base import lasting_on
from app.poc.league.field import staged
from app.poc.league.quirks import quirk_of
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.turn import overheat
from app.poc.model.cards import Card
from app.poc.model.league import TeamBattle
from app.ui.base.felt_page import paint_panel
from app.ui.battle.sidebar import WIDTH
from app.ui.i18n.words import card_name, tr
from app.ui.kit.figures import genre_mark
from app.ui.kit.paint import line, painting, paragraph, rounded
from app.ui.league.inspector import (
    Entry,
    fitting_size,
    paint_entries,
    passive_entry,
    threat_entries,
)
from app.ui.theme import fonts
from app.ui.theme.tokens import TableStyle, faded

HEIGHT = 360  # at a unit of 1
READABLE = 15  # the least type that is easily read


class Sidebar(QWidget):
    def __init__(self, parent: QWidget, style: TableStyle) -> None:
        super().__init__(parent)
        self._style = style
        self.occasion = self._caption = self.order = self._speeds = self._hint = self.explained = ""
        self.entries: list[Entry] = []
        self._own_quirk: Entry | None = None

    def brief(self, rules: LeagueRuleset, battle: TeamBattle, occasion: str, caption: str) -> None:
        self._caption = caption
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
        their_quirk, self._own_quirk = (
            passive_entry(rules, self._style, quirk, f"{owner} · {tr(quirk.name)}")
            if team.quirks and team.condition.hp and (quirk := quirk_of(rules, team.fighter.card))
            else None
            for owner, team in ((tr("Theirs"), battle.foe), (tr("Yours"), battle.you))
        )
        self.entries = threat_entries(rules, self._style, battle, battle.you.lead)
        self.entries += filter(None, (their_quirk, self._own_quirk))
        if heat := overheat(rules, battle.round + 1):
            about = tr("Both leads lose {share}% of full HP after this turn.", share=heat)
            self.entries.insert(0, Entry(tr("Overheating"), about, self._style.bad))
        if any(isinstance(each, Stun) for each in lasting_on(battle.you.condition)):
            self.order, self._speeds = tr("You are stunned"), tr("Any move you pick is lost.")
        if not battle.you.condition.hp and not battle.result:
            self.order, self._speeds = (
                tr("Send in a fighter"),
                tr("Pick from your bench, for free."),
            )
        self.explained = ""
        self.setAccessibleName(f"{self.occasion}. {caption}. {self.order}. {self._speeds}")
        self.update()

    def suggest(self, card: Card, key: int) -> None:
        """A switch worth making, until the next briefing."""
        heading = tr("{name} has the advantage", name=card_name(card))
        about = tr("Press {key} to switch. It takes a turn.", key=key)
        self.entries.insert(0, Entry(heading, about, self._style.good, genre_mark(card.genre)))
        self.update()

    def legible_entries(self) -> list[Entry]:
        """Your own quirk comes last and gives way to the rest, since its plate explains it too."""
        crowded = fitting_size(self.body(), self.entries) < READABLE
        return [each for each in self.entries if not (crowded and each is self._own_quirk)]

    def body(self) -> QRectF:
        return QRectF(18, 117, 268, self.height() * WIDTH / self.width() - 125)

    def headline(self, words: str, detail: str) -> None:
        """In place of who moves first, until the next briefing."""
        self.order, self._speeds = words, detail
        self.setAccessibleName(f"{self.occasion}. {self._caption}. {words}. {detail}")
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
            line(painter, QRectF(18, 32, 264, 20), self._caption, fonts.text(15), soft)
            line(painter, QRectF(18, 52, 264, 34), self.order, fonts.title(25), style.words)
            line(painter, QRectF(18, 84, 264, 20), self._speeds, fonts.text(15), soft)
            rounded(painter, QRectF(18, 110, 264, 1), 0, faded(style.words, 0.2))
            area = self.body()
            if self.explained:
                paragraph(painter, area, self.explained, body, style.words)
            elif self.entries:
                paint_entries(painter, area, self.legible_entries(), style.words)
            else:
                paragraph(painter, area, self._hint, body, soft)
