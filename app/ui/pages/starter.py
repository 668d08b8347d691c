"""The first screen: pick a starter, and learn the genre chart from it."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QResizeEvent

from app.poc.collection.library import Start
from app.poc.model.cards import Card
from app.poc.model.tables import PLAYER
from app.ui.base.hub import Hub
from app.ui.base.paper_page import Paper, masthead
from app.ui.base.routes import Place
from app.ui.i18n.words import card_name, genre_list, genre_name, tr
from app.ui.kit.buttons import ENTER, Button, Pressable, Weight
from app.ui.kit.figures import CARD_CORNER, Figure, card_rect, paint_card
from app.ui.kit.layout import STRETCH, Panel, column, row
from app.ui.kit.paint import inset, pill, rounded
from app.ui.kit.text import heading, note, strong
from app.ui.theme import fonts
from app.ui.theme.tokens import CARD_RATIO, PAPER
from app.ui.widgets.celebration import Celebration
from app.ui.widgets.genre_wheel import paint_wheel

_MARGIN = 10


class StarterCard(Pressable):
    def __init__(self, card: Card, level: int, page: "StarterPage") -> None:
        super().__init__(f"{card_name(card)}, {genre_name(card.genre)}", partial(page.pick, card))
        self.card, self._level, self._page = card, level, page
        self.setCheckable(True)
        self.setAutoExclusive(True)

    def fit(self, width: int) -> None:
        self.setFixedSize(QSize(width + 2 * _MARGIN, round(width * CARD_RATIO) + 5 * _MARGIN))

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.TabFocusReason and not self.isChecked():
            self.click()  # the pick is its ring

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            event.ignore()  # Enter begins; the arrow keys choose
        else:
            super().keyPressEvent(event)

    def paint(self, painter: QPainter) -> None:
        picked = self.isChecked()
        lift = 14 if picked else 5 * self.hovered
        rect = card_rect(_MARGIN, 2.4 * _MARGIN - lift, self.width() - 2 * _MARGIN)
        paint_card(painter, rect, self.card, level=self._level, depth=4 + lift / 2)
        if picked:
            corner = rect.width() * CARD_CORNER + 5
            rounded(painter, inset(rect, -6), corner, None, PAPER.pick, 3.5)
            spot = QPointF(rect.center().x(), rect.bottom() + 12)
            pill(painter, spot, tr("Your pick"), fonts.text(13, fonts.BOLD), PAPER.pick, PAPER.card)


class StarterPage(Paper[None]):
    watches = (PLAYER,)
    remembered = False
    drafted = ("_picked",)

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        rules = hub.rules
        self._picked = rules.starters[0]
        self.cards = [StarterCard(card, rules.levels.starter, self) for card in rules.starters]
        self._wheel = Figure(self._paint_wheel, None, 240, tr("The genre chart"))
        self._about = heading("")
        self._beats, self._fears = (
            strong("", PAPER.good, wrap=True),
            strong("", PAPER.bad, wrap=True),
        )
        self.default = self.begin = Button(
            "", self._begin, Weight.FILLED, key=tr("Enter"), height=56
        )
        hint = note(tr("Catch other genres early, so that you always have the right one to send."))
        self._lesson = Panel(self._about, self._wheel, self._beats, self._fears, hint, gap=4)
        top = masthead(
            tr("Welcome to Gamr"),
            tr("Choose your first game"),
            tr("Games live in the wild here. Each genre beats two others and fears two."),
        )
        choice = column(
            STRETCH, row(*self.cards, gap=0), row(STRETCH, self.begin, STRETCH), STRETCH
        )
        lesson = column(STRETCH, self._lesson, STRETCH)
        content = column(top, row(STRETCH, choice, lesson, STRETCH, gap=16), margin=26)
        content.setStretch(1, 1)
        self.setLayout(content)
        self.keys = {Qt.Key.Key_1 + n: each.click for n, each in enumerate(self.cards)}
        self.cards[0].setChecked(True)
        self.pick(self._picked)

    def detour(self) -> Place | None:
        return Place.HUNT if self.hub.game.player.active else None

    def take_focus(self) -> None:
        next(each for each in self.cards if each.isChecked()).setFocus()

    def pick(self, card: Card) -> None:
        self._picked, chart = card, self.hub.rules.battle
        self._about.setText(tr("How {genre} fights", genre=genre_name(card.genre)))
        prey, hunters = genre_list(chart.beats(card.genre)), genre_list(chart.beaten_by(card.genre))
        self._beats.setText(tr("Double damage to {genres}", genres=prey))
        self._fears.setText(tr("Double damage from {genres}", genres=hunters))
        self.begin.say(tr("Begin with {name}", name=card_name(card)))
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        inner = self.sheet().width() - 110
        self._lesson.setFixedWidth(round(inner * 0.31))
        self._wheel.setFixedHeight(max(0, round(min(inner * 0.29, self.height() - 350))))
        width = min(inner * 0.23 - 2 * _MARGIN, (self.height() - 300) / CARD_RATIO)
        for card in self.cards:
            card.fit(round(width))

    def _paint_wheel(self, painter: QPainter, rect: QRectF) -> None:
        paint_wheel(painter, rect, self.hub.rules.battle, self._picked.genre)

    def _begin(self) -> None:
        if self.hub.act(Start(self._picked.genre)):
            Celebration.of_joining(self.hub, self.hub.save.active_fighter())
