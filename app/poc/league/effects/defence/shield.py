"""Soaks up damage from hits. As a status, its amount is in HP."""

from typing import ClassVar

from app.core.wording import Translate
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.base import Affected, Lasting, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording
from app.poc.model.league import Status


class Shield(Lasting, frozen=True, tag="shield"):
    helps = survives_switch = True
    most: ClassVar[int] = 50  # of full HP

    def status_for(self, bearer: Actor) -> Status:
        total = bearer.amount_of(self.kind) + max(1, bearer.share(self.amount))
        return Status(self.kind, min(bearer.share(self.most), total), 0)

    def absorb(self, moment: Moment) -> None:
        soaked = min(self.amount, moment.hit.damage)
        moment.hit.damage -= soaked
        moment.me.lose(self.kind)
        if soaked < self.amount:
            moment.me.give(Status(self.kind, self.amount - soaked, 0))
        moment.hit.soaked = soaked

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "{who} gains a shield of {share}% HP", who=words.who(self.target), share=self.amount
        )

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr(
            "Soaks up the next {amount} damage from hits. Shields add up, to {most}% of full HP.",
            amount=self.amount,
            most=self.most,
        )
        return tr("Shield {amount}", amount=self.amount), meaning

    def worth(self, bearer: Actor) -> float:
        return 0.9 * self.amount / bearer.fighter.bar

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        line = tr("{name} has a shield of {amount}.", name=fact.name, amount=fact.amount)
        return News(line, tr("Shield"))
