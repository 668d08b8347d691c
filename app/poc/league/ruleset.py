"""The League's numbers. It keeps its base ruleset's cards, stats and damage formula."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal

from msgspec import field
from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.wording import Translate, english
from app.poc.league.effects.base import Effect
from app.poc.league.effects.passive import Family, Passive
from app.poc.league.effects.wording import Wording
from app.poc.model.cards import FIRST_MOVES, Genre, Rarity
from app.poc.model.league import BotName
from app.poc.model.ruleset import BattleRules, Numbers, Polynomial, Ruleset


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
    techniques: dict[Family, tuple[str, ...]] = field(default_factory=dict)
    quirks: tuple[str, ...] = ()  # for cards from outside the dex


class Lessons(Numbers, frozen=True):
    """The moves that evolving teaches: one of each, in this order."""

    techniques: dict[str, Template]  # by name; a card draws one that suits its quirk's family
    coverage: Template  # an attack of a genre that beats the card's own predators
    coverage_names: dict[Genre, str]
    finisher: Template
    finisher_names: dict[Genre, str]


class Upgrade(Numbers, frozen=True):
    """A change to one move of one fighter."""

    name: str
    power: int  # a percentage more
    never_misses: bool = False
    halves_cooldown: bool = False
    goes_first: bool = False


class Perk(Passive, frozen=True):
    """A passive that a team holds, and that works for whoever leads."""

    icon: str
    tier: str
    pack: str = ""  # which must be unlocked before it turns up
    terms: dict[str, int] = field(default_factory=dict)  # what it changes between battles
    lasts: Literal["run", "fight", "use"] = "run"


class Quirks(Numbers, frozen=True):
    cards: dict[str, Passive] = field(default_factory=dict)  # by card id
    stock: dict[str, Passive] = field(default_factory=dict)  # for every other card
    # A stock quirk → the emblems that choose it.
    emblems: dict[str, str] = field(default_factory=dict)
    bonds: dict[Family, Passive] = field(default_factory=dict)  # for a team of one family


class CupRules(Numbers, frozen=True):
    id: str
    name: str
    level: int
    top_rating: int
    fee: int
    prizes: tuple[int, ...]  # these three have an entry for each round
    rarities: tuple[tuple[Rarity, ...], ...]
    ranks: tuple[int, ...]
    minds: tuple[BotName, ...] = ()  # in place of the rounds' own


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
    unowned_chance: int = 0  # that it looks only among games not yet owned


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
    scale: int | None = None  # in place of Classic's
    lessons: Lessons | None = None
    tells_knockouts: bool = False
    upgrades: dict[str, Upgrade] = field(default_factory=dict)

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
    quirks: Quirks
    named: dict[str, tuple[str, str, Genre]]  # dex id → its signature's name, template and genre
    # Reads a part of the ruleset into a type, when a mode first asks for it.
    side_file: Callable[[str, Any], Any]

    @cached_property
    def perks(self) -> dict[str, Perk]:
        return dict(self.side_file("perks", dict[str, Perk]))

    @cached_property
    def damage_rules(self) -> BattleRules:
        """Classic's damage numbers with a gentler chart, so genre alone does not decide a fight."""
        league = self.league
        scale = league.scale or self.battle.scale
        return replace(self.battle, chart=league.chart, variance=league.variance, scale=scale)

    def moves_known(self, stage: int) -> int:
        return len(FIRST_MOVES) + (stage - 1 if self.league.lessons else 0)

    def wording(self, tr: Translate = english) -> Wording:
        return Wording(tr, self.league.stage_step)


def league_of(rules: Ruleset) -> LeagueRuleset:
    """The same rules, once they are known to be the League's."""
    if not isinstance(rules, LeagueRuleset):
        raise Refusal("That action belongs to the League's ruleset.")
    return rules
