"""Both teams while a turn is worked out, and everything that effects can do to them."""

from copy import copy
from functools import lru_cache
from typing import NamedTuple, Self

from msgspec.structs import astuple, replace

from app.poc.combat.damage import damage
from app.poc.league.effects.actor import Actor, Hit
from app.poc.league.effects.base import Affected, lasting
from app.poc.league.effects.moment import Moment
from app.poc.league.effects.passive import Passive, Rule
from app.poc.league.facts import Fainted, Fired, Switched
from app.poc.league.luck import Luck
from app.poc.league.moves import LeagueMove, every_move, moveset
from app.poc.league.quirks import quirk_of, team_passives
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import Stats
from app.poc.model.facts import OTHER, SIDES, Fact, Side
from app.poc.model.league import Condition, Stageable, TeamBattle
from app.poc.model.stats import Combatant

NO_MOVE = Hit("status", 0, 0, 0, 100)
_NO_STAGES = Stats()
# The hook of a status that goes with a trigger of a passive.
_HOOKS = {
    "enter": "on_enter",
    "leave": "on_leave",
    "attack": "before_attack",
    "defend": "before_hit",
    "hit": "after_attack",
    "hurt": "after_hit",
    "faint": "on_faint",
}


class Slot(NamedTuple):
    """One rule of a passive, and where its counter is kept."""

    rule: Rule
    passive: Passive
    counter: int
    shared: bool  # with the team, as a bond's or a perk's is


class Kit(NamedTuple):
    """What a fighter brings that does not change during a battle."""

    moves: tuple[LeagueMove, ...]
    slots: dict[str, tuple[Slot, ...]]  # by trigger


@lru_cache(maxsize=2048)
def kit_of(
    rules: LeagueRuleset, fighter: Combatant, quirks: bool, shared: tuple[Passive, ...]
) -> Kit:
    quirk = quirk_of(rules, fighter.card) if quirks else None
    slots = [Slot(rule, quirk, n, False) for n, rule in enumerate(quirk.rules)] if quirk else []
    held = ((rule, passive) for passive in shared for rule in passive.rules)
    slots += [Slot(rule, passive, n, True) for n, (rule, passive) in enumerate(held)]
    triggers = {slot.rule.when for slot in slots}
    by_trigger = {
        when: tuple(slot for slot in slots if slot.rule.when == when) for when in triggers
    }
    return Kit(moveset(rules, fighter), by_trigger)


def staged(rules: LeagueRuleset, value: int, stage: int) -> int:
    """A stat once it has been raised or lowered by so many stages."""
    if not stage:
        return value
    factor = 100 + rules.league.stage_step * abs(stage)
    return value * factor // 100 if stage > 0 else max(1, value * 100 // factor)


class Field:
    """It is the `Referee` that effects call on."""

    def __init__(self, rules: LeagueRuleset, battle: TeamBattle, luck: Luck) -> None:
        self.rules, self._battle, self._luck = rules, battle, luck
        self.round = battle.round
        self.teams: dict[Side, list[Actor]] = {}
        self.leads: dict[Side, Actor] = {}
        self.kits: dict[Side, list[Kit]] = {}
        self._perk_counters: dict[Side, tuple[int, ...]] = {}
        for side, team in zip(SIDES, (battle.you, battle.foe), strict=True):
            members = enumerate(zip(team.members, team.conditions, strict=True))
            self.teams[side] = [Actor(side, n, each, *astuple(now)) for n, (each, now) in members]
            self.leads[side] = self.teams[side][team.lead]
            shared = team_passives(rules, team)
            self.kits[side] = [kit_of(rules, each, team.quirks, shared) for each in team.members]
            self._perk_counters[side] = team.perk_counters
        self.moved: set[Side] = set()
        self.facts: list[Fact] = []
        self.telling = True
        self._fired: set[tuple[Side, int, int, bool]] = set()
        self._sparing = False  # nothing can knock a fighter out

    def imagined(self) -> Self:
        """A copy for a bot to play on. It keeps no facts."""
        other = copy(self)
        other.teams = {side: [each.copy() for each in team] for side, team in self.teams.items()}
        other.leads = {side: other.teams[side][lead.place] for side, lead in self.leads.items()}
        other._perk_counters, other._fired = dict(self._perk_counters), set()
        other.moved, other.telling = set(), False
        return other

    def battle(self) -> TeamBattle:
        """How things now stand, as it is saved."""
        you, foe = (
            replace(
                team,
                conditions=tuple(map(self._condition, self.teams[side])),
                lead=self.leads[side].place,
                perk_counters=self._perk_counters[side],
            )
            for side, team in zip(SIDES, (self._battle.you, self._battle.foe), strict=True)
        )
        return replace(self._battle, you=you, foe=foe, round=self.round)

    def kit(self, actor: Actor) -> Kit:
        return self.kits[actor.side][actor.place]

    def standing(self, side: Side) -> bool:
        return self.leads[side].hp > 0 or any(each.hp for each in self.teams[side])

    def speed(self, actor: Actor) -> int:
        return staged(self.rules, actor.fighter.stats.spd, actor.stages.spd)

    def plain_damage(
        self, user: Actor, target: Actor, move: LeagueMove, crit: bool, roll: int
    ) -> int:
        """Before any status or passive has had its say."""
        rules, genres = self.rules, (user.fighter.card.genre, target.fighter.card.genre)
        atk = staged(rules, user.fighter.stats.atk, user.stages.atk)
        defence = staged(rules, target.fighter.stats.defence, target.stages.defence)
        return damage(rules.damage_rules, move, *genres, atk, defence, crit, roll)

    def jab(self, user: Actor, target: Actor) -> int:
        return self.plain_damage(
            user, target, every_move(self.rules, user.fighter.card)[0], False, 100
        )

    def cooldowns(self, actor: Actor) -> tuple[int, ...]:
        return tuple(move.cooldown for move in self.kit(actor).moves)

    def perks_held(self, side: Side) -> int:
        return len((self._battle.you if side == "you" else self._battle.foe).perks)

    def roll(self, sides: int) -> int:
        return self._luck.roll(sides)

    def hurt(self, actor: Actor, amount: int, kind: str = "chip") -> None:
        """Not once the other side is beaten, so there is never a draw. The bench keeps 1 HP."""
        spared = self._sparing or actor is not self.leads[actor.side]
        lost = min(actor.hp - spared, max(1, amount))
        if lost > 0 and self.standing(OTHER[actor.side]):
            actor.hp -= lost
            self.tell(actor, kind, lost)
            if not actor.hp:
                self.knock_out(actor)

    def heal(self, actor: Actor, amount: int, kind: str = "heal") -> None:
        if actor.hp:
            gained = min(actor.full_hp - actor.hp, amount)
            actor.hp += gained
            if gained or actor is self.leads[actor.side]:
                self.tell(actor, kind, gained)

    def can_shift(self, actor: Actor, stat: Stageable, by: int) -> bool:
        cap = self.rules.league.stage_cap
        return actor.stages[stat] != (cap if by > 0 else -cap)

    def shift_stage(self, actor: Actor, stat: Stageable, by: int, kind: str) -> None:
        if actor.hp:
            cap, before = self.rules.league.stage_cap, actor.stages[stat]
            stage = max(-cap, min(cap, before + by))
            actor.stages = actor.stages.having(stat, stage)
            self.tell(actor, kind, abs(stage - before), stat)

    def tell(self, actor: Actor, kind: str, amount: int, stat: Stageable | None = None) -> None:
        if self.telling:
            benched = None if actor is self.leads[actor.side] else actor.place
            self.facts.append(
                Affected(actor.side, actor.name, kind, amount, actor.hp, stat, benched)
            )

    def knock_out(self, actor: Actor) -> None:
        if self.telling and self.rules.league.tells_knockouts:
            self.facts.append(Fainted(actor.side, actor.name))
        self.trigger("faint", actor)
        if not actor.hp and (victor := self.leads[OTHER[actor.side]]).hp:
            self.trigger("knockout", victor)

    def switch(self, side: Side, place: int) -> None:
        leaving, entering = self.leads[side], self.teams[side][place]
        if leaving.hp:
            self.trigger("leave", leaving)
        self.leads[side] = entering
        if self.telling:
            self.facts.append(Switched(side, entering.name, place))
        self.trigger("handover", leaving)
        leaving.stages = _NO_STAGES
        leaving.statuses = tuple(each for each in leaving.statuses if lasting(each).survives_switch)
        leaving.stayed = leaving.last_move = leaving.streak = leaving.wound = 0
        self.trigger("enter", entering)
        self._meet()

    def call(self, hook: str, actor: Actor, hit: Hit = NO_MOVE) -> None:
        """Calls a hook of each of a fighter's statuses."""
        for status in actor.statuses:
            getattr(lasting(status), hook)(Moment(self, actor, hit))

    def trigger(self, when: str, actor: Actor, hit: Hit = NO_MOVE) -> None:
        """Something has happened to a fighter: first its statuses answer, and then its passives."""
        if actor.statuses and when in _HOOKS:
            self.call(_HOOKS[when], actor, hit)
        for slot in self.kits[actor.side][actor.place].slots.get(when, ()):
            if actor.hp or when in ("faint", "handover"):
                self._set_off(slot, Moment(self, actor, hit))

    def fire(self, slot: Slot, moment: Moment) -> None:
        if self.telling:
            self.facts.append(
                Fired(moment.me.side, moment.me.name, slot.passive.name, slot.passive.family)
            )
        for effect in slot.rule.do:
            if effect.matters(moment):
                effect.apply(moment)

    def _set_off(self, slot: Slot, moment: Moment) -> None:
        rule, me = slot.rule, moment.me
        counters = self._perk_counters[me.side] if slot.shared else me.counters
        count = counters[slot.counter] if slot.counter < len(counters) else 0
        # A rule fires once a turn at most, so passives that set each other off always stop.
        key = me.side, me.place, slot.counter, slot.shared
        if key in self._fired or rule.spent(count) or (rule.conditions and not rule.holds(moment)):
            return
        due = (count + 1) % rule.every == 0
        if due and not any(each.matters(moment) for each in rule.do):
            return  # it keeps its charge for a time when it is of use
        if rule.every > 1 or rule.limit:
            padded = (*counters, *[0] * (slot.counter - len(counters)))
            counters = (*padded[: slot.counter], count + 1, *padded[slot.counter + 1 :])
            if slot.shared:
                self._perk_counters[me.side] = counters
            else:
                me.counters = counters
        if due:
            self._fired.add(key)
            self.fire(slot, moment)

    def _meet(self) -> None:
        for side in SIDES:
            if self.leads["you"].hp and self.leads["foe"].hp:
                self.trigger("meet", self.leads[side])

    def _condition(self, actor: Actor) -> Condition:
        now = actor.hp, actor.waits, actor.stages, actor.statuses
        if not self.kit(actor).slots:
            return Condition(*now)
        return Condition(
            *now, actor.counters, actor.stayed, actor.last_move, actor.streak, actor.wound
        )
