"""Seeded games whose every choice comes from a random stream, so that no bot can move a digest."""

import json
from contextlib import suppress
from datetime import date, timedelta
from hashlib import sha256

from msgspec import to_builtins
from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.rng import Stream
from app.poc.classic import battle as classic
from app.poc.classic.catching import Catch, Skip
from app.poc.classic.commands import Flee, Move
from app.poc.collection.growth import Evolve, Train
from app.poc.collection.library import Start, Use
from app.poc.league import battle as league
from app.poc.league.commands import Choose
from app.poc.league.team import SetTeam
from app.poc.model.card_sources import BuiltIn, Imported, SharedFighter
from app.poc.model.cards import GENRES, STATS, Fighter, Manifest
from app.poc.model.league import fresh_team
from app.poc.model.stats import combatant
from app.poc.model.tables import LIBRARY, TALLIES
from app.poc.modes.challenge.commands import AcceptChallenge, AcceptTeamChallenge
from app.poc.modes.cup.commands import EnterCup, FightRound
from app.poc.modes.expedition.commands import BuyCase, SetOut, Throw
from app.poc.modes.gauntlet.commands import FightGauntlet
from app.poc.modes.hunt.commands import Hunt, SetLure
from app.poc.modes.playthrough import run as runs
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.party import FULL
from app.poc.modes.playthrough.setup import drawn_team, lent
from app.poc.modes.playthrough.tables import Setup
from app.poc.sharing.fighters import card_from
from app.poc.simulation.sandbox import Sandbox


def digest(value):
    return sha256(json.dumps(to_builtins(value), sort_keys=True).encode()).hexdigest()[:16]


def _fighter(rules, rolls, level):
    """One in five is from outside the dex, and so draws its signature move too."""
    if rolls.chance(20):
        game = Manifest(f"import-{rolls.below(10**9):020}", "Stranger", rolls.pick(GENRES))
        card = card_from(rules, Imported(game, verified=True))
    else:
        card = rolls.pick(list(rules.dex.values()))
    return combatant(rules, Fighter(card, level, stage=rolls.between(1, 2)))


def classic_battles(rules, count):
    for number in range(count):
        rolls = Stream("golden", "classic", number)
        level = rolls.between(1, 50)
        battle = classic.begin(str(number), *(_fighter(rules, rolls, level) for _ in range(2)))
        while not battle.result:
            battle, strikes = classic.take_turn(rules.battle, battle, rolls.between(1, 4))
            yield from strikes


def _pick(rolls, team, other):
    """Switches are rare enough for fights to end both before and after overheating."""
    options = league.choices(team, other)
    return rolls.weighted(options, [1 if each > 4 else 4 for each in options])


def league_battles(rules, count):
    for number in range(count):
        rolls = Stream("golden", "league", number)
        level = rolls.between(12, 50)
        teams = ([_fighter(rules, rolls, level) for _ in range(rolls.between(2, 3))] for _ in "ab")
        battle, _ = league.begin(rules, str(number), *map(fresh_team, teams))
        while not battle.result:
            picks = _pick(rolls, battle.you, battle.foe), _pick(rolls, battle.foe, battle.you)
            battle, facts = league.take_turn(rules, battle, *picks)
            yield from facts
            yield [(each.hp, each.waits) for each in battle.you.conditions + battle.foe.conditions]


def _classic_command(game, rolls, day):
    card = rolls.pick(sorted(game.save.rows(LIBRARY)))
    if game.player.encounter:
        return Flee() if rolls.chance(2) else Move(rolls.between(1, 3))
    if game.player.offer:
        return Skip() if rolls.chance(10) else Catch()
    rival = SharedFighter(BuiltIn(rolls.pick(list(game.rules.dex))), 5)
    return rolls.pick(
        [
            *[Hunt()] * 6,
            *(Use(card), Evolve(card), Train(card, rolls.pick(STATS))),
            *(SetLure(rolls.pick([None, *GENRES])), FightGauntlet(day, day)),
            AcceptChallenge("did:key:rival", rival, "", day),
        ]
    )


def _league_command(game, rolls, day):
    case = rolls.pick(["sleeve", "jewel", "steel"])
    if match := game.player.match:
        you, foe = match.battle.you, match.battle.foe
        reply = _pick(rolls, foe, you)
        return Throw(case, reply) if rolls.chance(20) else Choose(_pick(rolls, you, foe), reply)
    if game.player.busy or rolls.chance(60):
        return _classic_command(game, rolls, day)
    library = game.save.rows(LIBRARY)
    young = [each for each in sorted(library) if (library[each].card.rating or 99) <= 7]
    rivals = tuple(
        SharedFighter(BuiltIn(each), 5) for each in rolls.shuffled(list(game.rules.dex))[:2]
    )
    return rolls.pick(
        [
            SetTeam(tuple(rolls.shuffled(young)[:3])),
            *(EnterCup(rolls.pick(["family", "teen", "open"])), FightRound(), FightRound(1)),
            *(BuyCase(case), SetOut(), AcceptTeamChallenge("did:key:rival", rivals, "", day)),
        ]
    )


def careers(rules, count, *, in_league=False):
    """Every fact of some long games, and what each leaves in the save."""
    next_command = _league_command if in_league else _classic_command
    for number in range(count):
        game, rolls = Sandbox(rules, f"golden/{number}"), Stream("golden", "career", number)
        game.emit(Start(rolls.pick(rules.starters).genre))
        for step in range(3000):
            day = date(2027, 1, 1) + timedelta(step // 300)
            try:
                yield from game.emit(next_command(game, rolls, day)).facts
            except Refusal:
                yield "refused"
        yield game.player.gold, dict(game.save.rows(TALLIES))
        yield {key: (each.level, each.xp) for key, each in game.save.rows(LIBRARY).items()}


def _run_fight(rules, rolls, run):
    seed, you, foe = runs.line_up(rules, run)
    battle, facts = league.begin(rules, seed, you, foe)
    yield from facts
    while not battle.result:
        picks = _pick(rolls, battle.you, battle.foe), _pick(rolls, battle.foe, battle.you)
        battle, facts = league.take_turn(rules, battle, *picks)
        yield from facts
    return runs.after_fight(rules, run, battle)


def _run_step(rules, rolls, run):
    if run.phase == "map":
        return runs.go(rules, run, rolls.pick(runs.next_stops(rules, run)).lane)
    for number in rolls.shuffled(list(runs.on_offer(run))):
        crowded = runs.needs_room(rules, run.party, run.offers[number])
        with suppress(Refusal):
            return runs.take(rules, run, number, rolls.below(3) if crowded else None)
    return runs.leave(rules, run)


def playthroughs(rules, count):
    """Chance would seldom get far, so the party has a head start and rests before each fight."""
    content = content_of(rules)
    packs = tuple(key for key, each in content.unlocks.items() if each.kind == "pack")
    perks = [key for key, each in rules.perks.items() if each.tier in ("common", "rare")]
    for number in range(count):
        rolls, seed = Stream("golden", "playthrough", number), f"GOLD{number}"
        run = runs.begin(rules, Setup(seed, lent(drawn_team(rules, seed)), number % 11, packs))
        head_start = (*run.party.perks, *rolls.shuffled(perks)[: number % 14])
        run = replace(run, party=replace(run.party, perks=head_start))
        while not run.over:
            if run.phase == "fight":
                rested = replace(run, party=run.party.with_health(lambda _: FULL))
                run = yield from _run_fight(rules, rolls, rested)
            else:
                run = _run_step(rules, rolls, run)
            yield run.offers, run.party.level, run.party.coins, run.party.perks
        yield run.phase
        yield runs.score(rules, run)
