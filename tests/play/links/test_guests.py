from contextlib import closing

import pytest

from app.core.errors import Refusal, TooNew
from app.play.game import Game
from app.play.links.guests import SEEDS, open_arrival
from app.poc.classic.catching import Skip
from app.poc.collection.growth import Train
from app.poc.collection.library import Start, Use
from app.poc.modes.hunt.commands import Hunt
from tests.guests import play_as_guest, reply_to, spell
from tests.support import fight_on, forge_link


@pytest.fixture
def card(game):
    game.emit(Start("puzzle"))
    return forge_link(game)[0]


@pytest.mark.parametrize(("loan", "tries", "move"), [(0, 1, 1), (1, 2, 4), (2, SEEDS + 5, 3)])
def test_a_reply_replays_to_the_same_hp_and_changes_nothing(game, card, loan, tries, move):
    fields, hp = play_as_guest(game, card, loan, tries, move)
    head = game.save.head
    guest = open_arrival(game, spell(*fields))
    assert (guest.battle.your_hp, guest.battle.foe_hp, guest.tries) == (*hp, tries)
    assert (guest.battle.foe.card.id, game.save.head) == (card, head)


def test_each_try_has_a_seed_of_its_own(game, card):
    codes = (reply_to(game, card, tries=tries) for tries in (1, 2, 3))
    assert len({open_arrival(game, code).battle.seed for code in codes}) == 3


def test_a_reply_outlasts_growth_and_a_new_key(game, card):
    code = reply_to(game, card)
    before = open_arrival(game, code)
    game.emit(Use(card))
    game.emit(Train(card, "atk"))
    for _ in range(8):
        game.emit(Hunt())
        fight_on(game)
        if game.player.offer:
            game.emit(Skip())
    assert game.save.fighter(card).level > 3
    game.folder.key.unlink()
    with closing(Game(game.folder)) as later:
        later.rekey()
        assert open_arrival(later, code) == before


def test_another_saves_reply_is_refused_even_for_the_same_game(game, card, friend):
    with pytest.raises(Refusal, match="someone else's challenge"):
        open_arrival(friend("b", "puzzle"), reply_to(game, "portal"))


def test_a_sound_checksum_does_not_excuse_an_untrue_battle(game, card):
    (stem, tries, hp, moves), _ = play_as_guest(game, card)
    for fields in (
        (stem, tries, hp + 1, moves),
        (stem, tries, hp, moves[:-1]),
        (stem, tries, hp, [*moves, 1]),
        (stem, tries, hp, [0, *moves]),
        (stem, tries, hp, [6, 1]),
        ([*stem[:-1], 3], tries, hp, moves),
    ):
        with pytest.raises(Refusal, match="does not follow"):
            open_arrival(game, spell(*fields))
    with pytest.raises(TooNew, match="newer version"):
        open_arrival(game, spell([31, *stem[1:]], tries, hp, moves))
