from itertools import pairwise

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QImage

from app.content.rulesets import classic
from app.poc.model.cards import GENRES
from app.ui.art.cache import PIXMAPS
from app.ui.art.creatures.creature import creature_pixmap
from app.ui.art.creatures.faces import Pose
from app.ui.art.creatures.traits import colourway, traits_of

pytestmark = pytest.mark.usefixtures("qapp")

DEX = list(classic().dex.values())


def pixels(pixmap):
    image = pixmap.toImage()
    return bytes(image.constBits())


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


def test_neighbours_in_the_dex_never_share_both_body_and_colours():
    looks = [(traits_of(card).body, colourway(card)) for card in DEX]
    assert all(one != other for one, other in pairwise(looks))


def test_a_silhouette_hides_the_emblem():
    one, other = replace(DEX[0], emblem="skull"), replace(DEX[0], emblem="no such emblem")
    assert pixels(creature_pixmap(one, 96, 1)) != pixels(creature_pixmap(other, 96, 1))
    assert pixels(creature_pixmap(one, 96, 1, silhouette=True)) == pixels(
        creature_pixmap(other, 96, 1, silhouette=True)
    )
