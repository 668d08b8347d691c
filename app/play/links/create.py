"""Making links."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import Any, Literal

from msgspec import to_builtins
from msgspec.structs import replace

from app.content.rulesets import league
from app.core.errors import Refusal
from app.ledger import jws, links
from app.play.game import Game
from app.play.replays import rebuild
from app.poc.collection.tallies import tally
from app.poc.league.team import team_of
from app.poc.model.card_sources import AnySource, BuiltIn, Imported, SharedFighter
from app.poc.model.stats import Combatant
from app.poc.model.tables import BATTLES, LINEAGES, Battle, PastBattle
from app.poc.modes.challenge.commands import AcceptChallenge, AcceptTeamChallenge
from app.poc.modes.gauntlet.runs import run_of
from app.poc.modes.playthrough.history import daily_run
from app.poc.modes.playthrough.tables import Run
from app.poc.replays import MatchReplay, Replay
from app.poc.results import Bout, ChallengeResult, GauntletResult, RunResult, TeamResult
from app.poc.sharing.facts import Tried
from app.poc.sharing.fighters import card_from, share_combatant, source_of
from app.poc.sharing.names import clean_taunt
from app.poc.sharing.tables import RIVALS
from app.verify.links import MOST_REMIXES


def shared_fighter(game: Game, card_id: str) -> SharedFighter:
    fighter, lineage = game.save.fighter(card_id), game.save.get(LINEAGES, card_id)
    source = _unverified(source_of(game.rules, game.save, fighter.card))
    generation = lineage.generation if lineage else 0
    return SharedFighter(
        source, fighter.level, fighter.stage, fighter.training, generation=generation
    )


def challenge_link(game: Game, card_id: str, taunt: str = "", to: str | None = None) -> str:
    """Made for the rival `to`, it is a new round, and names their originals that were remixed."""
    claims = {"fighters": [shared_fighter(game, card_id)], **_remixes(game, to)}
    if to and (rival := game.save.get(RIVALS, to)):
        claims["round"] = rival.won + rival.lost
    link = signed_link(game, "challenge", game.rules.id, taunt, **claims)
    if len(link) > links.MAX_CHAT_LENGTH and taunt:
        raise Refusal("With that taunt the link is too long for a chat: shorten it.")
    return link


def team_link(game: Game, taunt: str = "") -> str:
    fighters = [
        replace(shared_fighter(game, each.card.id), loadout=each.loadout)
        for each in team_of(game.save)
    ]
    return signed_link(game, "challenge", league().id, taunt, fighters=fighters)


def challenge_result_link(game: Game, past: PastBattle, taunt: str = "") -> str:
    replay = rebuild(game, past)
    result: ChallengeResult | TeamResult
    match next(game.history(past.began, past.began + 1)).command, replay:
        case AcceptChallenge(sender, sent), Replay(_, (battle,)) if battle.result:
            result = ChallengeResult(sender, _bout(game, battle, _unverified(sent.source)))
        case AcceptTeamChallenge(sender, team), MatchReplay(_, match) if match.result:
            yours = tuple(_own(game, each) for each in match.you.members)
            theirs = tuple(
                map(share_combatant, (_unverified(each.source) for each in team), match.foe.members)
            )
            result = TeamResult(sender, match.seed, yours, theirs, match.turns, match.result)
        case _:
            raise Refusal("Only a challenge that was fought to its end has a result link.")
    foes = result.foe if isinstance(result, TeamResult) else (result.bout.foe,)
    met = [card_from(replay.rules, each.source).id for each in foes]
    claims: dict[str, Any] = {"result": result, **_remixes(game, result.challenger, met)}
    for fact in next(game.history(past.ended, past.ended + 1)).facts:
        if isinstance(fact, Tried):
            claims |= {"challenge": fact.challenge, "contest": fact.contest}
    return signed_link(game, "result", replay.rules.id, taunt, **claims)


def is_challenge(past: PastBattle) -> bool:
    """Whether it was a challenge fought to its end, and so has a result link."""
    return past.kind in ("challenge", "team-challenge") and past.result != "fled"


def gauntlet_result_link(game: Game, day: date, taunt: str = "") -> str:
    run = run_of(game.save, day)
    if not run.cleared:
        raise Refusal("The Gauntlet of {day} has not been cleared.", day=day)
    bouts = tuple(_bout(game, each, BuiltIn(each.foe.card.id)) for each in run.won)
    return signed_link(
        game, "result", run.ruleset, taunt, result=GauntletResult(day, run.attempts, bouts)
    )


def playthrough_link(game: Game, run: Run, taunt: str = "", *, seed_only: bool = False) -> str:
    if not (seed_only or run.over):
        raise Refusal("Only a Playthrough that has ended has a result link.")
    result = RunResult(run.setup, () if seed_only else run.steps)
    day = run.setup.day
    again = {"again": True} if day and not seed_only and daily_run(game.save, day) != run else {}
    return signed_link(game, "result", run.ruleset, taunt, result=result, **again)


def last_battle(game: Game, wanted: Callable[[PastBattle], bool] = bool) -> PastBattle | None:
    numbers = range(tally(game.save, "battles"), 0, -1)
    battles = (game.save.get(BATTLES, str(number)) for number in numbers)
    return next((past for past in battles if past and wanted(past)), None)


def signed_link(
    game: Game, kind: links.LinkKind, ruleset: str, taunt: str = "", **contents: Any
) -> str:
    """A link under the player's key, with their name if they have one."""
    words = {"name": game.player.name, "taunt": clean_taunt(taunt)}
    claims = {key: text for key, text in words.items() if text}
    claims |= {"ruleset": ruleset, **to_builtins(contents)}
    return links.pack(kind, jws.sign(game.identity, kind, claims))


def _remixes(game: Game, creator: str | None, met: Sequence[str] = ()) -> dict[str, Any]:
    """The claim that names the player's remixes of the cards `met`, then of `creator`'s."""
    held = {key: each for key, each in game.save.rows(LINEAGES).items() if each.generation}
    theirs = sorted(key for key, each in held.items() if each.original.creator == creator)
    ids = [key for key in dict.fromkeys([*met, *theirs]) if key in held]
    return {"remixes": ids[:MOST_REMIXES]} if ids else {}


def _unverified(source: AnySource) -> AnySource:
    return replace(source, verified=False) if isinstance(source, Imported) else source


def _own(game: Game, side: Combatant) -> SharedFighter:
    return share_combatant(source_of(game.rules, game.save, side.card), side)


def _bout(game: Game, battle: Battle, foe: AnySource) -> Bout:
    result: Literal["won", "lost"] = "won" if battle.result == "won" else "lost"
    return Bout(
        battle.seed, _own(game, battle.you), share_combatant(foe, battle.foe), battle.moves, result
    )
