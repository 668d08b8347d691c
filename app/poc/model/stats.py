"""A fighter's stats at its level, and the XP that raises it."""

from msgspec import Struct
from msgspec.structs import replace

from app.poc.model.cards import FIRST_MOVES, Card, Fighter, Loadout, Stats, Upgrades
from app.poc.model.ruleset import Curve, Ruleset, evaluate


class Combatant(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """A fighter as it enters a battle: its stats, and everything that they come from."""

    card: Card
    level: int
    stage: int
    training: Stats
    set_bonus: int
    stats: Stats
    loadout: Loadout = ()
    upgrades: Upgrades = ()
    bars: int = 1  # a boss has several, and a share of its HP is a share of one

    @property
    def bar(self) -> int:
        return self.stats.hp // self.bars

    def fighter(self) -> Fighter:
        return Fighter(self.card, self.level, 0, self.stage, self.training, self.loadout)


def stats_of(rules: Ruleset, fighter: Fighter, set_bonus: int = 0) -> Stats:
    numbers, base, ranks = rules.stats, fighter.card.base, fighter.training
    stage_bonus = numbers.stage_bonus * (fighter.stage - 1)

    def grown(value: int, curve: Curve, rank: int, extra: int = 0) -> int:
        bonus = stage_bonus + numbers.rank_bonus * rank + extra
        return value * (curve.level_offset + fighter.level) * (100 + bonus) // curve.divisor

    return Stats(
        grown(base.hp, numbers.hp, ranks.hp),
        grown(base.atk, numbers.others, ranks.atk, set_bonus),
        grown(base.defence, numbers.others, ranks.defence),
        grown(base.spd, numbers.others, ranks.spd),
    )


def combatant(rules: Ruleset, fighter: Fighter, set_bonus: int = 0) -> Combatant:
    growth = fighter.level, fighter.stage, fighter.training
    stats = stats_of(rules, fighter, set_bonus)
    return Combatant(fighter.card, *growth, set_bonus, stats, _carried(rules, fighter))


def _carried(rules: Ruleset, fighter: Fighter) -> Loadout:
    """A fighter lowered to an earlier stage takes first moves back for those not yet learnt."""
    known = rules.moves_known(fighter.stage)
    if known == len(FIRST_MOVES):
        return ()
    spare = (number for number in FIRST_MOVES if number not in fighter.loadout)
    return tuple(number if number <= known else next(spare) for number in fighter.loadout)


def xp_to_next(rules: Ruleset, level: int) -> int | None:
    """None at the top level."""
    return evaluate(rules.levels.next_level_xp, level) if level < rules.levels.top else None


def with_xp(rules: Ruleset, fighter: Fighter, gained: int) -> Fighter:
    """The fighter after gaining XP, through as many levels as that fills."""
    level, xp = fighter.level, fighter.xp + gained
    while (needed := xp_to_next(rules, level)) is not None and xp >= needed:
        level, xp = level + 1, xp - needed
    return replace(fighter, level=level, xp=0 if needed is None else xp)


def level_progress(rules: Ruleset, fighter: Fighter) -> float:
    """How full the XP bar is."""
    needed = xp_to_next(rules, fighter.level)
    return fighter.xp / needed if needed else 1.0
