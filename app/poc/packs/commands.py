"""Importing packs, switching them, and choosing whom to trust."""

from msgspec import Struct
from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.collection.tallies import count
from app.poc.model.cards import Genre, Manifest
from app.poc.model.engine import Command
from app.poc.model.state import Draft, State
from app.poc.model.tables import (
    CURATORS,
    IMPORTS,
    PACKS,
    VOUCHES,
    Curator,
    Evidence,
    Import,
    Pack,
    Vouches,
)
from app.poc.packs.cards import check_facts
from app.poc.packs.facts import CuratorChanged, GenreCorrected, PackChanged, PackImported
from app.poc.packs.hunting_pool import restock
from app.poc.packs.pack_dex import index_packs


class Arrival(Struct, frozen=True, omit_defaults=True):
    """A game with all that this machine found out about it, so a replay need not look again."""

    game: Manifest
    digest: str
    evidence: Evidence = Evidence()


class Attestation(Struct, frozen=True):
    signer: str
    digests: tuple[str, ...]
    token: str


class ImportPack(Command, frozen=True):
    type = "import"
    pack: str
    name: str
    games: tuple[Arrival, ...] = ()
    attestations: tuple[Attestation, ...] = ()
    dex: tuple[str, ...] = ()  # the dex games that the list has

    def run(self, draft: Draft) -> None:
        if not draft.rules.dex.keys() >= set(self.dex):
            raise Refusal("That imported game's facts are not well formed.")
        known, added, joined = dict(draft.rows(IMPORTS)), 0, 0
        for each in self.games:
            check_facts(each.game)
            before = known.get(each.game.id)
            packs = before.packs if before else ()
            added += before is None
            joined += self.pack not in packs
            first, *others = dict.fromkeys((*packs, self.pack))
            known[each.game.id] = Import(first, each.game, each.digest, each.evidence, (*others,))
            draft.put(IMPORTS, each.game.id, known[each.game.id])
        if self.games or self.dex:
            pack = draft.get(PACKS, self.pack) or Pack(self.name, 0)
            if joined and draft.rules.packs:
                pack = replace(pack, debut=draft.player.events)
            dex = tuple(sorted({*pack.dex, *self.dex}))
            draft.put(PACKS, self.pack, replace(pack, games=pack.games + joined, dex=dex))
            index_packs(draft)
            count(draft, "imports")
        for attestation in self.attestations:
            for digest in attestation.digests:
                by = (draft.get(VOUCHES, digest) or Vouches(())).by
                draft.put(VOUCHES, digest, Vouches(tuple(sorted({*by, attestation.signer}))))
        restock(draft)
        draft.tell(PackImported(self.name, added, len(self.games) - added, len(self.attestations)))


class SwitchPack(Command, frozen=True):
    type = "switch-pack"
    pack: str
    on: bool

    def run(self, draft: Draft) -> None:
        pack = require_pack(draft, self.pack)
        draft.put(PACKS, self.pack, replace(pack, on=self.on))
        restock(draft)
        draft.tell(PackChanged(pack.name, "on" if self.on else "off"))


class RemovePack(Command, frozen=True):
    """Cards already caught stay, and so do games that another pack has too."""

    type = "remove-pack"
    pack: str

    def run(self, draft: Draft) -> None:
        pack = require_pack(draft, self.pack)
        for card_id, game in draft.rows(IMPORTS).items():
            if self.pack in game.packs:
                left = tuple(each for each in game.packs if each != self.pack)
                kept = replace(game, pack=left[0], also_in=left[1:]) if left else None
                draft.put(IMPORTS, card_id, kept)
        draft.put(PACKS, self.pack, None)
        if (lure := draft.player.lure) and lure.pack == self.pack:
            draft.update_player(lure=None)
        index_packs(draft)
        restock(draft)
        draft.tell(PackChanged(pack.name, "removed"))


class CorrectGenre(Command, frozen=True):
    """For later encounters, and through later imports. A card that is caught never changes."""

    type = "correct-genre"
    id: str
    genre: Genre

    def run(self, draft: Draft) -> None:
        before = draft.get(IMPORTS, self.id)
        if before is None:
            raise Refusal("There is no imported game “{id}”.", id=self.id)
        game = replace(before.game, genre=self.genre)
        evidence = replace(before.evidence, genre_from="player")
        draft.put(IMPORTS, self.id, replace(before, game=game, evidence=evidence))
        restock(draft)
        draft.tell(GenreCorrected(self.id, game.name, self.genre))


class Trust(Command, frozen=True):
    """With no name, the player stops trusting this key."""

    type = "trust"
    did: str
    name: str | None

    def run(self, draft: Draft) -> None:
        before = draft.get(CURATORS, self.did)
        name = self.name or (before and before.name)
        if not name:
            raise Refusal("That key is not one of your curators.")
        draft.put(CURATORS, self.did, Curator(name) if self.name else None)
        restock(draft)
        draft.tell(CuratorChanged(name, trusted=bool(self.name)))


def require_pack(state: State, pack_id: str) -> Pack:
    if pack := state.get(PACKS, pack_id):
        return pack
    raise Refusal("There is no pack called “{name}”.", name=pack_id)
