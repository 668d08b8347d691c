"""Gives the user a share of the HP that its hit took."""

from app.core.wording import Translate
from app.poc.league.effects.base import Affected, Instant, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Drain(Instant, frozen=True, tag="drain"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return 0 < moment.me.hp < moment.me.full_hp and moment.hit.taken > 0

    def apply(self, moment: Moment) -> None:
        moment.referee.heal(moment.me, moment.hit.taken * self.amount // 100, self.kind)

    def sentence(self, words: Wording) -> str:
        return words.tr("it heals {share}% of the damage", share=self.amount)

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        line = tr("{name} drains {amount} HP.", name=fact.name, amount=fact.amount)
        return News(line, f"+{fact.amount}")
