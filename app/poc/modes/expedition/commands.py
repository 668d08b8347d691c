"""Expeditions: a rarer wild game, to be weakened and caught in a case before it escapes."""

from app.core.rng import Stream, derive
from app.poc.collection.library import (
    award_xp,
    own_combatant,
    pay,
    require_no_battle,
    spend,
    take_in,
)
from app.poc.collection.tallies import count
from app.poc.league.ruleset import Case, LeagueRuleset, league_of
from app.poc.league.team import LeagueCommand, open_match, team_of
from app.poc.model.cards import RARITIES, Fighter
from app.poc.model.facts import CaseBought, Result
from app.poc.model.league import OnExpedition, Team, TeamBattle
from app.poc.model.ruleset import evaluate
from app.poc.model.state import Draft
from app.poc.model.stats import combatant
from app.poc.modes.hunt.wild import by_rating


class BuyCase(LeagueCommand, frozen=True):
    type = "buy-case"
    case: str

    def run(self, draft: Draft) -> None:
        case, held = league_of(draft.rules).league.case(self.case), draft.player.cases
        draft.active_fighter()
        require_no_battle(draft)
        spend(draft, case.cost)
        draft.update_player(cases=held | {case.id: held.get(case.id, 0) + 1})
        draft.tell(CaseBought(case.name, case.cost))


class SetOut(LeagueCommand, frozen=True):
    type = "expedition"

    def run(self, draft: Draft) -> None:
        rules, team = league_of(draft.rules), team_of(draft)
        terms = rules.league.expedition
        seed = derive(draft.player.seed, "expedition", count(draft, "expeditions"))
        rolls = Stream(seed, "wild")
        rarity = rolls.weighted(RARITIES, [terms.weights[each] for each in RARITIES])
        level = rules.levels.clamp(max(each.level for each in team) + terms.level_bonus)
        wild = combatant(
            rules, Fighter(by_rating(rules, rules.dex_by_rarity[rarity], rolls), level)
        )
        yours = [own_combatant(rules, draft, each) for each in team]
        open_match(draft, OnExpedition(), seed, (yours, [wild]), "greedy")


def catch_chance(rules: LeagueRuleset, wild: Team, case: Case) -> int:
    """A whole percentage: exactly what is shown, and what is rolled."""
    terms, now, full = rules.league.expedition, wild.condition, wild.fighter.stats.hp
    weakened = 100 * full - (100 - terms.full_hp_share) * now.hp
    afflicted = now.burn[1] or min(now.stages.values()) < 0
    chance = terms.catch_rate[wild.fighter.card.rarity] * weakened * case.strength
    chance *= terms.afflicted_bonus if afflicted else 100
    return max(1, min(terms.best_chance, chance // (100**3 * full)))


def escape_chance(rules: LeagueRuleset, occasion: OnExpedition) -> int:
    """If the next throw fails."""
    return min(100, evaluate(rules.league.expedition.escape, occasion.throws))


def settle(draft: Draft, battle: TeamBattle, result: Result) -> None:
    """Knocking the wild game out pays, but only a case catches it."""
    if result != "won":
        return
    wild = battle.foe.fighter
    award_xp(draft, battle.you.fighter.card.id, wild.level)
    pay(draft, evaluate(draft.rules.hunt.win_gold, wild.level), "win")
    if battle.foe.standing:
        take_in(draft, wild.card, min(wild.level, draft.player.best_level))
        count(draft, "cased")
