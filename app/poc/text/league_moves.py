"""League moves, quirks and statuses in words."""

import re
from collections.abc import Sequence
from itertools import chain, repeat
from math import sqrt

from app.core.wording import Translate, english
from app.poc.league.effects.base import lasting_on
from app.poc.league.effects.passive import Passive, capitalised
from app.poc.league.field import staged
from app.poc.league.moves import LeagueMove
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import STATS, Stat
from app.poc.model.league import Condition


def move_words(rules: LeagueRuleset, move: LeagueMove, tr: Translate = english) -> str:
    """Everything about a move but its damage."""
    parts = [
        *map(tr, move.upgrades),
        tr("Hits {chance}", chance=f"{move.accuracy}%") if move.accuracy < 100 else "",
        capitalised(move.effect.sentence(rules.wording(tr))) if move.effect else "",
        tr("Sure to hit") if move.power and move.accuracy == 100 and not move.effect else "",
        tr("Goes first") if move.priority else "",
        tr("Cooldown {turns}", turns=move.cooldown) if move.cooldown else "",
    ]
    return " · ".join(re.sub(r" (?=\d)", "\xa0", part) for part in parts if part)


def statuses(
    rules: LeagueRuleset, condition: Condition, tr: Translate = english
) -> list[tuple[str, str, bool]]:
    """Each status's short name, what it means, and whether it is good for the fighter."""
    words = rules.wording(tr)
    stages = [
        (
            f"{words.stat(stat)} {'+' if stage > 0 else '−'}{words.stages(stage)}%",
            _stage_words(rules, stat, stage, tr),
            stage > 0,
        )
        for stat in STATS
        if (stage := condition.stages[stat])
    ]
    effects = sorted(lasting_on(condition), key=lambda each: not each.helps)
    return stages + [(*each.label(tr), each.helps) for each in effects]


def _stage_words(rules: LeagueRuleset, stat: Stat, stage: int, tr: Translate) -> str:
    """Damage goes by the square root of ATK over DEF, so it moves less than the stat does."""
    lasts = tr("It lasts until the fighter is switched out.")
    ratio = sqrt(staged(rules, 10_000, stage) / 10_000)
    if stat == "atk":
        return f"{tr('It deals {share}% of its usual damage.', share=round(100 * ratio))} {lasts}"
    if stat == "def":
        return f"{tr('It takes {share}% of the usual damage.', share=round(100 / ratio))} {lasts}"
    return lasts


def progress(passive: Passive, counters: Sequence[int], tr: Translate = english) -> str:
    """A passive's counter as a plate shows it, or nothing if it keeps none."""
    for rule, count in zip(passive.rules, chain(counters, repeat(0)), strict=False):
        if rule.spent(count):
            return tr("used")
        if rule.every > 1:
            return f"{count % rule.every}/{rule.every}"
        if rule.limit:
            return tr("{count} left", count=rule.limit - count)
    return ""


def quirk_words(rules: LeagueRuleset, quirk: Passive, tr: Translate = english) -> str:
    return quirk.sentence(rules.wording(tr))


def power_words(rules: LeagueRuleset, move: LeagueMove, tr: Translate = english) -> str:
    """Everything about a move, with its power in place of its damage."""
    power = tr("Power {power}", power=move.power) if move.power else ""
    return " · ".join(filter(None, (power, move_words(rules, move, tr))))
