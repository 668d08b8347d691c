"""The typefaces: a serif for titles and Figtree for everything read or pressed."""

from functools import cache
from importlib import import_module
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase

REGULAR, MEDIUM, BOLD, HEAVY = 420, 560, 700, 820
TITLE_FACE = "fontpkg_dm_serif_display", "DMSerifDisplay-Regular.ttf"
TEXT_FACE = "fontpkg_figtree", "Figtree[wght].ttf"


def file_of(package: str, file: str) -> Path:
    """Where a typeface's package keeps it."""
    return Path(import_module(package).ROOT, "files", file)


@cache
def _family(package: str, file: str) -> str:
    path = file_of(package, file)
    return QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(path)))[0]


@cache
def _title_family() -> str:
    if QFontDatabase.hasFamily("Gloock"):
        return "Gloock"
    return _family(*TITLE_FACE)


@cache
def text(size: int = 15, weight: int = REGULAR, spacing: float = 0) -> QFont:
    """Figtree at a size in pixels. The font is shared: copy it before changing it."""
    font = QFont(_family(*TEXT_FACE))
    font.setPixelSize(max(1, size))
    # setWeight alone would draw the Light instance with a fake bold.
    font.setVariableAxis(QFont.Tag("wght"), weight)
    font.setFeature(QFont.Tag("tnum"), 1)
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    if spacing:
        font.setLetterSpacing(QFont.SpacingType.AbsoluteSpacing, spacing)
    return font


@cache
def title(size: int) -> QFont:
    font = QFont(_title_family())
    font.setPixelSize(max(1, size))
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


def kicker(size: int = 12) -> QFont:
    """For a short line in capitals above a title."""
    return text(size, BOLD, size / 9)


@cache
def toy(size: int, weight: int = BOLD) -> QFont:
    """Rubik, the toy box's face."""
    font = QFont(text(size, weight))
    font.setFamily(_family("fontpkg_rubik", "Rubik[wght].ttf"))
    return font


def as_toy(font: QFont) -> QFont:
    """The toy box's match for one of the paper's fonts. Its titles are bold."""
    if font.family() == _title_family():
        return toy(round(font.pixelSize() * 0.9))
    match = QFont(font)
    match.setFamily(toy(1).family())
    return match
