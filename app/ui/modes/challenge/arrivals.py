"""Where a link leads once it has been opened."""

from functools import partial

from msgspec.structs import replace

from app.play.links.gauntlet_text import clear_in
from app.play.links.namesakes import namesake
from app.play.links.results import is_against, noting
from app.poc.model.facts import narrate
from app.poc.replays import Viewer
from app.poc.results import DuelResult, GauntletResult
from app.poc.sharing.facts import RemixSeen
from app.poc.sharing.tables import RIVALS
from app.poc.text.duels import duel_title
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.battle.mode_view import watch
from app.ui.i18n.words import tr
from app.ui.links.gauntlet_comparison import comparison_sheet
from app.ui.modes.challenge.news import News
from app.ui.widgets.key_seal import key_name, namesake_warning, person, taunt_figure
from app.verify.links import Challenge, Opened, Report


def take_in(hub: Hub, opened: Opened) -> None:
    """Saves what is new in a link that has just arrived, and shows it."""
    outcomes = [hub.act(note) for note in noting(hub.game, opened)]
    facts = tuple(fact for each in outcomes if each for fact in each.facts)
    if isinstance(opened, Report) and opened.sender in hub.save.rows(RIVALS):
        # Under the replay, so that leaving it lands on what it changed.
        hub.go(Place.RIVALS, News(opened.sender, facts, opened.taunt))
    else:
        for fact in facts:
            if isinstance(fact, RemixSeen):
                hub.toast(narrate(fact, tr), "source-fork")
    show(hub, opened)


def show(hub: Hub, opened: Opened) -> None:
    """Shows a link, and saves nothing."""
    if not isinstance(opened, Report):
        hub.go(Place.CHALLENGE if isinstance(opened, Challenge) else Place.SHARED_RUN, opened)
    elif isinstance(opened.result, GauntletResult):
        sender, name = opened.sender, opened.sender_name
        who = person(hub, sender, tr("Signed, and it holds"), name)
        said = namesake_warning(hub, sender, name), taunt_figure(opened.taunt)
        replay = partial(_watch, hub, opened)
        hub.cover(comparison_sheet(hub, clear_in(opened.result), who, *said, watch=replay))
    else:
        _watch(hub, opened)


def _watch(hub: Hub, report: Report) -> None:
    viewer: Viewer = "player" if report.sender == hub.game.did else "onlooker"
    if is_against(hub.game.did, report):
        viewer = "defender"
    who = key_name(hub, report.sender, report.sender_name)
    if namesake(hub.game, report.sender, report.sender_name):
        who = tr("{name} (a new key)", name=who)
    if isinstance(report.result, GauntletResult):
        tries = tr("tries: {each}", each=", ".join(map(str, report.result.attempts)))
    else:
        tries = tr("try {attempt}", attempt=report.tries) if report.tries else tr("tries not told")
    title = f"{tr('Played by: {who} · the replay checks out', who=who)} · {tries}"
    if isinstance(report.result, DuelResult):
        title = duel_title(report.result.duel, tr)
    watch(hub, replace(report.replay, title=title, viewer=viewer))
