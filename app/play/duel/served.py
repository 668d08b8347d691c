"""The duel as a served game. The server passes moves on, and is never given a secret."""

from functools import cache
from typing import Any, ClassVar

from msgspec import Struct

from app.arcade import Engine, IllegalMove, MalformedMove, Move, Outcome
from app.arcade.game import ArcadeGame
from app.content.rulesets import league
from app.core.errors import BadInput, GamrError
from app.poc.modes.duel import messages
from app.poc.modes.duel.protocol import SEATS, Duel
from app.verify.duels import checked_advance

GAME_ID = "duel"


class Transcript(Struct, frozen=True):
    """What both seats are shown."""

    moves: tuple[tuple[int, Move], ...] = ()  # each with its seat


class _State(Struct, frozen=True):
    transcript: Transcript = Transcript()
    duel: Duel = Duel()


class DuelEngine(Engine[_State, Transcript]):
    manifest: ClassVar[dict[str, Any]] = {
        "id": GAME_ID,
        "name": "League Duel",
        "minPlayers": 2,
        "maxPlayers": 2,
        "rules": "Each of you brings your League team, and all fight at one level. You see both "
        "teams, pick a lead, and then choose each turn in secret. Both of you sign the result.",
        "untimed": True,
        "moveFormat": {"type": "object", "required": ["do"]},
    }
    view_type = Transcript

    def setup(self, seed: str, players: int) -> _State:
        """The server's seed is not used: the players' salts make all the luck."""
        return _State()

    def to_act(self, state: _State) -> tuple[int, ...]:
        """Either seat may give up while it waits for the other."""
        return () if state.duel.phase == "over" else SEATS

    def view(self, state: _State, seat: int) -> Transcript:
        return state.transcript

    def apply(self, state: _State, seat: int, move: Move) -> _State:
        try:
            messages.read(move)
        except BadInput as error:
            raise MalformedMove(error.template) from error
        try:
            duel = checked_advance(league(), state.duel, seat, move)
        except GamrError as error:
            raise IllegalMove(error.template, **error.values) from error
        return _State(Transcript((*state.transcript.moves, (seat, move))), duel)

    def default_move(self, state: _State, seat: int) -> Move:
        raise IllegalMove("Nobody can move for a player in a duel.")

    def outcome(self, state: _State) -> Outcome | None:
        record = state.duel.record
        if record is None or state.duel.phase != "over":
            return None
        return Outcome(tuple(int(seat == record.winner) for seat in SEATS))


@cache
def duel_game() -> ArcadeGame:
    """The duel, for a server's lobby. It is no part of the arcade's catalogue."""
    return ArcadeGame(DuelEngine.manifest, DuelEngine())
