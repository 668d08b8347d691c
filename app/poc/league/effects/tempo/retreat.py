"""Switches the user for the next fighter on its bench."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Retreat(Instant, frozen=True, tag="retreat"):
    def matters(self, moment: Moment) -> bool:
        return bool(moment.me.hp and moment.bench(moment.me))

    def apply(self, moment: Moment) -> None:
        if self.matters(moment) and moment.referee.leads[moment.me.side] is moment.me:
            moment.referee.switch(moment.me.side, moment.bench(moment.me)[0].place)

    def sentence(self, words: Wording) -> str:
        return words.tr("it swaps out for the next ally")
