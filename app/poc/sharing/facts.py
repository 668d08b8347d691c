"""What can happen to an original, and between rivals."""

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


class Named(Fact, frozen=True, tag="named"):
    name: str

    def sentence(self, tr: Translate) -> str:
        return tr("Your friends will see you as {name}.", name=self.name)


class Scored(Fact, frozen=True, tag="scored"):
    rival: str
    name: str
    won: int
    lost: int

    def sentence(self, tr: Translate) -> str:
        name = known_as(self.rival, self.name, tr)
        return tr("You {won}, {name} {lost}.", name=name, won=self.won, lost=self.lost)


def known_as(did: str, name: str, tr: Translate) -> str:
    """A name, or failing that the end of a key."""
    return name or tr("Key …{tail}", tail=did[-6:])
