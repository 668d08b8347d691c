"""What can happen to the library and the purse."""

from typing import Literal

from app.core.wording import Translate
from app.poc.model import names
from app.poc.model.cards import Genre, Stat
from app.poc.model.facts import Fact

XpReason = Literal["win", "catch-up"]
GoldReason = Literal[
    "win",
    "chain",
    "duplicate",
    "milestone",
    "gauntlet",
    "prize",
    "par",
    "playthrough",
    "goal",
    "royalty",
]

GOLD_REASONS: dict[GoldReason, str] = {
    "win": "Win",
    "chain": "Chain bonus",
    "duplicate": "Already owned",
    "milestone": "Milestone",
    "gauntlet": "Gauntlet reward",
    "prize": "Prize",
    "par": "First par of the day",
    "playthrough": "Distance covered",
    "goal": "Goals reached",
    "royalty": "Your card was fought",
}
XP_REASONS: dict[XpReason, str] = {"win": "Experience", "catch-up": "Catch-up bonus"}


class Joined(Fact, frozen=True, tag="joined"):
    id: str
    name: str
    level: int

    def sentence(self, tr: Translate) -> str:
        return tr("{name} joins your library at level {level}.", name=self.name, level=self.level)


class EditionGained(Fact, frozen=True, tag="edition"):
    id: str
    name: str

    def sentence(self, tr: Translate) -> str:
        return tr("Your {name} is a Collector's Edition!", name=self.name)


class Chosen(Fact, frozen=True, tag="chosen"):
    id: str
    name: str

    def sentence(self, tr: Translate) -> str:
        return tr("{name} is your active fighter.", name=self.name)


class XpGained(Fact, frozen=True, tag="xp"):
    id: str
    name: str
    amount: int
    reason: XpReason

    def sentence(self, tr: Translate) -> str:
        why = tr(XP_REASONS[self.reason])
        return tr("{why}: +{xp} XP for {name}.", why=why, xp=self.amount, name=self.name)


class LevelledUp(Fact, frozen=True, tag="level-up"):
    id: str
    name: str
    before: int
    level: int

    def sentence(self, tr: Translate) -> str:
        return tr("{name} reaches level {level}!", name=self.name, level=self.level)


class GoldGained(Fact, frozen=True, tag="gold"):
    amount: int
    reason: GoldReason

    def sentence(self, tr: Translate) -> str:
        return tr("{why}: +{gold} gold.", why=tr(GOLD_REASONS[self.reason]), gold=self.amount)


class Trained(Fact, frozen=True, tag="trained"):
    id: str
    name: str
    stat: Stat
    rank: int
    cost: int

    def sentence(self, tr: Translate) -> str:
        return tr(
            "{name} trains {stat} to rank {rank} for {cost} gold.",
            name=self.name,
            stat=tr(names.STAT[self.stat]),
            rank=self.rank,
            cost=self.cost,
        )


class Evolved(Fact, frozen=True, tag="evolved"):
    id: str
    name: str
    stage: int
    cost: int

    def sentence(self, tr: Translate) -> str:
        return tr(
            "{name} evolves to stage {stage} for {cost} gold!",
            name=self.name,
            stage=names.STAGE[self.stage],
            cost=self.cost,
        )


class MilestoneReached(Fact, frozen=True, tag="milestone"):
    owned: int

    def sentence(self, tr: Translate) -> str:
        return tr("You own {owned} dex games!", owned=self.owned)


class SetGrew(Fact, frozen=True, tag="set-grew"):
    genre: Genre
    owned: int
    bonus: int

    def sentence(self, tr: Translate) -> str:
        return tr(
            "{genre} set of {owned}: its fighters get +{bonus}% ATK.",
            genre=tr(names.GENRE[self.genre]),
            owned=self.owned,
            bonus=self.bonus,
        )


class Achieved(Fact, frozen=True, tag="achieved"):
    id: str
    name: str

    def sentence(self, tr: Translate) -> str:
        return tr("Achievement: {name}.", name=tr(self.name))
