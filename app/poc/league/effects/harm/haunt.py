"""Makes the foe feel the user's wounds."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Haunt(Instant, frozen=True, tag="haunt"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return moment.foe.hp > 0 and 0 < moment.me.hp < moment.me.full_hp

    def apply(self, moment: Moment) -> None:
        missing = moment.me.full_hp - moment.me.hp
        moment.referee.hurt(moment.foe, missing * self.amount // 100)

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "its foe suffers {share}% of the HP that this fighter is missing", share=self.amount
        )
