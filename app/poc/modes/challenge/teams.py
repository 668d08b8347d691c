"""Fighting a team that came in a link."""

from collections.abc import Sequence
from datetime import date

from app.core.rng import derive
from app.poc.collection.library import own_combatant
from app.poc.collection.tallies import count
from app.poc.league.ruleset import LeagueRuleset, league_of
from app.poc.league.team import LeagueCommand, check_team, open_match, team_of
from app.poc.model.card_sources import SharedFighter
from app.poc.model.cards import Fighter
from app.poc.model.facts import Result
from app.poc.model.league import InTeamChallenge, TeamBattle
from app.poc.model.state import Draft, State
from app.poc.model.stats import Combatant, combatant
from app.poc.modes.challenge.commands import matched, reward, welcome


class AcceptTeamChallenge(LeagueCommand, frozen=True):
    type = "team-challenge"
    sender: str
    challengers: tuple[SharedFighter, ...]
    signature: str
    today: date
    full_strength: bool = False

    def run(self, draft: Draft) -> None:
        teams = line_up(league_of(draft.rules), draft, self.challengers, self.full_strength)
        seed = derive(draft.player.seed, "challenge", count(draft, "challenges"))
        occasion = InTeamChallenge(self.sender, self.challengers, self.today)
        open_match(draft, occasion, seed, teams, "lookahead")


def legal_team(rules: LeagueRuleset, team: Sequence[Combatant]) -> tuple[Combatant, ...]:
    check_team(rules, [each.card.id for each in team])
    return tuple(team)


def line_up(
    rules: LeagueRuleset, state: State, challengers: Sequence[SharedFighter], full_strength: bool
) -> tuple[Sequence[Combatant], Sequence[Combatant]]:
    """Each challenger is matched to the fighter in its place. A newcomer borrows the starters."""
    foes = legal_team(rules, [welcome(rules, each) for each in challengers])
    if state.player.active:
        yours = [own_combatant(rules, state, each) for each in team_of(state)]
    else:
        yours = [combatant(rules, Fighter(card, rules.levels.starter)) for card in rules.starters]
    if full_strength:
        return yours, foes
    return yours, [matched(rules, foe.card, yours[n % len(yours)]) for n, foe in enumerate(foes)]


def settle(draft: Draft, occasion: InTeamChallenge, battle: TeamBattle, result: Result) -> None:
    if result == "won":
        beaten = list(zip(occasion.challengers, battle.foe.members, strict=True))
        reward(draft, occasion.sender, occasion.day, battle.you.fighter, beaten)
