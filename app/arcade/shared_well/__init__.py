"""Shared Well: four neighbours draw in secret from one slow well."""

from msgspec.structs import replace

from app.arcade.company import TableEngine
from app.arcade.contract import Move, Outcome
from app.arcade.shared_well import rules
from app.arcade.shared_well.rules import Well, WellView
from app.arcade.shared_well.trio import TRIO
from app.arcade.shared_well.village import VILLAGE

COMPANIES = {"trio": TRIO, "village": VILLAGE}


class SharedWell(TableEngine[Well, WellView]):
    view_type = WellView

    def __init__(
        self,
        *,
        company: str = "trio",
        open_ended: bool = False,
        deals_odd_drops: bool = False,
        water: int = rules.CAPACITY,
    ) -> None:
        super().__init__(COMPANIES[company])
        self._open_ended, self._deals_odd_drops = open_ended, deals_odd_drops
        self._water = water

    def setup(self, seed: str, players: int) -> Well:
        return replace(rules.dig(seed, open_ended=self._open_ended), level=self._water)

    def to_act(self, state: Well) -> tuple[int, ...]:
        return rules.waiting(state)

    def view(self, state: Well, seat: int) -> WellView:
        return rules.view_of(state, seat)

    def apply(self, state: Well, seat: int, move: Move) -> Well:
        return rules.ask(state, seat, move["amount"], deals_odd_drops=self._deals_odd_drops)

    def default_move(self, state: Well, seat: int) -> Move:
        return {"amount": 0}

    def outcome(self, state: Well) -> Outcome | None:
        return None if rules.waiting(state) else Outcome(rules.totals(state))


ENGINE = SharedWell()
