"""Stores up strength for the next hit. Charges add up, to a limit."""

from typing import ClassVar

from app.core.wording import Translate
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.base import TYPICAL_HIT, Affected, Lasting, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording
from app.poc.model.league import Status


class Charge(Lasting, frozen=True, tag="charge"):
    helps = survives_switch = True
    most: ClassVar[int] = 150

    def status_for(self, bearer: Actor) -> Status:
        return Status(self.kind, min(self.most, bearer.amount_of(self.kind) + self.amount), 0)

    def before_attack(self, moment: Moment) -> None:
        moment.hit.damage = moment.hit.damage * (100 + self.amount) // 100
        moment.me.lose(self.kind)

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "{who} charges its next hit by {share}%", who=words.who(self.target), share=self.amount
        )

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr(
            "Its next hit deals {share}% more. Charges add up, to {most}%.",
            share=self.amount,
            most=self.most,
        )
        return tr("Charge +{share}%", share=self.amount), meaning

    def worth(self, bearer: Actor) -> float:
        return 0.7 * TYPICAL_HIT * self.amount / 100

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        line = tr("{name} is charged: +{share}%.", name=fact.name, share=fact.amount)
        return News(line, tr("Charged"))
