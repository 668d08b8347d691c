"""The player's key, the readable log, and Verify."""

from functools import partial

from PySide6.QtCore import Qt

from app.arcade.scoring import FinishGame
from app.ledger.chain import BadEvent
from app.play.saves.verify import verify_save
from app.poc.model.card_words import naming
from app.poc.model.tables import PLAYER
from app.ui.base.hub import Hub
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.progress_sheet import with_progress
from app.ui.i18n.words import date_and_time, reason, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Part, Rule, column, row
from app.ui.kit.pager import Pager
from app.ui.kit.paint import TOP
from app.ui.kit.text import announce, heading, kicker, label, note, strong
from app.ui.saves.backup_dialogs import mender
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER
from app.ui.widgets.key_seal import seal_figure
from app.verify.entries import summary_lines
from app.verify.log import Verdict


class IdentityPage(PaperPage[None]):
    watches = (PLAYER,)
    needs_starter = False

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.verdict: Verdict | None = None
        self._pager = Pager(25, self.refresh)

    def enter(self) -> None:
        self.verdict, self._pager.page = None, 0
        super().enter()

    def build(self) -> list[Part]:
        did = self.hub.game.did
        shown = label(did, fonts.text(15, fonts.MEDIUM), wrap=False)
        shown.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.default = Button(tr("Verify"), self._verify, Weight.FILLED, icon="shield-check")
        key = row(
            seal_figure(did, 60),
            column(STRETCH, kicker(tr("Your did:key")), shown, STRETCH, gap=2),
            Button(tr("Copy"), partial(self.hub.copy, did), icon="content-copy"),
            self.default,
            grow=(0, 1),
        )
        intro = tr(
            "There is no account. A key on this computer signs everything you do, "
            "and each event names the one before, so any change to the past shows."
        )
        return [
            masthead(tr("The house"), tr("Identity"), intro),
            Panel(key),
            self._verdict(),
            *self._log(),
        ]

    def _verdict(self) -> Panel | None:
        if self.verdict is None:
            return None
        if fault := self.verdict.fault:
            words, icon, ink, fill = reason(fault), "alert", PAPER.bad, PAPER.bad_tint
        elif self.verdict.gaps:
            words = tr("Your library agrees with the log, but the log has a gap in its past.")
            icon, ink, fill = "information", PAPER.pick, PAPER.pick_tint
        else:
            words = tr(
                "All is well: the signatures, the chain, the rules and your library agree. "
                "Events checked: {count:,}.",
                count=self.verdict.events,
            )
            icon, ink, fill = "check-decagram", PAPER.good, PAPER.good_tint
        rekeys = [note(tr("The key changed at event {seq}.", seq=at)) for at in self.verdict.rekeys]
        gaps = [note(reason(gap.in_words())) for gap in self.verdict.gaps]
        announce(self, words)
        mend = Button(tr("Repair it"), mender(self.hub).repair)
        said = row(
            glyph_figure(icon, 24, ink),
            strong(words, ink, wrap=True),
            mend if fault else None,
            grow=(0, 1),
        )
        return Panel(said, *gaps, *rekeys, fill=fill, margin=14)

    def _log(self) -> list[Part]:
        total = self.hub.save.head.length
        lines = [
            part for seq in self._pager.newest_first(total) for part in (Rule(), self._event(seq))
        ]
        top = row(heading(tr("The log")), *self._pager.buttons(total), gap=0, grow=(1,))
        return [top, Panel(*lines[1:], gap=6)]

    def _event(self, seq: int) -> Part:
        try:
            entry = next(self.hub.game.history(seq, seq + 1), None)
        except BadEvent as fault:
            return note(reason(fault), PAPER.bad)
        if entry is None:
            return note(tr("Event {seq} is missing.", seq=seq), PAPER.bad)
        number = note(str(seq), wrap=False)
        number.setFixedWidth(52)
        when = note(date_and_time(entry.event.at), wrap=False)
        bot = note(tr("bot"), wrap=False) if entry.bot else None
        is_arcade = isinstance(entry.command, FinishGame)
        named = naming(self.hub.rules.arcade_cards.values(), tr) if is_arcade else tr
        lines = (label(each, fonts.text(14)) for each in summary_lines(entry, named))
        for aside in filter(None, (number, bot, when)):
            aside.setAlignment(TOP)
        return row(number, column(*lines, gap=3), bot, when, grow=(0, 1))

    def _verify(self) -> None:
        work = partial(verify_save, self.hub.game.folder)
        with_progress(self.hub, tr("Verifying your log"), work, self._verified)

    def _verified(self, verdict: Verdict) -> None:
        self.verdict = verdict
        self.refresh()
