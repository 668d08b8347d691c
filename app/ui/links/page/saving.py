"""Makes a challenge page from the window."""

from collections.abc import Callable

from app.play.links.guests import invitation
from app.ui.base.hub import Hub
from app.ui.base.progress_sheet import with_progress
from app.ui.i18n.words import tr
from app.ui.links.page.document import ChallengePage


def make_page(hub: Hub, link: str, then: Callable[[bytes], object]) -> None:
    """Makes the page of one of this save's challenges behind a progress sheet."""
    page = ChallengePage(invitation(hub.game, link), hub.table)
    with_progress(hub, tr("Making the page"), page.html, then)
