"""A burn that never ends, and grows each time that it is given."""

from app.core.wording import Translate
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.base import Affected, Lasting, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording
from app.poc.model.league import Status


class Infect(Lasting, frozen=True, tag="infect"):
    helps = False
    survives_switch = burns = True

    def status_for(self, bearer: Actor) -> Status:
        return Status(self.kind, bearer.amount_of(self.kind) + self.amount, 0)

    def on_turn_end(self, moment: Moment) -> None:
        moment.referee.hurt(moment.me, moment.me.share(self.amount))

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "{who} catches an infection that costs a further {share}% HP a turn",
            who=words.who(self.target),
            share=self.amount,
        )

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr(
            "Loses {share}% of full HP after each turn that it leads. It counts as burning.",
            share=self.amount,
        )
        return tr("Infected {share}%", share=self.amount), meaning

    def worth(self, bearer: Actor) -> float:
        return -2 * self.amount / 100

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        return News(tr("The infection spreads through {name}.", name=fact.name), tr("Infected"))
