"""Cups: eight entrants, three rounds, and rivals who grow smarter."""

from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.rng import Stream, derive
from app.poc.classic.encounter import require_free
from app.poc.collection.growth import highest_stage
from app.poc.collection.library import award_xp, own_combatant, pay, require_no_battle, spend
from app.poc.collection.tallies import count
from app.poc.league.ruleset import CupRules, LeagueRuleset, league_of
from app.poc.league.team import LeagueCommand, barred_from, lowered, open_match, team_of
from app.poc.model.cards import Fighter, Stats
from app.poc.model.facts import CupEnded, CupEntered, Result
from app.poc.model.league import Cup, Entrant, InCup, TeamBattle
from app.poc.model.state import Draft, State
from app.poc.model.stats import combatant

# How far each seat gets by itself. Seat 2 ** n survives to meet the player in round n.
_ROUND_OF_SEAT = (0, 0, 1, 0, 2, 0, 1, 0)


class EnterCup(LeagueCommand, frozen=True):
    type = "enter-cup"
    cup: str

    def run(self, draft: Draft) -> None:
        rules = league_of(draft.rules)
        terms, team = rules.league.cup(self.cup), team_of(draft)
        require_free(draft)
        if running_cup(rules, draft):
            raise Refusal("Finish or withdraw from the cup that you are in first.")
        for fighter in team:
            if refusal := barred_from(draft, terms, fighter.card):
                raise refusal
        spend(draft, terms.fee)
        seed = derive(draft.player.seed, "cup", count(draft, "cups"))
        yours = tuple(
            own_combatant(rules, draft, lowered(rules, each, terms.level)) for each in team
        )
        entrants = (Entrant("", yours), *_rivals(rules, terms, Stream(seed, "rivals")))
        draft.update_player(cup=Cup(terms.id, seed, entrants))
        draft.tell(CupEntered(terms.name, terms.fee))


class FightRound(LeagueCommand, frozen=True):
    type = "cup-round"
    lead: int = 0  # both teams are seen first, and then the player picks who starts

    def run(self, draft: Draft) -> None:
        rules = league_of(draft.rules)
        cup = _required(rules, draft)
        yours = list(cup.entrants[0].team)
        if not 0 <= self.lead < len(yours):
            raise Refusal("That fighter is not on your team.")
        yours.insert(0, yours.pop(self.lead))
        teams, mind = (yours, next_rival(cup).team), rules.league.rounds[cup.won].mind
        open_match(draft, InCup(), derive(cup.seed, "round", cup.won), teams, mind)


class Withdraw(LeagueCommand, frozen=True):
    type = "withdraw"

    def run(self, draft: Draft) -> None:
        rules = league_of(draft.rules)
        require_no_battle(draft)
        _knock_out(draft, rules, _required(rules, draft))


def running_cup(rules: LeagueRuleset, state: State) -> Cup | None:
    cup = state.player.cup
    return cup if cup and not cup.out and cup.won < len(rules.league.rounds) else None


def next_rival(cup: Cup) -> Entrant:
    return cup.entrants[1 << cup.won]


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


def settle(draft: Draft, battle: TeamBattle, result: Result) -> None:
    rules = league_of(draft.rules)
    cup = _required(rules, draft)
    terms = rules.league.cup(cup.id)
    if result != "won":
        _knock_out(draft, rules, cup)
        return
    for member in battle.you.members:
        award_xp(draft, member.card.id, terms.level)
    pay(draft, terms.prizes[cup.won], "prize")
    draft.update_player(cup=replace(cup, won=cup.won + 1))
    if not running_cup(rules, draft):
        draft.tell(CupEnded(terms.name, champion=True))
        count(draft, f"trophy:{cup.id}")
        count(draft, "trophies")


def _required(rules: LeagueRuleset, state: State) -> Cup:
    if cup := running_cup(rules, state):
        return cup
    raise Refusal("You are not in a cup.")


def _knock_out(draft: Draft, rules: LeagueRuleset, cup: Cup) -> None:
    draft.update_player(cup=replace(cup, out=True))
    draft.tell(CupEnded(rules.league.cup(cup.id).name, champion=False))


def _rivals(rules: LeagueRuleset, terms: CupRules, rolls: Stream) -> list[Entrant]:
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
            team.append(combatant(rules, replace(fighter, stage=stage)))
        rivals.append(Entrant(names[number].pop(), tuple(team)))
    return rivals
