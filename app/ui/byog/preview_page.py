"""What an import would do, shown before it is done."""

from collections import Counter
from collections.abc import Mapping
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QListView, QWidget

from app.byog.model import Progress
from app.byog.read import SUFFIXES
from app.play.byog.import_plan import Plan, plan_import
from app.poc.model.engine import Applied
from app.poc.model.facts import narrate
from app.ui.base.hub import Hub
from app.ui.base.paper_page import Paper, masthead
from app.ui.base.progress_sheet import with_progress
from app.ui.base.routes import Place
from app.ui.byog.trust_panel import answers_panel, show_import
from app.ui.i18n.words import describe, reason, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.chips import Choice
from app.ui.kit.layout import STRETCH, Part, column, discard, holding, row, tab_in_reading_order
from app.ui.kit.paint import TOP
from app.ui.kit.picker import Picker
from app.ui.kit.text import lead, note
from app.ui.theme import fonts
from app.ui.widgets.card_grid import CardGrid, Slot


def is_for_import(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() in SUFFIXES


def begin_import(hub: Hub, path: Path, chosen: Mapping[str, str] | None = None) -> None:
    def read(progress: Progress) -> Plan:
        with closing(hub.game.for_another_thread()) as game:
            return plan_import(game.rules, game.save, path, chosen, progress)

    with_progress(hub, tr("Reading {name}", name=path.name), read, partial(hub.go, Place.IMPORT))


class PreviewPage(Paper[Plan]):
    remembered = needs_starter = False
    widest = 2000
    plan: Plan

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.grid = CardGrid(tr("The cards as they will be"), self._open)
        self._lines = QStringListModel(self)
        self.list = QListView(uniformItemSizes=True)
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setModel(self._lines)
        self.list.setFont(fonts.text(15))
        self.list.setSpacing(3)
        self._empty = lead("")
        self._top, self._column = QWidget(), column(self.grid, self.list, self._empty, gap=4)
        self._column.setContentsMargins(30, 18, 22, 0)
        self.setLayout(self._column)

    def enter(self) -> None:
        self.plan = plan = self.subject
        stickers = {
            "new": "",
            "updated": tr("Updated"),
            "unchanged": tr("Already here"),
            "built-in": tr("Built in"),
        }
        self.grid.show_slots(
            [
                Slot(
                    each.card,
                    describe(each.card),
                    sticker=stickers[each.change]
                    or (tr("Verified") if each.verified else tr("Guessed") if each.guesses else ""),
                )
                for each in plan.games
            ]
        )
        self._column.removeWidget(self._top)
        discard(self._top)
        self._top = holding(
            column(self._masthead(), self._mapping(), row(self._tabs(), STRETCH), gap=4)
        )
        self._column.insertWidget(0, self._top)
        self._turn_to(self.tabs.value)
        tab_in_reading_order(self)

    def _masthead(self) -> Part:
        plan, counts = self.plan, Counter(each.change for each in self.plan.games)
        signed = len(plan.command.attestations) if plan.command else 0
        words = tr(
            "New: {new:,} · updated: {updated:,} · attestations: {signed}. They join the hunting "
            "pool, not your library.",
            new=counts["new"],
            updated=counts["updated"],
            signed=signed,
        )
        self.default = Button(tr("Import"), self._confirm, Weight.FILLED, icon="package-down")
        if plan.command is None:
            words = tr("There is nothing new to import here.")
            self.default.bar(words)
        return masthead(
            tr("Import preview"),
            plan.reading.pack,
            words,
            Button(tr("Cancel"), self.hub.back),
            self.default,
        )

    def _mapping(self) -> Part:
        reading = self.plan.reading
        if not reading.headings:
            return None
        headings: dict[int | None, str] = {None: tr("None")}
        headings |= {
            at: heading[:18] for at, heading in enumerate(reading.headings[:60]) if heading
        }
        fields = {
            "name": tr("Name"),
            "genre": tr("Genre"),
            "year": tr("Year"),
            "rating": tr("Age rating"),
        }
        parts: list[Part] = []
        for field, name in fields.items():
            at = reading.columns[field]
            options = headings if at is None else headings | {at: reading.headings[at][:18]}
            parts += [
                note(name, wrap=False),
                Picker(name, options, at, partial(self._remap, field)),
                8,
            ]
        return row(*parts, STRETCH, gap=2)

    def _tabs(self) -> Part:
        plan = self.plan
        names = {
            "cards": tr("Cards: {count:,}", count=len(plan.games)),
            "guessed": tr(
                "Guessed: {count:,}", count=sum(bool(each.guesses) for each in plan.games)
            ),
            "skipped": tr("Skipped: {count:,}", count=len(plan.skips)),
        }
        self.tabs = Choice(tr("Show"), names, "cards" if plan.games else "skipped", self._turn_to)
        return self.tabs

    def _turn_to(self, tab: str) -> None:
        plan, lines = self.plan, []
        if tab == "guessed":
            lines = [
                f"{each.card.name}: {reason(guess)}"
                for each in plan.games
                for guess in each.guesses
            ]
        elif tab == "skipped":
            lines = [f"{each.where}: {reason(each.reason)}" for each in plan.skips]
        self._lines.setStringList(lines)
        self.list.setAccessibleName(self.tabs.chips[tab].words)
        shown = self.list if lines else self.grid if tab == "cards" and plan.games else self._empty
        self._empty.setText(tr("None."))
        self._empty.setAlignment(TOP)
        for widget in (self.grid, self.list, self._empty):
            widget.setVisible(widget is shown)
            self._column.setStretchFactor(widget, 1)

    def _remap(self, field: str, at: int | None) -> None:
        reading = self.plan.reading
        columns = reading.columns | {field: at}
        chosen = {
            each: "" if index is None else reading.headings[index]
            for each, index in columns.items()
        }
        begin_import(self.hub, self.plan.path, chosen)

    def _open(self, slot: Slot) -> None:
        game = next(each for each in self.plan.games if each.card is slot.card)
        show_import(
            self.hub,
            game.card,
            answers_panel(game.answers, game.verified),
            " ".join(map(reason, game.guesses)),
        )

    def _confirm(self) -> None:
        hub, command = self.hub, self.plan.command
        assert command, "the button is barred without one"

        def write(progress: Progress) -> Applied:
            with closing(hub.game.for_another_thread()) as game:
                progress(1, 3)
                # Cancelling raises from inside the transaction, which rolls all of it back.
                return game.emit(command, also=partial(progress, 1, 1))

        def done(outcome: Applied) -> None:
            hub.attempt(hub.game.catch_up)
            hub.go(Place.PACKS)
            hub.sound("catch")
            hub.toast(narrate(outcome.facts[0], tr), "package-down")

        with_progress(hub, tr("Importing"), write, done)
