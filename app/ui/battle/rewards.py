"""A line of a result sheet for each thing that was won."""

from PySide6.QtWidgets import QLayout

from app.poc.collection.facts import GOLD_REASONS, XP_REASONS, GoldGained, XpGained
from app.poc.model.facts import Fact, narrate
from app.ui.i18n.words import tr
from app.ui.kit.figures import Figure, glyph_figure
from app.ui.kit.layout import row
from app.ui.kit.text import label, strong
from app.ui.theme.tokens import PAPER
from app.ui.widgets.logo import paint_coin


def reward_line(fact: Fact) -> QLayout | None:
    if isinstance(fact, XpGained):
        icon, why = glyph_figure("star", 18, PAPER.pick), XP_REASONS[fact.reason]
        amount = strong(tr("+{xp:,} XP", xp=fact.amount), PAPER.pick)
    elif isinstance(fact, GoldGained):
        icon, why = Figure(paint_coin, 18, 18), GOLD_REASONS[fact.reason]
        amount = strong(tr("+{gold:,} gold", gold=fact.amount), PAPER.gold_ink)
    elif fact.is_headline:
        return row(
            glyph_figure("fire", 18, PAPER.tiles["orange"]),
            strong(narrate(fact, tr), wrap=True),
            grow=(0, 1),
        )
    else:
        return None
    return row(icon, label(tr(why)), amount, grow=(0, 1))
