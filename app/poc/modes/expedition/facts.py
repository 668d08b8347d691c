"""What can happen to cases."""

from app.core.wording import Translate
from app.poc.model.facts import Fact, Side


class Thrown(Fact, frozen=True, tag="thrown"):
    case: str
    name: str
    caught: bool
    escaped: bool

    @property
    def is_headline(self) -> bool:
        return self.caught or self.escaped

    @property
    def actor(self) -> Side:
        return "you"

    def sentence(self, tr: Translate) -> str:
        case, name = tr(self.case), self.name
        if self.caught:
            return tr("{case}: {name} is caught!", case=case, name=name)
        if self.escaped:
            return tr("{case}: {name} breaks free and escapes!", case=case, name=name)
        return tr("{case}: {name} breaks free.", case=case, name=name)


class CaseBought(Fact, frozen=True, tag="case-bought"):
    case: str
    cost: int

    def sentence(self, tr: Translate) -> str:
        return tr("{case} bought for {cost} gold.", case=tr(self.case), cost=self.cost)
