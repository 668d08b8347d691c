"""The collection: library milestones and the six genre sets."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.poc.collection.library import set_bonus
from app.poc.collection.tallies import tally
from app.poc.model.cards import GENRES, Genre
from app.poc.model.tables import LIBRARY
from app.ui.art.badges import genre_colour
from app.ui.art.glyphs import paint_glyph
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.i18n.words import dex_words, genre_name, tr
from app.ui.kit.figures import Figure, genre_mark, meter_figure, paint_creature
from app.ui.kit.layout import STRETCH, Panel, Part, Tall, row
from app.ui.kit.paint import CENTRE, around, inset, line, meter, rounded
from app.ui.kit.text import heading, note, strong
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER

_FACES = 7


class CollectionPage(PaperPage[None]):
    watches = (LIBRARY,)

    def build(self) -> list[Part]:
        owned, milestones = tally(self.hub.save, "dex"), self.hub.rules.growth.milestones
        words = next_milestone(owned, milestones)
        road = Figure(partial(paint_road, owned=owned, milestones=milestones), None, 92, words)
        return [
            masthead(
                tr("{owned} of {all} dex games", owned=owned, all=len(self.hub.rules.dex)),
                tr("Collection"),
                dex_words(self.hub.rules),
            ),
            Panel(
                row(heading(tr("Milestones")), strong(words, PAPER.gold_ink), grow=(1,)),
                road,
                gap=0,
                margin=12,
            ),
            heading(tr("Genre sets")),
            *(
                Tall(row(*map(self._set, three), gap=12, grow=(1, 1, 1)))
                for three in (GENRES[:3], GENRES[3:])
            ),
        ]

    def _set(self, genre: Genre) -> Panel:
        rules, save = self.hub.rules, self.hub.save
        owned, bonus = tally(save, f"dex:{genre}"), set_bonus(rules, save, genre)
        whole = max(rules.growth.sets)
        coming = next((each for each in rules.growth.sets if each > owned), None)
        words = tr("The set is complete.")
        if coming:
            words = tr(
                "{more} more for +{bonus}% ATK",
                more=coming - owned,
                bonus=rules.growth.sets[coming],
            )
        earned = strong(tr("+{bonus}% ATK", bonus=bonus), PAPER.good) if bonus else None
        return Panel(
            row(Figure(genre_mark(genre), 30, 30), heading(genre_name(genre)), earned, grow=(0, 1)),
            Tall(Figure(partial(self._paint_faces, genre=genre), None, 44).growing()),
            meter_figure(owned / whole, genre_colour(genre)),
            row(strong(f"{owned} / {whole}"), STRETCH, note(words, wrap=False)),
            gap=4,
            margin=12,
        )

    def _paint_faces(self, painter: QPainter, rect: QRectF, genre: Genre) -> None:
        cards = [card for card in self.hub.rules.dex.values() if card.genre == genre]
        owned = {card.id: self.hub.save.get(LIBRARY, card.id) for card in cards}
        # Even, so that it is whole pixels at 150% too.
        size = int(min(rect.height(), rect.width() / (_FACES - 1))) // 2 * 2
        step = (rect.width() - size) / (_FACES - 1)
        for index, card in enumerate(sorted(cards, key=lambda card: not owned[card.id])[:_FACES]):
            fighter = owned[card.id]
            shown, stage = (fighter.card, fighter.stage) if fighter else (card, 1)
            spot = QRectF(index * step // 2 * 2, (rect.height() - size) // 4 * 2, size, size)
            painter.setOpacity(1 if fighter else 0.25)
            paint_creature(painter, spot, shown, stage, silhouette=not fighter)


def next_milestone(owned: int, milestones: dict[int, int]) -> str:
    coming = next((each for each in milestones if each > owned), None)
    if coming is None:
        return tr("Every milestone is yours.")
    return tr("{more} more for {gold:,} gold", more=coming - owned, gold=milestones[coming])


def paint_road(painter: QPainter, rect: QRectF, owned: int, milestones: dict[int, int]) -> None:
    stops, step = [0, *milestones], (rect.width() - 50) / len(milestones)
    passed = sum(owned >= each for each in milestones)
    along = float(passed)
    if passed < len(milestones):
        along += (owned - stops[passed]) / (stops[passed + 1] - stops[passed])
    road = QRectF(0, 20, step * len(milestones), 10)
    meter(painter, road, along / len(milestones), PAPER.gold, PAPER.well)
    for index, (needed, gold) in enumerate(milestones.items(), 1):
        stop, reached = around(QPointF(index * step, 25), 44), owned >= needed
        fill, edge = (PAPER.gold, PAPER.gold_ink) if reached else (PAPER.card, PAPER.edge)
        rounded(painter, stop, 22, fill, edge, 2)
        paint_glyph(painter, inset(stop, 12), "check-bold" if reached else "gift", PAPER.ink)
        words = around(QPointF(index * step, 61), 100, 20)
        line(
            painter,
            words,
            tr("{count} games", count=needed),
            fonts.text(14, fonts.BOLD),
            PAPER.ink,
            CENTRE,
        )
        prize = tr("{gold:,} gold", gold=gold)
        line(painter, words.translated(0, 19), prize, fonts.text(13), PAPER.gold_ink, CENTRE)
