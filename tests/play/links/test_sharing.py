from datetime import timedelta

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from app.content.lexicons import lexicon
from app.core.errors import GamrError, Refusal
from app.forge.card import read
from app.ledger import jws
from app.play.game import today
from app.play.links.create import (
    challenge_link,
    challenge_result_link,
    gauntlet_result_link,
    last_battle,
    shared_fighter,
    signed_link,
)
from app.play.links.originals import forging
from app.play.links.results import noting
from app.play.saves.verify import verify_save
from app.poc.classic.catching import Catch
from app.poc.classic.commands import Flee
from app.poc.collection.facts import GoldGained, XpGained
from app.poc.collection.library import Start
from app.poc.model.card_sources import BuiltIn, Imported, SharedFighter
from app.poc.model.cards import GENRES, Manifest, Stats
from app.poc.model.tables import DEFENCES, LINEAGES, Defence
from app.poc.sharing.fighters import card_from
from app.verify.links import open_link
from tests.support import LIGHTHOUSE, beat_challenge, clear_gauntlet, forge_link

with_fixtures = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def a(friend):
    return friend("a", "rpg")


@pytest.fixture
def b(friend):
    return friend("b", "fps")


def link_of(game, fighter):
    return signed_link(game, "challenge", "classic-1", fighters=[fighter])


def rewards(facts):
    return [type(fact) for fact in facts if isinstance(fact, XpGained | GoldGained)]


def test_a_card_passes_from_a_to_b_to_c_and_the_result_comes_home(a, b, friend):
    card_id, link = forge_link(a)
    beat_challenge(b, link)
    b.emit(Catch())
    result = challenge_result_link(b, last_battle(b))
    c = friend("c", "fps")
    beat_challenge(c, challenge_link(b, card_id))
    c.emit(Catch())

    lineage = c.save.get(LINEAGES, card_id)
    assert (lineage.original.creator, lineage.sender, lineage.generation) == (a.did, b.did, 2)
    assert c.save.fighter(card_id) == a.save.fighter(card_id)

    report = open_link(result)
    assert (report.sender, report.replay.battles[0].result) == (b.did, "won")
    for note in noting(a, report):
        a.emit(note)
    assert a.save.get(DEFENCES, card_id) == Defence(report.tries - 1, 1, (b.did,), (b.did,))
    assert noting(a, report) == []
    assert noting(c, report) == []
    assert [verify_save(each.folder).fault for each in (a, b, c)] == [None] * 3


def test_the_first_forge_is_free_and_a_refused_one_costs_nothing(a):
    card_id, _ = forge_link(a)
    assert (a.player.gold, a.save.fighter(card_id).level) == (100, 3)
    for description, why in (
        (LIGHTHOUSE.upper(), "already own"),
        ("Pikachu goes to the beach", "Pikachu"),
        ("a snail knight on a long quest", "costs 150 gold"),
    ):
        with pytest.raises(Refusal, match=why):
            a.emit(forging(a, description))
    assert (a.player.gold, a.player.owned) == (100, 2)


def test_someone_with_no_starter_borrows_one_and_keeps_the_remix(a, friend):
    card_id, link = forge_link(a)
    newcomer = friend("newcomer")
    assert rewards(beat_challenge(newcomer, link)) == [GoldGained]
    newcomer.emit(Catch())
    newcomer.emit(Start("puzzle"))
    assert (newcomer.player.active, newcomer.save.fighter(card_id).level) == ("portal", 3)


def test_only_three_first_wins_a_day_pay_and_never_ones_own_cards(a, b, clock):
    ids = ["rogue", "fable", "wizardry", "nethack", "fallout"]
    links = [link_of(a, SharedFighter(BuiltIn(each), 3)) for each in ids]
    order = [links[0], links[0], challenge_link(b, "overwatch"), *links[1:4]]
    assert [bool(rewards(beat_challenge(b, link))) for link in order] == [1, 0, 0, 1, 1, 0]
    clock.now += timedelta(days=1)
    assert rewards(beat_challenge(b, links[4])) == [XpGained, GoldGained]
    assert b.player.offer is None


def test_a_challenger_is_matched_unless_full_strength_is_chosen(a, b):
    challenge = open_link(link_of(a, SharedFighter(BuiltIn("fable"), 40, 3, Stats(10, 10, 10, 10))))
    for full, expected in ((False, (3, 1, 0)), (True, (40, 3, 10))):
        b.emit(challenge.accept(today(b), full))
        foe = b.player.encounter.battle.foe
        assert (foe.level, foe.stage, foe.training.atk) == expected
        b.emit(Flee())


@pytest.mark.parametrize(
    ("lie", "why"),
    [
        ({"level": 99}, "claims level 99"),
        ({"level": 0}, "claims level 0"),
        ({"training": Stats(atk=2)}, "more training"),
        ({"level": 50, "training": Stats(spd=11)}, "more training"),
        ({"training": Stats(hp=-1)}, "more training"),
        ({"stage": 2}, "claims a stage"),
        ({"level": 50, "stage": 4, "source": BuiltIn("tetris")}, "claims a stage"),
        ({"source": BuiltIn("half-life-3")}, "no game “half-life-3”"),
        ({"source": Imported(Manifest("doom", "Doom", "fps"))}, "not well formed"),
        ({"generation": -1}, "no version of the rules"),
    ],
)
def test_a_signed_link_that_breaks_the_rules_is_refused(a, lie, why):
    with pytest.raises(GamrError, match=why):
        open_link(link_of(a, replace(shared_fighter(a, "undertale"), **lie)))


def test_a_card_made_before_the_stricter_filter_stays_valid(a):
    claims = {"forge": 1, "text": "pikachoo goes to school", "title": ""}
    signature = jws.signature_of(jws.sign(a.identity, "card", claims))
    honest = shared_fighter(a, forge_link(a)[0])
    source = replace(honest.source, **claims, signature=signature)
    card = open_link(link_of(a, replace(honest, source=source))).challenger.card
    assert card.tagline == "Pikachoo goes to school"


@pytest.mark.parametrize(
    ("description", "version"),
    [("A frog knight errant", 1), ("a frog called Sir Hops", 2), ("猫が空を飛ぶ", 2)],
)
def test_a_card_is_signed_under_the_oldest_version_that_makes_it(a, description, version):
    assert forging(a, description).original.forge == version


def test_an_original_needs_its_creators_signature_and_an_original_name(a, b):
    honest = shared_fighter(a, forge_link(a)[0])
    for lie in ({"creator": b.did}, {"title": "Mine"}, {"creator": "nobody"}, {"signature": "a.b"}):
        with pytest.raises(GamrError, match="creator's signature"):
            open_link(link_of(b, replace(honest, source=replace(honest.source, **lie))))
    for claims, why in (
        ({"forge": 1, "text": "pikachu on a skateboard", "title": ""}, "Pikachu"),
        ({"forge": 99, "text": LIGHTHOUSE, "title": ""}, "newer"),
    ):
        signature = jws.signature_of(jws.sign(a.identity, "card", claims))
        source = replace(honest.source, **claims, signature=signature)
        with pytest.raises(GamrError, match=why):
            open_link(link_of(a, replace(honest, source=source)))


def test_text_from_a_link_loses_its_control_characters(a):
    game = Manifest("import-" + "0" * 20, "<b>Evil\u202e\x1b[2J\nGame", "rpg")
    assert (
        open_link(link_of(a, SharedFighter(Imported(game), 3))).challenger.card.name
        == "<b>Evil[2J Game"
    )


def test_a_gauntlet_result_holds_and_a_false_one_does_not(a, clock):
    clear_gauntlet(a)
    told = open_link(gauntlet_result_link(a, clock().date())).result
    first, *rest = told.bouts
    for lie in (
        replace(told, day=told.day + timedelta(1)),
        replace(told, attempts=(9, 9, 9)),
        replace(told, bouts=told.bouts[:2]),
        replace(told, bouts=(replace(first, moves=first.moves[:-1]), *rest)),
        replace(told, bouts=(replace(first, moves=(*first.moves, 1)), *rest)),
        replace(told, bouts=(replace(first, result="lost"), *rest)),
    ):
        with pytest.raises(Refusal, match="does not follow"):
            open_link(signed_link(a, "result", "classic-1", result=lie))


def test_every_dex_card_round_trips(a):
    for card in a.rules.dex.values():
        assert open_link(link_of(a, SharedFighter(BuiltIn(card.id), 3))).challenger.card == card


wide = st.characters(min_codepoint=0x20000, max_codepoint=0x2A6D6)  # four bytes each


@with_fixtures
@given(
    st.text(min_size=10, max_size=150) | st.text(wide, min_size=100, max_size=100),
    st.text(max_size=32) | st.text(wide, min_size=32, max_size=32),
)
def test_any_original_round_trips_in_a_short_link(a, b, description, title):
    assume(not read(lexicon(1), description, title).refusal)
    original = forging(a, description, title).original
    link = link_of(b, SharedFighter(original, 50, 2, Stats(10, 9, 8, 7), generation=9999))
    assert len(link) < 1900
    assert open_link(link).challenger.card == card_from(a.rules, original)


@with_fixtures
@given(
    st.text(wide, min_size=80, max_size=80) | st.text("abc é", min_size=1).filter(str.strip),
    st.text(wide, min_size=100, max_size=100) | st.just(""),
    st.sampled_from(GENRES),
)
def test_any_import_round_trips_in_a_short_link(a, name, tagline, genre):
    source = Imported(Manifest("import-" + "5e" * 10, name[:80], genre, 18, 1999, tagline))
    link = link_of(a, SharedFighter(source, 50, 4, Stats(10, 9, 8, 7)))
    assert len(link) < 1900
    assert open_link(link).challenger.card == card_from(a.rules, source)


json_values = st.recursive(
    st.none() | st.booleans() | st.integers(-99, 99) | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["source", "from", "id", "level", "of", "bouts"]), inner)
    ),
)


@with_fixtures
@given(json_values)
def test_a_well_signed_link_of_any_shape_raises_only_our_error(a, junk):
    for kind, key in (("challenge", "fighters"), ("result", "result")):
        with pytest.raises(GamrError):
            open_link(signed_link(a, kind, "classic-1", **{key: junk}))
