"""What can happen to an original, and between rivals."""

from datetime import date

from app.core.wording import Translate
from app.poc.model.facts import Fact
from app.poc.sharing.rival_news import RivalNews
from app.poc.sharing.tables import Contest


class Forged(Fact, frozen=True, tag="forged"):
    id: str
    name: str
    cost: int

    def sentence(self, tr: Translate) -> str:
        return tr("You forge {name} for {cost} gold.", name=self.name, cost=self.cost)


class Remixed(Fact, frozen=True, tag="remixed"):
    id: str
    name: str
    creator: str
    sender: str | None
    generation: int

    def sentence(self, tr: Translate) -> str:
        return tr("You remix {name}: generation {number}.", name=self.name, number=self.generation)


class Defended(Fact, frozen=True, tag="defended"):
    name: str
    held: bool

    def sentence(self, tr: Translate) -> str:
        return tr(
            "{name} saw off a challenger." if self.held else "{name} fell to a challenger.",
            name=self.name,
        )


class Named(Fact, frozen=True, tag="named"):
    name: str

    def sentence(self, tr: Translate) -> str:
        return tr("Your friends will see you as {name}.", name=self.name)


class Scored(RivalNews, frozen=True, tag="scored"):
    won: int
    lost: int

    @property
    def is_headline(self) -> bool:
        return True

    def sentence(self, tr: Translate) -> str:
        return tr(
            "The score: you {won}, {name} {lost}.", name=self.who(tr), won=self.won, lost=self.lost
        )


class Tried(Fact, frozen=True, tag="tried"):
    challenge: str
    contest: Contest

    def sentence(self, tr: Translate) -> str:
        return tr("That was try {number}.", number=self.contest.tries)


class Challenged(RivalNews, frozen=True, tag="challenged"):
    card: str

    def sentence(self, tr: Translate) -> str:
        return tr("{name} challenges you with {card}.", name=self.who(tr), card=self.card)


class Fought(RivalNews, frozen=True, tag="fought"):
    card: str
    won: bool  # the rival
    tries: int

    def sentence(self, tr: Translate) -> str:
        return tr(
            "{name} beat {card} on try {number}."
            if self.won
            else "{card} saw off {name} on try {number}.",
            name=self.who(tr),
            card=self.card,
            number=self.tries,
        )


class RemixSeen(RivalNews, frozen=True, tag="remix-seen"):
    card: str

    def sentence(self, tr: Translate) -> str:
        return tr("{name} has remixed your {card}!", name=self.who(tr), card=self.card)


class DailySeen(RivalNews, frozen=True, tag="daily-seen"):
    day: date

    def sentence(self, tr: Translate) -> str:
        return tr("{name} shares a daily of {day}.", name=self.who(tr), day=self.day)


class Forgotten(RivalNews, frozen=True, tag="forgotten"):
    def sentence(self, tr: Translate) -> str:
        return tr("{name} is no longer among your rivals.", name=self.who(tr))
