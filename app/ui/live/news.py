"""What is said of a table: how it stands, who listens, and who has come and gone."""

from collections.abc import Iterable, Iterator

from PySide6.QtCore import QLocale

from app.play.arcade.remote_session import RemoteSession, State
from app.play.arcade.served_table import SeatView
from app.ui.i18n.words import game_name, reason, tr


def others(session: RemoteSession) -> list[int]:
    """The seats of the other people who are at the table, or have only dropped."""
    return list(_people(session.table))


def named(session: RemoteSession, seats: Iterable[int]) -> str:
    return QLocale().createSeparatedList([session.names[seat] for seat in seats])


def standing(session: RemoteSession) -> str:
    """The one thing that the player most needs to know about the table."""
    if session.ending:
        return tr("This table has ended.")
    if session.state is State.RECONNECTING:
        return tr("The connection has dropped. Trying to get back…")
    if away := [seat for seat in session.away if seat != session.seat]:
        return tr("{names} dropped out, and can still rejoin.", names=named(session, away))
    if session.seat in session.again:
        undecided = [seat for seat in others(session) if seat not in session.again]
        return tr("Waiting for {names} to play again.", names=named(session, undecided))
    if session.again:
        return tr("{names} would like to play again.", names=named(session, session.again))
    game = game_name(session.arcade_game)
    if company := others(session):
        return tr("{game} with {names}", game=game, names=named(session, company))
    return game


def connection(session: RemoteSession, *, hosting: bool) -> str:
    """Where the player's machine is listening, and for whom, or where it is connected."""
    place = str(session.endpoint)
    if session.ending:
        return reason(session.ending)
    if not hosting:
        return tr("Connected to {place}.", place=place) if session.state is State.LIVE else place
    if company := others(session):
        return tr(
            "You are hosting: Gamr is listening on {place} for {names}, "
            "and anyone with your invite.",
            place=place,
            names=named(session, company),
        )
    return tr(
        "You are hosting: Gamr is listening on {place} for anyone with your invite.", place=place
    )


def comings_and_goings(before: SeatView, now: SeatView) -> Iterator[str]:
    was, are = _people(before), _people(now)
    for seat, name in was.items():
        if seat not in are and now.seats[seat].bot and now.round == before.round:
            yield tr("{name} has left. {bot} takes the seat.", name=name, bot=now.names[seat])
        elif seat not in are:
            yield tr("{name} has left.", name=name)
    for seat, name in are.items():
        if seat in (*before.away, *before.left) and seat not in now.away:
            yield tr("{name} is back.", name=name)
        elif seat not in was:
            yield tr("{name} has joined.", name=name)


def _people(seen: SeatView) -> dict[int, str]:
    return {
        seat: seen.names[seat]
        for seat, each in enumerate(seen.seats)
        if each.name and not each.bot and seat != seen.seat and seat not in seen.left
    }
