"""Printing a challenge, a result or a Gauntlet that someone sent."""

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from app.cli import json_output
from app.cli.json_output import Json
from app.cli.output import show
from app.poc.model import names
from app.poc.model.card_sources import Original
from app.poc.model.facts import Fact, narrate

if TYPE_CHECKING:
    from app.play.game import Game
    from app.play.links.gauntlet_text import Clear
    from app.poc.model.state import State
    from app.verify.links import Challenge, Opened, Report


def sender_words(opened: "Opened") -> str:
    return f"{opened.sender_name} ({opened.sender})" if opened.sender_name else opened.sender


def warn_of_namesake(game: "Game", opened: "Opened") -> None:
    from app.play.links.namesakes import namesake

    if other := namesake(game, opened.sender, opened.sender_name):
        words = f"A name like “{opened.sender_name}” is known here by another key, {other}."
        print(words, file=sys.stderr)


def describe_link(
    opened: "Challenge | Report",
    as_json: bool,
    news: Sequence[Fact] = (),
    state: "State | None" = None,
) -> None:
    """`news` is what taking it in changed, and `state` the save to compare a Gauntlet with."""
    from app.verify.links import Challenge

    if isinstance(opened, Challenge):
        side, words, (more, lines) = opened.challenger, "A challenge from", _challenge(opened)
    else:
        side, ending = opened.you, "won" if opened.won else "lost"
        more, lines = _result(opened, state)
        more = {"kind": "result", "result": ending, **more}
        words = f"A result that holds ({ending} against {opened.foes[0].card.name}), from"
    card = side.card
    more |= {"sender": opened.sender, "sender_name": opened.sender_name or None}
    more |= {"taunt": opened.taunt or None, "fighter": json_output.fighter(side.fighter())}
    show(
        as_json,
        more,
        f"{words} {sender_words(opened)}",
        f"{card.name}: {names.RARITY[card.rarity]} {names.GENRE[card.genre]}, level {side.level}",
        *([f"“{opened.taunt}”"] if opened.taunt else []),
        *lines,
        *map(narrate, news),
    )


def describe_clear(theirs: "Clear", state: "State | None", as_json: bool) -> None:
    """A Gauntlet that came as plain text."""
    value, lines = _clears(theirs, state)
    heading = f"The Gauntlet of {theirs.day}, as text that cannot be checked"
    show(as_json, {"kind": "gauntlet-text", **value}, heading, *lines)


def _challenge(challenge: "Challenge") -> tuple[Json, list[str]]:
    from app.poc.modes.challenge.line_up import loans

    lines = [
        f"{each.card.name} was forged by {sent.source.creator}"
        for sent, each in zip(challenge.fighters, challenge.challengers, strict=True)
        if isinstance(sent.source, Original)
    ]
    if challenge.in_league:
        team = [json_output.fighter(each.fighter()) for each in challenge.challengers]
        return {"kind": "challenge", "team": team}, lines
    lent = {x.you.card.id: x.chance for x in loans(challenge.rules, challenge.fighters[0])}
    lines.append("On loan: " + ", ".join(f"{key} ({names.percent(x)})" for key, x in lent.items()))
    offered = [{"id": key, "win_chance": round(chance, 4)} for key, chance in lent.items()]
    return {"kind": "challenge", "loans": offered}, lines


def _result(report: "Report", state: "State | None") -> tuple[Json, list[str]]:
    from app.play.links.gauntlet_text import clear_in
    from app.poc.results import DuelResult, GauntletResult
    from app.poc.text.duels import duel_title

    if isinstance(report.result, DuelResult):
        duel = report.result.duel
        rival = duel.players[1 - duel.seat_of(report.sender)]
        told = {"rival": rival.key, "rival_name": rival.name or None, "given_up": duel.given_up}
        return {"duel": told}, [duel_title(duel)]
    if isinstance(report.result, GauntletResult):
        return _clears(clear_in(report.result), state)
    said = f"It was try {report.tries}." if report.tries else "It does not say which try it was."
    return {"tries": report.tries}, [said]


def _clears(theirs: "Clear", state: "State | None") -> tuple[Json, list[str]]:
    from app.play.links.gauntlet_text import own_clear

    def figures(clear: "Clear") -> Json:
        return {"tries": clear.attempts, "attempts": clear.tries, "turns": clear.turns}

    def words(clear: "Clear") -> str:
        each = " + ".join(map(str, clear.tries))
        return f"{clear.attempts} tries ({each}), {clear.turns} turns"

    value, lines = {"day": str(theirs.day), **figures(theirs)}, [f"Theirs: {words(theirs)}"]
    if state is not None:
        own = own_clear(state, theirs.day)
        value["yours"] = figures(own) if own else None
        lines.append(f"Yours: {words(own) if own else 'not cleared'}")
    return value, lines
