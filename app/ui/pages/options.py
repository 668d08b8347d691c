"""Options: the table style, size, motion, sound and language."""

from functools import partial
from typing import Literal

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QSlider

from app.play.desktop import url_scheme
from app.play.options import Language, Size, Speed
from app.poc.model.cards import Card
from app.ui.art.card import card_back_pixmap
from app.ui.base.hub import Hub
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.i18n.catalogue import LANGUAGES
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button, Pressable
from app.ui.kit.chips import Choice
from app.ui.kit.figures import card_rect, dpr_of, paint_card
from app.ui.kit.layout import Columns, Panel, Part, Rule, Tiles, column, row
from app.ui.kit.paint import CENTRE, line, paragraph, picture, rounded
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import heading, note, strong
from app.ui.saves.backup_dialogs import begin_backup, mender
from app.ui.theme import fonts
from app.ui.theme.qt_scale import can_rescale
from app.ui.theme.tokens import PAPER, SMALLEST, TABLES, Radius, TableStyle

_PERCENTS: tuple[Literal[100, 125, 150, 200], ...] = 100, 125, 150, 200


class Swatch(Pressable):
    def __init__(self, style: TableStyle, card: Card, page: "OptionsPage") -> None:
        super().__init__(tr(style.name), partial(page.hub.prefer, table=style.id))
        self._style, self._card = style, card
        self.setCheckable(True)
        self.setAutoExclusive(True)
        self.setChecked(style is page.hub.table)
        self.setAccessibleDescription(tr(style.note))

    def sizeHint(self) -> QSize:
        return QSize(150, 200)

    def paint(self, painter: QPainter) -> None:
        style, face, picked = self._style, self.face(), self.isChecked()
        self.paint_ring(painter, face, Radius.CARD, PAPER.pick)
        if picked:
            rounded(painter, face, Radius.CARD, PAPER.pick_tint, PAPER.pick, 2)
        else:
            rounded(
                painter, face, Radius.CARD, PAPER.card, PAPER.edge if self.hovered else PAPER.line
            )
        felt = face.adjusted(7, 7, -7, -64)
        rounded(painter, felt, Radius.BUTTON, style.felt, style.rail, 5)
        corner = felt.center() - QPointF(36, 50)
        back = card_back_pixmap(72, dpr_of(painter), style)
        picture(painter, card_rect(corner.x() - 16, corner.y(), 72), back, -8)
        paint_card(painter, card_rect(corner.x() + 16, corner.y(), 72), self._card, style=style)
        words = QRectF(face.x() + 6, felt.bottom() + 5, face.width() - 12, 20)
        font = fonts.text(15, fonts.HEAVY if picked else fonts.MEDIUM)
        line(painter, words, tr(style.name), font, PAPER.ink, CENTRE)
        below = words.adjusted(0, 20, 0, 34)
        paragraph(painter, below, tr(style.note), fonts.text(13), PAPER.ink_soft, CENTRE)


def setting(name: str, about: str, *controls: Part) -> QLayout:
    return row(column(strong(name), note(about), gap=0), *controls, grow=(1,))


def _ruled(settings: list[QLayout]) -> Panel:
    return Panel(*[part for each in settings for part in (Rule(), each)][1:], gap=10)


class OptionsPage(PaperPage[None]):
    needs_starter = False

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        hub.options_changed.connect(self._options_changed)

    def _options_changed(self, names: frozenset[str]) -> None:
        if "full_screen" in names and self.isVisible():  # F11 changes it too
            self.refresh()

    def build(self) -> list[Part]:
        hub, options = self.hub, self.hub.options
        swatches = [Swatch(style, hub.rules.starters[1], self) for style in TABLES.values()]
        self.default = next(swatch for swatch in swatches if swatch.isChecked())
        speeds: dict[Speed, str] = {
            "relaxed": tr("Relaxed"),
            "brisk": tr("Brisk"),
            "instant": tr("Instant"),
        }
        speed = Choice(tr("Speed"), speeds, options.speed, lambda value: hub.prefer(speed=value))
        folder = Button(tr("Open folder"), mender(hub).open_folder, icon="folder")
        settings = [
            setting(tr("Speed"), tr("Any key skips an animation, at any speed."), speed),
            self._size(),
            self._switch(tr("Full screen"), tr("F11 switches it on any screen."), "full_screen"),
            self._switch(tr("Reduced motion"), tr("Stills everything."), "reduced_motion"),
            setting(tr("Volume"), tr("How loud the sound effects are."), self._volume()),
            self._switch(tr("Mute"), tr("No sound at all."), "muted"),
            self._switch(
                tr("Hand helper"),
                tr("Marks how each card in your hand fares against the tracks."),
                "hand_helper",
            ),
            self._switch(tr("Tips"), tr("Short hints under the bar, each shown once."), "tips"),
            self._language(),
            *([self._handler()] if url_scheme.supported() else []),
            setting(tr("Your save"), str(hub.game.folder.path), folder),
            setting(
                tr("Backups"),
                tr("One is made every day. Make your own to move to another computer."),
                Button(tr("Back up…"), partial(begin_backup, hub, self), icon="content-save"),
                Button(tr("Restore…"), mender(hub).choose_backup, icon="history"),
            ),
        ]
        half = len(settings) // 2 + 1  # the later ones are taller
        return [
            masthead(tr("The house"), tr("Options")),
            heading(tr("Table style")),
            Tiles(swatches, 148, gap=2),
            Columns(_ruled(settings[:half]), _ruled(settings[half:]), least_width=560),
        ]

    def _switch(self, name: str, about: str, option: str) -> QLayout:
        choice = Choice(
            name,
            {False: tr("Off"), True: tr("On")},
            getattr(self.hub.options, option),
            lambda value: self.hub.prefer(**{option: value}),
        )
        return setting(name, about, choice)

    def _size(self) -> QLayout:
        """Offers only the sizes at which the smallest window still fits on this screen."""
        name, hub = tr("Size"), self.hub
        room = self.screen().availableSize().expandedTo(self.window().size()) * hub.scale
        most = 100 * min(room.width() / SMALLEST[0], room.height() / SMALLEST[1])
        sizes: dict[Size, str] = {"auto": tr("Automatic")}
        for each in _PERCENTS:
            if each <= max(most, 100) or each == hub.options.size:
                sizes[each] = f"{each}%"
        choice = Choice(name, sizes, hub.options.size, lambda value: hub.prefer(size=value))
        about = tr("Automatic grows everything with the window.")
        return setting(
            name, about if can_rescale() else tr("It applies at the next launch."), choice
        )

    def _language(self) -> QLayout:
        name, hub = tr("Language"), self.hub
        languages: dict[Language, str] = {"system": tr("System"), **LANGUAGES}
        choice = Choice(
            name, languages, hub.options.language, lambda value: hub.prefer(language=value)
        )
        return setting(name, tr("Titles of games stay in English."), choice)

    def _handler(self) -> QLayout:
        def switch(on: bool) -> None:
            self.hub.attempt(
                partial(url_scheme.register, self.hub.game.folder) if on else url_scheme.unregister
            )
            self.refresh()

        name = tr("Open gamr:// links")
        choice = Choice(
            name,
            {False: tr("Off"), True: tr("On")},
            url_scheme.is_registered(self.hub.game.folder),
            switch,
        )
        return setting(name, tr("Clicking a link in another program brings it here."), choice)

    def _volume(self) -> QSlider:
        slider = dressed(QSlider(Qt.Orientation.Horizontal))
        slider.setMaximum(100)
        slider.setSingleStep(5)
        slider.setTracking(False)
        slider.setValue(self.hub.options.volume)
        slider.setAccessibleName(tr("Volume"))
        slider.setFixedWidth(220)
        slider.valueChanged.connect(self._set_volume)
        return slider

    def _set_volume(self, volume: int) -> None:
        self.hub.prefer(volume=volume)
        self.hub.sound("coin")
