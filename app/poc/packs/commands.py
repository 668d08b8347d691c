"""Importing packs, switching them, and choosing whom to trust."""

from msgspec import Struct
from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.model.cards import Manifest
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
from app.poc.packs.facts import CuratorChanged, PackChanged, PackImported
from app.poc.packs.hunting_pool import restock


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

    def run(self, draft: Draft) -> None:
        known, added = draft.rows(IMPORTS), 0
        for each in self.games:
            check_facts(each.game)
            added += each.game.id not in known
            draft.put(
                IMPORTS, each.game.id, Import(self.pack, each.game, each.digest, each.evidence)
            )
        if self.games:
            pack = draft.get(PACKS, self.pack) or Pack(self.name, 0)
            draft.put(PACKS, self.pack, replace(pack, games=pack.games + added))
        for attestation in self.attestations:
            for digest in attestation.digests:
                before = draft.get(VOUCHES, digest) or Vouches(())
                draft.put(VOUCHES, digest, Vouches(tuple(sorted({*before.by, attestation.signer}))))
        restock(draft)
        draft.tell(PackImported(self.name, added, len(self.games) - added, len(self.attestations)))


class SwitchPack(Command, frozen=True):
    type = "switch-pack"
    pack: str
    on: bool

    def run(self, draft: Draft) -> None:
        pack = _pack(draft, self.pack)
        draft.put(PACKS, self.pack, replace(pack, on=self.on))
        restock(draft)
        draft.tell(PackChanged(pack.name, "on" if self.on else "off"))


class RemovePack(Command, frozen=True):
    """Cards already caught stay."""

    type = "remove-pack"
    pack: str

    def run(self, draft: Draft) -> None:
        pack = _pack(draft, self.pack)
        for card_id, game in draft.rows(IMPORTS).items():
            if game.pack == self.pack:
                draft.put(IMPORTS, card_id, None)
        draft.put(PACKS, self.pack, None)
        restock(draft)
        draft.tell(PackChanged(pack.name, "removed"))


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


def _pack(state: State, pack_id: str) -> Pack:
    if pack := state.get(PACKS, pack_id):
        return pack
    raise Refusal("There is no pack called “{name}”.", name=pack_id)
