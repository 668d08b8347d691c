"""What every screen is handed: the game, the options, sound, and ways to move and to speak."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from app.core.errors import BadInput, GamrError, SaveError
from app.ledger.chain import BadEvent
from app.play.game import Game
from app.play.options import read_options, write_options
from app.poc.collection.facts import Achieved, MilestoneReached, SetGrew
from app.poc.collection.goals import Goal, unclaimed
from app.poc.model.engine import Applied, Command
from app.poc.model.facts import Fact, narrate
from app.poc.packs.facts import PackMilestoneReached
from app.store.daily_backups import back_up_daily
from app.store.database import damaged
from app.ui.base.routes import Place
from app.ui.i18n.words import reason, tr
from app.ui.kit.job import Job, Progress
from app.ui.kit.motion import pace
from app.ui.kit.sheet import Overlay, notice
from app.ui.theme.tokens import DEFAULT_TABLE, TABLES, TableStyle

if TYPE_CHECKING:
    from app.ui.sound.speaker import Speaker

T = TypeVar("T")
_FIRST_BACKUP_MS, _NEXT_BACKUP_MS = 3000, 3_600_000
_LONGEST_TOAST = 110


class Hold(Protocol):
    """Something that the player cannot walk away from unasked, such as a seat at a live table."""

    def allows(self, place: Place, subject: object, go: Callable[[], object]) -> bool: ...
    def allows_quitting(self, quit_now: Callable[[], object]) -> bool: ...
    def go_back(self) -> None: ...
    def release(self, *, quitting: bool = False) -> None: ...


class Hub(QObject):
    changed = Signal(object)  # the tables that an action changed
    options_changed = Signal(object)  # the names of the options
    going = Signal(object, object)  # a place, and what to show there
    going_back = Signal()
    receiving = Signal(object)  # a link, a path, or what was pasted
    toasting = Signal(str, str)
    covering = Signal(object)
    pinning = Signal(object)  # a widget, which stays under the bar until it is discarded
    save_failed = Signal(object)  # a SaveError

    def __init__(self, game: Game) -> None:
        super().__init__()
        self.game, self.rules, self.save = game, game.rules, game.save
        self.options = read_options(game.folder.options)
        self.scale = 1.0  # how much larger than life the window draws everything
        self.hold: Hold | None = None
        self._speaker: Speaker | None = None  # loaded at the first sound, not at launch
        self._reached = self._goals_reached()
        # They wear "New" until the next battle. The save remembers only the last of them.
        self.new_cards: list[str] = []
        self._note_newest()
        game.listeners.extend((self._note_newest, self.changed.emit))

    @property
    def table(self) -> TableStyle:
        return TABLES.get(self.options.table, DEFAULT_TABLE)

    @property
    def pace(self) -> float:
        return pace(self.options)

    def act(self, command: Command, *, cheer: bool = True) -> Applied | None:
        """Takes an action, or tells the player why not and returns None."""
        outcome = self.attempt(lambda: self.game.emit(command))
        if outcome and cheer:
            self.cheer(outcome.facts)
        return outcome

    def cheer(self, facts: Sequence[Fact]) -> None:
        """Points out the rewards that can come of any action."""
        for fact in facts:
            if isinstance(fact, Achieved | MilestoneReached | PackMilestoneReached | SetGrew):
                self.sound("achievement")
                self.toast(narrate(fact, tr), "trophy")
        known, self._reached = self._reached, self._goals_reached()
        if new := [goal for key, goal in self._reached.items() if key not in known]:
            self.toast(
                tr("Goal reached: {goal}. Claim it on the shelf.", goal=new[0].sentence(tr)),
                "flag-checkered",
            )

    def _note_newest(self, *_: object) -> None:
        newest = self.game.player.newest
        others = [each for each in self.new_cards if each != newest]
        self.new_cards = [newest, *others] if newest else []

    def _goals_reached(self) -> dict[tuple[str, int], Goal]:
        return {(goal.tally, goal.target): goal for goal in unclaimed(self.rules, self.save)}

    def copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self.toast(tr("Copied. Paste it anywhere."), "content-copy")

    def attempt(self, work: Callable[[], T]) -> T | None:
        try:
            return work()
        except GamrError as error:
            self.complain(error)
            return None

    def complain(self, error: Exception) -> None:
        if not isinstance(error, GamrError):
            raise error
        self.sound("refuse")
        if isinstance(error, BadEvent):
            self.save_failed.emit(damaged(self.game.folder.save))
        elif isinstance(error, SaveError):
            self.save_failed.emit(error)
        elif isinstance(error, BadInput) and len(str(error)) > _LONGEST_TOAST:
            self.cover(notice(tr("That cannot be opened"), reason(error)))
        else:
            self.toast(reason(error), "alert-circle")

    def why_not(self, command: Command) -> str:
        """The reason to bar a control, or an empty string."""
        refusal = self.game.why_not(command)
        return reason(refusal) if refusal else ""

    def job(self, work: Callable[[Progress], object]) -> Job:
        """A job that is stopped when the window closes. Connect to it, then start it."""
        job = Job(work, self)
        job.failed.connect(self.complain)
        return job

    def keep_backing_up(self, wait_ms: int = _FIRST_BACKUP_MS) -> None:
        """Makes the daily backup off this thread, soon after launch and then as days turn."""

        def back_up() -> None:
            self.job(lambda _: back_up_daily(self.game.folder, self.game.clock())).start()
            self.keep_backing_up(_NEXT_BACKUP_MS)

        QTimer.singleShot(wait_ms, self, back_up)

    def go(self, place: Place, subject: object = None) -> None:
        self.going.emit(place, subject)

    def back(self) -> None:
        self.going_back.emit()

    def toast(self, words: str, icon: str = "information") -> None:
        self.toasting.emit(words, icon)

    def cover(self, overlay: Overlay) -> None:
        self.covering.emit(overlay)

    def sound(self, effect: str) -> None:
        if effect:
            from app.ui.sound.speaker import Speaker

            self._speaker = self._speaker or Speaker()
            self._speaker.volume, self._speaker.muted = self.options.volume, self.options.muted
            self._speaker.play(effect)

    def prefer(self, **options: Any) -> None:
        self.options = replace(self.options, **options)
        try:
            write_options(self.game.folder.options, self.options)
        except OSError:
            self.toast(tr("That option could not be saved, so it lasts until you quit."))
        self.options_changed.emit(frozenset(options))

    def close(self) -> None:
        if self.hold:
            self.hold.release(quitting=True)
        for job in self.findChildren(Job):
            job.cancel()
        if self._speaker:
            self._speaker.close()
