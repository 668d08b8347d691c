"""A Playthrough, for people and for programs."""

from msgspec import to_builtins

from app.cli import json_output
from app.content.rulesets import league_ruleset
from app.poc.league.quirks import quirk_of, team_passives
from app.poc.league.ruleset import LeagueRuleset
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.maps import Stop, map_of
from app.poc.modes.playthrough.outcomes import Offer
from app.poc.modes.playthrough.party import as_team
from app.poc.modes.playthrough.run import (
    boss_ahead,
    can_leave,
    here,
    needs_room,
    next_stops,
    on_offer,
    score,
)
from app.poc.modes.playthrough.tables import Run
from app.poc.text.league_moves import quirk_words
from app.poc.text.playthrough import (
    offer_lines,
    outcome_details,
    passive_words,
    result_text,
    run_title,
    stop_name,
)


def as_json(run: Run) -> json_output.Json:
    rules = league_ruleset(run.ruleset)
    team = as_team(rules, run.party, run.lead if run.lead < len(run.party.members) else 0)
    return {
        "seed": run.setup.seed,
        "plus": run.setup.plus,
        "day": to_builtins(run.setup.day),
        "phase": run.phase,
        "stops": run.passed,
        "score": score(rules, run),
        "level": run.party.level,
        "coins": run.party.coins,
        "party": [
            json_output.combatant(member, now.hp)
            for member, now in zip(team.members, team.conditions, strict=True)
        ],
        "power_ups": run.party.perks,
        "next": [
            {"kind": stop.kind, "text": stop_name(rules, stop)} for stop in next_stops(rules, run)
        ],
        "offers": [
            {"number": n + 1, "price": each.price, "text": _offer(rules, run, each)}
            for n, each in on_offer(run).items()
        ],
        "keepsakes": [json_output.card(each) for each in run.keepsakes if run.over],
    }


def as_lines(run: Run) -> list[str]:
    """How it stands, and what to type next."""
    rules = league_ruleset(run.ruleset)
    if run.over:
        kept = [f"  {n}  {card.name}" for n, card in enumerate(run.keepsakes, 1)]
        ending = ["Next: “gamr playthrough keep N” takes one home."] * bool(kept)
        return [result_text(rules, run), *kept, *ending]
    party, team = run.party, as_team(rules, run.party)
    lines = [
        f"{run_title(run)} · stop {run.passed + 1} · level {party.level} · coins {party.coins}"
    ]
    for n, (member, now) in enumerate(zip(team.members, team.conditions, strict=True), 1):
        lines.append(f"  {n}  {member.card.name}: {now.hp}/{member.stats.hp} HP")
    lines += [f"  {each.name}: {passive_words(rules, each)}" for each in team_passives(rules, team)]
    return lines + (_paths(rules, run) if run.phase == "map" else _offers(rules, run))


def map_lines(run: Run) -> list[str]:
    """Every stop, with the paths that lead on from it."""
    rules, lines = league_ruleset(run.ruleset), []
    for depth, stops in enumerate(map_of(rules, run.setup)):
        lines.append(f"Stop {depth + 1}")
        for stop in stops:
            trodden = "*" if run.route[depth : depth + 1] == (stop.lane,) else " "
            onward = "".join(_letter(lane) for lane in stop.onward)
            lines.append(
                f" {trodden}{_letter(stop.lane)}  {stop_name(rules, stop)} → {onward or 'the end'}"
            )
    return lines


def _letter(lane: int) -> str:
    return chr(ord("a") + lane)


def _paths(rules: LeagueRuleset, run: Run) -> list[str]:
    boss = boss_ahead(rules, run)
    return [
        f"Waiting at stop {boss.depth + 1}: {_stop(rules, boss)}",
        "Paths:",
        *(
            f"  {n}  ({_letter(stop.lane)}) {_stop(rules, stop)}"
            for n, stop in enumerate(next_stops(rules, run), 1)
        ),
        "Next: “gamr playthrough go N [--lead N]”, or “gamr playthrough map”.",
    ]


def _stop(rules: LeagueRuleset, stop: Stop) -> str:
    said = [stop_name(rules, stop)]
    for foe in stop.foes.members if stop.is_fight and stop.foes else ():
        if quirk := quirk_of(rules, foe.card):
            said.append(f"{foe.card.genre}, level {foe.level}. {quirk_words(rules, quirk)}")
    return "\n       ".join(said)


def _offers(rules: LeagueRuleset, run: Run) -> list[str]:
    event = content_of(rules).events[here(rules, run).name] if run.phase == "event" else None
    full = any(needs_room(rules, run.party, each) for each in run.offers)
    return [
        f"{event.name}: {event.text}" if event else "Offers:",
        *(f"  {n + 1}  {_offer(rules, run, each)}" for n, each in on_offer(run).items()),
        f"Next: “gamr playthrough take N{' [--replace N]' * full}”"
        + (", or “gamr playthrough leave”." if can_leave(run) else "."),
    ]


def _offer(rules: LeagueRuleset, run: Run, offer: Offer) -> str:
    price = f"{offer.price} coins" if offer.price else ""
    details = (outcome_details(rules, run.party, each) for each in offer.outcomes)
    return " · ".join(filter(None, (offer.label, price, *offer_lines(rules, offer), *details)))
