"""A hunter that reads the tracks, plays the quickest move and catches everything."""

from app.poc.cards import Fighter
from app.poc.fight import Move
from app.poc.hunt import Catch, Hunt
from app.poc.library import Use
from app.poc.odds import quickest_move
from app.poc.records import LIBRARY
from app.poc.ruleset import Ruleset
from app.poc.state import Command, State
from app.poc.wild import prospects, tracks


def best_for_tracks(rules: Ruleset, state: State) -> Fighter:
    genres = tracks(rules, state)
    return max(
        state.rows(LIBRARY).values(),
        key=lambda each: (prospects(rules, each.card.genre, genres), each.level, each.card.id),
        default=state.active_fighter(),
    )


def finishing_command(rules: Ruleset, state: State) -> Command | None:
    """The next step of what is already under way, if anything is."""
    player = state.player
    if player.encounter:
        return Move(quickest_move(rules.battle, player.encounter.battle))
    return Catch() if player.offer else None


def hunting_command(rules: Ruleset, state: State) -> Command:
    best = best_for_tracks(rules, state).card.id
    return Hunt() if best == state.player.active else Use(best)
