"""Lowers one of the foe's stats."""

from app.core.wording import Translate
from app.poc.league.effect import Affected, Instant, Moment, News, Wording
from app.poc.model.league import Stageable


class Weaken(Instant, frozen=True, tag="weaken"):
    stat: Stageable
    amount: int  # stages

    def apply(self, moment: Moment) -> None:
        moment.referee.shift_stage(moment.foe, self.stat, -self.amount, self.kind)

    def sentence(self, words: Wording) -> str:
        stat, change = words.stat(self.stat), words.stages(-self.amount)
        return words.tr("Foe's {stat} {change}", stat=stat, change=change)

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        stat = fact.stat_name(tr)
        line = tr("The {stat} of {name} falls.", name=fact.name, stat=stat)
        return News(line, tr("{stat} down", stat=stat))
