"""A challenge for a friend with no Gamr: the battles that its page carries, and their replies."""

from msgspec import Struct

from app.content import rulesets
from app.core.errors import Refusal
from app.core.rng import Stream, derive
from app.ledger import reply_codes
from app.play.game import Game
from app.play.links.create import shared_fighter
from app.poc.classic.battle import replay
from app.poc.classic.foresight import Turn, foresee
from app.poc.model.ruleset import Ruleset
from app.poc.model.tables import LIBRARY, Battle
from app.poc.modes.challenge.line_up import Loan, loans
from app.poc.results import untrue
from app.verify.links import Challenge, Opened, open_link

SEEDS = 32  # for each borrowed fighter; later tries go round again


class GuestBout(Struct, frozen=True):
    """One borrowed fighter's battles."""

    loan: Loan
    stem: list[int]  # of its reply codes
    seeds: list[list[Turn]]


class Invitation(Struct, frozen=True):
    challenge: Challenge
    tag: int
    bouts: list[GuestBout]


class GuestResult(Struct, frozen=True):
    """A guest's battle, replayed. Nothing shows who played it, so it is never saved."""

    rules: Ruleset
    battle: Battle  # as it ended; the guest is its `you`
    tries: int


def invitation(game: Game, link: str) -> Invitation:
    """All that the page of one of this save's Classic challenges needs of the rules."""
    challenge = open_link(link)
    assert isinstance(challenge, Challenge), "the link was made for this"
    rules, tag = challenge.rules, _tag(game, challenge.challenger.card.id)
    bouts = []
    for place, loan in enumerate(loans(rules, challenge.fighters[0])):
        seeds = [
            foresee(rules.battle, _seed(tag, place, tries), loan.you, loan.foe)
            for tries in range(1, SEEDS + 1)
        ]
        stem = reply_codes.stem(rulesets.CLASSICS.index(rules.id), tag, place)
        bouts.append(GuestBout(loan, stem, seeds))
    return Invitation(challenge, tag, bouts)


def open_arrival(game: Game, text: str) -> Opened | GuestResult:
    """The reply code or the link in some text."""
    reply = reply_codes.find(text)
    return open_reply(game, reply) if reply else open_link(text)


def open_reply(game: Game, reply: reply_codes.Reply) -> GuestResult:
    """Replays a guest's battle. The card was matched to the guest, so its growth does not count."""
    if reply.ruleset >= len(rulesets.CLASSICS):
        raise reply_codes.newer()
    rules = rulesets.ruleset(rulesets.CLASSICS[reply.ruleset])
    card_id = next((each for each in game.save.rows(LIBRARY) if _tag(game, each) == reply.card), "")
    if not card_id:
        raise Refusal("That reply code is for someone else's challenge: send it to them.")
    offered = loans(rules, shared_fighter(game, card_id))
    if reply.loan >= len(offered):
        raise untrue()
    loan, seed = offered[reply.loan], _seed(reply.card, reply.loan, reply.tries)
    try:
        *_, (battle, _) = replay(rules.battle, seed, loan.you, loan.foe, reply.moves)
    except Refusal as error:
        raise untrue() from error
    if not battle.result or max(battle.your_hp, battle.foe_hp) != reply.hp:
        raise untrue()
    return GuestResult(rules, battle, reply.tries)


def _tag(game: Game, card_id: str) -> int:
    """From the save's seed, which outlasts a change of key."""
    return Stream(game.player.seed, "page", card_id).below(reply_codes.CARD_TAGS)


def _seed(tag: int, loan: int, tries: int) -> str:
    return derive("guest", tag, loan, (tries - 1) % SEEDS)
