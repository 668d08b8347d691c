"""League moves and statuses in words."""

import re

from app.poc.league.moves import Technique
from app.poc.league.ruleset import Effect, LeagueRuleset
from app.poc.model import names
from app.poc.model.league import Condition
from app.poc.text.narration import Translate, english


def effect_words(rules: LeagueRuleset, effect: Effect, tr: Translate = english) -> str:
    amount, turns = effect.amount, effect.turns
    stat = tr(names.STAT[effect.stat]) if effect.stat else ""
    match effect.kind:
        case "boost":
            return tr("Own {stat} {change}", stat=stat, change=stage_words(rules, amount))
        case "weaken":
            return tr("Foe's {stat} {change}", stat=stat, change=stage_words(rules, -amount))
        case "burn":
            return tr("Foe loses {share}% for {turns} turns", share=amount, turns=turns)
        case "guard":
            return tr("Blocks {share}% for {turns} turns", share=amount, turns=turns)
        case "heal":
            return tr("Heals {share}% of full HP", share=amount)
        case "drain":
            return tr("Heals {share}% of the damage", share=amount)


def stage_words(rules: LeagueRuleset, stage: int) -> str:
    factor = 100 + rules.league.stage_step * abs(stage)
    return f"+{factor - 100}%" if stage > 0 else f"−{100 - 10_000 // factor}%"


def move_words(rules: LeagueRuleset, move: Technique, tr: Translate = english) -> str:
    """Everything about a move but its damage."""
    parts = [
        tr("Hits {chance}", chance=f"{move.accuracy}%") if move.power else "",
        effect_words(rules, move.effect, tr) if move.effect else "",
        tr("Goes first") if move.priority else "",
        tr("Cooldown {turns}", turns=move.cooldown) if move.cooldown else "",
    ]
    return " · ".join(re.sub(r" (?=\d)", "\xa0", part) for part in parts if part)


def statuses(
    rules: LeagueRuleset, condition: Condition, tr: Translate = english
) -> list[tuple[str, str, bool]]:
    """Each status's short name, what it means, and whether it is good for the fighter."""
    found = [
        (
            f"{tr(names.STAT[stat])} {stage_words(rules, stage)}",
            tr("It lasts until the fighter is switched out."),
            stage > 0,
        )
        for stat in names.STAT
        if (stage := condition.stages[stat])
    ]
    if condition.guard[1]:
        share, turns = condition.guard
        meaning = tr("Blocks {share}% of damage. Turns left: {turns}.", share=share, turns=turns)
        found.append((tr("Guard {turns}", turns=turns), meaning, True))
    if condition.burn[1]:
        share, turns = condition.burn
        meaning = tr(
            "Loses {share}% of full HP after each turn that it leads. Turns left: {turns}.",
            share=share,
            turns=turns,
        )
        found.append((tr("Burn {turns}", turns=turns), meaning, False))
    return found
