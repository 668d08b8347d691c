"""Limits what one hit can take from the user."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Cap(Instant, frozen=True, tag="cap"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return moment.hit.damage > moment.me.share(self.amount)

    def apply(self, moment: Moment) -> None:
        moment.hit.damage = min(moment.hit.damage, moment.me.share(self.amount))

    def sentence(self, words: Wording) -> str:
        return words.tr("it loses at most {share}% HP", share=self.amount)
