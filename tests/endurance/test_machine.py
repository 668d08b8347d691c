"""Every command, in any order and with any arguments, on a real save."""

import shutil
import tempfile
from collections import Counter
from datetime import date, timedelta, timezone
from pathlib import Path
from unittest import mock

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from msgspec.structs import replace

from app.arcade.scoring import FinishGame, NoteGame
from app.content.rulesets import league, ruleset
from app.core.errors import GamrError, KeyTrouble, Refusal
from app.play.byog.import_plan import plan_import
from app.play.game import Game, today
from app.play.links.originals import forging
from app.play.saves.verify import verify_save
from app.poc.model.cards import GENRES
from app.poc.model.engine import apply
from app.poc.model.state import Memory
from app.poc.model.tables import IMPORTS, LIBRARY
from app.poc.modes.hunt.bot import finishing_command
from app.poc.modes.playthrough.history import open_run
from app.poc.modes.playthrough.setup import daily_setup
from app.poc.modes.playthrough.starters import on_loan
from app.poc.registry import TABLES
from app.poc.sharing.tables import Contest, KeptChallenge, RivalDaily
from app.store.folder import Folder
from app.store.save import Save
from app.verify.links import open_link
from app.verify.registry import COMMANDS
from scripts.make_samples import arcade_result
from tests.support import LIGHTHOUSE, Clock, play_match, slow

SAMPLE = Path(__file__).parents[1] / "formats/1"  # rich enough to train, evolve and enter cups
KEY = "did:key:z6MkraBA5iHFdGfzadCGESTvwtFP4Jf5v4fCaR2fiVHk42nW"


def some(*usual, odd):
    """Mostly a value that may be legal, and sometimes one that is not."""
    return st.sampled_from([*usual * (3 * len(odd) // len(usual) + 1), *odd])


def name(*usual):
    return some(*usual, odd=["", "nothing", "{0}\0"])


def number(*usual):
    return some(*usual, odd=[-1, 99])


def card(game):
    owned = game.save.rows(LIBRARY).values()
    best = sorted(owned, key=lambda each: (each.stage, -each.level, each.card.id))
    family = [each for each in best if (each.card.rating or 99) <= 7]
    return name(*(each.card.id for each in best[:3] + family[:3]), "portal")


def day(game):
    return some(0, odd=[-1, 1, -400]).map(lambda days: today(game) + timedelta(days))


def now(game):
    zones = st.integers(-12, 14).map(lambda hours: timezone(timedelta(hours=hours)))
    return st.none() | zones.map(game.clock().astimezone)


def party(game):
    return st.lists(
        name(*on_loan(league(), game.save), "columns") | card(game), min_size=1, max_size=3
    ).map(tuple)


def setup(game):
    daily = daily_setup(league(), today(game))
    return some(daily, replace(daily, day=None, plus=3), odd=[replace(daily, seed="OTHER")])


def keepsake(game):
    run = open_run(game.save)
    return name(*(each.id for each in run.keepsakes) if run and run.keepsakes else ["portal"])


def fields(*strategies):
    """A strategy for the command, from one for each field. A function is given the game."""
    return lambda kind, game: st.builds(
        COMMANDS[kind], *(each(game) if callable(each) else each for each in strategies)
    )


def link(file):
    opened = open_link((SAMPLE / file).read_text())
    return lambda _, game: st.builds(opened.accept, st.just(today(game)), st.booleans())


def arrival(file):
    opened = open_link((SAMPLE / file).read_text())
    kept, cards = KeptChallenge(opened.id, opened.link), (opened.fighters[0].source,)
    return fields(name(KEY, opened.sender), name("Bo"), st.just(kept), st.just(cards))


def forged(_, game):
    texts = name(LIGHTHOUSE, "a tidy crab who audits castles", "racing snails through a library")
    return texts.map(lambda text: forging(game, text))


def arcade(_, game):
    seeds = st.sampled_from("abc")
    unplayed = st.builds(
        FinishGame,
        name(*game.rules.arcade.games),
        seeds,
        number(1, 3),
        st.sampled_from([(), ((0, {}),), ((7, {"x": 1}),)]),
        st.just(5),
        day(game),
        st.none() | day(game),
        now=now(game),
    )
    return seeds.map(lambda seed: arcade_result(game, "maze-runner", seed)) | unplayed


def an_import(game):
    return name(*game.save.rows(IMPORTS) or ["doom"])


def imported(kind, game):
    planned = plan_import(game.rules, Memory(), SAMPLE / "pack").command
    return st.just(planned) | fields(name("pack"), name("Pack"))(kind, game)


def duel(_, game):
    """The sample's, with this save's key in either seat or in neither."""
    record = open_link((SAMPLE.parent / "2/duel-result.gamr").read_text()).result.duel
    one, other = record.players
    seatings = some(
        (replace(one, key=game.did), other), (one, replace(other, key=game.did)), odd=[(one, other)]
    )
    records = seatings.map(lambda players: replace(record, players=players))
    return fields(records, st.just(league().id), day)("duel", game)


DAILY = RivalDaily("gauntlet", date(2026, 12, 1), (3, 14), "link")
CONTEST = st.sampled_from([Contest(2), Contest(1, 1), Contest(5, 3)])
CASE, CHOICE = name("sleeve", "steel"), number(1, 2, 3, 4, 5, 0)
ARGUMENTS = {
    "begin": fields(name("seed")),
    "rekey": fields(),
    "loadout": fields(card, some((1, 2, 3, 4), (1, 5, 3, 4), odd=[(9,)])),
    "save-team": fields(name("Best")),
    "forget-team": fields(name("Best")),
    "start": fields(name(*GENRES)),
    "use": fields(card),
    "hunt": fields(),
    "move": fields(number(1, 2, 3, 4)),
    "flee": fields(),
    "catch": fields(),
    "skip": fields(),
    "claim": fields(),
    "train": fields(card, st.sampled_from(["hp", "atk", "def", "spd"])),
    "evolve": fields(card),
    "lure": fields(st.sampled_from([*GENRES, None])),
    "gauntlet": fields(day, day, lambda game: st.none() | card(game), now),
    "forge": forged,
    "challenge": link("challenge.gamr"),
    "note-result": fields(card, name(KEY), name("a", "b"), st.sampled_from(["won", "lost"])),
    "name": fields(name("Ana", "x" * 25)),
    "duel": duel,
    "keep-challenge": arrival("challenge.gamr"),
    "receive-result": fields(
        name(KEY),
        name("Bo"),
        day,
        name("link"),
        name("a", "b"),
        st.booleans(),
        name("Doom"),
        lambda game: st.tuples(card(game)),
        name("c"),
        CONTEST,
        st.booleans(),
    ),
    "note-remix": fields(name(KEY), name("Bo"), card),
    "note-daily": fields(name(KEY), name("Bo"), st.just(DAILY)),
    "forget-rival": fields(name(KEY)),
    "team": fields(lambda game: st.lists(card(game), max_size=4).map(tuple)),
    "enter-cup": fields(name("family", "teen", "open")),
    "cup-round": fields(number(0, 1)),
    "withdraw": fields(),
    "buy-case": fields(CASE),
    "expedition": fields(),
    "team-challenge": link("team.gamr"),
    "choose": fields(CHOICE, CHOICE),
    "throw": fields(CASE, CHOICE),
    "forfeit": fields(),
    "playthrough": fields(party, number(0), some("", odd=["pocket-money", "x"]), name("SEED")),
    "daily-playthrough": fields(day),
    "race": fields(setup, name("league-2")),
    "go": fields(number(0, 1, 2), number(0)),
    "take": fields(number(0, 1, 2), st.none() | number(0, 2)),
    "leave": fields(),
    "abandon": fields(),
    "keep": fields(keepsake),
    "unlock": fields(name("pocket-money", "heat")),
    "arcade": arcade,
    "arcade-guest": fields(name("guest"), name("Guest"), number(0, 7)),
    "import": imported,
    "switch-pack": fields(name("pack"), st.booleans()),
    "remove-pack": fields(name("pack")),
    "pack-lure": fields(name("pack")),
    "correct-genre": fields(an_import, st.sampled_from(GENRES)),
    "trust": fields(name(KEY), st.none() | name("Curator")),
}
PATHS = [
    "start use evolve evolve train train forge lure",
    "enter-cup cup-round choose choose forfeit enter-cup withdraw",
    "buy-case buy-case expedition throw throw choose forfeit team",
    "start evolve loadout loadout team save-team forget-team",
    "start gauntlet move move",
    "import trust switch-pack hunt flee remove-pack",
    "start import correct-genre pack-lure hunt move move move catch remove-pack",
    "team-challenge choose forfeit challenge move",
    "unlock playthrough go choose WIN take go take leave WIN leave abandon keep",
    "daily-playthrough go WIN leave go take WIN abandon keep race go choose forfeit keep",
]
DONE = Counter()  # commands that were allowed, over all the runs
FIGHTING, MATCHED = ["move", "flee"], ["choose", "throw", "forfeit"]


class Playing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.clock = Folder(Path(tempfile.mkdtemp())), Clock()
        self.game, self.replayed, self.seen = None, Memory(), 0

    @initialize(veteran=some(True, odd=[False]), data=st.data(), paths=st.permutations(PATHS))
    def begin_playing(self, veteran, data, paths):
        if veteran:
            for file in (self.folder.save, self.folder.key):
                shutil.copy(SAMPLE / file.name, file)
        self.open()
        if veteran:  # the sample's own tests replay its log
            self.replayed.commit({table: dict(self.game.save.rows(table)) for table in TABLES})
            self.seen = self.game.save.head.length
            self.game.emit(COMMANDS["flee"]())
        self.follow_paths(data, paths)

    def open(self):
        self.game = Game(self.folder, self.clock, seed="machine")

    def attempt(self, kind, data):
        before, command, barred = self.folder.save.read_bytes(), None, None
        try:
            command = data.draw(ARGUMENTS[kind](kind, self.game), label=kind)
            barred = self.game.why_not(command)
            self.game.emit(command)
        except GamrError as error:
            assert self.folder.save.read_bytes() == before
            assert not (command and isinstance(error, Refusal)) or str(error) == str(barred)
        else:
            assert barred is None
            DONE[kind] += 1

    @precondition(lambda self: self.game.player.busy or self.game.player.cup)
    @rule(data=st.data())
    def carry_on(self, data):
        player = self.game.player
        kinds = ["catch", "skip"] if player.offer else ["cup-round", "withdraw"]
        kinds = FIGHTING if player.encounter else MATCHED if player.match else kinds
        self.attempt(data.draw(st.sampled_from(kinds)), data)

    @rule()
    def win_a_battle(self):
        if self.game.player.match:
            self.game.emit(COMMANDS["forfeit"]())
        if not self.game.why_not(hunt := COMMANDS["hunt"]()):
            self.game.emit(hunt)
        while self.game.player.encounter:
            self.game.emit(finishing_command(self.game.rules, self.game.save))

    @rule(data=st.data(), paths=st.lists(st.sampled_from(PATHS), min_size=1, max_size=2))
    def follow_paths(self, data, paths):
        """Left to chance, most commands would only ever be refused."""
        for path in paths:
            if self.game.player.match:
                self.game.emit(COMMANDS["forfeit"]())
            while command := finishing_command(self.game.rules, self.game.save):
                self.game.emit(command)
            for kind in path.split():
                if kind == "WIN":
                    play_match(self.game)
                else:
                    self.attempt(kind, data)

    @rule()
    def restart(self):
        player = self.game.player
        self.game.close()
        self.open()
        assert self.game.player == player

    @rule(hours=st.sampled_from([1, 13, 24, -24, 24 * 400, -24 * 400]))
    def jump_the_clock(self, hours):
        self.clock.now += timedelta(hours=hours)

    @rule()
    def lose_the_key(self):
        did = self.game.did
        self.folder.key.unlink()
        self.restart()
        try:
            self.game.emit(NoteGame("guest", "Guest", 0))
        except KeyTrouble:
            self.game.rekey()
        assert self.game.did != did

    @precondition(lambda self: self.game.player.events % 4 == 0)
    @rule()
    def reset(self):
        with mock.patch("secrets.token_hex", return_value="again"):  # Hypothesis must repeat it
            assert self.game.reset().exists()
        assert self.game.player.events == 1
        self.replayed, self.seen = Memory(), 0

    @invariant()
    def gold_is_never_negative(self):
        assert self.game.player.gold >= 0

    @invariant()
    def the_save_is_what_its_log_gives(self):
        for entry in self.game.history(self.seen):
            outcome = apply(ruleset(entry.ruleset), self.replayed, entry.event.iss, entry.command)
            assert outcome.facts == entry.facts
            self.replayed.commit(outcome.changes)
            assert self.replayed.player.gold >= 0
        self.seen = self.game.save.head.length
        on_disk = Save(self.game.save.database)
        for table in TABLES:
            assert on_disk.rows(table) == self.replayed.rows(table)
        assert self.game.player == self.replayed.player

    def teardown(self):
        if self.game:
            self.game.close()
            assert verify_save(self.folder).fault is None
        shutil.rmtree(self.folder.path)


def _rule_for(kind):
    def attempt(self, data):
        self.attempt(kind, data)

    attempt.__name__ = f"try_{kind.replace('-', '_')}"
    setattr(Playing, attempt.__name__, rule(data=st.data())(attempt))


for _kind in ARGUMENTS:
    _rule_for(_kind)


def test_every_command_has_a_rule():
    assert set(ARGUMENTS) == set(COMMANDS)


@slow
def test_any_play_keeps_the_save_equal_to_its_log():
    # Shrinking a failure takes minutes: add that phase when there is one to study.
    budget = settings(
        max_examples=25,
        stateful_step_count=30,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],
    )
    run_state_machine_as_test(Playing, settings=budget)
    assert {"train", "evolve", "forge", "enter-cup", "choose"} <= set(DONE)
    assert {"playthrough", "daily-playthrough", "race", "unlock"} <= set(DONE)
    assert {"go", "take", "leave", "abandon", "keep"} <= set(DONE)
