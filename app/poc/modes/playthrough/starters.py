"""Who may start a run: the library, and a few Commons on loan."""

from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import Fighter
from app.poc.model.state import State
from app.poc.model.tables import LIBRARY
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.progress import next_seed
from app.poc.modes.playthrough.setup import cost_of, loaners


def on_loan(rules: LeagueRuleset, state: State) -> dict[str, Fighter]:
    """They change with each run, and leave out whatever is owned."""
    cards = loaners(rules, next_seed(state))
    return {card.id: Fighter(card, 1) for card in cards if not state.get(LIBRARY, card.id)}


def available(rules: LeagueRuleset, state: State) -> dict[str, Fighter]:
    return {**state.rows(LIBRARY), **on_loan(rules, state)}


def suggested(rules: LeagueRuleset, state: State) -> list[str]:
    """The active fighter, then other genres within the budget: the player's own before loans."""
    content, team = content_of(rules), [state.active_fighter().card]
    size, cheapest = rules.league.team_size, content.start.costs["common"]
    owned = sorted(
        state.rows(LIBRARY).values(), key=lambda each: (-each.stage, -each.level, each.card.id)
    )
    lent = loaners(rules, next_seed(state))
    for card in [*(each.card for each in owned), *lent[::-2], *lent]:
        if len(team) == size or card.genre in (each.genre for each in team):
            continue
        # A dearer game must leave enough for the places after it.
        kept = 0 if card.rarity == "common" else cheapest * (size - len(team) - 1)
        if cost_of(content, [*team, card]) + kept <= content.start.budget:
            team.append(card)
    return [card.id for card in team]
