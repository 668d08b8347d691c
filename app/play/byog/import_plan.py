"""Working out what an import would do, before it is done in one event."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from app.byog import fields
from app.byog.duplicates import earliest, is_surer
from app.byog.manifests import digest
from app.byog.model import Chosen, Listing, Progress, Reading, Skip
from app.byog.read import read_launcher, read_path
from app.content.lexicons import CURRENT_FORGE, lexicon
from app.core.errors import BadInput, GamrError
from app.core.text import searchable
from app.forge.card import emblem_for, famous_in
from app.play.byog.attestations import read_attestation
from app.play.byog.matching import BuiltIns, card_ids, pack_for
from app.play.byog.playtest import play_test
from app.poc.model.cards import Card, Genre, Manifest
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import Draft, Memory, State
from app.poc.model.tables import CURATORS, IMPORTS, PACKS, VOUCHES, Evidence, Import, Vouches
from app.poc.packs.cards import imported_card
from app.poc.packs.commands import Arrival, Attestation, ImportPack
from app.poc.packs.trust import Answers, answers, verified

_CHANGES = ("new", "updated", "shared")


class Launcher(Struct, frozen=True):
    """The files of a launcher that was found on this computer."""

    name: str
    files: Sequence[Path]


class Previewed(Struct, frozen=True, dict=True):
    """Its card is made when asked for, as a long list's are mostly never looked at."""

    rules: Ruleset
    trust: State  # the vouches and curators, with this file's attestations laid over them
    listing: Listing
    record: Import
    change: str  # "new", "updated", "unchanged", "shared" with another pack, or "built-in"
    built_in: Card | None = None

    @cached_property
    def card(self) -> Card:
        return self.built_in or imported_card(self.rules, self.record.game, self.verified)

    @property
    def verified(self) -> bool:
        return verified(self.trust, self.record)

    @property
    def answers(self) -> Answers:
        return answers(self.trust, self.record, well_known=self.listing.known)

    @property
    def guesses(self) -> tuple[GamrError, ...]:
        listing, record = self.listing, self.record
        is_kept = (record.game.genre, record.evidence.genre_from) == (
            listing.genre,
            listing.genre_from,
        )
        return () if self.built_in else listing.guesses if is_kept else listing.doubts


class Plan(Struct):
    source: Path | Launcher
    chosen: Chosen
    reading: Reading
    pack: str
    name: str
    games: list[Previewed] = []
    skips: list[Skip] = []
    dex: dict[str, Card] = {}  # the dex games that it has, by id
    has_new_dex: bool = False
    attestations: list[Attestation] = []

    @property
    def command(self) -> ImportPack | None:
        """None when nothing would change."""
        changed = (each.record for each in self.games if each.change in _CHANGES)
        games = tuple(Arrival(each.game, each.digest, each.evidence) for each in changed)
        dex = tuple(self.dex) if self.has_new_dex else ()
        command = ImportPack(self.pack, self.name, games, tuple(self.attestations), dex)
        return command if games or dex or self.attestations else None

    def correct(self, at: int, genre: Genre) -> None:
        """Gives one of `games` the genre that the player says it has."""
        game = self.games[at]
        if not game.built_in:
            record = replace(
                game.record,
                game=replace(game.record.game, genre=genre),
                evidence=replace(game.record.evidence, genre_from="player"),
            )
            change = "updated" if game.change == "unchanged" else game.change
            self.games[at] = replace(game, record=record, change=change)

    def keep_corrections(self, earlier: "Plan") -> None:
        """Those made to a plan of the same file, before a column was picked."""
        corrected = {
            each.listing.key: each.record.game.genre
            for each in earlier.games
            if each.record.evidence.genre_from == "player" and each.change != "unchanged"
        }
        for at, game in enumerate(self.games):
            if game.listing.key in corrected:
                self.correct(at, corrected[game.listing.key])


def plan_import(
    rules: Ruleset,
    state: State,
    source: Path | Launcher,
    chosen: Chosen | None = None,
    progress: Progress = lambda *_: None,
) -> Plan:
    def first_half(done: int, total: int) -> None:
        progress(done, 2 * total)

    if isinstance(source, Launcher):
        reading = read_launcher(source.name, source.files, first_half)
    else:
        reading = read_path(source, chosen or {}, first_half)
    pack = pack_for(state, reading, pack_id(reading.pack))
    existing = state.get(PACKS, pack)
    name = existing.name if existing else reading.pack
    plan = Plan(source, chosen or {}, reading, pack, name, skips=[*reading.skips])
    planner, count = _Planner(rules, state, plan), len(reading.listings)
    for number, listing in enumerate(reading.listings):
        try:
            planner.add(listing)
        except BadInput as error:
            plan.skips.append(Skip(listing.entry.where, error))
        progress(count + number, 2 * count)
    return plan


def pack_id(name: str) -> str:
    return searchable(name) or name


def _trust_in(rules: Ruleset, state: State) -> Draft:
    """A copy, as a plan outlives the connection that it was made on."""
    copy = Memory()
    copy.commit({CURATORS: dict(state.rows(CURATORS)), VOUCHES: dict(state.rows(VOUCHES))})
    return Draft(rules, copy, "")


class _Planner:
    def __init__(self, rules: Ruleset, state: State, plan: Plan) -> None:
        self.plan, self._known, self._trust = plan, state.rows(IMPORTS), _trust_in(rules, state)
        self._previewed = partial(Previewed, rules, self._trust)
        self._built_ins = BuiltIns(rules)
        self._ids = card_ids(state, plan.pack, plan.reading.listings)
        existing = state.get(PACKS, plan.pack)
        self._dex = existing.dex if existing else ()
        for where, token in plan.reading.contents.attestations:
            self._attest(where, token)
        self._vouched = self._trust.rows(VOUCHES)

    def add(self, listing: Listing) -> None:
        record = self._record(listing)
        if ours := self._built_ins.find(listing):
            self._recognise(ours, listing, record)
            return
        before = self._known.get(record.game.id)
        if before is None:
            self.plan.games.append(self._previewed(listing, record, "new"))
            return
        record = self._over(before, record)
        is_same = replace(record.evidence, genre_from=before.evidence.genre_from) == before.evidence
        is_same = is_same and (record.game, record.digest) == (before.game, before.digest)
        change = "unchanged" if is_same else "updated"
        self.plan.games.append(
            self._previewed(listing, record, change if self.plan.pack in before.packs else "shared")
        )

    def _record(self, listing: Listing) -> Import:
        words, manifest = lexicon(CURRENT_FORGE), listing.entry.fields
        evidence = play_test(manifest) if listing.entry.is_manifest else Evidence()
        evidence = replace(evidence, genre_from=listing.genre_from)
        if manifest.get("original"):
            evidence = replace(
                evidence, original=True, famous=famous_in(words, listing.tagline, listing.name)
            )
        game = Manifest(
            self._ids[listing.key],
            listing.name,
            listing.genre,
            listing.rating,
            listing.year,
            listing.tagline,
            listing.emblem or emblem_for(words, listing.name, listing.genre),
        )
        return Import(self.plan.pack, game, digest(manifest), evidence)

    def _over(self, before: Import, new: Import) -> Import:
        """A pack's own game is as its file now says. One that other packs have only gains facts."""
        old, game = before.game, new.game
        if before.packs == (self.plan.pack,) or new.digest in self._vouched:
            keeps_genre = before.evidence.genre_from == "player"
            record = replace(new, pack=before.pack, also_in=before.also_in)
        elif before.digest in self._vouched:
            return before
        else:
            keeps_genre = not is_surer(new.evidence.genre_from, before.evidence.genre_from)
            game = replace(
                old,
                genre=game.genre,
                year=earliest(old.year, game.year),
                rating=old.rating or game.rating,
                tagline=old.tagline or game.tagline,
            )
            record = before
        source = before if keeps_genre else new
        return replace(
            record,
            game=replace(game, genre=source.game.genre, emblem=source.game.emblem),
            evidence=replace(record.evidence, genre_from=source.evidence.genre_from),
        )

    def _recognise(self, ours: Card, listing: Listing, record: Import) -> None:
        evidence, plan = record.evidence, self.plan
        if evidence.played in ("dishonest", "broken"):
            raise BadInput(
                "{name} is not honest, and replaces nothing: {detail}",
                name=listing.name,
                detail=evidence.detail,
            )
        if evidence.played == "finished":
            plan.games.append(self._previewed(listing, record, "built-in", ours))
        elif self._built_ins.is_dex_game(listing) and not fields.is_authored(listing.entry):
            news = GamrError("You own {name}, and it is marked in the dex.", name=ours.name)
            plan.skips.append(Skip(listing.entry.where, news, "dex"))
            plan.dex[ours.id] = ours
            plan.has_new_dex |= ours.id not in self._dex
        else:
            raise BadInput(
                "{name} is built in, and no import can take its id or title.", name=ours.name
            )

    def _attest(self, where: str, token: str) -> None:
        """One that says nothing new is left out."""
        try:
            attestation = read_attestation(token)
        except BadInput as error:
            self.plan.skips.append(Skip(where, error))
            return
        news = False
        for each in attestation.digests:
            by = (self._trust.get(VOUCHES, each) or Vouches(())).by
            news |= attestation.signer not in by
            self._trust.put(VOUCHES, each, Vouches((*by, attestation.signer)))
        if news:
            self.plan.attestations.append(attestation)
