"""The end of a winning run: the shelves fill again, and the credits name who did it."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.poc.league.ruleset import LeagueRuleset
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.maps import games_of
from app.poc.modes.playthrough.party import as_team
from app.poc.modes.playthrough.run import visited
from app.poc.modes.playthrough.tables import Run
from app.ui.art.glyphs import paint_emblem
from app.ui.art.palette import ART, PAINTS
from app.ui.base.hub import Hub
from app.ui.i18n.words import card_name, tr
from app.ui.kit.motion import overshoot, span
from app.ui.kit.paint import around, rounded
from app.ui.theme.tokens import PAPER, Duration, faded
from app.ui.widgets.finale import Finale

_SHELF = QRectF(50, 36, 1180, 78)


class Ending(Finale):
    def __init__(self, hub: Hub, rules: LeagueRuleset, run: Run) -> None:
        content, plus = content_of(rules), run.setup.plus
        team = as_team(rules, run.party).members
        self._shelves = [games_of(rules, era) for era in content.eras]
        bosses = [
            tr(content.bosses[each.name].name)
            for each in visited(rules, run)
            if each.kind == "boss"
        ]
        last = (
            tr("New Game+ {plus} is open.", plus=plus + 1)
            if plus < len(content.plus)
            else tr("There is nothing left to beat. Go outside.")
        )
        lines = (
            tr("Every game is back on its shelf."),
            tr("Starring {names}", names=", ".join(card_name(each.card) for each in team)),
            tr("With {names} as themselves", names=", ".join(bosses)),
            f"{tr('Thank you for playing.')} {last}",
        )
        super().__init__(hub, team, lines, 3 * Duration.EVOLVE)

    def paint_scene(self, painter: QPainter) -> None:
        for number, games in enumerate(self._shelves):
            shelf, width = _SHELF.translated(0, number * 94), _SHELF.width() / len(games)
            plank = QRectF(shelf.x() - 14, shelf.bottom(), shelf.width() + 28, 9)
            rounded(painter, plank, 3, PAINTS["wood"])
            for index, card in enumerate(games):
                start = 0.13 * (number + index / len(games))
                arrived = span(self.t, start, start + 0.05)
                height = (shelf.height() - index * 7 % 4 * 5) * overshoot(arrived)
                spine = QRectF(
                    shelf.x() + index * width, shelf.bottom() - height, width - 2, height
                )
                if arrived:
                    rounded(painter, spine, 2, ART.genres[card.genre], faded(PAPER.card, 0.4))
                    badge = around(QPointF(spine.center().x(), spine.y() + 16), 15 * arrived)
                    paint_emblem(painter, badge, card.emblem, PAPER.card)
