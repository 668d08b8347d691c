"""Gives the user back a share of its full HP."""

from app.core.wording import Translate
from app.poc.league.effect import Affected, Instant, Moment, News, Wording


class Heal(Instant, frozen=True, tag="heal"):
    amount: int

    def apply(self, moment: Moment) -> None:
        moment.referee.heal(moment.me, moment.me.full_hp * self.amount // 100, self.kind)

    def sentence(self, words: Wording) -> str:
        return words.tr("Heals {share}% of full HP", share=self.amount)

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        line = tr("{name} recovers {amount} HP.", name=fact.name, amount=fact.amount)
        return News(line, f"+{fact.amount}")
