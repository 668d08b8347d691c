"""League moves and statuses in words."""

import re

from app.core.wording import Translate, english
from app.poc.league.effect import Wording, lasting_on
from app.poc.league.moves import LeagueMove
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import STATS
from app.poc.model.league import Condition


def move_words(rules: LeagueRuleset, move: LeagueMove, tr: Translate = english) -> str:
    """Everything about a move but its damage."""
    parts = [
        tr("Hits {chance}", chance=f"{move.accuracy}%") if move.power else "",
        move.effect.sentence(Wording(tr, rules.league.stage_step)) if move.effect else "",
        tr("Goes first") if move.priority else "",
        tr("Cooldown {turns}", turns=move.cooldown) if move.cooldown else "",
    ]
    return " · ".join(re.sub(r" (?=\d)", "\xa0", part) for part in parts if part)


def statuses(
    rules: LeagueRuleset, condition: Condition, tr: Translate = english
) -> list[tuple[str, str, bool]]:
    """Each status's short name, what it means, and whether it is good for the fighter."""
    words = Wording(tr, rules.league.stage_step)
    lasts = tr("It lasts until the fighter is switched out.")
    stages = [
        (f"{words.stat(stat)} {words.stages(stage)}", lasts, stage > 0)
        for stat in STATS
        if (stage := condition.stages[stat])
    ]
    effects = sorted(lasting_on(condition), key=lambda each: not each.helps)
    return stages + [(*each.label(tr), each.helps) for each in effects]
