"""What can happen in a cup."""

from app.core.wording import Translate
from app.poc.model.facts import Fact


class CupEntered(Fact, frozen=True, tag="cup-entered"):
    cup: str
    fee: int

    def sentence(self, tr: Translate) -> str:
        return tr("You enter the {cup} for {fee} gold.", cup=tr(self.cup), fee=self.fee)


class CupEnded(Fact, frozen=True, tag="cup-ended"):
    cup: str
    champion: bool

    @property
    def is_headline(self) -> bool:
        return True

    def sentence(self, tr: Translate) -> str:
        return tr(
            "You win the {cup}!" if self.champion else "You are out of the {cup}.", cup=tr(self.cup)
        )
