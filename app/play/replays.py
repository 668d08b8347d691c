"""Past battles, rebuilt from the log."""

from msgspec import Struct

from app.core.errors import BadInput
from app.play.content import ruleset
from app.play.game import Game
from app.poc.battle import Battle, begin, take_turn
from app.poc.facts import BattleBegan
from app.poc.fight import Move
from app.poc.records import PastBattle
from app.poc.ruleset import Ruleset


class Replay(Struct, frozen=True):
    rules: Ruleset
    battles: tuple[Battle, ...]  # each as it ended
    title: str = ""


def rebuild(game: Game, past: PastBattle) -> Replay:
    entries = list(game.history(past.began, past.ended + 1))
    facts = (fact for entry in entries[:1] for fact in entry.facts)
    began = next((fact for fact in facts if isinstance(fact, BattleBegan)), None)
    if began is None:
        raise BadInput("The log does not hold that battle: Verify will say what is wrong.")
    rules, battle = ruleset(entries[0].ruleset), begin(began.seed, began.you, began.foe)
    for entry in entries:
        if isinstance(entry.command, Move):
            battle, _ = take_turn(rules.battle, battle, entry.command.move)
    return Replay(rules, (battle,))
