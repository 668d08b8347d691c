"""Walks a played-in save through every screen, for screenshots and for checks on them all."""

import sys
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from importlib.util import module_from_spec, spec_from_file_location
from itertools import count
from pathlib import Path

from PySide6.QtCore import Qt

from app.arcade.game import ArcadeGame
from app.content.rulesets import league
from app.core.rng import Stream
from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.play.autoplay import autoplay
from app.play.byog.attestations import trusting
from app.play.byog.import_plan import plan_import
from app.play.byog.sdk import new_game
from app.play.game import Game, today
from app.play.league import best_choice, play_turn
from app.play.links.create import (
    challenge_link,
    challenge_result_link,
    gauntlet_result_link,
    last_battle,
    playthrough_link,
    team_link,
)
from app.play.links.originals import forging
from app.play.replays import rebuild
from app.poc.classic.catching import Catch
from app.poc.classic.odds import quickest_move
from app.poc.collection.growth import Evolve
from app.poc.collection.library import Start, Use, best_by_genre
from app.poc.league.bots import reply, swap_sides
from app.poc.league.commands import Forfeit
from app.poc.league.loadouts import SaveTeam
from app.poc.league.team import SetTeam
from app.poc.model.cards import Stats
from app.poc.model.tables import BATTLES, LIBRARY
from app.poc.modes.cup.commands import EnterCup
from app.poc.modes.expedition.commands import BuyCase, SetOut
from app.poc.modes.gauntlet.commands import FightGauntlet
from app.poc.modes.gauntlet.runs import run_of
from app.poc.modes.hunt.bot import finishing_command, hunting_command
from app.poc.modes.hunt.commands import Hunt
from app.poc.modes.playthrough.commands import StartRun
from app.poc.modes.playthrough.progress import required_run
from app.poc.modes.playthrough.run import here
from app.poc.modes.playthrough.starters import suggested
from app.poc.sharing.names import LONGEST_NAME, SetName
from app.poc.simulation.playthrough_bots import Planner
from app.store.folder import Folder
from app.ui.arcade.house_sheet import HouseSheet
from app.ui.arcade.share_card import share_table
from app.ui.base.routes import Place
from app.ui.battle.mode_view import watch
from app.ui.byog.game_sheet import show_import
from app.ui.classic.battle_page import BattlePage
from app.ui.i18n.words import stat_gains
from app.ui.league.saved_teams import saved_teams_sheet
from app.ui.league.team_panel import TeamPlace
from app.ui.links.share_sheet import share_fighter
from app.ui.modes.cup.ceremony import Ceremony
from app.ui.modes.playthrough.ending import Ending
from app.ui.pages.rulebook.chapters import chapters
from app.ui.shell.window import Window
from app.ui.widgets.celebration import Celebration
from app.ui.widgets.evolution import Evolution
from scripts.tour_live import live_tables, until
from tests.support import beat_challenge, clear_gauntlet


def tour_game(folder: Folder) -> Game:
    return Game(folder, lambda: datetime(2027, 3, 12, 15, 30, tzinfo=UTC), seed="the tour")


def tour(window: Window) -> Iterator[str]:
    """Yields each screen's name while it is on show. Begin with a new save."""
    hub, game = window.hub, window.hub.game
    hub.prefer(speed="instant", muted=True)
    yield "starter"
    game.emit(Start("puzzle"))
    Celebration.of_joining(hub, game.save.active_fighter())
    yield "celebration"
    hub.go(Place.ABOUT)
    list(autoplay(game, 90))
    while not isinstance(command := hunting_command(game.rules, game.save), Hunt):
        game.emit(command)
    for place in (Place.SHELF, Place.HUNT, Place.LIBRARY, Place.DEX):
        hub.go(place)
        yield place.name.lower()
    hub.go(Place.CARD, game.player.active)
    yield "card"
    yield from _battle(window)
    yield from _growing(window)
    yield from _sharing(window)
    yield from _league(window)
    yield from _playthrough(window)
    yield from _arcade(window)
    yield from live_tables(window)
    yield from _importing(window)
    for place in (Place.IDENTITY, Place.OPTIONS, Place.ABOUT):
        hub.go(place)
        yield place.name.lower()
    hub.go(Place.RULEBOOK)
    for number, _ in enumerate(chapters()):
        window.page.turn_to(number)
        yield f"rulebook-{number + 1}"


def _battle(window: Window) -> Iterator[str]:
    hub, game = window.hub, window.hub.game
    game.emit(Hunt())
    game.emit(finishing_command(game.rules, game.save))
    for style in ("arcade", "casino", "fourcolor", "retro", "gamebox", "clubhouse"):
        hub.go(Place.OPTIONS)
        hub.prefer(table=style)
        hub.go(Place.BATTLE)
        yield f"battle-{style}"
    assert isinstance(window.page, BattlePage)
    while encounter := game.player.encounter:
        window.page.moves[quickest_move(game.rules.battle, encounter.battle) - 1].click()
    yield "spoils"
    if game.player.offer:
        game.emit(Catch())


def _growing(window: Window) -> Iterator[str]:
    hub, game = window.hub, window.hub.game
    hub.go(Place.SHOP)
    yield "shop"
    fighter = game.save.active_fighter()
    game.emit(Evolve(fighter.card.id))
    gains = stat_gains(Stats(), Stats(12, 9, 8, 10))
    hub.cover(Evolution(hub, game.save.active_fighter(), gains))
    yield "evolution"
    hub.go(Place.COLLECTION)
    yield "collection"
    day = game.clock().date()
    for _ in range(3):
        hub.go(Place.GAUNTLET)
        yield f"gauntlet-{len(run_of(game.save, day).won) + 1}"
        won = run_of(game.save, day).won
        while run_of(game.save, day).won == won:
            game.emit(finishing_command(game.rules, game.save) or FightGauntlet(day, day))
    yield "gauntlet-cleared"
    hub.go(Place.RECORD)
    for tab in ("charts", "achievements", "battles"):
        window.page.turn_to(tab)
        yield f"record-{tab}"
    hub.go(Place.REPLAY, rebuild(game, game.save.get(BATTLES, "90")))
    window.page.controls.step.click()
    yield "replay"


def _sharing(window: Window) -> Iterator[str]:
    hub, game = window.hub, window.hub.game
    hub.go(Place.FORGE)
    yield "forge-empty"
    window.page.description.setPlainText("a haunted lighthouse that eats ships")
    yield "forge"
    window.page.forge.click()
    yield "forged"
    window.overlays[-1].dismiss()
    forged = window.page.subject
    share_fighter(hub, game.save.fighter(forged))
    yield "name"
    window.overlays[-1].dismiss()
    game.emit(SetName("W" * LONGEST_NAME))
    share_fighter(hub, game.save.fighter(forged))
    yield "share"
    hub.go(Place.RIVALS)
    yield "challenges"
    with closing(Game(Folder(game.folder.path / "friend"), game.clock, "a friend")) as friend:
        friend.emit(Start("fps"))
        friend.emit(SetName("W" * LONGEST_NAME))
        friend.emit(forging(friend, "a snail knight on a quest for the last lettuce", "W" * 32))
        taunt = "Nobody has got past my snail yet, and you will not be the first to manage it."
        link = challenge_link(friend, friend.player.newest, taunt)
        beat_challenge(friend, challenge_link(game, forged))
        friend.emit(Catch())
        result = challenge_result_link(friend, last_battle(friend), "Is that all?")
        clear_gauntlet(friend)
        daily = gauntlet_result_link(friend, today(friend))
    game.emit(Use(best_by_genre(game.save)["fps"].card.id))
    window.receive(link)
    yield "challenge"
    window.page.default.click()
    yield "battle-long-name"
    while game.player.encounter:
        window.page.moves[0].click()
    yield "remix"
    remixed = game.player.offer.card.id
    game.emit(Catch())
    hub.go(Place.CARD, remixed)
    yield "card-remixed"
    window.receive(daily)
    yield "gauntlet-compared"
    window.receive(result)
    yield "replay-defended"
    hub.back()
    yield "rivals"


def _league(window: Window) -> Iterator[str]:
    hub, game = window.hub, window.hub.game
    hub.go(Place.LEAGUE)
    yield "league-empty"
    young = {
        each.card.genre: each
        for each in game.save.rows(LIBRARY).values()
        if (each.card.rating or 99) <= 7 and each.level > 9
    }
    game.emit(SetTeam(tuple(each.card.id for each in young.values())[:3]))
    yield "league"
    hub.go(Place.TEAM, 1)
    yield "team"
    game.emit(SaveTeam("W" * 24))
    hub.cover(saved_teams_sheet(hub))
    yield "saved-teams"
    window.receive(team_link(game))
    yield "challenge-team"
    game.emit(EnterCup("family"))
    hub.go(Place.CUP)
    yield "cup"
    window.page.default.click()
    for choice in (4, 3):
        window.page.moves[choice - 1].click()
    yield "match"
    window.page.keys[Qt.Key.Key_I]()
    yield "match-inspector"
    while match := game.player.match:
        choice = reply(league(), swap_sides(match.battle), "lookahead")
        [*window.page.moves, *window.page.benches["you"]][choice - 1].click()
    yield "match-over"
    hub.go(Place.CUP)
    yield "cup-second-round"
    hub.cover(Ceremony(hub, game.player.cup))
    yield "cup-ceremony"
    watch(hub, rebuild(game, last_battle(game)))
    yield "match-replay"
    game.emit(BuyCase("jewel"))
    game.emit(SetOut())
    hub.go(Place.MATCH)
    window.page.moves[0].click()
    yield "expedition"
    game.emit(Forfeit())


def _playthrough(window: Window) -> Iterator[str]:
    hub, game, planner = window.hub, window.hub.game, Planner(league())
    hub.go(Place.PLAYTHROUGH)
    yield "playthrough"
    window.page.findChild(TeamPlace).click()
    yield "playthrough-party"
    hub.go(Place.ABOUT)
    game.emit(StartRun(tuple(suggested(league(), game.save)), seed="TOUR"))
    shown = set()
    while not (run := required_run(game.save)).over:
        name = here(league(), run).kind if run.phase == "fight" else run.phase
        name += f"-{run.party.era + 1}" * (name in ("map", "boss"))
        if name not in shown:
            shown.add(name)
            hub.go(Place.RUN)
            yield f"playthrough-{name}"
            hub.go(Place.ABOUT)
        if match := game.player.match:
            play_turn(game, best_choice(match))
        else:
            game.emit(planner.command(run))
    hub.go(Place.RUN_SUMMARY)
    yield "playthrough-summary"
    hub.cover(Ending(hub, league(), run))
    yield "playthrough-ending"
    game.emit(planner.command(run))
    window.receive(playthrough_link(game, run))
    yield "playthrough-shared"
    window.receive(playthrough_link(game, run, seed_only=True))
    yield "playthrough-seed"
    hub.go(Place.COMPENDIUM)
    for tab in ("unlocks", "perks", "events", "bosses"):
        window.page.turn_to(tab)
        yield f"compendium-{tab}"
    hub.go(Place.RECORD, "runs")
    yield "record-runs"


def _arcade(window: Window) -> Iterator[str]:
    hub, game = window.hub, window.hub.game
    for arcade_game in built_in().values():
        hub.go(Place.FOYER, arcade_game)
        yield f"foyer-{arcade_game.id}"
        if not arcade_game.solo:
            hub.cover(HouseSheet(hub, arcade_game))
            yield f"house-rules-{arcade_game.id}"
        session, bot = (
            LocalSession(game, arcade_game, seed=f"tour/{arcade_game.id}"),
            arcade_game.engine.bots[0],
        )
        place = Place.PUZZLE if arcade_game.solo else Place.TABLE
        for turn in count():
            while session.advance():
                pass
            if session.closed:
                break
            if turn == 2:
                hub.go(place, session)
                yield arcade_game.id
                hub.go(Place.ABOUT)
            session.play(bot.move(session.view, session.talk, Stream("tour", turn)))
        hub.go(place, session)
        if not arcade_game.solo:
            until(lambda: window.overlays)
        for overlay in window.overlays[:]:
            overlay.dismiss()
        yield f"{arcade_game.id}-over"
        window.page.show_result(fresh=False)
        while len(window.overlays) > 1:
            window.overlays[-1].dismiss()
        yield f"{arcade_game.id}-result"
        if not arcade_game.solo:
            share_table(hub, session, window.page.board, "")
            yield f"{arcade_game.id}-share"
    hub.go(Place.DAILIES)
    yield "dailies"


def _importing(window: Window) -> Iterator[str]:
    hub, game = window.hub, window.hub.game
    hub.go(Place.PACKS)
    yield "packs-empty"
    plan = plan_import(
        game.rules, game.save, Path(__file__).parents[1] / "examples/manifests/game-list.csv"
    )
    hub.go(Place.IMPORT, plan)
    yield "import"
    hub.go(Place.PACKS)
    game.emit(plan.command)
    game.emit(trusting(game.did, "Jam club"))
    yield "packs"
    hub.go(Place.PACK_DEX, plan.pack)
    yield "pack-dex"
    show_import(hub, plan.games[0].record.game.id)
    yield "trust"
    manifest = new_game(game.folder.path / "last-gem")
    spec = spec_from_file_location("gamr_last_gem", manifest.with_name("__init__.py"))
    sys.modules[spec.name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    hub.go(Place.TABLE, LocalSession(game, ArcadeGame(module.ENGINE.manifest, module.ENGINE)))
    yield "guest-game"
