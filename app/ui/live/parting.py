"""What leaving a table costs, and the sheet for one that has ended."""

from collections.abc import Callable

from app.core.errors import GamrError
from app.play.arcade.remote_session import RemoteSession
from app.ui.i18n.words import reason, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.layout import STRETCH, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import lead, title
from app.ui.live.news import named, others


def cost_of_leaving(session: RemoteSession, *, hosting: bool) -> str:
    """A sentence for the question, or "" when there is nothing to lose."""
    company = others(session)
    if hosting and company:
        return tr(
            "The table ends for {names} too, and your invite stops working.",
            names=named(session, company),
        )
    if session.outcome:
        return ""
    if hosting:
        return tr("Your invite will stop working.")
    if not session.started:
        return tr("Your seat will be free for someone else.") if company else ""
    if not (company and session.arcade_game.engine.bots):
        return tr("The game ends here.")
    if session.endpoint.secret:
        return tr("The others are told, and a bot plays for you. Paste the invite to come back.")
    return tr("The others are told, and a bot plays for you.")


def cost_of_quitting(session: RemoteSession, *, hosting: bool) -> str:
    if hosting or not session.started or not session.endpoint.secret:
        return cost_of_leaving(session, hosting=hosting)
    return tr("Your seat is kept while the table lasts. Paste the invite to come back.")


def ended_sheet(
    why: GamrError, leave: Callable[[], object], rejoin: Callable[[], object] | None
) -> Sheet:
    heading = tr("This table has ended")
    sheet = Sheet(f"{heading} {reason(why)}")
    buttons = row(
        sheet.button(tr("Close"), lambda: None, Weight.QUIET),
        STRETCH,
        sheet.button(tr("Try to rejoin"), rejoin, Weight.OUTLINED) if rejoin else None,
        sheet.button(tr("Leave"), leave, Weight.FILLED),
        gap=2,
    )
    sheet.fill(column(title(heading, 28), lead(reason(why)), 10, buttons), 600)
    return sheet
