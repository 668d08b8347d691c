"""Which game the next hunt finds, and the tracks that it leaves."""

from app.core.rng import Stream
from app.poc.collection.draws import by_rating
from app.poc.combat.damage import edge
from app.poc.model.cards import GENRES, RARITIES, Card, Genre
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import State
from app.poc.model.tables import LIBRARY, PACKS
from app.poc.modes.hunt.first_hunts import guided_tracks
from app.poc.packs import hunting_pool, pack_dex


def next_wild(rules: Ruleset, state: State) -> Card:
    """It does not depend on the active fighter, so switching cannot change the tracks."""
    player, guided = state.player, guided_tracks(rules, state)
    if pack := debuting_pack(state) or (player.lure and player.lure.pack):
        rolls = Stream(player.seed, "pack", player.hunts)
        if card := pack_dex.draw(rules, state, rolls, pack, guided or ()):
            return card
    rolls = Stream(player.seed, "wild", player.hunts)
    rarity = rolls.weighted(RARITIES, [rules.rarities[each].hunt_weight for each in RARITIES])
    dex, lure = rules.dex_by_rarity[rarity], player.lure
    genre = guided[0] if guided else lure.genre if lure else None
    lured = _lured(state, dex, genre)
    found = by_rating(rules, lured, rolls)
    if lure and lure.genre is None and not state.get(LIBRARY, found.id):
        return found  # a collector's lure is for finishing the dex
    import_rolls = Stream(player.seed, "import", player.hunts)
    return hunting_pool.draw(rules, state, import_rolls, lured, genre) or found


def debuting_pack(state: State) -> str | None:
    """The pack, last imported, that no hunt has met since."""
    packs = state.rows(PACKS).items()
    waiting = [(pack.debut, pack_id) for pack_id, pack in packs if pack.debut and pack.on]
    return max(waiting)[1] if waiting else None


def _lured(state: State, cards: tuple[Card, ...], genre: Genre | None) -> tuple[Card, ...]:
    """A lure narrows the pool once the rarity is rolled, so it never changes rarity odds."""
    if genre:
        return tuple(card for card in cards if card.genre == genre)
    if state.player.lure is None:
        return cards
    return tuple(card for card in cards if not state.get(LIBRARY, card.id)) or cards


def wild_level(rules: Ruleset, state: State, level: int) -> int:
    player, spread = state.player, rules.hunt.level_spread
    offset = Stream(player.seed, "wild-level", player.hunts).between(-spread, spread)
    return rules.levels.clamp(level + offset)


def tracks(rules: Ruleset, state: State) -> tuple[Genre, ...]:
    """The next wild's genre and a decoy, in chart order."""
    player, true = state.player, next_wild(rules, state).genre
    others = [genre for genre in GENRES if genre != true]
    decoy = Stream(player.seed, "decoy", player.hunts).pick(others)
    if (guided := guided_tracks(rules, state)) and true in guided:
        (decoy,) = set(guided) - {true}
    return tuple(genre for genre in GENRES if genre in (true, decoy))


def live_tracks(rules: Ruleset, state: State) -> tuple[Genre, ...]:
    """The tracks that a player must plan for: a genre's lure gives the decoy away."""
    lure = state.player.lure
    if lure and lure.genre and not debuting_pack(state):
        return (lure.genre,)
    return tracks(rules, state)


def prospects(rules: Ruleset, genre: Genre, against: tuple[Genre, ...]) -> int:
    """Ranks a genre against tracks. An even match is usually won, as the player moves first."""
    return sum({1: 5, 0: 4, -1: 0}[edge(rules, genre, other)] for other in against)
