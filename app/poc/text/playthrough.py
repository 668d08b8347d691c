"""A Playthrough's perks, offers, stops and results in words."""

from app.core.wording import Translate, english
from app.poc.league.effects.passive import Passive
from app.poc.league.moves import LeagueMove, every_move, moveset, upgraded
from app.poc.league.quirks import quirk_of
from app.poc.league.ruleset import LeagueRuleset, Perk, Upgrade
from app.poc.model.card_words import name_of
from app.poc.modes.playthrough.content import StopKind, content_of
from app.poc.modes.playthrough.facts import STOP_NAMES
from app.poc.modes.playthrough.maps import Stop
from app.poc.modes.playthrough.offers import POWER_UPS
from app.poc.modes.playthrough.outcomes import (
    AnyOutcome,
    GainPerk,
    LosePerk,
    Offer,
    Recruit,
    UpgradeMove,
)
from app.poc.modes.playthrough.party import Party, fighter_of, held
from app.poc.modes.playthrough.run import score, spoils, visited
from app.poc.modes.playthrough.tables import Run
from app.poc.text.league_moves import quirk_words

# What a perk changes between battles, when it is more and when it is less.
TERMS = {
    "mend": ("After each win, everyone standing heals {n}% HP.", ""),
    "rouse": ("After each win, the fallen get up with {n}% HP.", ""),
    "hp": ("Everyone has {n}% more HP.", "Everyone has {n}% less HP."),
    "rest": ("A rest heals a further {n}% HP.", "A rest heals {n}% HP less."),
    "loot": ("Wins pay {n}% more coins.", "Wins pay {n}% fewer coins."),
    "prices": ("Bargain bins charge {n}% more.", "Bargain bins charge {n}% less."),
    "offers": ("Drafts offer {n} more.", ""),
    "leap": ("You may leave the paths, for any stop in the next column.", ""),
    "levels": ("Beating a rival, an elite or a boss brings {n} more level.", ""),
    "elite_perks": ("Elites hold {n} more power-up.", ""),
    "boss_hp": ("Bosses have {n}% more HP.", ""),
    "foe_levels": ("Every foe is {n} level higher.", ""),
}
STOP_HINTS: dict[StopKind, str] = {
    "wild": "A short fight. You may recruit the game that you beat.",
    "rival": "A small team, played with some thought.",
    "elite": "A hard fight, for a rare power-up or a Legendary.",
    "boss": "It has several HP bars. Effects that take a share of HP count one bar only.",
    "save": "Rest, or practise to upgrade moves.",
    "shop": "Spend coins on power-ups, a recruit, an upgrade or healing.",
    "event": "Something odd, and a choice to make.",
}
_EMOJI: dict[StopKind, str] = {
    "wild": "👾",
    "rival": "🎮",
    "elite": "👑",
    "boss": "🐲",
    "save": "💾",
    "shop": "🛒",
    "event": "❓",
}


def passive_words(rules: LeagueRuleset, passive: Passive, tr: Translate = english) -> str:
    """A perk's sentences, or those of any other passive."""
    said = [quirk_words(rules, passive, tr)] if passive.rules else []
    if isinstance(passive, Perk):
        said += [tr(TERMS[name][n < 0], n=abs(n)) for name, n in passive.terms.items()]
        lasts = {"fight": tr("It lasts for one fight."), "use": tr("Then it is used up.")}
        said += filter(None, [lasts.get(passive.lasts)])
        if passive.tier == "foe":
            said.insert(0, tr("Every foe has this:"))
    return " ".join(said)


def outcome_details(
    rules: LeagueRuleset, party: Party, outcome: AnyOutcome, tr: Translate = english
) -> str:
    """What the thing that an outcome names does, if it names one."""
    match outcome:
        case GainPerk(perk) | LosePerk(perk):
            return passive_words(rules, rules.perks[perk], tr)
        case Recruit(card=card) if card and (quirk := quirk_of(rules, card)):
            return f"{tr(quirk.name)}: {quirk_words(rules, quirk, tr)}"
        case UpgradeMove(card, number, key) if card:
            move = every_move(rules, card)[number - 1]
            if (place := party.place_of(card.id)) is not None:
                carried = moveset(rules, fighter_of(rules, party, party.members[place]))
                move = next((each for each in carried if each.name == move.name), move)
            return _upgrade_words(move, rules.league.upgrades[key], tr)
    return ""


def _upgrade_words(move: LeagueMove, upgrade: Upgrade, tr: Translate) -> str:
    after = upgraded(move, upgrade)
    changes = [
        tr("Power {now}, up from {was}", now=after.power, was=move.power) * bool(move.power),
        tr("Cooldown {now}, down from {was}", now=after.cooldown, was=move.cooldown)
        * upgrade.halves_cooldown,
        tr("Sure to hit") * upgrade.never_misses,
        tr("Goes first") * upgrade.goes_first,
    ]
    return " · ".join(filter(None, changes))


def offer_lines(rules: LeagueRuleset, offer: Offer, tr: Translate = english) -> list[str]:
    do, otherwise = (
        [each.sentence(rules, tr) for each in side] for side in (offer.do, offer.otherwise)
    )
    if not otherwise:
        return do
    return [
        tr("{chance}% chance: {what}", chance=offer.chance, what=" · ".join(do)),
        tr("Or else: {what}", what=" · ".join(otherwise)),
    ]


def stop_name(rules: LeagueRuleset, stop: Stop, tr: Translate = english) -> str:
    """What the map says of it. An event keeps its name until it is reached."""
    kind = tr(STOP_NAMES[stop.kind])
    if not (stop.is_fight and stop.foes):
        return kind
    return f"{kind}: {', '.join(name_of(each.card, tr) for each in stop.foes.members)}"


def spoils_words(rules: LeagueRuleset, party: Party, stop: Stop, tr: Translate = english) -> str:
    return " · ".join(each.sentence(rules, tr) for each in spoils(rules, party, stop))


def run_title(run: Run, tr: Translate = english) -> str:
    setup = run.setup
    if setup.day:
        return tr("Daily Playthrough {day}", day=setup.day)
    title = tr("Playthrough {seed}", seed=setup.seed)
    return f"{title} · {tr('New Game+ {plus}', plus=setup.plus)}" if setup.plus else title


def ending_words(rules: LeagueRuleset, run: Run, tr: Translate = english) -> str:
    if run.phase == "won":
        return tr("The shelves are saved")
    stop = visited(rules, run)[-1] if run.route else None
    if run.phase == "lost" and stop and stop.foes:
        names = " & ".join(name_of(each.card, tr) for each in stop.foes.members)
        return tr("Beaten by {name}", name=names)
    return tr("Abandoned") if run.over else tr("In progress")


def result_text(rules: LeagueRuleset, run: Run, tr: Translate = english) -> str:
    """To paste into a chat. A daily's gives away no name that its map would show."""
    width, party = len(content_of(rules).columns), run.party
    marks = [_EMOJI[each.kind] for each in visited(rules, run)]
    if run.setup.day:
        marks = ["🟩"] * len(marks)
    if marks and run.phase != "won":
        marks[run.passed :] = ["💀"]
    lines = [f"Gamr · {run_title(run, tr)}"]
    lines += ["".join(marks[start : start + width]) for start in range(0, len(marks), width)]
    if not run.setup.day:
        lines += [
            ending_words(rules, run, tr),
            ", ".join(name_of(each.card, tr) for each in party.members),
            ", ".join(tr(rules.perks[each].name) for each in held(rules, party, *POWER_UPS)),
        ]
    total = tr("Score {score:,} · stops {stops}", score=score(rules, run), stops=run.passed)
    return "\n".join(filter(None, [*lines, total]))
