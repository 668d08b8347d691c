"""The odds of a throw."""

from app.poc.league.effects.base import lasting_on
from app.poc.league.ruleset import Case, LeagueRuleset
from app.poc.model.league import Team
from app.poc.model.ruleset import evaluate
from app.poc.modes.expedition.occasion import OnExpedition


def catch_chance(rules: LeagueRuleset, wild: Team, case: Case) -> int:
    """A whole percentage: exactly what is shown, and what is rolled."""
    terms, now, full = rules.league.expedition, wild.condition, wild.fighter.stats.hp
    weakened = 100 * full - (100 - terms.full_hp_share) * now.hp
    afflicted = min(now.stages.values()) < 0 or not all(each.helps for each in lasting_on(now))
    chance = terms.catch_rate[wild.fighter.card.rarity] * weakened * case.strength
    chance *= terms.afflicted_bonus if afflicted else 100
    return max(1, min(terms.best_chance, chance // (100**3 * full)))


def escape_chance(rules: LeagueRuleset, occasion: OnExpedition) -> int:
    """If the next throw fails."""
    return min(100, evaluate(rules.league.expedition.escape, occasion.throws))
