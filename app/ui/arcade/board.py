"""What a frame expects of a game's board. A board gets views, and holds no rule."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, ClassVar, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtWidgets import QWidget

from app.arcade import Line
from app.arcade.game import ArcadeGame
from app.ui.arcade.personality import personality
from app.ui.base.hub import Hub


class Standing(NamedTuple):
    seat: int
    words: str  # its points
    leads: bool


def ranked(points: Sequence[int], form: str = "") -> list[Standing]:
    """`points` are by seat, and `form` is their format."""
    seats = sorted(range(len(points)), key=lambda seat: -points[seat])
    return [Standing(at, format(points[at], form), points[at] == max(points)) for at in seats]


class Board(QWidget):
    moved = Signal(object)  # a move
    noted = Signal(object)  # the whole of the player's notes, as JSON; the frame can undo them
    revealed = Signal()  # it is no longer `revealing`

    takes_back: ClassVar[bool] = False  # whether Undo may take back a move in Endless
    reviews: ClassVar[bool] = False  # whether it can show the answer once the game is over

    def __init__(self, hub: Hub, arcade_game: ArcadeGame, seat: int, names: Sequence[str]) -> None:
        super().__init__()
        self.hub, self.arcade_game, self.seat, self.names = hub, arcade_game, seat, names
        self.look = personality(arcade_game)
        self.scored = True  # among friends or under house rules there is no par to show

    def show_view(self, view: Any, *, acting: bool, fresh: bool) -> None:
        """`acting`: the player may move. `fresh`: something just happened, so it may animate."""
        raise NotImplementedError

    def status(self) -> str:
        """A line or two on where the game stands. Screen readers announce it."""
        raise NotImplementedError

    def revealing(self) -> bool:
        """While it is still showing how a round ended, the seats give nothing away."""
        return False

    def hear(self, talk: Sequence[Line]) -> None:
        """All the table talk so far, before the seats' captions are asked for."""

    def happenings(self) -> Sequence[tuple[int, str]]:
        """What to set among the table talk, each with how many moves had been made by then."""
        return ()

    def standings(self, scores: Sequence[int]) -> list[Standing]:
        """The seats at the end, the best first."""
        return ranked(scores)

    def show_notes(self, notes: dict[str, Any]) -> None:
        """On resuming, Undo and Redo. It must not emit `noted`."""

    def has_marks(self) -> bool:
        """False if its notes, though saved, leave nothing on show to rub out."""
        return True

    def show_answer(self, views: Sequence[Any]) -> None:
        """The views of the best bot's game, from its first to its last."""

    def size_words(self) -> str:
        """A puzzle's size, for its folio."""
        return ""

    def likeness(self) -> QRectF:
        """The part of a puzzle's board that shows how it stands, for its card in the foyer."""
        return QRectF(self.rect())

    def shine_source(self) -> QPointF:
        """Where its celebration bursts from."""
        return QRectF(self.rect()).center()

    def show_sticker(self, pressed: float) -> None:
        """A toy's mark of being solved, `pressed` from 0 to 1."""

    def seat_caption(self, seat: int) -> str:
        """A few words under a seat's name, such as its chips."""
        return ""

    def share_lines(self) -> list[str]:
        """A picture of the finished game in emoji that does not give the answer away."""
        return []


def board_for(hub: Hub, arcade_game: ArcadeGame, seat: int, names: Sequence[str]) -> Board:
    module = f"{arcade_game.id.replace('-', '_')}.board" if arcade_game.built_in else "generic"
    board: Board = import_module(f"app.ui.arcade.boards.{module}").BOARD(
        hub, arcade_game, seat, names
    )
    return board
