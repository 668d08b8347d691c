"""Where a Playthrough begins: a party within a budget, or the daily's."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from app.content.rulesets import league
from app.play.game import today
from app.poc.model.cards import Fighter
from app.poc.model.engine import Command
from app.poc.model.tables import PLAYER
from app.poc.modes.playthrough.commands import StartDaily, StartRun
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.history import daily_number, daily_run, open_run, runs_begun
from app.poc.modes.playthrough.progress import highest_plus, is_unlocked, ribbon
from app.poc.modes.playthrough.run import score
from app.poc.modes.playthrough.setup import budget_with, cost_of, daily_setup, first_party
from app.poc.modes.playthrough.starters import available, suggested
from app.poc.modes.playthrough.tables import LONGEST_SEED
from app.poc.text.playthrough import passive_words
from app.ui.base.hub import Hub
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import Place
from app.ui.i18n.words import long_date, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import creature_figure
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.picker import Picker
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import heading, kicker, lead, note, strong
from app.ui.league.team_panel import TeamPlace
from app.ui.modes.playthrough.party_chooser import PartyChooser, cost_words
from app.ui.theme.tokens import PAPER
from app.ui.widgets.perks import ribbon_name
from app.ui.widgets.quirks import bond_words, quirk_summary


class LobbyPage(PaperPage[None]):
    watches = (PLAYER,)
    drafted = ("team", "_plus", "_kit", "_seed")

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.team: list[str] = []
        self._plus, self._kit, self._seed = 0, "", ""

    def detour(self) -> Place | None:
        return super().detour() or (Place.RUN if open_run(self.hub.save) else None)

    def build(self) -> list[Part]:
        hub, fighters = self.hub, available(league(), self.hub.save)
        if not self.team or not fighters.keys() >= set(self.team):
            self.team = suggested(league(), hub.save)
        intro = tr(
            "Games are vanishing from the shelves. Carry a few of them through three eras: "
            "damage carries over, and a wipe ends the run. Your library loses nothing, and you "
            "bring home gold, XP and one game that you beat or recruit."
        )
        book = Button(
            tr("Compendium and unlocks"),
            partial(hub.go, Place.COMPENDIUM),
            icon="book-open-page-variant",
        )
        past = Button(tr("Past runs"), partial(hub.go, Place.RECORD, "runs"), Weight.QUIET)
        return [
            masthead(
                tr("About half an hour"),
                tr("The Playthrough"),
                intro,
                past if runs_begun(hub.save) else None,
                book,
            ),
            self._party([fighters[each] for each in self.team]),
            self._daily(),
        ]

    def _party(self, team: Sequence[Fighter]) -> Panel:
        hub, rules = self.hub, league()
        content, cards = content_of(rules), [each.card for each in team]
        cost, budget = cost_of(content, cards), budget_with(content, self._kit)
        spare = max(0, budget - cost) * content.start.coins_a_point
        points = tr("Points: {cost} of {budget}", cost=cost, budget=budget)
        if spare:
            points += f" · {tr('The rest becomes {coins} coins', coins=spare)}"
        places = [
            self._place(index, fighter)
            for index, fighter in enumerate([*team, None, None][: rules.league.team_size])
        ]
        self.default = start = Button(
            tr("Set out"),
            self._start,
            Weight.FILLED,
            icon="map-marker-path",
            key=tr("Enter"),
            height=56,
        )
        start.bar(hub.why_not(StartRun(tuple(self.team), self._plus, self._kit)))
        added = (rules.perks[each] for each in content.plus[: self._plus])
        return Panel(
            row(
                heading(tr("Your party")),
                note(tr("Pick a card to change it. Rarer ones cost more points.")),
                strong(points, PAPER.bad if cost > budget else PAPER.ink),
                grow=(0, 1),
            ),
            row(*places, gap=10, grow=[1] * len(places)),
            note(bond_words(rules, cards), PAPER.gold_ink),
            note(
                tr(
                    "Everyone starts at level {level}, untrained. An evolved game keeps one "
                    "evolution in the first era, two in the second and three in the last.",
                    level=content.start.level,
                )
            ),
            *(
                note(f"+{n} {tr(each.name)}: {passive_words(rules, each, tr)}", PAPER.bad)
                for n, each in enumerate(added, 1)
            ),
            row(*self._options(), STRETCH, start, gap=4),
            gap=4,
            margin=14,
        )

    def _place(self, index: int, fighter: Fighter | None) -> Part:
        rules, save = league(), self.hub.save
        about: list[Part] = [lead(tr("Add a game, or leave room for a recruit"))]
        if fighter:
            worn = ribbon(save, fighter.card.id)
            about = [
                kicker(cost_words(rules, save, fighter.card)),
                quirk_summary(rules, fighter.card),
                None if worn is None else note(ribbon_name(worn)),
            ]
        name = tr("Party place {number}", number=index + 1)
        levelled = fighter and replace(fighter, level=content_of(rules).start.level)
        place = TeamPlace(name, levelled, partial(self._choose, index))
        return row(place, column(STRETCH, *about, STRETCH, gap=4), gap=6, grow=(0, 1))

    def _options(self) -> list[Part]:
        save, rules = self.hub.save, league()
        levels = {0: tr("New Game")} | {
            n: tr("New Game+ {plus}", plus=n) for n in range(1, highest_plus(rules, save) + 1)
        }
        kits = {"": tr("No kit")} | {
            key: tr(each.name)
            for key, each in content_of(rules).unlocks.items()
            if each.kind == "kit" and is_unlocked(save, key)
        }
        seed = dressed(
            QLineEdit(self._seed, placeholderText=tr("A friend's seed"), maxLength=LONGEST_SEED)
        )
        seed.setAccessibleName(tr("A friend's seed"))
        seed.setFixedWidth(170)
        seed.textChanged.connect(self._set_seed)
        return [
            Picker(tr("Difficulty"), levels, self._plus, self._set_plus)
            if len(levels) > 1
            else None,
            Picker(tr("Starting kit"), kits, self._kit, self._set_kit) if len(kits) > 1 else None,
            seed,
        ]

    def _daily(self) -> Panel:
        hub, rules, day = self.hub, league(), today(self.hub.game)
        tried, party = daily_run(hub.save, day), first_party(rules, daily_setup(rules, day))
        about = tr("One seed and one loaned party for everybody. Your first try counts.")
        buttons = [
            Button(
                tr("Play the daily"),
                partial(self._begin, StartDaily(day, hub.game.clock())),
                icon="calendar-star",
            )
        ]
        if tried:
            about = tr(
                "Your score today is {score:,}. Further tries are practice.",
                score=score(rules, tried),
            )
            result = partial(hub.go, Place.RUN_SUMMARY, daily_number(hub.save, day))
            buttons = [
                Button(tr("See result"), result),
                Button(
                    tr("Practise"),
                    partial(self._begin, StartDaily(day, hub.game.clock())),
                    Weight.QUIET,
                ),
            ]
        words = column(
            STRETCH, kicker(long_date(day)), heading(tr("The daily")), note(about), STRETCH, gap=0
        )
        creatures = (creature_figure(each.card, 88) for each in party.members)
        return Panel(row(words, *creatures, 12, *buttons, gap=2, grow=(1,)), margin=14)

    def _choose(self, index: int) -> None:
        def pick(team: Sequence[str]) -> None:
            self.team = list(team)
            self.refresh()

        budget = budget_with(content_of(league()), self._kit)
        self.hub.cover(PartyChooser(self.hub, self.team, index, budget, pick))

    def _set_plus(self, plus: int) -> None:
        self._plus = plus
        self.refresh()

    def _set_kit(self, kit: str) -> None:
        self._kit = kit
        self.refresh()

    def _set_seed(self, seed: str) -> None:
        self._seed = seed

    def _start(self) -> None:
        self._begin(StartRun(tuple(self.team), self._plus, self._kit, self._seed.strip()))

    def _begin(self, command: Command) -> None:
        if self.hub.act(command):
            self._seed = ""
            self.hub.sound("deal")
