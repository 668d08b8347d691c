"""A team as a row of cards."""

from collections.abc import Sequence

from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.stats import Combatant
from app.ui.i18n.words import card_name
from app.ui.kit.figures import card_figure, creature_figure
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.text import kicker
from app.ui.widgets.quirks import quirk_summary


def team_cards(team: Sequence[Combatant], width: int) -> Part:
    cards = (card_figure(each.card, width, stage=each.stage, level=each.level) for each in team)
    return row(*cards, STRETCH, gap=0)


def team_quirks(rules: LeagueRuleset, team: Sequence[Combatant]) -> Part:
    """A panel for each member with its quirk, or nothing under a ruleset without them."""
    panels = [
        Panel(
            row(
                creature_figure(each.card, 64, each.stage),
                column(kicker(card_name(each.card)), summary, STRETCH, gap=1),
                gap=6,
                grow=(0, 1),
            ),
            margin=10,
        )
        for each in team
        if (summary := quirk_summary(rules, each.card))
    ]
    return row(*panels, gap=8, grow=[1] * len(panels)) if panels else None
