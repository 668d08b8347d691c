"""Telling which of a file's games Gamr has already: built in, imported or caught."""

from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count

from app.byog import fields
from app.byog.known_games import editions, known_games, look_up, lookup_key
from app.byog.model import Listing, Reading
from app.byog.titles import split_year, tidy_title, title_key
from app.byog.vocabulary import word_lists
from app.poc.model.cards import Card
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import State
from app.poc.model.tables import IMPORTS, LIBRARY, PACKS, Import

_A_COPY = 0.8  # of each other's games, that a renamed file and its pack have


class BuiltIns:
    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._arcade = {title_key(card.name): card for card in rules.arcade_cards.values()}
        other_names = word_lists()["dex titles"]
        self._dex = {
            lookup_key(title): card
            for card in rules.dex.values()
            for title in (card.name, *other_names.get(card.name, card.name).split("|"))
        }

    def find(self, listing: Listing) -> Card | None:
        """By its title or, in a manifest, its id. A list's ids are often just row numbers."""
        said = listing.entry.fields.get("id") if listing.entry.is_manifest else None
        return (
            self._dex_game(listing)
            or self._arcade.get(title_key(listing.name))
            or (self._rules.built_in(said.casefold()) if isinstance(said, str) else None)
        )

    def is_dex_game(self, listing: Listing) -> bool:
        return self._dex_game(listing) is not None

    def _dex_game(self, listing: Listing) -> Card | None:
        """An edition is the same game, but “Doom (2016)” is not."""
        title, year = split_year(listing.name)
        for key in editions(title):
            if card := self._dex.get(key):
                return card if year in (None, card.year) else None
            if key in known_games():  # Pokémon Gold is a game, not an edition
                break
        return None


def pack_for(state: State, reading: Reading, named: str) -> str:
    """A renamed copy of a file is the pack that already has its games."""
    packs, listings = state.rows(PACKS), reading.listings
    if named in packs or not packs or len(listings) < 2 or reading.contents.pack:
        return named
    keys = {each.key for each in listings}
    held = Counter(
        pack
        for game in state.rows(IMPORTS).values()
        if _key(game.game.name) in keys
        for pack in game.packs
    )
    copies = (
        pack
        for pack, shared in held.most_common()
        if shared >= _A_COPY * max(packs[pack].games, len(keys) - len(packs[pack].dex))
    )
    return next(copies, named)


def card_ids(state: State, pack: str, listings: Sequence[Listing]) -> dict[str, str]:
    """By each listing's key: the id of the card that is that game, or else a new one."""
    imports, titles = state.rows(IMPORTS), dict[str, list[str]]()
    for card_id, name in _cards_to_match(state):
        titles.setdefault(_key(name), []).append(card_id)
    ids = {}
    for each in listings:
        if same := titles.get(each.key):
            own = _new_id(pack, fields.own_id(each.entry))
            ours = (one for one in same if one in imports and pack in imports[one].packs)
            ids[each.key] = own if own in same else next(ours, same[0])
    taken = set(ids.values())
    for each in listings:
        if each.key not in ids:
            one, tries = _new_id(pack, fields.own_id(each.entry)), count()
            # Only a manifest's id outlasts a change of title: a list's may be a row number.
            while one in taken or (one in imports and not each.entry.is_manifest):
                one = _new_id(pack, f"{each.key}\n{next(tries)}")
            ids[each.key] = one
            taken.add(one)
    return ids


def is_well_known(game: Import) -> bool:
    match = None if _is_authored(game) else look_up(tidy_title(game.game.name))
    return bool(match and match.is_same)


def _cards_to_match(state: State) -> Iterator[tuple[str, str]]:
    """The id and name of each card, the caught ones first. A maker's own game matches no other."""
    imports = state.rows(IMPORTS)
    for card_id, fighter in sorted(state.rows(LIBRARY).items()):
        if fighter.card.source == "imported" and not _is_authored(imports.get(card_id)):
            yield card_id, fighter.card.name
    for card_id, game in sorted(imports.items()):
        if not _is_authored(game):
            yield card_id, game.game.name


def _is_authored(game: Import | None) -> bool:
    return bool(game and (game.evidence.original or game.evidence.played != "absent"))


def _key(name: str) -> str:
    """Release 1 kept titles as they were written."""
    return title_key(tidy_title(name))


def _new_id(pack: str, key: str) -> str:
    return "import-" + sha256(f"{pack}\n{key}".encode()).hexdigest()[:20]
