import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage

from app.poc.model import names
from app.poc.model.cards import GENRES, RARITIES
from app.ui.art import badges, effects
from app.ui.art.cache import painting
from app.ui.art.glyphs import glyph_pixmap, paint_emblem
from app.ui.art.palette import INK
from app.ui.art.shapes import canvas

pytestmark = pytest.mark.usefixtures("qapp")

MARKS = [
    (badges.paint_genre_mark, badges.genre_colour, GENRES),
    (badges.paint_rarity_mark, badges.rarity_colour, RARITIES),
    (badges.paint_rating_mark, badges.rating_colour, tuple(names.RATING)),
]


def painted(paint, *values, **options):
    """RGBA bytes. Also checks that the painter is handed back as it was."""
    pixmap = canvas(64, 64, 1)
    with painting(pixmap) as painter:
        before = (painter.transform(), painter.opacity(), painter.pen())
        paint(painter, QRectF(0, 0, 64, 64), *values, **options)
        assert (painter.transform(), painter.opacity(), painter.pen()) == before
    image = pixmap.toImage().convertToFormat(QImage.Format.Format_RGBA8888)
    return bytes(image.constBits())


def luminance(colour):
    red, green, blue = (
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in colour.getRgbF()[:3]
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize(("paint", "colour", "values"), MARKS)
def test_each_mark_has_its_own_outline_and_carries_white_text(paint, colour, values):
    assert len({painted(paint, value)[3::4] for value in values}) == len(values)
    for value in values:
        assert 1.05 / (luminance(colour(value)) + 0.05) >= 4.5, value


def test_an_unknown_emblem_is_a_gamepad():
    assert painted(paint_emblem, "no such emblem", INK) == painted(paint_emblem, "gamepad", INK)
    assert any(painted(paint_emblem, "gamepad", INK))


def test_a_glyph_pixmap_carries_its_pixel_ratio():
    pixmap = glyph_pixmap("sword", 20, INK, 1.5)
    assert (pixmap.width(), pixmap.devicePixelRatio()) == (30, 1.5)


def test_hits_differ_by_genre_moment_and_strength():
    frames = [
        painted(effects.paint_hit, genre, t, strong=strong)
        for genre in GENRES
        for t in (0.2, 0.5, 0.8)
        for strong in (False, True)
    ]
    assert all(map(any, frames))
    assert len(set(frames)) == len(frames)


@pytest.mark.parametrize("t", [0, 1])
def test_effects_leave_nothing_at_either_end(t):
    assert not any(painted(effects.paint_confetti, t, "seed"))
    assert not any(any(painted(effects.paint_hit, genre, t)) for genre in GENRES)


def test_confetti_follows_its_seed():
    first, again, other = (painted(effects.paint_confetti, 0.4, seed) for seed in "aab")
    assert first == again != other


def test_rays_fade_towards_their_rim():
    alpha = painted(effects.paint_rays, 0.3, INK)[3::4]
    assert alpha[32 * 64 + 32] > 150
    assert max(alpha[:64]) < 16
