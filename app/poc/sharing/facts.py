"""What can happen to an original."""

from app.core.wording import Translate
from app.poc.model.facts import Fact


class Forged(Fact, frozen=True, tag="forged"):
    id: str
    name: str
    cost: int

    def sentence(self, tr: Translate) -> str:
        return tr("You forge {name} for {cost} gold.", name=self.name, cost=self.cost)


class Remixed(Fact, frozen=True, tag="remixed"):
    id: str
    name: str
    creator: str
    sender: str | None
    generation: int

    def sentence(self, tr: Translate) -> str:
        return tr("You remix {name}: generation {number}.", name=self.name, number=self.generation)


class Defended(Fact, frozen=True, tag="defended"):
    name: str
    held: bool

    def sentence(self, tr: Translate) -> str:
        return tr(
            "{name} saw off a challenger." if self.held else "{name} fell to a challenger.",
            name=self.name,
        )
