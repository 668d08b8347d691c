"""What is in progress, and which of the day's dailies are left."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.play.arcade.catalog import arcade_games
from app.play.arcade.local_session import in_progress
from app.play.dailies import OVER, dailies
from app.play.game import today
from app.poc.modes.cup.bracket import running_cup
from app.poc.modes.gauntlet.runs import open_days, run_of
from app.poc.modes.playthrough.history import open_run
from app.ui.art.glyphs import paint_glyph
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import game_name, tr
from app.ui.kit.buttons import RING, Button, Pressable, Weight
from app.ui.kit.layout import Part, Tiles, row
from app.ui.kit.paint import around, line, rounded
from app.ui.kit.text import kicker
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius

Shortcut = tuple[str, Place, object]
_MARKS = {
    "due": ("circle-outline", PAPER.edge),
    "begun": ("play-circle", PAPER.pick),
    "won": ("check-circle", PAPER.good),
    "lost": ("close-circle", PAPER.bad),
}


class DailiesStrip(Pressable):
    """Each daily, with a mark once it is played. The whole strip leads to their page."""

    def __init__(self, hub: Hub) -> None:
        day = today(hub.game)
        self._standings = {each.name(tr): each.standing(day) for each in dailies(hub.game)}
        self.left = [name for name, standing in self._standings.items() if standing not in OVER]
        self._caption = tr("Dailies left: {count}", count=len(self.left))
        if not self.left:
            self._caption = tr("Dailies all played")
        super().__init__(self._caption, partial(hub.go, Place.DAILIES))
        self.setAccessibleDescription(", ".join(self.left))
        self.setFixedHeight(50)

    def paint(self, painter: QPainter) -> None:
        face = self.face()
        self.paint_ring(painter, face, Radius.CARD, PAPER.pick)
        rounded(painter, face, Radius.CARD, PAPER.card, PAPER.edge if self.hovered else PAPER.line)

        def spot(x: float, size: float) -> QRectF:
            return around(QPointF(x, face.center().y()), size)

        paint_glyph(painter, spot(face.x() + 24, 20), "calendar-star", PAPER.ink)
        caption = QRectF(face.x() + 42, face.y(), 160, face.height())
        line(painter, caption, self._caption, fonts.text(16, fonts.BOLD), PAPER.ink)
        paint_glyph(painter, spot(face.right() - 22, 20), "chevron-right", PAPER.ink)
        pitch = (face.right() - 40 - caption.right()) / len(self._standings)
        for index, (name, standing) in enumerate(self._standings.items()):
            x, (glyph, colour) = caption.right() + index * pitch + 12, _MARKS[standing]
            paint_glyph(painter, spot(x + 8, 16), glyph, colour)
            area, ink = QRectF(x + 22, face.y(), pitch - 30, face.height()), PAPER.ink_soft
            line(
                painter,
                area,
                name,
                fonts.text(14, fonts.MEDIUM),
                ink if standing in OVER else PAPER.ink,
            )


def today_parts(hub: Hub) -> list[Part]:
    """The strip of dailies, under a button for each thing in progress."""
    buttons = [
        Button(words, partial(hub.go, place, subject), Weight.OUTLINED, icon="play", height=40)
        for words, place, subject in begun(hub)
    ]
    if not buttons:
        return [DailiesStrip(hub)]
    title = kicker(tr("In progress"))
    title.setFixedWidth(120)
    title.setIndent(RING)
    return [row(title, Tiles(buttons, 150, gap=0, fill=False), grow=(0, 1)), DailiesStrip(hub)]


def begun(hub: Hub) -> Iterator[Shortcut]:
    save, day = hub.save, today(hub.game)
    if open_run(save):
        yield tr("The Playthrough"), Place.PLAYTHROUGH, None
    if running_cup(save):
        yield tr("Your cup"), Place.CUP, None
    runs = (run_of(save, each) for each in open_days(save, day))
    if any(run.attempts and not run.cleared for run in runs):
        yield tr("Daily Gauntlet"), Place.GAUNTLET, None
    for game in arcade_games().values():
        if in_progress(hub.game, game) or in_progress(hub.game, game, day):
            yield game_name(game), Place.FOYER, game
