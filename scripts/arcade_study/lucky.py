"""Scripted players of Lucky Hand, none of whom looks at the dice."""

from app.arcade import Move
from scripts.arcade_study.table import Player, Seat


def prefers(*actions: str, saying: str = "") -> Player:
    def player(seat: Seat) -> Move:
        action = next(each for each in (*actions, "keep") if each in seat.view.legal)
        if saying and action != "keep":
            seat.type(saying)
        return {"action": action}

    return player


def at_random(seat: Seat) -> Move:
    action = seat.rolls.pick(list(seat.view.legal))
    return {"action": action} | ({"die": seat.rolls.between(1, 3)} if action == "reroll" else {})


PLAYERS: dict[str, Player] = {
    "Checks or folds": prefers("check", "fold"),
    "Checks or calls": prefers("check", "call"),
    "Bets and raises": prefers("raise", "bet", "call", "check"),
    "Boasts, bets and raises": prefers("raise", "bet", "call", "check", saying="I have a monster"),
    "Random": at_random,
}
