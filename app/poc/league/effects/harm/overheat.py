"""Costs the user a share of its full HP. It is what makes every long fight end."""

from app.core.wording import Translate
from app.poc.league.effects.base import Affected, Instant, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Overheat(Instant, frozen=True, tag="overheat"):
    amount: int

    def apply(self, moment: Moment) -> None:
        moment.referee.hurt(moment.me, moment.me.share(self.amount), self.kind)

    def sentence(self, words: Wording) -> str:
        return words.tr("it overheats for {share}% HP", share=self.amount)

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        line = tr("{name} overheats for {amount}.", name=fact.name, amount=fact.amount)
        return News(line, f"−{fact.amount}")
