"""One turn of a team battle, worked through."""

from typing import Literal, Protocol

from msgspec.structs import replace

from app.core.rng import Stream
from app.poc.classic.battle import roll_attack
from app.poc.combat.damage import damage
from app.poc.league.moves import Technique, moveset
from app.poc.league.ruleset import Effect, LeagueRuleset
from app.poc.model.cards import STATS, Stats
from app.poc.model.facts import OTHER, Affected, AnyFact, Side, Strike, Switched, Used
from app.poc.model.league import SWITCH, WAIT, Condition, Stageable, Team, TeamBattle

SIDES: tuple[Side, Side] = ("you", "foe")


class Luck(Protocol):
    def attack(self, accuracy: int) -> tuple[bool, bool, int]:
        """Whether it hits, whether it is critical, and its variance."""

    def wins_tie(self) -> bool: ...


class Dice:
    def __init__(self, rules: LeagueRuleset, seed: str, turn: int) -> None:
        self._rules, self._rolls = rules, Stream(seed, "league-turn", turn)

    def attack(self, accuracy: int) -> tuple[bool, bool, int]:
        return roll_attack(self._rules.blows, self._rolls, accuracy)

    def wins_tie(self) -> bool:
        return self._rolls.chance(50)


def staged(rules: LeagueRuleset, team: Team, stat: Stageable) -> int:
    value, stage = team.fighter.stats[stat], team.condition.stages[stat]
    factor = 100 + rules.league.stage_step * abs(stage)
    return value * factor // 100 if stage >= 0 else max(1, value * 100 // factor)


def move_damage(
    rules: LeagueRuleset, move: Technique, user: Team, target: Team, crit: bool, roll: int
) -> int:
    genres = user.fighter.card.genre, target.fighter.card.genre
    atk, defence = staged(rules, user, "atk"), staged(rules, target, "def")
    dealt = damage(rules.blows, move, *genres, atk, defence, crit, roll)
    return max(1, dealt * (100 - target.condition.guard[0]) // 100)


def overheat(rules: LeagueRuleset, rounds: int) -> int:
    """The share of full HP that both leads lose as a round ends. It makes every fight end."""
    start, growth = rules.league.overheat
    return max(0, rounds - start + 1) * growth


class Turn:
    def __init__(self, rules: LeagueRuleset, battle: TeamBattle, luck: Luck) -> None:
        self._rules, self._battle, self._luck = rules, battle, luck
        self._teams: dict[Side, Team] = {"you": battle.you, "foe": battle.foe}
        self._used: dict[Side, int] = {}
        self.facts: list[AnyFact] = []

    def play(self, choice: int, reply: int) -> TeamBattle:
        teams, rounds = self._teams, self._battle.round
        replacing = not all(team.condition.hp for team in teams.values())
        chosen: dict[Side, int] = {"you": choice, "foe": reply}
        for side in SIDES:
            if chosen[side] >= SWITCH:
                self._switch(side, chosen[side] - SWITCH)
        if not replacing:
            rounds += 1
            movers = {side: each - 1 for side, each in chosen.items() if WAIT < each < SWITCH}
            tie: Side = "you" if self._luck.wins_tie() else "foe"
            for side in sorted(movers, key=lambda each: self._order_key(each, movers[each], tie))[
                ::-1
            ]:
                if teams["you"].condition.hp and teams["foe"].condition.hp:
                    self._use(side, movers[side])
            for side in (tie, OTHER[tie]):
                self._end_round(side, rounds)
        return replace(self._battle, you=teams["you"], foe=teams["foe"], round=rounds)

    def _order_key(self, side: Side, move: int, tie: Side) -> tuple[int, int, bool]:
        team = self._teams[side]
        priority = moveset(self._rules, team.fighter.card)[move].priority
        return priority, staged(self._rules, team, "spd"), side == tie

    def _set(self, side: Side, condition: Condition) -> None:
        team = self._teams[side]
        conditions = (*team.conditions[: team.lead], condition, *team.conditions[team.lead + 1 :])
        self._teams[side] = Team(team.members, conditions, team.lead)

    def _switch(self, side: Side, index: int) -> None:
        self._set(side, replace(self._teams[side].condition, stages=Stats(), guard=(0, 0)))
        self._teams[side] = team = replace(self._teams[side], lead=index)
        self.facts.append(Switched(side, team.fighter.card.name, index))

    def _use(self, side: Side, index: int) -> None:
        rules, user, target = self._rules, self._teams[side], self._teams[OTHER[side]]
        move, name, dealt = moveset(rules, user.fighter.card)[index], user.fighter.card.name, 0
        self._used[side] = index
        hit, crit, roll = self._luck.attack(move.accuracy)
        if not hit:
            self.facts.append(Strike(side, name, move.name, 0, target.condition.hp))
            return
        if move.power:
            dealt = move_damage(rules, move, user, target, crit, roll)
            hp = max(0, target.condition.hp - dealt)
            self._set(OTHER[side], replace(target.condition, hp=hp))
            effect = rules.blows.chart[move.genre][target.fighter.card.genre]
            self.facts.append(Strike(side, name, move.name, dealt, hp, effect, crit))
        else:
            self.facts.append(Used(side, name, move.name))
        if move.effect:
            aimed = OTHER[side] if move.effect.kind in ("weaken", "burn") else side
            self._affect(aimed, move.effect, min(dealt, target.condition.hp))

    def _affect(self, side: Side, effect: Effect, dealt: int) -> None:
        team = self._teams[side]
        now, full, amount = team.condition, team.fighter.stats.hp, effect.amount
        if not now.hp:
            return
        if effect.stat:
            cap, before = self._rules.league.stage_cap, now.stages[effect.stat]
            stage = max(-cap, min(cap, before + (amount if effect.kind == "boost" else -amount)))
            stages = (stage if stat == effect.stat else now.stages[stat] for stat in STATS)
            now, amount = replace(now, stages=Stats(*stages)), abs(stage - before)
        elif effect.kind == "burn":
            now = replace(now, burn=(amount, effect.turns))
        elif effect.kind == "guard":
            now = replace(now, guard=(amount, effect.turns))
        else:
            amount = min(full - now.hp, (dealt if effect.kind == "drain" else full) * amount // 100)
            now = replace(now, hp=now.hp + amount)
        self._set(side, now)
        self.facts.append(
            Affected(side, team.fighter.card.name, effect.kind, amount, now.hp, effect.stat)
        )

    def _end_round(self, side: Side, rounds: int) -> None:
        self._wear(side, "burning", self._teams[side].condition.burn[0])
        self._wear(side, "overheat", overheat(self._rules, rounds))
        team, conditions = self._teams[side], []
        for index, each in enumerate(team.conditions):
            waits = [wait and wait - 1 for wait in each.waits]
            burn, guard = each.burn, each.guard
            if index == team.lead:
                burn, guard = _run_down(burn), _run_down(guard)
                if (used := self._used.get(side)) is not None:
                    waits[used] = moveset(self._rules, team.fighter.card)[used].cooldown
            conditions.append(Condition(each.hp, tuple(waits), each.stages, burn, guard))
        self._teams[side] = Team(team.members, tuple(conditions), team.lead)

    def _wear(self, side: Side, cause: Literal["burning", "overheat"], share: int) -> None:
        """Stops once one side is beaten, so there is never a draw."""
        team = self._teams[side]
        if share and team.condition.hp and self._teams[OTHER[side]].standing:
            lost = min(team.condition.hp, max(1, team.fighter.stats.hp * share // 100))
            self._set(side, replace(team.condition, hp=team.condition.hp - lost))
            name = team.fighter.card.name
            self.facts.append(Affected(side, name, cause, lost, team.condition.hp - lost))


def _run_down(status: tuple[int, int]) -> tuple[int, int]:
    amount, turns = status
    return (amount, turns - 1) if turns > 1 else (0, 0)
