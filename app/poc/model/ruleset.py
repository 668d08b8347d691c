"""Every number of the game, as read from resources/rulesets. Multipliers are percentages."""

from functools import cached_property
from typing import Any, Protocol, runtime_checkable

from msgspec import Struct

from app.poc.model.card_sources import Original
from app.poc.model.cards import FIRST_MOVES, Card, Genre, Rarity, Rating

Polynomial = tuple[int, ...]  # coefficients, the constant first


def evaluate(polynomial: Polynomial, x: int) -> int:
    total = 0
    for coefficient in reversed(polynomial):
        total = total * x + coefficient
    return total


class Numbers(Struct, frozen=True, forbid_unknown_fields=True):
    """A block of ruleset data. A misspelt key is an error, never a silent default."""


class RarityRules(Numbers, frozen=True):
    hunt_weight: int
    budget: int
    duplicate_gold: int


class RatingRules(Numbers, frozen=True):
    rating: Rating
    weight: int
    top_stage: int


class Curve(Numbers, frozen=True):
    level_offset: int
    divisor: int


class StatRules(Numbers, frozen=True):
    budget_share: tuple[int, int]
    hp: Curve
    others: Curve
    stage_bonus: int
    rank_bonus: int


class Attack(Struct, frozen=True):
    name: str
    genre: Genre
    power: int
    accuracy: int


class BattleRules(Numbers, frozen=True, dict=True, eq=False):
    chart: dict[Genre, dict[Genre, int]]  # attacker, then defender
    tiers: tuple[tuple[int, int], ...]  # power and accuracy
    move_names: dict[Genre, tuple[str, ...]]
    scale: int
    stab: int
    crit: int
    crit_chance: int
    variance: tuple[int, int]

    @cached_property
    def moves(self) -> dict[Genre, tuple[Attack, ...]]:
        return {
            genre: tuple(
                Attack(name, genre, *tier) for name, tier in zip(names, self.tiers, strict=True)
            )
            for genre, names in self.move_names.items()
        }

    def beats(self, genre: Genre) -> list[Genre]:
        return [other for other, effect in self.chart[genre].items() if effect > 100]

    def beaten_by(self, genre: Genre) -> list[Genre]:
        return [other for other, row in self.chart.items() if row[genre] > 100]


class LevelRules(Numbers, frozen=True):
    starter: int
    top: int
    next_level_xp: Polynomial
    win_xp: Polynomial
    catch_up_gap: int

    def clamp(self, level: int) -> int:
        return max(1, min(self.top, level))


class HuntRules(Numbers, frozen=True):
    starting_gold: int
    level_spread: int
    win_gold: Polynomial
    chain_gold: int
    chain_gold_cap: int
    edition_odds: int | None = None  # one wild game in this many is a Collector's Edition
    guided: int = 0  # how many first hunts have their genre steered


class Evolution(Numbers, frozen=True):
    stage: int
    level: int
    cost: int


class LureRules(Numbers, frozen=True):
    cost: int
    hunts: int


class GrowthRules(Numbers, frozen=True):
    top_rank: int
    rank_cost: int  # both are multiplied by the rank
    rank_level: int
    evolutions: tuple[Evolution, ...]
    milestones: dict[int, int]  # dex games owned → gold
    sets: dict[int, int]  # dex games of a genre → ATK bonus
    genre_lure: LureRules
    new_lure: LureRules

    def evolution_from(self, stage: int) -> Evolution | None:
        return next((each for each in self.evolutions if each.stage == stage + 1), None)

    def set_bonus(self, owned: int) -> int:
        return max((bonus for needed, bonus in self.sets.items() if owned >= needed), default=0)


class GauntletRound(Numbers, frozen=True):
    rarities: tuple[Rarity, ...]
    level_offset: int


class GauntletRules(Numbers, frozen=True):
    pool_of: str  # a ruleset whose dex it draws on for good, so all versions meet the same three
    fights: tuple[GauntletRound, ...]
    loaner_choices: int
    clear_gold: Polynomial
    streak_cap: int


class TeamLoanRules(Numbers, frozen=True):
    levels: tuple[int, int]  # how far below and above the challengers a borrowed team may be
    trials: int
    aim: int  # the percentage of them that it should win
    stride: int  # about how many levels would turn a sure loss into a sure win


class LoanRules(Numbers, frozen=True):
    chances: tuple[int, int]  # the least and the most that a borrowed fighter has to win
    aims: tuple[int, ...]  # one for each fighter offered, the usual choice first
    team: TeamLoanRules


class RoyaltyRules(Numbers, frozen=True):
    gold: int  # for a creator, when another key fights their card
    a_day: int


class SharingRules(Numbers, frozen=True):
    forge_cost: int
    joins_at: int  # the level of a forged card or a remix
    paid_wins_a_day: int
    loans: LoanRules | None = None  # without it, a newcomer borrows a starter
    royalties: RoyaltyRules | None = None


class PackRules(Numbers, frozen=True):
    lure: LureRules
    milestones: dict[int, int]  # a pack's games caught → gold
    completion_gold: int  # for each of its games, once all are caught


class ImportRules(Numbers, frozen=True):
    unverified_cap: Rarity
    share: int  # the most of a rarity's encounters that imports take


class ArcadeTerms(Numbers, frozen=True):
    rarity: Rarity
    par: int
    par_is_gain: bool = False  # counted from the score that the game opens with
    variant: dict[str, bool | int | str] = {}  # the arguments of its engine


class ArcadeRules(Numbers, frozen=True):
    file: str
    par_gold: int
    games: dict[str, ArcadeTerms]


class Achievement(Numbers, frozen=True):
    id: str
    name: str
    about: str
    tally: str
    goal: int
    icon: str


class Deed(Numbers, frozen=True):
    """Something that goals ask for, listed under the name of the tally that counts it."""

    about: str
    place: str  # where it is done
    until_level: int | None = None  # not everyone can do it, so it then stops being suggested


class GoalPath(Numbers, frozen=True):
    name: str
    steps: tuple[tuple[str, int, int], ...]  # deed, target and gold, in the order suggested
    endless: tuple[str, int, int]  # then this deed again, every so many, for this gold


class GoalRules(Numbers, frozen=True):
    deeds: dict[str, Deed] = {}
    paths: tuple[GoalPath, ...] = ()


@runtime_checkable
class ForgeCard(Protocol):
    def __call__(self, rules: "Ruleset", original: Original, /) -> Card: ...


class Ruleset(Numbers, frozen=True, dict=True, eq=False):
    """Once released, a ruleset and its dex never change: a change is a new ruleset beside it."""

    id: str
    dex_file: str
    rarities: dict[Rarity, RarityRules]
    ratings: tuple[RatingRules, ...]
    stats: StatRules
    battle: BattleRules
    levels: LevelRules
    hunt: HuntRules
    growth: GrowthRules
    gauntlet: GauntletRules
    sharing: SharingRules
    imports: ImportRules
    arcade: ArcadeRules
    achievements: tuple[Achievement, ...]
    tallies: frozenset[str]  # the only ones that it counts, each named up to its first colon
    # The Forge is a layer above this one, so it is handed in.
    forge_card: ForgeCard
    packs: PackRules | None = None  # without it, a pack has no dex, lure or first hunt
    goals: GoalRules = GoalRules()
    # Filled in from the dex's manifests when the ruleset is loaded.
    dex: dict[str, Card] = {}
    starters: tuple[Card, ...] = ()
    arcade_manifests: dict[str, dict[str, Any]] = {}
    arcade_cards: dict[str, Card] = {}
    gauntlet_pool: tuple[Card, ...] = ()

    def moves_known(self, stage: int) -> int:
        return len(FIRST_MOVES)

    def built_in(self, card_id: str) -> Card | None:
        return self.dex.get(card_id) or self.arcade_cards.get(card_id)

    def rating(self, rating: Rating) -> RatingRules:
        return next(row for row in self.ratings if row.rating == rating)

    @cached_property
    def dex_by_rarity(self) -> dict[Rarity, tuple[Card, ...]]:
        return {
            rarity: tuple(card for card in self.dex.values() if card.rarity == rarity)
            for rarity in self.rarities
        }
