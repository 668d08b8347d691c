"""What can happen to packs and curators."""

from typing import Literal

from app.core.wording import Translate
from app.poc.model import names
from app.poc.model.cards import Genre
from app.poc.model.facts import Fact


class PackImported(Fact, frozen=True, tag="pack-imported"):
    name: str
    added: int
    updated: int
    attestations: int

    def sentence(self, tr: Translate) -> str:
        return tr(
            "{name}: new games {added:,}, updated {updated:,}, attestations {signed}.",
            name=self.name,
            added=self.added,
            updated=self.updated,
            signed=self.attestations,
        )


class PackChanged(Fact, frozen=True, tag="pack-changed"):
    name: str
    now: Literal["on", "off", "removed"]

    def sentence(self, tr: Translate) -> str:
        if self.now == "removed":
            return tr("{name} is removed. Cards that you caught stay.", name=self.name)
        return tr(
            "{name} is back in the hunting pool."
            if self.now == "on"
            else "{name} is switched off.",
            name=self.name,
        )


class PackMilestoneReached(Fact, frozen=True, tag="pack-milestone"):
    name: str
    caught: int
    games: int

    def sentence(self, tr: Translate) -> str:
        if self.caught == self.games:
            return tr("You have caught every game of {name}!", name=self.name)
        return tr("You have caught {caught} games of {name}!", caught=self.caught, name=self.name)


class GenreCorrected(Fact, frozen=True, tag="genre-corrected"):
    id: str
    name: str
    genre: Genre

    def sentence(self, tr: Translate) -> str:
        return tr(
            "{name} is {genre} in the wild from now on.",
            name=self.name,
            genre=tr(names.GENRE[self.genre]),
        )


class CuratorChanged(Fact, frozen=True, tag="curator-changed"):
    name: str
    trusted: bool

    def sentence(self, tr: Translate) -> str:
        return tr(
            "You trust {name}." if self.trusted else "You no longer trust {name}.", name=self.name
        )
