"""The bar along the top of the window."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.poc.collection.goals import unclaimed
from app.ui.art.glyphs import paint_glyph
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import figure, tr
from app.ui.kit.buttons import Pressable, icon_button
from app.ui.kit.figures import Figure
from app.ui.kit.layout import STRETCH, row
from app.ui.kit.paint import CENTRE, around, line, painting, rounded, text_width
from app.ui.kit.skin import ON_BAR
from app.ui.kit.text import explain, label
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, faded
from app.ui.widgets.logo import paint_coin, paint_logo

HEIGHT = 54
_ROOM_FOR_ICONS = 1240


def tabs() -> dict[Place, tuple[str, str]]:
    return {
        Place.SHELF: (tr("Shelf"), "bookshelf"),
        Place.HUNT: (tr("Hunt"), "paw"),
        Place.PLAYTHROUGH: (tr("Playthrough"), "map-marker-path"),
        Place.GAUNTLET: (tr("Gauntlet"), "calendar-star"),
        Place.LEAGUE: (tr("League"), "trophy"),
        Place.FORGE: (tr("Forge"), "anvil"),
        Place.LIBRARY: (tr("Library"), "cards"),
        Place.DEX: (tr("Dex"), "view-grid"),
    }


class Tab(Pressable):
    def __init__(self, words: str, icon: str, hub: Hub, place: Place) -> None:
        super().__init__(words, partial(hub.go, place))
        self._words, self._icon = words, icon
        self.current = self.compact = self.dotted = False

    def sizeHint(self) -> QSize:
        return QSize(
            round(text_width(self._words, fonts.text(14, fonts.BOLD)))
            + (30 if self.compact else 52),
            46,
        )

    def paint(self, painter: QPainter) -> None:
        face = self.face()
        self.paint_ring(painter, face, Radius.BUTTON, ON_BAR.pick)
        wash = 0.14 if self.current else 0.07 * self.hovered
        rounded(painter, face, Radius.BUTTON, faded(ON_BAR.ink, wash))
        if self.dotted:
            rounded(painter, around(face.topRight() + QPointF(-6, 7), 9), 4.5, PAPER.gold)
        ink = ON_BAR.ink if self.current else ON_BAR.soft
        if not self.compact:
            spot = around(QPointF(face.x() + 18, face.center().y()), 16)
            paint_glyph(painter, spot, self._icon, PAPER.gold if self.current else ink)
            face = face.adjusted(30, 0, -8, 0)
        font = fonts.text(14, fonts.BOLD if self.current else fonts.MEDIUM)
        line(painter, face, self._words, font, ink, CENTRE)


class Bar(QWidget):
    def __init__(self, hub: Hub) -> None:
        super().__init__()
        self._hub = hub
        self.tabs = {place: Tab(*look, hub, place) for place, look in tabs().items()}
        for number, tab in enumerate(self.tabs.values(), 1):
            explain(tab, f"Ctrl+{number}")
        self.back = icon_button(tr("Back (Esc)"), "arrow-left", hub.back, ON_BAR)
        self._coin = Figure(paint_coin, 20, 20)
        self.gold = label("", fonts.text(16, fonts.BOLD), ON_BAR.ink, wrap=False)
        content = row(
            Figure(paint_logo, 30, 30),
            8,
            label("Gamr", fonts.title(25), ON_BAR.ink, wrap=False),
            16,
            *self.tabs.values(),
            STRETCH,
            self._coin,
            6,
            self.gold,
            14,
            self.back,
            icon_button(
                tr("Rulebook"), "book-open-variant", partial(hub.go, Place.RULEBOOK), ON_BAR
            ),
            icon_button(tr("Options"), "cog", partial(hub.go, Place.OPTIONS), ON_BAR),
            gap=0,
        )
        content.setContentsMargins(16, 0, 8, 0)
        self.setLayout(content)
        self.setFixedHeight(HEIGHT)

    def show_place(self, place: Place) -> None:
        self.back.setVisible(place not in (Place.SHELF, Place.STARTER))
        for each, tab in self.tabs.items():
            tab.current = each is place
        self.refresh()

    def refresh(self) -> None:
        player = self._hub.game.player
        self.gold.setText(figure(player.gold))
        self.gold.setAccessibleName(tr("{gold} gold", gold=player.gold))
        shelf = self.tabs[Place.SHELF]
        shelf.dotted = bool(unclaimed(self._hub.rules, self._hub.save))
        explain(shelf, tr("Gold is waiting to be claimed (Ctrl+1)") if shelf.dotted else "Ctrl+1")
        for widget in (*self.tabs.values(), self._coin, self.gold):
            widget.setVisible(player.active is not None)
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        for tab in self.tabs.values():
            tab.compact = self.width() < _ROOM_FOR_ICONS
            tab.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.fillRect(QRectF(self.rect()), PAPER.desk_dark)
