"""All that the page says, in the window's language, and the turns that its script plays."""

from typing import Any

from msgspec.structs import replace

from app.ledger import reply_codes
from app.play.links.guests import GuestBout, Invitation
from app.poc.classic.battle import begin
from app.poc.classic.facts import BattleBegan
from app.poc.classic.odds import move_odds, quickest_move
from app.poc.combat.damage import edge
from app.poc.combat.facts import Strike
from app.poc.model.facts import narrate
from app.poc.model.names import percent
from app.poc.model.ruleset import BattleRules, Ruleset
from app.poc.model.stats import Combatant
from app.ui.i18n.words import card_name, describe, genre_name, level_name, rarity_name, tagline, tr
from app.ui.widgets.matchup import cry_of, edge_words

Json = dict[str, Any]


def contents(invitation: Invitation) -> Json:
    """The template's values. `data` is for the script, and the rest is printed."""
    challenge, bouts = invitation.challenge, invitation.bouts
    rules, sent = challenge.rules, challenge.challenger
    sender = challenge.sender_name or tr("A friend")
    longest = max(len(turns) for bout in bouts for turns in bout.seeds)
    return {
        "link": challenge.link,
        "taunt": challenge.taunt,
        "words": _printed_words(sent, sender),
        "bouts": [_printed_bout(rules, bout, f"loan{place}") for place, bout in enumerate(bouts)],
        "data": {
            "id": f"gamr-tries-{invitation.tag}",
            "reply": {"prefix": reply_codes.PREFIX, "version": reply_codes.VERSION},
            "words": _script_words(card_name(sent.card), longest),
            "bouts": [_played_bout(rules.battle, bout) for bout in bouts],
        },
    }


def _printed_words(sent: Combatant, sender: str) -> dict[str, str]:
    return {
        "dare": tr("Can you beat {name}?", name=card_name(sent.card)),
        "sent_by": tr("{name} challenges you", name=sender),
        "caption": tr("Sent by: {who}", who=sender),
        "card": f"{describe(sent.card, sent.level)}. {tagline(sent.card)}",
        "borrow": tr("Borrow a fighter to begin"),
        "no_script": tr("This is only a preview. Open the file in a browser to play."),
        "have_gamr": tr("Have Gamr? Drop this file on its window to fight with your own cards."),
        "open_in_gamr": tr("Open in Gamr"),
        "challenge": tr("Challenge"),
        "borrowed": tr("Borrowed"),
        "how": tr("You fight at the same level, and you move first. Harder blows miss more often."),
        "log": tr("Battle log"),
        "damage": tr("damage"),
        "quickest": tr("Quickest"),
        "send_back": tr(
            "Send this code back, and {name} can watch the battle in Gamr.", name=sender
        ),
        "reply_code": tr("Reply code"),
        "last_reply": tr("Your last reply code"),
        "copy_reply": tr("Copy reply"),
        "rematch": tr("Rematch"),
        "change": tr("Borrow another fighter"),
    }


def _script_words(name: str, longest: int) -> Json:
    """The script fills in any braces that are left."""
    return {
        "try": tr("Try {number}"),
        "hp": tr("{hp} / {full} HP"),
        "finishes": tr("Finishes {chance}"),
        "turns": [tr("{count} turn|{count} turns", count=n) for n in range(1, longest + 1)],
        "copied": tr("Copied. Paste it anywhere."),
        "copy_by_hand": tr("The code is selected: copy it from there."),
        "endings": {
            "you": {
                "kicker": tr("Victory"),
                "verdict": tr("You beat {name}", name=name),
                "message": tr("I beat {name}! Paste this into Gamr to watch:", name=name),
            },
            "foe": {
                "kicker": tr("Defeat"),
                "verdict": tr("{name} wins", name=name),
                "message": tr("{name} beat me. Paste this into Gamr to watch:", name=name),
            },
        },
    }


def _printed_bout(rules: Ruleset, bout: GuestBout, art: str) -> Json:
    you, foe = bout.loan.you, bout.loan.foe
    matchup = edge(rules, you.card.genre, foe.card.genre)
    return {
        "you": _plate(you, art),
        "foe": _plate(foe, "foe"),
        "edge": matchup,
        "matchup": edge_words(matchup),
        "chance": tr("{chance} to win", chance=percent(bout.loan.chance)),
        "opening": narrate(BattleBegan("", you, foe), tr),
        "moves": [
            {
                "name": tr(move.attack.name),
                "damage": f"{move.low}–{move.high}",
                "hits": tr("Hits {chance}", chance=f"{move.attack.accuracy}%"),
            }
            for move in move_odds(rules.battle, begin("", you, foe))
        ],
    }


def _plate(fighter: Combatant, art: str) -> dict[str, str]:
    card = fighter.card
    return {
        "art": art,
        "hit": f"hit-{card.genre}",
        "name": card_name(card),
        "genre": genre_name(card.genre),
        "rarity": rarity_name(card.rarity),
        "level": level_name(fighter.level),
    }


def _played_bout(rules: BattleRules, bout: GuestBout) -> Json:
    """A turn is the place in `blows` of each move's blow, and then of the reply."""
    you, foe = bout.loan.you, bout.loan.foe
    places: dict[Strike, int] = {}

    def place(strike: Strike) -> int:
        return places.setdefault(replace(strike, hp=0), len(places))

    seeds = [[[*map(place, turn.moves), place(turn.reply)] for turn in each] for each in bout.seeds]
    states = (replace(begin("", you, foe), foe_hp=hp) for hp in range(1, foe.stats.hp + 1))
    return {
        "stem": bout.stem,
        "hp": {"you": you.stats.hp, "foe": foe.stats.hp},
        "seeds": seeds,
        "blows": [_blow(strike) for strike in places],
        "advice": [
            [quickest_move(rules, each), *(percent(move.finish) for move in move_odds(rules, each))]
            for each in states
        ],
    }


def _blow(strike: Strike) -> Json:
    return {
        "damage": strike.damage,
        "number": f"−{strike.damage}" if strike.damage else tr("Miss"),
        "cry": cry_of(strike),
        "strong": strike.crit or strike.effect > 100,
        "sentence": narrate(strike, tr),
    }
