"""The imported games that hunts can find, shelved so that a hunt reads two rows of any number."""

from collections import defaultdict

from app.core.rng import Stream
from app.poc.model.cards import RARITIES, Card, Genre, Rarity, Rating
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import Draft, State
from app.poc.model.tables import BINS, IMPORTS, PACKS, STOCK, VOUCHES, Bin, Stock
from app.poc.packs.cards import import_rarity, imported_card
from app.poc.packs.trust import verified

_BIN = 200


def restock(draft: Draft) -> None:
    """Call it whenever a pack, a game or whom the player trusts has changed."""
    kinds: dict[tuple[Rarity, Genre, Rating], list[str]] = defaultdict(list)
    draft.rows(VOUCHES)  # one read, rather than one for each game
    packs, games = draft.rows(PACKS), draft.rows(IMPORTS)
    for card_id in sorted(games):
        game = games[card_id]
        if any(packs[each].on for each in game.packs):
            rarity = import_rarity(draft.rules, card_id, verified(draft, game))
            kinds[rarity, game.game.genre, game.game.rating].append(card_id)
    bins = {
        _key(*kind, start): Bin(tuple(ids[start : start + _BIN]))
        for kind, ids in kinds.items()
        for start in range(0, len(ids), _BIN)
    }
    old = draft.rows(BINS)
    for key in sorted({*old, *bins}):
        if old.get(key) != bins.get(key):
            draft.put(BINS, key, bins.get(key))
    for rarity in RARITIES:
        stock = tuple(
            (genre, rating, len(ids)) for (of, genre, rating), ids in kinds.items() if of == rarity
        )
        draft.put(STOCK, rarity, Stock(stock) if stock else None)


def draw(
    rules: Ruleset, state: State, rolls: Stream, dex: tuple[Card, ...], genre: Genre | None
) -> Card | None:
    """An import in place of one of `dex`, by the same rating weights, but never past its share."""
    rarity = dex[0].rarity
    stock = state.get(STOCK, rarity)
    kinds = [kind for kind in (stock.kinds if stock else ()) if genre in (None, kind[0])]
    weights = [rules.rating(rating).weight * count for _, rating, count in kinds]
    ours, theirs = sum(rules.rating(card.rating).weight for card in dex), sum(weights)
    if not kinds or rolls.below(100 * (ours + theirs)) >= min(
        100 * theirs, rules.imports.share * (ours + theirs)
    ):
        return None
    of_genre, rating, count = rolls.weighted(kinds, weights)
    place = rolls.below(count)
    found = state.get(BINS, _key(rarity, of_genre, rating, place))
    game = found and state.get(IMPORTS, found.ids[place % _BIN])
    return imported_card(rules, game.game, verified(state, game)) if game else None


def _key(rarity: Rarity, genre: Genre, rating: Rating, place: int) -> str:
    return f"{rarity}/{genre}/{rating}/{place // _BIN}"
