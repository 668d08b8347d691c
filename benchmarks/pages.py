"""How long every screen takes to open on the large save: python -m benchmarks.pages FOLDER"""

from collections import defaultdict
from contextlib import closing
from functools import partial
from heapq import nlargest
from pathlib import Path

from app.content.rulesets import league
from app.play.arcade.catalog import built_in
from app.play.arcade.local_session import LocalSession
from app.play.byog.import_plan import plan_import
from app.play.game import Game
from app.play.links.create import challenge_link, last_battle, playthrough_link
from app.play.replays import rebuild
from app.poc.league.commands import Forfeit
from app.poc.league.team import SetTeam
from app.poc.model.tables import LIBRARY, PACKS
from app.poc.modes.cup.commands import EnterCup
from app.poc.modes.expedition.commands import SetOut
from app.poc.modes.hunt.bot import finishing_command
from app.poc.modes.hunt.commands import Hunt
from app.poc.modes.playthrough.commands import Abandon, StartRun
from app.poc.modes.playthrough.history import last_run, open_run
from app.poc.modes.playthrough.starters import suggested
from app.poc.simulation.playthrough_bots import Planner
from app.ui.base.hub import Hub
from app.ui.base.routes import FRESH, Place
from app.ui.shell.window import Window
from benchmarks.measure import report
from benchmarks.saves import large_save, new_save
from benchmarks.screen import display, frame, rest, window_on

_NEED_NOTHING = (
    *(Place.DAILIES, Place.HUNT, Place.PLAYTHROUGH, Place.COMPENDIUM, Place.LIBRARY, Place.DEX),
    *(Place.GAUNTLET, Place.COLLECTION, Place.SHOP, Place.RECORD, Place.LEAGUE, Place.TEAM),
    *(Place.FORGE, Place.RIVALS, Place.PACKS, Place.RULEBOOK, Place.IDENTITY, Place.OPTIONS),
    *(Place.ABOUT, Place.SHELF),
)
_GAME_LIST = Path(__file__).parents[1] / "examples/manifests/game-list.csv"
OPENINGS = defaultdict[Place, list[float]](list)


class TimedHub(Hub):
    def go(self, place: Place, subject: object = None) -> None:
        """From the click to the screen's first frame."""
        OPENINGS[place].append(frame(partial(super().go, place, subject)))
        rest(0.3)


def _visit(window: Window, place: Place, subject: object = None) -> None:
    window.hub.go(place, subject)
    frame()
    assert window.place is place, f"{place} led to {window.place}"


def give_up(window: Window) -> None:
    game = window.hub.game
    window.hub.go(Place.RULEBOOK)
    while command := finishing_command(game.rules, game.save):
        game.emit(command)
    if game.player.match:
        game.emit(Forfeit())
    if not game.why_not(Abandon()):
        game.emit(Abandon())
    if run := open_run(game.save):
        game.emit(Planner(league()).command(run))  # the recruit that it may keep


def visit_all(window: Window) -> None:
    """Every screen but the starter's and those of a live table."""
    game, visit = window.hub.game, partial(_visit, window)
    for place in _NEED_NOTHING:
        visit(place)
    visit(Place.CARD, game.player.active)
    visit(Place.IMPORT, plan := plan_import(game.rules, game.save, _GAME_LIST))
    game.emit(plan.command)
    packs = game.save.rows(PACKS)
    visit(Place.PACK_DEX, max(packs, key=lambda key: packs[key].games))
    game.emit(Hunt())
    visit(Place.BATTLE, FRESH)
    while command := finishing_command(game.rules, game.save):
        game.emit(command)
    visit(Place.REPLAY, rebuild(game, last_battle(game)))
    admitted = (each for each in game.save.rows(LIBRARY).values() if (each.card.rating or 18) < 18)
    best = nlargest(3, admitted, key=lambda each: each.level)
    game.emit(SetTeam(tuple(each.card.id for each in best)))
    game.emit(EnterCup("open"))
    visit(Place.CUP)
    game.emit(SetOut())
    visit(Place.MATCH, FRESH)
    game.emit(Forfeit())
    visit(Place.MATCH_REPLAY, rebuild(game, last_battle(game)))
    game.emit(StartRun(tuple(suggested(league(), game.save))))
    visit(Place.RUN)
    game.emit(Abandon())
    visit(Place.RUN_SUMMARY)
    window.receive(playthrough_link(game, last_run(game.save), seed_only=True))
    with new_save() as folder, closing(Game(folder)) as friend:
        window.receive(challenge_link(friend, friend.player.active))
    for each in built_in().values():
        visit(Place.FOYER, each)
        visit(Place.PUZZLE if each.solo else Place.TABLE, LocalSession(game, each))
    for place in _NEED_NOTHING:
        visit(place)


def visit_live_tables(window: Window) -> None:
    """Hosts a table and a duel, on loopback."""
    from scripts.tour_live import live_tables  # late, as it imports screens

    for _ in live_tables(window):
        frame()


if __name__ == "__main__":
    with display(), large_save() as save, window_on(save, TimedHub) as shown:
        visit_all(shown)
        visit_live_tables(shown)
        shown.hub.game.reset()
        _visit(shown, Place.STARTER)
    assert set(OPENINGS) == set(Place), f"not visited: {set(Place) - set(OPENINGS)}"
    for place, (first, *later) in sorted(OPENINGS.items(), key=lambda item: -max(item[1])):
        print(
            f"{place.name.lower()}: {first:.0f} ms at first",
            *(f"{ms:.0f}" for ms in later),
            sep=", ",
        )
    report("slowest opening", max(map(max, OPENINGS.values())), " ms", 100)
