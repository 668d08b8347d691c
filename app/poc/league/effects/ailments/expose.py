"""Makes every hit on its bearer harder for a while."""

from app.core.wording import Translate
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.base import TYPICAL_HIT, Affected, Lasting, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Expose(Lasting, frozen=True, tag="expose"):
    helps = False

    def before_hit(self, moment: Moment) -> None:
        moment.hit.damage = moment.hit.damage * (100 + self.amount) // 100

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "{who} takes {share}% more for {count} turn|"
            "{who} takes {share}% more for {count} turns",
            who=words.who(self.target),
            share=self.amount,
            count=self.turns,
        )

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr(
            "Takes {share}% more from hits. Turns left: {turns}.",
            share=self.amount,
            turns=self.turns,
        )
        return tr("Exposed {turns}", turns=self.turns), meaning

    def worth(self, bearer: Actor) -> float:
        return -0.7 * TYPICAL_HIT * self.amount * min(3, self.turns) / 100

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        return News(tr("{name} is exposed.", name=fact.name), tr("Exposed"))
