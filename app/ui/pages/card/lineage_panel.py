"""Where an original has been, as far as this library knows."""

from app.poc.model.tables import DEFENCES, LINEAGES
from app.ui.base.hub import Hub
from app.ui.i18n.words import tr
from app.ui.kit.figures import glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Part, row
from app.ui.kit.text import kicker, note, strong
from app.ui.theme.tokens import PAPER
from app.ui.widgets.key_seal import first_forger, key_name, person, seal_figure

_RIVALS_SHOWN = 8


def lineage_panel(hub: Hub, card_id: str) -> Panel | None:
    lineage, record = hub.save.get(LINEAGES, card_id), hub.save.get(DEFENCES, card_id)
    parts: list[Part] = []
    if lineage:
        creator, generation = lineage.original.creator, lineage.generation
        steps: list[Part] = [person(hub, creator, tr("Creator"))]
        if generation > 2:
            steps.append(note(tr("{count} unknown", count=generation - 2)))
        if lineage.sender not in (None, creator):
            steps.append(
                person(hub, str(lineage.sender), tr("Remix {number}", number=generation - 1))
            )
        if generation:
            steps.append(person(hub, hub.game.did, tr("Remix {number}", number=generation)))
        chain = [
            part for step in steps for part in (step, glyph_figure("arrow-right", 16, PAPER.edge))
        ]
        parts += [kicker(tr("Lineage")), row(*chain[:-1], STRETCH)]
        if first := first_forger(hub, hub.save.fighter(card_id).card.seed, creator):
            parts.append(note(first))
    if record and record.held + record.fell:
        words = tr(
            "Against challengers: held {held}, fell {fell}", held=record.held, fell=record.fell
        )
        rivals = [seal_figure(did, 26) for did in record.beaten_by[-_RIVALS_SHOWN:]]
        parts.append(
            row(strong(words), STRETCH, note(tr("Beaten by")) if rivals else None, *rivals, gap=5)
        )
    if record and record.remixed_by:
        names = ", ".join(key_name(hub, did) for did in record.remixed_by[-_RIVALS_SHOWN:])
        parts.append(strong(tr("Remixed by: {names}", names=names), wrap=True))
    return Panel(*parts, margin=14) if parts else None
