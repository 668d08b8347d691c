"""Each pack's own dex: its games, how many are caught, and the milestones that they pay."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from msgspec.structs import replace

from app.core.rng import Stream
from app.poc.collection.gold import pay
from app.poc.collection.library import take_in
from app.poc.model.cards import Card, Genre
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import Draft, State
from app.poc.model.tables import IMPORTS, LIBRARY, PACK_BINS, PACKS, Bin
from app.poc.packs.cards import imported_card
from app.poc.packs.facts import PackMilestoneReached
from app.poc.packs.trust import verified

_BIN = 200


def index_packs(draft: Draft) -> None:
    """Lists each pack's games and counts those caught. Call it when games join or leave one."""
    if draft.rules.packs is None:
        return
    members: dict[str, list[str]] = defaultdict(list)
    for card_id, game in sorted(draft.rows(IMPORTS).items()):
        for pack_id in game.packs:
            members[pack_id].append(card_id)
    bins = {
        _key(pack_id, start): Bin(tuple(ids[start : start + _BIN]))
        for pack_id, ids in members.items()
        for start in range(0, len(ids), _BIN)
    }
    old, library = draft.rows(PACK_BINS), draft.rows(LIBRARY)
    for key in sorted({*old, *bins}):
        if old.get(key) != bins.get(key):
            draft.put(PACK_BINS, key, bins.get(key))
    for pack_id, pack in list(draft.rows(PACKS).items()):
        caught = sum(card_id in library for card_id in members[pack_id])
        draft.put(PACKS, pack_id, replace(pack, caught=caught))


def index_if_old(draft: Draft) -> None:
    """Release 1's packs are indexed when that is first needed."""
    if any(pack.caught is None for pack in draft.rows(PACKS).values()):
        index_packs(draft)


def draw(
    rules: Ruleset, state: State, rolls: Stream, pack_id: str, genres: Sequence[Genre] = ()
) -> Card | None:
    """One of a pack's games: if it can, one that is not yet caught, and of one of `genres`."""
    pack = state.get(PACKS, pack_id)
    place = rolls.below(pack.games) if pack and pack.games else 0
    found = state.get(PACK_BINS, _key(pack_id, place))
    if found is None:
        return None
    ids = found.ids[place % _BIN :] + found.ids[: place % _BIN]
    suited = (each for each in ids if genres and _genre_of(state, each) in genres)
    uncaught = (each for each in chain(suited, ids) if not state.get(LIBRARY, each))
    game = state.get(IMPORTS, next(uncaught, ids[0]))
    return imported_card(rules, game.game, verified(state, game)) if game else None


def milestones(rules: Ruleset, games: int) -> dict[int, int]:
    """For a pack of this many games: how many caught → gold. The whole pack pays the most."""
    terms = rules.packs
    if terms is None or not games:
        return {}
    on_the_way = {needed: gold for needed, gold in terms.milestones.items() if needed < games}
    best = max((gold for needed, gold in terms.milestones.items() if needed <= games), default=0)
    return on_the_way | {games: best + games * terms.completion_gold}


def catch(draft: Draft, card: Card, level: int) -> None:
    """Takes in a wild game, and counts a new one towards each pack that has it."""
    is_new = card.source == "imported" and not draft.get(LIBRARY, card.id)
    game = draft.get(IMPORTS, card.id) if is_new else None
    if game:
        index_if_old(draft)
    take_in(draft, card, level)
    for pack_id in game.packs if game else ():
        pack = draft.get(PACKS, pack_id)
        if pack and pack.caught is not None:
            caught = pack.caught + 1
            draft.put(PACKS, pack_id, replace(pack, caught=caught))
            if gold := milestones(draft.rules, pack.games).get(caught):
                draft.tell(PackMilestoneReached(pack.name, caught, pack.games))
                pay(draft, gold, "milestone")


def dex_games_owned(state: State) -> set[str]:
    """The dex games that are in any of the player's packs."""
    return {card_id for pack in state.rows(PACKS).values() for card_id in pack.dex}


def pack_name_of(state: State, card: Card) -> str:
    """The first pack that has this card, or an empty string."""
    if card.source == "imported":
        game = state.get(IMPORTS, card.id)
        pack = game and state.get(PACKS, game.pack)
    else:
        pack = next((each for each in state.rows(PACKS).values() if card.id in each.dex), None)
    return pack.name if pack else ""


def _genre_of(state: State, card_id: str) -> Genre | None:
    found = state.get(IMPORTS, card_id)
    return found.game.genre if found else None


def _key(pack_id: str, place: int) -> str:
    return f"{pack_id}/{place // _BIN}"
