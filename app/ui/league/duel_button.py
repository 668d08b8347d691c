"""The way into a live duel."""

from functools import partial

from app.ui.base.hub import Hub
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button
from app.ui.kit.text import explain


def duel_button(hub: Hub) -> Button:
    button = Button(tr("Host a duel"), partial(_host, hub), icon="sword-cross")
    explain(button, tr("Your League team against a friend's, at one level. Both choose in secret."))
    return button


def _host(hub: Hub) -> None:
    from app.play.duel.served import duel_game
    from app.ui.live.hosting import host

    host(hub, duel_game())
