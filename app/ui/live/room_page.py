"""The waiting room: who has which seat, the house rules, and the invite."""

from functools import partial

from app.content.rulesets import league
from app.ledger.invites import Invite
from app.play.arcade.remote_session import State
from app.poc.model.tables import LIBRARY
from app.poc.modes.duel.team import duel_team
from app.ui.base.hub import Hub
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import Place
from app.ui.i18n.words import game_name, game_words, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import Figure, creature_figure, paint_fitted
from app.ui.kit.layout import STRETCH, Panel, Part, Tall, column, row
from app.ui.kit.text import kicker, label, note
from app.ui.links.share_sheet import png, save_as
from app.ui.live.house_rules import rules_panel
from app.ui.live.invite_card import invite_card
from app.ui.live.seats import SeatCard, Seating
from app.ui.live.visit import Visit


class RoomPage(PaperPage[Visit]):
    remembered = needs_starter = False

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._followed: Visit | None = None

    def enter(self) -> None:
        if self._followed is not self.subject:
            self._followed = self.subject
            self.subject.changed.connect(self._follow)
        super().enter()

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()

    def build(self) -> list[Part]:
        visit, session = self.subject, self.subject.session
        arcade_game, rules = session.arcade_game, session.table.house_rules
        start = self._start() if visit.hosting or not visit.invite else None
        cards = [self._seat(seat) for seat in range(len(session.names))]
        seats = Seating(self.hub.table, cards, session.seat)
        change = session.set_house_rules if visit.hosting else None
        left = column(
            Tall(seats),
            self._team(),
            rules_panel(arcade_game, rules, change) if rules else self._pace(),
            gap=12,
        )
        right = self._invite(visit.invite) if visit.hosting and visit.invite else self._about()
        return [
            masthead(tr("Waiting room"), game_name(arcade_game), self._lead(), start),
            Tall(row(left, right, gap=12, grow=(3, 2))),
        ]

    def _lead(self) -> str:
        visit, session = self.subject, self.subject.session
        if not visit.invite:
            return tr(
                "Waiting for players at table {id}, on port {port}.",
                id=session.table.id,
                port=session.endpoint.port,
            )
        if not visit.hosting:
            return tr("Waiting for {name} to start.", name=session.names[0])
        if all(session.names):
            return tr("Everyone is here.")
        return tr("Send the invite to friends on your network or VPN.")

    def _start(self) -> Button:
        session = self.subject.session
        bots = not all(session.names) and bool(session.arcade_game.engine.bots)
        # Until a friend has come, the host's next step is the invite.
        alone = bool(self.subject.hosting) and sum(map(bool, session.names)) == 1
        start = Button(
            tr("Start with bots") if bots else tr("Start"),
            session.start,
            Weight.OUTLINED if alone else Weight.FILLED,
            height=56,
        )
        if session.state is not State.LIVE:
            start.bar(tr("The table is not answering."))
        elif not (bots or all(session.names)):
            start.bar(tr("This game needs a person in every seat."))
        if not alone:
            self.default = start
        return start

    def _seat(self, seat: int) -> SeatCard:
        session = self.subject.session
        name, caption = session.names[seat], tr("Ready")
        if not name:
            bots = session.arcade_game.engine.bots
            caption = tr("A friend, or a bot") if bots else tr("Waiting for a friend")
        elif seat in session.away:
            caption = tr("Dropped out")
        elif seat == session.seat:
            caption = tr("You")
        elif seat == 0 and self.subject.invite:
            caption = tr("Host")
        return SeatCard(self.hub.table, seat, name, caption)

    def _team(self) -> Part:
        """For a game that is played with the League team, made up to full size."""
        hub = self.hub
        if Place.TEAM not in self.subject.screens.also:
            return None
        team = duel_team(league(), hub.save)
        lent = [each.card.name for each in team if not hub.save.get(LIBRARY, each.card.id)]
        words = column(
            STRETCH,
            kicker(tr("Your team")),
            note(tr("On loan: {names}", names=", ".join(lent))) if lent else None,
            STRETCH,
            gap=2,
        )
        figures = (creature_figure(each.card, 72, each.stage) for each in team)
        change = Button(tr("Change team"), partial(hub.go, Place.TEAM), icon="account-group")
        change.bar("" if hub.game.player.active else tr("Pick a starter first."))
        return Panel(row(words, *figures, change, gap=8, grow=(1,)), margin=10)

    def _pace(self) -> Part:
        seconds = self.subject.session.table.turn_seconds
        return (
            note(tr("Each turn has {seconds} seconds.", seconds=round(seconds)))
            if seconds
            else None
        )

    def _invite(self, invite: Invite) -> Panel:
        image = invite_card(invite, self.subject.session.arcade_game, self.hub.table)
        weight = Weight.OUTLINED if self.default else Weight.FILLED
        copy = Button(tr("Copy invite"), self.subject.copy_invite, weight, icon="content-copy")
        self.default = self.default or copy
        keep = Button(
            tr("Save picture…"),
            lambda: save_as(self.hub, self, "invite.png", png(image)),
            Weight.QUIET,
        )
        return Panel(
            kicker(tr("Your invite")),
            Tall(
                Figure(partial(paint_fitted, image=image), None, 130, tr("Your invite")).growing()
            ),
            row(copy, keep, STRETCH, gap=0),
            note(tr("Whoever has it can take a seat, or get theirs back.")),
            self._unscored(),
            gap=4,
            margin=14,
        )

    def _about(self) -> Panel:
        arcade_game = self.subject.session.arcade_game
        return Panel(
            kicker(tr("How to play")),
            label(game_words(arcade_game, "rules") or game_words(arcade_game, "summary")),
            STRETCH,
            self._unscored(),
            margin=14,
        )

    def _unscored(self) -> Part:
        if self.subject.session.arcade_game.engine.bots:
            return note(tr("This table is for fun: it earns no cards, XP or gold."))
        return None
