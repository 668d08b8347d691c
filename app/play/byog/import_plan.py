"""Working out what an import would do, before it is done in one event."""

from collections import Counter
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from app.byog.manifests import digest
from app.byog.model import Listing, Progress, Reading, Skip
from app.byog.read import read_path
from app.content.lexicons import CURRENT_FORGE, lexicon
from app.core.errors import BadInput, GamrError
from app.core.text import searchable
from app.forge.card import emblem_for, famous_in
from app.play.byog.attestations import read_attestation
from app.play.byog.playtest import play_test
from app.poc.model.cards import Card, Manifest
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import Draft, State
from app.poc.model.tables import IMPORTS, PACKS, VOUCHES, Import, Vouches
from app.poc.packs.cards import imported_card
from app.poc.packs.commands import Arrival, Attestation, ImportPack
from app.poc.packs.trust import Answers, answers, verified


class Previewed(Struct, frozen=True):
    card: Card
    verified: bool
    change: str  # "new", "updated", "unchanged" or "built-in"
    guesses: tuple[GamrError, ...]
    record: Import
    answers: Answers  # counting the attestations that arrive with it


class Plan(Struct, frozen=True):
    path: Path
    reading: Reading
    games: list[Previewed]
    skips: list[Skip]
    command: ImportPack | None  # None when nothing would change


def plan_import(
    rules: Ruleset,
    state: State,
    path: Path,
    chosen: Mapping[str, str] | None = None,
    progress: Progress = lambda *_: None,
) -> Plan:
    reading = read_path(path, chosen or {}, lambda done, total: progress(done, 3 * total))
    planner = _Planner(rules, state, reading)
    for number, listing in enumerate(reading.listings):
        try:
            planner.add(listing)
        except BadInput as error:
            planner.skips.append(Skip(listing.where, error))
        progress(len(reading.listings) + 2 * number, 3 * len(reading.listings))
    return Plan(path, reading, planner.games, planner.skips, planner.command())


def pack_id(name: str) -> str:
    return searchable(name) or name


def _own_key(listing: Listing) -> str:
    """Not `searchable`: C and C++ are different games."""
    return (listing.id or listing.name).casefold()


def _card_id(pack: str, listing: Listing) -> str:
    return "import-" + sha256(f"{pack}\n{_own_key(listing)}".encode()).hexdigest()[:20]


class _Planner:
    def __init__(self, rules: Ruleset, state: State, reading: Reading) -> None:
        self._rules, self._reading, self._known = rules, reading, state.rows(IMPORTS)
        self._state = Draft(rules, state, "")  # with this file's attestations laid over it
        self._pack = self._pack_for(reading)
        self._titles = {
            searchable(card.name): card
            for card in (*rules.dex.values(), *rules.arcade_cards.values())
        }
        self._seen: dict[str, str] = {}
        self.games: list[Previewed] = []
        self.skips = list(reading.skips)
        self._attestations = [
            each for found in reading.attestations if (each := self._attestation(*found))
        ]

    def add(self, listing: Listing) -> None:
        card_id, rules = _card_id(self._pack, listing), self._rules
        if card_id in self._seen:
            raise BadInput(
                "{name} is already at {where}.", name=listing.name, where=self._seen[card_id]
            )
        self._seen[card_id] = listing.where
        record = self._record(card_id, listing)
        if ours := rules.built_in(listing.id.casefold()) or self._titles.get(
            searchable(listing.name)
        ):
            self._recognise(ours, listing, record)
            return
        before, trusted = self._known.get(card_id), verified(self._state, record)
        change = "unchanged" if before == record else "updated" if before else "new"
        card = imported_card(rules, record.game, trusted)
        self.games.append(
            Previewed(card, trusted, change, listing.guesses, record, answers(self._state, record))
        )

    def command(self) -> ImportPack | None:
        changed = (each.record for each in self.games if each.change in ("new", "updated"))
        games = tuple(Arrival(each.game, each.digest, each.evidence) for each in changed)
        existing = self._state.get(PACKS, self._pack)
        command = ImportPack(
            self._pack,
            existing.name if existing else self._reading.pack,
            games,
            tuple(self._attestations),
        )
        return command if games or self._attestations else None

    def _record(self, card_id: str, listing: Listing) -> Import:
        words, evidence = lexicon(CURRENT_FORGE), play_test(listing.manifest)
        if listing.manifest.get("original"):
            evidence = replace(
                evidence, original=True, famous=famous_in(words, listing.tagline, listing.name)
            )
        emblem = listing.emblem or emblem_for(words, listing.name, listing.genre)
        game = Manifest(
            card_id,
            listing.name,
            listing.genre,
            listing.rating,
            listing.year,
            listing.tagline,
            emblem,
        )
        return Import(self._pack, game, digest(listing.manifest), evidence)

    def _recognise(self, ours: Card, listing: Listing, record: Import) -> None:
        evidence = record.evidence
        if evidence.played in ("dishonest", "broken"):
            raise BadInput(
                "{name} is not honest, and replaces nothing: {detail}",
                name=listing.name,
                detail=evidence.detail,
            )
        if evidence.played != "finished":
            raise BadInput(
                "{name} is built in, and no import can take its id or title.", name=ours.name
            )
        self.games.append(
            Previewed(ours, True, "built-in", (), record, answers(self._state, record))
        )

    def _pack_for(self, reading: Reading) -> str:
        """A renamed copy of a file is the pack that already holds most of its games."""
        named, sample = pack_id(reading.pack), reading.listings[:200]
        packs = self._state.rows(PACKS)
        if named in packs or len(sample) < 2:
            return named
        held = Counter(
            {pack: sum(_card_id(pack, each) in self._known for each in sample) for pack in packs}
        )
        return next((pack for pack, count in held.most_common(1) if 2 * count > len(sample)), named)

    def _attestation(self, where: str, token: str) -> Attestation | None:
        """None for one that is bad, or that says nothing new."""
        try:
            attestation = read_attestation(token)
        except BadInput as error:
            self.skips.append(Skip(where, error))
            return None
        news = False
        for each in attestation.digests:
            by = (self._state.get(VOUCHES, each) or Vouches(())).by
            news |= attestation.signer not in by
            self._state.put(VOUCHES, each, Vouches((*by, attestation.signer)))
        return attestation if news else None
