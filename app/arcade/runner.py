"""The one runner of every game: turns, talk, bots, deadlines and replay. Time is passed in."""

from collections.abc import Sequence
from itertools import cycle
from typing import Any

from msgspec import Struct

from app.arcade.contract import Bot, IllegalMove, Line, Move, Outcome, Phrase
from app.arcade.game import ArcadeGame
from app.core.errors import BadInput, Refusal
from app.core.rng import Stream
from app.core.text import plain, searchable

LONGEST_LINE, MOST_LINES = 280, 500


class Record(Struct, frozen=True):
    """All that is needed to resume or replay a game. Bots' moves are in it, so bots can improve."""

    game: str
    seed: str
    bots: tuple[str | None, ...]  # by seat; None is a person
    moves: tuple[tuple[int, Move], ...] = ()
    talk: tuple[Line, ...] = ()


class Runner:
    def __init__(
        self, arcade_game: ArcadeGame, record: Record, turn_seconds: float | None = None
    ) -> None:
        if len(record.bots) not in arcade_game.players:
            raise BadInput(
                "{name} is not played by {count}.", name=arcade_game.name, count=len(record.bots)
            )
        self.arcade_game, self.engine, self.seed = arcade_game, arcade_game.engine, record.seed
        self.bots, self.talk = record.bots, list(record.talk)
        self.moves: list[tuple[int, Move]] = []
        self.deadline: float | None = None
        self._turn_seconds = turn_seconds
        self._state = self.engine.setup(record.seed, len(record.bots))
        for seat, move in record.moves:
            self.play(seat, move)
        # A resumed game has already had its chatter.
        self._yet_to_speak = [] if record.moves or record.talk else self._bot_seats()

    @property
    def record(self) -> Record:
        return Record(
            self.arcade_game.id, self.seed, self.bots, tuple(self.moves), tuple(self.talk)
        )

    @property
    def to_act(self) -> tuple[int, ...]:
        return self.engine.to_act(self._state)

    @property
    def outcome(self) -> Outcome | None:
        return self.engine.outcome(self._state)

    @property
    def result(self) -> Outcome:
        """The outcome, or what giving up now would score."""
        return self.outcome or self.engine.given_up(self._state) or Outcome((0,) * len(self.bots))

    def view(self, seat: int) -> Any:
        return self.engine.view(self._state, seat)

    def play(self, seat: int, move: object) -> None:
        checked, waiting = self.arcade_game.moves.check(move), self.to_act
        if self.outcome:
            raise IllegalMove("The game is over.")
        if seat not in waiting:
            raise IllegalMove("It is not your turn.")
        self._state = self.engine.apply(self._state, seat, checked)
        self.moves.append((seat, checked))
        self._yet_to_speak = self._bot_seats()
        if len(waiting) == 1:  # seats that choose at once share one deadline
            self.deadline = None

    def say(self, seat: int, words: str | Phrase) -> None:
        if len(self.talk) >= MOST_LINES:
            raise Refusal("This table has had its {most} messages.", most=MOST_LINES)
        text = self._spell(words) if isinstance(words, Phrase) else plain(words)
        if not 0 < len(text) <= LONGEST_LINE:
            raise BadInput("A message has from 1 to {most} characters.", most=LONGEST_LINE)
        phrase = words if isinstance(words, Phrase) else self._understood(seat, text)
        self.talk.append(Line(seat, text, len(self.moves), phrase))
        if self.bots[seat] is None:
            self._yet_to_speak = self._bot_seats()
        elif self._bot(seat).prompts_replies:
            self._yet_to_speak += [at for at in self._bot_seats() if at not in self._yet_to_speak]

    def step_bot(self) -> bool:
        """Lets one bot speak or move. Where seats choose at once, bots let people go first."""
        while self._yet_to_speak and len(self.talk) < MOST_LINES:
            seat = self._yet_to_speak.pop(0)
            rolls = Stream(self.seed, "talk", seat, len(self.moves), len(self.talk))
            if phrase := self._hint() or self._bot(seat).speak(self.view(seat), self.talk, rolls):
                self.say(seat, phrase)
                return True
        waiting = self.to_act
        if not waiting or any(self.bots[seat] is None for seat in waiting):
            return False
        seat = waiting[0]
        rolls = Stream(self.seed, "bot", seat, len(self.moves))
        self.play(seat, self._bot(seat).move(self.view(seat), self.talk, rolls))
        return True

    def run(self, now: float = 0) -> None:
        """Plays for bots, and for people whose deadline has passed, until a person must act."""
        if self.deadline is not None and now >= self.deadline:
            for seat in self.to_act:
                if self.bots[seat] is None:
                    self.play(seat, self.engine.default_move(self._state, seat))
        while self.step_bot():
            pass
        if self._turn_seconds and self.deadline is None and self.to_act:
            self.deadline = now + self._turn_seconds

    def _bot_seats(self) -> list[int]:
        return [seat for seat, name in enumerate(self.bots) if name is not None]

    def _bot(self, seat: int) -> Bot[Any]:
        bots = self.engine.bots
        return next((bot for bot in bots if bot.name == self.bots[seat]), bots[0])

    def _spell(self, phrase: Phrase) -> str:
        return self.engine.phrases[phrase.cue].format(**phrase.values)

    def _understood(self, seat: int, text: str) -> Phrase | None:
        """Typing a quick phrase counts as saying it."""
        view = self.view(seat)
        for phrase in self.engine.quick_phrases(view):
            if searchable(self._spell(phrase)) == searchable(text):
                return phrase
        return self.engine.understand(text, view)

    def _hint(self) -> Phrase | None:
        """People who have each other to chat with are given only one."""
        if not self.talk or self.talk[-1].phrase or self.outcome:
            return None
        if self.bots.count(None) > 1 and sum(not line.phrase for line in self.talk) > 1:
            return None
        return self.engine.hint(self.view(self.talk[-1].seat))


def seat_bots(arcade_game: ArcadeGame, seed: str, people: Sequence[bool]) -> tuple[str | None, ...]:
    """A bot for each seat without a person, all different while there are enough."""
    names = [bot.name for bot in arcade_game.engine.cast(Stream(seed, "seating"))]
    if not names and not all(people):
        raise Refusal("{name} has no bots to fill its seats.", name=arcade_game.name)
    drawn = cycle(names)
    return tuple(None if person else next(drawn) for person in people)
