"""Gives back a share of full HP."""

from app.core.wording import Translate
from app.poc.league.effects.base import Affected, Instant, News
from app.poc.league.effects.moment import Moment, Who
from app.poc.league.effects.wording import Wording


class Heal(Instant, frozen=True, tag="heal"):
    amount: int
    who: Who = "me"

    def matters(self, moment: Moment) -> bool:
        return any(each.hp < each.full_hp for each in moment.targets(self.who))

    def apply(self, moment: Moment) -> None:
        for each in moment.targets(self.who):
            moment.referee.heal(each, each.share(self.amount))

    def sentence(self, words: Wording) -> str:
        return words.tr("{who} heals {share}% HP", who=words.who(self.who), share=self.amount)

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        line = tr("{name} recovers {amount} HP.", name=fact.name, amount=fact.amount)
        return News(line, f"+{fact.amount}")
