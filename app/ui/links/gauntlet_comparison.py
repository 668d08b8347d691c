"""A friend's Gauntlet beside the player's own."""

from collections.abc import Callable
from functools import partial

from app.play.game import today
from app.play.links.gauntlet_text import Clear, own_clear
from app.poc.modes.gauntlet.runs import open_days
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import long_date, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.printed_table import table
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import kicker, note, strong, title
from app.ui.theme.tokens import PAPER


def comparison_sheet(
    hub: Hub, theirs: Clear, who: Part, *said: Part, watch: Callable[[], object] | None = None
) -> Sheet:
    """With no `watch`, the run came as plain text. Nothing here names an opponent or a move."""
    own = own_clear(hub.save, theirs.day)
    sheet = Sheet(_verdict(own, theirs))
    playable = not own and theirs.day in open_days(hub.save, today(hub.game))
    spoils = None
    buttons = [
        sheet.button(
            tr("Close"),
            lambda: None,
            Weight.FILLED if not (playable or (own and watch)) else Weight.QUIET,
        )
    ]
    if watch and own:
        buttons.append(sheet.button(tr("Watch their run"), watch, Weight.FILLED))
    elif watch:
        warning = tr("You have not cleared this day. Their replay gives away its fights and rolls.")
        spoils = Panel(strong(warning, PAPER.bad, wrap=True), fill=PAPER.bad_tint, margin=10)
        buttons.append(sheet.button(tr("Watch anyway"), watch, Weight.OUTLINED))
    if playable:
        play = partial(hub.go, Place.GAUNTLET, theirs.day)
        buttons.append(sheet.button(tr("Play it first"), play, Weight.FILLED))
    fights = [tr("Fight {number}", number=number) for number, _ in enumerate(theirs.tries, 1)]
    runs = table(
        ("", *fights, tr("Attempts"), tr("Turns")),
        [
            (who, *_cells(theirs)),
            (strong(tr("You")), *(_cells(own) if own else ["–"] * (len(fights) + 2))),
        ],
        wide=0,
    )
    above = kicker(f"{tr('Daily Gauntlet')} · {long_date(theirs.day)}")
    unsigned = None if watch else note(tr("This came as plain text, so it cannot be checked."))
    heading = title(sheet.accessibleName(), 28)
    sheet.fill(
        column(above, heading, *said, runs, spoils, unsigned, row(STRETCH, *buttons, gap=2)), 760
    )
    return sheet


def _cells(clear: Clear) -> list[object]:
    return [
        *(tr("try {attempt}", attempt=each) for each in clear.tries),
        clear.attempts,
        clear.turns,
    ]


def _verdict(own: Clear | None, theirs: Clear) -> str:
    if own is None:
        return tr("Can you do better?")
    if own.rank == theirs.rank:
        return tr("A dead heat")
    return tr("Your run wins" if own.rank < theirs.rank else "Their run wins")
