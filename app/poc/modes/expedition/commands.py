"""Buying cases, setting out, and throwing them."""

from collections.abc import Sequence

from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.rng import Stream, derive
from app.poc.collection.draws import by_rating, unowned, with_finish
from app.poc.collection.gold import spend
from app.poc.collection.library import own_combatant, require_no_battle
from app.poc.collection.tallies import count
from app.poc.league.commands import MatchCommand, advance, end_match, match_of
from app.poc.league.ruleset import league_of
from app.poc.league.team import LeagueCommand, open_match, team_of
from app.poc.model.cards import RARITIES, Fighter
from app.poc.model.facts import Fact
from app.poc.model.league import WAIT, fresh_team
from app.poc.model.state import Draft
from app.poc.model.stats import combatant
from app.poc.modes.expedition.chances import catch_chance, escape_chance
from app.poc.modes.expedition.facts import CaseBought, Thrown
from app.poc.modes.expedition.occasion import OnExpedition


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
        pool = rules.dex_by_rarity[rarity]
        if Stream(seed, "unowned").chance(terms.unowned_chance):
            pool = unowned(draft, pool)
        card = with_finish(rules, by_rating(rules, pool, rolls), seed)
        wild = combatant(rules, Fighter(card, level))
        yours = [own_combatant(rules, draft, each) for each in team]
        open_match(draft, OnExpedition(), seed, (fresh_team(yours), fresh_team([wild])), "greedy")


class Throw(MatchCommand, frozen=True):
    type = "throw"
    case: str
    reply: int

    def run(self, draft: Draft) -> None:
        rules, match, held = league_of(draft.rules), match_of(draft), draft.player.cases
        case, battle, occasion = rules.league.case(self.case), match.battle, match.occasion
        if not isinstance(occasion, OnExpedition):
            raise Refusal("Only a wild game on an expedition can be caught in a case.")
        if not battle.you.condition.hp:
            raise Refusal(
                "{name} has fainted: send in another fighter.", name=battle.you.fighter.card.name
            )
        if not held.get(case.id):
            raise Refusal("You have none of those. Buy some before your next expedition.")
        draft.update_player(cases=held | {case.id: held[case.id] - 1})
        rolls = Stream(battle.seed, "throw", occasion.throws)
        caught = rolls.chance(catch_chance(rules, battle.foe, case))
        escaped = not caught and rolls.chance(escape_chance(rules, occasion))
        draft.tell(Thrown(case.name, battle.foe.fighter.card.name, caught, escaped))
        if caught or escaped:
            end_match(draft, match, "won" if caught else "lost")
        else:
            match = replace(match, occasion=OnExpedition(occasion.throws + 1))
            advance(draft, match, WAIT, self.reply, may_wait=True)

    def turn(self, facts: Sequence[Fact]) -> tuple[int, int] | None:
        return None if facts[0].is_headline else (WAIT, self.reply)

    def own_facts(self, facts: Sequence[Fact]) -> Sequence[Fact]:
        return facts[:1]
