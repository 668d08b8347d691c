"""The League's numbers. It keeps its base ruleset's cards, stats and damage formula."""

from functools import cached_property
from typing import Literal

from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.league.effect import Effect
from app.poc.model.cards import Genre, Rarity
from app.poc.model.league import BotName
from app.poc.model.ruleset import BattleRules, Numbers, Polynomial, Ruleset

Role = Literal["attack", "signature", "status"]


class Template(Numbers, frozen=True):
    """A move without its name or genre."""

    power: int
    accuracy: int
    cooldown: int = 0
    priority: int = 0
    effect: Effect | None = None


class Draws(Numbers, frozen=True):
    """The templates that cards draw from by seed. A template that is not here changes no card."""

    light: tuple[str, ...]
    heavy: tuple[str, ...]
    statuses: tuple[str, ...]
    signatures: tuple[str, ...]


class CupRules(Numbers, frozen=True):
    id: str
    name: str
    level: int
    top_rating: int
    fee: int
    prizes: tuple[int, ...]  # these three have an entry for each round
    rarities: tuple[tuple[Rarity, ...], ...]
    ranks: tuple[int, ...]


class Round(Numbers, frozen=True):
    mind: BotName
    rivals: tuple[str, ...]


class ExpeditionRules(Numbers, frozen=True):
    weights: dict[Rarity, int]
    level_bonus: int
    catch_rate: dict[Rarity, int]
    full_hp_share: int  # of the catch rate, rising to all of it as HP falls to nothing
    afflicted_bonus: int
    best_chance: int
    escape: Polynomial  # in the number of earlier throws


class Case(Numbers, frozen=True):
    """What a wild game is caught in."""

    id: str
    name: str
    cost: int
    strength: int


class LeagueNumbers(Numbers, frozen=True):
    id: str
    base: str
    chart: dict[Genre, dict[Genre, int]]
    variance: tuple[int, int]
    team_size: int
    stage_step: int
    stage_cap: int
    overheat: tuple[int, int]  # the turn it starts on, and the percentage that it grows by
    light: dict[str, Template]
    heavy: dict[str, Template]
    signatures: dict[str, Template]
    statuses: dict[str, Template]
    names: dict[Genre, dict[str, str]]
    signature_words: dict[str, str]
    cups: tuple[CupRules, ...]
    rounds: tuple[Round, ...]
    expedition: ExpeditionRules
    cases: tuple[Case, ...]

    def cup(self, cup_id: str) -> CupRules:
        for cup in self.cups:
            if cup.id == cup_id:
                return cup
        raise Refusal("There is no cup called “{id}”.", id=cup_id)

    def case(self, case_id: str) -> Case:
        for case in self.cases:
            if case.id == case_id:
                return case
        raise Refusal("There is no case called “{id}”.", id=case_id)


class LeagueRuleset(Ruleset, frozen=True, kw_only=True):
    league: LeagueNumbers
    draws: Draws
    named: dict[str, tuple[str, str, Genre]]  # dex id → its signature's name, template and genre

    @cached_property
    def damage_rules(self) -> BattleRules:
        """Classic's damage numbers with a gentler chart, so genre alone does not decide a fight."""
        return replace(self.battle, chart=self.league.chart, variance=self.league.variance)


def league_of(rules: Ruleset) -> LeagueRuleset:
    """The same rules, once they are known to be the League's."""
    if not isinstance(rules, LeagueRuleset):
        raise Refusal("That action belongs to the League's ruleset.")
    return rules
