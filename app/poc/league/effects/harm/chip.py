"""Takes a share of full HP, whatever guards or shields there are."""

from app.core.wording import Translate
from app.poc.league.effects.base import Affected, Instant, News
from app.poc.league.effects.moment import Moment, Per, Who
from app.poc.league.effects.wording import Wording


class Chip(Instant, frozen=True, tag="chip"):
    amount: int
    who: Who = "foe"
    per: Per | None = None

    def matters(self, moment: Moment) -> bool:
        return bool(
            moment.targets(self.who)
            and moment.scaled(self.amount, self.per)
            and moment.referee.standing(moment.me.side)
        )

    def apply(self, moment: Moment) -> None:
        for each in moment.targets(self.who):
            moment.referee.hurt(each, each.share(moment.scaled(self.amount, self.per)))

    def sentence(self, words: Wording) -> str:
        return words.per(
            words.tr("{who} loses {share}% HP", who=words.who(self.who), share=self.amount),
            self.per,
        )

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        line = tr("{name} loses {amount} HP.", name=fact.name, amount=fact.amount)
        return News(line, f"−{fact.amount}")
