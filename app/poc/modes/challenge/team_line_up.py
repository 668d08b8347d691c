"""Who faces whom in a League challenge."""

from collections.abc import Sequence
from functools import cache, lru_cache

from msgspec.structs import replace

from app.core.rng import Stream
from app.poc.collection.library import own_combatant
from app.poc.league.battle import begin, take_turn
from app.poc.league.bots import reply, swap_sides
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.team import legal_team, lowered, team_of
from app.poc.model.card_sources import SharedFighter
from app.poc.model.cards import Card, Fighter
from app.poc.model.league import BotName, fresh_team
from app.poc.model.ruleset import Ruleset, TeamLoanRules
from app.poc.model.state import State
from app.poc.model.stats import Combatant, combatant
from app.poc.sharing.challenges import matched, welcome

Members = tuple[Combatant, ...]

_WARM_UP = 4  # softens the corrections after the first trials


def team_line_up(
    rules: LeagueRuleset, state: State, challengers: Sequence[SharedFighter], full_strength: bool
) -> tuple[Members, Members]:
    """Each challenger is matched to the fighter in its place. A newcomer borrows a team."""
    foes = legal_team(rules, [welcome(rules, each) for each in challengers])
    if state.player.active:
        yours = tuple(own_combatant(rules, state, each) for each in team_of(state))
    else:
        yours = tuple(
            combatant(rules, Fighter(card, rules.levels.starter)) for card in rules.starters
        )
    if not full_strength:
        foes = tuple(matched(rules, foe, yours[n % len(yours)]) for n, foe in enumerate(foes))
    if not state.player.active and rules.sharing.loans:
        return _team_on_loan(rules, rules.sharing.loans.team, foes), foes
    return yours, foes


def opposing_bot(rules: Ruleset, state: State) -> BotName:
    """A borrowed team meets the bot that it was measured against."""
    return "greedy" if rules.sharing.loans and not state.player.active else "lookahead"


@lru_cache(maxsize=4)
def _team_on_loan(rules: LeagueRuleset, terms: TeamLoanRules, foes: Members) -> Members:
    """A peer for each challenger, at the levels that win the aimed share of trial matches.

    A League match has no odds that can be worked out, so the quick bot plays both sides.
    """
    peers = [
        matched(rules, combatant(rules, Fighter(card, 1)), foe) for card, foe in _peers(rules, foes)
    ]

    @cache
    def team(steps: int) -> Members:
        """Each step is a level for one member, so that the odds move in small amounts."""
        raised = []
        for place, each in enumerate(peers):
            level = rules.levels.clamp(each.level + (steps + place) // len(peers))
            raised.append(lowered(rules, replace(each.fighter(), level=level), level))
        return tuple(combatant(rules, each) for each in raised)

    # In hundredths of a step: up after a loss and down after a win, by less each time, so that
    # it settles where the share of wins is the aim (the Robbins-Monro method).
    least, most = (100 * each * len(peers) for each in terms.levels)
    height = 0
    for trial in range(terms.trials):
        won = wins_trial(rules, str(trial), team((height + 50) // 100), foes)
        height += (terms.aim - 100 * won) * terms.stride * len(peers) // (trial + _WARM_UP)
        height = max(least, min(most, height))
    return team((height + 50) // 100)


def _peers(rules: LeagueRuleset, foes: Members) -> list[tuple[Card, Combatant]]:
    """Dex games of each challenger's genre, as near to its rarity as there are."""
    ranks, taken, peers = list(rules.rarities), {each.card.id for each in foes}, []
    for foe in foes:
        card = foe.card
        kin = [x for x in rules.dex.values() if x.genre == card.genre and x.id not in taken]
        gaps = {x.id: abs(ranks.index(x.rarity) - ranks.index(card.rarity)) for x in kin}
        peer = Stream(card.seed, "peer").pick([x for x in kin if gaps[x.id] == min(gaps.values())])
        taken.add(peer.id)
        peers.append((peer, foe))
    return peers


def wins_trial(rules: LeagueRuleset, seed: str, yours: Members, foes: Members) -> bool:
    """Whether your team wins when both sides always go for their hardest hit."""
    battle, _ = begin(rules, seed, fresh_team(yours), fresh_team(foes))
    while not battle.result:
        choices = reply(rules, swap_sides(battle), "greedy"), reply(rules, battle, "greedy")
        battle, _ = take_turn(rules, battle, *choices)
    return battle.result == "won"
