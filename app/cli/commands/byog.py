"""Commands for importing games, and for people who make them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.commands.battle import CardId, act
from app.cli.commands.import_report import WORDS, report, trust_answers
from app.cli.commands.status import known_cards
from app.cli.output import AsJson, open_game, print_json, print_table, show
from app.content.rulesets import classic
from app.core.errors import BadInput, Refusal
from app.poc.model.cards import Genre
from app.poc.model.state import Memory
from app.poc.model.tables import CURATORS, PACKS
from app.poc.modes.hunt.commands import SetPackLure
from app.poc.packs.commands import CorrectGenre, RemovePack, SwitchPack, Trust

if TYPE_CHECKING:
    from app.byog.model import Progress
    from app.play.byog.attestations import Role
    from app.play.byog.import_plan import Launcher, Plan

commands = typer.Typer()
sdk = typer.Typer(help="Tools for people who make manifests and games.")
commands.add_typer(sdk, name="sdk")


@commands.command("import")
def import_games(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument()] = None,
    find: Annotated[
        bool, typer.Option("--find", help="Look for Steam, Heroic, Lutris and RetroArch.")
    ] = False,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what it would do.")] = False,
    column: Annotated[
        list[str] | None, typer.Option(metavar="FIELD=HEADING", help="Correct a list's column.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Import a launcher's file, a list, a manifest, attestations, or a folder of them."""
    from app.byog.columns import column_names
    from app.play.byog.import_plan import plan_import

    chosen = {
        field.lower(): heading
        for field, _, heading in (each.partition("=") for each in column or ())
    }
    if not set(chosen) <= set(column_names()):
        raise typer.BadParameter(f"--column takes one of: {', '.join(column_names())}.")
    if find == (file is not None):
        raise typer.BadParameter("Give either a file or --find.")
    game, plans = open_game(context) if context.obj.save.exists() else None, []
    for source in [file] if file else _launchers():
        with _progress() as progress:
            plan = plan_import(classic(), game.save if game else Memory(), source, chosen, progress)
        if file:
            _require_games(plan)
        if not dry_run and (command := plan.command):
            game = game or open_game(context)
            game.emit(command)
        plans.append(plan)
    report(plans, as_json, "Would import" if dry_run else "Imported")


@commands.command()
def genre(
    context: typer.Context,
    card_id: CardId,
    genre: Annotated[Genre, typer.Argument(case_sensitive=False)],
    as_json: AsJson = False,
) -> None:
    """Correct an imported game's genre. A card that you have caught stays as it is."""
    act(context, CorrectGenre(card_id, genre), as_json)


@commands.command()
def packs(
    context: typer.Context,
    on: Annotated[str | None, typer.Option(metavar="PACK")] = None,
    off: Annotated[str | None, typer.Option(metavar="PACK")] = None,
    remove: Annotated[str | None, typer.Option(metavar="PACK")] = None,
    lure: Annotated[str | None, typer.Option(metavar="PACK")] = None,
    as_json: AsJson = False,
) -> None:
    """List your packs and curators, switch or remove a pack, or buy its lure."""
    from app.play.byog.import_plan import pack_id

    if lure:
        act(context, SetPackLure(pack_id(lure)), as_json)
        return
    if named := remove or on or off:
        act(
            context,
            RemovePack(pack_id(named)) if remove else SwitchPack(pack_id(named), bool(on)),
            as_json,
        )
        return
    save = open_game(context).save
    found, curators = (
        list(save.rows(PACKS).values()),
        {did: each.name for did, each in save.rows(CURATORS).items()},
    )
    if as_json:
        print_json(
            {
                "packs": [
                    {
                        "name": each.name,
                        "games": each.games,
                        "on": each.on,
                        "caught": each.caught,
                        "dex": each.dex,
                    }
                    for each in found
                ],
                "curators": curators,
            }
        )
    else:
        print_table(
            ("Pack", "Games", "Caught", "Dex games", "On"),
            ((each.name, each.games, each.caught, len(each.dex), WORDS[each.on]) for each in found),
        )
        print_table(("Curator", "Key"), ((name, did) for did, name in curators.items()))


@commands.command()
def trust(
    context: typer.Context,
    did: str,
    name: str = "",
    stop: Annotated[bool, typer.Option("--stop", help="Stop trusting this key.")] = False,
    as_json: AsJson = False,
) -> None:
    """Trust a curator's did:key, so that the games it vouches for are verified."""
    from app.play.byog.attestations import trusting

    act(context, Trust(did, None) if stop else trusting(did, name), as_json)


@commands.command()
def export(context: typer.Context, card_id: CardId, _as_json: AsJson = False) -> None:
    """Print any card as a manifest."""
    from app.byog.manifests import export as manifest_of

    card = classic().built_in(card_id) or known_cards(context).get(card_id)
    if card is None:
        raise Refusal("There is no game “{id}”: “gamr dex” lists the ids.", id=card_id)
    print_json(classic().arcade_manifests.get(card_id) or manifest_of(card))


@sdk.command()
def new(folder: Path, name: str = "", as_json: AsJson = False) -> None:
    """Write a small working game package, with its manifest and a test."""
    from app.play.byog.sdk import new_game

    manifest = new_game(folder, name)
    show(
        as_json, {"manifest": str(manifest)}, f"Wrote {folder}. Its README.md says what to do next."
    )


@sdk.command()
def check(file: Path, as_json: AsJson = False) -> None:
    """Check a manifest against the schema, and have bots play its engine if it is installed."""
    from app.play.byog.import_plan import plan_import
    from app.play.byog.sdk import schema_faults

    plan = plan_import(classic(), Memory(), file)
    faults = [*schema_faults(file), *(f"{skip.where}: {skip.reason}" for skip in plan.skips)]
    for game in plan.games:
        faults += [
            each["reason"]
            for each in trust_answers(game.answers).values()
            if each["answer"] == "no"
        ]
    report([plan], as_json, "Checked", trust=True)
    if faults:
        raise BadInput("The check failed: {fault}.", fault=faults[0].rstrip("."))


@sdk.command()
def sign(context: typer.Context, file: Path, as_json: AsJson = False) -> None:
    """Sign a manifest as its author."""
    _attest(context, "author", file, as_json)


@sdk.command()
def vouch(context: typer.Context, file: Path, as_json: AsJson = False) -> None:
    """Vouch for a manifest's games as a curator."""
    _attest(context, "curator", file, as_json)


def _attest(context: typer.Context, role: "Role", file: Path, as_json: bool) -> None:
    from app.play.byog.sdk import write_attestation

    identity = open_game(context).identity
    path = write_attestation(identity, role, file)
    words = f"Wrote {path}. It counts for players who import it and trust {identity.did}."
    show(as_json, {"attestation": str(path), "did": identity.did}, words)


@contextmanager
def _progress() -> Iterator["Progress"]:
    from rich.console import Console

    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda *_: None
        return
    from rich.progress import Progress as Bar

    with Bar(console=console, transient=True) as bar:
        task = bar.add_task("Reading", total=100)

        @cache  # once a percent, rather than for each of thousands of games
        def reach(percent: int) -> None:
            bar.update(task, completed=percent)

        yield lambda done, total: reach(100 * done // total)


def _launchers() -> "Sequence[Launcher]":
    from app.play.byog.launchers import find_launchers

    if found := find_launchers():
        return found
    raise BadInput(
        "No games were found in the usual folders of Steam, Heroic, Lutris and RetroArch: "
        "import their folder instead."
    )


def _require_games(plan: "Plan") -> None:
    reading = plan.reading
    if reading.needs_title_column:
        raise BadInput(
            "{name} has no name column: pick one with --column name=HEADING. It has: {headings}.",
            name=plan.source.name,
            headings=", ".join(reading.contents.headings)[:200],
        )
    if len(reading.skips) == 1 and not (reading.listings or reading.contents.attestations):
        raise BadInput("{where}: {why}", where=plan.skips[0].where, why=plan.skips[0].reason)
