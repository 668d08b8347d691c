"""The Forge: describe a game that does not exist, and it becomes a card."""

from functools import partial
from itertools import cycle

from PySide6.QtGui import QKeyEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from app.content.advice import adviser, dictionary
from app.forge.advice.adviser import Advice, respelt, with_word
from app.forge.card import Reading, seed_of
from app.play.links.originals import forging, why_not_forge
from app.poc.collection.facts import Joined
from app.poc.model.cards import GENRES
from app.poc.model.tables import PLAYER
from app.poc.sharing.originals import forge_cost
from app.ui.base.hub import Hub
from app.ui.base.paper_page import Paper, masthead
from app.ui.base.routes import Place
from app.ui.i18n.words import genre_name, reason, tr
from app.ui.kit.buttons import ENTER, Button, Weight
from app.ui.kit.figures import genre_mark
from app.ui.kit.layout import STRETCH, column, row, tab_in_reading_order
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import announce, note, strong, tint
from app.ui.pages.forge.mould import Mould
from app.ui.pages.forge.offers import Offer, Offers
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER
from app.ui.widgets.celebration import Celebration
from app.ui.widgets.key_seal import first_forger

_MOST_RESPELLINGS = 2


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
    def resizeEvent(self, event: QResizeEvent) -> None:
        """Its words grow with it, so that the longest description about fills it."""
        self.setFont(fonts.text(max(18, min(self.height() // 10, self.width() // 24))))
        self.viewport().setFont(self.font())  # which the placeholder is written in
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            event.ignore()  # Enter forges
        else:
            super().keyPressEvent(event)


class ForgePage(Paper[None]):
    watches = (PLAYER,)
    drafted = ("description", "title")

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._ideas = cycle(ideas())
        self._title = ""  # what the card would be signed as; empty for its default name
        self.description = dressed(Description(placeholderText=ideas()[0], tabChangesFocus=True))
        self.description.setAccessibleName(tr("Describe your game"))
        self.description.setMinimumHeight(116)
        self.title = dressed(QLineEdit())
        self.title.setAccessibleName(tr("Title (optional)"))
        self._status = strong("", wrap=True)
        self._status.setFixedHeight(40)
        self._edits, self._titles = Offers(len(GENRES)), Offers(3)
        self.mould = Mould()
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
        intro = tr("Describe a game that does not exist. It becomes a card, signed as yours.")
        form = column(
            masthead(tr("Originals only"), tr("The Forge"), intro),
            row(strong(tr("Describe your game")), STRETCH, idea),
            self.description,
            self._status,
            self._edits,
            4,
            row(strong(tr("Title (optional)")), self.title, grow=(0, 1)),
            self._titles,
            4,
            row(self.forge, note(promise), gap=14, grow=(0, 1)),
            gap=4,
        )
        form.setStretchFactor(self.description, 1)
        self.setLayout(row(form, self.mould, gap=24, margin=24, grow=(3, 2)))
        tab_in_reading_order(self)
        hub.job(lambda _: dictionary()).start()

    def take_focus(self) -> None:
        self.description.setFocus()

    def refresh(self) -> None:
        hub, text = self.hub, self.description.toPlainText()
        advice = adviser().advise(text, self.title.text())
        reading = advice.reading
        cost = forge_cost(hub.rules, hub.save)
        self.forge.say(tr("Forge · {cost} gold", cost=cost) if cost else tr("Forge · free"))
        refusal = advice.refusal or why_not_forge(hub.game, reading)
        barred = reason(refusal) if refusal else ""
        self.forge.bar(barred)
        words, colour = barred, PAPER.bad
        if not reading.text:
            words, colour = tr("Words such as “haunted” or “quest” set the genre."), PAPER.ink_soft
        elif not advice.refusal:
            aside = barred or first_forger(hub, seed_of(reading.text), hub.game.did)
            words, colour = f"{_why_genre(reading)} {aside}", PAPER.bad if barred else PAPER.good
        if words != self._status.text():
            announce(self, words)
        self._status.setText(words)
        tint(self._status, colour)
        self._edits.offer([] if advice.refusal else self._edits_for(advice, text))
        self._show_card(advice)

    def _show_card(self, advice: Advice) -> None:
        """The creature appears from the first word, before there is enough to forge."""
        reading = advice.reading
        unfinished = len(reading.text) < adviser().lexicon.settings.limits.shortest
        shown = bool(reading.text) and (unfinished or not advice.refusal)
        titles = advice.titles if shown else ()
        offered = titles[0] if titles else ""
        name = reading.title or offered or reading.name
        self._title = reading.title or ("" if name == reading.name else name)
        self.title.setPlaceholderText(offered)
        self._titles.offer(
            [
                Offer(
                    each,
                    tr("Title: {title}", title=each),
                    partial(self.title.setText, each),
                    picked=each == name,
                )
                for each in titles
            ]
        )
        if shown:
            self.mould.pour(advice, seed_of(reading.text), name)
        else:
            self.mould.empty()

    def _edits_for(self, advice: Advice, text: str) -> list[Offer]:
        offers = []
        for each in advice.respellings[:_MOST_RESPELLINGS]:
            words = tr("Did you mean “{word}”?", word=each.meant)
            offers.append(Offer(words, words, partial(self._rewrite, respelt(text, each))))
        # Spelling comes first: putting it right often settles the genre.
        return offers or [
            Offer(
                genre_name(genre),
                tr("Make it {genre}", genre=genre_name(genre)),
                partial(self._rewrite, with_word(text, word)),
                genre_mark(genre),
            )
            for genre, word in advice.genre_words.items()
        ]

    def _suggest(self) -> None:
        self._rewrite(next(self._ideas))

    def _rewrite(self, text: str) -> None:
        """As one edit, which Ctrl+Z takes back."""
        self.take_focus()
        cursor = self.description.textCursor()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(text)
        self.description.setTextCursor(cursor)

    def _forge(self) -> None:
        hub = self.hub
        command = hub.attempt(
            partial(forging, hub.game, self.description.toPlainText(), self._title)
        )
        if outcome := command and hub.act(command):
            joined = next(fact for fact in outcome.facts if isinstance(fact, Joined))
            self.description.clear()
            self.title.clear()
            hub.go(Place.CARD, joined.id)
            Celebration.of_joining(hub, hub.save.fighter(joined.id), "forge")


def _why_genre(reading: Reading) -> str:
    genre = genre_name(reading.genre)
    if not reading.keywords:
        return tr("{genre}, by chance: the words point to no one genre.", genre=genre)
    return tr("{genre}, because of: {words}.", genre=genre, words=", ".join(reading.keywords[:6]))
