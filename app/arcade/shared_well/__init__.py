"""Shared Well: four neighbours draw in secret from one slow well."""

from collections.abc import Sequence

from app.arcade.contract import Engine, Move, Outcome, Phrase
from app.arcade.shared_well import rules, talk
from app.arcade.shared_well.bots import Flint, Maud, Vesper
from app.arcade.shared_well.rules import Well, WellView


class SharedWell(Engine[Well, WellView]):
    view_type = WellView
    bots = (Vesper(), Flint(), Maud())
    phrases = talk.PHRASES

    def setup(self, seed: str, players: int) -> Well:
        return rules.dig(seed)

    def to_act(self, state: Well) -> tuple[int, ...]:
        return rules.waiting(state)

    def view(self, state: Well, seat: int) -> WellView:
        return rules.view_of(state, seat)

    def apply(self, state: Well, seat: int, move: Move) -> Well:
        return rules.ask(state, seat, move["amount"])

    def default_move(self, state: Well, seat: int) -> Move:
        return {"amount": 0}

    def outcome(self, state: Well) -> Outcome | None:
        return None if rules.waiting(state) else Outcome(rules.totals(state))

    def quick_phrases(self, view: WellView) -> Sequence[Phrase]:
        return talk.quick_phrases(view)


ENGINE = SharedWell()
