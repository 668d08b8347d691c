"""Asks for the player's name."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from app.poc.sharing.names import LONGEST_NAME, SetName
from app.ui.base.hub import Hub
from app.ui.i18n.words import tr
from app.ui.kit.buttons import ENTER, Button, Weight
from app.ui.kit.layout import STRETCH, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import lead, title
from app.ui.widgets.key_seal import seal_figure


def with_name(hub: Hub, then: Callable[[], object]) -> None:
    """Goes on at once if the player has a name, and otherwise once they have given one."""
    if hub.game.player.name:
        then()
    else:
        ask_name(hub, then)


def ask_name(hub: Hub, then: Callable[[], object] = lambda: None) -> None:
    """Asks for a name, or a new one. Cancelling does not go on."""
    sheet = Sheet(tr("What do your friends call you?"))
    box = dressed(
        QLineEdit(hub.game.player.name, maxLength=LONGEST_NAME, placeholderText=tr("Your name"))
    )
    box.setAccessibleName(tr("Your name"))
    box.selectAll()

    def accept() -> None:
        if hub.act(SetName(box.text())):
            sheet.dismiss()
            then()

    go = Button(tr("Carry on"), accept, Weight.FILLED)
    go.bar(hub.why_not(SetName(box.text())))
    box.textChanged.connect(lambda text: go.bar(hub.why_not(SetName(text))))
    words = tr("Your name goes beside this seal on whatever you share. You can change it later.")
    sheet.keys |= dict.fromkeys(ENTER, accept)
    sheet.fill(
        column(
            title(sheet.accessibleName(), 28),
            lead(words),
            row(seal_figure(hub.game.did, 44), box),
            6,
            row(STRETCH, sheet.button(tr("Cancel"), lambda: None, Weight.QUIET), go),
        )
    )
    sheet.default = box
    hub.cover(sheet)
