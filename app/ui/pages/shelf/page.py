"""Home: your fighter, and a shelf of boxes."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.poc.model.cards import Fighter
from app.poc.model.stats import level_progress
from app.poc.model.tables import PLAYER
from app.ui.art.scene import paint_scene
from app.ui.base.paper_page import PaperPage
from app.ui.base.routes import Place
from app.ui.i18n.words import level_name, tr, xp_words
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.chips import Choice
from app.ui.kit.figures import Figure, genre_tag, meter_figure, paint_creature, rarity_tag
from app.ui.kit.layout import STRETCH, Panel, Part, Tiles, column, row
from app.ui.kit.paint import around, clip_rounded, saved
from app.ui.kit.text import heading, kicker, note, strong, title
from app.ui.pages.shelf.contents import families
from app.ui.pages.shelf.next_up import next_up_parts
from app.ui.pages.shelf.today import today_parts
from app.ui.theme.tokens import Radius
from app.ui.widgets.shelf_box import BoxButton


class ShelfPage(PaperPage[None]):
    watches = (PLAYER,)
    _family: str | None = None

    def build(self) -> list[Part]:
        shelves = families(self.hub)
        names: dict[str | None, str] = {None: tr("All"), **{family: family for family in shelves}}
        chips = Choice(tr("Show"), names, self._family, self._show_family)
        parts: list[Part] = []
        for family, boxes in shelves.items():
            if self._family in (None, family):
                top = row(heading(family), None if parts else chips, grow=(1,))
                parts += [
                    top,
                    Tiles([BoxButton(self.hub, box) for box in boxes], 174, gap=6, fill=False),
                ]
        return [
            self._hero(),
            *next_up_parts(self.hub, self.pursue),
            *today_parts(self.hub),
            *parts,
        ]

    def pursue(self, place: str) -> None:
        if place == "arcade":
            self._show_family(tr("Arcade"))
            bar = self.scroller.verticalScrollBar()
            bar.setValue(bar.maximum())
        else:
            subject = self.hub.game.player.active if place == "card" else None
            self.hub.go(Place[place.upper()], subject)

    def _show_family(self, family: str | None) -> None:
        self._family = family
        self.refresh()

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
            height=58,
        )
        progress = row(
            strong(level_name(fighter.level)),
            meter_figure(level_progress(hub.rules, fighter)),
            note(xp_words(hub.rules, fighter), wrap=False),
        )
        about = column(
            STRETCH,
            kicker(tr("Your active fighter")),
            title(card.name, 34),
            row(genre_tag(card.genre), rarity_tag(card.rarity), STRETCH, gap=16),
            4,
            progress,
            STRETCH,
            gap=4,
        )
        see = Button(tr("See its card"), partial(hub.go, Place.CARD, card.id), Weight.QUIET)
        portrait = Figure(partial(_paint_portrait, fighter=fighter), 250, 164, card.name)
        actions = column(STRETCH, self.default, row(STRETCH, see, STRETCH), STRETCH, gap=0)
        return Panel(row(portrait, about, actions, gap=26, grow=(0, 1, 0)), margin=14)


def _paint_portrait(painter: QPainter, rect: QRectF, fighter: Fighter) -> None:
    with saved(painter):
        clip_rounded(painter, rect, Radius.BUTTON)
        paint_scene(painter, rect, fighter.card)
    spot = around(rect.center() + QPointF(0, 2), rect.height())
    paint_creature(painter, spot, fighter.card, fighter.stage)
