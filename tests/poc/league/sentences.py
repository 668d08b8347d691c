"""Reads a passive's English sentence as a player would, and checks a real firing against it.

Nothing here looks at a rule's data: only at its words, and at the battle before and after.
"""

import re
from copy import copy
from typing import NamedTuple

from msgspec.structs import replace

from app.poc.combat.facts import Strike
from app.poc.league.effects.base import lasting_on
from app.poc.league.effects.passive import listed
from app.poc.league.facts import Switched, Used
from app.poc.league.turn import Turn
from app.poc.model.facts import OTHER


class Scene:
    """The battle at one instant, from the side of the passive's owner."""

    def __init__(self, turn, moment):
        self.turn, self.hit, self.moved = turn.imagined(), copy(moment.hit), set(turn.moved)
        side, teams = moment.me.side, self.turn.teams
        self.me, self.foe = teams[side][moment.me.place], self.turn.leads[OTHER[side]]
        self.newcomer, self.team, self.foes = self.turn.leads[side], teams[side], teams[OTHER[side]]
        self.allies = [each for each in self.team if each.hp and each is not self.me]
        self.benched_foes = [each for each in self.foes if each.hp and each is not self.foe]

    def named(self, words):
        return {
            "it": [self.me],
            "its foe": [self.foe],
            "the newcomer": [self.newcomer],
            "each benched ally": self.allies,
            "each benched foe": self.benched_foes,
            "its whole team": [self.me, *self.allies],
            "its foe's whole team": [self.foe, *self.benched_foes],
        }[words]

    def later(self, actor):
        return self.turn.teams[actor.side][actor.place]

    def times(self, words):
        me = self.me
        return {
            "": 1,
            " for each turn that it has stayed in": me.stayed,
            " for each fallen ally": sum(not each.hp for each in self.team),
            " for each ally still standing": len(self.allies),
            " for each of its moves that is ready": me.waits.count(0),
            " for each tenth of its HP that is gone": 10 * (me.full_hp - me.hp) // me.full_hp,
            " for each time that its SPD has risen": me.stages.spd,
            " for each hit in a row before it": me.streak,
            " for each power-up or glitch held": self.turn.perks_held(me.side),
            " for each of its raised stats": sum(each > 0 for each in me.stages.values()),
        }[words]


class Firing(NamedTuple):
    slot: object
    owner: tuple
    facts: list  # of its turn, so far
    before: Scene
    steps: list  # (effect, the scene before it, the scene after it)


def spying(firings):
    class Spy(Turn):
        def fire(self, slot, moment):
            if not self.telling:
                return super().fire(slot, moment)
            owner = moment.me.side, None if slot.shared else moment.me.place
            firing = Firing(slot, owner, list(self.facts), Scene(self, moment), [])
            firings.append(firing)
            for effect in slot.rule.do:
                if effect.matters(moment):
                    before, count = Scene(self, moment), len(firings)
                    super().fire(slot._replace(rule=replace(slot.rule, do=(effect,))), moment)
                    # Unless it only changes who leads, another passive may have had a hand in it.
                    if count == len(firings) or effect.kind == "retreat":
                        firing.steps.append((effect, before, Scene(self, moment)))
            return None

    return Spy


def _acted(firing, kind, side):
    return any(isinstance(each, kind) and each.actor == side for each in firing.facts)


def _struck(firing, side):
    return [each for each in firing.facts if isinstance(each, Strike) and each.by == side]


def _share(actor):
    return 100 * actor.hp / actor.full_hp


# Words before the effects → whether they were true, given the firing, its scene and any number.
WHEN = {
    r"when it comes in": lambda f, s, n: (
        s.me is s.newcomer and (s.turn.round == 0 or _acted(f, Switched, s.me.side))
    ),
    r"when it meets a new foe": lambda f, s, n: (
        s.turn.round == 0 or any(isinstance(each, Switched) for each in f.facts)
    ),
    r"when it switches out": lambda f, s, n: s.me is s.newcomer and s.me.hp,
    r"when an ally replaces it": lambda f, s, n: (
        s.me is not s.newcomer and _acted(f, Switched, s.me.side)
    ),
    r"that it attacks|when it attacks": lambda f, s, n: s.hit.number and not _struck(f, s.me.side),
    r"it lands a hit": lambda f, s, n: _struck(f, s.me.side)[-1].damage == s.hit.damage,
    r"when it misses": lambda f, s, n: not _struck(f, s.me.side)[-1].damage,
    r"when it uses a status move": lambda f, s, n: _acted(f, Used, s.me.side),
    r"its foe attacks": lambda f, s, n: s.hit.number and not _struck(f, s.foe.side),
    r"its foe hits it": lambda f, s, n: _struck(f, s.foe.side) and s.me.hp,
    r"turn on the bench": lambda f, s, n: s.me is not s.newcomer and s.me.hp,
    r"after (?:each|a|every \w+) turn(?! on the bench)": lambda f, s, n: (
        s.me is s.newcomer and not s.hit.number
    ),
    r"when it knocks out a foe": lambda f, s, n: not s.foe.hp,
    r"when it is knocked out|after a knockout": lambda f, s, n: not s.me.hp,
    r"while it is under (\d+)% HP": lambda f, s, n: _share(s.me) < n,
    r"while it is over (\d+)% HP": lambda f, s, n: _share(s.me) > n,
    r"while its foe is under (\d+)% HP": lambda f, s, n: _share(s.foe) < n,
    r"while its foe is over (\d+)% HP": lambda f, s, n: _share(s.foe) > n,
    r"while its foe is burning": lambda f, s, n: (
        s.foe.amount_of("burn") or s.foe.amount_of("infect")
    ),
    r"while it has a shield": lambda f, s, n: s.me.amount_of("shield"),
    r"before its foe has moved": lambda f, s, n: not _acted(f, Strike | Used, s.foe.side),
    r"after its foe has moved": lambda f, s, n: s.foe.side in s.moved,
    r"before it has moved": lambda f, s, n: not _acted(f, Strike | Used, s.me.side),
    r"with its first move since coming in": lambda f, s, n: not s.me.last_move,
    r"in its first (\d+) turns in": lambda f, s, n: s.me.stayed < n,
    r"once it has stayed in for (\d+) turns": lambda f, s, n: s.me.stayed >= n,
    r"from turn (\d+) on": lambda f, s, n: s.turn.round >= n,
    r"before turn (\d+)": lambda f, s, n: s.turn.round < n,
    r"with its basic attack": lambda f, s, n: s.hit.number == 1,
    r"with a cooldown move": lambda f, s, n: s.hit.number > 1,
    r"with a signature move": lambda f, s, n: s.hit.number == 3,
    r"with the same move as last time": lambda f, s, n: s.hit.number == s.me.last_move,
    r"with a different move from last time": lambda f, s, n: s.hit.number != s.me.last_move > 0,
    r"with a genre advantage": lambda f, s, n: s.hit.chart > 100,
    r"without a genre advantage": lambda f, s, n: s.hit.chart <= 100,
    r"with a critical hit": lambda f, s, n: s.hit.crit,
    r"hard enough to knock it out": lambda f, s, n: s.hit.damage >= s.me.hp,
    r"for (\d+)% HP or more": lambda f, s, n: 100 * s.hit.taken >= n * s.me.full_hp,
    r"after an ally has fallen": lambda f, s, n: any(not each.hp for each in s.team),
    r"as the last one standing": lambda f, s, n: not s.allies,
}


def check_occasion(words, firing):
    found = [(re.search(pattern, words), holds) for pattern, holds in WHEN.items()]
    found = [(match, holds) for match, holds in found if match]
    assert len(found) == 1 + len(firing.slot.rule.conditions), f"cannot read “{words}”"
    for match, holds in found:
        number = int(match[1]) if match.groups() else None
        assert holds(firing, firing.before, number), f"fired, but not “{match[0]}”"


def _lost(before, after, actor, amount):
    floor = 0 if actor in before.turn.leads.values() and before.turn.round else 1
    return after.later(actor).hp == max(floor, actor.hp - max(1, amount))


def _healed(after, actor, amount):
    return after.later(actor).hp == min(actor.full_hp, actor.hp + amount)


def _raised(actor):
    return [max(0, stage) for stage in actor.stages.values()]


def _scaled(before, after, percent):
    return after.hit.damage == before.hit.damage * percent // 100


def _staged(actor, later, share, stat, sign):
    stages = share // 50 if sign > 0 else round((100 / (100 - share) - 1) / 0.5)
    return later.stages[stat.lower()] == max(-4, min(4, actor.stages[stat.lower()] + sign * stages))


def _has(later, kind, amount=0, turns=0):
    return any(
        (each.kind, each.amount, each.turns) == (kind, amount, turns) for each in later.statuses
    )


# What is said of some fighters → whether it came true of one, `x`, which is now `y`.
OF_EACH = {
    r"gains (\d+)% (ATK|DEF|SPD)": lambda b, a, x, y, n, stat: _staged(x, y, n, stat, 1),
    r"loses (\d+)% (ATK|DEF|SPD)": lambda b, a, x, y, n, stat: _staged(x, y, n, stat, -1),
    r"heals (\d+)% HP": lambda b, a, x, y, n: _healed(a, x, x.share(n)),
    r"loses (\d+)% HP((?: for each.*)?)": lambda b, a, x, y, n, per: _lost(
        b, a, x, x.share(n * b.times(per))
    ),
    r"heals (\d+)% HP a turn for (\d+) turns?": lambda b, a, x, y, n, t: _has(y, "regen", n, t),
    r"burns for (\d+)% HP a turn for (\d+) turns?": lambda b, a, x, y, n, t: _has(y, "burn", n, t),
    r"blocks (\d+)% of damage for (\d+) turns?": lambda b, a, x, y, n, t: _has(y, "guard", n, t),
    r"takes (\d+)% more for (\d+) turns?": lambda b, a, x, y, n, t: _has(y, "expose", n, t),
    r"loses (\d+)% of its accuracy for (\d+) turns?": lambda b, a, x, y, n, t: _has(
        y, "daze", n, t
    ),
    r"gets a bomb that takes (\d+)% HP if it stays in for (\d+) turns?": lambda b, a, x, y, n, t: (
        _has(y, "bomb", n, t)
    ),
    r"cannot switch out for (\d+) turns?": lambda b, a, x, y, t: _has(y, "trap", 0, t),
    r"is stunned out of its next move": lambda b, a, x, y: _has(y, "stun"),
    r"goes first with its next move": lambda b, a, x, y: _has(y, "haste"),
    r"is mined, to lose (\d+)% HP on coming in": lambda b, a, x, y, n: _has(
        y, "mine", x.amount_of("mine") + n
    ),
    r"catches an infection that costs a further (\d+)% HP a turn": lambda b, a, x, y, n: _has(
        y, "infect", x.amount_of("infect") + n
    ),
    r"charges its next hit by (\d+)%": lambda b, a, x, y, n: _has(
        y, "charge", min(150, x.amount_of("charge") + n)
    ),
    r"gains a shield of (\d+)% HP": lambda b, a, x, y, n: _has(
        y, "shield", min(x.share(50), x.amount_of("shield") + x.share(n))
    ),
    r"has every move ready": lambda b, a, x, y: not any(y.waits),
    r"shortens its cooldowns by (\d+) turns?": lambda b, a, x, y, t: (
        y.waits == tuple(max(0, each - t) for each in x.waits)
    ),
}
# Whole clauses → whether they came true between the scene before, `b`, and after, `a`.
WHOLE = {
    r"it deals (\d+)% more((?: for each.*)?)": lambda b, a, n, per: _scaled(
        b, a, 100 + n * b.times(per)
    ),
    r"it takes (\d+)% less((?: for each.*)?)": lambda b, a, n, per: _scaled(
        b, a, max(0, 100 - n * b.times(per))
    ),
    r"it takes no damage": lambda b, a: a.hit.damage == 0,
    r"it loses at most (\d+)% HP": lambda b, a, n: a.hit.damage == b.me.share(n) < b.hit.damage,
    r"it lands a critical hit": lambda b, a: a.hit.crit and _scaled(b, a, 150),
    r"it finds the weak spot: genre counts for at least (\d+)%": lambda b, a, n: (
        a.hit.damage == b.hit.damage * n // b.hit.chart
    ),
    r"it rolls a d20 and deals (\d+)% more for each pip": lambda b, a, n: any(
        _scaled(b, a, 100 + n * pips) for pips in range(1, 21)
    ),
    r"it hangs on": lambda b, a: a.hit.damage < b.me.hp + b.me.amount_of("shield"),
    r"it catches the hit and throws (\d+)% of it back": lambda b, a, n: (
        a.hit.damage == 0 and _lost(b, a, b.foe, b.hit.damage * n // 100)
    ),
    r"it shrinks back, losing its raised stats to take (\d+)% less": lambda b, a, n: (
        _scaled(b, a, 100 - n) and not any(_raised(a.me))
    ),
    r"it recharges its shield to (\d+)% HP": lambda b, a, n: _has(a.me, "shield", b.me.share(n)),
    r"it (?:sends back|strikes again for) (\d+)% of the damage": lambda b, a, n: _lost(
        b, a, b.foe, b.hit.damage * n // 100
    ),
    r"it finishes its foe off": lambda b, a: a.foe.hp == 0 < b.foe.hp,
    r"its foe suffers (\d+)% of the HP that this fighter is missing": lambda b, a, n: _lost(
        b, a, b.foe, (b.me.full_hp - b.me.hp) * n // 100
    ),
    r"each benched ally joins in with (\d+)% of its basic attack": lambda b, a, n: _lost(
        b, a, b.foe, sum(b.turn.jab(each, b.foe) for each in b.allies) * n // 100
    ),
    r"it takes a free shot, at (\d+)% of its basic attack": lambda b, a, n: _lost(
        b, a, b.foe, b.turn.jab(b.me, b.foe) * n // 100
    ),
    r"its foe attacks itself, at (\d+)% of its basic attack": lambda b, a, n: _lost(
        b, a, b.foe, b.turn.jab(b.foe, b.foe) * n // 100
    ),
    r"its foe's burn flares up, for (\d+)% of what it had left": lambda b, a, n: (
        not a.foe.amount_of("burn") and a.foe.hp < b.foe.hp
    ),
    r"it (?:heals|undoes) (\d+)% of (?:the damage|that hit)": lambda b, a, n: _healed(
        a, b.me, b.hit.taken * n // 100
    ),
    r"it heals (\d+)% of the HP that it is missing": lambda b, a, n: _healed(
        a, b.me, (b.me.full_hp - b.me.hp) * n // 100
    ),
    r"it wins back (\d+)% of the damage taken since its last attack": lambda b, a, n: _healed(
        a, b.me, b.me.wound * n // 100
    ),
    r"it pulls in (\d+)% of its foe's HP": lambda b, a, n: (
        _lost(b, a, b.foe, b.foe.share(n)) and _healed(a, b.me, b.foe.hp - a.foe.hp)
    ),
    r"it gets back up with (\d+)% HP": lambda b, a, n: (b.me.hp, a.me.hp) == (0, b.me.share(n)),
    r"it loops back to (\d+)% HP with every move ready": lambda b, a, n: (
        a.me.hp == b.me.share(n) and not any(a.me.waits)
    ),
    r"it trades HP bars with a healthier foe, by up to (\d+)%": lambda b, a, n: (
        abs(_share(a.me) - min(_share(b.foe), _share(b.me) + n)) < 2 and a.foe.hp < b.foe.hp
    ),
    r"it sheds its ailments": lambda b, a: (
        min(a.me.stages.values()) >= 0 and all(each.helps for each in lasting_on(a.me))
    ),
    r"it gains (\d+)% ATK, DEF and SPD": lambda b, a, n: all(
        _staged(b.me, a.me, n, stat, 1) for stat in ("atk", "def", "spd")
    ),
    r"it turns its lowered stats into raised ones": lambda b, a: (
        a.me.stages.values() == tuple(map(abs, b.me.stages.values()))
    ),
    r"its foe loses all raised stats": lambda b, a: not any(_raised(a.foe)),
    r"it steals its foe's raised stats": lambda b, a: (
        not (a.foe.hp and any(_raised(a.foe)))
        and a.me.stages.atk == min(4, b.me.stages.atk + max(0, b.foe.stages.atk))
    ),
    r"the newcomer inherits its raised stats": lambda b, a: all(
        got >= had
        for got, had in zip(a.newcomer.stages.values(), _raised(b.me), strict=True)
        if had
    ),
    r"it clears away its foe's shields and raised stats": lambda b, a: (
        not any(_raised(a.foe)) and not a.foe.amount_of("shield")
    ),
    r"its foe's stronger moves wait (\d+) turns? longer": lambda b, a, t: (
        a.foe.waits == (0, *(each + t for each in b.foe.waits[1:]))
    ),
    r"that move needs no cooldown": lambda b, a: a.hit.cooldown == 0,
    r"its foe is blown back to the bench": lambda b, a: a.foe.place != b.foe.place,
    r"it swaps out for the next ally": lambda b, a: a.newcomer.place != b.me.place,
}
_SUBJECT = "(it|its foe|the newcomer|each benched (?:ally|foe)|(?:its|its foe's) whole team) "


def _values(groups):
    return [int(each) if each.isdigit() else each for each in groups]


def came_true(clause, before, after):
    for pattern, holds in WHOLE.items():
        if match := re.fullmatch(pattern, clause):
            return holds(before, after, *_values(match.groups()))
    for pattern, holds in OF_EACH.items():
        if match := re.fullmatch(_SUBJECT + pattern, clause):
            who, *values = _values(match.groups())
            standing = [each for each in before.named(who) if each.hp]
            return standing and all(
                holds(before, after, each, after.later(each), *values) for each in standing
            )
    raise AssertionError(f"cannot read “{clause}”")


def check_firings(rules, passive, firings):
    """Checks one battle's firings of a passive, and returns which of its effects were seen."""
    words, seen = rules.wording(), set()
    for rule in passive.rules:
        own = [each for each in firings if each.slot.rule is rule]
        occasion = rule.clause(words).removesuffix(listed(rule.do, words))
        most = re.match(r"once a battle|up to (\d) times", occasion)
        for owner in {each.owner for each in own} if most else ():
            assert sum(each.owner == owner for each in own) <= int(most[1] or 1)
        nth = re.search(r"every (\d)", occasion)
        for firing in own:
            check_occasion(occasion, firing)
            if nth and not firing.slot.shared:
                assert firing.before.me.counters[firing.slot.counter] % int(nth[1]) == 0
            for effect, before, after in firing.steps:
                clause = effect.sentence(words)
                assert came_true(clause, before, after), clause
                seen.add((rule, effect))
    return seen
