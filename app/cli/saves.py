"""Commands that look after the save and its log."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from app.cli.output import AsJson, open_game, print_json, show
from app.core.errors import Refusal

commands = typer.Typer()
log = typer.Typer(help="Work with the signed log.")
commands.add_typer(log, name="log")


@log.command()
def export(context: typer.Context, as_json: AsJson = False) -> None:
    """Print the signed log, one token a line."""
    tokens = open_game(context).save.tokens()
    if as_json:
        print_json(list(tokens))
    else:
        sys.stdout.writelines(f"{token}\n" for token in tokens)


@commands.command()
def verify(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(help="An exported log.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check a log's signatures, chain and rules, and the save's library against it."""
    from app.play.verify import verify_file, verify_save

    verdict = verify_file(file) if file else verify_save(context.obj)
    report = {"ok": not verdict.fault, "events": verdict.events, "rekeys": verdict.rekeys}
    if verdict.fault:
        if as_json:
            bad_event = getattr(verdict.fault, "seq", None)
            print_json(report | {"bad_event": bad_event, "reason": str(verdict.fault)})
        raise verdict.fault
    rekeys = (f"The key changed at event {seq}." for seq in verdict.rekeys)
    show(as_json, report, f"Everything verifies. Events: {verdict.events:,}.", *rekeys)


@commands.command()
def reset(
    context: typer.Context,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    as_json: AsJson = False,
) -> None:
    """Start again from the starter screen. Your identity and a backup are kept."""
    if not (yes or (sys.stdin.isatty() and typer.confirm("Start again with an empty library?"))):
        raise Refusal("Nothing was reset: “gamr reset --yes” confirms it.")
    backup = open_game(context).reset()
    show(as_json, {"backup": str(backup)}, f"Your save is reset. The old one is in {backup}.")


@commands.command()
def rekey(context: typer.Context, as_json: AsJson = False) -> None:
    """Carry the save on under a new key, when the old one is lost."""
    game = open_game(context)
    game.rekey()
    show(as_json, {"did": game.did}, f"Your save goes on as {game.did}.")
