"""Home: your fighter, and a shelf of boxes."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.poc.model.cards import Fighter
from app.poc.model.stats import level_progress
from app.poc.model.tables import PLAYER
from app.ui.art.fill_in import FILL_IN
from app.ui.base.paper_page import PaperPage
from app.ui.base.routes import Place
from app.ui.i18n.words import card_name, level_name, tr, xp_words
from app.ui.kit.buttons import RING, Button, Weight
from app.ui.kit.chips import Choice
from app.ui.kit.figures import Figure, genre_tag, meter_figure, paint_creature, rarity_tag
from app.ui.kit.layout import STRETCH, Panel, Part, Tall, column, row
from app.ui.kit.paint import around, clip_rounded, rounded, saved
from app.ui.kit.text import kicker, label, note, strong, title
from app.ui.pages.shelf.contents import families
from app.ui.pages.shelf.next_up import next_up_column
from app.ui.pages.shelf.shelves import Shelves
from app.ui.pages.shelf.today import today_parts
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius
from app.ui.widgets.key_seal import seal_figure
from app.ui.widgets.shelf_box import BoxButton


class ShelfPage(PaperPage[None]):
    watches = (PLAYER,)
    shelves: Shelves
    _family: str | None = None

    def build(self) -> list[Part]:
        shelves = families(self.hub)
        names: dict[str | None, str] = {None: tr("All"), **{family: family for family in shelves}}
        chips = Choice(tr("Show"), names, self._family, self._show_family)
        shown = {
            family: [BoxButton(self.hub, box) for box in boxes]
            for family, boxes in shelves.items()
            if self._family in (None, family)
        }
        self.shelves = Shelves(shown, chips)
        return [
            _epigraph(),
            row(
                RING,
                self._hero(),
                12,
                next_up_column(self.hub, self.pursue),
                gap=0,
                grow=(0, 3, 0, 2),
            ),
            *today_parts(self.hub),
            self.shelves,
            self._account(),
        ]

    def pursue(self, place: str) -> None:
        if place == "arcade":
            self._show_family(None)
            top = self.shelves.y() + self.shelves.headings[tr("Puzzles")].y()
            self.scroller.verticalScrollBar().setValue(top)
        else:
            subject = self.hub.game.player.active if place == "card" else None
            self.hub.go(Place[place.upper()], subject)

    def _show_family(self, family: str | None) -> None:
        self._family = family
        self.refresh()

    def _account(self) -> Part:
        game, name = self.hub.game, self.hub.game.player.name
        words = tr("Playing as {name}. Saved on this computer, with no account.", name=name)
        if not name:
            words = tr("Saved on this computer, with no account.")
        rename = tr("Change your name") if name else tr("Add your name")
        button = Button(rename, self._ask_name, Weight.QUIET, height=42)
        return row(STRETCH, seal_figure(game.did, 24), note(words, wrap=False), button, STRETCH)

    def _ask_name(self) -> None:
        from app.ui.links.name_sheet import ask_name

        ask_name(self.hub)

    def _hero(self) -> Panel:
        hub, player = self.hub, self.hub.game.player
        fighter = hub.save.active_fighter()
        card = fighter.card
        words = tr("Back to the battle") if player.busy else tr("Go hunting")
        if player.offer:
            words = tr("A catch is waiting")
        self.default = Button(
            words,
            partial(hub.go, Place.HUNT),
            Weight.FILLED,
            icon="paw",
            key=tr("Enter"),
            height=52,
        )
        progress = row(
            strong(level_name(fighter.level)),
            meter_figure(level_progress(hub.rules, fighter)),
            note(xp_words(hub.rules, fighter), wrap=False),
        )
        see = Button(tr("See its card"), partial(hub.go, Place.CARD, card.id), Weight.QUIET)
        about = column(
            STRETCH,
            kicker(tr("Your active fighter")),
            title(card_name(card), 30),
            row(genre_tag(card.genre), rarity_tag(card.rarity), STRETCH, gap=16),
            progress,
            STRETCH,
            row(self.default, see, STRETCH, gap=0),
            gap=2,
        )
        portrait = Figure(
            partial(_paint_portrait, fighter=fighter), None, 150, card_name(card)
        ).growing()
        return Panel(Tall(row(portrait, about, gap=16, grow=(2, 3))), margin=12)


def _epigraph() -> Part:
    words = tr("“Playing a game is the voluntary attempt to overcome unnecessary obstacles.”")
    quote = label(words, fonts.title(17), PAPER.ink_soft, wrap=False)
    return row(STRETCH, quote, note("Bernard Suits, The Grasshopper", wrap=False), STRETCH)


def _paint_portrait(painter: QPainter, rect: QRectF, fighter: Fighter) -> None:
    if FILL_IN.is_first_frame and FILL_IN.postpones(painter):
        rounded(painter, rect, Radius.BUTTON, PAPER.well)
        return
    from app.ui.art.scene import paint_scene  # after the first frame

    with saved(painter):
        clip_rounded(painter, rect, Radius.BUTTON)
        paint_scene(painter, rect, fighter.card)
    spot = around(rect.center() + QPointF(0, 2), min(rect.height(), rect.width()))
    paint_creature(painter, spot, fighter.card, fighter.stage)
