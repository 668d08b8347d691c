"""Brings the user back from a knockout."""

from app.core.wording import Translate
from app.poc.league.effects.base import Affected, Instant, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Revive(Instant, frozen=True, tag="revive"):
    amount: int

    needs_limit = True

    def matters(self, moment: Moment) -> bool:
        return not moment.me.hp

    def apply(self, moment: Moment) -> None:
        me = moment.me
        me.hp, me.statuses = max(1, me.share(self.amount)), ()
        moment.referee.tell(me, self.kind, me.hp)

    def sentence(self, words: Wording) -> str:
        return words.tr("it gets back up with {share}% HP", share=self.amount)

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        return News(tr("{name} gets back up!", name=fact.name), f"+{fact.amount}")
