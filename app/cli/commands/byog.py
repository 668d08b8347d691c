"""Commands for importing games, and for people who make them."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli import json_output
from app.cli.commands.battle import CardId, act
from app.cli.commands.status import CARD_HEADINGS, card_cells, known_cards
from app.cli.output import AsJson, open_game, print_json, print_table, show
from app.content.rulesets import classic
from app.core.errors import BadInput, Refusal
from app.poc.model.state import Memory
from app.poc.model.tables import CURATORS, PACKS
from app.poc.packs.commands import RemovePack, SwitchPack, Trust
from app.poc.packs.trust import QUESTIONS, Answers

if TYPE_CHECKING:
    from app.byog.model import Progress
    from app.play.byog.attestations import Role
    from app.play.byog.import_plan import Plan

commands = typer.Typer()
sdk = typer.Typer(help="Tools for people who make manifests and games.")
commands.add_typer(sdk, name="sdk")

_SHOWN = 40
_WORDS = {True: "yes", False: "no", None: "not known"}


@commands.command("import")
def import_games(
    context: typer.Context,
    file: Path,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show what it would do.")] = False,
    column: Annotated[
        list[str] | None, typer.Option(metavar="FIELD=HEADING", help="Correct a list's column.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Import a manifest, a catalog, a game list, attestations, or a folder of them."""
    from app.byog.vocabulary import column_names
    from app.play.byog.import_plan import plan_import

    chosen = {
        field.lower(): heading
        for field, _, heading in (each.partition("=") for each in column or ())
    }
    if not set(chosen) <= set(column_names()):
        raise typer.BadParameter(f"--column takes one of: {', '.join(column_names())}.")
    game = open_game(context) if context.obj.save.exists() else None
    with _progress() as progress:
        plan = plan_import(classic(), game.save if game else Memory(), file, chosen, progress)
    if plan.reading.headings and plan.reading.columns["name"] is None:
        raise BadInput(
            "{name} has no name column: pick one with --column name=HEADING.", name=file.name
        )
    if len(plan.reading.skips) == 1 and not (plan.reading.listings or plan.reading.attestations):
        raise BadInput("{where}: {why}", where=plan.skips[0].where, why=plan.skips[0].reason)
    if plan.command and not dry_run:
        (game or open_game(context)).emit(plan.command)
    _report(plan, as_json, "Would import" if dry_run else "Imported")


@commands.command()
def packs(
    context: typer.Context,
    on: Annotated[str | None, typer.Option(metavar="PACK")] = None,
    off: Annotated[str | None, typer.Option(metavar="PACK")] = None,
    remove: Annotated[str | None, typer.Option(metavar="PACK")] = None,
    as_json: AsJson = False,
) -> None:
    """List your packs and curators, or switch or remove a pack."""
    from app.play.byog.import_plan import pack_id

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
                    {"name": each.name, "games": each.games, "on": each.on} for each in found
                ],
                "curators": curators,
            }
        )
    else:
        print_table(
            ("Pack", "Games", "On"), ((each.name, each.games, _WORDS[each.on]) for each in found)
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
            each["reason"] for each in _trust(game.answers).values() if each["answer"] == "no"
        ]
    _report(plan, as_json, "Checked", trust=True)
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
    from rich.progress import Progress as Bar

    console = Console(stderr=True)
    if not console.is_terminal:
        yield lambda *_: None
        return
    with Bar(console=console, transient=True) as bar:
        task = bar.add_task("Reading", total=1)
        yield lambda done, total: bar.update(task, completed=done / total)


def _trust(answers: Answers) -> dict[str, dict[str, str]]:
    return {
        question: {"answer": _WORDS[each.yes], "reason": each.why.format(detail=each.detail)}
        for question, each in answers.items()
    }


def _report(plan: "Plan", as_json: bool, verb: str, *, trust: bool = False) -> None:
    if as_json:
        games = [
            json_output.card(each.card)
            | {
                "verified": each.verified,
                "change": each.change,
                "guessed": list(map(str, each.guesses)),
                "trust": _trust(each.answers),
            }
            for each in plan.games
        ]
        print_json(
            {
                "games": games,
                "skipped": [
                    {"where": each.where, "reason": str(each.reason)} for each in plan.skips
                ],
            }
        )
        return
    rows = (
        (
            *card_cells(each.card)[1:],
            each.card.year or "",
            _WORDS[each.verified],
            " ".join(map(str, each.guesses)),
        )
        for each in plan.games[:_SHOWN]
    )
    print_table((*CARD_HEADINGS[1:], "Year", "Verified", "Guessed"), rows)
    for game in plan.games[:_SHOWN] if trust else ():
        for question, each in zip(QUESTIONS.values(), _trust(game.answers).values(), strict=True):
            print(f"{game.card.name}: {question} {each['answer'].capitalize()}. {each['reason']}")
    for skip in plan.skips:
        print(f"Skipped {skip.where}: {skip.reason}")
    counts = [
        f"{count:,} {change}"
        for change, count in Counter(each.change for each in plan.games).items()
    ]
    attestations = len(plan.command.attestations) if plan.command else 0
    counts += [f"{len(plan.skips):,} skipped", f"{attestations} new attestations"]
    print(f"{verb}: {', '.join(counts)}.")
