"""A guest's reply, as the commands print it."""

from typing import TYPE_CHECKING

from app.cli import json_output
from app.cli.output import show

if TYPE_CHECKING:
    from app.ledger.reply_codes import Reply
    from app.play.game import Game


def describe_guest(game: "Game", reply: "Reply", as_json: bool) -> None:
    """`result` and `fighter` are the guest's, as a result link's are its sender's."""
    from app.play.links.guests import open_reply

    guest = open_reply(game, reply)
    battle = guest.battle
    you, card, turns = battle.you, battle.foe, len(battle.moves)
    value = {
        "kind": "reply",
        "signed": False,
        "sender": None,
        "sender_name": None,
        "result": battle.result,
        "tries": guest.tries,
        "turns": turns,
        "fighter": json_output.fighter(you.fighter()),
        "card": json_output.fighter(card.fighter()),
        "guest_hp": battle.your_hp,
        "card_hp": battle.foe_hp,
    }
    ending = "fell to" if battle.result == "won" else "held against"
    show(
        as_json,
        value,
        "An unsigned guest's reply, which follows from the rules and pays nothing.",
        f"{card.card.name} {ending} {you.card.name} on turn {turns} of try {guest.tries}.",
        *(
            f"{side.card.name}: {hp}/{side.stats.hp} HP"
            for side, hp in ((card, battle.foe_hp), (you, battle.your_hp))
        ),
    )
