"""What can happen in a Playthrough."""

from app.core.wording import Translate
from app.poc.model.facts import Fact
from app.poc.modes.playthrough.content import StopKind
from app.poc.modes.playthrough.tables import Ending

STOP_NAMES: dict[StopKind, str] = {
    "wild": "Wild game",
    "rival": "Rival",
    "elite": "Elite",
    "boss": "Boss",
    "save": "Save point",
    "shop": "Bargain bin",
    "event": "Event",
}


class RunBegan(Fact, frozen=True, tag="run-began"):
    seed: str
    names: tuple[str, ...]

    def sentence(self, tr: Translate) -> str:
        names = ", ".join(self.names)
        return tr("{names} set out on Playthrough {seed}.", names=names, seed=self.seed)


class Arrived(Fact, frozen=True, tag="arrived"):
    number: int
    stop: StopKind

    def sentence(self, tr: Translate) -> str:
        return tr("Stop {number}: {stop}.", number=self.number, stop=tr(STOP_NAMES[self.stop]))


class Gambled(Fact, frozen=True, tag="gambled"):
    won: bool

    def sentence(self, tr: Translate) -> str:
        return tr("It pays off!" if self.won else "No luck.")


class PartyStands(Fact, frozen=True, tag="party-stands"):
    """How a stop has left the party, so that the log can be checked step by step."""

    level: int
    coins: int
    health: tuple[int, ...]
    perks: tuple[str, ...]

    def sentence(self, tr: Translate) -> str:
        return tr(
            "The party is at level {level}, with {count} coin.|"
            "The party is at level {level}, with {count} coins.",
            level=self.level,
            count=self.coins,
        )


class RunEnded(Fact, frozen=True, tag="run-ended"):
    ending: Ending
    stops: int
    score: int

    @property
    def is_headline(self) -> bool:
        return True

    def sentence(self, tr: Translate) -> str:
        if self.ending == "won":
            return tr("You finish the Playthrough, and score {score:,}!", score=self.score)
        return tr(
            "The Playthrough ends after {count} stop, and scores {score:,}.|"
            "The Playthrough ends after {count} stops, and scores {score:,}.",
            count=self.stops,
            score=self.score,
        )


class RibbonWon(Fact, frozen=True, tag="ribbon"):
    id: str
    name: str
    plus: int

    def sentence(self, tr: Translate) -> str:
        if self.plus:
            return tr("{name} wins the New Game+ {plus} ribbon.", name=self.name, plus=self.plus)
        return tr("{name} wins a ribbon.", name=self.name)


class Unlocked(Fact, frozen=True, tag="unlocked"):
    name: str
    cost: int

    def sentence(self, tr: Translate) -> str:
        return tr("You unlock {name} for {cost:,} gold.", name=tr(self.name), cost=self.cost)
