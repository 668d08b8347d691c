"""Puts the challenge page together, from the files in resources/page."""

import json
import string
from base64 import b64encode
from hashlib import sha256

from jinja2 import Environment, StrictUndefined
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QImage

from app import assets
from app.play.links.guests import Invitation
from app.ui.kit.job import Progress
from app.ui.links.page.contents import contents
from app.ui.links.page.pictures import pictures
from app.ui.links.page.style import picture_url, style_sheet
from app.ui.theme.tokens import TableStyle

MAX_BYTES = 1_000_000
_SCRIPTS = "reply", "motion", "play"
_QUALITY = 72
_SHRINK = 0.8


class ChallengePage:
    """It draws when it is made, which needs the window's thread. `html` may run on any."""

    def __init__(self, invitation: Invitation, table: TableStyle) -> None:
        self._invitation, self._table = invitation, table
        self._pictures = pictures(invitation, table)

    def html(self, progress: Progress = lambda done, total: None) -> bytes:
        """The file, with its pictures made smaller if it would otherwise pass `MAX_BYTES`."""
        images = self._pictures
        while len(page := self._render(images, progress)) >= MAX_BYTES:
            images = {name: _shrunk(image) for name, image in images.items()}
        return page

    def _render(self, images: dict[str, QImage], progress: Progress) -> bytes:
        urls = {}
        for done, (name, image) in enumerate(images.items()):
            progress(done, len(images))
            urls[name] = picture_url(image, _QUALITY)
        values = contents(self._invitation)
        letters = json.dumps(values, ensure_ascii=False) + string.printable + "·…"
        style = _as_parsed(style_sheet(self._table, urls, letters))
        script = _as_parsed("\n".join(_source(f"{name}.js") for name in _SCRIPTS))
        jinja = Environment(
            autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
        )
        jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
        page = jinja.from_string(_source("page.html")).render(
            values,
            language=QLocale().bcp47Name(),
            policy=_policy(style, script),
            rail=self._table.rail.name(),
            icon=urls["logo"],
            style=style,
            script=script,
        )
        return page.encode()


def _source(name: str) -> str:
    return assets.read_bytes(f"page/{name}").decode()


def _as_parsed(source: str) -> str:
    """A browser drops the carriage returns of a Windows checkout before it checks a hash."""
    return source.replace("\r", "")


def _policy(style: str, script: str) -> str:
    """Allows the page's own style and script, and no request of any kind."""

    def only(source: str) -> str:
        return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"

    return (
        "default-src 'none'; base-uri 'none'; form-action 'none'; img-src data:; font-src data:; "
        f"style-src {only(style)}; script-src {only(script)}"
    )


def _shrunk(image: QImage) -> QImage:
    return image.scaledToHeight(
        round(image.height() * _SHRINK), Qt.TransformationMode.SmoothTransformation
    )
