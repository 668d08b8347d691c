"""A log with a hole, or an event that does not replay, while the rows are sound."""

import shutil
from contextlib import closing
from datetime import timedelta

import pytest

from app.core.errors import BadInput, KeyTrouble
from app.ledger import chain
from app.ledger.identity import Identity
from app.play.autoplay import autoplay
from app.play.game import Game
from app.play.replays import rebuild
from app.play.saves.repair import repair
from app.play.saves.restore import restore
from app.play.saves.standing import Setback
from app.play.saves.verify import verify_save
from app.poc.model.tables import BATTLES, LIBRARY
from app.store.daily_backups import back_up_daily
from app.verify.log import Gap, verify_file
from tests.harm import flip, holdings, sign_from_a_bad_row, sql, verified_holdings


def exported(tokens, tmp_path):
    (tmp_path / "log").write_text("\n".join(tokens))
    return verify_file(tmp_path / "log")


@pytest.fixture
def mended(played, folder, clock):
    """It lost event 20, and went on from a checkpoint."""
    sql(folder, "DELETE FROM events WHERE seq = 20")
    repair(folder, clock())
    played.catch_up()
    return played


@pytest.mark.parametrize(
    ("damage", "first"),
    [
        ("UPDATE events SET token = 'x' WHERE seq = 20", 20),
        ("UPDATE events SET token = CAST(x'ff' AS TEXT) WHERE seq = 20", 20),
        ("DELETE FROM events WHERE seq = 0", 0),
        ("DELETE FROM events WHERE seq > 30", 31),
        ("DELETE FROM events", 0),
    ],
)
def test_the_player_keeps_everything_and_verify_tells_of_the_gap(
    played, folder, clock, tmp_path, damage, first
):
    had, length = holdings(played), played.save.head.length
    sql(folder, damage)
    assert "checkpoint" in str(repair(folder, clock()))
    assert verified_holdings(folder) == had
    list(autoplay(played, 1))
    verdict = verify_save(folder)
    assert (verdict.fault, verdict.rekeys, verdict.gaps) == (None, (), (Gap(first, length),))
    assert exported(played.save.tokens(), tmp_path) == verdict
    assert "sound" in str(repair(folder, clock()))


def test_battles_can_still_be_watched_unless_they_lost_an_event(mended):
    for past in mended.save.rows(BATTLES).values():
        if past.began <= 20 <= past.ended:
            with pytest.raises(BadInput, match="does not hold that battle"):
                rebuild(mended, past)
        else:
            assert rebuild(mended, past).battles[0].result == past.result


@pytest.mark.parametrize("at", [5, 30])
def test_a_checkpoint_excuses_no_later_change_to_the_log(mended, tmp_path, at):
    tokens = list(mended.save.tokens())
    assert exported(tokens, tmp_path).fault is None
    assert exported(tokens[:at] + tokens[at + 1 :], tmp_path).fault.seq == min(at, 20)
    assert exported(tokens[:-1], tmp_path).fault.seq == 20


def test_a_checkpoint_under_another_key_is_reported_as_a_change_of_key(mended, clock, tmp_path):
    *tokens, last = mended.save.tokens()
    event = chain.open_event(last)
    forged = chain.seal(Identity.mint(), event.seq, tokens[-1], clock(), event.type, event.data)
    assert exported([*tokens, forged], tmp_path).rekeys == (event.seq,)


def without_new_fields(rows):
    del rows["player"]["you"]["cases"], rows["met"]


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (without_new_fields, None),
        (lambda rows: rows.update(later={}), "this version"),
        (lambda rows: rows["player"]["you"].update(gold="much"), "this version"),
        (lambda rows: rows["player"]["you"].update(events=3), "another result"),
        (lambda rows: rows.pop("player"), "no player"),
    ],
)
def test_a_checkpoint_from_another_version_is_read_or_refused(mended, clock, tmp_path, change, why):
    *tokens, last = mended.save.tokens()
    event = chain.open_event(last)
    change(event.data["input"]["rows"])
    other = chain.seal(mended.identity, event.seq, tokens[-1], clock(), event.type, event.data)
    fault = exported([*tokens, other], tmp_path).fault
    assert why in str(fault) if why else fault is None


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE library SET level = 1",
        "DELETE FROM events WHERE seq = 5; DELETE FROM player",
        "DELETE FROM events WHERE token IN (SELECT token FROM events ORDER BY length(token) DESC "
        "LIMIT 1)",
    ],
    ids=["rows", "rows and an older event", "the checkpoint"],
)
def test_damage_after_a_checkpoint_loses_nothing_either(mended, folder, clock, damage):
    list(autoplay(mended, 2))
    had = holdings(mended)
    shutil.rmtree(folder.backups)
    sql(folder, damage)
    repair(folder, clock())
    assert verified_holdings(folder) == had


def test_an_event_signed_from_a_bad_row_is_carried_past(played, folder, clock):
    bad = sign_from_a_bad_row(played)
    list(autoplay(played, 2))
    assert verify_save(folder).fault.seq == bad
    repair(folder, clock())
    assert verified_holdings(folder) == holdings(played)
    assert verify_save(folder).gaps == (Gap(bad, played.save.head.length),)


def test_a_daily_of_such_a_save_restores_and_stands_in_for_it(played, folder, clock):
    back_up_daily(folder, clock())
    sign_from_a_bad_row(played)
    list(autoplay(played, 2))
    daily, had = back_up_daily(folder, clock() + timedelta(1)), holdings(played)
    played.close()
    folder.save.unlink()
    repair(folder, clock())
    assert verified_holdings(folder) == had
    assert restore(folder, daily, "", clock()).mended
    assert verified_holdings(folder) == had


def test_release_1s_rows_are_kept_when_its_log_has_a_hole(release_1, clock):
    sql(release_1, "DELETE FROM events WHERE seq = 400; DELETE FROM library WHERE id = 'portal'")
    repair(release_1, clock())
    gold, _, library = verified_holdings(release_1)
    assert (gold, len(library), library["portal"].level) == (1949, 48, 12)
    assert verify_save(release_1).rekeys == (2,)


def test_a_damaged_row_that_is_older_than_the_hole_is_made_good(played, folder, clock):
    had, last = holdings(played), played.save.head.length - 1
    idle = next(key for key in played.save.rows(LIBRARY) if key != played.player.newest)
    sql(
        folder,
        f"DELETE FROM events WHERE seq = {last}; UPDATE met SET times = 9 WHERE id = '{idle}'",
    )
    repair(folder, clock())
    assert verified_holdings(folder) == had


def test_a_backups_rows_bridge_an_old_hole_when_the_saves_rows_are_damaged(played, folder, clock):
    early = next(played.save.tokens(20))
    daily = back_up_daily(folder, clock())
    list(autoplay(played, 2))
    had = holdings(played)
    flip(folder.save, early)
    flip(daily, early)
    sql(folder, "DELETE FROM library")
    repair(folder, clock())
    assert verified_holdings(folder) == had


def test_with_both_copies_damaged_it_asks_and_shows_both(played, folder, clock):
    had = played.player
    sql(folder, "DELETE FROM events WHERE seq = 20; DELETE FROM library")
    before = folder.save.read_bytes()
    with pytest.raises(Setback, match="--go-back") as asked:
        repair(folder, clock())
    assert folder.save.read_bytes() == before
    assert f"{had.owned} games, best level {had.best_level}, {had.gold} gold" in str(asked.value)
    assert (asked.value.ahead.events, asked.value.behind.events) == (had.events, 20)
    assert "back at" in str(repair(folder, clock(), go_back=True))
    assert (verify_save(folder).fault, verify_save(folder).events) == (None, 20)


def test_a_checkpoint_needs_the_key_or_leave_to_make_one(played, folder, clock):
    had, length = holdings(played), played.save.head.length
    sql(folder, "DELETE FROM events WHERE seq = 20")
    folder.key.unlink()
    with pytest.raises(KeyTrouble):
        repair(folder, clock())
    repair(folder, clock(), new_key=True)
    assert (verified_holdings(folder), verify_save(folder).rekeys) == (had, (length,))


def test_losing_a_rekey_does_not_lose_the_new_key(played, folder, clock):
    folder.key.unlink()
    with closing(Game(folder, clock)) as game:
        did, rekey = game.rekey(), game.save.head.last
    flip(folder.save, rekey)
    repair(folder, clock())
    with closing(Game(folder, clock)) as game:
        assert game.identity.did == did
