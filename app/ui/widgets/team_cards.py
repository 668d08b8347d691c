"""A team as a row of cards."""

from collections.abc import Sequence

from app.poc.model.stats import Combatant
from app.ui.kit.figures import card_figure
from app.ui.kit.layout import STRETCH, Part, row


def team_cards(team: Sequence[Combatant], width: int) -> Part:
    cards = (card_figure(each.card, width, stage=each.stage, level=each.level) for each in team)
    return row(*cards, STRETCH, gap=0)
