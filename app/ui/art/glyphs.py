"""Material Design Icons as paths, for emblems and for the interface."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

import msgspec
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath, QPixmap, QRawFont, QTransform

from app import assets
from app.ui.art.cache import PIXMAPS, painting
from app.ui.art.shapes import canvas, placed

_FALLBACK_EMBLEM = "gamepad"
_FALLBACK_GLYPH = "gamepad-variant"
_EM = 240
# The icons keep 2 of their 24 grid units clear on each side.
_LIVE_AREA = _EM * 20 / 24


def _font_file(pattern: str) -> bytes:
    # Importing qtawesome takes 0.2 s, and only its files are needed.
    spec = find_spec("qtawesome")
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError("qtawesome")
    folder = Path(spec.submodule_search_locations[0]) / "fonts"
    return max(folder.glob(f"materialdesignicons6-{pattern}")).read_bytes()


@cache
def _font() -> QRawFont:
    font = QRawFont()
    font.loadFromData(_font_file("*.ttf"), _EM, QFont.HintingPreference.PreferNoHinting)
    return font


@cache
def _code_points() -> dict[str, str]:
    return msgspec.json.decode(_font_file("*charmap*.json"), type=dict[str, str])


@cache
def _emblems() -> dict[str, str]:
    return msgspec.json.decode(assets.read_bytes("look/emblems.json"), type=dict[str, str])


@cache
def glyph_path(name: str) -> QPainterPath:
    """The icon centred on the origin, within a square of side 1. Small icons stay small."""
    code = _code_points().get(name) or _code_points()[_FALLBACK_GLYPH]
    path = _font().pathForGlyph(_font().glyphIndexesForString(chr(int(code, 16)))[0])
    bounds = path.boundingRect()
    scale = 1 / max(bounds.width(), bounds.height(), _LIVE_AREA)
    return QTransform.fromScale(scale, scale).map(path.translated(-bounds.center()))


def paint_glyph(painter: QPainter, rect: QRectF, name: str, colour: QColor) -> None:
    with placed(painter, rect.center().x(), rect.center().y(), min(rect.width(), rect.height())):
        painter.fillPath(glyph_path(name), colour)


def glyph_pixmap(name: str, size: int, colour: QColor, dpr: float) -> QPixmap:
    def make() -> QPixmap:
        pixmap = canvas(size, size, dpr)
        with painting(pixmap) as painter:
            paint_glyph(painter, QRectF(0, 0, size, size), name, colour)
        return pixmap

    return PIXMAPS.get(("glyph", name, size, colour.rgba(), dpr), make)


def paint_emblem(painter: QPainter, rect: QRectF, emblem: str, colour: QColor) -> None:
    glyph = _emblems().get(emblem) or _emblems().get(_FALLBACK_EMBLEM, _FALLBACK_GLYPH)
    paint_glyph(painter, rect, glyph, colour)
