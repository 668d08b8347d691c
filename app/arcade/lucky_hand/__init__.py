"""Lucky Hand: fixed-limit betting on three hidden dice."""

from app.arcade.company import Company, TableEngine
from app.arcade.contract import Move, Outcome
from app.arcade.lucky_hand import rules
from app.arcade.lucky_hand.bots import Buck, Mabel, Tally
from app.arcade.lucky_hand.rules import State
from app.arcade.lucky_hand.talk import PHRASES, quick_phrases, understand
from app.arcade.lucky_hand.view import View, view_of


class LuckyHand(TableEngine[State, View]):
    view_type = View

    def __init__(
        self, *, hears_typing: bool = False, hands: int = rules.HANDS, chips: int = rules.CHIPS
    ) -> None:
        self._hands, self._chips = hands, chips
        bots = Tally(), Buck(), Mabel()
        super().__init__(
            Company(bots, PHRASES, quick_phrases, understand if hears_typing else None)
        )

    def setup(self, seed: str, players: int) -> State:
        return rules.begin(seed, players, self._hands, self._chips)

    def to_act(self, state: State) -> tuple[int, ...]:
        return state.waiting[:1]

    def view(self, state: State, seat: int) -> View:
        return view_of(state, seat)

    def apply(self, state: State, seat: int, move: Move) -> State:
        return rules.play(state, seat, move["action"], move.get("die"))

    def default_move(self, state: State, seat: int) -> Move:
        if state.phase == "reroll":
            return {"action": "keep"}
        return {"action": "fold" if rules.owed(state, seat) else "check"}

    def outcome(self, state: State) -> Outcome | None:
        return Outcome(state.chips) if state.phase == "over" else None


ENGINE = LuckyHand()
