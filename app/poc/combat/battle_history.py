"""What a finished battle leaves on the player's record."""

from app.poc.collection.tallies import count
from app.poc.combat.damage import edge
from app.poc.model.cards import Genre
from app.poc.model.facts import Result
from app.poc.model.state import Draft
from app.poc.model.tables import BATTLES, Battle, Encounter, PastBattle

_CLOSE_CALL = 20  # a win on one twentieth of full HP


def record_battle(draft: Draft, encounter: Encounter, result: Result) -> None:
    battle, kind = encounter.battle, encounter.occasion.kind
    you, foe, turns = battle.you.card, battle.foe.card, len(battle.moves)
    past = PastBattle(kind, you.name, foe.name, result, turns, encounter.began, draft.player.events)
    record(draft, past, you.genre)
    if result == "won":
        _feats(draft, battle)


def record(draft: Draft, past: PastBattle, genre: Genre) -> None:
    """Lists a battle of either kind in the Record, and counts its result."""
    draft.put(BATTLES, str(count(draft, "battles")), past)
    count(draft, past.result)
    if count(draft, f"{past.result}:{genre}") == 1 and past.result == "won":
        count(draft, "genres-won")


def _feats(draft: Draft, battle: Battle) -> None:
    you = battle.you
    feats = {
        "upset": edge(draft.rules, you.card.genre, battle.foe.card.genre) < 0,
        "flawless": battle.your_hp == you.stats.hp,
        "close-call": battle.your_hp * _CLOSE_CALL <= you.stats.hp,
        "one-hit": len(battle.moves) == 1,
    }
    for feat, done in feats.items():
        if done:
            count(draft, feat)
