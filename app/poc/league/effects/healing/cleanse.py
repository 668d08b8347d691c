"""Rids the user of ailments and lowered stats."""

from app.core.wording import Translate
from app.poc.league.effects.base import Affected, Instant, News, lasting, lasting_on
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording
from app.poc.model.cards import Stats


class Cleanse(Instant, frozen=True, tag="cleanse"):
    def matters(self, moment: Moment) -> bool:
        return min(moment.me.stages.values()) < 0 or not all(
            each.helps for each in lasting_on(moment.me)
        )

    def apply(self, moment: Moment) -> None:
        me = moment.me
        me.stages = Stats(*(max(0, stage) for stage in me.stages.values()))
        me.statuses = tuple(each for each in me.statuses if lasting(each).helps)
        moment.referee.tell(me, self.kind, 0)

    def sentence(self, words: Wording) -> str:
        return words.tr("it sheds its ailments")

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        return News(tr("{name} sheds its ailments.", name=fact.name), tr("Cured"))
