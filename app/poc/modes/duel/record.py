"""A finished duel, as both players sign it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from app.core.errors import Refusal
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.card_sources import SharedFighter
from app.poc.modes.duel.battle import Step, evened, opening, turn
from app.poc.sharing.names import LONGEST_NAME, clean_name

KIND = "duel"  # as the Record lists it
SEED_DIGITS = 8  # enough to hide a turn's rolls, and few enough to keep a link short

Seat = Literal[0, 1]
Hex32 = Annotated[str, Meta(pattern="^[0-9a-f]{32}$", max_length=32)]
Seed = Annotated[str, Meta(pattern="^[0-9a-f]{8}$", max_length=SEED_DIGITS)]
Key = Annotated[str, Meta(max_length=56)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Signature = Annotated[str, Meta(max_length=86)]
SentTeam = Annotated[tuple[SharedFighter, ...], Meta(max_length=6)]


class Duellist(Struct, frozen=True, forbid_unknown_fields=True):
    key: Key
    name: Name
    team: SentTeam  # the lead first


class DuelRecord(Struct, frozen=True, forbid_unknown_fields=True):
    id: Hex32
    players: tuple[Duellist, Duellist]
    seed: Seed  # the opening's
    turns: tuple[tuple[int, int, Seed], ...]  # each seat's choice, and the turn's seed
    winner: Seat
    given_up: bool

    def is_of(self, key: str) -> bool:
        return any(player.key == key for player in self.players)

    def seat_of(self, key: str) -> int:
        for seat, player in enumerate(self.players):
            if player.key == key:
                return seat
        raise Refusal("That duel was fought by two other players.")


def replayed(rules: LeagueRuleset, record: DuelRecord, seat: int) -> list[Step]:
    """The opening and each turn as one seat saw them, once the duel is known to end as claimed."""
    untrue = Refusal("That result does not follow from the rules.")
    one, other = record.players
    if one.key == other.key or any(clean_name(each.name) != each.name for each in record.players):
        raise untrue
    steps = [opening(rules, record.seed, evened(rules, (one.team, other.team)))]
    try:
        for first, second, seed in record.turns:
            steps.append(turn(rules, steps[-1].battle, seed, (first, second)))
    except Refusal as error:
        raise untrue from error
    if steps[-1].battle.result != (None if record.given_up else ("won", "lost")[record.winner]):
        raise untrue
    return [each.seen_from(seat) for each in steps]
