"""The saves that benchmarks run on. Build the large one with: python -m benchmarks.saves FOLDER"""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime, timedelta
from hashlib import sha256

from app.content.lexicons import CURRENT_FORGE
from app.content.rulesets import classic
from app.core.errors import Refusal
from app.core.rng import Stream
from app.ledger import chain, jws
from app.ledger.identity import Identity
from app.play.game import Game
from app.play.saves.repair import every_row
from app.poc.collection.library import Start, Use
from app.poc.combat.damage import edge
from app.poc.model.card_sources import Original
from app.poc.model.cards import GENRES, Fighter, Genre, Manifest
from app.poc.model.engine import Begin, Command, apply
from app.poc.model.state import Memory
from app.poc.model.tables import LIBRARY
from app.poc.modes.hunt.bot import finishing_command
from app.poc.modes.hunt.commands import Hunt
from app.poc.modes.hunt.wild import next_wild
from app.poc.packs.commands import Arrival, ImportPack
from app.poc.sharing.originals import Forge
from app.store.folder import Folder
from app.store.open_save import creating
from app.verify import entries

EVENTS, CARDS = 100_000, 10_000
_IMPORTS = 20_000
_MOODS = "brave", "lonely", "tiny", "ancient", "clockwork", "sleepy", "golden", "frozen"
_HEROES = "otter", "wizard", "robot", "baker", "ghost", "pilot", "beetle", "gardener"
_DEEDS = "jumps over", "shoots at", "puzzles out", "commands", "flees from", "quests for"


class _Career:
    """Plays by the real rules and signs every event, but writes to disk only at the end."""

    def __init__(self) -> None:
        self.identity, self.rules, self.state = Identity.mint(), classic(), Memory()
        self.tokens: list[str] = []
        self.aces: dict[Genre, Fighter] = {}

    def play(self, command: Command) -> None:
        seq, last = len(self.tokens), self.tokens[-1] if self.tokens else None
        outcome = apply(self.rules, self.state, self.identity.did, command)
        data = entries.write(self.rules.id, command, outcome.facts, bot=True)
        at = datetime(2025, 1, 1, tzinfo=UTC) + timedelta(minutes=seq)
        self.tokens.append(chain.seal(self.identity, seq, last, at, command.type, data))
        self.state.commit(outcome.changes)
        for fighter in outcome.changes.get(LIBRARY, {}).values():
            if fighter.level >= self.aces.get(fighter.card.genre, fighter).level:
                self.aces[fighter.card.genre] = fighter

    def hunt(self) -> None:
        wild = next_wild(self.rules, self.state).genre
        ace = self.aces[max(self.aces, key=lambda genre: edge(self.rules, genre, wild))]
        if ace.card.id != self.state.player.active:
            self.play(Use(ace.card.id))
        self.play(Hunt())

    def forge(self) -> Forge:
        number = len(self.tokens)
        rolls = Stream("benchmark", number)
        text = f"a {rolls.pick(_MOODS)} {rolls.pick(_HEROES)} {rolls.pick(_DEEDS)} {number} moons"
        token = jws.sign(self.identity, "card", {"forge": CURRENT_FORGE, "text": text, "title": ""})
        return Forge(Original(self.identity.did, CURRENT_FORGE, text, "", jws.signature_of(token)))


def _arrival(number: int) -> Arrival:
    rolls, digest = Stream("benchmark", "import", number), sha256(b"%d" % number).hexdigest()
    name = f"{rolls.pick(_MOODS)} {rolls.pick(_HEROES)} {number}".title()
    return Arrival(Manifest(f"import-{digest[:20]}", name, rolls.pick(GENRES)), digest)


def _build(folder: Folder) -> None:
    """Hunts among the dex and a large pack, and forges whenever the library is behind."""
    career = _Career()
    career.play(Begin("benchmark"))
    career.play(Start("fps"))
    career.play(ImportPack("benchmark", "Benchmark", tuple(map(_arrival, range(_IMPORTS)))))
    while True:
        player, events = career.state.player, len(career.tokens)
        if command := finishing_command(career.rules, career.state):
            career.play(command)
        elif events >= EVENTS and player.owned >= CARDS:
            break
        elif player.owned * EVENTS < events * CARDS:
            try:
                career.play(career.forge())
            except Refusal:
                career.hunt()
        else:
            career.hunt()
    with creating(folder) as save:
        career.identity.write(folder.key, overwrite=True)
        save.extend(dict(enumerate(career.tokens)), every_row(career.state))


def cached_large_save() -> Folder:
    """In the folder that the command line names. It is built if it is not there yet."""
    if len(sys.argv) < 2:
        sys.exit("Name a folder to keep the large save in.")
    folder = Folder.at(sys.argv[1])
    if not folder.save.exists():
        print(f"Building the large save in {folder.path}", flush=True)
        _build(folder)
    return folder


@contextmanager
def _scratch_folder() -> Iterator[Folder]:
    # Not the system's temporary folder, which may be held in memory.
    with tempfile.TemporaryDirectory(dir=".", prefix=".benchmark-") as path:
        yield Folder.at(path)


@contextmanager
def new_save() -> Iterator[Folder]:
    """A save with a starter and nothing else."""
    with _scratch_folder() as folder:
        with closing(Game(folder, seed="benchmark")) as game:
            game.emit(Start("fps"))
        yield folder


@contextmanager
def large_save() -> Iterator[Folder]:
    """A copy to play on."""
    cached = cached_large_save()
    with _scratch_folder() as folder:
        shutil.copy(cached.save, folder.save)
        shutil.copy(cached.key, folder.key)
        yield folder


if __name__ == "__main__":
    with closing(Game(cached_large_save())) as built:
        print(f"{built.save.head.length:,} events, {built.player.owned:,} cards")
