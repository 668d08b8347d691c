"""The order of a duel: greet, commit to and reveal each round's secret, then sign.

The server and both players run it over the same moves. Signatures are `app.verify.duels`' job.
"""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from app.core import canonical
from app.core.errors import Refusal
from app.core.rng import derive
from app.poc.league.battle import why_not
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.card_sources import SharedFighter
from app.poc.modes.duel import messages
from app.poc.modes.duel.battle import Step, admitted, evened, opening, turn
from app.poc.modes.duel.messages import (
    Commit,
    GiveUp,
    Hello,
    Reveal,
    RevealChoice,
    RevealTeam,
    Sign,
)
from app.poc.modes.duel.record import SEED_DIGITS, Duellist, DuelRecord, Seat
from app.poc.sharing.names import clean_name

T = TypeVar("T")
Phase = Literal["greeting", "committing", "revealing", "signing", "over"]
SEATS: tuple[Seat, Seat] = (0, 1)
TEAM_ROUND, LEAD_ROUND = 0, 1  # every later round is a turn


class Duel(Struct, frozen=True):
    """All that both players know. Each dict is by seat, and holds those who have spoken."""

    hellos: dict[int, Hello] = {}
    id: str = ""
    round: int = TEAM_ROUND
    digests: dict[int, str] = {}  # these two are of this round
    reveals: dict[int, Reveal] = {}
    teams: tuple[tuple[SharedFighter, ...], ...] = ()
    seeds: tuple[str, ...] = ()  # these two have the opening's, then each turn's
    steps: tuple[Step, ...] = ()
    record: DuelRecord | None = None
    signatures: dict[int, str] = {}

    @property
    def phase(self) -> Phase:
        if self.record:
            return "over" if len(self.signatures) == len(SEATS) else "signing"
        if not self.id:
            return "greeting"
        return "revealing" if len(self.digests) == len(SEATS) else "committing"

    def awaits(self, seat: int) -> bool:
        """Whether the duel cannot go on until this seat speaks."""
        spoken: dict[Phase, Mapping[int, object]] = {
            "greeting": self.hellos,
            "committing": self.digests,
            "revealing": self.reveals,
            "signing": self.signatures,
            "over": self.signatures,
        }
        return seat not in spoken[self.phase]


def advance(rules: LeagueRuleset, duel: Duel, seat: int, move: Mapping[str, Any]) -> Duel:
    """The duel after one seat's move. Raises `Refusal`, or `BadInput` for what is no move."""
    message = messages.read(move)
    if isinstance(message, GiveUp) and duel.steps and not duel.record:
        return _ended(duel, SEATS[1 - seat], given_up=True)
    match duel.awaits(seat) and duel.phase, message:
        case "greeting", Hello() as hello:
            return _greeted(rules, duel, seat, hello)
        case "committing", Commit(duel.round, digest):
            return replace(duel, digests=duel.digests | {seat: digest})
        case "revealing", Reveal(duel.round) as reveal:
            if messages.digest_of(duel.id, seat, move) != duel.digests[seat]:
                raise Refusal("That reveal is not what was committed to.")
            check_secret(rules, duel, seat, reveal)
            duel = replace(duel, reveals=duel.reveals | {seat: reveal})
            return duel if duel.awaits(1 - seat) else _next_round(rules, duel)
        case "signing", Sign(signature):
            return replace(duel, signatures=duel.signatures | {seat: signature})
    raise Refusal("The duel is not waiting for that move.")


def check_secret(rules: LeagueRuleset, duel: Duel, seat: int, reveal: Reveal) -> None:
    """Refuses a team or a choice that this round does not allow."""
    if isinstance(reveal, RevealTeam) and duel.round == TEAM_ROUND:
        admitted(rules, reveal.team)
    elif not isinstance(reveal, RevealChoice) or duel.round == TEAM_ROUND:
        raise Refusal("The duel is not waiting for that move.")
    elif duel.round == LEAD_ROUND:
        if not 0 <= reveal.choice < len(duel.teams[seat]):
            raise Refusal("That fighter is not on your team.")
    else:
        battle = duel.steps[-1].seen_from(seat).battle
        if refusal := why_not(rules, battle.you, battle.foe, reveal.choice):
            raise refusal


def _greeted(rules: LeagueRuleset, duel: Duel, seat: int, hello: Hello) -> Duel:
    if hello.ruleset != rules.id:
        raise Refusal("A duel needs the same version of Gamr on both sides.")
    if clean_name(hello.name) != hello.name:
        raise Refusal("A name is one line of plain text.")
    if any(each.key == hello.key for each in duel.hellos.values()):
        raise Refusal("A duel needs two players with different keys.")
    hellos = duel.hellos | {seat: hello}
    if len(hellos) < len(SEATS):
        return replace(duel, hellos=hellos)
    greetings = canonical.dumps([messages.spelt(hellos[each]) for each in SEATS])
    return replace(duel, hellos=hellos, id=sha256(greetings).hexdigest()[:32])


def _next_round(rules: LeagueRuleset, duel: Duel) -> Duel:
    """Both salts were fixed before either was seen, so nobody picked or foresaw this seed."""
    reveals = [duel.reveals[seat] for seat in SEATS]
    seed = derive(duel.id, duel.round, *(each.salt for each in reveals))[:SEED_DIGITS]
    after = replace(duel, round=duel.round + 1, digests={}, reveals={})
    if duel.round == TEAM_ROUND:
        return replace(after, teams=tuple(x.team for x in reveals if isinstance(x, RevealTeam)))
    choices = [each.choice for each in reveals if isinstance(each, RevealChoice)]
    if duel.round == LEAD_ROUND:
        after = replace(after, teams=tuple(map(_led_by, duel.teams, choices)))
        step = opening(rules, seed, evened(rules, after.teams))
    else:
        step = turn(rules, duel.steps[-1].battle, seed, choices)
    after = replace(after, seeds=(*duel.seeds, seed), steps=(*duel.steps, step))
    if result := step.battle.result:
        return _ended(after, SEATS[result == "lost"], given_up=False)
    return after


def _led_by(team: tuple[T, ...], lead: int) -> tuple[T, ...]:
    return (team[lead], *team[:lead], *team[lead + 1 :])


def _ended(duel: Duel, winner: Seat, *, given_up: bool) -> Duel:
    one, other = (
        Duellist(duel.hellos[seat].key, duel.hellos[seat].name, duel.teams[seat]) for seat in SEATS
    )
    played = zip(duel.steps[-1].battle.turns, duel.seeds[1:], strict=True)
    turns = tuple((*choices, seed) for choices, seed in played)
    record = DuelRecord(duel.id, (one, other), duel.seeds[0], turns, winner, given_up)
    return replace(duel, record=record)
