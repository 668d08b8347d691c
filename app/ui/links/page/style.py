"""The page's style sheet: the app's tokens, with its typefaces and pictures embedded."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from fontTools import subset
from msgspec.structs import asdict
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage, QImageWriter

from app import assets
from app.ui.links.page.pictures import HIT_FRAMES
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Duration, Radius, TableStyle, faded, mixed

_SHEETS = "table", "battle", "result"


def style_sheet(table: TableStyle, urls: dict[str, str], text: str) -> str:
    """`urls` are the pictures' by name, and `text` has every letter that the page can show."""
    variables = _tokens(table) | {"nap": f"url({urls['nap']})", "hit-frames": str(HIT_FRAMES)}
    rules = [
        *(assets.read_bytes(f"page/{name}.css").decode() for name in _SHEETS),
        ":root {",
        *(f"  --{name}: {value};" for name, value in variables.items()),
        "}",
        _font_face("Title", fonts.file_of(*fonts.TITLE_FACE), "400", text),
        _font_face("Text", fonts.file_of(*fonts.TEXT_FACE), "300 900", text + text.upper()),
        *(f".art-{name} {{ background-image: url({url}); }}" for name, url in urls.items()),
    ]
    return "\n".join(rules)


def picture_url(image: QImage, quality: int) -> str:
    """A picture as a data: address."""
    buffer = QBuffer()
    writer = QImageWriter(buffer, b"webp")
    writer.setQuality(quality)
    writer.write(image)
    return _data_url("image/webp", bytes(buffer.data().data()))


def _tokens(table: TableStyle) -> dict[str, str]:
    named = asdict(table) | {f"paper-{name}": each for name, each in asdict(PAPER).items()}
    named |= {
        "rail-light": mixed(table.rail, PAPER.card, 0.14),
        "rail-dark": mixed(table.rail, PAPER.lip, 0.25),
        "felt-dark": mixed(table.felt, PAPER.lip, 0.5),
        "shade": faded(PAPER.lip, 0.35),
        "hairline": faded(table.words, 0.14),
        "mat": faded(table.words, 0.07),
    }
    colours = {
        name.replace("_", "-"): f"{each.name()}{each.alpha():02x}"
        for name, each in named.items()
        if isinstance(each, QColor)
    }
    radii = {f"radius-{each.name.lower()}": f"{each.value}px" for each in Radius}
    return colours | radii | {each.name.lower(): f"{each.value}ms" for each in Duration}


def _font_face(family: str, path: Path, weights: str, text: str) -> str:
    # The names that are kept hold the typeface's copyright and licence.
    options = subset.Options(flavor="woff", layout_features=["kern", "tnum"], name_IDs=["*"])
    subsetter, packed = subset.Subsetter(options), BytesIO()
    subsetter.populate(text=text)
    with subset.load_font(path, options) as font:
        subsetter.subset(font)
        subset.save_font(font, packed, options)
    url = _data_url("font/woff", packed.getvalue())
    return f"@font-face {{ font-family: {family}; font-weight: {weights}; src: url({url}); }}"


def _data_url(kind: str, data: bytes) -> str:
    return f"data:{kind};base64,{b64encode(data).decode()}"
