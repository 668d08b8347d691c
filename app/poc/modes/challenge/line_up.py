"""Who faces whom in a challenge."""

from collections.abc import Sequence

from app.poc.collection.library import own_combatant
from app.poc.combat.damage import edge
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.team import legal_team, team_of
from app.poc.model.card_sources import SharedFighter
from app.poc.model.cards import Fighter
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import State
from app.poc.model.stats import Combatant, combatant
from app.poc.sharing.challenges import matched, welcome


def line_up(
    rules: Ruleset, state: State, challenger: SharedFighter, full_strength: bool
) -> tuple[Combatant, Combatant]:
    """Your fighter and the challenger. A newcomer borrows the starter that suits it."""
    foe = welcome(rules, challenger)
    if state.player.active:
        you = own_combatant(rules, state, state.active_fighter())
    else:
        borrowed = max(rules.starters, key=lambda card: edge(rules, card.genre, foe.card.genre))
        you = combatant(rules, Fighter(borrowed, rules.levels.starter))
    return you, foe if full_strength else matched(rules, foe, you)


def team_line_up(
    rules: LeagueRuleset, state: State, challengers: Sequence[SharedFighter], full_strength: bool
) -> tuple[Sequence[Combatant], Sequence[Combatant]]:
    """Each challenger is matched to the fighter in its place. A newcomer borrows the starters."""
    foes = legal_team(rules, [welcome(rules, each) for each in challengers])
    if state.player.active:
        yours = [own_combatant(rules, state, each) for each in team_of(state)]
    else:
        yours = [combatant(rules, Fighter(card, rules.levels.starter)) for card in rules.starters]
    if full_strength:
        return yours, foes
    return yours, [matched(rules, foe, yours[n % len(yours)]) for n, foe in enumerate(foes)]
