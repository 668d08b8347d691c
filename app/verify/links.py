"""Reading links. Whatever comes out has passed the signatures and the rules."""

from typing import Annotated, TypeVar

import msgspec

from app.content.rulesets import ruleset
from app.core.errors import BadInput
from app.ledger import jws, links
from app.play.game import Game
from app.play.gauntlet import today
from app.play.links.originals import check_creator
from app.play.replays import MatchReplay, Replay
from app.poc.league.ruleset import LeagueRuleset, league_of
from app.poc.model.card_sources import SharedFighter
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import Command
from app.poc.model.stats import Combatant
from app.poc.modes.challenge.commands import AcceptChallenge, welcome
from app.poc.modes.challenge.teams import AcceptTeamChallenge, legal_team
from app.poc.results import (
    AnyResult,
    GauntletResult,
    TeamResult,
    confirm,
    confirm_team,
    fighters_of,
)
from app.poc.sharing.originals import NoteResult

T = TypeVar("T")


class _Claims(msgspec.Struct):
    iss: str
    ruleset: str


class _ChallengeClaims(_Claims, forbid_unknown_fields=True):
    v: int
    fighters: Annotated[tuple[SharedFighter, ...], msgspec.Meta(min_length=1, max_length=6)]


class _ResultClaims(_Claims):
    result: AnyResult


class Challenge(msgspec.Struct, frozen=True):
    sender: str
    signature: str
    fighters: tuple[SharedFighter, ...]
    challengers: tuple[Combatant, ...]
    in_league: bool

    @property
    def challenger(self) -> Combatant:
        return self.challengers[0]

    def accept(self, game: Game, full_strength: bool = False) -> Command:
        terms = self.signature, today(game), full_strength
        if self.in_league:
            return AcceptTeamChallenge(self.sender, self.fighters, *terms)
        return AcceptChallenge(self.sender, self.fighters[0], *terms)


class Report(msgspec.Struct, frozen=True):
    """A result that has been replayed and holds. The last four fields are of its last battle."""

    sender: str
    result: AnyResult
    replay: Replay | MatchReplay
    seed: str
    you: Combatant
    foes: tuple[Combatant, ...]
    won: bool


def open_link(text: str) -> Challenge | Report:
    link = links.unpack(text)
    rules = ruleset(_shaped(link, _Claims).ruleset[:40])
    return _challenge(link, rules) if link.kind == "challenge" else _report(link, rules)


def noting(game: Game, report: Report) -> list[NoteResult]:
    """The commands that add a result to the records of our cards, if it is new to them."""
    result = report.result
    if isinstance(result, GauntletResult):
        return []
    sent = result.foe if isinstance(result, TeamResult) else (result.bout.foe,)
    notes = [
        NoteResult(foe.card.id, report.sender, report.seed, "won" if report.won else "lost")
        for each, foe in zip(sent, report.foes, strict=True)
        if game.did in (result.challenger, getattr(each.source, "creator", None))
    ]
    return [note for note in notes if not game.why_not(note)]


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
    return Challenge(
        sent.iss, signature, sent.fighters, challengers, isinstance(rules, LeagueRuleset)
    )


def _report(link: links.Link, rules: Ruleset) -> Report:
    told = _shaped(link, _ResultClaims)
    for each in fighters_of(told.result):
        check_creator(each.source)
    if isinstance(told.result, TeamResult):
        match = confirm_team(league_of(rules), told.result)
        ending = match.seed, match.you.members[0], match.foe.members, match.result == "won"
        return Report(told.iss, told.result, MatchReplay(league_of(rules), match), *ending)
    battles = confirm(rules, told.result)
    last = battles[-1]
    ending = last.seed, last.you, (last.foe,), last.result == "won"
    return Report(told.iss, told.result, Replay(rules, battles), *ending)


def _shaped(link: links.Link, shape: type[T]) -> T:
    try:
        return msgspec.convert(link.claims, shape)
    except msgspec.ValidationError as error:
        raise BadInput("That link holds something that no version of the rules made.") from error
