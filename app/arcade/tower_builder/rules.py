"""The course of a game: placing, collapsing, ending and scoring."""

from msgspec import Struct
from msgspec.structs import replace

from app.arcade.contract import Engine, IllegalMove, Move, Outcome
from app.arcade.tower_builder.bots import Architect, Mason, Toddler
from app.arcade.tower_builder.generator import deal
from app.arcade.tower_builder.physics import (
    BASE_WIDTH,
    Block,
    Placed,
    centred,
    collapse_of,
    height_of,
    loads,
    places,
)
from app.arcade.tower_builder.view import Choice, Drop, Storey, TowerView

MOST_COLLAPSES = 3
FULL_SCORE, COLLAPSE_COST, CONSOLATION = 100, 20, 50


class Site(Struct, frozen=True):
    blocks: tuple[Block, ...]
    target: int
    tower: tuple[Placed, ...] = ()
    history: tuple[Drop, ...] = ()
    best_height: int = 0  # of a tower that stood

    @property
    def unused(self) -> list[Block]:
        used = {drop.placed.block.id for drop in self.history}
        return [block for block in self.blocks if block.id not in used]

    @property
    def collapses(self) -> int:
        return sum(drop.collapse is not None for drop in self.history)

    @property
    def solved(self) -> bool:
        return self.best_height >= self.target

    @property
    def over(self) -> bool:
        return self.solved or not self.unused or self.collapses >= MOST_COLLAPSES


class TowerBuilder(Engine[Site, TowerView]):
    view_type = TowerView
    bots = (Architect(), Mason(), Toddler())

    def __init__(self, *, giving_up_scores: bool = False) -> None:
        self._giving_up_scores = giving_up_scores

    def setup(self, seed: str, players: int) -> Site:
        return Site(*deal(seed))

    def to_act(self, state: Site) -> tuple[int, ...]:
        return () if state.over else (0,)

    def view(self, state: Site, seat: int) -> TowerView:
        tower = state.tower
        on_base, *on_blocks = loads(tower)
        legal = [] if state.over else [(block, places(tower, block)) for block in state.unused]
        return TowerView(
            seat=seat,
            base_width=BASE_WIDTH,
            target=state.target,
            blocks=state.blocks,
            choices=tuple(Choice(block, xs[0], xs[-1]) for block, xs in legal),
            tower=tuple(
                Storey(each.block, each.x, height_of(tower[:level]), on_blocks[level])
                for level, each in enumerate(tower)
            ),
            base_load=on_base,
            height=height_of(tower),
            best_height=state.best_height,
            collapses=state.collapses,
            collapses_left=MOST_COLLAPSES - state.collapses,
            history=state.history,
            over=state.over,
            solved=state.solved,
        )

    def apply(self, state: Site, seat: int, move: Move) -> Site:
        placed = _placement(state, move)
        tower = (*state.tower, placed)
        if collapse := collapse_of(tower):
            tower = tower[: -len(collapse.fallen)]
        return replace(
            state,
            tower=tower,
            history=(*state.history, Drop(placed, collapse)),
            best_height=max(state.best_height, height_of(tower)),
        )

    def default_move(self, state: Site, seat: int) -> Move:
        placed = centred(state.tower, state.unused[0])
        return {"block": placed.block.id, "x": placed.x}

    def outcome(self, state: Site) -> Outcome | None:
        if state.solved:
            return Outcome((FULL_SCORE - COLLAPSE_COST * state.collapses,), solved=True)
        return _consolation(state) if state.over else None

    def given_up(self, state: Site) -> Outcome | None:
        return _consolation(state) if self._giving_up_scores else None


def _consolation(site: Site) -> Outcome:
    return Outcome((CONSOLATION * site.best_height // site.target,))


def _placement(site: Site, move: Move) -> Placed:
    block = next((each for each in site.blocks if each.id == move["block"]), None)
    if block is None:
        raise IllegalMove("There is no block {block}.", block=move["block"])
    if block not in site.unused:
        raise IllegalMove("{block} has been used already.", block=block.id)
    legal = places(site.tower, block)
    if move["x"] not in legal:
        raise IllegalMove(
            "{block} must overlap what is under it, so x is from {least} to {most}.",
            block=block.id,
            least=legal[0],
            most=legal[-1],
        )
    return Placed(block, move["x"])
