"""The party's power-ups, in a tray beside its members."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from app.poc.league.quirks import team_passives
from app.poc.league.ruleset import LeagueRuleset
from app.poc.modes.playthrough.party import Party, as_team, held
from app.ui.base.felt_page import paint_panel
from app.ui.battle.sidebar import WIDTH
from app.ui.i18n.words import tr
from app.ui.kit.layout import discard
from app.ui.kit.paint import CENTRE, painting, paragraph
from app.ui.theme import fonts
from app.ui.theme.tokens import TableStyle
from app.ui.widgets.perks import PerkTag


class Bag(QWidget):
    def __init__(self, parent: QWidget, style: TableStyle) -> None:
        super().__init__(parent)
        self._style = style
        self.tags: list[PerkTag] = []

    def fill(self, rules: LeagueRuleset, party: Party) -> None:
        for tag in self.tags:
            discard(tag)
        plus = (rules.perks[each] for each in held(rules, party, "plus", "foe"))
        passives = (*team_passives(rules, as_team(rules, party)), *plus)
        self.tags = [PerkTag(rules, each, self._style.words) for each in passives]
        for tag in self.tags:
            tag.setParent(self)
            tag.show()
        self._arrange()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        style, area = self._style, QRectF(self.rect())
        with painting(self) as painter:
            paint_panel(painter, area, style)
            if not self.tags:
                words = tr("Power-ups go here. They work for whoever leads.")
                font = fonts.text(round(16 * self.width() / WIDTH))
                inside = area.adjusted(18, 8, -18, -8)
                paragraph(painter, inside, words, font, style.words_soft, CENTRE)

    def _arrange(self) -> None:
        across = 7 if len(self.tags) <= 14 else 10
        size = (self.width() - 8) // across
        for index, tag in enumerate(self.tags):
            down, along = divmod(index, across)
            tag.setGeometry(4 + along * size, 8 + down * size, size, size)
