"""The team builder: the places, a list to filter and search, and a close look at one fighter."""

from collections.abc import Callable, Iterator
from functools import cache, partial

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from app.content.rulesets import league
from app.core.text import searchable
from app.poc.league.effects.passive import FAMILIES, Family
from app.poc.league.quirks import quirk_of
from app.poc.league.ruleset import CupRules
from app.poc.league.team import SetTeam, barred_from, placed, team_of
from app.poc.model.cards import GENRES, Fighter, Genre
from app.poc.model.tables import LIBRARY, PLAYER
from app.poc.text.league_moves import quirk_words
from app.ui.art.badges import paint_genre_mark
from app.ui.art.glyphs import paint_glyph
from app.ui.base.batches import Batches
from app.ui.base.hub import Hub
from app.ui.base.paper_page import Paper
from app.ui.base.routes import Place
from app.ui.i18n.words import card_name, describe, genre_name, reason, tr
from app.ui.kit.buttons import Button, Pressable, Weight, keycap
from app.ui.kit.figures import paint_creature
from app.ui.kit.layout import STRETCH, Panel, Scroller, column, holding, row, tab_in_reading_order
from app.ui.kit.paint import CENTRE, inset, line, rounded
from app.ui.kit.picker import Picker
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import explain, kicker, lead, note, title
from app.ui.league.comparison import comparison
from app.ui.league.roster import Roster, RosterRow
from app.ui.league.saved_teams import saved_teams_sheet
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius
from app.ui.widgets.quirks import bond_words, family_name


class PlaceTab(Pressable):
    """One place of the team. The picked one is where the next choice goes."""

    def __init__(self, number: int, action: Callable[[], object]) -> None:
        super().__init__(tr("Team place {number}", number=number), action)
        self._number = number
        self.fighter: Fighter | None = None
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setFixedHeight(68)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paint(self, painter: QPainter) -> None:
        face, fighter, picked = self.face(), self.fighter, self.isChecked()
        self.paint_ring(painter, face, Radius.BUTTON, PAPER.pick)
        fill, edge = (PAPER.pick_tint, PAPER.pick) if picked else (PAPER.card, PAPER.edge)
        rounded(painter, face, Radius.BUTTON, fill, edge, 1 + picked)
        cap = QRectF(face.right() - 28, face.y() + 8, 20, 20)
        keycap(painter, cap, str(self._number), fonts.text(12, fonts.BOLD), PAPER.ink_soft)
        portrait = QRectF(face.x() + 3, face.y() + 2, 56, 56)
        words = QRectF(portrait.right() + 4, face.y() + 8, face.width() - 96, 22)
        if fighter is None:
            paint_glyph(painter, inset(portrait, 15), "plus", PAPER.ink_soft)
            line(
                painter,
                words.translated(0, 11),
                tr("Add a game"),
                fonts.text(15, fonts.BOLD),
                PAPER.ink_soft,
            )
            return
        paint_creature(painter, portrait, fighter.card, fighter.stage)
        line(painter, words, card_name(fighter.card), fonts.text(15, fonts.BOLD), PAPER.ink)
        paint_genre_mark(painter, QRectF(words.x(), words.bottom() + 3, 16, 16), fighter.card.genre)
        if quirk := quirk_of(league(), fighter.card):
            line(
                painter,
                words.adjusted(21, 22, 24, 22),
                tr(quirk.name),
                fonts.text(13, fonts.BOLD),
                PAPER.gold_ink,
            )


class TeamPage(Paper[int | None]):
    """Its subject is the place to fill, from 0."""

    watches = (PLAYER,)

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        rules = league()
        self._place = 0
        self._rows = Batches[tuple[RosterRow, str]](self, self._filter)
        self.places = [
            PlaceTab(n + 1, partial(self._pick_place, n)) for n in range(rules.league.team_size)
        ]
        self.search = dressed(QLineEdit(placeholderText=tr("Search names and quirks  ( / )")))
        self.search.setAccessibleName(tr("Search names and quirks"))
        genres: dict[Genre | None, str] = {
            None: tr("Any genre"),
            **{each: genre_name(each) for each in GENRES},
        }
        families: dict[Family | None, str] = {
            None: tr("Any quirk"),
            **{each: family_name(each) for each in FAMILIES},
        }
        cups: dict[CupRules | None, str] = {
            None: tr("Any event"),
            **{cup: tr(cup.name) for cup in rules.league.cups},
        }
        self.genre = Picker(tr("Genre"), genres, None, self._filter)
        self.family = Picker(tr("Quirk family"), families, None, self._filter)
        self.cup = Picker(tr("Picking for"), cups, None, lambda _: self.refresh())
        self.default = self.roster = Roster()
        self.empty = lead(tr("No game matches. Try fewer letters, or another filter."))
        self.empty.setAlignment(CENTRE)
        self.bond = note("", PAPER.gold_ink)
        self.detail = Scroller()
        self.detail.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.put = Button("", self._put, Weight.FILLED)
        self.moves = Button(tr("Its card"), self._open_card, Weight.QUIET)
        self._lay_out()
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self.roster.setFocus)
        self.roster.pointed.connect(self._describe)
        self.roster.chosen.connect(self._choose)
        self.keys = {Qt.Key.Key_1 + n: each.click for n, each in enumerate(self.places)}
        self.keys[Qt.Key.Key_Slash] = self.search.setFocus

    def enter(self) -> None:
        size = len(team_of(self.hub.save))
        if not self.returning:
            self._place = size % len(self.places) if self.subject is None else self.subject
        self.refresh()

    def refresh(self) -> None:
        rules, team = league(), team_of(self.hub.save)
        self._place = min(self._place, len(team))
        self.places[self._place].setChecked(True)
        for tab, fighter in zip(self.places, [*team, None, None], strict=False):
            tab.fighter = fighter
            explain(tab, describe(fighter.card, fighter.level) if fighter else "")
            tab.update()
        self.bond.setText(bond_words(rules, (each.card for each in team)))
        self._rows.make(self._roster_rows({each.card.id for each in team}))

    def _roster_rows(self, members: set[str]) -> Iterator[tuple[RosterRow, str]]:
        """Each with the text that a search looks in. Those that the cup refuses come last."""
        rules, save, cup, barred = league(), self.hub.save, self.cup.value, []
        words = cache(lambda quirk: quirk_words(rules, quirk, tr))
        for fighter in sorted(
            save.rows(LIBRARY).values(),
            key=lambda each: (-each.level, searchable(card_name(each.card))),
        ):
            card = fighter.card
            quirk, refusal = quirk_of(rules, card), cup and barred_from(save, cup, card)
            assert quirk, "every card has one under the newest ruleset"
            text = searchable(card_name(card)) + searchable(tr(quirk.name) + words(quirk))
            if refusal:
                entry = RosterRow(fighter, quirk, words(quirk), tr("Barred"), reason(refusal))
                barred.append((entry, text))
            else:
                sticker = tr("On the team") if card.id in members else ""
                yield RosterRow(fighter, quirk, words(quirk), sticker), text
        yield from barred

    def _lay_out(self) -> None:
        hub = self.hub
        saved = Button(
            tr("Saved teams"), lambda: hub.cover(saved_teams_sheet(hub)), icon="bookmark"
        )
        top = row(
            column(kicker(tr("The League")), title(tr("Your team"), 30), gap=0),
            12,
            *self.places,
            saved,
            gap=2,
        )
        listing = column(
            row(self.search, self.genre, self.family, self.cup, gap=2, grow=(1,)),
            self.roster,
            self.empty,
            gap=4,
        )
        side = holding(column(self.detail, row(self.moves, STRETCH, self.put, gap=0), gap=4), 350)
        listing.setStretch(1, 1)
        listing.setStretch(2, 1)
        content = column(top, self.bond, row(listing, side, gap=10, grow=(1, 0)), gap=4)
        content.setContentsMargins(26, 16, 18, 10)
        content.setStretch(2, 1)
        self.setLayout(content)
        tab_in_reading_order(self)

    def _pick_place(self, place: int) -> None:
        self._place = min(place, len(team_of(self.hub.save)))
        self.places[self._place].setChecked(True)
        self._describe()
        self.roster.setFocus()

    def _filter(self, *_: object) -> None:
        words, current = searchable(self.search.text()), self.roster.current
        found = [
            each
            for each, text in self._rows.items
            if self.genre.value in (None, each.fighter.card.genre)
            and self.family.value in (None, each.quirk.family)
            and words in text
        ]
        if (
            self._rows.unfinished
            and current
            and all(current.fighter.card.id != each.fighter.card.id for each in found)
        ):
            return  # the rest may hold the row that is pointed at
        with QSignalBlocker(self.roster):  # or it would be described twice
            self.roster.show_rows(found, current.fighter.card.id if current else None)
        self.roster.setVisible(bool(found))
        self.empty.setVisible(not found)
        self._describe()

    def _describe(self) -> None:
        current, replaced = self.roster.current, self.places[self._place].fighter
        parts = comparison(self.hub, current.fighter, replaced, self.cup.value) if current else []
        barred = note(current.barred, PAPER.bad) if current and current.barred else None
        self.detail.show_content(Panel(barred, *parts, STRETCH, gap=6, margin=12))
        self.put.setVisible(current is not None)
        self.moves.setVisible(current is not None)
        if current:
            leaving = current.fighter is replaced
            self.put.say(
                tr("Take off the team")
                if leaving
                else tr("Put in place {number}", number=self._place + 1)
            )
            alone = leaving and self.places[1].fighter is None
            why = (
                tr("A team needs at least one game.")
                if alone
                else self.hub.why_not(self._command(current))
            )
            self.put.bar(why if leaving else current.barred or why)

    def _command(self, chosen: RosterRow) -> SetTeam:
        ids = [each.card.id for each in team_of(self.hub.save)]
        return SetTeam(placed(ids, self._place, chosen.fighter.card.id))

    def _choose(self) -> None:
        """Enter puts a game in its place, and a second Enter must not take it off again."""
        if (current := self.roster.current) and current.sticker != tr("On the team"):
            self.put.click()

    def _put(self) -> None:
        before = len(team_of(self.hub.save))
        if (current := self.roster.current) and self.hub.act(self._command(current)):
            self.hub.sound("switch")
            if before < len(team_of(self.hub.save)) < len(self.places):
                self._pick_place(before + 1)

    def _open_card(self) -> None:
        if current := self.roster.current:
            self.hub.go(Place.CARD, current.fighter.card.id)
