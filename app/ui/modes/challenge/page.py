"""A challenge that has been opened: who sent it, and who is to face it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from app.play.game import today
from app.poc.classic.battle import begin
from app.poc.classic.odds import win_chance
from app.poc.collection.library import Use
from app.poc.league.ruleset import league_of
from app.poc.model.card_sources import Original, SharedFighter
from app.poc.model.engine import Command
from app.poc.model.stats import Combatant
from app.poc.model.tables import LIBRARY, PLAYER
from app.poc.modes.challenge.line_up import Loan, line_up, loans
from app.poc.modes.challenge.team_line_up import team_line_up
from app.poc.sharing.challenges import why_unpaid
from app.poc.sharing.rivals import contest_of
from app.ui.base.hub import Hub
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import FRESH, Place
from app.ui.i18n.words import card_name, level_name, tagline, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.chips import Choice
from app.ui.kit.figures import creature_figure, growing_card
from app.ui.kit.layout import STRETCH, Panel, Part, Tall, column, holding, row
from app.ui.kit.paint import CENTRE
from app.ui.kit.text import kicker, note, strong
from app.ui.modes.challenge.fighter_pick import FighterPick
from app.ui.theme.tokens import PAPER
from app.ui.widgets.card_chooser import CardChooser, slots_against
from app.ui.widgets.card_grid import Slot
from app.ui.widgets.key_seal import (
    first_forger,
    key_name,
    namesake_warning,
    person,
    seal_figure,
    taunt_figure,
)
from app.ui.widgets.team_cards import team_quirks
from app.verify.links import Challenge

_CREDIT_HEIGHT = 110


class ChallengePage(PaperPage[Challenge]):
    watches = (PLAYER,)
    needs_starter = False
    drafted = ("_full_strength", "_borrowed")

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._full_strength = False
        self._borrowed: str | None = None
        self._worked_out: object = None  # the terms of the loans that are ready

    def detour(self) -> Place | None:
        return None if self.subject else Place.RIVALS

    def enter(self) -> None:
        self._full_strength, self._borrowed = False, None
        super().enter()

    def build(self) -> list[Part]:
        hub, challenge, full = self.hub, self.subject, self._full_strength
        foes: Sequence[Combatant]
        fighters: Part
        if challenge.in_league:
            rules = league_of(challenge.rules)
            yours, foes = team_line_up(rules, hub.save, challenge.fighters, full)
            fighters, quirks = self._team(yours), team_quirks(rules, foes)
            name = tr("{name}'s team", name=key_name(hub, challenge.sender, challenge.sender_name))
            name = tr("Your team") if challenge.sender == hub.game.did else name
            top = masthead(tr("A League team appears"), name)
        else:
            foes = [
                line_up(challenge.rules, hub.save, challenge.fighters[0], full, self._borrowed)[1]
            ]
            fighters, quirks = self._fighters(foes[0]), None
            top = masthead(
                tr("A challenger appears"), card_name(foes[0].card), tagline(foes[0].card)
            )
        self.default = Button(
            tr("Fight"), self._fight, Weight.FILLED, icon="sword-cross", key=tr("Enter"), height=60
        )
        self.default.bar(hub.why_not(self._acceptance()))
        sender = person(hub, challenge.sender, tr("Sender"), challenge.sender_name)
        strengths = {
            False: tr("Matched to you"),
            True: tr("Full strength · {level}", level=level_name(challenge.challenger.level)),
        }
        right = column(
            STRETCH,
            top,
            row(sender, taunt_figure(challenge.taunt) or STRETCH, gap=16, grow=(0, 1)),
            row(Choice(tr("Their strength"), strengths, full, self._set_strength), STRETCH),
            fighters,
            row(self.default, note(self._stakes()), gap=14, grow=(0, 1)),
            STRETCH,
            gap=8,
        )
        cards = row(*map(self._credited, challenge.fighters, foes), gap=0, grow=[1] * len(foes))
        left = column(namesake_warning(hub, challenge.sender, challenge.sender_name), Tall(cards))
        return [Tall(row(left, right, gap=28, grow=(1, 1) if foes[1:] else (1, 2))), quirks]

    def _credited(self, sent: SharedFighter, foe: Combatant) -> QLayout:
        """A card, over the credit for it if it is an original."""
        hub, source, challenge = self.hub, sent.source, self.subject
        figure = growing_card(foe.card, 130, stage=foe.stage, level=foe.level)
        credit: list[Part] = []
        if isinstance(source, Original):
            name = challenge.sender_name if source.creator == challenge.sender else ""
            creator = key_name(hub, source.creator, name)
            words = tr("Forged by {name}", name=creator)
            words = tr("Forged by you") if source.creator == hub.game.did else words
            first = first_forger(hub, foe.card.seed, source.creator)
            credit = [row(STRETCH, seal_figure(source.creator, 22), STRETCH)]
            for each in (strong(words, wrap=True), *([note(first, PAPER.bad)] if first else [])):
                each.setAlignment(CENTRE)
                credit.append(each)
        if not challenge.fighters[1:]:
            return column(Tall(figure), *credit, gap=2)
        # Team-mates keep one height, whichever of them carry a credit.
        under = holding(column(*credit, STRETCH, gap=2))
        under.setFixedHeight(
            _CREDIT_HEIGHT * any(x.card.source == "forged" for x in challenge.challengers)
        )
        return column(Tall(figure), under, gap=2)

    def _fighters(self, foe: Combatant) -> QLayout:
        """The player's own fighter, if they have one, and those on loan."""
        hub, challenge = self.hub, self.subject
        rules, sent, own = challenge.rules, challenge.fighters[0], hub.game.player.active
        offered = self._loans_offered()
        picked = self._borrowed or (None if own else offered[0].you.card.id)
        picks = [
            FighterPick(
                rules,
                each,
                picked == each.you.card.id,
                partial(self._borrow, each.you.card.id),
                lent=bool(own),
            )
            for each in offered
        ]
        if not own:
            return column(kicker(tr("Borrowed for this fight")), row(*picks, gap=0), gap=2)
        you, foe = line_up(rules, hub.save, sent, self._full_strength)
        yours = Loan(you, foe, win_chance(rules.battle, begin("", you, foe)))
        picks.insert(0, FighterPick(rules, yours, picked is None, partial(self._borrow, None)))
        change = Button(
            tr("Change"),
            partial(self._choose, foe),
            Weight.QUIET,
            icon="swap-horizontal",
            height=36,
        )
        above = tr("Your fighter, or a loan for a closer fight") if offered else tr("Your fighter")
        choices = row(*picks, gap=0) if offered else row(*picks, STRETCH, grow=(1, 1))
        return column(row(kicker(above), change, grow=(1,)), choices, gap=0)

    def _loans_offered(self) -> tuple[Loan, ...]:
        """They take a while to work out, so only a player with no fighter waits for them."""
        terms = self.subject.rules, self.subject.fighters[0], self._full_strength
        if self.hub.game.player.active and not self._borrowed:
            if not self.subject.rules.sharing.loans:
                return ()
            if terms != self._worked_out:
                self.work_out(partial(loans, *terms), lambda _: self._show_loans(terms))
                return ()
        return loans(*terms)

    def _show_loans(self, terms: object) -> None:
        self._worked_out = terms
        if self.isVisible():
            was_ready = self.focusWidget() is self.default
            self.refresh()
            if was_ready:
                self.take_focus()

    def _team(self, yours: Sequence[Combatant]) -> Panel:
        own = self.hub.game.player.active is not None
        change = Button(tr("Change"), partial(self.hub.go, Place.TEAM)) if own else None
        creatures = (creature_figure(each.card, 72, each.stage) for each in yours)
        theirs = len(self.subject.fighters)
        short = tr("You are outnumbered, {yours} to {theirs}.", yours=len(yours), theirs=theirs)
        words = column(
            STRETCH,
            kicker(tr("Your team") if own else tr("Borrowed for this fight")),
            note(short, PAPER.bad) if len(yours) < theirs else None,
            STRETCH,
            gap=2,
        )
        return Panel(row(words, *creatures, change, gap=2, grow=(1,)), margin=10)

    def _stakes(self) -> str:
        hub, challenge = self.hub, self.subject
        foes = list(zip(challenge.fighters, challenge.challengers, strict=True))
        unpaid = why_unpaid(
            challenge.rules, hub.save, hub.game.did, challenge.sender, today(hub.game), foes
        )
        earns_xp = hub.game.player.active and not self._borrowed
        words = [
            {
                None: tr("A first win pays XP and gold." if earns_xp else "A first win pays gold."),
                "own": tr("Your own cards pay nothing."),
                "beaten": tr("You have beaten this card before, so it pays nothing."),
                "limit": tr("You have had all of today's challenge rewards."),
            }[unpaid]
        ]
        if any(x.card.source == "forged" and not hub.save.get(LIBRARY, x.card.id) for _, x in foes):
            words.append(tr("Win, and you may remix it."))
        contest = contest_of(hub.save, challenge.id)
        if challenge.sender != hub.game.did:
            point = tr("Try {number}: the winner takes a point.", number=contest.tries + 1)
            words.insert(0, tr("This one is off the score.") if contest.won_at else point)
        return " ".join(words)

    def _acceptance(self) -> Command:
        return self.subject.accept(today(self.hub.game), self._full_strength, self._borrowed)

    def _set_strength(self, full: bool) -> None:
        self._full_strength, self._borrowed = full, None
        self.refresh()

    def _borrow(self, card_id: str | None) -> None:
        self._borrowed = card_id
        self.refresh()
        self.take_focus()

    def _choose(self, foe: Combatant) -> None:
        def use(slot: Slot) -> None:
            self.hub.act(Use(slot.card.id))
            self._borrow(None)

        name = tr("Who faces {name}?", name=card_name(foe.card))
        self.hub.cover(CardChooser(name, "", slots_against(self.hub, foe.card.genre), use))

    def _fight(self) -> None:
        if self.hub.act(self._acceptance()):
            self.hub.go(Place.MATCH if self.subject.in_league else Place.BATTLE, FRESH)
