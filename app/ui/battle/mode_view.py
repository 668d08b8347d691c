"""What a mode must say in the window. `app.poc.combat.mode` has its half in the rules."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from app.core.discovery import declared_in
from app.poc.model.cards import Card, Fighter
from app.poc.model.engine import Command
from app.poc.model.facts import Fact
from app.poc.model.league import Match
from app.poc.model.tables import LIBRARY, PastBattle
from app.poc.modes import mode_modules
from app.poc.replays import MatchReplay, Replay
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.battle.arena import Arena, Scenery
from app.ui.battle.entrance import deal
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button
from app.ui.kit.motion import Beat

AnyOccasion = TypeVar("AnyOccasion")


class Billing(NamedTuple):
    title: str
    caption: str  # under the opponent's HP
    stakes: str = ""  # what leaving early would cost


class Home(NamedTuple):
    """Where the player goes after the battle, and the words of the button that leads there."""

    place: Place
    words: str
    subject: object = None


class Action(NamedTuple):
    """A mode's own way to spend a League turn."""

    words: str
    about: str
    key: str
    command: Callable[[int], Command]  # given the opponent's reply


class ModeView(Generic[AnyOccasion]):
    """Each mode's view.py has one for each of its occasions."""

    kind: ClassVar[str]
    has_result_sheet: ClassVar[bool] = True  # or else a League match leads straight home
    heralds: ClassVar[bool] = False  # whether a rare foe in a League match gets an entrance

    def __init__(self, hub: Hub) -> None:
        self.hub = hub

    def name(self) -> str:
        """As the Record lists it."""
        raise NotImplementedError

    def billing(self, occasion: AnyOccasion, foe: Card) -> Billing:
        raise NotImplementedError

    def home(self, occasion: AnyOccasion) -> Home:
        raise NotImplementedError

    def actions(self, occasion: AnyOccasion, match: Match) -> list[Action]:
        return []

    def scenery(self) -> Scenery | None:
        """What stands behind a live League match, in place of bare felt."""
        return None

    def entrance(self, arena: Arena, match: Match) -> list[Beat]:
        return deal(arena)

    def catch_of(self, match: Match, facts: Sequence[Fact]) -> Fighter | None:
        """The library's copy of a game that the match's last facts caught."""
        return None

    def act_out(self, arena: Arena, fact: Fact) -> list[Beat]:
        """Animates one of the mode's own facts."""
        return []

    def share_button(self, past: PastBattle) -> Button | None:
        return None


def view_of(hub: Hub, kind: str) -> ModeView[Any]:
    return _views()[kind](hub)


@cache
def _views() -> dict[str, type[ModeView[Any]]]:
    return {each.kind: each for each in declared_in(mode_modules("view", "app.ui.modes"), ModeView)}


def wild_caption(hub: Hub, wild: Card) -> str:
    if wild.edition:
        return tr("Collector's Edition!")
    return tr("Wild · already owned" if hub.save.get(LIBRARY, wild.id) else "Wild · new to you!")


def watch(hub: Hub, replay: Replay | MatchReplay) -> None:
    """Opens a replay of either kind."""
    hub.go(Place.REPLAY if isinstance(replay, Replay) else Place.MATCH_REPLAY, replay)
