"""A short cut through a large hand: the best fighter of each genre, one click away."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from app.poc.model.cards import GENRES, Fighter, Genre
from app.ui.i18n.words import describe, genre_name, tr
from app.ui.kit.chips import Chip
from app.ui.kit.figures import genre_mark
from app.ui.kit.layout import row
from app.ui.kit.skin import Skin
from app.ui.kit.text import explain, note


class Aces(QWidget):
    def __init__(self, choose: Callable[[str], object], skin: Skin) -> None:
        super().__init__()
        self._choose = choose
        self._best: Mapping[Genre, Fighter] = {}
        self._active = ""
        self.chips = {
            genre: Chip("", partial(self._send, genre), skin, genre_mark(genre)) for genre in GENRES
        }
        caption = note(tr("Send your best"), skin.soft, wrap=False)
        self.setLayout(row(caption, 6, *self.chips.values(), gap=0))

    def show_best(self, best: Mapping[Genre, Fighter], active: str) -> None:
        self._best, self._active = best, active
        for genre, chip in self.chips.items():
            fighter, name = best.get(genre), genre_name(genre)
            chip.words = tr("Lv {level}", level=fighter.level) if fighter else "–"
            chip.setAccessibleName(tr("Send your best {genre} game", genre=name))
            chip.setChecked(bool(fighter and fighter.card.id == active))
            chip.bar("" if fighter else tr("You have caught no {genre} game yet.", genre=name))
            if fighter:
                explain(chip, describe(fighter.card, fighter.level))
            chip.updateGeometry()
        self.adjustSize()

    def _send(self, genre: Genre) -> None:
        if self._best[genre].card.id != self._active:
            self._choose(self._best[genre].card.id)
