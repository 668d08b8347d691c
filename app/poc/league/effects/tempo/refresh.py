"""Shortens cooldowns."""

from app.poc.league.effects.base import Instant
from app.poc.league.effects.moment import Moment, Who
from app.poc.league.effects.wording import Wording


class Refresh(Instant, frozen=True, tag="refresh"):
    amount: int = 0  # turns; 0 ends them
    who: Who = "me"

    def matters(self, moment: Moment) -> bool:
        return any(any(each.waits) for each in moment.targets(self.who))

    def apply(self, moment: Moment) -> None:
        for each in moment.targets(self.who):
            each.waits = tuple(max(0, wait - (self.amount or wait)) for wait in each.waits)

    def sentence(self, words: Wording) -> str:
        if not self.amount:
            return words.tr("{who} has every move ready", who=words.who(self.who))
        return words.tr(
            "{who} shortens its cooldowns by {count} turn|"
            "{who} shortens its cooldowns by {count} turns",
            who=words.who(self.who),
            count=self.amount,
        )
