"""Costs its bearer one move."""

from app.core.wording import Translate
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.base import TYPICAL_HIT, Affected, Lasting, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Stun(Lasting, frozen=True, tag="stun"):
    helps = False
    also_tells = ("stunned",)

    def before_move(self, moment: Moment) -> None:
        moment.hit.stopped = True
        moment.me.lose(self.kind)
        moment.referee.tell(moment.me, "stunned", 0)

    def sentence(self, words: Wording) -> str:
        return words.tr("{who} is stunned out of its next move", who=words.who(self.target))

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr("It loses its next move, unless it is switched out first.")
        return tr("Stunned"), meaning

    def worth(self, bearer: Actor) -> float:
        return -0.8 * TYPICAL_HIT

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        if fact.kind == "stun":
            return News(tr("{name} is stunned.", name=fact.name), tr("Stunned"))
        return News(tr("{name} loses its move.", name=fact.name), tr("No move"))
