"""One player's side of a duel. It believes nothing that the server says until it has checked it.

It has no connection of its own: it hears a transcript, and says which move is due.
"""

import secrets
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from app.content.rulesets import league
from app.core.errors import GamrError, Refusal
from app.play.duel.results import own_team, signature_on
from app.play.duel.served import Transcript
from app.play.game import Game, today
from app.poc.league.battle import choices
from app.poc.model.facts import Fact
from app.poc.model.league import WAIT
from app.poc.modes.duel.battle import Step
from app.poc.modes.duel.commands import RecordDuel
from app.poc.modes.duel.messages import (
    Commit,
    GiveUp,
    Hello,
    Json,
    RevealChoice,
    RevealTeam,
    Sign,
    digest_of,
    spelt,
)
from app.poc.modes.duel.protocol import LEAD_ROUND, TEAM_ROUND, Duel, check_secret
from app.store import scratch
from app.verify.duels import checked_advance, entry_claims, record_claims

_SLOT = "duel"


class Foul(Refusal):
    """The transcript cannot be true, so the duel cannot go on. The message says why."""


class _Journal(msgspec.Struct, frozen=True):
    """What must outlast a restart. It is saved before any move that follows from it is sent."""

    table: str
    seat: int
    hello: Hello
    heard: tuple[tuple[int, Json], ...] = ()
    secret: RevealTeam | RevealChoice | None = None
    giving_up: bool = False
    recorded: bool = False


class DuelPlayer:
    def __init__(self, game: Game, table: str, seat: int) -> None:
        """`table` names one duel at one table. If the save has it in progress, it is resumed."""
        self.game, self.seat, self.rules = game, seat, league()
        self.duel = Duel()
        self.facts: tuple[Fact, ...] = ()  # of recording it
        saved = _saved(game)
        if saved and (saved.table, saved.seat, saved.hello.key) == (table, seat, game.did):
            self._journal = saved
            self.duel = self._followed(saved.heard)
            return
        if saved and not saved.recorded:  # the app stopped before it could record the last one
            with suppress(Refusal):
                if saved.hello.key == game.did:
                    DuelPlayer(game, saved.table, saved.seat).settle()
        hello = Hello(self.rules.id, game.did, game.player.name, secrets.token_hex(16))
        self._keep(_Journal(table, seat, hello))

    @property
    def steps(self) -> list[Step]:
        """The battle so far, from this seat."""
        return [each.seen_from(self.seat) for each in self.duel.steps]

    @property
    def rival(self) -> Hello | None:
        """Who sits opposite, once they have shown that the key is theirs."""
        return self.duel.hellos[1 - self.seat] if self.duel.teams else None

    @property
    def choice(self) -> int | None:
        """What this player has chosen in this round, if anything."""
        secret = self._secret()
        return secret.choice if isinstance(secret, RevealChoice) else None

    @property
    def must_choose(self) -> bool:
        """Whether the duel is waiting for the player to pick a lead, a move or a switch."""
        open_round = self.duel.round >= LEAD_ROUND and not self.duel.record
        return open_round and self._secret() is None and not self._journal.giving_up

    @property
    def recorded(self) -> bool:
        return self._journal.recorded

    def hear(self, transcript: Transcript) -> None:
        """Takes in the moves that are new. A `Foul` leaves everything as it was."""
        heard = self._journal.heard
        if transcript.moves[: len(heard)] != heard[: len(transcript.moves)]:
            raise Foul("The host has changed a move that was already made.")
        duel, new = self.duel, transcript.moves[len(heard) :]
        for seat, move in new:
            if seat not in (0, 1) or (seat == self.seat and move not in self._own_moves(duel)):
                raise Foul("The host has made up a move that you did not play.")
            duel = self._after(duel, seat, move)
        if new:
            self._keep(replace(self._journal, heard=(*heard, *new)))
            self.duel = duel
        self._choose_the_obvious()
        if 1 - self.seat in duel.signatures:
            self.settle()

    def due(self) -> Json | None:
        """The move to send now. Sending it again is harmless."""
        return next(iter(self._own_moves(self.duel)), None)

    def choose(self, choice: int) -> None:
        """Picks a lead, a move or a switch. It cannot be taken back."""
        if not self.must_choose:
            raise Refusal("You have already chosen.")
        self._seal(RevealChoice(self.duel.round, secrets.token_hex(16), choice))

    def give_up(self) -> None:
        """Concedes a battle that has begun."""
        if self.duel.steps and not self.duel.record:
            self._keep(replace(self._journal, giving_up=True))

    def part(self) -> list[Json]:
        """For a player who leaves and will hear no more: the last moves, taken as made."""
        moves = []
        while (self._journal.giving_up or self.duel.record) and (move := self.due()):
            moves.append(move)
            self.hear(Transcript((*self._journal.heard, (self.seat, move))))
        self.settle()
        return moves

    def settle(self) -> None:
        """Records a duel that has ended, once, with the rival's signature if there is one."""
        if self.duel.record and not self._journal.recorded:
            signature = self.duel.signatures.get(1 - self.seat, "")
            command = RecordDuel(self.duel.record, self.rules.id, today(self.game), signature)
            if not self.game.why_not(command):  # its link may have got here first
                self.facts = self.game.emit(command).facts
            self._keep(replace(self._journal, recorded=True))

    def _own_moves(self, duel: Duel) -> list[Json]:
        """What this seat stands behind at that point. Only a rival's commitment frees a reveal."""
        journal, secret = self._journal, self._journal.secret
        moves = [spelt(GiveUp())] if journal.giving_up and not duel.record else []
        if not duel.awaits(self.seat):
            return moves
        if duel.record:
            return [spelt(Sign(signature_on(self.game, record_claims(self.rules, duel.record))))]
        if duel.phase == "greeting":
            return [spelt(journal.hello)]
        if secret is None or secret.round != duel.round:
            return moves
        commit = Commit(duel.round, digest_of(duel.id, self.seat, spelt(secret)))
        return [*moves, spelt(secret if duel.phase == "revealing" else commit)]

    def _secret(self) -> RevealTeam | RevealChoice | None:
        secret = self._journal.secret
        return secret if secret and secret.round == self.duel.round else None

    def _choose_the_obvious(self) -> None:
        """The team, and waiting while the rival sends one in."""
        duel = self.duel
        if duel.id and duel.round == TEAM_ROUND and not self._secret():
            proof = signature_on(self.game, entry_claims(duel.id))
            self._seal(RevealTeam(TEAM_ROUND, secrets.token_hex(16), own_team(self.game), proof))
        elif self.must_choose and duel.steps:
            battle = duel.steps[-1].seen_from(self.seat).battle
            if choices(battle.you, battle.foe) == [WAIT]:
                self.choose(WAIT)

    def _seal(self, secret: RevealTeam | RevealChoice) -> None:
        check_secret(self.rules, self.duel, self.seat, secret)
        self._keep(replace(self._journal, secret=secret))

    def _followed(self, moves: tuple[tuple[int, Json], ...]) -> Duel:
        duel = Duel()
        for seat, move in moves:
            duel = self._after(duel, seat, move)
        return duel

    def _after(self, duel: Duel, seat: int, move: Json) -> Duel:
        try:
            return checked_advance(self.rules, duel, seat, move)
        except GamrError as error:
            raise Foul(error.template, **error.values) from error

    def _keep(self, journal: _Journal) -> None:
        scratch.write(self.game.save.database, _SLOT, msgspec.to_builtins(journal))
        self._journal = journal


def _saved(game: Game) -> _Journal | None:
    try:
        return msgspec.convert(scratch.read(game.save.database, _SLOT), _Journal)
    except msgspec.ValidationError:
        return None
