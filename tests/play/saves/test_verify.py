import sqlite3
from contextlib import closing

import pytest

from app.core import canonical
from app.core.errors import BadInput, SaveError
from app.ledger import chain
from app.ledger.encoding import b64, unb64
from app.play.autoplay import autoplay
from app.play.saves.verify import verify_save
from app.poc.collection.library import Start
from app.verify.log import verify_file


@pytest.fixture
def tokens(game):
    game.emit(Start("puzzle"))
    list(autoplay(game, 3))
    return list(game.save.tokens())


def edit(game, log, at):
    head, body, tail = log[at].split(".")
    claims = canonical.loads(unb64(body)) | {"at": "2020-01-01T00:00:00Z"}
    log[at] = f"{head}.{b64(canonical.dumps(claims))}.{tail}"


def swap(game, log, at):
    log[at], log[at + 1] = log[at + 1], log[at]


def remove(game, log, at):
    del log[at]


def resigned(lie):
    """The key's holder changes one event and signs the rest of the chain again."""

    def harm(game, log, at):
        for seq in range(at, len(log)):
            event = chain.read(seq, log[seq])
            if seq == at:
                lie(event.data)
            log[seq] = chain.seal(
                game.identity, seq, log[seq - 1], event.at, event.type, event.data
            )

    return harm


HARMS = {
    "edit": (edit, "signature"),
    "swap": (swap, "out of order"),
    "removal": (remove, "missing"),
    "false facts": (resigned(lambda data: data["facts"][0].update(damage=999)), "another result"),
    "illegal move": (resigned(lambda data: data["input"].update(move=9)), "Pick a move"),
    "unknown input": (resigned(lambda data: data["input"].update(luck=9)), "not an action"),
    "unknown rules": (resigned(lambda data: data.update(ruleset="later-9")), "newer Gamr"),
}


@pytest.mark.parametrize(("harm", "why"), HARMS.values(), ids=HARMS)
def test_the_first_bad_event_is_named(game, folder, tokens, tmp_path, harm, why):
    at = [entry.event.seq for entry in game.history() if entry.event.type == "move"][1]
    log = dict(enumerate(tokens))
    harm(game, log, at)
    with closing(sqlite3.connect(folder.save)) as database, database:
        database.execute("DROP TRIGGER events_no_delete")
        database.execute("DELETE FROM events")
        database.executemany("INSERT INTO events VALUES (?, ?)", log.items())
    (tmp_path / "log").write_text("\n".join(log.values()))
    for verdict in (verify_save(folder), verify_file(tmp_path / "log")):
        assert verdict.events == verdict.fault.seq == at
        assert str(verdict.fault).startswith(f"Event {at} ") and why in str(verdict.fault)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_export_is_read_however_windows_wrote_it(tokens, tmp_path, encoding):
    path = tmp_path / "log"
    path.write_bytes("\r\n".join([*tokens, ""]).encode(encoding))
    assert (verify_file(path).fault, verify_file(path).events) == (None, len(tokens))
    path.write_bytes("\r\n".join(tokens[:4] + tokens[5:]).encode(encoding))
    assert verify_file(path).fault.seq == 4


@pytest.mark.parametrize(
    ("sql", "row", "table"),
    [
        ("UPDATE library SET level = 50 WHERE id = 'portal'", "portal", "library"),
        (
            "UPDATE library SET card = json_set(card, '$.base.atk', 99) WHERE id = 'portal'",
            "portal",
            "library",
        ),
        ("UPDATE library SET id = 'a-copy' WHERE id = 'portal'", "a-copy", "library"),
        ("DELETE FROM library WHERE id = 'portal'", "portal", "library"),
        ("UPDATE player SET gold = gold + 1", "you", "player"),
    ],
)
def test_a_row_edited_by_hand_is_noticed(folder, tokens, sql, row, table):
    assert verify_save(folder).fault is None
    with closing(sqlite3.connect(folder.save)) as database, database:
        database.execute(sql)
    assert f"“{row}” in the {table} table" in str(verify_save(folder).fault)


@pytest.mark.parametrize(
    ("data", "why"), [(b"", "no events"), (bytes(range(256)), "Event 0"), (b"\xff\xfeA", "Event 0")]
)
def test_a_file_that_is_no_log_does_not_verify(tmp_path, data, why):
    (tmp_path / "log").write_bytes(data)
    assert why in str(verify_file(tmp_path / "log").fault)


def test_verifying_nothing_makes_nothing(folder):
    with pytest.raises(BadInput, match="no save"):
        verify_save(folder)
    assert not folder.path.exists()


@pytest.mark.parametrize("change", ["level = 'max'", "card = 'oops'", "card = 5", "card = x'ff'"])
def test_a_row_that_cannot_be_read_is_called_damage(folder, tokens, change):
    with closing(sqlite3.connect(folder.save)) as database, database:
        database.execute(f"UPDATE library SET {change}")
    with pytest.raises(SaveError, match="damaged"):
        verify_save(folder)


def test_a_line_without_end_is_refused(tokens, tmp_path, monkeypatch):
    monkeypatch.setattr("app.verify.log.LONGEST_LINE", 10_000)
    (tmp_path / "log").write_text(f"{tokens[0]}\n{'x' * 20_000}")
    with pytest.raises(BadInput, match="too large"):
        verify_file(tmp_path / "log")


def test_verifying_a_save_of_release_1_leaves_it_as_it_is(release_1):
    before = release_1.save.read_bytes()
    assert verify_save(release_1).fault is None
    assert (release_1.save.read_bytes(), release_1.has_backups) == (before, False)
