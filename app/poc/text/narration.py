"""Facts as sentences, for the terminal, the battle log and the readable log."""

from typing import Protocol, assert_never

from app.poc.model import facts, names
from app.poc.model.cards import Genre


class Translate(Protocol):
    def __call__(self, template: str, /, **values: object) -> str: ...


def english(template: str, /, **values: object) -> str:
    return template.format(**values) if values else template


GOLD_REASONS: dict[facts.GoldReason, str] = {
    "win": "Win",
    "chain": "Chain bonus",
    "duplicate": "Already owned",
    "milestone": "Milestone",
    "gauntlet": "Gauntlet reward",
    "prize": "Prize",
    "par": "First par of the day",
}
XP_REASONS: dict[facts.XpReason, str] = {"win": "Experience", "catch-up": "Catch-up bonus"}
_RESULTS: dict[facts.Result, str] = {
    "won": "You beat {foe}.",
    "lost": "You lost to {foe}.",
    "fled": "You fled from {foe}.",
}
_AFFECTED = {
    "boost": "{name} raises its {stat}.",
    "weaken": "The {stat} of {name} falls.",
    "burn": "{name} starts to burn.",
    "guard": "{name} is on guard.",
    "heal": "{name} recovers {amount} HP.",
    "drain": "{name} drains {amount} HP.",
    "burning": "{name} burns for {amount}.",
    "overheat": "{name} overheats for {amount}.",
}
_PACKS = {
    "on": "{name} is back in the hunting pool.",
    "off": "{name} is switched off.",
    "removed": "{name} is removed. Cards that you caught stay.",
}
_THROWN = {
    (True, False): "{case}: {name} is caught!",
    (False, False): "{case}: {name} breaks free.",
    (False, True): "{case}: {name} breaks free and escapes!",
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
        case facts.Trained(name=name, stat=stat, rank=rank, cost=cost):
            return tr(
                "{name} trains {stat} to rank {rank} for {cost} gold.",
                name=name,
                stat=tr(names.STAT[stat]),
                rank=rank,
                cost=cost,
            )
        case facts.Evolved(name=name, stage=stage, cost=cost):
            return tr(
                "{name} evolves to stage {stage} for {cost} gold!",
                name=name,
                stage=names.STAGE[stage],
                cost=cost,
            )
        case facts.LureSet(genre=genre, hunts=hunts, cost=cost):
            return tr(
                "{lure} set for {hunts} hunts, for {cost} gold.",
                lure=lure_name(genre, tr),
                hunts=hunts,
                cost=cost,
            )
        case facts.MilestoneReached(owned=owned):
            return tr("You own {owned} dex games!", owned=owned)
        case facts.SetGrew(genre=kind, owned=owned, bonus=bonus):
            return tr(
                "{genre} set of {owned}: its fighters get +{bonus}% ATK.",
                genre=tr(names.GENRE[kind]),
                owned=owned,
                bonus=bonus,
            )
        case facts.GauntletCleared(day=day, streak=streak):
            return tr("The Gauntlet of {day} is cleared! Streak: {streak}.", day=day, streak=streak)
        case facts.Achieved(name=name):
            return tr("Achievement: {name}.", name=tr(name))
        case facts.Forged(name=name, cost=cost):
            return tr("You forge {name} for {cost} gold.", name=name, cost=cost)
        case facts.Remixed(name=name, generation=generation):
            return tr("You remix {name}: generation {number}.", name=name, number=generation)
        case facts.Defended(name=name, held=True):
            return tr("{name} saw off a challenger.", name=name)
        case facts.Defended(name=name):
            return tr("{name} fell to a challenger.", name=name)
        case facts.TeamSet(names=team):
            return tr("Your team is {names}.", names=", ".join(team))
        case facts.MatchBegan(you=yours, foe=theirs):
            listed = (", ".join(each.card.name for each in side) for side in (yours, theirs))
            return tr("{you} against {foe}.", you=next(listed), foe=next(listed))
        case facts.Switched(name=name):
            return tr("{name} steps in.", name=name)
        case facts.Used(name=name, move=move):
            return tr("{name} uses {move}.", name=name, move=tr(move))
        case facts.Affected(name=name, kind=affliction, amount=amount, stat=changed):
            which = tr(names.STAT[changed]) if changed else ""
            return tr(_AFFECTED[affliction], name=name, amount=amount, stat=which)
        case facts.Thrown(case=case, name=name, caught=caught, escaped=escaped):
            return tr(_THROWN[caught, escaped], case=tr(case), name=name)
        case facts.CaseBought(case=case, cost=cost):
            return tr("{case} bought for {cost} gold.", case=tr(case), cost=cost)
        case facts.CupEntered(cup=cup, fee=fee):
            return tr("You enter the {cup} for {fee} gold.", cup=tr(cup), fee=fee)
        case facts.CupEnded(cup=cup, champion=True):
            return tr("You win the {cup}!", cup=tr(cup))
        case facts.CupEnded(cup=cup):
            return tr("You are out of the {cup}.", cup=tr(cup))
        case facts.ArcadePlayed(name=name, score=score, par=True):
            return tr("{name}: you score {score} and make par!", name=name, score=score)
        case facts.ArcadePlayed(name=name, score=score):
            return tr("{name}: you score {score}.", name=name, score=score)
        case facts.PackImported(name=name, added=added, updated=updated, attestations=signed):
            return tr(
                "{name}: new games {added:,}, updated {updated:,}, attestations {signed}.",
                name=name,
                added=added,
                updated=updated,
                signed=signed,
            )
        case facts.PackChanged(name=name, now=now):
            return tr(_PACKS[now], name=name)
        case facts.CuratorChanged(name=name, trusted=True):
            return tr("You trust {name}.", name=name)
        case facts.CuratorChanged(name=name):
            return tr("You no longer trust {name}.", name=name)
        case _:
            assert_never(fact)


def lure_name(genre: Genre | None, tr: Translate = english) -> str:
    return tr("{genre} lure", genre=tr(names.GENRE[genre])) if genre else tr("Collector's lure")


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
