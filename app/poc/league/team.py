"""The player's team, and who may enter what."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.collection.growth import highest_rank, highest_stage
from app.poc.collection.library import meet, require_free, require_no_battle
from app.poc.combat.mode import Mode
from app.poc.league.battle import begin
from app.poc.league.facts import MatchBegan, TeamSet
from app.poc.league.moves import moveset
from app.poc.league.ruleset import CupRules, LeagueRuleset, league_of
from app.poc.model.cards import Card, Fighter, Genre, Stats
from app.poc.model.engine import Command
from app.poc.model.league import BotName, Match, Team, TeamBattle
from app.poc.model.state import Draft, State
from app.poc.model.stats import Combatant
from app.poc.packs.trust import is_verified


class LeagueCommand(Command, frozen=True):
    in_league: ClassVar[bool] = True


class SetTeam(LeagueCommand, frozen=True):
    type = "team"
    ids: tuple[str, ...]

    def run(self, draft: Draft) -> None:
        rules = league_of(draft.rules)
        draft.active_fighter()
        require_no_battle(draft)
        check_team(rules, self.ids)
        draft.tell(TeamSet(tuple(draft.fighter(each).card.name for each in self.ids)))
        draft.update_player(team=self.ids)


def check_team(rules: LeagueRuleset, ids: Sequence[str]) -> None:
    size = rules.league.team_size
    if not 1 <= len(set(ids)) == len(ids) <= size:
        raise Refusal("A team is from 1 to {size} different games.", size=size)


def team_of(state: State) -> list[Fighter]:
    """Until a team is picked, the active fighter stands alone."""
    return [state.fighter(each) for each in state.player.team] or [state.active_fighter()]


def barred_from(state: State, cup: CupRules, card: Card) -> Refusal | None:
    """Why a cup does not admit this card, if it does not."""
    if card.source == "imported" and not is_verified(state, card.id):
        return Refusal("{name} is unverified, so it enters no cup.", name=card.name)
    if card.rating is None:
        return Refusal("{name} is unrated, so it enters no cup.", name=card.name)
    if card.rating > cup.top_rating:
        return Refusal(
            "{name} is rated {rating}, and this cup admits up to {top}.",
            name=card.name,
            rating=card.rating,
            top=cup.top_rating,
        )
    return None


def coverage(rules: LeagueRuleset, team: Sequence[Fighter]) -> dict[Genre, tuple[bool, bool]]:
    """For each genre: whether some move hits it hard, and whether some member resists it."""
    chart = rules.league.chart
    attacks = {move.genre for each in team for move in moveset(rules, each) if move.power}
    return {
        genre: (
            any(chart[attack][genre] > 100 for attack in attacks),
            any(chart[genre][each.card.genre] < 100 for each in team),
        )
        for genre in chart
    }


def lowered(rules: LeagueRuleset, fighter: Fighter, level: int) -> Fighter:
    """At `level` at most, with only the stage and training that such a level allows."""
    fighter = replace(fighter, level=min(level, fighter.level))
    rank = highest_rank(rules, fighter.level)
    training = Stats(*(min(rank, each) for each in fighter.training.values()))
    return replace(
        fighter, stage=min(fighter.stage, highest_stage(rules, fighter)), training=training
    )


def open_match(
    draft: Draft, occasion: Mode[TeamBattle], seed: str, teams: tuple[Team, Team], mind: BotName
) -> None:
    """Begins a League match, or refuses if something else is open."""
    require_free(draft)
    battle, opening = begin(league_of(draft.rules), seed, *teams)
    for each in battle.foe.members:
        meet(draft, each.card)
    match = Match(occasion, battle, mind, draft.player.events, draft.rules.id)
    draft.update_player(match=match, newest=None)
    draft.tell(MatchBegan(seed, battle.you.members, battle.foe.members, battle.start), *opening)


def legal_team(rules: LeagueRuleset, team: Sequence[Combatant]) -> tuple[Combatant, ...]:
    check_team(rules, [each.card.id for each in team])
    return tuple(team)


def placed(ids: Sequence[str], index: int, card_id: str) -> tuple[str, ...]:
    """Picking a team-mate swaps the two; picking the same game again takes it off."""
    team = [*ids, "", ""]
    if card_id == team[index] and len(ids) > 1:
        team[index] = ""
    else:
        team = [team[index] if each == card_id else each for each in team]
        team[index] = card_id
    return tuple(filter(None, team))
