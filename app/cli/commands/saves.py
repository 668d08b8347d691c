"""Commands that look after the save and its log."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from app.cli.output import AsJson, open_game, print_json, show, warn
from app.core.errors import DamagedSave, Refusal

commands = typer.Typer()
log = typer.Typer(help="Work with the signed log.")
commands.add_typer(log, name="log")

Passphrase = Annotated[str, typer.Option(envvar="GAMR_PASSPHRASE", show_default=False)]


@log.command()
def export(context: typer.Context, as_json: AsJson = False) -> None:
    """Print the signed log, one token a line."""
    tokens = list(open_game(context).save.tokens())  # so that damage stops it before any output
    if as_json:
        print_json(tokens)
    else:
        sys.stdout.writelines(f"{token}\n" for token in tokens)


@commands.command()
def verify(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(help="An exported log.")] = None,
    as_json: AsJson = False,
) -> None:
    """Check a log's signatures, chain and rules, and the save's library against it."""
    from app.play.saves.verify import verify_save
    from app.verify.log import verify_file

    verdict = verify_file(file) if file else verify_save(context.obj)
    report = {"ok": not verdict.fault, "events": verdict.events, "rekeys": verdict.rekeys}
    report["checkpoints"] = [gap.checkpoint for gap in verdict.gaps]
    report["unverified"] = [
        [gap.first, gap.checkpoint - 1] for gap in verdict.gaps if gap.first < gap.checkpoint
    ]
    if verdict.fault:
        if as_json:
            bad_event = getattr(verdict.fault, "seq", None)
            print_json(report | {"bad_event": bad_event, "reason": str(verdict.fault)})
        raise verdict.fault
    rekeys = (f"The key changed at event {seq}." for seq in verdict.rekeys)
    holds = "The log verifies, but for its gaps." if verdict.gaps else "Everything verifies."
    gaps = (str(gap.in_words()) for gap in verdict.gaps)
    show(as_json, report, f"{holds} Events: {verdict.events:,}.", *gaps, *rekeys)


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
    from app.play.game import local_time
    from app.play.saves.repair import repair as repair_save

    try:
        (game := open_game(context)).rekey()
    except DamagedSave:
        warn(repair_save(context.obj, local_time(), failed=True, new_key=True))
        with suppress(Refusal):  # the repair's checkpoint may have brought in the new key
            (game := open_game(context)).rekey()
    show(as_json, {"did": game.did}, f"Your save goes on as {game.did}.")


@commands.command()
def backup(
    context: typer.Context,
    file: Path,
    passphrase: Passphrase = "",
    lock: Annotated[bool, typer.Option("--lock", help="Ask for a passphrase.")] = False,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace the file even if it is further ahead.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Write your save and its key to one file, to keep or to take to another computer."""
    from app.play.saves.backup import back_up

    if not context.obj.save.exists():
        raise Refusal("There is no save in {folder} yet.", folder=context.obj.path)
    if lock and not passphrase:
        passphrase = typer.prompt("Passphrase", hide_input=True, confirmation_prompt=True, err=True)
    back_up(context.obj, file, passphrase, replace=replace)
    show(as_json, {"backup": str(file), "locked": bool(passphrase)}, f"Backed up to {file}.")


@commands.command()
def restore(
    context: typer.Context, file: Path, passphrase: Passphrase = "", as_json: AsJson = False
) -> None:
    """Replace your save with a backup. What it replaces is backed up first."""
    from app.play.game import local_time
    from app.play.saves.restore import restore as restore_backup
    from app.store.archive import NeedsPassphrase

    try:
        done = restore_backup(context.obj, file, passphrase, local_time())
    except NeedsPassphrase:
        if passphrase or not sys.stdin.isatty():
            raise
        passphrase = typer.prompt("Passphrase", hide_input=True, err=True)
        done = restore_backup(context.obj, file, passphrase, local_time())
    lines = ["Restored."]
    if done.mended:
        lines.append("The backup was damaged, and has been mended with nothing lost.")
    if done.ahead:
        lines.append(
            f"Your save was further ahead ({done.ahead.in_words()}) than this backup "
            f"({done.standing.in_words()})."
        )
    if done.kept:
        lines.append(f"The save that it replaced is in {done.kept}.")
    report = {"replaced": str(done.kept) if done.kept else None, "went_back": bool(done.ahead)}
    show(as_json, report | {"message": " ".join(lines)}, *lines)


@commands.command()
def repair(
    context: typer.Context,
    go_back: Annotated[
        bool, typer.Option("--go-back", help="Accept an older state, if no other can be had.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Rebuild the save from its log, its library and its backups."""
    from app.play.game import local_time
    from app.play.saves.repair import repair as repair_save

    if not (context.obj.save.exists() or context.obj.has_backups):
        raise Refusal("There is no save in {folder} yet.", folder=context.obj.path)
    told = str(repair_save(context.obj, local_time(), go_back=go_back))
    show(as_json, {"message": told}, told)
