"""What can happen to a League team."""

from app.core.wording import Translate
from app.poc.combat.facts import announced
from app.poc.league.effects.passive import Family
from app.poc.model.card_words import move_name, name_of
from app.poc.model.facts import Fact, Side
from app.poc.model.league import Team
from app.poc.model.stats import Combatant


class TeamSet(Fact, frozen=True, tag="team-set"):
    names: tuple[str, ...]

    def sentence(self, tr: Translate) -> str:
        return tr("Your team is {names}.", names=", ".join(self.names))


class MatchBegan(Fact, frozen=True, tag="match-began"):
    seed: str
    you: tuple[Combatant, ...]
    foe: tuple[Combatant, ...]
    start: tuple[Team, Team] | None = None  # unless both began fresh

    def sentence(self, tr: Translate) -> str:
        you, foe = (
            ", ".join(name_of(each.card, tr) for each in team) for team in (self.you, self.foe)
        )
        return announced(tr("{you} against {foe}.", you=you, foe=foe), self.foe[0].card, tr)


class Switched(Fact, frozen=True, tag="switched"):
    side: Side
    name: str
    index: int

    @property
    def actor(self) -> Side:
        return self.side

    def sentence(self, tr: Translate) -> str:
        return tr("{name} steps in.", name=self.name)


class Used(Fact, frozen=True, tag="used"):
    """A status move."""

    side: Side
    name: str
    move: str

    @property
    def actor(self) -> Side:
        return self.side

    def sentence(self, tr: Translate) -> str:
        return tr("{name} uses {move}.", name=self.name, move=move_name(self.move, tr))


class Fainted(Fact, frozen=True, tag="fainted"):
    side: Side
    name: str

    @property
    def actor(self) -> Side:
        return self.side

    def sentence(self, tr: Translate) -> str:
        return tr("{name} is knocked out!", name=self.name)


class Fired(Fact, frozen=True, tag="fired"):
    """A quirk or another passive has been set off. What it did follows."""

    side: Side
    name: str
    passive: str
    family: Family

    @property
    def actor(self) -> Side:
        return self.side

    def sentence(self, tr: Translate) -> str:
        return tr("{name}: {passive}!", name=self.name, passive=tr(self.passive))


class LoadoutSet(Fact, frozen=True, tag="loadout-set"):
    name: str
    moves: tuple[str, ...]

    def sentence(self, tr: Translate) -> str:
        moves = ", ".join(move_name(each, tr) for each in self.moves)
        return tr("{name} carries {moves}.", name=self.name, moves=moves)


class TeamSaved(Fact, frozen=True, tag="team-saved"):
    name: str
    kept: bool

    def sentence(self, tr: Translate) -> str:
        if self.kept:
            return tr("Your team is saved as “{name}”.", name=self.name)
        return tr("The saved team “{name}” is forgotten.", name=self.name)
