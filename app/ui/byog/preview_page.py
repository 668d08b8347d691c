"""What an import would do, shown before it is done."""

from collections import Counter
from functools import partial
from itertools import islice

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QListView, QWidget

from app.play.byog.import_plan import Plan, Previewed
from app.poc.model.cards import Genre
from app.ui.base.hub import Hub
from app.ui.base.paper_page import Paper, masthead
from app.ui.byog.game_sheet import show_game
from app.ui.byog.importing import begin_import, finish_import
from app.ui.byog.trust_panel import answers_panel
from app.ui.i18n.words import describe, figure, place_in_file, reason, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.chips import Choice
from app.ui.kit.figures import glyph_figure
from app.ui.kit.layout import STRETCH, Part, column, discard, holding, row, tab_in_reading_order
from app.ui.kit.paint import TOP
from app.ui.kit.picker import Picker
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import lead, note, strong
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER
from app.ui.widgets.card_grid import CardGrid, Slot

_HEADINGS_SHOWN, _HEADING_LETTERS = 60, 18
_SAMPLES_SHOWN, _SAMPLE_LETTERS = 6, 48


class PreviewPage(Paper[Plan]):
    remembered = needs_starter = False
    plan: Plan

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.grid = CardGrid(tr("The cards as they will be"), self._open)
        self.grid.grows = True
        self._lines = QStringListModel(self)
        self.list = dressed(QListView(uniformItemSizes=True))
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setModel(self._lines)
        self.list.setFont(fonts.text(15))
        self.list.setSpacing(3)
        self._empty = lead("")
        self._empty.setAlignment(TOP)
        self._top, self._column = QWidget(), column(self.grid, self.list, self._empty, gap=4)
        self._column.setContentsMargins(30, 18, 22, 0)
        self.setLayout(self._column)
        self._stickers = {
            "player": tr("Corrected"),
            "updated": tr("Updated"),
            "unchanged": tr("Already here"),
            "shared": tr("In another pack"),
            "built-in": tr("Built in"),
            "verified": tr("Verified"),
            "read": tr("Genre read"),
            "known": tr("Genre known"),
            "chance": tr("Genre by chance"),
        }

    def enter(self) -> None:
        self.plan = plan = self.subject
        self._slots = [self._slot(each) for each in plan.games]
        # Sorted once, so that a card which is corrected keeps its place.
        self._sources = [each.record.evidence.genre_from for each in plan.games]
        has_cards = plan.games or plan.reading.needs_title_column
        refused = any(each.kind == "refused" for each in plan.skips)
        without_cards = "dex" if plan.dex else "skipped" if refused else "cards"
        self._lay_out("cards" if has_cards else without_cards)

    def _lay_out(self, tab: str) -> None:
        self._column.removeWidget(self._top)
        discard(self._top)
        asks = self.plan.reading.needs_title_column
        choices = self._title_columns() if asks else self._tabs(tab)
        parts = self._masthead(), self._good_news(), self._mapping(), choices
        self._top = holding(column(*parts, gap=4))
        self._column.insertWidget(0, self._top)
        self._turn_to(tab)
        tab_in_reading_order(self)

    def _slot(self, game: Previewed) -> Slot:
        source, card = game.record.evidence.genre_from, game.card
        if source == "player":
            kind: str = source
        elif game.change != "new":
            kind = game.change
        elif game.verified:
            kind = "verified"
        else:
            kind = source
        sticker = self._stickers.get(kind, "")
        return Slot(card, f"{describe(card)} {sticker}".strip(), sticker=sticker)

    def _masthead(self) -> Part:
        plan, counts = self.plan, Counter(each.change for each in self.plan.games)
        words = tr(
            "New: {new:,} · updated: {updated:,}. They join the hunting pool, not your library. "
            "Open a card to correct its genre.",
            new=counts["new"] + counts["shared"],
            updated=counts["updated"],
        )
        if plan.attestations:
            words += " " + tr("Attestations: {signed}.", signed=len(plan.attestations))
        confirm = partial(finish_import, self.hub, [plan])
        self.default = Button(tr("Import"), confirm, Weight.FILLED, icon="package-down")
        if plan.command is None:
            words = tr("There is nothing new to import here.")
            if plan.reading.needs_title_column:
                words = tr("Which column has the games' titles?")
            self.default.bar(words)
        cancel = Button(tr("Cancel"), self.hub.back)
        return masthead(tr("Import preview"), plan.name, words, cancel, self.default)

    def _good_news(self) -> Part:
        if count := len(self.plan.dex):
            words = tr(
                "You also own {count} famous game from the dex|"
                "You also own {count} famous games from the dex",
                count=count,
            )
            return row(glyph_figure("star", 20, PAPER.good), strong(words, PAPER.good), STRETCH)
        return None

    def _mapping(self) -> Part:
        contents = self.plan.reading.contents
        if not contents.headings:
            return None
        fields = {
            "name": tr("Name"),
            "genre": tr("Genre"),
            "year": tr("Year"),
            "rating": tr("Age rating"),
        }
        parts: list[Part] = []
        for field, name in fields.items():
            picked = contents.columns[field]
            options: dict[int | None, str] = {None: tr("None")}
            options |= {
                at: heading[:_HEADING_LETTERS]
                for at, heading in enumerate(contents.headings)
                if at < _HEADINGS_SHOWN or at == picked
            }
            picker = Picker(name, options, picked, partial(self._remap, field))
            parts += [note(name, wrap=False), picker, 8]
        return row(*parts, STRETCH, gap=2)

    def _title_columns(self) -> Part:
        """With what is in each, as the headings may be numbers or in any language."""
        contents, lines = self.plan.reading.contents, list[Part]()
        for at, cells in islice(contents.samples.items(), _SAMPLES_SHOWN):
            heading = contents.headings[at][:_HEADING_LETTERS] or f"#{at + 1}"
            words = f"{heading}: {', '.join(cells)}"
            words = words if len(words) <= _SAMPLE_LETTERS else words[:_SAMPLE_LETTERS] + "…"
            lines.append(row(Button(words, partial(self._remap, "name", at)), STRETCH))
        return column(8, *lines, gap=2)

    def _tabs(self, tab: str) -> Part:
        plan, sources = self.plan, Counter(self._sources)
        merged = sum(each.kind == "duplicate" for each in plan.skips)
        refused = sum(each.kind == "refused" for each in plan.skips)
        counted = {
            "read": (tr("Genre read"), sources["read"]),
            "known": (tr("Known"), sources["known"]),
            "chance": (tr("By chance"), sources["chance"]),
            "dex": (tr("Dex"), len(plan.dex)),
            "notes": (tr("Notes"), sum(len(each.listing.doubts) for each in plan.games)),
            "merged": (tr("Merged"), merged),
            "skipped": (tr("Skipped"), refused),
        }
        names = {
            "cards": tr("Cards: {count:,}", count=len(plan.games)),
            **{key: f"{name}: {figure(count)}" for key, (name, count) in counted.items() if count},
        }
        self.tabs = Choice(tr("Show"), names, tab, self._turn_to)
        return row(self.tabs, STRETCH)

    def _turn_to(self, tab: str) -> None:
        plan, lines = self.plan, []
        both = zip(self._slots, self._sources, strict=True)
        slots = [slot for slot, source in both if tab in ("cards", source)]
        if tab == "dex":
            slots = [
                Slot(card, describe(card), sticker=tr("On your list")) for card in plan.dex.values()
            ]
        elif tab == "notes":
            listings = (each.listing for each in plan.games)
            lines = [f"{each.name}: {reason(doubt)}" for each in listings for doubt in each.doubts]
        elif kind := {"merged": "duplicate", "skipped": "refused"}.get(tab):
            skips = (each for each in plan.skips if each.kind == kind)
            lines = [f"{place_in_file(each.where)}: {reason(each.reason)}" for each in skips]
        self.grid.show_slots(slots)
        self._lines.setStringList(lines)
        if lines:
            self.list.setAccessibleName(self.tabs.chips[tab].words)
        nothing = tr("There are no new cards.")
        self._empty.setText("" if plan.reading.needs_title_column else nothing)
        shown = self.list if lines else self.grid if slots else self._empty
        for widget in (self.grid, self.list, self._empty):
            widget.setVisible(widget is shown)
            self._column.setStretchFactor(widget, 1)

    def _remap(self, field: str, at: int | None) -> None:
        plan, contents = self.plan, self.plan.reading.contents
        chosen = {**plan.chosen, field: "" if at is None else contents.headings[at]}
        begin_import(self.hub, plan.source, chosen, plan)

    def _open(self, slot: Slot) -> None:
        if slot.card.source == "dex":
            return
        plan, at = self.plan, self._slots.index(slot)
        game = plan.games[at]
        show_game(
            self.hub,
            slot.card,
            answers_panel(game.answers, game.verified),
            " ".join(map(reason, game.guesses)),
            None if game.built_in else partial(self._correct, at),
        )

    def _correct(self, at: int, genre: Genre) -> None:
        self.plan.correct(at, genre)
        self._slots[at] = self._slot(self.plan.games[at])
        self._lay_out(self.tabs.value)
        self.grid.setFocus()
