"""Sends the foe to its bench, and drags in the next fighter there."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class ForceOut(Instant, frozen=True, tag="force-out"):
    def matters(self, moment: Moment) -> bool:
        return bool(moment.foe.hp and moment.bench(moment.foe))

    def apply(self, moment: Moment) -> None:
        if self.matters(moment):
            moment.referee.switch(moment.foe.side, moment.bench(moment.foe)[0].place)

    def sentence(self, words: Wording) -> str:
        return words.tr("its foe is blown back to the bench")
