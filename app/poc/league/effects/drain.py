"""Gives the user a share of the HP that its hit took."""

from app.core.wording import Translate
from app.poc.league.effect import Affected, Instant, Moment, News, Wording


class Drain(Instant, frozen=True, tag="drain"):
    amount: int

    def apply(self, moment: Moment) -> None:
        if moment.hit:
            moment.referee.heal(moment.me, moment.hit.taken * self.amount // 100, self.kind)

    def sentence(self, words: Wording) -> str:
        return words.tr("Heals {share}% of the damage", share=self.amount)

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        line = tr("{name} drains {amount} HP.", name=fact.name, amount=fact.amount)
        return News(line, f"+{fact.amount}")
