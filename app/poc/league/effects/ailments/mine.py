"""Waits for a benched fighter to come in. Mines add up."""

from app.core.wording import Translate
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.base import Affected, Lasting, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording
from app.poc.model.league import Status


class Mine(Lasting, frozen=True, tag="mine"):
    helps = False
    survives_switch = True

    def status_for(self, bearer: Actor) -> Status:
        return Status(self.kind, bearer.amount_of(self.kind) + self.amount, 0)

    def on_enter(self, moment: Moment) -> None:
        moment.me.lose(self.kind)
        moment.referee.hurt(moment.me, moment.me.share(self.amount))

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "{who} is mined, to lose {share}% HP on coming in",
            who=words.who(self.target),
            share=self.amount,
        )

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr("Loses {share}% of full HP when it next comes in.", share=self.amount)
        return tr("Mined"), meaning

    def worth(self, bearer: Actor) -> float:
        return -0.9 * self.amount / 100

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        return News(tr("A mine waits for {name}.", name=fact.name), tr("Mined"))
