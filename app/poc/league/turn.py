"""One turn of a team battle, worked through."""

from functools import lru_cache

from msgspec.structs import replace

from app.poc.combat.damage import damage
from app.poc.combat.facts import Strike
from app.poc.league.actor import Actor, Hit
from app.poc.league.effect import Affected, Moment, lasting
from app.poc.league.effects.overheat import Overheat
from app.poc.league.facts import Switched, Used
from app.poc.league.luck import AverageLuck, Luck
from app.poc.league.moves import LeagueMove, moveset
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import Stats
from app.poc.model.facts import OTHER, SIDES, Fact, Side
from app.poc.model.league import SWITCH, WAIT, Stageable, Team, TeamBattle

_NO_STAGES = Stats()


def staged(rules: LeagueRuleset, value: int, stage: int) -> int:
    """A stat once it has been raised or lowered by so many stages."""
    factor = 100 + rules.league.stage_step * abs(stage)
    return value * factor // 100 if stage >= 0 else max(1, value * 100 // factor)


def overheat(rules: LeagueRuleset, rounds: int) -> int:
    """The share of full HP that both leads lose as a round ends. It makes every fight end."""
    start, growth = rules.league.overheat
    return max(0, rounds - start + 1) * growth


class Turn:
    """It is the `Referee` that effects call on. One is made for each turn, and played once."""

    def __init__(self, rules: LeagueRuleset, battle: TeamBattle, luck: Luck) -> None:
        self._rules, self._battle, self._luck = rules, battle, luck
        self._teams: dict[Side, Team] = {"you": battle.you, "foe": battle.foe}
        self._leads = {
            side: Actor(side, team.fighter, team.condition) for side, team in self._teams.items()
        }
        self.facts: list[Fact] = []

    def play(self, choice: int, reply: int) -> TeamBattle:
        """Switches, then moves, then the round's end. Replacing a fainted lead is only a switch."""
        battle, leads = self._battle, self._leads
        replacing = not (leads["you"].hp and leads["foe"].hp)
        moves: dict[Side, int] = {}
        for side, chosen in zip(SIDES, (choice, reply), strict=True):
            if chosen >= SWITCH:
                self._switch(side, chosen - SWITCH)
            elif chosen != WAIT:
                moves[side] = chosen - 1
        if not replacing:
            self._play_round(moves)
        you, foe = (self._team(side, time_passed=not replacing) for side in SIDES)
        return TeamBattle(battle.seed, you, foe, battle.turns, battle.round + (not replacing))

    def speed(self, side: Side) -> int:
        lead = self._leads[side]
        return staged(self._rules, lead.fighter.stats.spd, lead.stages.spd)

    def aim(self, side: Side, move: LeagueMove, crit: bool, roll: int) -> Hit:
        """The hit that a move makes, once every effect has had its say. It has not landed yet."""
        rules, user, target = self._rules, self._leads[side], self._leads[OTHER[side]]
        genres = user.fighter.card.genre, target.fighter.card.genre
        atk = staged(rules, user.fighter.stats.atk, user.stages.atk)
        defence = staged(rules, target.fighter.stats.defence, target.stages.defence)
        hit = Hit(move, damage(rules.damage_rules, move, *genres, atk, defence, crit, roll), crit)
        self._call("before_attack", user, hit)
        self._call("before_hit", target, hit)
        return hit

    def hurt(self, actor: Actor, amount: int, kind: str) -> None:
        """Not once the other side is beaten, so that there is never a draw."""
        other = OTHER[actor.side]
        if actor.hp and (self._leads[other].hp or self._team(other).standing):
            lost = min(actor.hp, max(1, amount))
            actor.hp -= lost
            self.tell(actor, kind, lost)
            if not actor.hp:
                self._call("on_faint", actor)

    def heal(self, actor: Actor, amount: int, kind: str) -> None:
        if actor.hp:
            gained = min(actor.full_hp - actor.hp, amount)
            actor.hp += gained
            self.tell(actor, kind, gained)

    def shift_stage(self, actor: Actor, stat: Stageable, by: int, kind: str) -> None:
        if actor.hp:
            cap, before = self._rules.league.stage_cap, actor.stages[stat]
            stage = max(-cap, min(cap, before + by))
            actor.stages = actor.stages.having(stat, stage)
            self.tell(actor, kind, abs(stage - before), stat)

    def tell(self, actor: Actor, kind: str, amount: int, stat: Stageable | None = None) -> None:
        self.facts.append(Affected(actor.side, actor.name, kind, amount, actor.hp, stat))

    def _moment(self, actor: Actor, hit: Hit | None = None) -> Moment:
        return Moment(self, actor, self._leads[OTHER[actor.side]], hit)

    def _call(self, hook: str, actor: Actor, hit: Hit | None = None) -> None:
        for status in actor.statuses:
            getattr(lasting(status), hook)(self._moment(actor, hit))

    def _team(self, side: Side, *, time_passed: bool = False) -> Team:
        team = self._teams[side]
        conditions = [
            replace(each, waits=_cooled(each.waits)) if time_passed and any(each.waits) else each
            for each in team.conditions
        ]
        conditions[team.lead] = self._leads[side].condition()
        return Team(team.members, tuple(conditions), team.lead)

    def _switch(self, side: Side, index: int) -> None:
        leaving = self._leads[side]
        self._call("on_leave", leaving)
        leaving.stages = _NO_STAGES
        leaving.statuses = tuple(each for each in leaving.statuses if lasting(each).survives_switch)
        self._teams[side] = team = replace(self._team(side), lead=index)
        self._leads[side] = entering = Actor(side, team.fighter, team.condition)
        self.facts.append(Switched(side, entering.name, index))
        self._call("on_enter", entering)

    def _play_round(self, chosen: dict[Side, int]) -> None:
        leads, used = self._leads, {}
        moves = {
            side: moveset(self._rules, leads[side].fighter.card)[chosen[side]] for side in chosen
        }
        wins_ties: Side = "you" if self._luck.wins_tie() else "foe"

        def quickness(side: Side) -> tuple[int, int, bool]:
            return moves[side].priority, self.speed(side), side == wins_ties

        for side in sorted(moves, key=quickness, reverse=True):
            if leads["you"].hp and leads["foe"].hp:
                self._use(side, moves[side])
                used[side] = chosen[side], moves[side].cooldown
        for side in (wins_ties, OTHER[wins_ties]):
            self._end_round(leads[side], used.get(side))

    def _use(self, side: Side, move: LeagueMove) -> None:
        user, target, hit = self._leads[side], self._leads[OTHER[side]], None
        lands, crit, roll = self._luck.attack(move.accuracy)
        if not lands:
            self.facts.append(Strike(side, user.name, move.name, 0, target.hp))
            return
        if move.power:
            hit = self.aim(side, move, crit, roll)
            hit.taken = min(hit.damage, target.hp)
            target.hp -= hit.taken
            chart = self._rules.league.chart[move.genre][target.fighter.card.genre]
            self.facts.append(
                Strike(side, user.name, move.name, hit.damage, target.hp, chart, crit)
            )
        else:
            self.facts.append(Used(side, user.name, move.name))
        if move.effect:
            move.effect.apply(self._moment(user, hit))
        if hit:
            self._call("after_attack", user, hit)
            self._call("after_hit" if target.hp else "on_faint", target, hit)

    def _end_round(self, lead: Actor, used: tuple[int, int] | None) -> None:
        """`used` is the place of the move that it made, and that move's cooldown."""
        self._call("on_turn_end", lead)
        if heat := overheat(self._rules, self._battle.round + 1):
            Overheat(heat).apply(self._moment(lead))
        if lead.statuses:
            lead.statuses = tuple(
                replace(each, turns=each.turns - 1) for each in lead.statuses if each.turns > 1
            )
        lead.waits = _cooled(lead.waits)
        if used:
            place, cooldown = used
            lead.waits = (*lead.waits[:place], cooldown, *lead.waits[place + 1 :])


@lru_cache(maxsize=4096)
def _cooled(waits: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(max(0, wait - 1) for wait in waits)


def forecast(rules: LeagueRuleset, user: Team, target: Team, move: LeagueMove, roll: int) -> int:
    """The damage that a move would do now, without a critical hit."""
    turn = Turn(rules, TeamBattle("", user, target), AverageLuck())
    return turn.aim("you", move, False, roll).damage
