"""A new player's first hunts: each favours a game that they own, and widens what they can beat."""

from app.core.rng import Stream
from app.poc.collection.tallies import tally
from app.poc.model.cards import GENRES, Genre
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import State


def guided_tracks(rules: Ruleset, state: State) -> tuple[Genre, Genre] | None:
    """The next wild's genre and its decoy, both weak to one owned genre. A lure overrules it."""
    player, beats = state.player, rules.battle.beats
    if player.hunts >= rules.hunt.guided or player.lure:
        return None
    owned = {genre for genre in GENRES if tally(state, f"dex:{genre}")}
    covered = {prey for genre in owned for prey in beats(genre)}

    def worth(genre: Genre) -> tuple[bool, bool, bool, int]:
        """Gentle genres come before those that punish a player who has not learnt to switch."""
        gained = len(set(beats(genre)) - covered)
        return genre not in owned, gained > 0, owned.isdisjoint(beats(genre)), gained

    pairs = [
        (true, decoy)
        for genre in GENRES
        if genre in owned
        for true in beats(genre)
        for decoy in beats(genre)
        if decoy != true
    ]
    if not pairs:
        return None
    best = max(worth(true) for true, _ in pairs)
    rolls = Stream(player.seed, "guided", player.hunts)
    return rolls.pick([pair for pair in pairs if worth(pair[0]) == best])
