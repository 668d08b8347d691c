"""An imported game's four trust answers."""

from app.play.byog.matching import is_well_known
from app.poc.model.tables import Import
from app.poc.packs.trust import QUESTIONS, Answers, answers, verified
from app.ui.base.hub import Hub
from app.ui.i18n.words import tr
from app.ui.kit.figures import glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.text import kicker, note, strong
from app.ui.theme.tokens import PAPER


def trust_panel(hub: Hub, game: Import) -> Panel:
    found = answers(hub.save, game, well_known=is_well_known(game))
    return answers_panel(found, verified(hub.save, game))


def answers_panel(found: Answers, is_verified: bool) -> Panel:
    looks = {
        True: ("check-circle", PAPER.good, tr("Yes")),
        False: ("close-octagon", PAPER.bad, tr("No")),
        None: ("help-circle-outline", PAPER.ink_soft, tr("Not known")),
    }
    lines: list[Part] = []
    said = None
    for question, answer in found.items():
        why = tr(answer.why, detail=answer.detail)
        icon, colour, word = looks[answer.yes]
        words = column(
            row(strong(tr(QUESTIONS[question])), strong(word, colour), STRETCH),
            None if why == said else note(why),
            gap=0,
        )
        said = why
        lines.append(row(glyph_figure(icon, 22, colour), words, grow=(0, 1)))
    if is_verified:
        return Panel(kicker(tr("Verified"), PAPER.good), *lines, margin=14)
    return Panel(kicker(tr("Unverified: up to Rare, and no cups")), *lines, margin=14)
