"""Market Day: two traders barter goods that each of them values in secret."""

from app.arcade.company import TableEngine
from app.arcade.contract import Move, Outcome
from app.arcade.market_day import rules
from app.arcade.market_day.dealers import DEALERS
from app.arcade.market_day.rules import Market, MarketView
from app.arcade.market_day.stalls import deal, deal_any, worth
from app.arcade.market_day.trio import TRIO

COMPANIES = {"trio": TRIO, "dealers": DEALERS}


class MarketDay(TableEngine[Market, MarketView]):
    view_type = MarketView

    def __init__(
        self, *, company: str = "trio", any_values: bool = False, turns: int = rules.TURNS_EACH
    ) -> None:
        super().__init__(COMPANIES[company])
        self._deal = deal_any if any_values else deal
        self._turns = turns

    def setup(self, seed: str, players: int) -> Market:
        stocks, values = self._deal(seed)
        return Market(stocks, stocks, values, turns=self._turns)

    def to_act(self, state: Market) -> tuple[int, ...]:
        return rules.to_act(state)

    def view(self, state: Market, seat: int) -> MarketView:
        return rules.view_of(state, seat)

    def apply(self, state: Market, seat: int, move: Move) -> Market:
        return rules.play(state, seat, move)

    def default_move(self, state: Market, seat: int) -> Move:
        return {"action": "pass"}

    def outcome(self, state: Market) -> Outcome | None:
        if rules.to_act(state):
            return None
        return Outcome(tuple(map(worth, state.stocks, state.values)))

    def opening_score(self, view: MarketView) -> int:
        return worth(view.opening[view.seat], view.values)


ENGINE = MarketDay()
