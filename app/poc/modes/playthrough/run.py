"""A run from step to step. The save, the study's bots and a shared result all play it here."""

from collections.abc import Iterable
from itertools import islice

from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.rng import Stream, derive
from app.poc.league import battle as battles
from app.poc.league.quirks import team_passives
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import Card
from app.poc.model.league import Team, TeamBattle
from app.poc.modes.playthrough.content import FightRules, content_of
from app.poc.modes.playthrough.maps import Stop, map_of
from app.poc.modes.playthrough.offers import Deal
from app.poc.modes.playthrough.outcomes import (
    SOLD,
    AnyOutcome,
    Coins,
    Fight,
    Heal,
    Levels,
    Offer,
    Recruit,
    Revive,
)
from app.poc.modes.playthrough.party import FULL, Party, as_team, bruised, term
from app.poc.modes.playthrough.setup import first_party
from app.poc.modes.playthrough.tables import AnyStep, Fought, GaveUp, Left, Run, Setup, Took, Went


def begin(rules: LeagueRuleset, setup: Setup) -> Run:
    party = first_party(rules, setup)
    if setup.kit:
        kit = content_of(rules).unlock(setup.kit)
        party = applied(party, Deal(rules, setup, party, "kit").outcomes(kit.do))
    return Run(setup, rules.id, party)


def here(rules: LeagueRuleset, run: Run) -> Stop:
    """The last stop entered."""
    return map_of(rules, run.setup)[len(run.route) - 1][run.route[-1]]


def boss_stops(rules: LeagueRuleset, run: Run) -> list[Stop]:
    """One for each era."""
    return [stops[0] for stops in map_of(rules, run.setup) if stops[0].kind == "boss"]


def boss_ahead(rules: LeagueRuleset, run: Run) -> Stop:
    """The next that is still to be beaten, or else the last."""
    bosses = boss_stops(rules, run)
    beaten = run.passed + (run.phase == "draft")
    return next((each for each in bosses if each.depth >= beaten), bosses[-1])


def visited(rules: LeagueRuleset, run: Run) -> list[Stop]:
    return [stops[lane] for stops, lane in zip(map_of(rules, run.setup), run.route, strict=False)]


def next_stops(rules: LeagueRuleset, run: Run) -> tuple[Stop, ...]:
    if run.phase != "map":
        return ()
    stops = map_of(rules, run.setup)[len(run.route)]
    if not run.route or term(rules, run.party, "leap"):
        return stops
    return tuple(stops[lane] for lane in here(rules, run).onward)


def go(rules: LeagueRuleset, run: Run, lane: int, lead: int = 0) -> Run:
    if run.phase != "map":
        raise _busy(run)
    stop = next((each for each in next_stops(rules, run) if each.lane == lane), None)
    if stop is None:
        raise Refusal("No path leads to that stop from here.")
    if not 0 <= lead < len(run.party.members):
        raise Refusal("That fighter is not in the party.")
    run = replace(_after(run, Went(lane, lead)), route=(*run.route, lane), lead=lead)
    if stop.kind in ("save", "shop", "event"):
        return replace(run, phase=stop.kind, offers=_deal(rules, run).at_stop(stop))
    return replace(run, phase="fight")


def fight_rules(rules: LeagueRuleset, stop: Stop) -> FightRules:
    return content_of(rules).fights["elite" if stop.kind == "event" else stop.kind]


def line_up(rules: LeagueRuleset, run: Run) -> tuple[str, Team, Team]:
    """The seed and the sides of the fight that is due."""
    stop = here(rules, run)
    assert stop.foes, "only a stop with foes comes to a fight"
    seed = derive(run.setup.seed, "fight", stop.depth, stop.lane)
    return seed, as_team(rules, run.party, run.lead), stop.foes


def after_fight(rules: LeagueRuleset, run: Run, battle: TeamBattle) -> Run:
    content, stop = content_of(rules), here(rules, run)
    party = bruised(run.party, battle.you).without(*used_up(rules, battle.you))
    run = replace(_after(run, Fought(battle.turns)), party=party, turns=run.turns + battle.round)
    if battle.result != "won":
        return replace(run, phase="lost")
    fight, beaten = fight_rules(rules, stop), [each.card for each in battle.foe.members]
    run = replace(
        run,
        party=applied(party, spoils(rules, party, stop)),
        points=run.points + fight.score,
        keepsakes=_keepsakes(rules, (*run.keepsakes, *beaten)),
    )
    if len(run.route) == content.length:
        return replace(_onward(rules, run), phase="won")
    return replace(run, phase="draft", offers=_deal(rules, run, "draft").draft(fight, beaten))


def spoils(rules: LeagueRuleset, party: Party, stop: Stop) -> list[AnyOutcome]:
    """What winning at a stop brings, before its draft."""
    fight = fight_rules(rules, stop)
    coins = fight.coins * max(0, 100 + term(rules, party, "loot")) // 100
    levels = fight.levels + (stop.kind != "wild") * term(rules, party, "levels")
    mend, rouse = term(rules, party, "mend"), term(rules, party, "rouse")
    found: list[AnyOutcome] = [Levels(levels), Coins(coins), *fight.after]
    return found + [Heal(mend)] * bool(mend) + [Revive(rouse)] * bool(rouse)


def used_up(rules: LeagueRuleset, team: Team) -> list[str]:
    """The perks that a battle has seen the last of."""
    counters = iter(team.perk_counters)
    fired = [each for each in team_passives(rules, team) if sum(islice(counters, len(each.rules)))]
    lasts = {key: rules.perks[key].lasts for key in team.perks}
    return [
        key
        for key in team.perks
        if lasts[key] == "fight" or (lasts[key] == "use" and rules.perks[key] in fired)
    ]


def take(rules: LeagueRuleset, run: Run, number: int, replacing: int | None = None) -> Run:
    """`replacing` is the member who makes room, if a recruit joins a full party."""
    offer = offer_at(run, number)
    outcomes = offer.do if is_lucky(run, offer) else offer.otherwise
    party = bought(rules, run.party, offer, outcomes, replacing)
    joined = [each.card for each in outcomes if isinstance(each, Recruit) and each.card]
    keepsakes = _keepsakes(rules, (*joined, *run.keepsakes))
    run = replace(_after(run, Took(number, replacing)), party=party, keepsakes=keepsakes)
    if Fight() in outcomes:
        return replace(run, phase="fight", offers=())
    if run.phase == "shop":
        return replace(run, offers=(*run.offers[:number], SOLD, *run.offers[number + 1 :]))
    return _onward(rules, run)


def on_offer(run: Run) -> dict[int, Offer]:
    """What is still to be had, by number."""
    return {number: each for number, each in enumerate(run.offers) if each != SOLD}


def offer_at(run: Run, number: int) -> Offer:
    if not 0 <= number < len(run.offers):
        raise Refusal("That offer has not been made.")
    if run.offers[number] == SOLD:
        raise Refusal("That has been sold.")
    return run.offers[number]


def is_lucky(run: Run, offer: Offer) -> bool:
    return Stream(run.setup.seed, "gamble", len(run.route), run.route[-1]).chance(offer.chance)


def needs_room(rules: LeagueRuleset, party: Party, offer: Offer) -> bool:
    return offer.recruit is not None and len(party.members) >= rules.league.team_size


def bought(
    rules: LeagueRuleset,
    party: Party,
    offer: Offer,
    outcomes: tuple[AnyOutcome, ...],
    replacing: int | None,
) -> Party:
    """The party once it has paid for an offer, and had one side of its gamble."""
    if offer.price > party.coins:
        raise Refusal(
            "That costs {cost} coins, and you have {coins}.", cost=offer.price, coins=party.coins
        )
    size = rules.league.team_size
    if needs_room(rules, party, offer) and replacing not in range(size):
        raise Refusal("The party is full: pick who makes room for the recruit.")
    party = applied(replace(party, coins=party.coins - offer.price), outcomes)
    members = list(party.members)
    if replacing is not None and len(members) > size:
        members[replacing] = members.pop()
    return replace(party, members=tuple(members))


def can_leave(run: Run) -> bool:
    """An event must be answered."""
    return run.phase in ("draft", "shop", "save")


def leave(rules: LeagueRuleset, run: Run) -> Run:
    if not can_leave(run):
        raise _busy(run)
    return _onward(rules, _after(run, Left()))


def abandon(run: Run) -> Run:
    if run.over:
        raise _busy(run)
    return replace(_after(run, GaveUp()), phase="abandoned", offers=())


def score(rules: LeagueRuleset, run: Run) -> int:
    scoring, party = content_of(rules).scoring, run.party
    points = run.points
    if run.phase == "won":
        health = sum(100 * each.health // FULL for each in party.members)
        pace = scoring.turn * max(0, scoring.par_turns - run.turns)
        points += scoring.win + health + party.coins + pace
    return points * (100 + scoring.plus * run.setup.plus) // 100


def replayed(
    rules: LeagueRuleset, setup: Setup, steps: Iterable[AnyStep]
) -> tuple[Run, list[TeamBattle]]:
    """The run that these steps make, and each of its battles as it ended."""
    run, fought = begin(rules, setup), []
    for step in steps:
        if isinstance(step, Fought):
            fought.append(_refought(rules, run, step.turns))
            run = after_fight(rules, run, fought[-1])
        else:
            run = stepped(rules, run, step)
    return run, fought


def stepped(rules: LeagueRuleset, run: Run, step: Went | Took | Left | GaveUp) -> Run:
    match step:
        case Went(lane, lead):
            return go(rules, run, lane, lead)
        case Took(offer, replacing):
            return take(rules, run, offer, replacing)
        case Left():
            return leave(rules, run)
        case GaveUp():
            return abandon(run)


def applied(party: Party, outcomes: Iterable[AnyOutcome]) -> Party:
    for outcome in outcomes:
        party = outcome.apply(party)
    return party


def _refought(rules: LeagueRuleset, run: Run, turns: Iterable[tuple[int, int]]) -> TeamBattle:
    if run.phase != "fight":
        raise Refusal("There is no fight here.")
    battle, _ = battles.begin(rules, *line_up(rules, run))
    for turn in turns:
        battle, _ = battles.take_turn(rules, battle, *turn)
    if not battle.result:
        raise Refusal("That fight was not finished.")
    return battle


def _after(run: Run, step: AnyStep) -> Run:
    return replace(run, steps=(*run.steps, step))


def _onward(rules: LeagueRuleset, run: Run) -> Run:
    """The stop has been passed."""
    content, passed = content_of(rules), len(run.route)
    era = min(passed // len(content.columns), len(content.eras) - 1)
    return replace(
        run,
        party=replace(run.party, era=era),
        phase="map",
        passed=passed,
        offers=(),
        points=run.points + content.scoring.stop,
    )


def _deal(rules: LeagueRuleset, run: Run, purpose: str = "stop") -> Deal:
    return Deal(rules, run.setup, run.party, f"{purpose}/{len(run.route)}/{run.route[-1]}")


def _keepsakes(rules: LeagueRuleset, cards: Iterable[Card]) -> tuple[Card, ...]:
    games = dict.fromkeys(card for card in cards if card.source == "dex")
    return tuple(games)[: content_of(rules).home.keepsakes]


def _busy(run: Run) -> Refusal:
    if run.over:
        return Refusal("That Playthrough is over.")
    if run.phase == "map":
        return Refusal("Pick the next stop on the map.")
    if run.phase == "fight":
        return Refusal("Finish the fight first.")
    return Refusal("Make your choice at this stop first.")
