"""Entering a cup, fighting its rounds, and withdrawing."""

from app.core.errors import Refusal
from app.core.rng import Stream, derive
from app.poc.collection.gold import spend
from app.poc.collection.library import own_combatant, require_free, require_no_battle
from app.poc.collection.tallies import count
from app.poc.league.ruleset import league_of
from app.poc.league.team import LeagueCommand, barred_from, lowered, open_match, team_of
from app.poc.model.league import Cup, Entrant, fresh_team
from app.poc.model.state import Draft, State
from app.poc.modes.cup.bracket import draw_rivals, next_bot, next_rival, required_cup, running_cup
from app.poc.modes.cup.facts import CupEntered
from app.poc.modes.cup.occasion import InCup, knock_out


class EnterCup(LeagueCommand, frozen=True):
    type = "enter-cup"
    cup: str

    def run(self, draft: Draft) -> None:
        rules = league_of(draft.rules)
        terms, team = rules.league.cup(self.cup), team_of(draft)
        require_free(draft)
        if running_cup(draft):
            raise Refusal("Finish or withdraw from the cup that you are in first.")
        for fighter in team:
            if refusal := barred_from(draft, terms, fighter.card):
                raise refusal
        spend(draft, terms.fee)
        seed = derive(draft.player.seed, "cup", count(draft, "cups"))
        yours = tuple(
            own_combatant(rules, draft, lowered(rules, each, terms.level)) for each in team
        )
        entrants = (Entrant("", yours), *draw_rivals(rules, terms, Stream(seed, "rivals")))
        draft.update_player(cup=Cup(terms.id, seed, entrants, ruleset=rules.id))
        draft.tell(CupEntered(terms.name, terms.fee))


class CupCommand(LeagueCommand, frozen=True):
    def pinned_ruleset(self, state: State) -> str | None:
        cup = running_cup(state)
        return cup.ruleset if cup else None


class FightRound(CupCommand, frozen=True):
    type = "cup-round"
    lead: int = 0  # both teams are seen first, and then the player picks who starts

    def run(self, draft: Draft) -> None:
        rules = league_of(draft.rules)
        cup = required_cup(draft)
        yours = list(cup.entrants[0].team)
        if not 0 <= self.lead < len(yours):
            raise Refusal("That fighter is not on your team.")
        yours.insert(0, yours.pop(self.lead))
        teams, mind = (
            (fresh_team(yours), fresh_team(next_rival(cup).team)),
            next_bot(rules, cup),
        )
        open_match(draft, InCup(), derive(cup.seed, "round", cup.won), teams, mind)


class Withdraw(CupCommand, frozen=True):
    type = "withdraw"

    def run(self, draft: Draft) -> None:
        rules = league_of(draft.rules)
        require_no_battle(draft)
        knock_out(draft, rules, required_cup(draft))
