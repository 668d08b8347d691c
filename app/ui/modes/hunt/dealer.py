"""The switches above the hand, which decide what it holds and in which order."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from app.play.options import HandSort, HandView
from app.poc.collection.library import best_by_genre
from app.poc.combat.damage import edge
from app.poc.model.cards import GENRES, Fighter, Genre
from app.poc.model.tables import LIBRARY
from app.poc.modes.hunt.picks import best_suited
from app.ui.art.glyphs import paint_glyph
from app.ui.base.hub import Hub
from app.ui.i18n.prompts import by_device
from app.ui.i18n.words import card_name, describe, figure, genre_name, tr
from app.ui.kit.buttons import icon_button
from app.ui.kit.chips import Chip, Choice
from app.ui.kit.figures import genre_mark
from app.ui.kit.layout import STRETCH, row
from app.ui.kit.skin import on_felt
from app.ui.kit.text import announce, explain
from app.ui.modes.hunt.hand import Hand
from app.ui.modes.hunt.hand_marks import Marks

PICKS = 10  # as many as lie whole at any size of window
_BEST = 3
_NEW = PICKS - _BEST - 1  # new cards never crowd out the best, or the active one

View = HandView | Genre | Literal["favourites"]


class Dealer(QWidget):
    """Its page places it, its `hand` and its `star`."""

    def __init__(self, parent: QWidget, hub: Hub, send: Callable[[str], object]) -> None:
        super().__init__(parent)
        self._hub, self._send, skin = hub, send, on_felt(hub.table)
        self._view: View = hub.options.hand_view
        self._tracks: tuple[Genre, ...] = ()
        self._sorted_from: object = None
        self._dealt_from: object = None
        self._library: list[Fighter] = []
        self._aces: dict[Genre, Fighter] = {}
        self._best = ""
        self.hand = Hand(parent, hub.table, self._marks)
        self.hand.chosen.connect(send)
        self.hand.starred.connect(self._star)
        self.hand.reordered.connect(self._reorder)
        self.star = icon_button(tr("Favourite (F)"), "star-outline", self._star_active, skin)
        self.star.setCheckable(True)
        self.star.once_per_double_click = False
        self.star.setParent(parent)
        star = partial(paint_glyph, name="star", colour=hub.table.button)
        self.views: dict[View, Chip] = {
            "picks": Chip(tr("Picks"), partial(self._show, "picks"), skin),
            "all": Chip(tr("All"), partial(self._show, "all"), skin),
            "favourites": Chip("", partial(self._show, "favourites"), skin, star),
        }
        explain(self.views["picks"], tr("Your best for these tracks, and your favourites"))
        self.views["favourites"].setAccessibleName(tr("Favourites"))
        self.keys: dict[int, Callable[[], object]] = {
            Qt.Key.Key_O: self._cycle_sort,
            Qt.Key.Key_V: self._cycle_view,
            Qt.Key.Key_F: self._star_pointed,
        }
        for number, genre in enumerate(GENRES):
            chip = self.views[genre] = Chip("", partial(self._open, genre), skin, genre_mark(genre))
            chip.setAccessibleName(tr("Send your best {genre} game", genre=genre_name(genre)))
            self.keys[Qt.Key.Key_1 + number] = chip.click
        sorts: dict[HandSort, str] = {
            "genre": tr("Genre"),
            "level": tr("Level"),
            "mine": tr("My order"),
        }
        self.sort = Choice(tr("Sort"), sorts, hub.options.hand_sort, self._sort_by, skin=skin)
        chips = list(self.views.values())
        self.setLayout(row(*chips[:3], 10, *chips[3:], STRETCH, self.sort, gap=0))

    def deal(self, tracks: tuple[Genre, ...]) -> None:
        """A genre stays open until the tracks change."""
        if tracks != self._tracks and self._view in GENRES:
            self._view = self._hub.options.hand_view
        self._tracks = tracks
        self._deal()

    def _deal(self) -> None:
        hub, options, active = self._hub, self._hub.options, self._hub.game.player.active
        # Comparing the same rows is far cheaper than sorting thousands of them again.
        source = list(hub.save.rows(LIBRARY).values()), options.hand_sort, options.my_order
        if source != self._sorted_from:
            self._sorted_from, self._dealt_from = source, None
            self._library, self._aces = self._sorted(), best_by_genre(hub.save)
        starred = set(options.favourites)
        favourites = [each for each in self._library if each.card.id in starred]
        if self._view == "favourites" and not favourites:
            self._view = options.hand_view
        # Picking or starring a card moves none of the others from under the pointer.
        wanted = self._view, self._tracks
        missing = all(each.card.id != active for each in self.hand.fighters)
        if wanted != self._dealt_from or (missing and self._view == "picks"):
            self._dealt_from = wanted
            self._lay_out(favourites)
        self.hand.point_at(active)
        self._show_switches(len(favourites))

    def _lay_out(self, favourites: list[Fighter]) -> None:
        player, cards = self._hub.game.player, self._library
        suited = partial(best_suited, self._hub.rules, tracks=self._tracks)
        best = suited(cards, most=_BEST)
        self._best = best[0].card.id if len(cards) > 1 else ""
        wanted = [*best, *suited(favourites, most=PICKS), *suited(self._aces.values(), most=PICKS)]
        ids = [player.active, *self._hub.new_cards[:_NEW], *(each.card.id for each in wanted)]
        whole = set([each for each in dict.fromkeys(ids) if each][:PICKS])
        if self._view == "favourites":
            cards = favourites
        elif self._view in GENRES:
            cards = [each for each in cards if each.card.genre == self._view]
        elif self._view == "picks" and len(cards) > PICKS:
            cards = [each for each in cards if each.card.id in whole]
        if self._view != "all":
            whole |= {each.card.id for each in suited(cards, most=_BEST)}
        self.hand.hold(cards, whole)

    def _show_switches(self, favourites: int) -> None:
        for genre in GENRES:
            chip, ace, name = self.views[genre], self._aces.get(genre), genre_name(genre)
            chip.words = tr("Lv {level}", level=ace.level) if ace else "–"
            chip.bar("" if ace else tr("You have caught no {genre} game yet.", genre=name))
            if ace:
                explain(chip, describe(ace.card, ace.level))
        chip = self.views["favourites"]
        chip.words = figure(favourites)
        chip.bar(
            ""
            if favourites
            else by_device(
                tr("Star a card, or press F, to make it a favourite."),
                tr("Star a card to make it a favourite."),
            )
        )
        # A small library is all picks, so one chip stands for both.
        few = len(self._library) <= PICKS
        self.views["picks"].setVisible(not few)
        for view, chip in self.views.items():
            chip.setChecked(view == ("all" if few and self._view == "picks" else self._view))
            chip.updateGeometry()
            chip.update()
        starred = self._hub.game.player.active in self._hub.options.favourites
        self.star.glyph = "star" if starred else "star-outline"
        self.star.setChecked(starred)

    def _sorted(self) -> list[Fighter]:
        options = self._hub.options
        by_level = sorted(
            self._hub.save.rows(LIBRARY).values(),
            key=lambda each: (-each.level, card_name(each.card)),
        )
        if options.hand_sort == "genre":
            return sorted(by_level, key=lambda each: GENRES.index(each.card.genre))
        if options.hand_sort == "mine":
            places = {card_id: place for place, card_id in enumerate(options.my_order)}
            return sorted(by_level, key=lambda each: places.get(each.card.id, len(places)))
        return by_level

    def _marks(self, fighter: Fighter) -> Marks:
        hub, card = self._hub, fighter.card
        marks = Marks((), card.id in hub.options.favourites, new=card.id in hub.new_cards)
        if not hub.options.hand_helper:
            return marks
        edges = tuple((each, edge(hub.rules, card.genre, each)) for each in self._tracks)
        return marks._replace(edges=edges, best=card.id == self._best)

    def _show(self, view: View) -> None:
        self._view = view
        if view in ("picks", "all") and len(self._library) > PICKS:
            self._hub.prefer(hand_view=view)
        self._deal()

    def _open(self, genre: Genre) -> None:
        """A small library stays in sight. A larger one gives way to the genre."""
        if len(self._library) > PICKS:
            self._show(genre)
        if (ace := self._aces[genre].card.id) != self._hub.game.player.active:
            self._send(ace)

    def _cycle_view(self) -> None:
        chips = [each for each in list(self.views.values())[:3] if each.isVisible()]
        chips = [each for each in chips if not each.barred]
        at = next((n for n, each in enumerate(chips) if each.isChecked()), -1)
        chip = chips[(at + 1) % len(chips)]
        chip.click()
        announce(self, chip.accessibleName())

    def _sort_by(self, sort: HandSort) -> None:
        self._hub.prefer(hand_sort=sort)
        self._deal()

    def _cycle_sort(self) -> None:
        sorts = list(self.sort.chips)
        self.sort.pick(sorts[(sorts.index(self.sort.value) + 1) % len(sorts)])

    def _reorder(self, held: Sequence[str]) -> None:
        """The cards in sight trade places among themselves, and the others keep theirs."""
        if self.sort.value != "mine":
            self.sort.show_value("mine")
            self._hub.toast(tr("Your hand is now in your own order."), "sort")
        moved, among = iter(held), set(held)
        ids = (each.card.id for each in self._library)
        order = tuple(next(moved) if each in among else each for each in ids)
        self._hub.prefer(hand_sort="mine", my_order=order)

    def _star(self, card_id: str) -> None:
        before = self._hub.options.favourites
        others = tuple(each for each in before if each != card_id)
        self._hub.prefer(favourites=others if card_id in before else (*others, card_id))
        announce(self, tr("No longer a favourite") if card_id in before else tr("Favourite"))
        self._deal()

    def _star_active(self) -> None:
        self._star(self._hub.save.active_fighter().card.id)

    def _star_pointed(self) -> None:
        self._star(self.hand.pointed or self._hub.save.active_fighter().card.id)
