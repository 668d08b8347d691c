"""The team that a player brings to a duel."""

from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.team import team_of
from app.poc.model.cards import Fighter
from app.poc.model.state import State
from app.poc.model.tables import LIBRARY


def duel_team(rules: LeagueRuleset, state: State) -> list[Fighter]:
    """The League team, made up to full size so that nobody is outnumbered.

    Empty places go to the player's highest-level cards, and then to starters on loan.
    """
    picked = team_of(state) if state.player.active else []
    owned = sorted(state.rows(LIBRARY).values(), key=lambda each: (-each.level, each.card.id))
    lent = [Fighter(card, rules.levels.starter) for card in rules.starters]
    team: dict[str, Fighter] = {}
    for each in (*picked, *owned, *lent):
        team.setdefault(each.card.id, each)
    return [*team.values()][: rules.league.team_size]
