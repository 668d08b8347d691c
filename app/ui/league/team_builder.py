"""The team builder: three places, and the genres that the team covers."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from app.content.rulesets import league
from app.poc.league.moves import moveset
from app.poc.league.ruleset import CupRules
from app.poc.league.team import SetTeam, barred_from, coverage, team_of
from app.poc.model.cards import GENRES, Fighter, Genre
from app.poc.model.tables import LIBRARY
from app.poc.text.league_moves import move_words
from app.ui.art.card import CARD_RATIO
from app.ui.art.glyphs import paint_glyph
from app.ui.base.hub import Hub
from app.ui.i18n.words import describe, reason, tr
from app.ui.kit.buttons import RING, Pressable
from app.ui.kit.chips import Choice
from app.ui.kit.figures import card_rect, genre_tag, glyph_figure, paint_card
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.paint import CENTRE, around, line, pill
from app.ui.kit.text import explain, kicker, note
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius
from app.ui.widgets.card_chooser import CardChooser
from app.ui.widgets.card_grid import Slot, fighter_slot

_WIDTH = 132


class TeamPlace(Pressable):
    def __init__(
        self, name: str, fighter: Fighter | None, why: str, action: Callable[[], object]
    ) -> None:
        super().__init__(name, action)
        self._fighter, self._dimmed = fighter, bool(why)
        self.setFixedSize(_WIDTH + 2 * RING, round(_WIDTH * CARD_RATIO) + 2 * RING + 10)
        if fighter:
            moves = (
                f"{tr(each.name)}: {move_words(league(), each, tr)}."
                for each in moveset(league(), fighter.card)
            )
            explain(self, " ".join([why, describe(fighter.card, fighter.level) + ".", *moves]))

    def paint(self, painter: QPainter) -> None:
        rect, fighter = card_rect(RING, RING + 2 - 2 * self.hovered, _WIDTH), self._fighter
        self.paint_ring(painter, rect, Radius.BUTTON, PAPER.pick)
        if fighter is None:
            painter.setPen(QPen(PAPER.edge, 2, Qt.PenStyle.DashLine))
            painter.setBrush(PAPER.pick_tint if self.hovered else PAPER.sheet)
            painter.drawRoundedRect(rect.adjusted(1, 1, -1, -1), Radius.BUTTON, Radius.BUTTON)
            paint_glyph(painter, around(rect.center() - QPointF(0, 14), 32), "plus", PAPER.ink_soft)
            words = QRectF(rect.x() + 6, rect.center().y() + 10, _WIDTH - 12, 22)
            line(
                painter, words, tr("Add a game"), fonts.text(14, fonts.BOLD), PAPER.ink_soft, CENTRE
            )
            return
        painter.setOpacity(0.4 if self._dimmed else 1)
        paint_card(painter, rect, fighter.card, stage=fighter.stage, level=fighter.level)
        painter.setOpacity(1)
        if self._dimmed:
            spot = QPointF(rect.center().x(), rect.bottom())
            pill(painter, spot, tr("Barred"), fonts.text(12, fonts.BOLD), PAPER.bad, PAPER.card)


class TeamBuilder:
    def __init__(self, hub: Hub, refresh: Callable[[], None]) -> None:
        self._hub, self._refresh = hub, refresh
        self.cup: CupRules | None = None  # whose age limit the team is being picked for

    def panel(self) -> Panel:
        rules, team = league(), team_of(self._hub.save)
        places = [
            TeamPlace(
                tr("Team place {number}", number=index + 1),
                fighter,
                self._why_barred(fighter) if fighter else "",
                partial(self._choose, index),
            )
            for index, fighter in enumerate([*team, None, None][: rules.league.team_size])
        ]
        self.next_place = places[len(team) % len(places)]
        cups: dict[CupRules | None, str] = {None: tr("Anything")}
        cups |= {cup: tr(cup.name) for cup in rules.league.cups}
        covered = coverage(rules, [each.card for each in team])
        side = column(
            kicker(tr("Picking for")),
            row(Choice(tr("Picking for"), cups, self.cup, self._pick_for), STRETCH),
            4,
            kicker(tr("Which genres you hit hard, and resist")),
            *(
                row(*(_covering(genre, *covered[genre]) for genre in genres), gap=4, grow=(1, 1, 1))
                for genres in (GENRES[:3], GENRES[3:])
            ),
            STRETCH,
            gap=4,
        )
        return Panel(row(row(*places, gap=2), side, gap=18, grow=(0, 1)), margin=14)

    def _why_barred(self, fighter: Fighter) -> str:
        refusal = self.cup and barred_from(self._hub.save, self.cup, fighter.card)
        return reason(refusal) if refusal else ""

    def _pick_for(self, cup: CupRules | None) -> None:
        self.cup = cup
        self._refresh()

    def _choose(self, index: int) -> None:
        hub = self._hub
        ids = [each.card.id for each in team_of(hub.save)]
        barred = {each.card.id: self._why_barred(each) for each in hub.save.rows(LIBRARY).values()}
        fighters = sorted(
            hub.save.rows(LIBRARY).values(),
            key=lambda each: (bool(barred[each.card.id]), -each.level),
        )

        def sticker(fighter: Fighter) -> str:
            card = fighter.card
            if barred[card.id]:
                return (
                    tr("Barred: rated {rating}", rating=card.rating)
                    if card.rating and card.source != "imported"
                    else tr("Barred")
                )
            return tr("On the team") if card.id in ids else ""

        def picked(slot: Slot) -> None:
            if slot.dimmed:
                hub.toast(barred[slot.card.id], "alert-circle")
            else:
                hub.act(SetTeam(_placed(ids, index, slot.card.id)))

        slots = [
            fighter_slot(each, sticker(each), dimmed=bool(barred[each.card.id]))
            for each in fighters
        ]
        hint = (
            tr("Pick the game that is already there to leave it out.")
            if index < len(ids) > 1
            else ""
        )
        hub.cover(CardChooser(tr("Team place {number}", number=index + 1), hint, slots, picked))


def _placed(ids: list[str], index: int, card_id: str) -> tuple[str, ...]:
    """Picking a team-mate swaps the two; picking the same game again takes it off."""
    team = [*ids, "", ""]
    if card_id == team[index] and len(ids) > 1:
        team[index] = ""
    else:
        team = [team[index] if each == card_id else each for each in team]
        team[index] = card_id
    return tuple(filter(None, team))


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
