"""Wins back HP that was lost since the user last attacked."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Rally(Instant, frozen=True, tag="rally"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return 0 < moment.me.hp < moment.me.full_hp and moment.me.wound > 0

    def apply(self, moment: Moment) -> None:
        moment.referee.heal(moment.me, moment.me.wound * self.amount // 100)

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "it wins back {share}% of the damage taken since its last attack", share=self.amount
        )
