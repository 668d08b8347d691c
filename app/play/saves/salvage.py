"""Works out the furthest state that a save and its backups still hold. It changes nothing."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain as one_after_another

from msgspec import Struct
from msgspec.structs import replace

from app.core.errors import SaveError, TooNew
from app.ledger import chain
from app.play.saves.history import History
from app.play.saves.remains import FoundRows, is_playable, read_log, read_rows
from app.play.saves.standing import Standing, noted, standing_at
from app.poc.model.state import Memory
from app.poc.model.tables import LIBRARY, PLAYER, PLAYER_KEY
from app.poc.registry import TABLES
from app.store import left_backups, rows
from app.store.folder import Folder
from app.verify.log import Progress, play_again, replay

Events = dict[int, str]  # tokens in order, by place


class Salvage(Struct, frozen=True):
    events: Events
    state: Memory
    replays: bool = True  # whether the events lead to the state; if not, it needs a checkpoint
    intact: bool = False  # the save's own log and rows gave it, and agree
    behind: bool = False  # play had got further, or may have
    latest: Standing | None = None  # how far, if that is known

    @property
    def standing(self) -> Standing:
        return Standing.of(self.state.player, next(reversed(self.events.values()), None))


def salvage(folder: Folder, progress: Progress | None = None) -> Salvage | None:
    """None if nothing is left. Raises `TooNew` rather than cut off what a later version played."""
    log, found = read_log(folder.save), read_rows(folder.save)
    if log.is_whole:
        state, length = _replayed(log.listed, progress)
        if length == max(log.listed, default=0) + 1 and not _is_further(found, state):
            return Salvage(log.listed, state, intact=_agree(found, state))

    history = History(folder, log, progress)
    own = history.events()
    latest = noted(folder)
    if player := found.player:
        latest = Standing.of(player, next(reversed(own.values()), None))
        end = max(player.events, history.own_length)
    elif latest and history.holds(latest.events - 1, latest.head):
        end = history.own_length
    else:
        end = None
    history.draw_on_backups(end)
    events = history.events(end)
    proven, length = _replayed(events, progress)
    if player and length > history.own_length and proven.player != player:
        # That ending came from a backup, and it is not the one that led to these rows.
        events = history.events(history.own_length)
        proven, length = _replayed(events, progress)

    goal = end or max(events, default=0) + 1
    best = proven if length else None
    if length < goal:
        for state in _other_states(folder, events, found, proven):
            if not best or state.player.events > best.player.events:
                best = state
            if best.player.events >= goal:
                break
    if best is None:
        return None
    reached = best.player.events
    end_is_known = end or (latest and history.holds(latest.events - 1, latest.head))
    return Salvage(
        {seq: token for seq, token in events.items() if seq < reached},
        best,
        replays=best is proven,
        behind=reached < goal or not end_is_known,
        latest=latest,
    )


def _replayed(events: Events, progress: Progress | None) -> tuple[Memory, int]:
    """The state as far as the log holds, and how far that is."""
    state = Memory()
    verdict = replay(events.values(), len(events), state, progress)
    if isinstance(verdict.fault, chain.BadEvent) and isinstance(verdict.fault.why, TooNew):
        raise TooNew("{why}", why=verdict.fault)
    return state, verdict.events


def _agree(found: FoundRows, state: Memory) -> bool:
    return not found.doubtful and all(found.state.rows(each) == state.rows(each) for each in TABLES)


def _is_further(found: FoundRows, state: Memory) -> bool:
    """Whether the rows hold actions that the log has lost, and not just a garbled count of them."""
    if not (player := found.player) or player.events <= state.player.events:
        return False
    others = (each for each in TABLES if each is not PLAYER)
    return replace(player, events=state.player.events) != state.player or any(
        found.state.rows(each) != state.rows(each) for each in others
    )


def _other_states(
    folder: Folder, events: Events, found: FoundRows, proven: Memory
) -> Iterator[Memory]:
    """States that the log does not prove, the most trusted first."""
    if own := _made_good(found, proven):
        yield _played_on(own, events)
    for start in one_after_another(_checkpoints(events), _backups(folder, events, proven)):
        yield _played_on(start, events)
        if own := _made_good(found, start):
            yield _played_on(own, events)


def _checkpoints(events: Events) -> Iterator[Memory]:
    """Newest first."""
    for _, event in chain.open_each(reversed(events.values())):
        if isinstance(event, chain.Event) and event.type == chain.CHECKPOINT:
            with suppress(chain.BadEvent):
                play_again(event, state := Memory())
                yield state


def _backups(folder: Folder, events: Events, proven: Memory) -> Iterator[Memory]:
    """The rows of each backup that was taken along this history."""
    for backup in left_backups.newest_first(folder):
        with suppress(SaveError):
            standing = standing_at(backup)
            last = events.get(standing.events - 1) if standing else None
            on_the_way = standing and last and chain.digest(last) == standing.head
            if on_the_way and (state := _made_good(read_rows(backup), proven)):
                yield state


def _made_good(found: FoundRows, older: Memory) -> Memory | None:
    """The rows, if each damaged one is in `older` unchanged, as its checksum shows."""
    state = Memory()
    state.commit({table: dict(found.state.rows(table)) for table in TABLES})
    for (table, key), checksum in found.doubtful.items():
        row = older.get(table, key)
        if row is None or rows.checksum(table, key, row) != checksum:
            return None
        state.commit({table: {key: row}})
    if not (found.player or (PLAYER, PLAYER_KEY) in found.doubtful):
        return None
    if not found.checked:
        _give_back_fighters(state, older)
    return state if is_playable(state) else None


def _give_back_fighters(state: Memory, older: Memory) -> None:
    """Play never takes a card or a level away, so one that an older state has was damaged."""
    for key, was in older.rows(LIBRARY).items():
        now = state.get(LIBRARY, key)
        if was.level > (now.level if now else 0) and older.player.events <= state.player.events:
            state.commit({LIBRARY: {key: was}})
    owned = len(state.rows(LIBRARY))
    state.commit({PLAYER: {PLAYER_KEY: replace(state.player, owned=owned)}})


def _played_on(state: Memory, events: Events) -> Memory:
    """Plays the events that follow into `state`, as far as they hold."""
    with suppress(chain.BadEvent):
        while (seq := state.player.events) in events:
            play_again(chain.read(seq, events[seq]), state)
    return state
