"""Stops its bearer from being switched out."""

from app.core.wording import Translate
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.base import Affected, Lasting, News
from app.poc.league.effects.wording import Wording


class Trap(Lasting, frozen=True, tag="trap"):
    helps = False
    traps = True

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "{who} cannot switch out for {count} turn|{who} cannot switch out for {count} turns",
            who=words.who(self.target),
            count=self.turns,
        )

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr("It cannot be switched out. Turns left: {turns}.", turns=self.turns)
        return tr("Trapped {turns}", turns=self.turns), meaning

    def worth(self, bearer: Actor) -> float:
        return -0.02 * self.turns

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        return News(tr("{name} is trapped.", name=fact.name), tr("Trapped"))
