import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QFontMetricsF

from app.content.rulesets import classic
from app.poc.model.cards import RARITIES, Stats
from app.ui.art.cache import PIXMAPS, PixmapCache
from app.ui.art.card import card_back_pixmap, card_pixmap
from app.ui.art.face.lettering import fit, wrapped
from app.ui.art.shapes import canvas
from app.ui.theme import fonts
from app.ui.theme.tokens import TABLES

pytestmark = pytest.mark.usefixtures("qapp")

DEX = list(classic().dex.values())
CARD = DEX[0]


def pixels(pixmap):
    image = pixmap.toImage()
    return bytes(image.constBits())


@pytest.mark.parametrize("width", [72, 150, 420])
def test_a_card_is_the_same_each_time_and_has_clear_corners(width):
    card = card_pixmap(CARD, width, 2, level=7)
    PIXMAPS.clear()
    assert pixels(card_pixmap(CARD, width, 2, level=7)) == pixels(card)
    assert card.deviceIndependentSize().toTuple() == pytest.approx((width, width * 1.4), abs=0.5)
    assert card.toImage().pixelColor(0, 0).alpha() == 0


def test_every_card_differs():
    assert len({pixels(card_pixmap(card, 72, 1)) for card in DEX}) == 150


@pytest.mark.parametrize("width", [72, 150, 300])
def test_rarity_stage_level_and_style_all_show(width):
    cards = [card_pixmap(replace(CARD, rarity=rarity), width, 1) for rarity in RARITIES]
    cards += [card_pixmap(CARD, width, 1, stage=stage) for stage in (2, 3, 4)]
    cards += [card_pixmap(CARD, width, 1, level=level) for level in (1, 100)]
    cards += [card_pixmap(CARD, width, 1, style=TABLES["arcade"])]
    cards += [card_back_pixmap(width, 1, style) for style in TABLES.values()]
    assert len(set(map(pixels, cards))) == len(cards)


def test_an_unmet_card_gives_away_only_its_clue():
    other = replace(CARD, name="X", rating=18, base=Stats(1, 2, 3, 4))
    assert pixels(card_pixmap(other, 300, 1, unmet=True)) == pixels(
        card_pixmap(CARD, 300, 1, unmet=True)
    )
    clues = CARD, replace(CARD, year=2020), replace(CARD, tagline="Y")
    for width in (152, 300):
        assert len({pixels(card_pixmap(each, width, 1, unmet=True)) for each in clues}) == 3


@pytest.mark.parametrize("width", [60, 128, 350])
@pytest.mark.parametrize(
    "name",
    ["", "Go", "W" * 32, "The Legend of the Very Long Name", "超" * 32, "لعبة " * 6, "🎮" * 32],
)
def test_a_name_fits_its_box(name, width):
    font, lines = fit(name, QRectF(0, 0, width, 30), fonts.title, 17, 8)
    assert len(lines) <= 2
    assert max(map(QFontMetricsF(font).horizontalAdvance, lines)) <= width


def test_no_name_in_the_dex_is_cut_short_in_the_library():
    for card in DEX:
        assert " ".join(fit(card.name, QRectF(0, 0, 127, 30), fonts.title, 17, 9)[1]) == card.name


@pytest.mark.parametrize("text", ["Sir Hops crosses the swamp, " * 7, "超" * 130, "🐸 " * 60])
def test_a_long_description_is_wrapped_whole(text):
    font = fonts.text(12)
    lines = wrapped(text, font, 250)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert max(map(QFontMetricsF(font).horizontalAdvance, lines)) <= 251


def test_the_end_of_the_longest_description_shows():
    words = "Sir Hops crosses the swamp, " * 7
    one, other = (replace(CARD, tagline=words + end) for end in ("home", "away"))
    assert pixels(card_pixmap(one, 300, 1)) != pixels(card_pixmap(other, 300, 1))


def test_the_cache_drops_the_least_recently_used():
    cache, made = PixmapCache(2 << 20), []

    def make(key):
        made.append(key)
        return canvas(512, 512, 1)

    for key in "abacab":
        cache.get(key, lambda key=key: make(key))
    assert made == list("abcb")
