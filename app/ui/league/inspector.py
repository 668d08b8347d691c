"""Everything about one fighter, shown over the sidebar while it is pointed at or has the focus."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QColor, QFocusEvent, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from app.poc.league.battle import threat
from app.poc.league.effects.passive import Passive
from app.poc.league.field import staged
from app.poc.league.moves import moveset
from app.poc.league.quirks import quirk_of
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.card_words import move_name
from app.poc.model.league import STAGEABLE, Team, TeamBattle
from app.poc.model.names import STAT
from app.poc.text.league_moves import power_words, progress, quirk_words, statuses
from app.poc.text.playthrough import passive_words
from app.ui.art.glyphs import paint_glyph
from app.ui.battle.sidebar import WIDTH
from app.ui.i18n.words import card_name, tr
from app.ui.kit.chips import Mark
from app.ui.kit.figures import genre_mark
from app.ui.kit.paint import TOP, line, painting, paragraph, rounded
from app.ui.theme import fonts
from app.ui.theme.tokens import Radius, TableStyle
from app.ui.widgets.perks import paint_passive
from app.ui.widgets.quirks import FAMILY_ICONS

_LEADING = 1.45
_LEAVING = (QEvent.Type.Leave, QEvent.Type.FocusOut, QEvent.Type.Hide, QEvent.Type.MouseButtonPress)


class Entry(NamedTuple):
    heading: str
    about: str
    colour: QColor
    mark: Mark | None = None


def passive_entry(rules: LeagueRuleset, style: TableStyle, passive: Passive, heading: str) -> Entry:
    def mark(painter: QPainter, rect: QRectF) -> None:
        paint_glyph(painter, rect, FAMILY_ICONS[passive.family], style.warn)

    return Entry(heading, quirk_words(rules, passive, tr), style.warn, mark)


def perk_entry(rules: LeagueRuleset, style: TableStyle, passive: Passive) -> Entry:
    mark = partial(paint_passive, passive=passive)
    return Entry(tr(passive.name), passive_words(rules, passive, tr), style.warn, mark)


def threat_entries(
    rules: LeagueRuleset, style: TableStyle, battle: TeamBattle, place: int
) -> list[Entry]:
    """What one of your fighters stands to lose this turn, while both it and the foe are up."""
    hp = battle.you.conditions[place].hp
    if not (hp and battle.foe.condition.hp):
        return []
    move, least, most = threat(rules, battle, place)
    about = f"{move_name(move.name, tr)}: {tr('{low} to {high} damage', low=least, high=most)}"
    if most >= hp:
        about += f" · {tr('Knocks out') if least >= hp else tr('May knock out')}"
    colour = style.bad if most >= hp else style.words
    return [Entry(tr("Their hardest hit"), about, colour, genre_mark(move.genre))]


def counted(passive: Passive, counters: Sequence[int]) -> str:
    """Its name, and its counter if it keeps one."""
    return " · ".join(filter(None, (tr(passive.name), progress(passive, counters, tr))))


def entries_for(rules: LeagueRuleset, style: TableStyle, team: Team, place: int) -> list[Entry]:
    member, now = team.members[place], team.conditions[place]
    stats = [f"{tr('HP')} {now.hp}/{member.stats.hp}"] + [
        f"{tr(STAT[stat])}\xa0{staged(rules, member.stats[stat], now.stages[stat])}"
        for stat in STAGEABLE
    ]
    found = [
        Entry(card_name(member.card), " · ".join(stats), style.words, genre_mark(member.card.genre))
    ]
    if team.quirks and (quirk := quirk_of(rules, member.card)):
        found.append(passive_entry(rules, style, quirk, counted(quirk, now.counters)))
    for move, wait in zip(moveset(rules, member), now.waits, strict=True):
        name = (
            tr("{move} (in {turns})", move=move_name(move.name, tr), turns=wait)
            if wait
            else move_name(move.name, tr)
        )
        found.append(Entry(name, power_words(rules, move, tr), style.words, genre_mark(move.genre)))
    return found + [
        Entry(name, meaning, style.good if good else style.bad)
        for name, meaning, good in statuses(rules, now, tr)
    ]


def spoken(entries: Sequence[Entry]) -> str:
    return " ".join(f"{each.heading}: {each.about.rstrip('.')}." for each in entries)


def _heights(rect: QRectF, entries: Sequence[Entry], size: int) -> list[float]:
    metrics, flags = QFontMetricsF(fonts.text(size)), TOP | Qt.TextFlag.TextWordWrap
    return [metrics.boundingRect(rect, flags, each.about).height() for each in entries]


def fitting_size(rect: QRectF, entries: Sequence[Entry]) -> int:
    """The largest type in which they all fit."""
    for size in range(16, 9, -1):
        needed = sum(_heights(rect, entries, size)) + len(entries) * size * (_LEADING + 0.5)
        if needed <= rect.height() + size / 2:
            break
    return size


def paint_entries(painter: QPainter, rect: QRectF, entries: Sequence[Entry], ink: QColor) -> None:
    size = fitting_size(rect, entries)
    heights, step = _heights(rect, entries, size), size * _LEADING
    y = rect.y()
    for entry, height in zip(entries, heights, strict=True):
        indent = step if entry.mark else 0
        if entry.mark:
            entry.mark(painter, QRectF(rect.x(), y + 2, step - 4, step - 4))
        heading = QRectF(rect.x() + indent, y, rect.width() - indent, step)
        line(painter, heading, entry.heading, fonts.text(size + 1, fonts.BOLD), entry.colour)
        paragraph(
            painter,
            QRectF(rect.x(), y + step, rect.width(), height),
            entry.about,
            fonts.text(size),
            ink,
        )
        y += step + height + size / 2


class Inspector(QWidget):
    def __init__(self, parent: QWidget, style: TableStyle) -> None:
        super().__init__(parent)
        self._style = style
        self._watched: dict[QObject, list[Entry]] = {}
        self.entries: list[Entry] = []
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def watch(self, widget: QWidget, entries: list[Entry]) -> None:
        """Shows these whenever that widget is pointed at or reached by keyboard."""
        if self._watched.get(widget) is self.entries:
            self.entries = entries
            self.update()
        self._watched[widget] = entries
        widget.setAccessibleDescription(spoken(entries))
        widget.installEventFilter(self)

    def forget(self) -> None:
        """Call it before the widgets that it watches are discarded."""
        for widget in self._watched:
            widget.removeEventFilter(self)
        self._watched.clear()
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        tabbed_to = (
            isinstance(event, QFocusEvent)
            and event.gotFocus()
            and event.reason() != Qt.FocusReason.MouseFocusReason
        )
        if tabbed_to or event.type() == QEvent.Type.Enter:
            self.entries = self._watched[watched]
            self.show()
            self.raise_()
            self.update()
        elif event.type() in _LEAVING and self._watched.get(watched) is self.entries:
            self.hide()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        style, scale = self._style, self.width() / WIDTH
        with painting(self) as painter:
            rounded(painter, QRectF(self.rect()), Radius.CARD, style.panel, style.words, 2)
            painter.scale(scale, scale)
            area = QRectF(16, 14, WIDTH - 30, self.height() / scale - 24)
            paint_entries(painter, area, self.entries, style.words_soft)
