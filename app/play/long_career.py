"""A simulated player of every mode, to check that there is always a goal and something to buy."""

from collections import Counter
from collections.abc import Callable, Iterator
from datetime import date
from itertools import cycle, pairwise
from statistics import median

from app.arcade.runner import Record, Runner, seat_bots
from app.arcade.scoring import FinishGame
from app.content.lexicons import CURRENT_FORGE
from app.content.rulesets import classic, league, rules_for
from app.core.errors import Refusal
from app.core.rng import Stream
from app.play.arcade.catalog import built_in
from app.play.league import best_choice, opponents_reply
from app.poc.collection.goals import ClaimGoals, next_up
from app.poc.collection.growth import Evolve, Train, highest_rank, highest_stage
from app.poc.collection.library import Start, best_by_genre
from app.poc.collection.tallies import tally
from app.poc.league.commands import Choose
from app.poc.league.team import SetTeam, barred_from
from app.poc.model.card_sources import BuiltIn, Original, SharedFighter
from app.poc.model.cards import STATS, Fighter
from app.poc.model.days import DAY
from app.poc.model.engine import Command, apply
from app.poc.model.league import Match
from app.poc.model.stats import combatant
from app.poc.model.tables import LIBRARY
from app.poc.modes.challenge.commands import AcceptChallenge
from app.poc.modes.cup.bracket import running_cup
from app.poc.modes.cup.commands import EnterCup, FightRound
from app.poc.modes.expedition.commands import BuyCase, SetOut, Throw
from app.poc.modes.expedition.occasion import OnExpedition
from app.poc.modes.gauntlet.commands import FightGauntlet
from app.poc.modes.hunt.bot import finishing_command, hunting_command
from app.poc.modes.hunt.commands import Hunt, SetLure
from app.poc.modes.playthrough.commands import BuyUnlock, StartRun
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.history import open_run
from app.poc.modes.playthrough.progress import highest_plus, is_unlocked
from app.poc.modes.playthrough.starters import suggested
from app.poc.sharing.originals import Forge
from app.poc.simulation.playthrough_bots import Planner
from app.poc.simulation.sandbox import Sandbox

# What each action is taken to cost a player, in seconds. Any other takes _USUAL.
_SECONDS = {"move": 3, "choose": 6, "throw": 6, "go": 10, "take": 10, "forge": 90, "arcade": 240}
_USUAL = 4
_A_DAY = 3600  # of play
_FIRST_DAY = date(2027, 1, 1)
_HUNTS_IN_A_ROW = 12
_CASE, _THROW_BELOW = "jewel", 0.6


class LongCareer:
    """It goes round the modes in turn, and claims and shops between them."""

    def __init__(self, seed: str) -> None:
        self.game, self.league = Sandbox(classic(), seed), league()
        self.save, self.rolls = self.game.save, Stream(seed, "career")
        self.seconds = 0
        self.seconds_in: Counter[str] = Counter()
        self.without: Counter[str] = Counter(goal=0, purchase=0)  # seconds
        self.goals_at = [0]  # when one of the three on show was reached
        self._on_show: set[tuple[str, int]] = set()
        self._can_buy = True
        self._mode = "hunt"
        self._try(Start(self.rolls.pick(classic().starters).genre))

    def live(self, hours: int) -> None:
        hunt = "hunt", self._hunt
        rounds: list[tuple[str, Callable[[], object]]] = [
            *(hunt, ("forge", self._forge), ("gauntlet", self._gauntlet), ("cup", self._cup)),
            *(("playthrough", self._playthrough), hunt, ("expedition", self._expedition)),
            *(("arcade", self._arcade), ("challenge", self._challenge), hunt),
        ]
        for mode, play in cycle(rounds):
            if self.seconds >= hours * 3600:
                return
            self._mode = mode
            play()
            self._mode = "shop"
            self._shop()

    def figures(self) -> dict[str, object]:
        waits = [later - earlier for earlier, later in pairwise([*self.goals_at, self.seconds])]
        return {
            "minutes": self.seconds // 60,
            "minutes_in": {mode: round(each / 60) for mode, each in self.seconds_in.items()},
            "seconds_with_no_goal": self.without["goal"],
            "seconds_with_nothing_to_buy": self.without["purchase"],
            "goals_reached": len(self.goals_at) - 1,
            "median_minutes_between_goals": round(median(waits) / 60),
            "most_minutes_between_goals": round(max(waits) / 60),
            "best_level": self.game.player.best_level,
            "games_owned": tally(self.save, "dex"),
            "cups_won": tally(self.save, "trophies"),
            "playthroughs_won": tally(self.save, "playthroughs-won"),
            "gold_left": self.game.player.gold,
        }

    @property
    def _today(self) -> date:
        return _FIRST_DAY + DAY * (self.seconds // _A_DAY)

    def _try(self, command: Command) -> bool:
        try:
            self._do(command)
        except Refusal:
            return False
        return True

    def _do(self, command: Command) -> None:
        outcome = apply(rules_for(command, self.save), self.save, self.game.did, command)
        self.save.commit(outcome.changes)
        spent = _SECONDS.get(command.type, _USUAL)
        self.seconds += spent
        self.seconds_in[self._mode] += spent
        if not self.game.player.busy:
            self._take_stock()
        self.without["goal"] += spent * (len(self._on_show) < len(classic().goals.paths))
        self.without["purchase"] += spent * (not self._can_buy)

    def _take_stock(self) -> None:
        if any(tally(self.save, name) >= target for name, target in self._on_show):
            self.goals_at.append(self.seconds)
        self._on_show = {(each.tally, each.target) for each in next_up(classic(), self.save)}
        self._can_buy = any(self._for_sale())

    def _for_sale(self) -> Iterator[Command]:
        """Lasting things, whatever their price. Lures and cases, which never run out, are not."""
        rules = classic()
        for key in content_of(self.league).unlocks:
            if not is_unlocked(self.save, key):
                yield BuyUnlock(key)
        for each in sorted(self.save.rows(LIBRARY).values(), key=lambda each: -each.level):
            if each.stage < highest_stage(rules, each):
                yield Evolve(each.card.id)
            top = highest_rank(rules, each.level)
            yield from (Train(each.card.id, stat) for stat in STATS if each.training[stat] < top)

    def _shop(self) -> None:
        """It improves only the best fighter of each genre, and keeps some gold for fees."""
        self._try(ClaimGoals())
        best = {each.card.id for each in best_by_genre(self.save).values()}
        for command in list(self._for_sale()):
            wanted = not isinstance(command, Train | Evolve) or command.id in best
            if wanted and self.game.player.gold > 10 * self.game.player.best_level:
                self._try(command)

    def _fight(self, opening: Command) -> bool:
        """Takes an action, and plays out any battle that it begins."""
        began = self._try(opening)
        self._finish_battle()
        return began

    def _finish_battle(self) -> None:
        while command := self._next_in_battle():
            self._do(command)

    def _next_in_battle(self) -> Command | None:
        match = self.game.player.match
        if match is None:
            return finishing_command(classic(), self.save)
        if self._should_throw(match):
            return Throw(_CASE, opponents_reply(match))
        return Choose(best_choice(match), opponents_reply(match))

    def _should_throw(self, match: Match) -> bool:
        you, wild = match.battle.you, match.battle.foe
        return bool(
            isinstance(match.occasion, OnExpedition)
            and self.game.player.cases.get(_CASE)
            and you.condition.hp
            and wild.condition.hp < _THROW_BELOW * wild.fighter.stats.hp
        )

    def _hunt(self) -> None:
        if self.game.player.hunts:
            self._try(SetLure(None))
        for _ in range(_HUNTS_IN_A_ROW):
            while not isinstance(command := hunting_command(classic(), self.save), Hunt):
                self._try(command)
            self._fight(command)

    def _forge(self) -> None:
        if not tally(self.save, "forged"):
            words = "a haunted lighthouse that eats ships"
            self._try(Forge(Original(self.game.did, CURRENT_FORGE, words, "", "")))

    def _gauntlet(self) -> None:
        day = self._today
        while self._fight(FightGauntlet(day, day)):
            pass

    def _cup(self) -> None:
        """Its strongest three enter the highest cup that they have the level for."""
        cups = self.league.league.cups
        library = sorted(self.save.rows(LIBRARY).values(), key=_strength, reverse=True)
        for cup in reversed(cups):
            team = [each for each in library if not barred_from(self.save, cup, each.card)][:3]
            if len(team) == 3 and (cup == cups[0] or all(each.level >= cup.level for each in team)):
                self._try(SetTeam(tuple(each.card.id for each in team)))
                self._try(EnterCup(cup.id))
                break
        while running_cup(self.save):
            self._do(FightRound())
            self._finish_battle()

    def _playthrough(self) -> None:
        team = tuple(suggested(self.league, self.save))
        self._try(StartRun(team, highest_plus(self.league, self.save)))
        while run := open_run(self.save):
            self._do(Planner(self.league).command(run))
            self._finish_battle()

    def _expedition(self) -> None:
        for _ in range(2):
            while self.game.player.cases.get(_CASE, 0) < 2 and self._try(BuyCase(_CASE)):
                pass
            self._fight(SetOut())

    def _arcade(self) -> None:
        game, seed = self.rolls.pick(list(built_in().values())), f"career/{self.seconds}"
        seats = game.players[0]
        runner = Runner(game, Record(game.id, seed, seat_bots(game, seed, [False] * seats)))
        while runner.step_bot():
            pass
        moves = tuple(runner.record.moves)
        self._try(FinishGame(game.id, seed, seats, moves, _SECONDS["arcade"], self._today))

    def _challenge(self) -> None:
        card = self.rolls.pick(list(classic().dex))
        sent = SharedFighter(BuiltIn(card), classic().levels.starter)
        self._fight(AcceptChallenge("did:key:friend", sent, "", self._today))


def _strength(fighter: Fighter) -> int:
    return sum(combatant(classic(), fighter).stats.values())
