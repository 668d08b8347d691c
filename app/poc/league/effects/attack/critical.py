"""Makes the user's hit a critical one."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Critical(Instant, frozen=True, tag="critical"):
    def matters(self, moment: Moment) -> bool:
        return not moment.hit.crit

    def apply(self, moment: Moment) -> None:
        if not moment.hit.crit:
            moment.hit.crit = True
            moment.hit.damage = moment.hit.damage * moment.referee.rules.battle.crit // 100

    def sentence(self, words: Wording) -> str:
        return words.tr("it lands a critical hit")
