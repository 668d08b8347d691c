"""Market Day: two traders barter goods that each of them values in secret."""

from collections.abc import Sequence

from app.arcade.contract import Engine, Move, Outcome, Phrase
from app.arcade.market_day import rules, talk
from app.arcade.market_day.bots import Bram, Odile, Rook
from app.arcade.market_day.rules import Market, MarketView
from app.arcade.market_day.stalls import deal, worth


class MarketDay(Engine[Market, MarketView]):
    view_type = MarketView
    bots = (Odile(), Rook(), Bram())
    phrases = talk.PHRASES

    def setup(self, seed: str, players: int) -> Market:
        stocks, values = deal(seed)
        return Market(stocks, stocks, values)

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

    def quick_phrases(self, view: MarketView) -> Sequence[Phrase]:
        return talk.quick_phrases(view)


ENGINE = MarketDay()
