"""The record: charts, achievements, and every past battle."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from app.play.game import today
from app.play.replays import rebuild
from app.poc.collection.tallies import tally
from app.poc.model.cards import GENRES, Card
from app.poc.model.ruleset import Achievement
from app.poc.model.tables import BATTLES, LEVELS, LIBRARY, PLAYER, PastBattle
from app.ui.art.creatures.pose import Pose
from app.ui.art.glyphs import paint_glyph
from app.ui.base.hub import Hub
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import Place
from app.ui.battle.mode_view import view_of, watch
from app.ui.i18n.words import figure, genre_name, short_date, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.chips import Choice
from app.ui.kit.figures import Figure, creature_figure, glyph_figure, meter_figure
from app.ui.kit.layout import STRETCH, Panel, Part, Rule, Tall, Tiles, column, row
from app.ui.kit.pager import Pager
from app.ui.kit.paint import inset, rounded
from app.ui.kit.text import heading, kicker, label, lead, note, strong, title
from app.ui.pages.record.charts import paint_levels, paint_wins
from app.ui.pages.record.runs import past_runs
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER

_PAGE = 10


class RecordPage(PaperPage[str | None]):
    """Its subject is the tab to open at."""

    watches = (PLAYER,)
    drafted = ("_tab",)

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._tab = "charts"
        self._pager = Pager(_PAGE, self.refresh)
        self._runs_pager = Pager(_PAGE, self.refresh)

    def enter(self) -> None:
        if self.subject:
            self._tab, self.subject = self.subject, None
        super().enter()

    def build(self) -> list[Part]:
        names = {
            "charts": tr("Charts"),
            "achievements": tr("Achievements"),
            "battles": tr("Battles"),
            "runs": tr("Playthroughs"),
        }
        tabs = Choice(tr("Show"), names, self._tab, self.turn_to)
        self.default = tabs.chips[self._tab]
        body: dict[str, Callable[[], list[Part]]] = {
            "charts": self._charts,
            "achievements": self._achievements,
            "battles": self._battles,
            "runs": partial(past_runs, self.hub, self._runs_pager),
        }
        return [masthead(tr("The story so far"), tr("Record"), "", tabs), *body[self._tab]()]

    def turn_to(self, tab: str) -> None:
        self._tab = tab
        self.enter()
        self.take_focus()

    def _charts(self) -> list[Part]:
        save, game = self.hub.save, self.hub.game
        totals = {
            tr("Battles won"): tally(save, "won"),
            tr("Longest chain"): tally(save, "chain"),
            tr("Best level"): game.player.best_level,
            tr("Gauntlets cleared"): tally(save, "gauntlet"),
        }
        tiles = [
            Panel(kicker(name), title(figure(value), 40), gap=0) for name, value in totals.items()
        ]
        record = {
            genre: (
                tally(save, f"won:{genre}"),
                sum(tally(save, f"{end}:{genre}") for end in ("won", "lost", "fled")),
            )
            for genre in GENRES
        }
        spoken = ", ".join(f"{genre_name(genre)} {won}" for genre, (won, _) in record.items())
        wins = Figure(partial(paint_wins, record=record), None, 240, spoken)
        fought = tally(save, "battles")
        points = sorted((each.battles, int(level)) for level, each in save.rows(LEVELS).items())
        began = next(game.history()).event.at.astimezone().date()
        last = tr("{day} · battle {number:,}", day=short_date(today(game)), number=fought)
        draw = partial(
            paint_levels,
            points=[*points, (fought, points[-1][1])],
            first=short_date(began),
            last=last,
        )
        levels = Figure(draw, None, 240, tr("Level {level}", level=points[-1][1]))
        return [
            Tiles(tiles, 180),
            Tall(
                row(
                    Panel(heading(tr("Wins by your fighter's genre")), Tall(wins.growing())),
                    Panel(heading(tr("Best level over time")), Tall(levels.growing())),
                    gap=12,
                    grow=(1, 1),
                )
            ),
        ]

    def _achievements(self) -> list[Part]:
        goals = self.hub.rules.achievements
        earned = sum(tally(self.hub.save, each.tally) >= each.goal for each in goals)
        return [
            lead(tr("{earned} of {all} earned", earned=earned, all=len(goals))),
            Tiles([self._achievement(each) for each in goals], 280, gap=8),
        ]

    def _achievement(self, goal: Achievement) -> Panel:
        value = min(goal.goal, tally(self.hub.save, goal.tally))
        earned = value == goal.goal
        if earned:
            state = row(
                glyph_figure("check-bold", 13, PAPER.good), note(tr("Earned"), PAPER.good), gap=5
            )
        else:
            state = row(
                meter_figure(value / goal.goal, height=6),
                note(f"{value} / {goal.goal}", wrap=False),
            )
        medal = Figure(partial(_paint_medal, icon=goal.icon, earned=earned), 54, 54)
        words = column(
            strong(tr(goal.name), wrap=True), note(tr(goal.about)), STRETCH, state, gap=1
        )
        return Panel(
            row(medal, words, gap=12, grow=(0, 1)),
            fill=PAPER.card if earned else PAPER.sheet,
            margin=12,
        )

    def _battles(self) -> list[Part]:
        fought = tally(self.hub.save, "battles")
        if not fought:
            go = Button(tr("Go hunting"), partial(self.hub.go, Place.HUNT), Weight.FILLED)
            return [
                lead(tr("Every battle that you fight is kept here to watch again.")),
                row(go, STRETCH),
            ]
        # A past battle keeps only names, so a stranger's card has no picture.
        cards = {each.card.name: each.card for each in self.hub.save.rows(LIBRARY).values()}
        cards |= {card.name: card for card in self.hub.rules.dex.values()}
        lines: list[Part] = []
        shown = self._pager.newest_first(fought)
        for index in shown:
            if past := self.hub.save.get(BATTLES, str(index + 1)):
                line = self._battle(index + 1, past, cards)
                lines += [Rule(), Tall(column(STRETCH, line, STRETCH, gap=0))]
        panel = Panel(*lines[1:], gap=0, margin=12)
        return [
            Tall(panel) if len(shown) == _PAGE else panel,
            row(STRETCH, *self._pager.buttons(fought), gap=0),
        ]

    def _battle(self, number: int, past: PastBattle, cards: dict[str, Card]) -> QLayout:
        words, colour = {
            "won": (tr("Won"), PAPER.good),
            "lost": (tr("Lost"), PAPER.bad),
            "fled": (tr("Fled"), PAPER.ink_soft),
        }[past.result]
        view = view_of(self.hub, past.kind)
        cells = note(figure(number)), strong(words, colour), note(view.name())
        for cell, width in zip(cells, (52, 80, 90), strict=True):
            cell.setFixedWidth(width)
        again = Button(tr("Replay"), partial(self._watch, past), icon="play", height=42)
        again.setAccessibleName(tr("Replay battle {number}", number=number))
        sides = label(tr("{you} against {foe}", you=past.you, foe=past.foe), fonts.text(15))
        faces = (
            _face(cards, past.you, won=past.result == "won"),
            _face(cards, past.foe, won=past.result == "lost"),
        )
        turns = note(tr("{count} turn|{count} turns", count=past.turns), wrap=False)
        share = view.share_button(past)
        return row(*cells, row(*faces, gap=0), sides, share, turns, again, grow=(0, 0, 0, 0, 1))

    def _watch(self, past: PastBattle) -> None:
        if replay := self.hub.attempt(partial(rebuild, self.hub.game, past)):
            watch(self.hub, replay)


def _face(cards: dict[str, Card], side: str, *, won: bool) -> Figure:
    """A team is shown by its first member."""
    if card := cards.get(side) or cards.get(side.split(", ")[0]):
        return creature_figure(card, 42, pose=Pose.HAPPY if won else Pose.IDLE)
    return glyph_figure("cards", 42, PAPER.line)


def _paint_medal(painter: QPainter, rect: QRectF, icon: str, earned: bool) -> None:
    fill, ink = (PAPER.gold, PAPER.gold_ink) if earned else (PAPER.well, PAPER.edge)
    rounded(painter, rect, rect.width() / 2, fill, ink if earned else PAPER.line, 2.5)
    paint_glyph(painter, inset(rect, 14), icon, PAPER.ink if earned else ink)
