"""A hunter that reads the tracks, plays the quickest move and catches everything."""

from app.poc.classic.catching import Catch
from app.poc.classic.commands import Move
from app.poc.classic.odds import quickest_move
from app.poc.collection.library import Use
from app.poc.model.cards import Fighter
from app.poc.model.engine import Command
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import State
from app.poc.model.tables import LIBRARY
from app.poc.modes.hunt.commands import Hunt
from app.poc.modes.hunt.picks import best_suited
from app.poc.modes.hunt.wild import live_tracks, prospects


def best_for_tracks(rules: Ruleset, state: State) -> Fighter:
    best = best_suited(rules, state.rows(LIBRARY).values(), live_tracks(rules, state), most=1)
    return best[0] if best else state.active_fighter()


def better_fighter(rules: Ruleset, state: State) -> Fighter | None:
    """The best for the tracks, if its genre suits them better than the active fighter's does."""
    best, genres = best_for_tracks(rules, state), live_tracks(rules, state)
    now = prospects(rules, state.active_fighter().card.genre, genres)
    return best if prospects(rules, best.card.genre, genres) > now else None


def finishing_command(rules: Ruleset, state: State) -> Command | None:
    """The next step of what is already under way, if anything is."""
    player = state.player
    if player.encounter:
        return Move(quickest_move(rules.battle, player.encounter.battle))
    return Catch() if player.offer else None


def hunting_command(rules: Ruleset, state: State) -> Command:
    """Switches to the best fighter for the tracks, or hunts if it is already active."""
    best = best_for_tracks(rules, state).card.id
    return Hunt() if best == state.player.active else Use(best)
