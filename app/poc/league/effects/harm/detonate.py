"""Makes a burn do its remaining damage at once."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Detonate(Instant, frozen=True, tag="detonate"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return moment.foe.hp > 0 and moment.foe.amount_of("burn") > 0

    def apply(self, moment: Moment) -> None:
        foe = moment.foe
        left = sum(each.amount * each.turns for each in foe.statuses if each.kind == "burn")
        foe.lose("burn")
        moment.referee.hurt(foe, foe.share(left) * self.amount // 100)

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "its foe's burn flares up, for {share}% of what it had left", share=self.amount
        )
