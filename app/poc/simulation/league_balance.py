"""Measures the League on random teams of equal level and rarity."""

from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from statistics import median

from app.core.rng import Stream, derive
from app.poc.combat.damage import edge
from app.poc.league.battle import begin, take_turn
from app.poc.league.bots import reply, swap_sides
from app.poc.league.moves import moveset
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import GENRES, RARITIES, Fighter
from app.poc.model.league import SWITCH, BotName, TeamBattle
from app.poc.model.stats import Combatant, combatant

Teams = tuple[list[Combatant], list[Combatant]]

REMATCHES = 30  # fights that estimate one pairing's win chance


def random_teams(rules: LeagueRuleset, seed: str) -> Teams:
    rolls, size = Stream(seed, "teams"), rules.league.team_size
    level = rolls.pick([cup.level for cup in rules.league.cups])
    cards = rolls.shuffled(rules.dex_by_rarity[rolls.pick(RARITIES)])
    sides = [combatant(rules, Fighter(card, level)) for card in cards[: 2 * size]]
    return sides[:size], sides[size:]


def fight(
    rules: LeagueRuleset,
    seed: str,
    teams: Teams,
    minds: tuple[BotName, BotName],
    roles: Counter[str],
) -> TeamBattle:
    """Counts in `roles` what kind of choice the first mind made, leaving out forced switches."""
    battle = begin(seed, *teams)
    while not battle.result:
        choice = reply(rules, swap_sides(battle), minds[0])
        if battle.you.condition.hp and battle.foe.condition.hp:
            moves = moveset(rules, battle.you.fighter.card)
            roles["switch" if choice >= SWITCH else moves[choice - 1].role] += 1
        battle, _ = take_turn(rules, battle, choice, reply(rules, battle, minds[1]))
    return battle


def _seeds(seed: str, purpose: str) -> Iterator[str]:
    return (derive(seed, purpose, number) for number in count())


def headline(rules: LeagueRuleset, fights: int, seed: str) -> dict[str, float]:
    """The quick figures: how the bots fare against each other."""

    def share(minds: tuple[BotName, BotName], *, underdog: bool = False) -> float:
        drawn = ((each, random_teams(rules, each)) for each in _seeds(seed, "/".join(minds)))
        if underdog:
            drawn = (
                (each, teams)
                for each, teams in drawn
                if edge(rules, teams[0][0].card.genre, teams[1][0].card.genre) < 0
            )
        ended = (fight(rules, *each, minds, Counter()) for each in islice(drawn, fights))
        return sum(battle.result == "won" for battle in ended) / fights

    return {
        "lookahead_beats_greedy": share(("lookahead", "greedy")),
        "greedy_beats_random": share(("greedy", "random")),
        "underdog_wins": share(("lookahead", "lookahead"), underdog=True),
    }


def in_depth(rules: LeagueRuleset, fights: int, seed: str) -> dict[str, object]:
    """Look-ahead against itself: `fights` fresh pairings, and a tenth as many fought many times."""
    minds: tuple[BotName, BotName] = ("lookahead", "lookahead")
    roles: Counter[str] = Counter()
    fielded: Counter[tuple[str, bool]] = Counter()
    rounds = []
    for each in islice(_seeds(seed, "mirror"), fights):
        battle = fight(rules, each, random_teams(rules, each), minds, roles)
        rounds.append(battle.round)
        for team in (battle.you, battle.foe):
            fielded.update((member.card.genre, team.standing) for member in team.members)
    pairings, close = max(1, fights // 10), 0
    for each in islice(_seeds(seed, "pairing"), pairings):
        teams, again = random_teams(rules, each), islice(_seeds(each, "rematch"), REMATCHES)
        wins = sum(fight(rules, one, teams, minds, Counter()).result == "won" for one in again)
        close += 0.2 <= wins / REMATCHES <= 0.8
    return {
        "close_pairings": close / pairings,
        "pairings": pairings,
        "genre_wins": {
            genre: fielded[genre, True] / max(1, fielded[genre, True] + fielded[genre, False])
            for genre in GENRES
        },
        "choices": {
            role: roles[role] / roles.total()
            for role in ("attack", "signature", "status", "switch")
        },
        "median_turns": median(rounds),
        "longest_turns": max(rounds),
    }
