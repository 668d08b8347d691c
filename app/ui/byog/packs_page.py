"""The player's packs, and the curators whom they trust."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFileDialog, QLineEdit

from app.byog.read import SUFFIXES
from app.core.errors import BadInput
from app.play.byog.attestations import trusting
from app.poc.model.tables import CURATORS, PACKS, VOUCHES, Pack
from app.poc.packs.commands import RemovePack, SwitchPack, Trust
from app.ui.base.hub import Hub
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import Place
from app.ui.byog.importing import begin_import, find_my_games, offer_games
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.chips import Choice
from app.ui.kit.figures import glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.sheet import question
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import heading, lead, note, strong
from app.ui.theme.tokens import PAPER
from app.ui.widgets import shelf_box_art
from app.ui.widgets.key_seal import seal_figure
from app.ui.widgets.shelf_box import poster

if TYPE_CHECKING:
    from app.play.byog.import_plan import Plan
    from app.ui.byog.importing import Found

_STRANGERS_SHOWN = 5


class PacksPage(PaperPage[bool | None]):
    """Its subject is whether an import has just ended."""

    watches = (PACKS, CURATORS, VOUCHES)
    needs_starter = False

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._set_aside: Found | None = None  # the offer, while one of its launchers is previewed

    def enter(self) -> None:
        imported, found = self.subject, self._set_aside
        self.subject = self._set_aside = None
        super().enter()
        if found and self.returning:
            QTimer.singleShot(0, self, partial(self._offer, found))
        elif found and found[1:] and imported:
            # An import changes what is new in the other launchers, so they are read again.
            QTimer.singleShot(0, self, partial(find_my_games, self.hub, self._offer_the_rest))

    def build(self) -> list[Part]:
        find = partial(find_my_games, self.hub, self._offer)
        self.default = Button(tr("Find my games"), find, Weight.FILLED, icon="magnify")
        file = Button(tr("Import a file…"), self._pick_file, icon="package-down")
        folder = Button(tr("A folder…"), self._pick_folder)
        packs: list[Part] = [
            self._pack(*each) for each in sorted(self.hub.save.rows(PACKS).items())
        ]
        empty = Panel(
            heading(tr("No packs yet")),
            lead(
                tr(
                    "“Find my games” looks for Steam, Heroic, Lutris and RetroArch on this "
                    "computer. Or drop a launcher's file, a spreadsheet or a list of titles on "
                    "this window: a name is all that each game needs."
                )
            ),
        )
        intro = tr("Your own games roam the wild, in up to a quarter of your hunts.")
        vouching = tr(
            "A game is verified when bots have played its engine here, or a key that you "
            "trust has signed for it."
        )
        return [
            masthead(tr("Bring your own game"), tr("Packs"), intro, file, folder, self.default),
            *(packs or [empty]),
            poster("blue", partial(shelf_box_art.packs, card=self.hub.rules.starters[0])),
            row(heading(tr("Curators")), note(vouching), gap=16, grow=(0, 1)),
            self._curators(),
        ]

    def _offer(self, found: "Found") -> None:
        def preview(plan: "Plan") -> None:
            self._set_aside = found
            self.hub.go(Place.IMPORT, plan)

        offer_games(self.hub, found, preview)

    def _offer_the_rest(self, found: "Found") -> None:
        if any(not isinstance(plan, BadInput) and plan.command for _, plan in found):
            self._offer(found)

    def _pack(self, pack_id: str, pack: Pack) -> Panel:
        hub = self.hub
        switch = Choice(
            pack.name,
            {False: tr("Off"), True: tr("On")},
            pack.on,
            lambda on: hub.act(SwitchPack(pack_id, on)),
        )
        browse = Button(tr("Its dex"), partial(hub.go, Place.PACK_DEX, pack_id), icon="view-grid")
        body = tr("Its games leave the wild. Cards that you caught stay.")
        ask = partial(
            question,
            tr("Remove {name}?", name=pack.name),
            body,
            tr("Remove"),
            partial(hub.act, RemovePack(pack_id)),
        )
        remove = Button(tr("Remove…"), lambda: hub.cover(ask()), Weight.QUIET)
        icon = glyph_figure(
            "package-variant" if pack.on else "package-variant-closed",
            40,
            PAPER.pick if pack.on else PAPER.edge,
        )
        counts = [tr("Games: {count:,}", count=pack.games)]
        if pack.caught is not None:
            counts.append(tr("caught: {caught:,}", caught=pack.caught))
        if pack.dex:
            counts.append(tr("in the dex: {count}", count=len(pack.dex)))
        words = column(heading(pack.name), note(" · ".join(counts)), gap=0)
        return Panel(row(icon, words, switch, browse, remove, gap=12, grow=(0, 1)), margin=14)

    def _curators(self) -> Panel:
        hub, curators = self.hub, self.hub.save.rows(CURATORS)
        signers = {did for each in hub.save.rows(VOUCHES).values() for did in each.by}
        lines: list[Part] = []
        for did in [*curators, *sorted(signers - set(curators))[:_STRANGERS_SHOWN]]:
            if did in curators:
                name, button = (
                    curators[did].name,
                    Button(tr("Stop trusting"), partial(hub.act, Trust(did, None)), Weight.QUIET),
                )
            else:
                name, button = (
                    tr("Signed something that you imported"),
                    Button(tr("Trust"), partial(hub.act, trusting(did))),
                )
            lines.append(
                row(
                    seal_figure(did, 38),
                    column(strong(name), note(did, wrap=False), gap=0),
                    STRETCH,
                    button,
                )
            )
        self.did, self.name = (
            dressed(QLineEdit(placeholderText="did:key:z6Mk…")),
            dressed(QLineEdit(placeholderText=tr("What to call them"))),
        )
        self.did.setAccessibleName(tr("A curator's did:key"))
        self.name.setAccessibleName(tr("What to call them"))
        for box in (self.did, self.name):
            box.returnPressed.connect(self._trust)
        words = column(
            STRETCH,
            strong(tr("Add a curator")),
            note(tr("Their key is on their Identity page."), wrap=False),
            STRETCH,
            gap=0,
        )
        adding = row(
            glyph_figure("account-key", 38, PAPER.pick),
            words,
            self.did,
            self.name,
            Button(tr("Trust this key"), self._trust),
            grow=(0, 0, 3, 2),
        )
        return Panel(*lines, Panel(adding, fill=PAPER.pick_tint, margin=10), margin=14)

    def _trust(self) -> None:
        if command := self.hub.attempt(partial(trusting, self.did.text(), self.name.text())):
            self.hub.act(command)

    def _pick_file(self) -> None:
        patterns = " ".join(f"*{each}" for each in (*SUFFIXES, ".txt", ".md", ".db"))
        kinds = f"{tr('Manifests and lists')} ({patterns});;{tr('All files')} (*)"
        if path := QFileDialog.getOpenFileName(self, tr("Import"), "", kinds)[0]:
            begin_import(self.hub, Path(path))

    def _pick_folder(self) -> None:
        if path := QFileDialog.getExistingDirectory(self, tr("Import")):
            begin_import(self.hub, Path(path))
