"""Deals what a stop offers. Each stop has streams of its own, so no other choice moves them."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from app.core.rng import Stream
from app.poc.league.moves import moveset, suits
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import FIRST_MOVES, Card, Rarity
from app.poc.modes.playthrough.content import FightRules, content_of
from app.poc.modes.playthrough.maps import Stop, games_of
from app.poc.modes.playthrough.outcomes import (
    AnyOutcome,
    Heal,
    Offer,
    Recruit,
    Revive,
    UpgradeMove,
)
from app.poc.modes.playthrough.party import Party, fighter_of, held, term
from app.poc.modes.playthrough.tables import Setup

POWER_UPS = ("common", "rare")
SAVE_POINT = _REST, _PRACTISE = "Rest", "Practise"  # its offers' labels


class Deal:
    """It is the `Dealer` that outcomes call on. It never deals the same thing twice."""

    def __init__(self, rules: LeagueRuleset, setup: Setup, party: Party, where: str) -> None:
        self._rules, self._content, self._setup = rules, content_of(rules), setup
        self._party, self._where = party, where
        self._dealt: set[object] = set()
        self._beaten: Sequence[Card] = ()
        self._upgrades = 0

    def at_stop(self, stop: Stop) -> tuple[Offer, ...]:
        rules, content, party = self._rules, self._content, self._party
        if stop.kind == "event":
            return self.offers(content.events[stop.name].options)
        if stop.kind == "shop":
            share = 100 + term(rules, party, "prices")
            return self.offers(
                replace(each, price=each.price * share // 100) for each in content.shop
            )
        rest = content.rest + term(rules, party, "rest")
        resting = [Offer((Heal(rest), Revive(rest)), _REST)] if rest > 0 else []
        return self.offers([*resting, *[Offer((UpgradeMove(), UpgradeMove()), _PRACTISE)] * 2])

    def draft(self, fight: FightRules, beaten: Sequence[Card]) -> tuple[Offer, ...]:
        self._beaten = beaten
        size = self._content.draft_size + term(self._rules, self._party, "offers")
        return self.offers(fight.draft)[:size]

    def offers(self, blanks: Iterable[Offer]) -> tuple[Offer, ...]:
        """Those of them that can be filled in."""
        found = []
        for offer in blanks:
            do, otherwise = self.outcomes(offer.do), self.outcomes(offer.otherwise)
            if len(do) + len(otherwise) == len(offer.outcomes):
                found.append(replace(offer, do=do, otherwise=otherwise))
        return tuple(found)

    def outcomes(self, blanks: Iterable[AnyOutcome]) -> tuple[AnyOutcome, ...]:
        dealt = (each.dealt(self) for each in blanks)
        return tuple(self._joining(each) for each in dealt if each is not None)

    def perk(self, kind: str) -> str | None:
        perks = self._rules.perks
        if kind in perks:
            return kind
        for key in self._rolls("perks").shuffled(list(perks)):
            perk = perks[key]
            fits = kind == perk.tier or (kind == perk.family and perk.tier in POWER_UPS)
            unlocked = perk.pack in ("", *self._setup.packs)
            if fits and unlocked and key not in self._party.perks and self._is_new(key):
                return key
        return None

    def held_perk(self, *tiers: str) -> str | None:
        own = held(self._rules, self._party, *tiers)
        return next(
            (key for key in self._rolls("lose").shuffled(list(self._rules.perks)) if key in own),
            None,
        )

    def card(self, rarity: Rarity | None) -> Card | None:
        """With no rarity asked for, one of those just beaten comes first."""
        rules, rolls = self._rules, self._rolls("recruits")
        era = rolls.shuffled(games_of(rules, self._content.eras[self._party.era]))
        for card in (*self._beaten, *era, *rolls.shuffled(list(rules.dex.values()))):
            fits = rarity in (None, card.rarity) and card.source == "dex"
            if fits and self._party.place_of(card.id) is None and self._is_new(card.id):
                return card
        return None

    def upgrade(self) -> tuple[Card, int, str] | None:
        """Members take turns, so that each is offered one before any is offered two."""
        rules, party = self._rules, self._party
        members = self._rolls("upgraded").shuffled(party.members)
        member = members[self._upgrades % len(members)]
        self._upgrades += 1
        fighter = fighter_of(rules, party, member)
        moves = zip(fighter.loadout or FIRST_MOVES, moveset(rules, fighter), strict=True)
        found = [
            (member.card, number, key)
            for number, move in moves
            for key, upgrade in rules.league.upgrades.items()
            # A move that is only carried until a later one is learnt would waste it.
            if suits(move, upgrade) and number in (member.loadout or FIRST_MOVES)
        ]
        return next(
            filter(self._is_new, self._rolls(f"upgrades/{member.card.id}").shuffled(found)), None
        )

    def _joining(self, outcome: AnyOutcome) -> AnyOutcome:
        """A recruit is evolved for its era, and is only hurt if it takes somebody's place."""
        if not (isinstance(outcome, Recruit) and outcome.card):
            return outcome
        rules, party = self._rules, self._party
        stage = min(party.era + 1, rules.rating(outcome.card.rating).top_stage)
        is_full = len(party.members) >= rules.league.team_size
        return replace(outcome, stage=stage, hp=outcome.hp if is_full else 100)

    def _rolls(self, purpose: str) -> Stream:
        return Stream(self._setup.seed, self._where, purpose)

    def _is_new(self, thing: object) -> bool:
        new = thing not in self._dealt
        self._dealt.add(thing)
        return new
