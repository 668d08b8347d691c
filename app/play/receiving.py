"""Reading links. Whatever comes out has passed the signatures and the rules."""

from typing import Annotated, TypeVar

import msgspec

from app.core.errors import BadInput
from app.ledger import jws, links
from app.play.content import ruleset
from app.play.daily import today
from app.play.game import Game
from app.play.originals import check_creator
from app.poc.battle import Battle
from app.poc.challenge import AcceptChallenge, welcome
from app.poc.forging import NoteResult
from app.poc.results import ChallengeResult, GauntletResult, bouts_of, confirm
from app.poc.ruleset import Ruleset
from app.poc.sources import Original, Traveller
from app.poc.stats import Contender

T = TypeVar("T")


class _Claims(msgspec.Struct):
    iss: str
    ruleset: str


class _ChallengeClaims(_Claims, forbid_unknown_fields=True):
    v: int
    fighters: Annotated[tuple[Traveller, ...], msgspec.Meta(min_length=1, max_length=1)]


class _ResultClaims(_Claims):
    result: ChallengeResult | GauntletResult


class Challenge(msgspec.Struct, frozen=True):
    sender: str
    signature: str
    traveller: Traveller
    challenger: Contender

    def accept(self, game: Game, full_strength: bool = False) -> AcceptChallenge:
        return AcceptChallenge(
            self.sender, self.traveller, self.signature, today(game), full_strength
        )


class Report(msgspec.Struct, frozen=True):
    """A result that has been replayed and holds."""

    sender: str
    rules: Ruleset
    result: ChallengeResult | GauntletResult
    battles: tuple[Battle, ...]


def open_link(text: str) -> Challenge | Report:
    link = links.unpack(text)
    rules = ruleset(_shaped(link, _Claims).ruleset[:40])
    if link.kind == "challenge":
        sent = _shaped(link, _ChallengeClaims)
        traveller = sent.fighters[0]
        check_creator(traveller.source)
        return Challenge(
            sent.iss, jws.signature_of(link.token), traveller, welcome(rules, traveller)
        )
    told = _shaped(link, _ResultClaims)
    for bout in bouts_of(told.result):
        check_creator(bout.you.source)
        check_creator(bout.foe.source)
    return Report(told.iss, rules, told.result, confirm(rules, told.result))


def noting(game: Game, report: Report) -> NoteResult | None:
    """The command that adds a result to a card's record, if it is new and the card is ours."""
    if not isinstance(report.result, ChallengeResult):
        return None
    bout = report.result.bout
    creator = bout.foe.source.creator if isinstance(bout.foe.source, Original) else None
    note = NoteResult(report.battles[0].foe.card.id, report.sender, bout.seed, bout.result)
    ours = game.did in (report.result.challenger, creator)
    return note if ours and not game.why_not(note) else None


def _shaped(link: links.Link, shape: type[T]) -> T:
    try:
        return msgspec.convert(link.claims, shape)
    except msgspec.ValidationError as error:
        raise BadInput("That link holds something that no version of the rules made.") from error
