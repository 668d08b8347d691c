"""The order of play in one turn of a team battle."""

from functools import lru_cache

from msgspec.structs import replace

from app.poc.combat.facts import Strike
from app.poc.league.effects.actor import Actor, Hit
from app.poc.league.effects.base import lasting_on
from app.poc.league.effects.harm.overheat import Overheat
from app.poc.league.effects.moment import Moment
from app.poc.league.facts import Used
from app.poc.league.field import NO_MOVE, Field
from app.poc.league.moves import LeagueMove
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.facts import OTHER, Side
from app.poc.model.league import SWITCH, WAIT, Status


def overheat(rules: LeagueRuleset, rounds: int) -> int:
    """The share of full HP that both leads lose as a round ends. It makes every fight end."""
    start, growth = rules.league.overheat
    return max(0, rounds - start + 1) * growth


class Turn(Field):
    def open(self) -> None:
        """Both leads come in, the quicker first."""
        self._sparing = True
        for lead in sorted(self.leads.values(), key=self.speed, reverse=True):
            self.trigger("enter", lead)
        self._meet()
        self._sparing = False

    def play(self, choice: int, reply: int) -> None:
        """Switches, then moves, then the round's end. Replacing a fainted lead is only a switch."""
        leads = self.leads
        replacing = not (leads["you"].hp and leads["foe"].hp)
        self._fired, self.moved = set(), set()
        self.round += not replacing
        choosers = (leads["you"], choice), (leads["foe"], reply)
        for actor, chosen in choosers:
            if chosen >= SWITCH and actor is leads[actor.side]:
                self.moved.add(actor.side)
                self.switch(actor.side, chosen - SWITCH)
        if not replacing:
            self._play_round([each for each in choosers if WAIT < each[1] < SWITCH])

    def attempt(self, user: Actor, number: int) -> Hit:
        """One of a fighter's moves, before anything has been rolled."""
        move, target = self.kit(user).moves[number - 1], self.leads[OTHER[user.side]]
        chart = self.rules.league.chart[move.genre][target.fighter.card.genre]
        return Hit(move.role, number, move.cooldown, move.accuracy, chart)

    def aim(self, user: Actor, hit: Hit, crit: bool, roll: int) -> None:
        """Works out a hit's damage, with every effect having its say. It has not landed yet."""
        move, target = self.kit(user).moves[hit.number - 1], self.leads[OTHER[user.side]]
        hit.damage, hit.crit = self.plain_damage(user, target, move, crit, roll), crit
        self.trigger("attack", user, hit)
        self.trigger("defend", target, hit)
        self.call("absorb", target, hit)

    def priority(self, actor: Actor, number: int) -> int:
        own = self.kit(actor).moves[number - 1].priority
        return own + sum(each.priority for each in lasting_on(actor)) if actor.statuses else own

    def quickness(self, actor: Actor, number: int) -> tuple[int, int]:
        """The greater moves first."""
        return self.priority(actor, number), self.speed(actor)

    def _play_round(self, movers: list[tuple[Actor, int]]) -> None:
        leads, made = self.leads, {}
        wins_ties: Side = "you" if self._luck.wins_tie() else "foe"

        def rank(mover: tuple[Actor, int]) -> tuple[int, int, bool]:
            return *self.quickness(*mover), mover[0].side == wins_ties

        for actor, number in sorted(movers, key=rank, reverse=True):
            if leads["you"].hp and leads["foe"].hp and actor is leads[actor.side]:
                made[actor] = self._use(actor, number)
                self.moved.add(actor.side)
        order = wins_ties, OTHER[wins_ties]
        for side in order:
            self._wear(leads[side])
        for side in order:
            self._pass_time(side, made)
        for side in order:
            for actor in self.teams[side]:
                if actor.hp and self.standing(OTHER[side]):
                    self.trigger("turn_end" if actor is leads[side] else "benched", actor)

    def _use(self, user: Actor, number: int) -> Hit:
        move, hit = self.kit(user).moves[number - 1], self.attempt(user, number)
        self.call("before_move", user, hit)
        if hit.stopped:
            hit.cooldown = 0
            return hit
        lands, crit, roll = self._luck.attack(hit.accuracy)
        if not lands:
            self._tell_strike(user, move, None)
            user.streak = 0
            self.trigger("miss", user, hit)
        elif move.power:
            self.aim(user, hit, crit, roll)
            self._land(user, move, hit)
        else:
            if self.telling:
                self.facts.append(Used(user.side, user.name, move.name))
            if move.effect:
                move.effect.apply(Moment(self, user, hit))
            user.streak = 0
            self.trigger("status", user, hit)
        if user is self.leads[user.side]:
            user.last_move = number
        return hit

    def _land(self, user: Actor, move: LeagueMove, hit: Hit) -> None:
        target = self.leads[OTHER[user.side]]
        if not (user.hp and target.hp):  # a passive got there first
            return
        hit.taken = min(hit.damage, target.hp)
        target.hp -= hit.taken
        target.wound += hit.taken
        self._tell_strike(user, move, hit)
        if not target.hp:
            self.knock_out(target)
        if move.effect:
            move.effect.apply(Moment(self, user, hit))
        if self.standing(target.side):
            self.trigger("hit", user, hit)
        user.streak, user.wound = user.streak + 1, 0
        if target.hp and target is self.leads[target.side]:
            self.trigger("hurt", target, hit)

    def _tell_strike(self, user: Actor, move: LeagueMove, hit: Hit | None) -> None:
        if self.telling:
            said = user.side, user.name, move.name
            hp = self.leads[OTHER[user.side]].hp
            self.facts.append(
                Strike(*said, hit.damage, hp, hit.chart, hit.crit, not hit.damage, hit.soaked)
                if hit
                else Strike(*said, 0, hp)
            )

    def _wear(self, lead: Actor) -> None:
        """Burns and the like, and then overheating."""
        self.call("on_turn_end", lead)
        if heat := overheat(self.rules, self.round):
            Overheat(heat).apply(Moment(self, lead, NO_MOVE))

    def _pass_time(self, side: Side, made: dict[Actor, Hit]) -> None:
        """Cooldowns run down for the whole team, and statuses for its lead."""
        lead = self.leads[side]
        lead.stayed += 1
        if lead.statuses:
            lead.statuses = _run_down(lead.statuses)
        for actor in self.teams[side]:
            hit = made.get(actor, NO_MOVE)
            actor.waits = _cooled(actor.waits, hit.number, hit.cooldown)


@lru_cache(maxsize=4096)
def _cooled(waits: tuple[int, ...], used: int, cooldown: int) -> tuple[int, ...]:
    return tuple(cooldown if n == used else max(0, wait - 1) for n, wait in enumerate(waits, 1))


@lru_cache(maxsize=4096)
def _run_down(statuses: tuple[Status, ...]) -> tuple[Status, ...]:
    return tuple(
        replace(each, turns=max(0, each.turns - 1)) for each in statuses if each.turns != 1
    )


def forecast(turn: Turn, side: Side, number: int, roll: int) -> Hit:
    """What a move would do now without a critical hit, if the other side made a usual move."""
    turn = turn.imagined()
    user, target = turn.leads[side], turn.leads[OTHER[side]]
    turn.round += 1
    if turn.quickness(user, number) < (0, turn.speed(target)):
        turn.moved.add(target.side)
    hit = turn.attempt(user, number)
    if hit.role != "status":
        turn.aim(user, hit, False, roll)
    return hit
