"""What the player carries through a run: a few fighters, coins and perks."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import Card, Fighter, Loadout, Upgrades
from app.poc.model.league import Condition, Team
from app.poc.model.stats import Combatant, combatant

FULL = 1000  # health is kept in thousandths, so that it grows with a fighter's HP
_FIRST_STAGE_CAP = 2


class Member(Struct, frozen=True, omit_defaults=True):
    card: Card
    stage: int = 1  # all that it has; each era lets one more of them count
    loadout: Loadout = ()
    upgrades: Upgrades = ()
    health: int = FULL


class Party(Struct, frozen=True, omit_defaults=True):
    members: tuple[Member, ...]
    level: int  # everybody's
    hp: int  # as in the ruleset's start
    coins: int
    perks: tuple[str, ...] = ()  # power-ups, glitches, and New Game+'s rules
    era: int = 0

    def with_health(self, change: Callable[[int], int]) -> "Party":
        members = (replace(each, health=min(FULL, change(each.health))) for each in self.members)
        return replace(self, members=tuple(members))

    def without(self, *perks: str) -> "Party":
        return replace(self, perks=tuple(each for each in self.perks if each not in perks))

    def place_of(self, card_id: str) -> int | None:
        return next((n for n, each in enumerate(self.members) if each.card.id == card_id), None)


def term(rules: LeagueRuleset, party: Party, name: str) -> int:
    """The sum of what the party's perks change about one thing."""
    return sum(rules.perks[each].terms.get(name, 0) for each in party.perks)


def held(rules: LeagueRuleset, party: Party, *tiers: str) -> tuple[str, ...]:
    return tuple(each for each in party.perks if rules.perks[each].tier in tiers)


def with_hp(fighter: Combatant, percentage: int) -> Combatant:
    return replace(fighter, stats=replace(fighter.stats, hp=fighter.stats.hp * percentage // 100))


def fighter_of(rules: LeagueRuleset, party: Party, member: Member) -> Combatant:
    stage = min(member.stage, _FIRST_STAGE_CAP + party.era)
    plain = combatant(rules, Fighter(member.card, party.level, 0, stage, loadout=member.loadout))
    share = (party.hp + party.level) * (100 + term(rules, party, "hp")) // 100
    return replace(with_hp(plain, share), upgrades=member.upgrades)


def as_team(rules: LeagueRuleset, party: Party, lead: int = 0) -> Team:
    """If that lead is down, the first who is standing leads."""
    fighters = tuple(fighter_of(rules, party, each) for each in party.members)
    conditions = tuple(
        Condition(-(-fighter.stats.hp * member.health // FULL))
        for fighter, member in zip(fighters, party.members, strict=True)
    )
    if not conditions[lead].hp:
        lead = next((n for n, each in enumerate(conditions) if each.hp), lead)
    perks = held(rules, party, "common", "rare", "glitch", "boon")
    return Team(fighters, conditions, lead, perks=perks)


def bruised(party: Party, team: Team) -> Party:
    """The party with the HP that a battle has left it."""
    members = (
        replace(member, health=max(min(1, now.hp), FULL * now.hp // fighter.stats.hp))
        for member, fighter, now in zip(party.members, team.members, team.conditions, strict=True)
    )
    return replace(party, members=tuple(members))
