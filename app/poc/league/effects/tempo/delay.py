"""Holds back every move of the foe's that has a cooldown."""

from app.core.wording import Translate
from app.poc.league.effects.base import Affected, Instant, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Delay(Instant, frozen=True, tag="delay"):
    amount: int  # turns

    def matters(self, moment: Moment) -> bool:
        return moment.foe.hp > 0

    def apply(self, moment: Moment) -> None:
        foe = moment.foe
        moves = zip(foe.waits, moment.referee.cooldowns(foe), strict=True)
        foe.waits = tuple(wait + self.amount * (cooldown > 0) for wait, cooldown in moves)
        moment.referee.tell(foe, self.kind, self.amount)

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "its foe's stronger moves wait {count} turn longer|"
            "its foe's stronger moves wait {count} turns longer",
            count=self.amount,
        )

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        return News(
            tr("The stronger moves of {name} are held back.", name=fact.name), tr("Delayed")
        )
