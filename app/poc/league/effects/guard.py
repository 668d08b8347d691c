"""Takes a share off each hit on the user."""

from app.core.wording import Translate
from app.poc.league.effect import Affected, Lasting, Moment, News, Wording


class Guard(Lasting, frozen=True, tag="guard"):
    helps = True

    def before_hit(self, moment: Moment) -> None:
        if hit := moment.hit:
            hit.damage = max(1, hit.damage * (100 - self.amount) // 100)

    def label(self, tr: Translate) -> tuple[str, str]:
        meaning = tr(
            "Blocks {share}% of damage. Turns left: {turns}.", share=self.amount, turns=self.turns
        )
        return tr("Guard {turns}", turns=self.turns), meaning

    def sentence(self, words: Wording) -> str:
        return words.tr(
            "Blocks {share}% for {count} turn|Blocks {share}% for {count} turns",
            share=self.amount,
            count=self.turns,
        )

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        return News(tr("{name} is on guard.", name=fact.name), tr("On guard"))
