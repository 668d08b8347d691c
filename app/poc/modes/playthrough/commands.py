"""Starting a Playthrough, each step of one, and unlocking more for it."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.wording import Term
from app.poc.collection.gold import spend
from app.poc.collection.library import meet, take_in
from app.poc.collection.tallies import count, reach
from app.poc.league.ruleset import LeagueRuleset, league_of
from app.poc.league.team import LeagueCommand, open_match
from app.poc.model.card_sources import AnySource, SharedFighter
from app.poc.model.days import LocalTime
from app.poc.model.state import Draft, State
from app.poc.model.tables import LIBRARY
from app.poc.modes.playthrough import run as runs
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.facts import Arrived, Gambled, RunBegan, Unlocked
from app.poc.modes.playthrough.history import daily_number, daily_runs, open_run
from app.poc.modes.playthrough.occasion import InPlaythrough
from app.poc.modes.playthrough.party import Member
from app.poc.modes.playthrough.progress import (
    highest_plus,
    is_unlocked,
    keep_run,
    next_seed,
    required_run,
    without_keepsakes,
)
from app.poc.modes.playthrough.setup import daily_setup
from app.poc.modes.playthrough.starters import on_loan
from app.poc.modes.playthrough.tables import Run, Setup
from app.poc.sharing.fighters import source_of


class StartRun(LeagueCommand, frozen=True):
    type = "playthrough"
    team: tuple[str, ...]  # owned games, or loaners
    plus: int = 0
    kit: str = ""
    seed: str = ""  # the player's own choice

    def run(self, draft: Draft) -> None:
        rules = league_of(draft.rules)
        unlocks = content_of(rules).unlocks
        if highest_plus(rules, draft) < self.plus <= len(content_of(rules).plus):
            raise Refusal("Win the one before it to open New Game+ {plus}.", plus=self.plus)
        if self.kit in unlocks and not is_unlocked(draft, self.kit):
            raise Refusal("{name} has not been unlocked.", name=Term(unlocks[self.kit].name))
        packs = tuple(
            key for key, each in unlocks.items() if each.kind == "pack" and is_unlocked(draft, key)
        )
        team = tuple(_traveller(rules, draft, each) for each in self.team)
        seed = self.seed.upper() or next_seed(draft)
        _begin(draft, Setup(seed, team, self.plus, packs, self.kit), own=True)


class StartDaily(LeagueCommand, frozen=True):
    type = "daily-playthrough"
    day: date
    now: LocalTime | None = None

    def run(self, draft: Draft) -> None:
        if not daily_number(draft, self.day):
            daily_runs(draft).mark(draft, self.day, self.now)
        _begin(draft, daily_setup(league_of(draft.rules), self.day))


class Race(LeagueCommand, frozen=True):
    """Somebody else's setup, with their team on loan."""

    type = "race"
    setup: Setup
    ruleset: str

    def run(self, draft: Draft) -> None:
        _begin(draft, self.setup)

    def pinned_ruleset(self, state: State) -> str | None:
        return self.ruleset

    def sources(self) -> Sequence[AnySource]:
        return [each.source for each in self.setup.team]


class RunCommand(LeagueCommand, frozen=True):
    def pinned_ruleset(self, state: State) -> str | None:
        run = open_run(state)
        return run.ruleset if run else None


class Go(RunCommand, frozen=True):
    type = "go"
    lane: int
    lead: int = 0

    def run(self, draft: Draft) -> None:
        rules = league_of(draft.rules)
        run = runs.go(rules, required_run(draft), self.lane, self.lead)
        draft.tell(Arrived(len(run.route), runs.here(rules, run).kind))
        _carry_on(draft, run)


class Take(RunCommand, frozen=True):
    type = "take"
    offer: int
    replacing: int | None = None

    def run(self, draft: Draft) -> None:
        before = required_run(draft)
        run = runs.take(league_of(draft.rules), before, self.offer, self.replacing)
        if (offer := before.offers[self.offer]).otherwise:
            draft.tell(Gambled(runs.is_lucky(before, offer)))
        _carry_on(draft, run)


class Leave(RunCommand, frozen=True):
    type = "leave"

    def run(self, draft: Draft) -> None:
        keep_run(draft, runs.leave(league_of(draft.rules), required_run(draft)))


class Abandon(RunCommand, frozen=True):
    type = "abandon"

    def run(self, draft: Draft) -> None:
        run = required_run(draft)
        if run.phase == "fight":
            raise Refusal("Giving up this fight ends the Playthrough.")
        keep_run(draft, runs.abandon(run))


class KeepRecruit(RunCommand, frozen=True):
    type = "keep"
    id: str

    def run(self, draft: Draft) -> None:
        run = required_run(draft)
        if not run.over:
            raise Refusal("A recruit comes home when the Playthrough ends.")
        card = next((each for each in run.keepsakes if each.id == self.id), None)
        if card is None:
            raise Refusal("That offer has not been made.")
        meet(draft, card)
        # It arrives no stronger than the library's best, so that hunts stay worth playing.
        take_in(draft, card, min(run.party.level, draft.player.best_level))
        without_keepsakes(draft, run)


class BuyUnlock(LeagueCommand, frozen=True):
    type = "unlock"
    id: str

    def run(self, draft: Draft) -> None:
        unlock = content_of(league_of(draft.rules)).unlock(self.id)
        if is_unlocked(draft, self.id):
            raise Refusal("{name} is already unlocked.", name=Term(unlock.name))
        spend(draft, unlock.cost)
        draft.tell(Unlocked(unlock.name, unlock.cost))
        reach(draft, f"unlock:{self.id}", 1)
        count(draft, "unlocks")


def _traveller(rules: LeagueRuleset, state: State, card_id: str) -> SharedFighter:
    fighter = on_loan(rules, state).get(card_id) or state.fighter(card_id)
    source = source_of(rules, state, fighter.card)
    return SharedFighter(source, fighter.level, fighter.stage, loadout=fighter.loadout)


def _begin(draft: Draft, setup: Setup, *, own: bool = False) -> None:
    draft.active_fighter()
    if unfinished := open_run(draft):
        if unfinished.over:
            raise Refusal("Pick the recruit to keep from your last Playthrough first.")
        raise Refusal("Finish or abandon the Playthrough that you are in first.")
    run = runs.begin(league_of(draft.rules), setup)
    if own:
        members = tuple(_in_own_finish(draft, each) for each in run.party.members)
        run = replace(run, party=replace(run.party, members=members))
    number = count(draft, "playthroughs")
    if setup.day and not daily_number(draft, setup.day):
        reach(draft, f"daily-run:{setup.day.isoformat()}", number)
    draft.tell(RunBegan(setup.seed, tuple(each.card.name for each in run.party.members)))
    keep_run(draft, run)


def _in_own_finish(state: State, member: Member) -> Member:
    """A setup travels in links, so it does not say which are Collector's Editions."""
    owned = state.get(LIBRARY, member.card.id)
    return replace(member, card=replace(member.card, edition=bool(owned and owned.card.edition)))


def _carry_on(draft: Draft, run: Run) -> None:
    rules = league_of(draft.rules)
    keep_run(draft, run)
    if run.phase == "fight":
        seed, you, foe = runs.line_up(rules, run)
        bot = runs.fight_rules(rules, runs.here(rules, run)).bot
        open_match(draft, InPlaythrough(), seed, (you, foe), bot)
