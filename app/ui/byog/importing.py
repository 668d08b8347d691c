"""Starting an import: from a file, or from the launchers found on this computer."""

from collections.abc import Callable, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from app.byog.model import Chosen, Progress
from app.core.errors import BadInput
from app.poc.model.engine import Applied
from app.ui.base.hub import Hub
from app.ui.base.progress_sheet import with_progress
from app.ui.base.routes import Place
from app.ui.i18n.words import reason, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.figures import glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.sheet import Sheet, notice
from app.ui.kit.text import heading, lead, note, title
from app.ui.theme.tokens import PAPER

if TYPE_CHECKING:
    from app.play.byog.import_plan import Launcher, Plan

    Found = list[tuple[Launcher, Plan | BadInput]]


def begin_import(
    hub: Hub, source: "Path | Launcher", chosen: Chosen | None = None, earlier: "Plan | None" = None
) -> None:
    from app.play.byog.import_plan import plan_import

    def read(progress: Progress) -> "Plan":
        with closing(hub.game.for_another_thread()) as game:
            plan = plan_import(game.rules, game.save, source, chosen, progress)
        if earlier:
            plan.keep_corrections(earlier)
        for each in plan.games:  # here, so that the window does not stall on a long list
            _ = each.card
            progress(1, 1)
        return plan

    with_progress(hub, tr("Reading {name}", name=source.name), read, partial(hub.go, Place.IMPORT))


def finish_import(hub: Hub, plans: Sequence["Plan"]) -> None:
    """Each is planned again after the first, as two launchers may have the same game."""
    from app.play.byog.import_plan import plan_import

    def write(progress: Progress) -> list[Applied]:
        outcomes = []
        with closing(hub.game.for_another_thread()) as game:
            for number, plan in enumerate(plans):
                progress(3 * number + 1, 3 * len(plans))
                fresh = plan_import(game.rules, game.save, plan.source) if number else plan
                if command := fresh.command:
                    # Cancelling raises from inside the transaction, which rolls all of it back.
                    outcomes.append(
                        game.emit(command, also=partial(progress, number + 1, len(plans)))
                    )
        return outcomes

    def done(_: list[Applied]) -> None:
        hub.attempt(hub.game.catch_up)
        hub.go(Place.PACKS, subject=True)
        hub.sound("catch")
        if any(each.change in ("new", "shared") for plan in plans for each in plan.games):
            hub.toast(tr("Imported. One of your games is waiting on your next hunt."), "paw")
        else:
            hub.toast(tr("Imported."), "package-down")

    with_progress(hub, tr("Importing"), write, done)


def find_my_games(hub: Hub, on_found: Callable[["Found"], object]) -> None:
    from app.play.byog.import_plan import plan_import
    from app.play.byog.launchers import find_launchers

    def look(progress: Progress) -> "Found":
        found: Found = []
        with closing(hub.game.for_another_thread()) as game:
            for each in find_launchers():
                try:
                    found.append((each, plan_import(game.rules, game.save, each, None, progress)))
                except BadInput as error:
                    found.append((each, error))
        return found

    with_progress(hub, tr("Looking for your games"), look, on_found)


def offer_games(hub: Hub, found: "Found", preview: Callable[["Plan"], object]) -> None:
    if not found:
        words = tr(
            "Gamr looked in the usual folders of Steam, Heroic, Lutris and RetroArch. If yours "
            "are elsewhere, import that folder, or any list of titles."
        )
        hub.cover(notice(tr("No launcher found"), words))
        return
    sheet = Sheet(tr("Your games"))
    lines = [_launcher_line(sheet, *each, preview) for each in found]
    news = [plan for _, plan in found if not isinstance(plan, BadInput) and plan.command]
    close = sheet.button(tr("Close"), lambda: None, Weight.OUTLINED if news else Weight.FILLED)
    buttons = [close]
    if news:
        buttons.append(
            sheet.button(tr("Import all"), partial(finish_import, hub, news), Weight.FILLED)
        )
    promise = tr("Gamr only reads these. It keeps their titles, and no account or path.")
    top = title(tr("Your games"), 28), lead(promise)
    sheet.fill(column(*top, *lines, row(STRETCH, *buttons, gap=2)), 640)
    hub.cover(sheet)


def _launcher_line(
    sheet: Sheet, launcher: "Launcher", plan: "Plan | BadInput", show: Callable[["Plan"], object]
) -> Part:
    if isinstance(plan, BadInput):
        words, preview = reason(plan), None
    else:
        words = tr(
            "Games: {games:,} · new: {new:,} · in the dex: {dex}",
            games=len(plan.games) + len(plan.dex),
            new=sum(each.change == "new" for each in plan.games),
            dex=len(plan.dex),
        )
        preview = sheet.button(tr("Preview"), partial(show, plan), Weight.OUTLINED)
        preview.setAccessibleName(tr("Preview {name}", name=launcher.name))
    icon = glyph_figure("controller", 32, PAPER.pick)
    about = column(heading(launcher.name), note(words), gap=0)
    return Panel(row(icon, about, preview, gap=12, grow=(0, 1)), margin=8)
