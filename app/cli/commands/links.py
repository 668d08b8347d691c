"""Commands for the Forge and for links."""

import sys
from datetime import datetime
from os.path import isfile
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli import json_output, playthrough_output
from app.cli.commands.battle import CardId, report
from app.cli.output import AsJson, open_game, show
from app.core.decoding import text_of
from app.core.errors import Refusal
from app.poc.model import names
from app.poc.modes.playthrough.progress import daily_run
from app.poc.modes.playthrough.run import score
from app.poc.text.playthrough import result_text, run_title

if TYPE_CHECKING:
    from app.poc.model.state import State
    from app.verify.links import Challenge, Opened, Report, SharedRun

commands = typer.Typer()

LinkText = Annotated[str, typer.Argument(help="Text with a link in it, a file, or - for stdin.")]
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
def link(context: typer.Context, card_id: CardId, as_json: AsJson = False) -> None:
    """Print a fighter's challenge link."""
    from app.play.links.create import challenge_link

    text = challenge_link(open_game(context), card_id)
    show(as_json, {"link": text}, text)


@commands.command()
def result(
    context: typer.Context,
    gauntlet: Annotated[
        datetime | None, typer.Option(formats=["%Y-%m-%d"], help="That day's Gauntlet instead.")
    ] = None,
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
        text = gauntlet_result_link(game, gauntlet.date())
    elif past := last_battle(game, is_challenge):
        text = challenge_result_link(game, past)
    else:
        raise Refusal("You have not fought a challenge yet.")
    show(as_json, {"link": text}, text)


@commands.command()
def inspect(text: LinkText, as_json: AsJson = False) -> None:
    """Find a link in some text, and verify it."""
    from app.verify.links import SharedRun

    if isinstance(opened := _opened(text), SharedRun):
        _describe_run(opened, None, as_json)
    else:
        _describe(opened, as_json)


@commands.command()
def challenge(
    context: typer.Context,
    text: LinkText,
    full_strength: Annotated[bool, typer.Option("--full-strength")] = False,
    race: Annotated[bool, typer.Option("--race", help="Play a shared run's seed.")] = False,
    as_json: AsJson = False,
) -> None:
    """Start a challenge link's fight, or add a result link to your card's record."""
    from app.play.game import today
    from app.play.links.results import noting
    from app.verify.links import Challenge, SharedRun

    opened, game = _opened(text), open_game(context)
    if isinstance(opened, SharedRun):
        if opened.run.over and not race:
            _describe_run(opened, game.save, as_json)
        else:
            report(game, game.emit(opened.race()).facts, as_json)
        return
    if isinstance(opened, Challenge):
        report(game, game.emit(opened.accept(today(game), full_strength)).facts, as_json)
        return
    for note in noting(game, opened):
        game.emit(note)
    _describe(opened, as_json)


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


def _opened(text: str) -> "Opened":
    from app.ledger.links import mentions_link
    from app.verify.links import open_link

    if text == "-":
        text = _input()
    elif not mentions_link(text) and isfile(text):  # noqa: PTH113 - Path.is_file raises on long text
        from app.ui.links.link_file import text_of_file

        text = text_of_file(Path(text))
    return open_link(text)


def _describe(opened: "Challenge | Report", as_json: bool) -> None:
    from app.verify.links import Challenge

    more: json_output.Json
    if isinstance(opened, Challenge):
        side, words = opened.challenger, "A challenge from"
        more = {"kind": "challenge"}
        if opened.in_league:
            more["team"] = [json_output.fighter(each.fighter()) for each in opened.challengers]
    else:
        side, ending = opened.you, "won" if opened.won else "lost"
        more = {"kind": "result", "result": ending}
        words = f"A result that holds ({ending} against {opened.foes[0].card.name}), from"
    card = side.card
    show(
        as_json,
        {
            **more,
            "sender": opened.sender,
            "sender_name": opened.sender_name or None,
            "fighter": json_output.fighter(side.fighter()),
        },
        f"{words} {opened.sender}",
        f"{card.name}: {names.RARITY[card.rarity]} {names.GENRE[card.genre]}, level {side.level}",
    )


def _describe_run(shared: "SharedRun", state: "State | None", as_json: bool) -> None:
    run, day = shared.run, shared.run.setup.day
    value: json_output.Json = {
        "kind": "playthrough",
        "sender": shared.sender,
        "sender_name": shared.sender_name or None,
        "seed": run.setup.seed,
    }
    lines = [f"{run_title(run)}, from {shared.sender}"]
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
