"""Knocks out the foe."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Finish(Instant, frozen=True, tag="finish"):
    def matters(self, moment: Moment) -> bool:
        return moment.foe.hp > 0 and moment.referee.standing(moment.me.side)

    def apply(self, moment: Moment) -> None:
        moment.referee.hurt(moment.foe, moment.foe.hp)

    def sentence(self, words: Wording) -> str:
        return words.tr("it finishes its foe off")
