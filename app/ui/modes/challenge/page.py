"""A link that has been opened: a challenger to fight, or a result to watch."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

from app.play.game import today
from app.poc.classic.battle import begin
from app.poc.classic.odds import win_chance
from app.poc.collection.library import Use
from app.poc.combat.damage import edge
from app.poc.league.ruleset import league_of
from app.poc.model.card_sources import Original
from app.poc.model.names import percent
from app.poc.model.ruleset import Ruleset
from app.poc.model.stats import Combatant
from app.poc.model.tables import LIBRARY, PLAYER
from app.poc.modes.challenge.line_up import line_up, team_line_up
from app.poc.sharing.challenges import why_unpaid
from app.ui.base.hub import Hub
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import FRESH, Place
from app.ui.i18n.words import level_name, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.chips import Choice
from app.ui.kit.figures import creature_figure, glyph_figure, growing_card
from app.ui.kit.layout import STRETCH, Panel, Part, Tall, Tiles, column, row
from app.ui.kit.text import heading, kicker, note, strong
from app.ui.theme.tokens import PAPER
from app.ui.widgets import shelf_box_art
from app.ui.widgets.card_chooser import CardChooser, slots_against
from app.ui.widgets.key_seal import person
from app.ui.widgets.matchup import edge_words
from app.ui.widgets.shelf_box import poster
from app.ui.widgets.team_cards import team_quirks
from app.verify.links import Challenge


class ChallengePage(PaperPage[Challenge | None]):
    """With no challenge to show, it says how to open one."""

    watches = (PLAYER,)
    needs_starter = False
    drafted = ("_full_strength",)

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._full_strength = False

    def enter(self) -> None:
        self._full_strength = False
        super().enter()

    def build(self) -> list[Part]:
        return self._challenge(self.subject) if self.subject else self._how_to()

    def _how_to(self) -> list[Part]:
        hub = self.hub
        self.default = Button(
            tr("Paste a link"),
            lambda: hub.receiving.emit(QGuiApplication.clipboard().text()),
            Weight.FILLED,
            icon="content-paste",
        )
        browse = Button(tr("Open a picture or file…"), self._browse, icon="image")
        library = Button(tr("Pick a card to share"), partial(hub.go, Place.LIBRARY), icon="cards")
        ways = (
            (
                "link-variant",
                tr("Got a link?"),
                tr("Press Ctrl+V anywhere in Gamr. Words around it do no harm."),
                self.default,
            ),
            (
                "qrcode",
                tr("Got a picture?"),
                tr("Drop a card picture or a .gamr file on the window."),
                browse,
            ),
            (
                "share-variant",
                tr("Send your own"),
                tr("Every card's page has a Share button."),
                library,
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
        intro = tr(
            "Fight a friend's card for free. Beat one of their originals and you may remix it."
        )
        dex = list(hub.rules.dex.values())
        return [
            masthead(tr("Play with friends"), tr("Challenges"), intro),
            Tiles(tiles, 260),
            poster("blue", partial(shelf_box_art.challenge, rivals=(dex[17], dex[97]))),
        ]

    def _challenge(self, challenge: Challenge) -> list[Part]:
        hub, full = self.hub, self._full_strength
        if challenge.in_league:
            yours, foes = team_line_up(
                league_of(challenge.rules), hub.save, challenge.fighters, full
            )
        else:
            you, foe = line_up(challenge.rules, hub.save, challenge.fighters[0], full)
            yours, foes = [you], [foe]
        foe = foes[0]
        creators = {
            each.source.creator: None
            for each in challenge.fighters
            if isinstance(each.source, Original)
        }
        people = [person(hub, challenge.sender, tr("Sender"))]
        people += [person(hub, creator, tr("Creator")) for creator in list(creators)[:2]]
        strengths = {
            False: tr("Matched to you"),
            True: tr("Full strength · {level}", level=level_name(challenge.challenger.level)),
        }
        command = challenge.accept(today(hub.game), self._full_strength)
        self.default = Button(
            tr("Fight"),
            partial(self._fight, challenge),
            Weight.FILLED,
            icon="sword-cross",
            key=tr("Enter"),
            height=60,
        )
        self.default.bar(hub.why_not(command))
        right = column(
            STRETCH,
            masthead(
                tr("A League team appears") if challenge.in_league else tr("A challenger appears"),
                foe.card.name,
                foe.card.tagline,
            ),
            row(*people, STRETCH, gap=26),
            row(
                Choice(tr("Strength"), strengths, self._full_strength, self._set_strength), STRETCH
            ),
            self._team(yours)
            if challenge.in_league
            else self._yours(challenge.rules, yours[0], foe),
            row(self.default, note(self._stakes(challenge)), gap=14, grow=(0, 1)),
            STRETCH,
            gap=12,
        )
        cards = [growing_card(each.card, 130, stage=each.stage, level=each.level) for each in foes]
        quirks = team_quirks(league_of(challenge.rules), foes) if challenge.in_league else None
        shares = (1, 1) if foes[1:] else (2, 3)
        return [Tall(row(row(*cards, gap=0), right, gap=28, grow=shares)), quirks]

    def _yours(self, rules: Ruleset, you: Combatant, foe: Combatant) -> Panel:
        own = self.hub.game.player.active is not None
        chance = percent(win_chance(rules.battle, begin("", you, foe)))
        matchup = edge_words(edge(rules, you.card.genre, foe.card.genre))
        words = column(
            STRETCH,
            kicker(tr("Your fighter") if own else tr("Borrowed for this fight")),
            strong(f"{you.card.name} · {level_name(you.level)}", wrap=True),
            note(f"{matchup} · {tr('{chance} to win', chance=chance)}"),
            STRETCH,
            gap=1,
        )
        change = (
            Button(tr("Change"), partial(self._choose, foe), icon="swap-horizontal")
            if own
            else None
        )
        return Panel(
            row(creature_figure(you.card, 88, you.stage), words, change, grow=(0, 1)), margin=8
        )

    def _team(self, yours: Sequence[Combatant]) -> Panel:
        own = self.hub.game.player.active is not None
        change = Button(tr("Change"), partial(self.hub.go, Place.TEAM)) if own else None
        creatures = (creature_figure(each.card, 72, each.stage) for each in yours)
        words = kicker(tr("Your team") if own else tr("Borrowed for this fight"))
        return Panel(row(words, *creatures, change, gap=2, grow=(1,)), margin=10)

    def _stakes(self, challenge: Challenge) -> str:
        hub, foes = self.hub, list(zip(challenge.fighters, challenge.challengers, strict=True))
        words = {
            None: tr("A first win pays XP and gold."),
            "own": tr("Your own cards pay nothing."),
            "beaten": tr("You have beaten this card before, so it pays nothing."),
            "limit": tr("You have had all of today's challenge rewards."),
        }[
            why_unpaid(
                challenge.rules, hub.save, hub.game.did, challenge.sender, today(hub.game), foes
            )
        ]
        remix = any(
            foe.card.source == "forged" and not hub.save.get(LIBRARY, foe.card.id)
            for _, foe in foes
        )
        return f"{words} {tr('Win, and you may remix it.')}" if remix else words

    def _set_strength(self, full: bool) -> None:
        self._full_strength = full
        self.refresh()

    def _choose(self, foe: Combatant) -> None:
        hub, name = self.hub, tr("Who faces {name}?", name=foe.card.name)
        slots = slots_against(hub, foe.card.genre)
        hub.cover(CardChooser(name, "", slots, lambda slot: hub.act(Use(slot.card.id))))

    def _fight(self, challenge: Challenge) -> None:
        if self.hub.act(challenge.accept(today(self.hub.game), self._full_strength)):
            self.hub.go(Place.MATCH if challenge.in_league else Place.BATTLE, FRESH)

    def _browse(self) -> None:
        kinds = f"{tr('Pictures and links')} (*.png *.jpg *.jpeg *.webp *.gamr *.txt)"
        if path := QFileDialog.getOpenFileName(self, tr("Open a challenge"), "", kinds)[0]:
            self.hub.receiving.emit(path)
