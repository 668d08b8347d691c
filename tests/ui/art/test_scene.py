from itertools import groupby

import pytest
from PySide6.QtCore import QRectF

from app.content.rulesets import classic
from app.ui.art.cache import painting
from app.ui.art.creatures.traits import likeness_of, scene_of
from app.ui.art.palette import PAINTS
from app.ui.art.scene import paint_scene
from app.ui.art.shapes import canvas


@pytest.mark.parametrize("scene", ["night", "graveyard", "desert", "beach"])
def test_a_wide_scene_has_one_sun_or_moon(qapp, scene):
    card = next(
        each for each in classic().dex.values() if scene_of(likeness_of(each).look) == scene
    )
    picture = canvas(400, 100, 1)
    with painting(picture) as painter:
        paint_scene(painter, QRectF(0, 0, 400, 100), card)
    image = picture.toImage()
    lit = (image.pixelColor(x, 20) == PAINTS["glow"] for x in range(400))
    assert sum(is_lit and len(list(run)) > 10 for is_lit, run in groupby(lit)) == 1
