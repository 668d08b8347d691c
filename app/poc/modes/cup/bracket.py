"""Who is in a cup, and how far each has got."""

from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.rng import Stream
from app.poc.collection.growth import highest_stage
from app.poc.league.moves import with_newest_move
from app.poc.league.ruleset import CupRules, LeagueRuleset
from app.poc.model.cards import Fighter, Stats
from app.poc.model.league import BotName, Cup, Entrant
from app.poc.model.state import State
from app.poc.model.stats import combatant

# How far each seat gets by itself. Seat 2 ** n survives to meet the player in round n.
_ROUND_OF_SEAT = (0, 0, 1, 0, 2, 0, 1, 0)


def next_rival(cup: Cup) -> Entrant:
    return cup.entrants[1 << cup.won]


def next_bot(rules: LeagueRuleset, cup: Cup) -> BotName:
    league = rules.league
    return (league.cup(cup.id).minds or [each.mind for each in league.rounds])[cup.won]


def bracket(cup: Cup) -> list[list[int | None]]:
    """The seats left in each round and then the champion; None where it is still to be played."""
    rounds: list[list[int | None]] = [list(range(len(cup.entrants)))]
    while len(rounds[-1]) > 1:
        number, width = len(rounds), 1 << len(rounds)
        seats: list[int | None] = list(range(0, len(cup.entrants), width))
        if number > cup.won:
            seats[0] = 1 << (number - 1)
        rounds.append(seats if cup.out or number <= cup.won else [None] * len(seats))
    return rounds


def draw_rivals(rules: LeagueRuleset, terms: CupRules, rolls: Stream) -> list[Entrant]:
    names = [rolls.shuffled(each.rivals) for each in rules.league.rounds]
    rivals = []
    for number in _ROUND_OF_SEAT[1:]:
        pool = [
            card
            for card in rules.dex.values()
            if card.rarity in terms.rarities[number] and (card.rating or 0) <= terms.top_rating
        ]
        team = []
        for card in rolls.shuffled(pool)[: rules.league.team_size]:
            fighter = Fighter(card, terms.level, training=Stats(*[terms.ranks[number]] * 4))
            stage = min(number + 1, highest_stage(rules, fighter))
            team.append(combatant(rules, with_newest_move(rules, replace(fighter, stage=stage))))
        rivals.append(Entrant(names[number].pop(), tuple(team)))
    return rivals


def running_cup(state: State) -> Cup | None:
    cup = state.player.cup
    return cup if cup and cup.running else None


def required_cup(state: State) -> Cup:
    if cup := running_cup(state):
        return cup
    raise Refusal("You are not in a cup.")
