"""Hands, moves and pots in words."""

from collections.abc import Sequence

from app.arcade.lucky_hand.rules import Act, Result
from app.arcade.lucky_hand.showdown import Kind, Rank
from app.arcade.lucky_hand.view import View
from app.ui.i18n.prompts import by_device
from app.ui.i18n.words import tr


def kind_name(kind: Kind) -> str:
    return {
        "high": tr("High dice"),
        "pair": tr("Pair"),
        "straight": tr("Straight"),
        "triple": tr("Triple"),
    }[kind]


def rank_name(rank: Rank) -> str:
    top = rank.values[0]
    if rank.kind == "triple":
        return tr("Triple {face}s", face=top)
    if rank.kind == "straight":
        return tr("Straight to {face}", face=top)
    if rank.kind == "pair":
        return tr("Pair of {face}s and a {other}", face=top, other=rank.values[1])
    return tr("High dice, total {total}", total=top)


def action_name(action: str, cost: int = 0, *, all_in: bool = False) -> str:
    words = {
        "check": tr("Check"),
        "bet": tr("Bet"),
        "call": tr("Call"),
        "raise": tr("Raise"),
        "fold": tr("Fold"),
        "keep": tr("Keep all three"),
    }[action]
    if all_in:
        return tr("{action} · all in {cost}", action=words, cost=cost)
    return tr("{action} · {cost}", action=words, cost=cost) if cost else words


def act_name(act: Act) -> str:
    return {
        "check": tr("Checked"),
        "bet": tr("Bet {cost}", cost=act.cost),
        "call": tr("Called {cost}", cost=act.cost),
        "raise": tr("Raised, paying {cost}", cost=act.cost),
        "fold": tr("Folded"),
        "keep": tr("Kept all three"),
        "reroll": tr("Rerolled die {die}", die=act.die),
    }[act.action]


def absence(result: Result, seat: int) -> str:
    """Why a seat showed no dice."""
    if not result.paid[seat]:
        return tr("Out of chips")
    return tr("Did not have to show") if seat in result.pots[0].winners else tr("Folded")


def pot_lines(result: Result, names: Sequence[str]) -> list[str]:
    lines = []
    for index, pot in enumerate(result.pots):
        title = tr("Side pot") if index else tr("Main pot") if result.pots[1:] else tr("Pot")
        if len(pot.winners) == 1:
            name = names[pot.winners[0]]
            lines.append(tr("{pot}: {name} won {chips}", pot=title, chips=pot.chips, name=name))
        else:
            pairs = zip(pot.winners, pot.shares, strict=True)
            shares = ", ".join(f"{names[seat]} {share}" for seat, share in pairs)
            lines.append(tr("{pot} split: {shares}", pot=title, shares=shares))
    return lines + [
        tr("{name} took back {chips}, uncalled", chips=chips, name=names[seat])
        for seat, chips in enumerate(result.returned)
        if chips
    ]


def result_words(result: Result, names: Sequence[str]) -> str:
    shown = [f"{names[each.seat]}: {rank_name(each.rank)}" for each in result.shown]
    return ". ".join([tr("Hand {hand}", hand=result.hand), *shown, *pot_lines(result, names)])


def prompt(view: View, names: Sequence[str]) -> str:
    if view.turn is None:
        return tr("The game is over. Your chips: {chips}.", chips=view.chips[view.seat])
    if view.turn != view.seat:
        return tr("{name} is thinking.", name=names[view.turn])
    if "keep" in view.legal:
        return by_device(
            tr("Click a die or press 1, 2 or 3 to reroll it, or keep all three."),
            tr("Select a die to reroll it, or keep all three."),
        )
    if "call" in view.legal:
        return tr(
            "Your turn: {cost} to call. The pot is {pot}.", cost=view.legal["call"], pot=view.pot
        )
    return tr("Your turn: check or bet. The pot is {pot}.", pot=view.pot)
