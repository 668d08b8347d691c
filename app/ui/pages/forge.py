"""The Forge: describe a game that does not exist, and it becomes a card."""

from functools import partial
from itertools import cycle

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QKeyEvent, QPainter, QPen, QRadialGradient, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from app.content.lexicons import CURRENT_FORGE, lexicon
from app.core.errors import GamrError
from app.forge.card import Reading, read
from app.play.links.originals import forging
from app.poc.collection.facts import Joined
from app.poc.model.tables import PLAYER
from app.poc.sharing.originals import forge_cost
from app.ui.art.badges import genre_colour, paint_genre_mark
from app.ui.art.glyphs import paint_emblem, paint_glyph
from app.ui.base.hub import Hub
from app.ui.base.paper_page import Paper, masthead
from app.ui.base.routes import Place
from app.ui.i18n.words import genre_name, rating_name, reason, tr
from app.ui.kit.buttons import ENTER, Button, Weight
from app.ui.kit.figures import Figure, card_rect
from app.ui.kit.layout import STRETCH, column, row, tab_in_reading_order
from app.ui.kit.paint import CENTRE, around, inset, line, paragraph, pill, rounded
from app.ui.kit.text import announce, note, strong, tint
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, faded, mixed
from app.ui.widgets.celebration import Celebration


def ideas() -> list[str]:
    """Descriptions to start from."""
    return [
        tr("a haunted lighthouse that eats ships"),
        tr("a snail knight on a quest for the last lettuce"),
        tr("rival bee empires wage war over one flower"),
        tr("a robot jumping between collapsing clouds"),
        tr("a sniper duel on the rings of a planet"),
        tr("sort the riddles of a clockwork owl"),
    ]


class Description(QPlainTextEdit):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            event.ignore()  # Enter forges
        else:
            super().keyPressEvent(event)


class ForgePage(Paper[None]):
    watches = (PLAYER,)
    widest = 1200

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._ideas = cycle(ideas())
        self.reading: Reading | None = None
        self.description = Description(placeholderText=ideas()[0], tabChangesFocus=True)
        self.description.setAccessibleName(tr("Describe your game"))
        self.description.setFont(fonts.text(21))
        self.description.setFixedHeight(132)
        self.title = QLineEdit()
        self.title.setAccessibleName(tr("Title (optional)"))
        self._status = strong("", wrap=True)
        self._status.setFixedHeight(46)
        self._mould = Figure(self._paint_mould, 340, 430)
        self.default = self.forge = Button(
            "", self._forge, Weight.FILLED, icon="anvil", key=tr("Enter"), height=58
        )
        idea = Button(
            tr("Give me an idea"), self._suggest, Weight.QUIET, icon="lightbulb-on", height=40
        )
        self.description.textChanged.connect(self.refresh)
        self.title.textChanged.connect(self.refresh)
        promise = tr(
            "The same words always make the same card. Rarity and stats show when you forge."
        )
        form = column(
            row(strong(tr("Describe your game")), STRETCH, idea),
            self.description,
            self._status,
            strong(tr("Title (optional)")),
            self.title,
            6,
            row(self.forge, note(promise), gap=14, grow=(0, 1)),
            STRETCH,
            gap=6,
        )
        intro = tr("Describe a game that does not exist. It becomes a card, signed as yours.")
        top = masthead(tr("Originals only"), tr("The Forge"), intro)
        self.setLayout(
            column(top, 8, row(form, column(self._mould, STRETCH), gap=30), STRETCH, margin=26)
        )
        tab_in_reading_order(self)

    def take_focus(self) -> None:
        self.description.setFocus()

    def refresh(self) -> None:
        hub, text, title = self.hub, self.description.toPlainText(), self.title.text()
        self.reading = reading = read(lexicon(CURRENT_FORGE), text, title) if text.strip() else None
        cost = forge_cost(hub.rules, hub.save)
        self.forge.say(tr("Forge · {cost} gold", cost=cost) if cost else tr("Forge · free"))
        self.title.setPlaceholderText(reading.name if reading else "")
        try:
            barred = hub.why_not(forging(hub.game, text, title))
        except GamrError as error:
            barred = reason(error)
        self.forge.bar(barred)
        words, colour = barred, PAPER.bad
        if reading is None:
            words, colour = tr("Words such as “haunted” or “quest” set the genre."), PAPER.ink_soft
        elif not reading.refusal:
            words, colour = f"{_why_genre(reading)} {barred}", PAPER.bad if barred else PAPER.good
        if words != self._status.text():
            announce(self, words)
        self._status.setText(words)
        tint(self._status, colour)
        self._mould.update()

    def _suggest(self) -> None:
        self.description.setPlainText(next(self._ideas))
        self.description.moveCursor(QTextCursor.MoveOperation.End)
        self.take_focus()

    def _forge(self) -> None:
        hub = self.hub
        command = hub.attempt(
            partial(forging, hub.game, self.description.toPlainText(), self.title.text())
        )
        if outcome := command and hub.act(command):
            joined = next(fact for fact in outcome.facts if isinstance(fact, Joined))
            self.description.clear()
            self.title.clear()
            hub.go(Place.CARD, joined.id)
            Celebration.of_joining(hub, hub.save.fighter(joined.id), "forge")

    def _paint_mould(self, painter: QPainter, rect: QRectF) -> None:
        """The card taking shape in the fire. It shows only what the words decide."""
        reading = self.reading if self.reading and not self.reading.refusal else None
        fire = QRadialGradient(QPointF(rect.center().x(), rect.bottom()), rect.height())
        fire.setColorAt(
            0, mixed(PAPER.tiles["night"], PAPER.tiles["orange"], 1 if reading else 0.4)
        )
        fire.setColorAt(1, PAPER.tiles["night"])
        rounded(painter, rect, Radius.SHEET, QBrush(fire))
        card = card_rect(rect.center().x() - 125, 40, 250)
        middle = QPointF(card.center().x(), card.y() + 128)
        if reading is None:
            painter.setPen(QPen(PAPER.desk, 2, Qt.PenStyle.DashLine))
            painter.setBrush(faded(PAPER.lip, 0.3))
            painter.drawRoundedRect(card, 15, 15)
            paint_glyph(painter, around(middle, 110), "anvil", PAPER.desk)
            words = tr("Your card takes shape here")
            paragraph(
                painter,
                card.adjusted(24, 210, -24, -60),
                words,
                fonts.title(23),
                PAPER.on_ink,
                CENTRE,
            )
            return
        rounded(painter, card, 15, PAPER.card, PAPER.gold, 5)
        rounded(
            painter, card.adjusted(13, 13, -13, -128), Radius.BUTTON, genre_colour(reading.genre)
        )
        rounded(painter, around(middle - QPointF(0, 8), 150), 75, faded(PAPER.card, 0.18))
        paint_emblem(painter, around(middle - QPointF(0, 8), 104), reading.emblem, PAPER.card)
        paint_genre_mark(painter, QRectF(card.x() + 20, card.y() + 20, 38, 38), reading.genre)
        seam = QPointF(middle.x(), card.bottom() - 128)
        pill(
            painter,
            seam,
            genre_name(reading.genre),
            fonts.text(15, fonts.HEAVY),
            PAPER.ink,
            PAPER.card,
        )
        name = inset(card, 16).adjusted(0, 224, 0, -34)
        paragraph(painter, name, reading.title or reading.name, fonts.title(25), PAPER.ink, CENTRE)
        small = f"{rating_name(reading.rating)}  ·  {tr('Rarity: ?')}"
        spot = around(QPointF(middle.x(), card.bottom() - 30), 220, 20)
        line(painter, spot, small, fonts.text(13, fonts.MEDIUM), PAPER.ink_soft, CENTRE)


def _why_genre(reading: Reading) -> str:
    genre = genre_name(reading.genre)
    if not reading.keywords:
        return tr("{genre}, by chance: the words point to no one genre.", genre=genre)
    return tr("{genre}, because of: {words}.", genre=genre, words=", ".join(reading.keywords[:6]))
