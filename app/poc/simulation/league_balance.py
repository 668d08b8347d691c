"""Measures the League on random teams of equal level and rarity."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import combinations, count, islice
from statistics import median
from typing import NamedTuple, get_args

from msgspec.structs import replace

from app.core.rng import Stream, derive
from app.poc.combat.damage import edge
from app.poc.league.battle import begin, take_turn
from app.poc.league.bots import reply, swap_sides
from app.poc.league.effects.actor import Role
from app.poc.league.effects.base import Effect
from app.poc.league.effects.passive import Family, Passive
from app.poc.league.facts import Fired, Switched
from app.poc.league.moves import moveset
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import GENRES, RARITIES, Card, Fighter, Manifest, Rarity
from app.poc.model.facts import Fact
from app.poc.model.league import SWITCH, BotName, Team, TeamBattle, fresh_team
from app.poc.model.minting import mint
from app.poc.model.stats import combatant

Teams = tuple[Team, Team]
Bots = tuple[BotName, BotName]

REMATCHES = 30  # fights that estimate one pairing's win chance
_LEVELS = (10, 25, 40)
_THINKERS: Bots = ("lookahead", "lookahead")
# Teams of Commons, lead first, whose three quirks are of one family.
FAMILY_TEAMS: dict[Family, tuple[str, ...]] = {
    "burn": ("haunted-house", "pipe-mania", "zombies-ate-my-neighbors"),
    "faint": ("manic-miner", "clock-tower", "rogue"),
    "ramp": ("freeciv", "columns", "dragon-quest"),
    "shield": ("bubble-bobble", "battlezone", "wizardry"),
    "switch": ("pitfall", "mule", "openttd"),
}


class Fight(NamedTuple):
    ended: TeamBattle
    facts: list[Fact]
    roles: Counter[str]  # what kinds of choice the first bot made, leaving out forced switches


def team_at(rules: LeagueRuleset, cards: Iterable[Card], level: int) -> Team:
    return fresh_team([combatant(rules, Fighter(card, level)) for card in cards])


def random_teams(rules: LeagueRuleset, seed: str, rarity: Rarity | None = None) -> Teams:
    rolls, size = Stream(seed, "teams"), rules.league.team_size
    level = rolls.pick(_LEVELS)
    cards = rolls.shuffled(rules.dex_by_rarity[rarity or rolls.pick(RARITIES)])
    return team_at(rules, cards[:size], level), team_at(rules, cards[size : 2 * size], level)


def fight(rules: LeagueRuleset, seed: str, teams: Teams, bots: Bots = _THINKERS) -> Fight:
    (battle, facts), roles = begin(rules, seed, *teams), Counter[str]()
    while not battle.result:
        choice = reply(rules, swap_sides(battle), bots[0])
        if battle.you.condition.hp and battle.foe.condition.hp:
            moves = moveset(rules, battle.you.fighter)
            roles["switch" if choice >= SWITCH else moves[choice - 1].role] += 1
        battle, told = take_turn(rules, battle, choice, reply(rules, battle, bots[1]))
        facts += told
    return Fight(battle, facts, roles)


class Study:
    """Each figure is a share of `fights` fights, on seeds of its own."""

    def __init__(self, rules: LeagueRuleset, fights: int, seed: str) -> None:
        self._rules, self._fights, self._seed = rules, fights, seed

    def headline(self) -> dict[str, float]:
        rules = self._rules
        behind = (
            (seed, teams)
            for seed, teams in self._drawn("underdog")
            if edge(rules, teams[0].fighter.card.genre, teams[1].fighter.card.genre) < 0
        )
        mirrors = (
            (seed, (team, replace(team, quirks=False))) for seed, (team, _) in self._drawn("quirks")
        )
        return {
            "lookahead_beats_greedy": self._won(self._drawn("greedy"), ("lookahead", "greedy")),
            "greedy_beats_random": self._won(self._drawn("random"), ("greedy", "random")),
            "underdog_wins": self._won(behind),
            "quirks_win": self._won(mirrors),
        }

    def in_depth(self, card_fights: int) -> dict[str, object]:
        """A card is in one fight in 25, so its figures need a sample of their own."""
        pairings = max(1, self._fights // 10)
        close = 0
        for seed, teams in islice(self._drawn("pairing"), pairings):
            again = (fight(self._rules, derive(seed, n), teams) for n in range(REMATCHES))
            close += 0.2 <= sum(each.ended.result == "won" for each in again) / REMATCHES <= 0.8
        return {
            "close_pairings": close / pairings,
            "pairings": pairings,
            **self._cards(card_fights),
            "outsiders_win": self._won(self._outsiders()),
            "family_teams": self._families(),
        }

    def _drawn(self, purpose: str, rarity: Rarity | None = None) -> Iterator[tuple[str, Teams]]:
        for number in count():
            seed = derive(self._seed, purpose, number)
            yield seed, random_teams(self._rules, seed, rarity)

    def _won(self, drawn: Iterable[tuple[str, Teams]], bots: Bots = _THINKERS) -> float:
        fought = (fight(self._rules, *each, bots) for each in islice(drawn, self._fights))
        return sum(each.ended.result == "won" for each in fought) / self._fights

    def _cards(self, fights: int) -> dict[str, object]:
        picked, won, fielded, fired = (Counter[str]() for _ in range(4))
        roles, rounds = Counter[str](), []
        quirks = {each: self._rules.quirks.cards[each] for each in self._rules.dex}
        for drawn in islice(self._drawn("cards"), fights):
            battle, facts, chosen = fight(self._rules, *drawn)
            roles += chosen
            rounds.append(battle.round)
            entered = {each.name for each in facts if isinstance(each, Switched)}
            quirky = {(each.name, each.passive) for each in facts if isinstance(each, Fired)}
            for team in (battle.you, battle.foe):
                for place, member in enumerate(team.members):
                    card = member.card
                    picked.update((card.id, card.genre))
                    won.update((card.id, card.genre) * team.standing)
                    if place == 0 or card.name in entered:
                        fielded[card.id] += 1
                        fired[card.id] += (card.name, quirks[card.id].name) in quirky
        return {
            "card_fights": fights,
            "genre_wins": {genre: won[genre] / max(1, picked[genre]) for genre in GENRES},
            "choices": {role: roles[role] / roles.total() for role in (*get_args(Role), "switch")},
            "median_turns": median(rounds),
            "longest_turns": max(rounds),
            "quirk_names": len({each.name for each in quirks.values()}),
            "quirk_rules": len({shape_of(each) for each in quirks.values()}),
            "card_wins": {each: won[each] / picked[each] for each in sorted(fielded)},
            "quirk_fires": {each: fired[each] / fielded[each] for each in sorted(fielded)},
        }

    def _outsiders(self) -> Iterator[tuple[str, Teams]]:
        """Cards from outside the dex, with stock quirks, against dex cards of their rarity."""
        for seed, (team, rivals) in self._drawn("outsiders"):
            cards = (
                mint(
                    self._rules,
                    Manifest(str(n), str(n), each.card.genre),
                    each.card.rarity,
                    "imported",
                    f"{seed}/{n}",
                )
                for n, each in enumerate(team.members)
            )
            yield seed, (team_at(self._rules, cards, team.fighter.level), rivals)

    def _families(self) -> dict[Family, dict[str, float]]:
        """Each family's team against random Commons, and against each of the others."""

        def pitted(ours: Family, theirs: Family | None) -> Iterator[tuple[str, Teams]]:
            for seed, (_, rivals) in self._drawn(f"{ours}/{theirs}", "common"):
                team = partial(self._family_team, rivals.fighter.level)
                yield seed, (team(ours), team(theirs) if theirs else rivals)

        table = {family: {"random": self._won(pitted(family, None))} for family in FAMILY_TEAMS}
        for one, other in combinations(FAMILY_TEAMS, 2):
            table[one][other] = self._won(pitted(one, other))
            table[other][one] = 1 - table[one][other]
        return table

    def _family_team(self, level: int, family: Family) -> Team:
        cards = (self._rules.dex[each] for each in FAMILY_TEAMS[family])
        return team_at(self._rules, cards, level)


def shape_of(quirk: Passive) -> tuple[object, ...]:
    """Its rules without their numbers, so that two which differ only in those count as one."""
    return tuple(
        (
            rule.when,
            rule.every > 1,
            rule.limit > 0,
            *rule.conditions,
            *(_aim(each) for each in rule.do),
        )
        for rule in quirk.rules
    )


def _aim(effect: Effect) -> tuple[object, ...]:
    return effect.kind, *(getattr(effect, field, None) for field in ("who", "stat", "per"))
