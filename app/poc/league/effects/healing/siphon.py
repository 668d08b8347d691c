"""Moves HP from the foe to the user."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Siphon(Instant, frozen=True, tag="siphon"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return moment.foe.hp > 0

    def apply(self, moment: Moment) -> None:
        taken = min(moment.foe.hp, moment.foe.share(self.amount))
        moment.referee.hurt(moment.foe, taken)
        if moment.me.hp < moment.me.full_hp:
            moment.referee.heal(moment.me, taken)

    def sentence(self, words: Wording) -> str:
        return words.tr("it pulls in {share}% of its foe's HP", share=self.amount)
