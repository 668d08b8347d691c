"""A game with no file and no signatures, for simulations."""

from app.poc.model.engine import Applied, Begin, Command, apply
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import Memory
from app.poc.model.tables import Player


class Sandbox:
    """It has the controller's `rules`, `save`, `player` and `emit`, so bots can play either."""

    def __init__(self, rules: Ruleset, seed: str, did: str = "did:key:sandbox") -> None:
        self.rules, self.did, self.save = rules, did, Memory()
        self.emit(Begin(seed))

    @property
    def player(self) -> Player:
        return self.save.player

    def emit(self, command: Command) -> Applied:
        outcome = apply(self.rules, self.save, self.did, command)
        self.save.commit(outcome.changes)
        return outcome
