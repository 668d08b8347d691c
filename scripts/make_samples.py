"""Writes a sample of every format, under throwaway keys: python -m scripts.make_samples FOLDER

Run it once for each new format. A committed sample is never made again.
"""

import argparse
import json
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from app.arcade.runner import Record, Runner, seat_bots
from app.arcade.scoring import FinishGame, NoteGame
from app.content.rulesets import league
from app.core.rng import Stream
from app.play.arcade.catalog import built_in
from app.play.arcade.house import usual_house
from app.play.arcade.local_session import LocalSession
from app.play.autoplay import autoplay
from app.play.byog.attestations import trusting
from app.play.byog.import_plan import plan_import
from app.play.byog.sdk import write_attestation
from app.play.duel.results import duel_link
from app.play.game import Game, today
from app.play.league import play_turn
from app.play.links import create
from app.play.links.results import noting
from app.play.saves.backup import back_up
from app.poc.classic.catching import Catch, Skip
from app.poc.classic.commands import Flee, Move
from app.poc.collection.goals import ClaimGoals
from app.poc.collection.growth import Evolve, Train
from app.poc.collection.library import Start, Use
from app.poc.league.commands import Forfeit
from app.poc.league.loadouts import ForgetTeam, SaveTeam, SetLoadout
from app.poc.league.team import SetTeam
from app.poc.model.engine import Command
from app.poc.model.tables import LIBRARY
from app.poc.modes.cup.commands import EnterCup, FightRound, Withdraw
from app.poc.modes.expedition.commands import BuyCase, SetOut, Throw
from app.poc.modes.hunt.commands import Hunt, SetLure, SetPackLure
from app.poc.modes.playthrough.commands import (
    Abandon,
    BuyUnlock,
    KeepRecruit,
    Leave,
    Race,
    StartDaily,
    StartRun,
)
from app.poc.modes.playthrough.starters import suggested
from app.poc.packs.commands import CorrectGenre, RemovePack, SwitchPack
from app.poc.sharing.names import SetName
from app.poc.sharing.originals import NoteResult
from app.poc.sharing.rivals import ForgetRival
from app.store.folder import Folder
from app.verify.links import open_link
from app.verify.registry import COMMANDS
from tests.duels import Relay
from tests.support import (
    Clock,
    beat_challenge,
    clear_gauntlet,
    fight_on,
    forge_link,
    play_match,
    play_run,
)

PASSPHRASE = "correct horse"
MANIFEST = {
    "manifestVersion": 1,
    "pack": "Sample pack",
    "games": [
        {"id": "moth-post", "name": "Moth Post", "genre": "puzzle", "year": 2021, "rating": 7},
        {"name": "Café Siege", "genre": "strategy", "tagline": "Hold the last table."},
    ],
}


def make(out: Path) -> None:
    out.mkdir(parents=True)
    clock = Clock(datetime(2026, 12, 1, 12, tzinfo=UTC))
    with (
        tempfile.TemporaryDirectory() as work,
        closing(Game(Folder(Path(work, "you")), clock, seed="sample")) as game,
        closing(Game(Folder(Path(work, "friend")), clock, seed="friend")) as friend,
    ):
        game.emit(Start("puzzle"))
        friend.emit(Start("fps"))
        game.folder.key.unlink()
        game.rekey()
        clear_gauntlet(game)
        for name, link in _share(game, friend):
            (out / f"{name}.gamr").write_text(f"{link}\n")
        _import(game, friend, out / "pack")
        _grow(game)
        (out / "playthrough.gamr").write_text(f"{_playthroughs(game)}\n")
        _leave_arcade_games(game)
        game.emit(Hunt())
        game.emit(Move(1))
        unused = set(COMMANDS) - {entry.event.type for entry in game.history()}
        if unused or not game.player.encounter:
            raise SystemExit(f"The sample must end mid-battle and use {sorted(unused)}.")
        (out / "log.txt").write_text("".join(f"{token}\n" for token in game.save.tokens()))
        back_up(game.folder, out / "plain.gamrsave")
        back_up(game.folder, out / "locked.gamrsave", PASSPHRASE)
        for path in (game.folder.save, game.folder.key):
            shutil.copy(path, out)


def arcade_result(game: Game, name: str, seed: str) -> FinishGame:
    arcade_game = built_in()[name]
    players = arcade_game.players[0]
    runner = Runner(
        arcade_game, Record(name, seed, seat_bots(arcade_game, seed, [False] * players))
    )
    while runner.step_bot():
        pass
    return FinishGame(name, seed, players, tuple(runner.record.moves), 60, today(game))


def _share(game: Game, friend: Game) -> Iterator[tuple[str, str]]:
    game.emit(SetName("Sample"))
    Relay(game, friend).finish()
    yield "duel-result", duel_link(game, create.last_battle(game))
    yield "gauntlet-result", create.gauntlet_result_link(game, today(game))
    card_id, challenge = forge_link(game)
    yield "challenge", challenge
    beat_challenge(friend, challenge)
    friend.emit(Catch())
    result = create.challenge_result_link(friend, create.last_battle(friend))
    yield "result", result
    clear_gauntlet(friend)
    daily = create.gauntlet_result_link(friend, today(friend))
    for link in (result, daily, create.challenge_link(friend, card_id)):
        for note in noting(game, open_link(link)):
            game.emit(note)
    game.emit(NoteResult(card_id, friend.did, "sample", "lost"))
    game.emit(ForgetRival(friend.did))
    game.emit(open_link(create.challenge_link(friend, friend.player.active)).accept(today(game)))
    game.emit(Flee())
    list(autoplay(game, 2))
    game.emit(SetTeam(tuple(sorted(game.save.rows(LIBRARY))[:3])))
    team = create.team_link(game)
    yield "team", team
    game.emit(open_link(team).accept(today(game)))
    play_match(game)
    yield "team-result", create.challenge_result_link(game, create.last_battle(game))
    list(autoplay(game, 0))


def _import(game: Game, curator: Game, pack: Path) -> None:
    pack.mkdir()
    manifest = pack / "manifest.json"
    manifest.write_text(json.dumps(MANIFEST, indent=2) + "\n")
    write_attestation(curator.identity, "curator", manifest).rename(pack / "manifest.attestation")
    game.emit(trusting(curator.did, "Sample curator"))
    for path in (manifest, pack):
        game.emit(command := plan_import(game.rules, game.save, path).command)
        if path == manifest:
            game.emit(RemovePack(command.pack))
    game.emit(CorrectGenre(command.games[0].game.id, "rpg"))
    while game.why_not(SetPackLure(command.pack)):
        list(autoplay(game, 1))
    game.emit(SetPackLure(command.pack))
    list(autoplay(game, 5))
    game.emit(SwitchPack(command.pack, False))
    game.emit(NoteGame("guest", "Guest Game", 12))
    for name in built_in():
        game.emit(arcade_result(game, name, f"sample/{name}"))


def _leave_arcade_games(game: Game) -> None:
    """One round into Shared Well, by its own rules and by the house's."""
    well = built_in()["shared-well"]
    for house in (None, usual_house(well)):
        session = LocalSession(game, well, seed="sample", house=house)
        session.say("let's all take 5")
        session.play(well.engine.bots[0].move(session.view, (), Stream("sample")))
        while session.advance():
            pass


def _grow(game: Game) -> None:
    def hunt_until_allowed(*commands: Command) -> None:
        while not (allowed := [each for each in commands if not game.why_not(each)]):
            list(autoplay(game, 1))
        game.emit(allowed[0])

    library = game.save.rows(LIBRARY)
    hunt_until_allowed(ClaimGoals())
    hunt_until_allowed(*(Evolve(each) for each in library))
    hunt_until_allowed(*(Train(each, "atk") for each in library))
    evolved = next(key for key, each in library.items() if each.stage > 1)
    game.emit(SetLoadout(evolved, (1, 5, 3, 4)))
    for command in (SaveTeam("Kept"), SaveTeam("Forgotten"), ForgetTeam("Forgotten")):
        game.emit(command)
    hunt_until_allowed(SetLure("horror"))
    hunt_until_allowed(BuyCase("sleeve"))
    game.emit(SetOut())
    play_turn(game, partial(Throw, "sleeve"))
    if game.player.match:
        game.emit(Forfeit())
    game.emit(SetTeam((min(library, key=lambda each: library[each].card.rating or 99),)))
    hunt_until_allowed(EnterCup("family"))
    game.emit(FightRound())
    game.emit(Forfeit())
    hunt_until_allowed(EnterCup("family"))
    game.emit(Withdraw())
    game.emit(Use(game.rules.starters[-1].id))
    while not game.player.offer:
        game.emit(Hunt())
        fight_on(game)
    game.emit(Skip())


def _playthroughs(game: Game) -> str:
    """Returns a result link."""
    while game.why_not(BuyUnlock("pocket-money")):
        list(autoplay(game, 1))
    game.emit(BuyUnlock("pocket-money"))
    game.emit(StartRun(tuple(suggested(league(), game.save)), kit="pocket-money"))
    play_run(game, until=lambda run: run.phase == "draft")
    game.emit(Leave())
    run = play_run(game)
    game.emit(KeepRecruit(run.keepsakes[0].id))
    for command in (Race(run.setup, run.ruleset), Abandon(), StartDaily(today(game))):
        game.emit(command)
    return create.playthrough_link(game, run)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="a folder that does not exist yet")
    make(parser.parse_args().folder)
