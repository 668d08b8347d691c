import pytest
from PySide6.QtGui import QColor

from app.content.rulesets import league
from app.poc.modes.playthrough.content import content_of
from app.ui.kit.skin import ON_BAR, ON_PAPER, on_felt
from app.ui.modes.playthrough.scenery import scenery_pixmap
from app.ui.theme.tokens import PAPER, TABLES

WORDS, INDICATOR = 4.5, 3


def contrast(first, second):
    def luminance(colour):
        red, green, blue = (
            part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
            for part in colour.getRgbF()[:3]
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, (first, second)))
    return (light + 0.05) / (dark + 0.05)


def too_faint(tokens, least, inks, grounds):
    ratios = {
        (ink, ground): contrast(getattr(tokens, ink), getattr(tokens, ground))
        for ink in inks.split()
        for ground in grounds.split()
    }
    return {pair: round(ratio, 2) for pair, ratio in ratios.items() if ratio < least}


@pytest.mark.parametrize("style", TABLES.values(), ids=TABLES)
def test_every_table_style_can_be_read(style):
    assert not too_faint(style, WORDS, "words words_soft", "felt panel")
    assert not too_faint(style, WORDS, "good warn bad", "panel")
    assert not too_faint(style, WORDS, "card_words", "card")
    assert not too_faint(style, INDICATOR, "turn card_edge button", "felt panel")
    assert not too_faint(style, INDICATOR, "ink", "card")


def test_the_paper_can_be_read():
    assert not too_faint(PAPER, WORDS, "ink ink_soft pick good bad gold_ink", "sheet card well")
    assert not too_faint(PAPER, WORDS, "good", "good_tint")
    assert not too_faint(PAPER, WORDS, "bad", "bad_tint")
    assert not too_faint(PAPER, INDICATOR, "edge", "sheet card")


@pytest.mark.parametrize("skin", [ON_PAPER, ON_BAR, *map(on_felt, TABLES.values())])
def test_every_control_can_be_read(skin):
    assert not too_faint(skin, WORDS, "ink", "face tint")
    assert not too_faint(skin, WORDS, "on_fill", "fill")
    assert not too_faint(skin, INDICATOR, "pick edge", "face")


@pytest.mark.parametrize("era", [each.id for each in content_of(league()).eras])
@pytest.mark.parametrize("style", TABLES.values(), ids=TABLES)
def test_words_and_paths_can_be_read_on_every_eras_scenery(qapp, style, era):
    picture = scenery_pixmap(era, style, 450, 270, 1).toImage()
    grounds = {picture.pixel(x, y) for x in range(12, 440, 3) for y in range(12, 260, 3)}
    assert min(contrast(style.words, QColor(each)) for each in grounds) >= WORDS
    assert min(contrast(style.turn, QColor(each)) for each in grounds) >= INDICATOR
