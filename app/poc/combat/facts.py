"""What can happen in a battle of either kind."""

from app.core.wording import Translate
from app.poc.model.card_words import move_name
from app.poc.model.cards import Card
from app.poc.model.facts import Fact, Result, Side


class Strike(Fact, frozen=True, tag="strike"):
    by: Side
    name: str
    move: str
    damage: int  # 0 is a miss
    hp: int  # what the target has left
    effect: int = 100
    crit: bool = False
    blocked: bool = False  # it landed, and something stopped all of it
    soaked: int = 0  # by a shield

    @property
    def actor(self) -> Side:
        return self.by

    def sentence(self, tr: Translate) -> str:
        name, move = self.name, move_name(self.move, tr)
        if self.blocked and self.soaked:
            return tr(
                "{name} uses {move}, and a shield soaks up all {amount}.",
                name=name,
                move=move,
                amount=self.soaked,
            )
        if self.blocked:
            return tr("{name} uses {move}, but it is blocked.", name=name, move=move)
        if not self.damage:
            return tr("{name} uses {move} and misses.", name=name, move=move)
        parts = [
            tr("{name} uses {move}: {damage} damage.", name=name, move=move, damage=self.damage)
        ]
        if self.soaked:
            parts.append(tr("A shield soaks up {amount}.", amount=self.soaked))
        if self.crit:
            parts.append(tr("Critical hit!"))
        if self.effect != 100:
            parts.append(tr("Super effective!") if self.effect > 100 else tr("Resisted."))
        return " ".join(parts)


class BattleEnded(Fact, frozen=True, tag="battle-ended"):
    result: Result
    foe: str
    turns: int

    def sentence(self, tr: Translate) -> str:
        if self.result == "won":
            return tr("You beat {foe}.", foe=self.foe)
        return tr(
            "You lost to {foe}." if self.result == "lost" else "You fled from {foe}.", foe=self.foe
        )


def announced(opening: str, foe: Card, tr: Translate) -> str:
    """A battle's first line, with word of a rare finish."""
    news = tr("It is a Collector's Edition!")
    return f"{opening} {news}" if foe.edition else opening
