"""Keys as the player sees them: a seal drawn from the key, and the name that goes with it."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QLabel, QLayout

from app.core.rng import Stream
from app.poc.sharing.originals import first_with_words
from app.poc.sharing.rival_news import known_as
from app.poc.sharing.rivals import name_of
from app.ui.base.hub import Hub
from app.ui.i18n.words import tr
from app.ui.kit.figures import Figure, glyph_figure
from app.ui.kit.layout import STRETCH, Panel, column, row
from app.ui.kit.paint import inset, rounded
from app.ui.kit.text import explain, label, note, strong
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER


def key_name(hub: Hub, did: str, name: str = "") -> str:
    """What to call a key: the name given, or else the one that it last signed."""
    return tr("You") if did == hub.game.did else known_as(did, name or name_of(hub.save, did), tr)


def seal_figure(did: str, size: int) -> Figure:
    figure = Figure(partial(paint_seal, did=did), size, size)
    explain(figure, did)
    return figure


def paint_seal(painter: QPainter, rect: QRectF, did: str) -> None:
    """A mirrored pattern drawn from the key, to know it by at a glance."""
    rolls = Stream(did, "seal")
    rounded(painter, rect, rect.width() / 5, rolls.pick(list(PAPER.tiles.values())))
    area = inset(rect, rect.width() / 6)
    cell = area.width() / 5
    for down in range(5):
        for across in range(3):
            if rolls.chance(55):
                for x in (across, 4 - across):
                    spot = QRectF(area.x() + x * cell, area.y() + down * cell, cell, cell)
                    rounded(painter, spot, 1.5, PAPER.card)


def person(hub: Hub, did: str, role: str, name: str = "") -> QLayout:
    """A key's seal and name, over its role."""
    words = column(
        STRETCH, name_figure(key_name(hub, did, name)), note(role, wrap=False), STRETCH, gap=0
    )
    return row(seal_figure(did, 40), words, gap=8)


def name_figure(name: str, size: int = 15, widest: int = 190) -> QLabel:
    """A name on one line, cut short rather than let it stretch the page."""
    font = fonts.text(size, fonts.BOLD)
    shown = label(
        QFontMetrics(font).elidedText(name, Qt.TextElideMode.ElideRight, widest), font, wrap=False
    )
    explain(shown, name if shown.text() != name else "")
    return shown


def namesake_warning(hub: Hub, did: str, name: str) -> Panel | None:
    """Points out a name that another key had here first, with both seals."""
    from app.play.links.namesakes import namesake  # late: it needs the Forge's word lists

    other = namesake(hub.game, did, name, own_names=[tr("You")])
    if other is None:
        return None
    if other == hub.game.did:
        words = tr("Someone else is using a name like yours. Their seal is not your seal.")
    else:
        words = tr(
            "You already know {name} by another seal. This new key may be someone else.",
            name=name_of(hub.save, other),
        )
    seals = (
        seal_figure(other, 26),
        glyph_figure("not-equal-variant", 18, PAPER.bad),
        seal_figure(did, 26),
    )
    said = row(*seals, strong(words, PAPER.bad, wrap=True), gap=6, grow=(0, 0, 0, 1))
    return Panel(said, fill=PAPER.bad_tint, margin=10)


def taunt_figure(taunt: str) -> Panel | None:
    if not taunt:
        return None
    words = label(tr("“{words}”", words=taunt), fonts.title(19))
    mark = glyph_figure("message-text", 22, PAPER.pick)
    return Panel(row(mark, words, grow=(0, 1)), fill=PAPER.pick_tint, margin=10)


def first_forger(hub: Hub, seed: str, creator: str) -> str:
    """Says who had these words first, if it was not `creator`."""
    first = first_with_words(hub.save, seed)
    if first is None or first.creator == creator:
        return ""
    if first.creator == hub.game.did:
        return tr("You had these words first, as {card}.", card=first.title)
    name = key_name(hub, first.creator)
    return tr("{name} had these words first, as {card}.", name=name, card=first.title)
