"""What a rival's link has just changed."""

from typing import NamedTuple

from app.poc.collection.facts import GoldGained
from app.poc.model.facts import Fact, narrate
from app.poc.sharing.facts import Fought, RemixSeen
from app.ui.battle.rewards import reward_line
from app.ui.i18n.words import tr
from app.ui.kit.figures import glyph_figure
from app.ui.kit.layout import Panel, Part, row
from app.ui.kit.text import strong
from app.ui.theme.tokens import PAPER


class News(NamedTuple):
    """The rival to show on the Challenges screen."""

    rival: str
    facts: tuple[Fact, ...] = ()
    taunt: str = ""


def news_panel(news: News) -> Panel | None:
    lines: list[Part] = []
    for fact in news.facts:
        if isinstance(fact, Fought | RemixSeen):
            icon = "shield-sword" if isinstance(fact, Fought) else "source-fork"
            words = strong(narrate(fact, tr), wrap=True)
            lines.append(row(glyph_figure(icon, 18, PAPER.good), words, grow=(0, 1)))
        elif isinstance(fact, GoldGained):
            lines.append(reward_line(fact))
    return Panel(*lines, fill=PAPER.good_tint, gap=4, margin=12) if lines else None
