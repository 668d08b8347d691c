"""Facts as sentences, for the terminal, the battle log and the readable log."""

from typing import Protocol, assert_never

from app.poc import facts


class Translate(Protocol):
    def __call__(self, template: str, /, **values: object) -> str: ...


def english(template: str, /, **values: object) -> str:
    return template.format(**values) if values else template


GOLD_REASONS: dict[facts.GoldReason, str] = {
    "win": "Win",
    "chain": "Chain bonus",
    "duplicate": "Already owned",
}
XP_REASONS: dict[facts.XpReason, str] = {"win": "Experience", "catch-up": "Catch-up bonus"}
_RESULTS: dict[facts.Result, str] = {
    "won": "You beat {foe}.",
    "lost": "You lost to {foe}.",
    "fled": "You fled from {foe}.",
}


def narrate(fact: facts.AnyFact, tr: Translate = english) -> str:
    match fact:
        case facts.Joined(name=name, level=level):
            return tr("{name} joins your library at level {level}.", name=name, level=level)
        case facts.Chosen(name=name):
            return tr("{name} is your active fighter.", name=name)
        case facts.BattleBegan(you=you, foe=foe):
            return tr(
                "{you} (level {your_level}) faces {foe} (level {foe_level}).",
                you=you.card.name,
                your_level=you.level,
                foe=foe.card.name,
                foe_level=foe.level,
            )
        case facts.Strike():
            return _strike(fact, tr)
        case facts.BattleEnded(result=result, foe=foe_name):
            return tr(_RESULTS[result], foe=foe_name)
        case facts.XpGained(name=name, amount=xp, reason=reason):
            why = tr(XP_REASONS[reason])
            return tr("{why}: +{xp} XP for {name}.", why=why, xp=xp, name=name)
        case facts.LevelledUp(name=name, level=level):
            return tr("{name} reaches level {level}!", name=name, level=level)
        case facts.GoldGained(amount=gold, reason=source):
            return tr("{why}: +{gold} gold.", why=tr(GOLD_REASONS[source]), gold=gold)
        case facts.Skipped(name=name):
            return tr("You let {name} go.", name=name)
        case _:
            assert_never(fact)


def _strike(strike: facts.Strike, tr: Translate) -> str:
    name, move = strike.name, tr(strike.move)
    if not strike.damage:
        return tr("{name} uses {move} and misses.", name=name, move=move)
    parts = [tr("{name} uses {move}: {damage} damage.", name=name, move=move, damage=strike.damage)]
    if strike.crit:
        parts.append(tr("Critical hit!"))
    if strike.effect != 100:
        parts.append(tr("Super effective!") if strike.effect > 100 else tr("Resisted."))
    return " ".join(parts)
