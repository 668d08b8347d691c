"""Simulated careers, to check the pace of the game and its economy."""

from collections.abc import Callable, Iterator
from datetime import date

from msgspec import Struct

from app.core.errors import Refusal
from app.core.rng import Stream
from app.poc.classic.commands import Flee
from app.poc.collection.facts import GoldGained
from app.poc.collection.growth import Evolve, Train
from app.poc.collection.library import Start, Use
from app.poc.collection.tallies import tally
from app.poc.combat.damage import edge
from app.poc.model.cards import GENRES, STATS
from app.poc.model.days import DAY
from app.poc.model.engine import Command
from app.poc.model.ruleset import Ruleset
from app.poc.modes.gauntlet.commands import FightGauntlet
from app.poc.modes.hunt.bot import finishing_command, hunting_command
from app.poc.modes.hunt.commands import Hunt, SetLure
from app.poc.simulation.sandbox import Sandbox

LEVELS = (10, 25, 50)
_FIRST_DAY = date(2027, 1, 1)


class Career(Struct):
    hunts_to_level: dict[int, int] = {}
    hunts: int = 0
    wins: int = 0
    gold_in: int = 0
    win_gold: int = 0  # the part of it that wins and chains paid
    gold_out: int = 0
    games_owned: int = 0
    dead_ends: int = 0  # times when nothing that the player tried was allowed


Style = Callable[[Sandbox], Iterator[Command]]  # what a player tries, in order of preference


def reader(game: Sandbox) -> Iterator[Command]:
    """Reads the tracks, sends the fighter that suits them, and spends all that it can."""
    if step := finishing_command(game.rules, game.save):
        yield step
    next_step = hunting_command(game.rules, game.save)
    if isinstance(next_step, Hunt):
        yield SetLure(None)
        yield from _shopping(game)
    yield next_step


def fleer(game: Sandbox) -> Iterator[Command]:
    """Keeps its starter, ignores the tracks and flees every bad matchup."""
    if encounter := game.player.encounter:
        you, foe = encounter.battle.you.card, encounter.battle.foe.card
        if edge(game.rules, you.genre, foe.genre) < 0:
            yield Flee()
    if step := finishing_command(game.rules, game.save):
        yield step
    yield from _shopping(game)
    yield Hunt()


def idler(game: Sandbox) -> Iterator[Command]:
    """Tries everything in turn but never plays a move. Any gold that it earns is a loophole."""
    player = game.player
    day, active = _FIRST_DAY + DAY * player.hunts, game.save.active_fighter().card.id
    tries = [
        *(Hunt(), FightGauntlet(day, day), Use(active), SetLure(GENRES[player.hunts % 6])),
        *_shopping(game),
    ]
    yield Flee()
    yield tries[player.events % len(tries)]
    yield Hunt()


STYLES: dict[str, Style] = {"reader": reader, "fleer": fleer, "idler": idler}


def live(rules: Ruleset, style: Style, seed: str, hunts: int) -> Career:
    """Plays one career of so many hunts."""
    game, career = Sandbox(rules, seed), Career()
    game.emit(Start(Stream(seed, "starter").pick(rules.starters).genre))
    while game.player.hunts < hunts or finishing_command(rules, game.save):
        if not any(_tried(game, command, career) for command in style(game)):
            career.dead_ends += 1
            break
        for level in LEVELS:
            if game.player.best_level >= level:
                career.hunts_to_level.setdefault(level, game.player.hunts)
    career.hunts, career.wins = game.player.hunts, game.player.wins
    career.gold_out = rules.hunt.starting_gold + career.gold_in - game.player.gold
    career.games_owned = tally(game.save, "dex")
    return career


def _tried(game: Sandbox, command: Command, career: Career) -> bool:
    try:
        facts = game.emit(command).facts
    except Refusal:
        return False
    for fact in facts:
        if isinstance(fact, GoldGained):
            career.gold_in += fact.amount
            career.win_gold += fact.amount * (fact.reason in ("win", "chain"))
    return True


def _shopping(game: Sandbox) -> Iterator[Command]:
    fighter = game.save.active_fighter()
    yield Evolve(fighter.card.id)
    yield from (
        Train(fighter.card.id, stat) for stat in sorted(STATS, key=fighter.training.__getitem__)
    )
