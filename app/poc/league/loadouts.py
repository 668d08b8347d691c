"""Picking a fighter's moves, and saving teams."""

from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.text import plain
from app.poc.collection.growth import check_loadout
from app.poc.collection.library import keep, require_no_battle
from app.poc.league.facts import LoadoutSet, TeamSaved
from app.poc.league.moves import moveset
from app.poc.league.ruleset import league_of
from app.poc.league.team import LeagueCommand, team_of
from app.poc.model.cards import Loadout
from app.poc.model.state import Draft, State
from app.poc.model.tables import TEAMS, SavedTeam

MOST_SAVED_TEAMS, LONGEST_TEAM_NAME = 12, 24


class SetLoadout(LeagueCommand, frozen=True):
    type = "loadout"
    id: str
    moves: Loadout

    def run(self, draft: Draft) -> None:
        rules, fighter = league_of(draft.rules), replace(draft.fighter(self.id), loadout=self.moves)
        require_no_battle(draft)
        check_loadout(rules, fighter)
        keep(draft, fighter)
        draft.tell(
            LoadoutSet(fighter.card.name, tuple(each.name for each in moveset(rules, fighter)))
        )


class SaveTeam(LeagueCommand, frozen=True):
    """Keeps the present team under a name, in place of any that has it."""

    type = "save-team"
    name: str

    def run(self, draft: Draft) -> None:
        if not self.name or self.name != plain(self.name) or len(self.name) > LONGEST_TEAM_NAME:
            raise Refusal(
                "A team's name is 1 to {most} characters on one line.", most=LONGEST_TEAM_NAME
            )
        if not draft.get(TEAMS, self.name) and len(draft.rows(TEAMS)) >= MOST_SAVED_TEAMS:
            raise Refusal("You can save {most} teams: forget one first.", most=MOST_SAVED_TEAMS)
        draft.put(TEAMS, self.name, SavedTeam(tuple(each.card.id for each in team_of(draft))))
        draft.tell(TeamSaved(self.name, kept=True))


class ForgetTeam(LeagueCommand, frozen=True):
    type = "forget-team"
    name: str

    def run(self, draft: Draft) -> None:
        saved_team(draft, self.name)
        draft.put(TEAMS, self.name, None)
        draft.tell(TeamSaved(self.name, kept=False))


def saved_team(state: State, name: str) -> SavedTeam:
    if team := state.get(TEAMS, name):
        return team
    raise Refusal("You have no saved team called “{name}”.", name=name)
