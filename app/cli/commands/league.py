"""Commands for the League. `move` and `flee` also work in a match."""

from collections.abc import Callable
from functools import partial
from typing import Annotated, Literal

import typer

from app.cli import json_output
from app.cli.commands.battle import CardId, act, report
from app.cli.output import AsJson, open_game, show
from app.content.rulesets import league
from app.core.errors import Refusal
from app.core.text import searchable
from app.poc.league.loadouts import ForgetTeam, SaveTeam, SetLoadout, saved_team
from app.poc.league.moves import every_move
from app.poc.league.team import SetTeam, team_of
from app.poc.model.cards import FIRST_MOVES
from app.poc.model.engine import Command
from app.poc.model.league import SWITCH
from app.poc.model.tables import TEAMS
from app.poc.modes.cup.bracket import next_rival, running_cup
from app.poc.modes.cup.commands import EnterCup, FightRound, Withdraw
from app.poc.modes.expedition.commands import BuyCase, SetOut, Throw
from app.poc.text.league_moves import power_words

commands = typer.Typer()

CaseId = Annotated[Literal["sleeve", "jewel", "steel"], typer.Argument(case_sensitive=False)]


@commands.command()
def team(
    context: typer.Context,
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...")] = None,
    link: Annotated[bool, typer.Option("--link", help="Print its challenge link.")] = False,
    save: Annotated[str | None, typer.Option(metavar="NAME", help="Keep it under a name.")] = None,
    use: Annotated[str | None, typer.Option(metavar="NAME", help="Field a saved team.")] = None,
    forget: Annotated[str | None, typer.Option(metavar="NAME")] = None,
    as_json: AsJson = False,
) -> None:
    """Show your League team, or pick up to three games for it."""
    from app.play.links.create import team_link

    if sum(each is not None for each in (ids or None, save, use, forget)) > 1:
        raise typer.BadParameter("Pick, save, use or forget a team: one at a time.")
    game = open_game(context)
    if ids:
        game.emit(SetTeam(tuple(ids)))
    elif save is not None:
        game.emit(SaveTeam(save))
    elif use is not None:
        game.emit(SetTeam(saved_team(game.save, use).ids))
    elif forget is not None:
        game.emit(ForgetTeam(forget))
    saved = {name: each.ids for name, each in game.save.rows(TEAMS).items()}
    fighters = team_of(game.save)
    value = {"team": [json_output.fighter(each) for each in fighters], "saved": saved}
    if link:
        text = team_link(game)
        show(as_json, {**value, "link": text}, text)
    else:
        members = (f"{each.card.name}, level {each.level}" for each in fighters)
        show(
            as_json,
            value,
            *members,
            *(f"Saved as “{name}”: {' '.join(ids)}" for name, ids in saved.items()),
        )


@commands.command()
def loadout(
    context: typer.Context,
    card_id: CardId,
    moves: Annotated[
        list[str] | None, typer.Argument(metavar="[MOVE]...", help="Numbers or names.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show a fighter's quirk and League moves, or pick the four that it carries."""
    game, rules = open_game(context), league()
    card = game.save.fighter(card_id).card
    every = every_move(rules, card)
    if moves:
        numbers = {
            searchable(key): n for n, move in enumerate(every, 1) for key in (move.name, str(n))
        }
        if stray := [each for each in moves if searchable(each) not in numbers]:
            raise Refusal("{name} has no move “{move}”.", name=card.name, move=stray[0])
        game.emit(SetLoadout(card_id, tuple(numbers[searchable(each)] for each in moves)))
    fighter = game.save.fighter(card_id)
    carried, known = fighter.loadout or FIRST_MOVES, rules.moves_known(fighter.stage)
    listed = [
        json_output.league_move(move) | {"number": n, "learnt": n <= known, "carried": n in carried}
        for n, move in enumerate(every, 1)
    ]
    lines = (
        f" {'*' if n in carried else ' '}{n}  {move.name}: {power_words(rules, move)}"
        + " (not learnt yet)" * (n > known)
        for n, move in enumerate(every, 1)
    )
    value = json_output.fighter(fighter)
    show(as_json, value | {"moves": listed}, "{name}: {text}".format(**value["quirk"]), *lines)


@commands.command()
def cup(
    context: typer.Context,
    enter: Annotated[
        Literal["rookie", "family", "teen", "open", "master"] | None,
        typer.Argument(case_sensitive=False),
    ] = None,
    fight: Annotated[bool, typer.Option("--fight", help="Start the next round.")] = False,
    lead: Annotated[int, typer.Option(help="Who starts, from 1.")] = 1,
    withdraw: Annotated[bool, typer.Option("--withdraw")] = False,
    as_json: AsJson = False,
) -> None:
    """Enter a cup, show it, or fight its next round."""
    if bool(enter) + fight + withdraw > 1:
        raise typer.BadParameter("Enter, fight or withdraw: one at a time.")
    if enter or fight or withdraw:
        act(
            context,
            EnterCup(enter) if enter else FightRound(lead - 1) if fight else Withdraw(),
            as_json,
        )
        return
    running = running_cup(open_game(context).save)
    if running is None:
        raise Refusal("You are not in a cup: “gamr cup family”, “teen” or “open” enters one.")
    rival = next_rival(running)
    theirs = [json_output.fighter(each.fighter()) for each in rival.team]
    value = {"cup": running.id, "round": running.won + 1, "rival": rival.name, "team": theirs}
    names = ", ".join(each.card.name for each in rival.team)
    show(as_json, value, f"Round {running.won + 1} is against {rival.name}, with {names}.")


@commands.command()
def expedition(context: typer.Context, as_json: AsJson = False) -> None:
    """Set out with your team after a rarer wild game."""
    act(context, SetOut(), as_json)


@commands.command()
def buy(context: typer.Context, case: CaseId, as_json: AsJson = False) -> None:
    """Buy a case, to catch a game with on an expedition."""
    act(context, BuyCase(case), as_json)


@commands.command()
def switch(
    context: typer.Context,
    place: Annotated[int, typer.Argument(metavar="1-3")],
    as_json: AsJson = False,
) -> None:
    """Send in another member of your team."""
    _turn(context, SWITCH + place - 1 if place > 0 else -1, as_json)


@commands.command()
def throw(context: typer.Context, case: CaseId, as_json: AsJson = False) -> None:
    """Throw a case at the wild game."""
    _turn(context, partial(Throw, case), as_json)


def _turn(context: typer.Context, choice: int | Callable[[int], Command], as_json: bool) -> None:
    from app.play.league import play_turn

    game = open_game(context)
    report(game, play_turn(game, choice), as_json)
