"""The question that an invite asks. Nothing is connected to until the player says yes."""

from functools import partial
from ipaddress import ip_address

from PySide6.QtCore import Qt

from app.ledger.invites import Invite, place_words
from app.ledger.links import BadLink
from app.play.live.catalog import live_game
from app.ui.base.hub import Hub
from app.ui.i18n.words import game_name, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.figures import Figure
from app.ui.kit.layout import STRETCH, Panel, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import kicker, lead, note, strong, title
from app.ui.links.name_sheet import with_name
from app.ui.live.door import knock
from app.ui.live.seats import paint_seat
from app.ui.live.visit import Visit
from app.ui.theme.tokens import PAPER


def offer_to_join(hub: Hub, invite: Invite) -> None:
    """It raises if the invite is to a game that this Gamr lacks."""
    arcade_game = live_game(invite.game)
    if arcade_game is None:
        raise BadLink("newer")
    seated = hub.hold if isinstance(hub.hold, Visit) and not hub.hold.session.ending else None
    if seated and seated.invite == invite:
        hub.toast(tr("You are already at that table."))
        return
    place = place_words(invite.address, invite.port)
    heading = tr("{name} invites you to {game}", name=invite.host, game=game_name(arcade_game))
    asking = tr("This will connect to {place}. Join?", place=place)
    sheet = Sheet(f"{heading} {asking}")
    join = partial(with_name, hub, partial(knock, hub, arcade_game, invite))
    buttons = (
        sheet.button(tr("Cancel"), lambda: None, Weight.QUIET),
        sheet.button(tr("Join"), join, Weight.FILLED, key="J"),
    )
    # A link can bring this up while the player is pressing Enter for something else.
    sheet.default = None
    sheet.keys[Qt.Key.Key_J] = buttons[1].click
    facts = Panel(
        note(_whereabouts(invite.address)),
        note(tr("The host will see your name and your address. Join only people whom you know.")),
        strong(tr("Joining leaves the table that you are at."), PAPER.bad) if seated else None,
        gap=2,
        margin=14,
    )
    badge = Figure(partial(paint_seat, seat=0, name=invite.host), 56, 56)
    top = row(badge, column(kicker(tr("Live table")), title(heading, 28), gap=0), grow=(0, 1))
    sheet.fill(column(top, lead(asking), facts, 4, row(STRETCH, *buttons, gap=2)), 640)
    hub.cover(sheet)


def _whereabouts(address: str) -> str:
    if ip_address(address).is_loopback:
        return tr("That address is this computer's.")
    if ip_address(address).is_global:
        return tr("That address is on the internet.")
    return tr("That address is on a local network or a VPN.")
