"""What a passive may ask of the moment before it fires. Each may take one number, `n`."""

from collections.abc import Callable
from typing import NamedTuple

from app.poc.league.effects.base import lasting_on
from app.poc.league.effects.moment import Moment


class Test(NamedTuple):
    holds: Callable[[Moment, int], bool]
    phrase: str  # it follows a trigger's


CONDITIONS = {
    "hp_below": Test(lambda m, n: 100 * m.me.hp < n * m.me.full_hp, "while it is under {n}% HP"),
    "hp_above": Test(lambda m, n: 100 * m.me.hp > n * m.me.full_hp, "while it is over {n}% HP"),
    "foe_hp_below": Test(
        lambda m, n: 0 < 100 * m.foe.hp < n * m.foe.full_hp, "while its foe is under {n}% HP"
    ),
    "foe_hp_above": Test(
        lambda m, n: 100 * m.foe.hp > n * m.foe.full_hp, "while its foe is over {n}% HP"
    ),
    "foe_burning": Test(
        lambda m, n: any(each.burns for each in lasting_on(m.foe)), "while its foe is burning"
    ),
    "shielded": Test(lambda m, n: m.me.amount_of("shield") > 0, "while it has a shield"),
    "first": Test(lambda m, n: m.foe.side not in m.referee.moved, "before its foe has moved"),
    "last": Test(lambda m, n: m.foe.side in m.referee.moved, "after its foe has moved"),
    "unmoved": Test(lambda m, n: m.me.side not in m.referee.moved, "before it has moved"),
    "fresh": Test(lambda m, n: m.me.last_move == 0, "with its first move since coming in"),
    "early": Test(lambda m, n: m.me.stayed < n, "in its first {n} turns in"),
    "stayed": Test(lambda m, n: m.me.stayed >= n, "once it has stayed in for {n} turns"),
    "late": Test(lambda m, n: m.referee.round >= n, "from turn {n} on"),
    "before": Test(lambda m, n: m.referee.round < n, "before turn {n}"),
    "light": Test(
        lambda m, n: m.hit.role == "attack" and m.hit.cooldown == 0,
        "with its basic attack",
    ),
    "heavy": Test(lambda m, n: m.hit.cooldown > 0, "with a cooldown move"),
    "signature": Test(lambda m, n: m.hit.role == "signature", "with a signature move"),
    "repeat": Test(lambda m, n: m.hit.number == m.me.last_move, "with the same move as last time"),
    "varied": Test(
        lambda m, n: m.me.last_move not in (0, m.hit.number), "with a different move from last time"
    ),
    "effective": Test(lambda m, n: m.hit.chart > 100, "with a genre advantage"),
    "unaided": Test(lambda m, n: m.hit.chart <= 100, "without a genre advantage"),
    "crit": Test(lambda m, n: m.hit.crit, "with a critical hit"),
    "lethal": Test(
        lambda m, n: m.hit.damage >= m.me.hp + m.me.amount_of("shield"),
        "hard enough to knock it out",
    ),
    "big": Test(lambda m, n: 100 * m.hit.taken >= n * m.me.full_hp, "for {n}% HP or more"),
    "fainted": Test(lambda m, n: not m.me.hp, "after a knockout"),
    "fallen": Test(
        lambda m, n: any(not each.hp for each in m.referee.teams[m.me.side]),
        "after an ally has fallen",
    ),
    "alone": Test(lambda m, n: not m.bench(m.me), "as the last one standing"),
}
