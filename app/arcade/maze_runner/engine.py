"""Maze Runner's rules."""

from msgspec import Struct

from app.arcade.contract import Engine, Move, Outcome
from app.arcade.maze_runner.bots import Ariadne, Lefty
from app.arcade.maze_runner.maze import Maze, Room, beyond, generate
from app.arcade.maze_runner.view import Reveal, Step, View

ALLOWANCE = 4  # moves for each step of the shortest way


class State(Struct, frozen=True):
    maze: Maze
    route: tuple[Room, ...]
    history: tuple[Step, ...] = ()

    @property
    def shortest(self) -> int:
        return len(self.maze.shortest_way) - 1

    @property
    def moves_left(self) -> int:
        return ALLOWANCE * self.shortest - len(self.history)

    @property
    def escaped(self) -> bool:
        return self.route[-1] == self.maze.shortest_way[-1]

    @property
    def over(self) -> bool:
        return self.escaped or not self.moves_left


class MazeRunner(Engine[State, View]):
    view_type = View
    bots = (Ariadne(), Lefty())

    def setup(self, seed: str, players: int) -> State:
        maze = generate(seed)
        return State(maze, maze.shortest_way[:1])

    def to_act(self, state: State) -> tuple[int, ...]:
        return () if state.over else (0,)

    def view(self, state: State, seat: int) -> View:
        return View(
            seat=seat,
            open_sides=state.maze.open_sides(state.route[-1]),
            visited=bool(state.history) and state.history[-1].visited,
            moves_used=len(state.history),
            moves_left=state.moves_left,
            shortest=state.shortest,
            first_open_sides=state.maze.open_sides(state.route[0]),
            history=state.history,
            escaped=state.escaped,
            reveal=Reveal(state.maze, state.route) if state.over else None,
        )

    def apply(self, state: State, seat: int, move: Move) -> State:
        side, here = move["direction"], state.route[-1]
        bumped = side not in state.maze.open_sides(here)
        room = here if bumped else beyond(here, side)
        step = Step(side, bumped, state.maze.open_sides(room), room in state.route)
        return State(state.maze, (*state.route, room), (*state.history, step))

    def default_move(self, state: State, seat: int) -> Move:
        return {"direction": "north"}

    def outcome(self, state: State) -> Outcome | None:
        if state.escaped:
            return Outcome((100 * state.shortest // len(state.history),), solved=True)
        return Outcome((0,)) if state.over else None
