"""Challenges: the player's rivals, or until there is one, how to begin."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog, QLayout

from app.poc.model.tables import LIBRARY, PLAYER
from app.poc.sharing.rivals import ForgetRival, unbeaten
from app.poc.sharing.tables import RIVALS, Rival
from app.ui.base.hub import Hub
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import Place
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Part, Tall, Tiles, column, holding, row
from app.ui.kit.pager import Pager
from app.ui.kit.paint import CENTRE
from app.ui.kit.sheet import question
from app.ui.kit.text import heading, kicker, label, note
from app.ui.league.duel_button import duel_button
from app.ui.links.name_sheet import ask_name
from app.ui.links.share_sheet import share_fighter
from app.ui.modes.challenge import rival_panels
from app.ui.modes.challenge.news import News, news_panel
from app.ui.modes.challenge.rival_list import WIDTH, RivalEntry, lead_colour, lead_words
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER
from app.ui.widgets import shelf_box_art
from app.ui.widgets.card_chooser import CardChooser
from app.ui.widgets.card_grid import fighter_slot
from app.ui.widgets.key_seal import (
    key_name,
    name_figure,
    namesake_warning,
    seal_figure,
    taunt_figure,
)
from app.ui.widgets.shelf_box import poster

_RIVALS_A_PAGE = 8


class RivalsPage(PaperPage[News | None]):
    watches = (PLAYER,)
    needs_starter = False
    drafted = ("_shown",)

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._shown = ""
        self._pager = Pager(_RIVALS_A_PAGE, self.refresh)

    def enter(self) -> None:
        if not self.returning:
            self._shown, self._pager.page = self.subject.rival if self.subject else "", 0
        super().enter()

    def build(self) -> list[Part]:
        rivals = self.hub.save.rows(RIVALS)
        if not rivals:
            return [self._masthead(), *self._how_to()]
        order = sorted(rivals, key=lambda did: rivals[did].seen)
        did = self._shown if self._shown in rivals else order[-1]
        entries = [self._entry(order[n], did) for n in self._pager.newest_first(len(order))]
        turn = self._pager.buttons(len(order))
        send = self._send_button(tr("Challenge someone"))
        side = column(
            *entries,
            row(*turn, gap=0),
            4,
            self._paste_button(),
            self._browse_button(),
            send,
            STRETCH,
            gap=0,
        )
        rivalry = column(*self._rivalry(did, rivals[did]), STRETCH, gap=8)
        return [self._masthead(), Tall(row(holding(side, WIDTH), rivalry, gap=14, grow=(0, 1)))]

    def header_buttons(self) -> list[Button]:
        """What stands to the right of the title."""
        hub, name = self.hub, self.hub.game.player.name
        words = tr("Change your name") if name else tr("Choose a name")
        return [
            Button(words, partial(ask_name, hub), Weight.QUIET, icon="pencil"),
            duel_button(hub),
        ]

    def _masthead(self) -> QLayout:
        intro = tr("Beat a friend's card for a point. Each try that fails is a point to them.")
        return masthead(tr("Play with friends"), tr("Challenges"), intro, *self.header_buttons())

    def _how_to(self) -> list[Part]:
        self.default = paste = self._paste_button(Weight.FILLED)
        ways = (
            (
                "link-variant",
                tr("Got a link?"),
                tr("Press Ctrl+V anywhere in Gamr. Words around it do no harm."),
                paste,
            ),
            (
                "qrcode",
                tr("Got a picture?"),
                tr("Drop a card picture, a challenge page or a .gamr file on the window."),
                self._browse_button(),
            ),
            (
                "share-variant",
                tr("Send your own"),
                tr("When a friend's result comes back, you earn gold and gain a rival."),
                self._send_button(tr("Pick a card to share")),
            ),
        )
        tiles = [
            Panel(
                glyph_figure(icon, 44, PAPER.tiles["blue"]),
                heading(name),
                note(words),
                STRETCH,
                row(button, STRETCH),
            )
            for icon, name, words, button in ways
        ]
        dex = list(self.hub.rules.dex.values())
        return [
            Tiles(tiles, 260),
            poster("blue", partial(shelf_box_art.challenge, rivals=(dex[17], dex[97]))),
        ]

    def _entry(self, did: str, shown: str) -> RivalEntry:
        rival = self.hub.save.rows(RIVALS)[did]
        waiting = unbeaten(self.hub.save, rival)
        entry = RivalEntry(did, key_name(self.hub, did), rival, waiting, partial(self._show, did))
        entry.setChecked(did == shown)
        return entry

    def _rivalry(self, did: str, rival: Rival) -> list[Part]:
        hub, news = (
            self.hub,
            self.subject if self.subject and self.subject.rival == did else News(did),
        )
        forget = Button(
            tr("Forget this rival"), partial(self._ask_to_forget, did), Weight.QUIET, height=40
        )
        return [
            namesake_warning(hub, did, rival.name),
            self._scoreboard(did, rival),
            news_panel(news),
            taunt_figure(news.taunt),
            *rival_panels.their_cards(hub, rival),
            *rival_panels.battles(hub, rival),
            *rival_panels.dailies(hub, rival),
            rival_panels.remixes(hub, did),
            rival_panels.face_off(hub, rival),
            row(STRETCH, forget),
        ]

    def _scoreboard(self, did: str, rival: Rival) -> Panel:
        hub = self.hub
        points = label(
            f"{rival.won} – {rival.lost}", fonts.title(46), lead_colour(rival), wrap=False
        )
        standing = kicker(lead_words(rival))
        for each in (points, standing):
            each.setAlignment(CENTRE)
        board = row(
            self._corner(hub.game.did, hub.game.player.name or tr("You")),
            column(points, standing, gap=0),
            self._corner(did, key_name(hub, did)),
            column(STRETCH, *self._next_steps(did, rival), STRETCH, gap=0),
            grow=(1, 1, 1, 0),
        )
        return Panel(board, margin=14)

    def _next_steps(self, did: str, rival: Rival) -> list[Button]:
        """A rival knows nothing of the player's last fight until its result is sent."""
        hub = self.hub
        send = rival_panels.send_result(hub, rival.meetings[0].battle) if rival.meetings else None
        steps = [(tr("Send your result"), send, "share-variant")] if send else []
        if hub.game.player.active:
            again = tr("Rematch") if rival.meetings else tr("Send a challenge")
            steps.append((again, partial(self._pick_card, did), "sword-cross"))
        else:
            steps.append((tr("Pick your starter"), partial(hub.go, Place.STARTER), "cards"))
        buttons = [
            Button(words, action, weight, icon=icon)
            for (words, action, icon), weight in zip(steps, Weight, strict=False)
        ]
        self.default = buttons[0]
        return buttons

    def _corner(self, did: str, name: str) -> QLayout:
        parts = seal_figure(did, 56), name_figure(name, 16, 130)
        return column(STRETCH, *(row(STRETCH, each, STRETCH) for each in parts), STRETCH, gap=4)

    def _paste_button(self, weight: Weight = Weight.QUIET) -> Button:
        return Button(
            tr("Paste a link"),
            lambda: self.hub.receiving.emit(QGuiApplication.clipboard().mimeData()),
            weight,
            icon="content-paste",
        )

    def _browse_button(self) -> Button:
        return Button(tr("Open a picture or file…"), self._browse, self._aside(), icon="image")

    def _send_button(self, words: str) -> Button:
        button = Button(words, partial(self._pick_card, None), self._aside(), icon="cards")
        button.bar("" if self.hub.game.player.owned else tr("Pick a starter first."))
        return button

    def _aside(self) -> Weight:
        """The ways to begin step back once there are rivals to look at."""
        return Weight.QUIET if self.hub.save.rows(RIVALS) else Weight.OUTLINED

    def _show(self, did: str) -> None:
        self._shown = did
        self.refresh()

    def _pick_card(self, to: str | None) -> None:
        hub = self.hub
        fighters = sorted(
            hub.save.rows(LIBRARY).values(),
            key=lambda each: (each.card.source != "forged", -sum(each.card.base.values())),
        )
        name = (
            tr("Which card faces {name}?", name=key_name(hub, to))
            if to
            else tr("Pick a card to share")
        )
        hint = tr("It is matched to their level, so a rare card holds out longest.")
        slots = [fighter_slot(each) for each in fighters]
        hub.cover(
            CardChooser(
                name,
                hint,
                slots,
                lambda slot: share_fighter(hub, hub.save.fighter(slot.card.id), to),
            )
        )

    def _ask_to_forget(self, did: str) -> None:
        hub = self.hub
        asked = tr("Forget {name}?", name=key_name(hub, did))
        body = tr("The score, their cards and their replays go. Your remixes stay.")
        hub.cover(question(asked, body, tr("Forget"), partial(hub.act, ForgetRival(did))))

    def _browse(self) -> None:
        kinds = f"{tr('Pictures and links')} (*.png *.jpg *.jpeg *.webp *.gamr *.html *.txt)"
        if path := QFileDialog.getOpenFileName(self, tr("Open a challenge"), "", kinds)[0]:
            self.hub.receiving.emit(path)
