"""Takes a share off each hit for a while."""

from app.core.wording import Translate
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.base import TYPICAL_HIT, Affected, Lasting, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Guard(Lasting, frozen=True, tag="guard"):
    helps = True

    def before_hit(self, moment: Moment) -> None:
        # Only a guard of 100% stops a hit altogether.
        least = 1 if self.amount < 100 else 0
        moment.hit.damage = max(least, moment.hit.damage * (100 - self.amount) // 100)

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "{who} blocks {share}% of damage for {count} turn|"
            "{who} blocks {share}% of damage for {count} turns",
            who=words.who(self.target),
            share=self.amount,
            count=self.turns,
        )

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr(
            "Blocks {share}% of damage. Turns left: {turns}.", share=self.amount, turns=self.turns
        )
        return tr("Guard {turns}", turns=self.turns), meaning

    def worth(self, bearer: Actor) -> float:
        return 0.8 * TYPICAL_HIT * self.amount * self.turns / 100

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        return News(tr("{name} is on guard.", name=fact.name), tr("On guard"))
