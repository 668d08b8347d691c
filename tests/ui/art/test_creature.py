from hashlib import sha256
from itertools import pairwise

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage

from app.content.looks import look_of, scanner
from app.content.rulesets import classic
from app.forge.looks.look import Look
from app.poc.model.cards import GENRES
from app.ui.art.cache import PIXMAPS
from app.ui.art.creatures.bosses import BOSSES
from app.ui.art.creatures.creature import creature_pixmap
from app.ui.art.creatures.faces import MOODS
from app.ui.art.creatures.gear.costumes import COSTUMES
from app.ui.art.creatures.gear.props import PROPS
from app.ui.art.creatures.gear.relics import RELICS
from app.ui.art.creatures.kinds import KINDS
from app.ui.art.creatures.pose import Pose
from app.ui.art.creatures.sticker import draw_likeness
from app.ui.art.creatures.traits import Likeness, colourway, traits_of
from app.ui.art.palette import ART
from app.ui.art.scenery import SCENES
from tests.support import slow

pytestmark = pytest.mark.usefixtures("qapp")

DEX = list(classic().dex.values())


def pixels(pixmap):
    image = pixmap.toImage()
    return bytes(image.constBits())


def covered(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return {at for at, alpha in enumerate(bytes(image.constBits())[3::4]) if alpha > 127}


def difference(one, other):
    return len(one ^ other) / len(one | other)


def likeness(index=0, **look):
    return Likeness(Look(**look), f"seed {index}", GENRES[index % len(GENRES)], "star")


def border_is_clear(pixmap):
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    alpha, side = bytes(image.constBits())[3::4], image.width()
    return not any(alpha[:side] + alpha[-side:] + alpha[::side] + alpha[side - 1 :: side])


def test_looks_do_not_depend_on_the_id_the_name_or_the_cache():
    before = pixels(creature_pixmap(DEX[0], 96, 1))
    PIXMAPS.clear()
    assert pixels(creature_pixmap(replace(DEX[0], id="x", name="X"), 96, 1)) == before


def test_every_creature_differs_even_without_its_emblem():
    pictures = {pixels(creature_pixmap(replace(card, emblem=""), 64, 1)) for card in DEX}
    assert len(pictures) == len(DEX) == 150


@pytest.mark.parametrize("genre", GENRES)
@slow
def test_every_stage_and_pose_differs_and_stays_inside_the_square(genre):
    for card in (card for card in DEX if card.genre == genre):
        pictures = {
            (stage, pose): creature_pixmap(card, 100, 1, stage=stage, pose=pose)
            for stage in range(1, 5)
            for pose in Pose
        }
        assert len(set(map(pixels, pictures.values()))) == len(pictures), card.name
        assert [key for key in pictures if not border_is_clear(pictures[key])] == [], card.name


@pytest.mark.parametrize(("size", "dpr"), [(40, 1), (55, 1.5), (520, 1)])
def test_the_border_is_clear_at_other_sizes(size, dpr):
    for card in DEX[::7]:
        for pose in (Pose.IDLE, Pose.ATTACK, Pose.HAPPY):
            pixmap = creature_pixmap(card, size, dpr, stage=4, pose=pose)
            assert (pixmap.width(), pixmap.devicePixelRatio()) == (round(size * dpr), dpr)
            assert border_is_clear(pixmap), (card.name, pose)


def test_no_two_dex_cards_share_kind_costume_and_colour():
    looks = [look_of(card) for card in DEX]
    assert all(look.kind and look.colour and look.accent for look in looks)
    assert len({(look.kind, look.costume, look.colour) for look in looks}) == len(DEX)


def test_each_legendary_and_no_other_card_has_a_relic_of_its_own():
    relics = {card.id: look_of(card).relic for card in DEX if look_of(card).relic}
    assert set(relics) == {card.id for card in DEX if card.rarity == "legendary"}
    assert sorted(relics.values()) == sorted(RELICS)


def test_each_boss_has_a_picture_of_its_own_whatever_its_seed():
    bosses = [replace(DEX[0], source="boss", id=key) for key in BOSSES]
    pictures = {pixels(creature_pixmap(card, 64, 1)) for card in (DEX[0], *bosses)}
    assert len(pictures) == len(BOSSES) + 1


def test_an_import_is_drawn_from_its_title():
    card = replace(DEX[0], source="imported", name="Untitled Goose Game")
    assert look_of(card).kind == "goose"
    assert pixels(creature_pixmap(card, 64, 1)) != pixels(creature_pixmap(DEX[0], 64, 1))


@pytest.mark.parametrize("language", ["en", "es", "fr", "de", "ru", "ja", "zh", "ko", "emoji"])
def test_every_word_names_a_part_that_can_be_drawn(language):
    parts = {"colour": ART.colourways, "prop": PROPS, "mood": MOODS, "scene": SCENES}
    parts |= dict.fromkeys(["being", "thing", "wearer"], KINDS)
    parts |= dict.fromkeys(["role", "costume"], COSTUMES)
    senses = scanner().language(language).vocabulary.values.values()
    named = {each for sense in senses for each in sense.items()}
    assert [(sense, name) for sense, name in named if name not in parts[sense]] == []
    assert len({name for _, name in named} & set(KINDS)) >= 100


def test_every_kind_has_an_outline_of_its_own_which_each_evolution_changes():
    young = set()
    for index, kind in enumerate(KINDS):
        stages = [
            covered(draw_likeness(likeness(index, kind=kind), 64, 1, stage, silhouette=True))
            for stage in range(1, 5)
        ]
        assert min(difference(*pair) for pair in pairwise(stages)) > 0.02, kind
        assert difference(stages[0], stages[3]) > 0.15, kind
        young.add(frozenset(covered(draw_likeness(likeness(kind=kind), 64, 1, silhouette=True))))
    assert len(young) == len(KINDS) >= 40


def test_parts_combine_in_any_pose_and_stay_inside_the_square():
    costumes, held, moods, poses = list(COSTUMES), [*PROPS, *KINDS], list(MOODS), list(Pose)
    for index, kind in enumerate([*KINDS, None] * 2):
        look = {
            "costume": costumes[index % len(costumes)],
            "prop": held[index % len(held)],
            "mood": moods[index % len(moods)],
        }
        stage, pose = index % 4 + 1, poses[index % 7 % len(poses)]
        picture = draw_likeness(likeness(index, kind=kind, **look), 80, 1, stage, pose)
        assert border_is_clear(picture), (kind, look, stage, pose)


@pytest.mark.parametrize(
    ("part", "names"), [("costume", COSTUMES), ("prop", PROPS), ("mood", MOODS)]
)
def test_every_part_shows(part, names):
    looks = [likeness(kind="bear", **{part: name}) for name in names]
    assert len({pixels(draw_likeness(look, 64, 1)) for look in looks}) == len(names)


def test_what_a_seed_picks_is_pinned():
    """A part added to a list must change no card."""
    digest = sha256()
    for index, kind in enumerate(["cat", "dragon", "robot", "slime", "person", None] * 35):
        each = likeness(index + index // 6, kind=kind)
        traits, colours = traits_of(each), [colour.name() for colour in colourway(each)]
        parts = (traits.face.eyes.white, traits.kind.torso.outline, len(traits.weapon))
        digest.update(repr((colours, parts, traits.arms, traits.lean)).encode())
    assert digest.hexdigest()[:16] == "ce2f0b3512ab7b0e"


def test_a_silhouette_hides_the_emblem():
    one, other = replace(DEX[0], emblem="skull"), replace(DEX[0], emblem="no such emblem")
    assert pixels(creature_pixmap(one, 96, 1)) != pixels(creature_pixmap(other, 96, 1))
    assert pixels(creature_pixmap(one, 96, 1, silhouette=True)) == pixels(
        creature_pixmap(other, 96, 1, silhouette=True)
    )
