from datetime import date, timedelta
from itertools import pairwise

from app.content.rulesets import league
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.maps import map_of
from app.poc.modes.playthrough.setup import daily_setup, first_party, lent
from app.poc.modes.playthrough.tables import Setup

RULES = league()
CONTENT = content_of(RULES)
YEAR = [daily_setup(RULES, date(2027, 1, 1) + timedelta(days)) for days in range(365)]


def test_a_year_of_dailies_has_no_dead_end_no_stranded_stop_and_no_crossing():
    for setup in YEAR:
        assert first_party(RULES, setup).members
        columns = map_of(RULES, setup)
        assert [stop.kind for stop in columns[-1]] == ["boss"]
        for stops, ahead in pairwise(columns):
            lanes = [lane for stop in stops for lane in stop.onward]
            assert all(stop.onward for stop in stops)
            assert lanes == sorted(lanes)
            assert set(lanes) == set(range(len(ahead)))


def test_dailies_differ_and_between_them_bring_every_boss_and_event():
    assert len({each.seed for each in YEAR}) == 365
    names = {stop.name for each in YEAR[:60] for stops in map_of(RULES, each) for stop in stops}
    assert names >= {*CONTENT.bosses, *CONTENT.events}


def test_wild_games_come_from_their_eras_years():
    for stops in map_of(RULES, YEAR[0]):
        first, last = CONTENT.eras[stops[0].depth // len(CONTENT.columns)].years
        foes = [foe for stop in stops if stop.foes for foe in stop.foes.members]
        assert all(first <= foe.card.year <= last for foe in foes if foe.card.source == "dex")


def test_a_seed_gives_one_map_whoever_plays_it():
    one, other = (Setup("SAME", lent([RULES.dex[key]])) for key in ("portal", "tetris"))
    assert map_of(RULES, one) == map_of(RULES, other)


def test_new_game_plus_keeps_the_map_and_hardens_its_foes():
    team = lent([RULES.dex["portal"]])
    plain, hard = (map_of(RULES, Setup("SAME", team, plus))[-1][0] for plus in (0, 10))
    assert plain.name == hard.name
    assert hard.foes.fighter.level > plain.foes.fighter.level
    assert hard.foes.fighter.stats.hp > plain.foes.fighter.stats.hp * 1.1
    assert set(hard.foes.perks) > set(plain.foes.perks)
