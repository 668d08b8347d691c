"""The team on the League's front page: each member with its quirk, and the genres covered."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPen

from app.content.rulesets import league
from app.poc.league.moves import moveset
from app.poc.league.team import coverage, team_of
from app.poc.model.card_words import move_name
from app.poc.model.cards import GENRES, Fighter, Genre
from app.ui.art.glyphs import paint_glyph
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import describe, tr
from app.ui.kit.buttons import RING, Pressable
from app.ui.kit.figures import card_rect, genre_tag, glyph_figure, paint_card
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.paint import around
from app.ui.kit.text import explain, kicker, lead, note
from app.ui.theme.tokens import CARD_RATIO, PAPER, Radius
from app.ui.widgets.quirks import bond_words, quirk_summary

_WIDTH = 104


class TeamPlace(Pressable):
    def __init__(self, name: str, fighter: Fighter | None, action: Callable[[], object]) -> None:
        super().__init__(name, action)
        self._fighter = fighter
        self.setFixedSize(_WIDTH + 2 * RING, round(_WIDTH * CARD_RATIO) + 2 * RING + 6)
        if fighter:
            explain(self, describe(fighter.card, fighter.level))

    def paint(self, painter: QPainter) -> None:
        rect, fighter = card_rect(RING, RING + 2 - 2 * self.hovered, _WIDTH), self._fighter
        self.paint_ring(painter, rect, Radius.BUTTON, PAPER.pick)
        if fighter:
            paint_card(painter, rect, fighter.card, stage=fighter.stage, level=fighter.level)
            return
        painter.setPen(QPen(PAPER.edge, 2, Qt.PenStyle.DashLine))
        painter.setBrush(PAPER.pick_tint if self.hovered else PAPER.sheet)
        painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), Radius.BUTTON, Radius.BUTTON)
        paint_glyph(painter, around(rect.center(), 32), "plus", PAPER.ink_soft)


def team_panel(hub: Hub) -> Panel:
    rules, team, members = league(), team_of(hub.save), []
    for index, fighter in enumerate([*team, None, None][: rules.league.team_size]):
        name = tr("Team place {number}", number=index + 1)
        about: list[Part] = [lead(tr("Add a game"))]
        if fighter:
            moves = " · ".join(move_name(each.name, tr) for each in moveset(rules, fighter))
            about = [quirk_summary(rules, fighter.card), note(moves)]
        place = TeamPlace(name, fighter, partial(hub.go, Place.TEAM, index))
        members.append(row(place, column(STRETCH, *about, STRETCH, gap=4), gap=6, grow=(0, 1)))
    covered = coverage(rules, team)
    return Panel(
        row(*members, gap=10, grow=[1] * len(members)),
        note(bond_words(rules, (each.card for each in team)), PAPER.gold_ink),
        kicker(tr("Which genres you hit hard, and resist")),
        row(
            *(_covering(genre, *covered[genre]) for genre in GENRES), gap=4, grow=[1] * len(GENRES)
        ),
        gap=4,
        margin=14,
    )


def _covering(genre: Genre, hits: bool, resists: bool) -> Panel:
    def mark(has: bool, yes: str, no: str) -> Part:
        colour = PAPER.good if has else PAPER.ink_soft
        return row(
            glyph_figure("check-bold" if has else "minus", 10, colour),
            note(yes if has else no, colour, wrap=False),
            gap=3,
        )

    marks = row(
        mark(hits, tr("Hit"), tr("No hit")), mark(resists, tr("Resist"), tr("Open")), STRETCH, gap=8
    )
    panel = Panel(
        genre_tag(genre),
        marks,
        gap=0,
        margin=7,
        fill=PAPER.good_tint if hits and resists else PAPER.sheet,
    )
    explain(
        panel,
        tr("Whether some move of your team hits this genre hard, and some member resists it."),
    )
    return panel
