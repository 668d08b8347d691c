"""Opening a table for friends: the host's name, the network to listen on, and their seat."""

import gc
from functools import partial
from importlib import import_module

from app.arcade.game import ArcadeGame
from app.ui.base.hub import Hub
from app.ui.i18n.words import game_name, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.layout import STRETCH, Panel, Part, Scroller, column, holding, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import kicker, lead, note, strong, title
from app.ui.links.name_sheet import with_name
from app.ui.live.addresses import Address, own_addresses
from app.ui.live.door import Door
from app.ui.theme.tokens import PAPER

_ROW, _MOST_ROWS = 62, 4


def host(hub: Hub, arcade_game: ArcadeGame) -> None:
    """Says where Gamr will listen, and asks. Then it opens the waiting room."""
    with_name(hub, partial(hub.attempt, partial(_offer, hub, arcade_game)))


def _offer(hub: Hub, arcade_game: ArcadeGame) -> None:
    addresses = own_addresses()
    sheet = Sheet(tr("Host a table"))

    def choice(address: Address) -> Part:
        first = address is addresses[0] and not address.public
        listen = partial(_listen, hub, arcade_game, address.address)
        button = sheet.button(tr("Host here"), listen, Weight.FILLED if first else Weight.OUTLINED)
        button.setAccessibleName(tr("Host on {address}", address=address.address))
        name = " · ".join(filter(None, (address.address, address.interface)))
        reach = note(_reach(address), PAPER.bad if address.public else PAPER.ink_soft)
        return row(column(strong(name), reach, gap=0), button, grow=(1,))

    listed: Panel | Scroller = Panel(*map(choice, addresses), margin=12)
    if len(addresses) > _MOST_ROWS:
        scroller = Scroller()
        scroller.show_content(holding(column(listed)))
        scroller.setFixedHeight(_ROW * _MOST_ROWS)
        listed = scroller
    words = tr(
        "Gamr will listen on this address until you leave the table, "
        "and answer only those who have your invite."
    )
    if len(addresses) > 1:
        words = tr(
            "Choose the network that your friends are on. Gamr will listen there until you "
            "leave the table, and answer only those who have your invite."
        )
    cancel = sheet.button(tr("Cancel"), lambda: None, Weight.QUIET)
    sheet.default = sheet.default or cancel
    heading = column(kicker(game_name(arcade_game)), title(sheet.accessibleName(), 28), gap=2)
    sheet.fill(column(heading, lead(words), listed, row(STRETCH, cancel)), 660)
    hub.cover(sheet)


def _reach(address: Address) -> str:
    if address.loopback:
        return tr("Only this computer can reach it.")
    if address.public:
        return tr("This address may be reachable from the internet.")
    if address.virtual:
        return tr("For friends on this VPN.")
    return tr("For friends on the same network.")


def _listen(hub: Hub, arcade_game: ArcadeGame, address: str) -> None:
    """The server's libraries take a second to import, so that is done behind the door."""
    door = Door(hub, arcade_game, tr("Laying the table…"))
    hub.cover(door)

    def load(_: object) -> str:
        import_module("app.server.hosted.hosting")
        return address

    gc.collect()  # here, or the import would free Qt's objects on the wrong thread
    job = hub.job(load)
    job.done.connect(door.host_at)
    job.failed.connect(door.dismiss)
    job.start()
