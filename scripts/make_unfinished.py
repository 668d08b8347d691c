"""Writes a save stopped in each thing that can be in progress, and how each one goes on.

python -m scripts.make_unfinished FOLDER. Like make_samples, it is run once for each new format.
"""

import argparse
import json
import tempfile
from collections.abc import Callable
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from app.core.rng import Stream
from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.play.autoplay import autoplay
from app.play.game import Game, today
from app.play.league import opponents_reply, play_turn
from app.play.links.create import team_link
from app.play.saves.backup import back_up
from app.poc.classic.commands import Move
from app.poc.collection.library import Start
from app.poc.league.commands import Choose, Forfeit
from app.poc.league.team import SetTeam
from app.poc.model.tables import LIBRARY
from app.poc.modes.cup.commands import EnterCup, FightRound
from app.poc.modes.expedition.commands import BuyCase, SetOut, Throw
from app.poc.modes.gauntlet.commands import FightGauntlet
from app.poc.modes.hunt.bot import finishing_command
from app.poc.modes.hunt.commands import Hunt, SetLure
from app.store.folder import Folder
from app.verify.links import open_link
from tests.support import (
    Clock,
    beat_challenge,
    best_choice,
    clear_gauntlet,
    fight_on,
    forge_link,
    play_match,
    win_gauntlet_fight,
)

NOW = datetime(2026, 12, 1, 12, tzinfo=UTC)


class Unsuitable(Exception):
    """This seed does not lead to the moment that is wanted."""


def _need(condition: object) -> None:
    if not condition:
        raise Unsuitable


def hunt(game: Game, _friend: Game) -> None:
    game.emit(SetLure("rpg"))
    game.emit(Hunt())
    game.emit(Move(1))


def catch(game: Game, _friend: Game) -> None:
    game.emit(Hunt())
    fight_on(game)
    _need(game.player.offer)


def gauntlet_fight(game: Game, _friend: Game) -> None:
    win_gauntlet_fight(game)
    game.emit(FightGauntlet(today(game), today(game)))
    game.emit(Move(1))


def gauntlet_run(game: Game, _friend: Game) -> None:
    win_gauntlet_fight(game)


def gauntlet_cleared(game: Game, _friend: Game) -> None:
    clear_gauntlet(game)


def challenge(game: Game, friend: Game) -> None:
    game.emit(open_link(forge_link(friend)[1]).accept(today(game)))
    game.emit(Move(1))


def remix(game: Game, friend: Game) -> None:
    beat_challenge(game, forge_link(friend)[1])


def _field_team(game: Game) -> None:
    list(autoplay(game, 12))
    young = [key for key, each in game.save.rows(LIBRARY).items() if each.card.rating <= 7]
    _need(len(young) >= 3)
    game.emit(SetTeam(tuple(young[:3])))


def cup(game: Game, _friend: Game) -> None:
    _field_team(game)
    game.emit(EnterCup("family"))
    game.emit(FightRound())
    play_match(game)
    _need(game.player.cup.won)


def cup_match(game: Game, _friend: Game) -> None:
    """Stops with a burn, a guard and a changed stat all in play."""
    _field_team(game)
    game.emit(EnterCup("family"))
    game.emit(FightRound())
    while match := game.player.match:
        conditions = match.battle.you.conditions + match.battle.foe.conditions
        kinds = {status.kind for each in conditions for status in each.statuses}
        if {"burn", "guard"} <= kinds and any(any(each.stages.values()) for each in conditions):
            return
        play_turn(game, best_choice(game))
    raise Unsuitable


def expedition(game: Game, _friend: Game) -> None:
    _field_team(game)
    game.emit(BuyCase("sleeve"))
    game.emit(SetOut())
    play_turn(game, partial(Throw, "sleeve"))
    _need(game.player.match)


def team_challenge(game: Game, _friend: Game) -> None:
    """Stops while the player has to send in another fighter."""
    _field_team(game)
    game.emit(open_link(team_link(game)).accept(today(game)))
    while game.player.match and game.player.match.battle.you.condition.hp:
        play_turn(game, best_choice(game))
    _need(game.player.match)


def arcade(game: Game, _friend: Game) -> None:
    for each in built_in().values():
        for daily in (None, today(game)) if each.solo else (None,):
            _play_arcade(LocalSession(game, each, daily, seed=f"unfinished/{each.id}"), 2)


def _play_arcade(session: LocalSession, turns: int) -> None:
    bot = session.arcade_game.engine.bots[0]
    for turn in range(turns):
        while session.advance():
            pass
        session.play(bot.move(session.view, session.talk, Stream("unfinished", turn)))
    _need(not session.closed)


STOPS = (
    *(hunt, catch, gauntlet_fight, gauntlet_run, gauntlet_cleared, challenge, remix),
    *(cup, cup_match, expedition, team_challenge, arcade),
)


def _finish(game: Game, stop: Callable[[Game, Game], None]) -> None:
    if game.player.match:
        while match := game.player.match:
            game.emit(Choose(best_choice(game), opponents_reply(match)))
    while command := finishing_command(game.rules, game.save):
        game.emit(command)
    if stop in (gauntlet_fight, gauntlet_run):
        clear_gauntlet(game)
    if stop is cup:
        game.emit(FightRound())
        play_turn(game, 1)
        game.emit(Forfeit())


def _write(stop: Callable[[Game, Game], None], seed: str, path: Path) -> list[object]:
    """Returns the events that follow the stop."""
    with tempfile.TemporaryDirectory() as work:
        opened = partial(Game, clock=Clock(NOW), seed=seed)
        with (
            closing(opened(Folder(Path(work, "you")))) as game,
            closing(opened(Folder(Path(work, "friend")))) as friend,
        ):
            game.emit(Start("puzzle"))
            friend.emit(Start("fps"))
            stop(game, friend)
            back_up(game.folder, path)
            stopped_at = game.save.head.length
            _finish(game, stop)
            events = (entry.event for entry in game.history(stopped_at))
            return [{"type": event.type, **event.data} for event in events]


def make(out: Path) -> None:
    out.mkdir(parents=True)
    sequels = {}
    for stop in STOPS:
        name = stop.__name__.replace("_", "-")
        for attempt in range(500):
            try:
                sequels[name] = _write(stop, f"{name}/{attempt}", out / f"{name}.gamrsave")
                break
            except Unsuitable:
                continue
        else:
            raise SystemExit(f"No seed stops in {name}.")
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(each)}" for name, each in sequels.items())
    (out / "sequels.json").write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder that does not exist yet")
    make(parser.parse_args().folder)
