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
    """The active fighter, and Commons of other genres while the budget lasts."""
    content, team = content_of(rules), [state.active_fighter().card]
    for card in loaners(rules, next_seed(state))[::-2] + loaners(rules, next_seed(state)):
        fits = cost_of(content, [*team, card]) <= content.start.budget
        if fits and card.genre not in (each.genre for each in team):
            team.append(card)
    return [card.id for card in team[: rules.league.team_size]]
