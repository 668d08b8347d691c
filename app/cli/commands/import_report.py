"""What an import did, or would do, as text or JSON."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from app.cli import json_output
from app.cli.commands.status import CARD_HEADINGS, card_cells
from app.cli.output import print_json, print_table
from app.poc.packs.trust import QUESTIONS, Answers

if TYPE_CHECKING:
    from app.play.byog.import_plan import Plan, Previewed

WORDS = {True: "yes", False: "no", None: "not known"}

_SHOWN = 40
_SOURCES = {"read": "read", "known": "known", "chance": "by chance", "player": "corrected"}


def report(plans: Sequence["Plan"], as_json: bool, verb: str, *, trust: bool = False) -> None:
    if not as_json:
        for plan in plans:
            _print(plan, verb, trust)
        return
    skipped = [
        {"where": each.where, "reason": str(each.reason), "kind": each.kind}
        for plan in plans
        for each in plan.skips
    ]
    games = [_game(each) for plan in plans for each in plan.games]
    print_json({"games": games, "skipped": skipped})


def trust_answers(answers: Answers) -> dict[str, dict[str, str]]:
    return {
        question: {"answer": WORDS[each.yes], "reason": each.why.format(detail=each.detail)}
        for question, each in answers.items()
    }


def _game(game: "Previewed") -> dict[str, Any]:
    return json_output.card(game.card) | {
        "verified": game.verified,
        "change": game.change,
        "guessed": list(map(str, game.guesses)),
        "genre_from": game.record.evidence.genre_from,
        "trust": trust_answers(game.answers),
    }


def _print(plan: "Plan", verb: str, trust: bool) -> None:
    shown = plan.games[:_SHOWN]
    rows = (
        (
            *card_cells(each.card)[1:],
            each.card.year or "",
            WORDS[each.verified],
            " ".join(map(str, each.guesses)),
        )
        for each in shown
    )
    if shown:
        print_table((*CARD_HEADINGS[1:], "Year", "Verified", "Guessed"), rows)
    for game in shown if trust else ():
        answers = trust_answers(game.answers).values()
        for question, each in zip(QUESTIONS.values(), answers, strict=True):
            name = game.card.name
            print(f"{name}: {question} {each['answer'].capitalize()}. {each['reason']}")
    refused = [each for each in plan.skips if each.kind == "refused"]
    for skip in refused:
        print(f"Skipped {skip.where}: {skip.reason}")
    if plan.dex:
        names = ", ".join(card.name for card in plan.dex.values())
        print(f"You own {len(plan.dex)} dex game{'s' * (len(plan.dex) > 1)}: {names}.")
    sources = Counter[str](each.record.evidence.genre_from for each in plan.games)
    if genres := [f"{sources[key]:,} {word}" for key, word in _SOURCES.items() if sources[key]]:
        print(f"Genres: {', '.join(genres)}.")
    changes = Counter(each.change for each in plan.games)
    changes["merged"] = sum(each.kind == "duplicate" for each in plan.skips)
    counts = [f"{count:,} {change}" for change, count in changes.items() if count]
    counts += [f"{len(refused):,} skipped", f"{len(plan.attestations)} new attestations"]
    print(f"Pack: {plan.name}\n{verb}: {', '.join(counts)}.")
