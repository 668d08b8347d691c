"""Puts its bearer's next move ahead of any other."""

from app.core.wording import Translate
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.base import Affected, Lasting, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Haste(Lasting, frozen=True, tag="haste"):
    helps = True
    priority = 3

    def before_move(self, moment: Moment) -> None:
        moment.me.lose(self.kind)

    def sentence(self, words: Wording) -> str:
        return words.tr("{who} goes first with its next move", who=words.who(self.target))

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr("Its next move goes before any other.")
        return tr("Goes first"), meaning

    def worth(self, bearer: Actor) -> float:
        return 0.03

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        return News(tr("{name} will go first.", name=fact.name), tr("Goes first"))
