"""Clears everything that the foe has built up."""

from app.core.wording import Translate
from app.poc.league.effects.base import Affected, Instant, News, lasting, lasting_on
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording
from app.poc.model.cards import Stats


class Wipe(Instant, frozen=True, tag="wipe"):
    def matters(self, moment: Moment) -> bool:
        return max(moment.foe.stages.values()) > 0 or any(
            each.helps for each in lasting_on(moment.foe)
        )

    def apply(self, moment: Moment) -> None:
        foe = moment.foe
        foe.stages = Stats(*(min(0, stage) for stage in foe.stages.values()))
        foe.statuses = tuple(each for each in foe.statuses if not lasting(each).helps)
        moment.referee.tell(foe, self.kind, 0)

    def sentence(self, words: Wording) -> str:
        return words.tr("it clears away its foe's shields and raised stats")

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        return News(tr("{name} loses all that it had built up.", name=fact.name), tr("Cleared"))
