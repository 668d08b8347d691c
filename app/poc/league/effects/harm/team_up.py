"""The bench joins in an attack."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class TeamUp(Instant, frozen=True, tag="team-up"):
    amount: int

    def matters(self, moment: Moment) -> bool:
        return bool(moment.foe.hp and moment.bench(moment.me))

    def apply(self, moment: Moment) -> None:
        referee, foe = moment.referee, moment.foe
        jabs = sum(referee.jab(ally, foe) for ally in moment.bench(moment.me))
        referee.hurt(foe, jabs * self.amount // 100)

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "each benched ally joins in with {share}% of its basic attack", share=self.amount
        )
