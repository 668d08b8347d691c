import os
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from app.core.errors import Refusal, SaveError
from app.ledger.identity import Identity
from app.play.autoplay import autoplay
from app.play.game import Game
from app.play.saves.verify import verify_save
from app.poc.classic.catching import Catch
from app.poc.classic.commands import Flee, Move
from app.poc.collection.library import Start, Use
from app.poc.model.tables import LIBRARY
from app.poc.modes.hunt.commands import Hunt
from app.poc.modes.hunt.wild import tracks
from app.poc.registry import TABLES
from app.poc.simulation.sandbox import Sandbox
from app.store.folder import Folder
from app.store.save import Save
from tests.support import fight_on


def everything(game):
    return list(game.save.tokens()), [dict(game.save.rows(table)) for table in TABLES]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no file modes")
def test_only_its_owner_can_read_the_key(game, folder):
    assert folder.key.stat().st_mode & 0o777 == 0o600


def test_listeners_hear_of_an_action_but_not_of_a_refusal(game):
    heard = []
    game.listeners.append(heard.append)
    game.emit(Start("puzzle"))
    before = everything(game)
    with pytest.raises(Refusal):
        game.emit(Catch())
    assert everything(game) == before
    assert [LIBRARY in changed for changed in heard] == [True]


@pytest.mark.parametrize("act", [lambda game: game.emit(Hunt()), Game.reset], ids=["hunt", "reset"])
def test_a_failed_write_leaves_neither_event_nor_rows(game, folder, monkeypatch, act):
    game.emit(Start("puzzle"))
    before, append = everything(game), Save.append

    def append_then_fail(*arguments):
        append(*arguments)
        raise OSError("disk full")

    with monkeypatch.context() as patch, pytest.raises(SaveError, match="nothing has changed"):
        patch.setattr(Save, "append", append_then_fail)
        act(game)
    with closing(Game(folder)) as reopened:
        assert everything(game) == everything(reopened) == before
    game.emit(Hunt())
    assert verify_save(folder).fault is None


def test_a_restart_keeps_the_tracks_the_hp_and_the_coming_rolls(game, folder, rules):
    twin = Sandbox(rules, "tests")
    for each in (game, twin):
        each.emit(Start("puzzle"))
    with closing(Game(folder)) as second:
        assert tracks(rules, second.save) == tracks(rules, twin.save)
        for command in (Hunt(), Move(1)):
            assert second.emit(command).facts == twin.emit(command).facts
    with closing(Game(folder)) as third:
        battle = third.player.encounter.battle
        assert battle == twin.player.encounter.battle
        assert battle.foe_hp < battle.foe.stats.hp
        while twin.player.encounter:
            assert third.emit(Move(2)).facts == twin.emit(Move(2)).facts


def test_a_second_game_acts_on_what_the_first_has_saved(game, folder):
    with closing(Game(folder)) as other:
        assert other.player.active is None
        game.emit(Start("puzzle"))
        with pytest.raises(Refusal, match="already"):
            other.emit(Start("fps"))
        other.emit(Hunt())
        game.emit(Flee())
        assert other.catch_up()
        assert everything(other) == everything(game)


def test_two_games_writing_at_once_lose_nothing(game, folder):
    game.emit(Start("puzzle"))
    before = game.save.head.length

    def play(_):
        with closing(Game(folder)) as own:
            for _ in range(25):
                own.emit(Use("portal"))

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(play, range(2)))
    verdict = verify_save(folder)
    assert (verdict.fault, verdict.events) == (None, before + 50)


def test_reset_keeps_the_identity_and_a_backup_that_verifies(game, folder, tmp_path):
    game.emit(Start("puzzle"))
    game.emit(Hunt())
    fight_on(game)
    did, seed, before = game.did, game.player.seed, everything(game)
    backup = game.reset()
    assert game.reset() != backup
    assert (game.did, game.player.active, game.save.rows(LIBRARY)) == (did, None, {})
    assert game.player.seed != seed
    assert (verify_save(folder).fault, game.save.head.length) == (None, 1)
    shutil.copy(backup, Folder(tmp_path).save)
    assert verify_save(Folder(tmp_path)).fault is None
    with closing(Game(Folder(tmp_path))) as old:
        assert everything(old) == before


@pytest.mark.parametrize("harm", ["missing", "damaged", "another save"])
def test_a_lost_key_stops_play_until_a_rekey(game, folder, harm):
    game.emit(Start("puzzle"))
    with pytest.raises(Refusal, match="fine"):
        game.rekey()
    folder.key.unlink()
    if harm == "damaged":
        folder.key.write_text('{"d": 5}')
    elif harm == "another save":
        Identity.mint().write(folder.key)
    wrong = [path.read_bytes() for path in folder.path.glob("*.key")]
    with closing(Game(folder)) as keyless:
        with pytest.raises(SaveError, match=f"{harm}.*gamr rekey"):
            keyless.emit(Hunt())
        assert everything(keyless) == everything(game)
        keyless.rekey()
        keyless.emit(Hunt())
        assert keyless.did != game.did
    verdict = verify_save(folder)
    assert (verdict.fault, verdict.rekeys) == (None, (game.save.head.length,))
    assert [path.read_bytes() for path in folder.path.glob("backups/*.key")] == wrong


def test_autoplay_finishes_the_open_battle_and_saves_before_it_yields(game, folder):
    game.emit(Start("puzzle"))
    game.emit(Hunt())
    by_hand = game.save.head.length
    with closing(sqlite3.connect(folder.save)) as reader:
        counts = [
            reader.execute("SELECT count(*) FROM events").fetchall() for _ in autoplay(game, 3)
        ]
    assert counts == [[(by_hand + n + 1,)] for n in range(len(counts))]
    assert (game.player.hunts, game.player.encounter, game.player.offer) == (4, None, None)
    assert [entry.bot for entry in game.history()] == [False] * by_hand + [True] * len(counts)
