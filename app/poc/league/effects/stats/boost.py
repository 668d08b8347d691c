"""Raises a stat, until its bearer is switched out."""

from app.core.wording import Translate
from app.poc.league.effects.base import Affected, Instant, News
from app.poc.league.effects.moment import Moment, Who
from app.poc.league.effects.wording import Wording
from app.poc.model.league import Stageable


class Boost(Instant, frozen=True, tag="boost"):
    stat: Stageable
    amount: int  # stages
    who: Who = "me"

    def matters(self, moment: Moment) -> bool:
        return any(
            moment.referee.can_shift(each, self.stat, self.amount)
            for each in moment.targets(self.who)
        )

    def apply(self, moment: Moment) -> None:
        for each in moment.targets(self.who):
            moment.referee.shift_stage(each, self.stat, self.amount, self.kind)

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "{who} gains {share}% {stat}",
            who=words.who(self.who),
            share=words.stages(self.amount),
            stat=words.stat(self.stat),
        )

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        stat = fact.stat_name(tr)
        line = tr("{name} raises its {stat}.", name=fact.name, stat=stat)
        return News(line, tr("{stat} up", stat=stat))
