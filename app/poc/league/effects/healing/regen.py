"""Heals a little as each turn ends."""

from app.core.wording import Translate
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.base import Affected, Lasting, News
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.wording import Wording


class Regen(Lasting, frozen=True, tag="regen"):
    helps = True

    def on_turn_end(self, moment: Moment) -> None:
        if moment.me.hp < moment.me.full_hp:
            moment.referee.heal(moment.me, moment.me.share(self.amount))

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "{who} heals {share}% HP a turn for {count} turn|"
            "{who} heals {share}% HP a turn for {count} turns",
            who=words.who(self.target),
            share=self.amount,
            count=self.turns,
        )

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr(
            "Heals {share}% of full HP after each turn. Turns left: {turns}.",
            share=self.amount,
            turns=self.turns,
        )
        return tr("Regen {turns}", turns=self.turns), meaning

    def worth(self, bearer: Actor) -> float:
        return 0.6 * self.amount * self.turns / 100

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        return News(tr("{name} starts to recover.", name=fact.name), tr("Regen"))
