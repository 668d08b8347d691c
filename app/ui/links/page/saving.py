"""The button that saves a challenge page."""

from collections.abc import Callable

from app.play.links.guests import invitation
from app.ui.base.hub import Hub
from app.ui.base.progress_sheet import with_progress
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button
from app.ui.kit.text import explain


def page_button(hub: Hub, link: Callable[[], str], save: Callable[[bytes], object]) -> Button:
    """Makes the page of one of this save's Classic challenges, and hands it to `save`."""

    def make() -> None:
        from app.ui.links.page.document import ChallengePage  # its libraries are slow to load

        page = ChallengePage(invitation(hub.game, link()), hub.table)
        with_progress(hub, tr("Making the page"), page.html, save)

    button = Button(tr("Save page…"), lambda: hub.attempt(make), icon="web")
    explain(button, tr("One file that plays in any browser, for a friend who has no Gamr."))
    return button
