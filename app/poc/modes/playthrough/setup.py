"""All that decides a run before its first choice, and the party that it starts with."""

from collections.abc import Iterable
from datetime import date

from app.core.errors import Refusal
from app.core.rng import Stream
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.team import legal_team
from app.poc.model.card_sources import BuiltIn, SharedFighter
from app.poc.model.cards import GENRES, Card
from app.poc.modes.playthrough.content import Content, content_of
from app.poc.modes.playthrough.party import Member, Party
from app.poc.modes.playthrough.tables import LONGEST_SEED, Setup
from app.poc.sharing.fighters import receive_fighter

_SEED_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"  # none is mistaken for another
_SEED_LENGTH = 8


def short_seed(*labels: str | int) -> str:
    """One that can be read out to a friend."""
    rolls = Stream("playthrough", *labels)
    return "".join(rolls.pick(_SEED_LETTERS) for _ in range(_SEED_LENGTH))


def lent(cards: Iterable[Card]) -> tuple[SharedFighter, ...]:
    return tuple(SharedFighter(BuiltIn(card.id), 1) for card in cards)


def loaners(rules: LeagueRuleset, seed: str) -> list[Card]:
    """A Common of each genre, which anyone may start with."""
    commons = Stream(seed, "loaners").shuffled(rules.dex_by_rarity["common"])
    return [next(card for card in commons if card.genre == genre) for genre in GENRES]


def drawn_team(rules: LeagueRuleset, seed: str) -> list[Card]:
    """Dex games of different genres, for as long as the budget and the places last."""
    content = content_of(rules)
    team: list[Card] = []
    for card in Stream(seed, "team").shuffled(list(rules.dex.values())):
        fits = cost_of(content, [*team, card]) <= content.start.budget
        if fits and card.genre not in (each.genre for each in team):
            team.append(card)
    return team[: rules.league.team_size]


def daily_setup(rules: LeagueRuleset, day: date) -> Setup:
    seed, unlocks = short_seed("daily", day.isoformat()), content_of(rules).unlocks
    packs = tuple(key for key, each in unlocks.items() if each.kind == "pack")
    return Setup(seed, lent(drawn_team(rules, seed)), packs=packs, day=day)


def cost_of(content: Content, cards: Iterable[Card]) -> int:
    return sum(content.start.costs[card.rarity] for card in cards)


def budget_with(content: Content, kit: str) -> int:
    return content.start.budget + (content.unlock(kit).budget if kit else 0)


def first_party(rules: LeagueRuleset, setup: Setup) -> Party:
    """Or a refusal, if no run could begin like this."""
    content = content_of(rules)
    _check(rules, content, setup)
    team = legal_team(rules, [receive_fighter(rules, each) for each in setup.team])
    cost, budget = cost_of(content, (each.card for each in team)), budget_with(content, setup.kit)
    if cost > budget:
        raise Refusal(
            "That team costs {cost} points, and the budget is {budget}.", cost=cost, budget=budget
        )
    start = content.start
    members = tuple(Member(each.card, each.stage, each.loadout) for each in team)
    coins = start.coins + (budget - cost) * start.coins_a_point
    return Party(members, start.level, start.hp, coins, content.plus[: setup.plus])


def _check(rules: LeagueRuleset, content: Content, setup: Setup) -> None:
    if not (setup.seed.isascii() and setup.seed.isalnum() and len(setup.seed) <= LONGEST_SEED):
        raise Refusal("A seed is 1 to {most} letters and digits.", most=LONGEST_SEED)
    if not 0 <= setup.plus <= len(content.plus):
        raise Refusal("New Game+ runs from 1 to {most}.", most=len(content.plus))
    for key in setup.packs:
        content.unlock(key)
    if setup.kit and content.unlock(setup.kit).kind != "kit":
        raise Refusal("“{id}” is not a starting kit.", id=setup.kit)
    if setup.day and setup != daily_setup(rules, setup.day):
        raise Refusal("That is not the daily Playthrough of {day}.", day=setup.day)
