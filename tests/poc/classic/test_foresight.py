import pytest
from msgspec.structs import replace

from app.poc.classic.battle import begin, take_turn
from app.poc.classic.foresight import foresee
from app.poc.model.cards import Fighter
from app.poc.model.stats import combatant


@pytest.mark.parametrize("first", range(0, 150, 25))
def test_every_way_to_play_meets_the_foreseen_turns_and_ends_within_them(rules, first):
    cards = list(rules.dex.values())
    for other in range(3, 150, 25):
        you, foe = (combatant(rules, Fighter(cards[each], 3)) for each in (first, other))
        seed = f"{first}/{other}"
        standing = [begin(seed, you, foe)]
        for turn in foresee(rules.battle, seed, you, foe):
            assert standing, "a turn was carried that no battle reaches"
            reached = {}
            for before in standing:
                for move, foreseen in enumerate(turn.moves, 1):
                    after, strikes = take_turn(rules.battle, before, move)
                    for real, carried in zip(strikes, (foreseen, turn.reply), strict=False):
                        assert real == replace(carried, hp=real.hp)
                    if not after.result:
                        reached[after.your_hp, after.foe_hp] = after
            standing = list(reached.values())
        assert standing == []
