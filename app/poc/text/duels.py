"""A duel in a line."""

from app.core.wording import Translate, english
from app.poc.modes.duel.record import DuelRecord
from app.poc.sharing.rival_news import known_as


def duel_title(duel: DuelRecord, tr: Translate = english) -> str:
    """For a result that both players signed."""
    winner, loser = (
        known_as(each.key, each.name, tr)
        for each in (duel.players[duel.winner], duel.players[1 - duel.winner])
    )
    if duel.given_up:
        return tr("{loser} gave up against {winner} · signed by both", winner=winner, loser=loser)
    return tr("{winner} beat {loser} · signed by both", winner=winner, loser=loser)
