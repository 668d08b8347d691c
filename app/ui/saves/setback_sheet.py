"""Shows two states of a save side by side, and asks before the further one is given up."""

from collections.abc import Callable

from PySide6.QtCore import QDateTime, QLocale

from app.play.saves.standing import Standing
from app.ui.i18n.words import figure, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.layout import STRETCH, Panel, Part, Rule, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import kicker, label, lead, note, strong, title
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER

Choice = tuple[str, Callable[[], object]]
Side = tuple[str, Standing | None]  # a caption, and the state if it is known


def setback_sheet(
    heading: str, body: str, ahead: Side, behind: Side, *choices: Choice, stay: str = ""
) -> Sheet:
    """Enter changes nothing. `stay` names that button, where “Cancel” would not say enough."""
    spoken = (
        f"{caption}: {', '.join(' '.join(line) for line in _lines(standing))}."
        for caption, standing in (ahead, behind)
    )
    sheet = Sheet(" ".join([heading, body, *spoken]))
    buttons = [sheet.button(*choice, Weight.OUTLINED) for choice in choices]
    cancel = sheet.button(stay or tr("Cancel"), lambda: None, Weight.FILLED)
    sides = row(_panel(*ahead), _panel(*behind), gap=12, grow=(1, 1))
    sheet.fill(
        column(title(heading, 28), lead(body), 6, sides, 10, row(STRETCH, *buttons, cancel, gap=2)),
        700,
    )
    return sheet


def _lines(standing: Standing | None) -> list[tuple[str, str]]:
    names = tr("Last played"), tr("Games"), tr("Best level"), tr("Gold")
    if standing is None:
        return [(name, tr("Not known")) for name in names]
    when = tr("Not known")
    if standing.at:
        moment = QDateTime.fromSecsSinceEpoch(int(standing.at.timestamp()))
        when = QLocale().toString(moment, "d MMM yyyy, HH:mm")
    values = when, figure(standing.games), str(standing.best_level), figure(standing.gold)
    return list(zip(names, values, strict=True))


def _panel(caption: str, standing: Standing | None) -> Panel:
    parts: list[Part] = [kicker(caption)]
    for name, value in _lines(standing):
        named = label(name, fonts.text(15), PAPER.ink_soft, wrap=False)
        shown = strong(value) if standing else note(value, wrap=False)
        parts += [Rule(), row(named, STRETCH, shown)]
    return Panel(*parts, margin=16)
