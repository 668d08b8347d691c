"""The Daily Gauntlet: today's three fights, the streak and the calendar."""

from datetime import date
from functools import partial

from app.play.dailies import Gauntlet
from app.play.game import today
from app.play.gauntlet import current_day, rules_of_day
from app.play.links.create import gauntlet_result_link
from app.play.links.gauntlet_text import result_text
from app.poc.classic.battle import begin
from app.poc.classic.odds import win_chance
from app.poc.model.names import percent
from app.poc.model.ruleset import Ruleset
from app.poc.model.tables import LIBRARY, PLAYER
from app.poc.modes.gauntlet.commands import FightGauntlet
from app.poc.modes.gauntlet.runs import Pairing, line_up, open_days, pairings, run_of
from app.poc.modes.gauntlet.streaks import clear_gold, streak
from app.poc.modes.gauntlet.tables import GauntletRun
from app.ui.base.daily_page import DailyPage
from app.ui.base.hub import Hub
from app.ui.base.paper_page import masthead
from app.ui.base.routes import FRESH, Place
from app.ui.i18n.words import card_name, describe, long_date, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.chips import Choice
from app.ui.kit.figures import creature_figure, glyph_figure, growing_card
from app.ui.kit.layout import STRETCH, Panel, Part, Rule, Tall, column, row
from app.ui.kit.text import kicker, label, note, strong, title
from app.ui.links.share_sheet import share_link
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER
from app.ui.widgets.calendar import calendar_panel
from app.ui.widgets.card_chooser import CardChooser, slots_against
from app.ui.widgets.card_grid import Slot


class GauntletPage(DailyPage[date | None]):
    watches = (PLAYER,)
    drafted = ("day", "_month", "_picks")

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.day = self._month = self.today
        self._picks: dict[tuple[date, int], str | None] = {}  # None is the loaner

    @property
    def _rules(self) -> Ruleset:
        return rules_of_day(self.hub.game, self.day)

    def open_day(self) -> None:
        self._month = self.today
        still_open = self.subject in open_days(self.hub.save, self.today)
        self.day = self.subject if self.subject and still_open else current_day(self.hub.game)

    def countdown_words(self, hours: int, minutes: int) -> str:
        return tr("Next run in {hours} h {minutes:02} min", hours=hours, minutes=minutes)

    def build(self) -> list[Part]:
        hub, run = self.hub, run_of(self.hub.save, self.day)
        fights = [
            self._fight(n, each, run) for n, each in enumerate(pairings(self._rules, self.day))
        ]
        month = calendar_panel(self._month, self.today, Gauntlet(hub.game).standing, self._turn_to)
        side = column(self._streak(), Tall(month))
        intro = tr("Everyone meets these three today. Fights and retries are free.")
        return [
            masthead(long_date(self.day), tr("Daily Gauntlet"), intro, self._days()),
            Tall(
                row(
                    column(Tall(row(*fights, gap=8, grow=(1, 1, 1))), self._ending(run)),
                    side,
                    grow=(1, 0),
                )
            ),
        ]

    def _days(self) -> Part:
        days = open_days(self.hub.save, self.today)
        if len(days) == 1 or self.day not in days:
            return None
        names = dict(zip(days, (tr("Finish yesterday's"), tr("Today's")), strict=True))
        return Choice(tr("Run"), names, self.day, partial(self.hub.go, Place.GAUNTLET))

    def _streak(self) -> Panel:
        days = streak(self.hub.save, self.hub.game.clock())
        flame = glyph_figure("fire", 44, PAPER.tiles["orange"] if days else PAPER.edge)
        words = column(title(tr("Streak: {days}", days=days), 26), self.countdown(), gap=0)
        return Panel(row(flame, words, grow=(0, 1)), margin=14)

    def _fight(self, number: int, pairing: Pairing, run: GauntletRun) -> Panel:
        hub, won = self.hub, number < len(run.won)
        pick = self._pick(number)
        if won:
            you, foe = run.won[number].you, run.won[number].foe
        else:
            you, foe = line_up(self._rules, hub.save, pairing, pick)
        attempts = (*run.attempts, 0, 0, 0)[number]
        if won:
            says = tr("try {attempt}", attempt=attempts)
            action: Part = row(
                STRETCH,
                glyph_figure("check-decagram", 22, PAPER.good),
                strong(tr("Won"), PAPER.good),
                STRETCH,
                margin=10,
            )
        else:
            chance = percent(win_chance(self._rules.battle, begin("", you, foe)))
            says = tr("{chance} to win", chance=chance)
            action = row(STRETCH, self._change(number, pairing), STRETCH)
        role = tr("Loaner") if pick is None and not won else tr("Lv {level}", level=you.level)
        yours = column(
            label(card_name(you.card), fonts.text(14, fonts.BOLD)), note(f"{role} · {says}"), gap=0
        )
        above = tr("Fight {number}", number=number + 1)
        return Panel(
            row(STRETCH, kicker(above), STRETCH),
            Tall(growing_card(foe.card, 110, level=foe.level)),
            Rule(),
            row(creature_figure(you.card, 52, you.stage), yours, gap=4, grow=(0, 1)),
            STRETCH,
            action,
            None if won or pick is None else note(tr("Loaner: {name}", name=pairing.loaner.name)),
            fill=PAPER.good_tint if won else PAPER.card,
            gap=4,
            margin=10,
        )

    def _change(self, number: int, pairing: Pairing) -> Button:
        button = Button(
            tr("Change"), partial(self._choose, number, pairing), icon="swap-horizontal", height=42
        )
        button.setAccessibleName(tr("Change the fighter for fight {number}", number=number + 1))
        return button

    def _ending(self, run: GauntletRun) -> Panel:
        hub = self.hub
        if run.cleared:
            result = result_text(hub.game, self.day, tr)
            self.default = Button(
                tr("Copy result"), partial(hub.copy, result), Weight.FILLED, icon="content-copy"
            )
            words = column(title(tr("Cleared!"), 26), note(result.splitlines()[-1]), gap=0)
            link = partial(
                share_link,
                hub,
                tr("Share your run"),
                partial(gauntlet_result_link, hub.game, self.day),
            )
            share = Button(tr("Result link"), link, icon="share-variant")
            return Panel(row(words, share, self.default, gap=2, grow=(1,)), margin=12)
        number = len(run.won)
        pick = self._pick(number)
        command = FightGauntlet(self.day, self.today, pick, hub.game.clock())
        if hub.game.player.busy:
            words_on, action = tr("Back to the battle"), partial(hub.go, Place.BATTLE)
        else:
            retry = len(run.attempts) > number
            words_on = (tr("Retry fight {number}") if retry else tr("Begin fight {number}")).format(
                number=number + 1
            )
            action = partial(self._begin, command)
        self.default = Button(words_on, action, Weight.FILLED, key=tr("Enter"), height=56)
        prize = strong(
            tr(
                "A clear pays {gold} gold",
                gold=clear_gold(self._rules, hub.save, self.day, command.now),
            ),
            PAPER.gold_ink,
        )
        words = column(prize, note(tr("Your own fighters earn XP; loaners do not.")), gap=0)
        return Panel(row(words, self.default, grow=(1,)), margin=12)

    def _pick(self, number: int) -> str | None:
        """The player's choice; until they make one, the loaner."""
        pick = self._picks.get((self.day, number))
        return pick if pick and self.hub.save.get(LIBRARY, pick) else None

    def _choose(self, number: int, pairing: Pairing) -> None:
        hub, against = self.hub, pairing.opponent.genre
        level = hub.save.active_fighter().level
        loaner = Slot(
            pairing.loaner, describe(pairing.loaner, level), level=level, sticker=tr("Loaner")
        )
        slots = slots_against(hub, against)

        def picked(slot: Slot) -> None:
            self._picks[self.day, number] = None if slot is loaner else slot.card.id
            self.refresh()
            self.take_focus()

        heading = tr("Who faces {name}?", name=pairing.opponent.name)
        hub.cover(
            CardChooser(
                heading,
                tr("The opponent's level follows your fighter's."),
                [loaner, *slots],
                picked,
            )
        )

    def _turn_to(self, month: date) -> None:
        self._month = month
        self.refresh()

    def _begin(self, command: FightGauntlet) -> None:
        if today(self.hub.game) != self.today:
            self.tick()  # midnight has just passed: show the new run rather than begin it unseen
        elif self.hub.act(command):
            self.hub.go(Place.BATTLE, FRESH)
