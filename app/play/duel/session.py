"""A duel at a served table: it carries moves between the player and the seat, and keeps time."""

import time

from app.arcade import IllegalMove, MalformedMove, Move
from app.core.errors import GamrError
from app.play.arcade.remote_session import RemoteSession, State
from app.play.duel.player import DuelPlayer, Foul
from app.play.game import Game

# Seconds after which a rival is overdue: with a choice, and with what their program does unasked.
THINKING, ANSWERING = 60, 8
_CROSSING = 2  # a move may be refused only because it crossed with the rival's giving up


class DuelSession:
    """One duel. Playing again makes another."""

    def __init__(self, game: Game, remote: RemoteSession) -> None:
        self.remote, self.key = remote, remote.game_key
        self.player = DuelPlayer(game, remote.game_key, remote.seat)
        self.foul: GamrError | None = None  # why the duel cannot go on
        self._sent: Move | None = None
        self._refused: tuple[Move | None, GamrError] | None = None
        self._moved_at = time.monotonic()

    @property
    def overdue(self) -> bool:
        """Whether the rival alone has held the duel up for longer than is reasonable."""
        duel, seat = self.player.duel, self.player.seat
        if duel.awaits(seat) or not duel.awaits(1 - seat):
            return False
        thinking = duel.phase == "committing" and bool(duel.teams)
        return time.monotonic() - self._moved_at >= (THINKING if thinking else ANSWERING)

    @property
    def cut_off(self) -> bool:
        """Whether the rival is out of reach, at their end or at this one."""
        return self.remote.state is not State.LIVE or 1 - self.player.seat in self.remote.away

    @property
    def leaving_concedes(self) -> bool:
        """Nobody loses by leaving a rival who stalls, has gone, or has cheated."""
        duel = self.player.duel
        return bool(duel.steps) and not (duel.record or self.foul or self.overdue or self.cut_off)

    @property
    def is_refused(self) -> bool:
        """Whether the move that is due is one that the table would not take."""
        return bool(self._refused and not self.foul and self._refused[0] == self.player.due())

    @property
    def has_sequel(self) -> bool:
        """Whether this duel has ended, and the table has gone on to another."""
        return bool(self.player.duel.record) and self.remote.game_key != self.key

    def keep_up(self) -> None:
        """Checks whatever the table has said, and sends the move that is due. Call it often."""
        remote, player, before = self.remote, self.player, self.player.duel
        if not self.foul and remote.game_key != self.key:
            self.foul = Foul("The host has started the table afresh in the middle of a duel.")
        if self.foul or remote.view is None:
            return
        try:
            player.hear(remote.view)
        except Foul as foul:
            self.foul = foul
            return
        if player.duel is not before:
            self._moved_at = time.monotonic()
        if remote.ending:
            player.settle()
        elif player.seat in remote.to_act and (move := player.due()):
            self._send(move)

    def refused(self, error: GamrError) -> None:
        """The table would not take the last move. One that was merely lost is sent again."""
        if isinstance(error, IllegalMove | MalformedMove):
            self._refused, self._moved_at = (self._sent, error), time.monotonic()

    def leave(self) -> None:
        """Concedes if leaving does, and records a duel that has ended."""
        if self.leaving_concedes:
            self.player.give_up()
        for move in self.player.part():
            self.remote.play(move)

    def _send(self, move: Move) -> None:
        if not (self._refused and self.is_refused):
            self._sent = move
            self.remote.play(move)
        elif time.monotonic() - self._moved_at >= _CROSSING:
            self.foul = self._refused[1]
