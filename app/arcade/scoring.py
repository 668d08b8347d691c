"""A finished arcade game goes into the log, and may earn its card, XP and gold."""

from datetime import date

from app.arcade.contract import Move
from app.arcade.game import ArcadeGame
from app.arcade.results import bettered, daily_streak, endless_bests
from app.arcade.runner import Record, Runner
from app.core.errors import Refusal
from app.core.rng import derive
from app.core.wording import Translate
from app.poc.collection.gold import pay
from app.poc.collection.library import award_xp, join
from app.poc.collection.tallies import count, reach, tally
from app.poc.model.days import LocalTime
from app.poc.model.engine import Command
from app.poc.model.facts import Fact
from app.poc.model.state import Draft, State
from app.poc.model.tables import DAILIES, ENDLESS, LIBRARY, Daily


class ArcadePlayed(Fact, frozen=True, tag="arcade-played"):
    name: str
    score: int
    par: bool

    def sentence(self, tr: Translate) -> str:
        if self.par:
            return tr("{name}: you score {score} and make par!", name=self.name, score=self.score)
        return tr("{name}: you score {score}.", name=self.name, score=self.score)


class FinishGame(Command, frozen=True):
    """The player had seat 0. A built-in game's score comes from replaying its moves."""

    type = "arcade"
    game: str
    seed: str
    players: int
    moves: tuple[tuple[int, Move], ...]
    seconds: int
    today: date
    daily: date | None = None
    assisted: bool = False
    ruleset: str | None = None  # the one that it was begun under
    now: LocalTime | None = None  # release 1 gave none, and kept no bests for Endless

    def pinned_ruleset(self, state: State) -> str | None:
        return self.ruleset

    def run(self, draft: Draft) -> None:
        rules = draft.rules
        if self.game not in rules.arcade.games:
            raise Refusal("There is no arcade game called “{id}”.", id=self.game)
        if count(draft, f"arcade-seed:{self.seed}") > 1:
            raise Refusal("That game already has its result.")
        arcade_game = ArcadeGame.under(rules, self.game)
        runner = Runner(
            arcade_game, Record(self.game, self.seed, (None,) * self.players, self.moves)
        )
        outcome = runner.result
        score = outcome.scores[0]
        earned = score - arcade_game.baseline(runner.view(0))
        par = earned >= rules.arcade.games[self.game].par and not self.assisted
        draft.tell(ArcadePlayed(arcade_game.name, score, par))
        count(draft, f"arcade-played:{self.game}")
        result = Daily(
            score, outcome.solved, len(self.moves), self.seconds, self.daily == self.today
        )
        if self.now and arcade_game.solo and not self.assisted:
            bests = endless_bests(draft, self.game)
            draft.put(ENDLESS, self.game, bests if self.daily else bettered(bests, result))
        if self.daily:
            self._keep_daily(draft, self.daily, result)
        if not self.assisted:
            reach(draft, _best_tally(arcade_game), max(0, earned))
        if par:
            self._reward(draft)

    def _keep_daily(self, draft: Draft, day: date, daily: Daily) -> None:
        if self.seed != daily_seed(self.game, day) or day > self.today or self.assisted:
            raise Refusal("That is not a daily puzzle that can be played today.")
        if daily.on_the_day:
            daily_streak(draft, self.game).mark(draft, day, self.now)
        draft.put(DAILIES, f"{self.game}/{day}", daily)

    def _reward(self, draft: Draft) -> None:
        rules = draft.rules
        first_today = count(draft, f"arcade-par:{self.game}:{self.today}") == 1
        owned = draft.get(LIBRARY, self.game)
        if owned is None:
            join(draft, rules.arcade_cards[self.game], rules.levels.starter)
            count(draft, "arcade-cards")
        elif first_today:
            award_xp(draft, self.game, owned.level)
            pay(draft, rules.arcade.par_gold, "par")


class NoteGame(Command, frozen=True):
    """A game from another package. A replay cannot depend on it, so its score earns nothing."""

    type = "arcade-guest"
    game: str
    name: str
    score: int

    def run(self, draft: Draft) -> None:
        draft.tell(ArcadePlayed(self.name, self.score, par=False))
        count(draft, f"arcade-played:{self.game}")
        reach(draft, f"arcade-best:{self.game}", self.score)


def daily_seed(game: str, day: date) -> str:
    return derive("arcade", game, day.isoformat())


def best_score(state: State, arcade_game: ArcadeGame) -> int | None:
    """Where par is a gain, so is this."""
    played = tally(state, f"arcade-played:{arcade_game.id}")
    return tally(state, _best_tally(arcade_game)) if played else None


def _best_tally(arcade_game: ArcadeGame) -> str:
    by_gain = arcade_game.terms and arcade_game.terms.par_is_gain
    return f"arcade-best:{arcade_game.id}{':gain' if by_gain else ''}"
