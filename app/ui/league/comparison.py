"""A fighter in the team builder, beside the one that it would replace."""

from app.content.rulesets import league
from app.poc.collection.library import own_combatant
from app.poc.league.moves import moveset
from app.poc.league.ruleset import CupRules
from app.poc.league.team import lowered
from app.poc.model.cards import STATS, Fighter, Stat
from app.poc.model.names import STAT
from app.poc.model.stats import Combatant
from app.ui.base.hub import Hub
from app.ui.i18n.words import card_name, tr
from app.ui.kit.figures import genre_tag
from app.ui.kit.layout import STRETCH, Panel, Part, Rule, column, row
from app.ui.kit.text import heading, kicker, note, strong
from app.ui.theme.tokens import PAPER
from app.ui.widgets.quirks import move_line, quirk_summary


def comparison(
    hub: Hub, fighter: Fighter, replaced: Fighter | None, cup: CupRules | None
) -> list[Part]:
    """With a cup, stats and moves are those that each would have in it."""
    rules = league()

    def entering(each: Fighter) -> Combatant:
        return own_combatant(rules, hub.save, lowered(rules, each, cup.level) if cup else each)

    new = entering(fighter)
    old = entering(replaced) if replaced and replaced is not fighter else None
    stats = [_stat(stat, new, old) for stat in STATS]
    losing = None
    if old:
        above = kicker(tr("In place of {name}", name=card_name(old.card)))
        losing = Panel(above, quirk_summary(rules, old.card), fill=PAPER.well, gap=2, margin=10)
    return [
        row(column(heading(card_name(new.card))), genre_tag(new.card.genre), grow=(1, 0)),
        row(*stats, gap=4, grow=[1] * len(stats)),
        quirk_summary(rules, new.card),
        Rule(),
        *(move_line(rules, move) for move in moveset(rules, new)),
        losing,
    ]


def _stat(stat: Stat, new: Combatant, old: Combatant | None) -> Panel:
    gain = new.stats[stat] - old.stats[stat] if old else 0
    colour = PAPER.good if gain > 0 else PAPER.bad
    change = note(f"{gain:+}".replace("-", "−"), colour, wrap=False) if gain else None
    figure = row(strong(str(new.stats[stat])), change, STRETCH, gap=4)
    return Panel(note(tr(STAT[stat]), wrap=False), figure, fill=PAPER.sheet, gap=0, margin=6)
