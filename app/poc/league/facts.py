"""What can happen to a League team. What effects do is told in effect.py."""

from app.core.wording import Translate
from app.poc.model.facts import Fact, Side
from app.poc.model.stats import Combatant


class TeamSet(Fact, frozen=True, tag="team-set"):
    names: tuple[str, ...]

    def sentence(self, tr: Translate) -> str:
        return tr("Your team is {names}.", names=", ".join(self.names))


class MatchBegan(Fact, frozen=True, tag="match-began"):
    seed: str
    you: tuple[Combatant, ...]
    foe: tuple[Combatant, ...]

    def sentence(self, tr: Translate) -> str:
        you, foe = (", ".join(each.card.name for each in team) for team in (self.you, self.foe))
        return tr("{you} against {foe}.", you=you, foe=foe)


class Switched(Fact, frozen=True, tag="switched"):
    side: Side
    name: str
    index: int

    @property
    def actor(self) -> Side:
        return self.side

    def sentence(self, tr: Translate) -> str:
        return tr("{name} steps in.", name=self.name)


class Used(Fact, frozen=True, tag="used"):
    """A status move."""

    side: Side
    name: str
    move: str

    @property
    def actor(self) -> Side:
        return self.side

    def sentence(self, tr: Translate) -> str:
        return tr("{name} uses {move}.", name=self.name, move=tr(self.move))
