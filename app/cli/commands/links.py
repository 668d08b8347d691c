"""Commands for the Forge and for links."""

import sys
from datetime import datetime
from os.path import isfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app import files
from app.cli import json_output, playthrough_output
from app.cli.commands.battle import CardId, report
from app.cli.guest_output import describe_guest
from app.cli.link_output import describe_clear, describe_link, sender_words, warn_of_namesake
from app.cli.output import AsJson, open_game, show
from app.core.decoding import text_of
from app.core.errors import Refusal
from app.poc.model import names
from app.poc.modes.playthrough.history import daily_run
from app.poc.modes.playthrough.run import score
from app.poc.text.playthrough import result_text, run_title

if TYPE_CHECKING:
    from app.ledger.reply_codes import Reply
    from app.play.links.gauntlet_text import Clear
    from app.poc.model.state import State
    from app.verify.links import Opened, SharedRun

commands = typer.Typer()

LinkText = Annotated[str, typer.Argument(help="Text with a link in it, a file, or - for stdin.")]
Taunt = Annotated[str, typer.Option(help="A line for your friend, signed into the link.")]
_LOOK = ("kind", "colour", "costume", "prop", "scene")


@commands.command()
def forge(
    context: typer.Context,
    text: Annotated[str, typer.Argument(help="A game that does not exist.")],
    title: str = "",
    preview: Annotated[
        bool, typer.Option("--preview", help="Only show the genre and look.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Forge an original card from a description."""
    if preview:
        for description in _input().split("\n") if text == "-" else [text]:
            _preview(description, title, as_json)
        return
    from app.play.links.originals import forging

    game = open_game(context)
    facts = game.emit(forging(game, _input() if text == "-" else text, title)).facts
    report(game, facts, as_json, joins=True)


@commands.command()
def name(
    context: typer.Context,
    text: Annotated[str | None, typer.Argument(help="What your friends call you.")] = None,
    as_json: AsJson = False,
) -> None:
    """Set the name that your links carry, or print it."""
    from app.poc.sharing.names import SetName

    game = open_game(context)
    if text is not None:
        game.emit(SetName(text))
    own = game.player.name
    show(as_json, {"name": own or None}, own or "You have no name yet: “gamr name TEXT” sets one.")


@commands.command()
def link(
    context: typer.Context,
    card_id: CardId,
    taunt: Taunt = "",
    page: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also save a page that plays in a browser.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Print a fighter's challenge link."""
    from app.play.links.create import challenge_link

    game = open_game(context)
    text = challenge_link(game, card_id, taunt)
    if page:
        from app.ui.links.page.headless import page_of

        with files.writing(page):
            files.write_shared(page, page_of(game, text))
    show(as_json, {"link": text}, text)


@commands.command()
def result(
    context: typer.Context,
    gauntlet: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], help="That day's Gauntlet instead.")
    ] = None,
    taunt: Taunt = "",
    as_json: AsJson = False,
) -> None:
    """Print the result link of your last challenge."""
    from app.play.links.create import (
        challenge_result_link,
        gauntlet_result_link,
        is_challenge,
        last_battle,
    )

    game = open_game(context)
    if gauntlet:
        text = gauntlet_result_link(game, gauntlet.date(), taunt)
    elif past := last_battle(game, is_challenge):
        text = challenge_result_link(game, past, taunt)
    else:
        raise Refusal("You have not fought a challenge yet.")
    show(as_json, {"link": text}, text)


@commands.command()
def inspect(context: typer.Context, text: LinkText, as_json: AsJson = False) -> None:
    """Find a link or a reply code in some text, and verify it."""
    from app.ledger.reply_codes import Reply
    from app.play.links.gauntlet_text import Clear
    from app.verify.links import SharedRun

    if isinstance(opened := _opened(text), SharedRun):
        _describe_run(opened, None, as_json)
    elif isinstance(opened, Clear):
        describe_clear(opened, None, as_json)
    elif isinstance(opened, Reply):
        describe_guest(open_game(context), opened, as_json)
    else:
        describe_link(opened, as_json)


@commands.command()
def challenge(
    context: typer.Context,
    text: LinkText,
    full_strength: Annotated[bool, typer.Option("--full-strength")] = False,
    borrow: Annotated[
        str | None, typer.Option(metavar="ID", help="Fight with a loan that inspect lists.")
    ] = None,
    race: Annotated[bool, typer.Option("--race", help="Play a shared run's seed.")] = False,
    as_json: AsJson = False,
) -> None:
    """Start a challenge link's fight, or add a result link to your card's record."""
    from app.ledger.reply_codes import Reply
    from app.play.game import today
    from app.play.links.gauntlet_text import Clear
    from app.play.links.results import noting
    from app.verify.links import Challenge, SharedRun

    opened, game = _opened(text), open_game(context)
    if isinstance(opened, Clear):
        describe_clear(opened, game.save, as_json)
        return
    if isinstance(opened, Reply):
        describe_guest(game, opened, as_json)
        return
    start = None
    if isinstance(opened, Challenge):
        start = opened.accept(today(game), full_strength, borrow)
    elif isinstance(opened, SharedRun) and (race or not opened.run.over):
        start = opened.race()
    if start and (refusal := game.why_not(start)):
        raise refusal
    warn_of_namesake(game, opened)
    news = [fact for note in noting(game, opened) for fact in game.emit(note).facts]
    if start:
        report(game, (*news, *game.emit(start).facts), as_json)
    elif isinstance(opened, SharedRun):
        _describe_run(opened, game.save, as_json)
    else:
        describe_link(opened, as_json, news, game.save)


def _input() -> str:
    stream = getattr(sys.stdin, "buffer", None)
    text = text_of(stream.read()) if stream else sys.stdin.read()
    return str(text).removesuffix("\n")


def _preview(description: str, title: str, as_json: bool) -> None:
    from app.content.advice import adviser

    advice = adviser().advise(description, title)
    reading, refused = advice.reading, str(advice.refusal) if advice.refusal else None
    look = {part: getattr(advice.look, part) for part in _LOOK}
    value = {"genre": reading.genre, "refused": refused, "keywords": reading.keywords, "look": look}
    because = f", from “{'”, “'.join(reading.keywords)}”" if reading.keywords else ""
    said = [names.GENRE[reading.genre] + because]
    if any(look.values()):
        said.append(f"Look: {', '.join(filter(None, look.values()))}")
    said += [f"Did you mean “{each.meant}”?" for each in advice.respellings]
    show(as_json, value, f"Refused: {refused}" if refused else " · ".join(said))


def _opened(text: str) -> "Opened | Clear | Reply":
    from app.content.rulesets import classic
    from app.ledger import reply_codes
    from app.ledger.links import mentions_link
    from app.play.links.gauntlet_text import read_result_text
    from app.verify.links import open_link

    if text == "-":
        text = _input()
    elif not mentions_link(text) and isfile(text):  # noqa: PTH113 - Path.is_file raises on long text
        from app.ui.links.link_file import text_of_file

        text = text_of_file(Path(text))
    return read_result_text(classic(), text) or reply_codes.find(text) or open_link(text)


def _describe_run(shared: "SharedRun", state: "State | None", as_json: bool) -> None:
    run, day = shared.run, shared.run.setup.day
    value: json_output.Json = {
        "kind": "playthrough",
        "sender": shared.sender,
        "sender_name": shared.sender_name or None,
        "seed": run.setup.seed,
    }
    lines = [f"{run_title(run)}, from {sender_words(shared)}"]
    if run.over:
        value["score"] = score(shared.rules, run)
        lines.append(f"It holds, and scores {value['score']:,}.")
    if run.over and not shared.would_spoil(state):
        value["playthrough"] = playthrough_output.as_json(run)
        lines.append(result_text(shared.rules, run))
        if own := state and day and daily_run(state, day):
            value["your_score"] = score(shared.rules, own)
            lines.append(f"Your first try scored {value['your_score']:,}.")
    show(as_json, value, *lines)
