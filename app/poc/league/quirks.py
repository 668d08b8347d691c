"""Every card's quirk, and the bond that a team of one family shares."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from app.core.rng import Stream
from app.poc.league.effects.passive import Family, Passive
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import Card
from app.poc.model.league import Team
from app.poc.model.stats import Combatant

BOND_SIZE = 3


@lru_cache(maxsize=4096)
def quirk_of(rules: LeagueRuleset, card: Card) -> Passive | None:
    """A built-in card has its own. Any other's follows its emblem, which its words chose."""
    quirks = rules.quirks
    if card.source not in ("forged", "imported") or not rules.draws.quirks:
        return quirks.cards.get(card.id)
    fitting = _chosen_by(rules, card.emblem)
    return quirks.stock[fitting or Stream(card.seed, "quirk").pick(rules.draws.quirks)]


@lru_cache(maxsize=512)
def _chosen_by(rules: LeagueRuleset, emblem: str) -> str | None:
    return next((key for key, each in rules.quirks.emblems.items() if emblem in each.split()), None)


def families(rules: LeagueRuleset, cards: Iterable[Card]) -> Counter[Family]:
    return Counter(quirk.family for card in cards if (quirk := quirk_of(rules, card)))


def team_passives(rules: LeagueRuleset, team: Team) -> tuple[Passive, ...]:
    """What works for whoever leads: its bond if it has one, and then its perks."""
    bonds = _bonds(rules, team.members) if team.quirks else ()
    return (*bonds, *(rules.perks[each] for each in team.perks))


@lru_cache(maxsize=256)
def _bonds(rules: LeagueRuleset, members: tuple[Combatant, ...]) -> tuple[Passive, ...]:
    counts = families(rules, (each.card for each in members))
    return tuple(bond for key, bond in rules.quirks.bonds.items() if counts[key] >= BOND_SIZE)
