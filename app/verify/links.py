"""Reading links. Whatever comes out has passed the signatures and the rules."""

from datetime import date
from typing import Annotated, TypeVar

import msgspec

from app.content.rulesets import ruleset
from app.core.errors import BadInput
from app.ledger import jws, links
from app.poc.league.ruleset import LeagueRuleset, league_of
from app.poc.league.team import legal_team
from app.poc.model.card_sources import SharedFighter
from app.poc.model.engine import Command
from app.poc.model.league import TeamBattle
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import State
from app.poc.model.stats import Combatant
from app.poc.modes.challenge.commands import AcceptChallenge, AcceptTeamChallenge
from app.poc.modes.playthrough.commands import Race
from app.poc.modes.playthrough.history import daily_run
from app.poc.modes.playthrough.tables import Run
from app.poc.replays import MatchReplay, Replay
from app.poc.results import (
    AnyResult,
    DuelResult,
    GauntletResult,
    RunResult,
    TeamResult,
    confirm,
    confirm_run,
    confirm_team,
    fighters_of,
    untrue,
)
from app.poc.sharing.challenges import star_of, welcome
from app.poc.sharing.names import LONGEST_NAME, LONGEST_TAUNT, clean_name, clean_taunt
from app.poc.sharing.rivals import challenge_id
from app.poc.sharing.tables import Contest
from app.verify.duels import confirm_duel
from app.verify.originals import check_creator

T = TypeVar("T")
MOST_REMIXES = 3
_MOST_TRIES = 9999


class _Claims(msgspec.Struct, kw_only=True):
    iss: str
    ruleset: str
    name: Annotated[str, msgspec.Meta(max_length=LONGEST_NAME)] = ""
    taunt: Annotated[str, msgspec.Meta(max_length=LONGEST_TAUNT)] = ""
    remixes: Annotated[tuple[str, ...], msgspec.Meta(max_length=MOST_REMIXES)] = ()


class _ChallengeClaims(_Claims, forbid_unknown_fields=True):
    v: int
    fighters: Annotated[tuple[SharedFighter, ...], msgspec.Meta(min_length=1, max_length=6)]
    round: int = 0  # only there to make a rematch a new challenge


class _ResultClaims(_Claims):
    result: AnyResult | RunResult | DuelResult
    challenge: Annotated[str, msgspec.Meta(pattern=r"^[\w-]{0,12}$")] = ""
    contest: Contest | None = None
    again: bool = False


class Signed(msgspec.Struct, frozen=True, kw_only=True):
    """What any link may say of its sender, and the link itself."""

    sender_name: str = ""
    taunt: str = ""
    remixes: tuple[str, ...] = ()  # the ids of originals that they say they have remixed
    link: str = ""


class Challenge(Signed, frozen=True):
    sender: str
    signature: str
    fighters: tuple[SharedFighter, ...]
    challengers: tuple[Combatant, ...]
    rules: Ruleset  # the link's, under which it is previewed and fought

    @property
    def id(self) -> str:
        return challenge_id(self.signature)

    @property
    def star(self) -> Combatant:
        return star_of(self.challengers)

    @property
    def in_league(self) -> bool:
        return isinstance(self.rules, LeagueRuleset)

    @property
    def challenger(self) -> Combatant:
        return self.challengers[0]

    def accept(
        self, today: date, full_strength: bool = False, borrowed: str | None = None
    ) -> Command:
        """The command that begins the fight."""
        terms = self.signature, today, full_strength, self.rules.id, True
        if self.in_league:
            return AcceptTeamChallenge(self.sender, self.fighters, *terms)
        return AcceptChallenge(self.sender, self.fighters[0], *terms, borrowed)


class Report(Signed, frozen=True):
    """A result that has been replayed and holds. From `seed` to `won` is its last battle."""

    sender: str
    result: AnyResult | DuelResult
    replay: Replay | MatchReplay
    seed: str
    you: Combatant
    foes: tuple[Combatant, ...]
    won: bool
    challenge: str = ""  # the id of the challenge that was fought
    contest: Contest | None = None  # the sender's fights against it; release 1 does not say

    @property
    def tries(self) -> int | None:
        if isinstance(self.result, GauntletResult):
            return sum(self.result.attempts)
        return self.contest.tries if self.contest else None


class SharedRun(Signed, frozen=True):
    """A Playthrough that has been replayed and holds, or one not yet begun, to race."""

    sender: str
    rules: LeagueRuleset
    run: Run
    battles: tuple[TeamBattle, ...]
    again: bool = False  # it is of a daily, and was not the sender's first try

    def race(self) -> Command:
        return Race(self.run.setup, self.rules.id)

    def would_spoil(self, state: State | None) -> bool:
        """Whether it is of a daily that this save has not played to its end."""
        day = self.run.setup.day
        own = daily_run(state, day) if day and state else None
        return day is not None and not (own and own.over)


Opened = Challenge | Report | SharedRun


def open_link(text: str) -> Opened:
    """The challenge or result in some text, once it has verified."""
    link = links.unpack(text)
    claims = _shaped(link, _Claims)
    rules = ruleset(claims.ruleset[:40])
    opened = _challenge(link, rules) if link.kind == "challenge" else _report(link, rules)
    name, taunt = clean_name(claims.name), clean_taunt(claims.taunt)
    return msgspec.structs.replace(
        opened, sender_name=name, taunt=taunt, remixes=claims.remixes, link=link.text
    )


def _challenge(link: links.Link, rules: Ruleset) -> Challenge:
    sent = _shaped(link, _ChallengeClaims)
    for each in sent.fighters:
        check_creator(each.source)
    challengers = tuple(welcome(rules, each) for each in sent.fighters)
    if isinstance(rules, LeagueRuleset):
        legal_team(rules, challengers)
    elif len(challengers) > 1:
        raise BadInput("A Classic challenge has one fighter.")
    signature = jws.signature_of(link.token)
    return Challenge(sent.iss, signature, sent.fighters, challengers, rules)


def _report(link: links.Link, rules: Ruleset) -> Report | SharedRun:
    told = _shaped(link, _ResultClaims)
    if isinstance(told.result, RunResult):
        for each in told.result.setup.team:
            check_creator(each.source)
        run, fought = confirm_run(league_of(rules), told.result)
        return SharedRun(told.iss, league_of(rules), run, tuple(fought), told.again)
    if isinstance(told.result, DuelResult):
        return _duel(league_of(rules), told.iss, told.result)
    for each in fighters_of(told.result):
        check_creator(each.source)
    report = _replayed(rules, told.iss, told.result)
    if told.contest and not _could_follow(told.contest, report.won):
        raise untrue()
    return msgspec.structs.replace(report, challenge=told.challenge, contest=told.contest)


def _duel(rules: LeagueRuleset, sender: str, result: DuelResult) -> Report:
    replay, duel = confirm_duel(rules, result, sender), result.duel
    you, foes = replay.battle.you.members[0], replay.battle.foe.members
    return Report(sender, result, replay, duel.id, you, foes, duel.winner == duel.seat_of(sender))


def _replayed(rules: Ruleset, sender: str, result: AnyResult) -> Report:
    if isinstance(result, TeamResult):
        match = confirm_team(league_of(rules), result)
        ending = match.seed, match.you.members[0], match.foe.members, match.result == "won"
        return Report(
            sender, result, MatchReplay(league_of(rules), match, "team-challenge"), *ending
        )
    battles = confirm(rules, result)
    last = battles[-1]
    ending = last.seed, last.you, (last.foe,), last.result == "won"
    return Report(sender, result, Replay(rules, battles), *ending)


def _could_follow(contest: Contest, won: bool) -> bool:
    """Whether a contest can stand so just after a fight that was won, or lost."""
    if not 1 <= contest.tries <= _MOST_TRIES:
        return False
    if contest.won_at is None:
        return not won
    return contest.won_at < contest.tries or (won and contest.won_at == contest.tries)


def _shaped(link: links.Link, shape: type[T]) -> T:
    try:
        return msgspec.convert(link.claims, shape)
    except msgspec.ValidationError as error:
        raise BadInput("That link holds something that no version of the rules made.") from error
