"""Codes that a browser wrote, on the page of a card in 1/. Mend the code, never the sample."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from app.play.game import Game
from app.play.links.guests import open_arrival
from app.store.folder import Folder


@pytest.mark.parametrize(
    ("code", "tries", "moves", "hp"),
    [
        ("gamr://g/banbxhmkaycabdnfpzcp", 1, (1,), (0, 109)),
        ("gamr://g/banbxhmkaycacblgqxaq", 2, (1, 1), (0, 43)),
    ],
)
def test_a_reply_code_replays(tmp_path, clock, code, tries, moves, hp):
    sample = shutil.copytree(Path(__file__).with_name("1"), tmp_path / "sample")
    with closing(Game(Folder(sample), clock)) as game:
        guest = open_arrival(game, code)
    battle = guest.battle
    assert (guest.rules.id, guest.tries, battle.moves) == ("classic-2", tries, moves)
    assert (battle.you.card.name, battle.foe.card.name) == ("Pipe Mania", "Portal")
    assert (battle.your_hp, battle.foe_hp) == hp
