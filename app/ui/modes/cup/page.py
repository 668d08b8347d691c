"""A cup: its bracket, and the next rival's team."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from app.content.rulesets import league, league_ruleset
from app.poc.model.league import BotName, Cup
from app.poc.model.tables import PLAYER
from app.poc.modes.cup.bracket import bracket, next_bot, next_rival
from app.poc.modes.cup.commands import EnterCup, FightRound, Withdraw
from app.ui.art.creatures.pose import Pose
from app.ui.art.glyphs import paint_glyph
from app.ui.base.hub import Hub
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import FRESH, Fresh, Place
from app.ui.i18n.words import card_name, figure, genre_name, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import Figure, paint_creature
from app.ui.kit.layout import STRETCH, Panel, Part, Tall, row
from app.ui.kit.paint import around, line, rounded
from app.ui.kit.picker import Picker
from app.ui.kit.sheet import question
from app.ui.kit.text import heading, kicker, lead, note
from app.ui.modes.cup.ceremony import Ceremony
from app.ui.modes.cup.view import round_name
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius
from app.ui.widgets.team_cards import team_cards, team_quirks


def bot_words(mind: BotName) -> str:
    return {
        "random": tr("Plays on a whim"),
        "greedy": tr("Always hits hardest"),
        "lookahead": tr("Thinks ahead, and switches"),
    }[mind]


class CupPage(PaperPage[Fresh]):
    watches = (PLAYER,)
    drafted = ("_lead",)

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._lead = 0

    def detour(self) -> Place | None:
        return super().detour() or (None if self.hub.game.player.cup else Place.LEAGUE)

    def enter(self) -> None:
        self._lead = 0
        super().enter()
        cup, just_played, self.subject = self.hub.game.player.cup, self.subject == FRESH, None
        if just_played and cup and not (cup.running or cup.out):
            self.hub.cover(Ceremony(self.hub, cup))

    def build(self) -> list[Part]:
        cup = self.hub.game.player.cup
        assert cup, "detour() leaves when there is none"
        terms = league_ruleset(cup.ruleset).league.cup(cup.id)
        prizes = tr(
            "Prizes by round: {gold} gold.", gold=", ".join(figure(each) for each in terms.prizes)
        )
        spoken = ", ".join(tr(each.name) for each in cup.entrants[1:])
        drawn = Figure(
            partial(_paint_bracket, cup=cup), None, 380, f"{tr('The bracket')}: {spoken}"
        ).growing()
        side = self._next(cup) if cup.running else self._over(cup)
        side.setFixedWidth(372)
        return [
            masthead(tr("Level {level}", level=terms.level), tr(terms.name), prizes),
            Tall(row(drawn, side, gap=14, grow=(1, 0))),
            team_quirks(league_ruleset(cup.ruleset), next_rival(cup).team) if cup.running else None,
        ]

    def _next(self, cup: Cup) -> Panel:
        hub, rival = self.hub, next_rival(cup)
        if hub.game.player.busy:
            self.default = Button(
                tr("Back to the battle"), partial(hub.go, Place.BATTLE), Weight.FILLED
            )
        else:
            self.default = Button(
                tr("Fight"), self._fight, Weight.FILLED, icon="sword-cross", key=tr("Enter")
            )
        names = [
            f"{card_name(each.card)[:24]} · {genre_name(each.card.genre)}"
            for each in cup.entrants[0].team
        ]
        first = Picker(
            tr("Lead with"), dict(enumerate(names)), self._lead, partial(setattr, self, "_lead")
        )
        ask = partial(
            question,
            tr("Withdraw?"),
            tr("You keep your prizes, but not the entry fee."),
            tr("Withdraw"),
        )
        leave = Button(
            tr("Withdraw…"), lambda: hub.cover(ask(partial(hub.act, Withdraw()))), Weight.QUIET
        )
        return Panel(
            kicker(round_name(cup.won)),
            heading(tr(rival.name)),
            note(bot_words(next_bot(league_ruleset(cup.ruleset), cup))),
            team_cards(rival.team, 105),
            kicker(tr("Lead with")),
            row(first, STRETCH),
            STRETCH,
            row(leave, STRETCH, self.default),
            gap=4,
            margin=16,
        )

    def _over(self, cup: Cup) -> Panel:
        hub, terms = self.hub, league().league.cup(cup.id)
        back = Button(tr("Back to the League"), partial(hub.go, Place.LEAGUE), Weight.QUIET)
        ask = partial(
            question,
            tr("Enter the {cup} again?", cup=tr(terms.name)),
            tr("It costs {fee} gold.", fee=terms.fee),
            tr("Enter · {fee} gold", fee=terms.fee),
            partial(hub.act, EnterCup(cup.id)),
        )
        self.default = again = Button(tr("Go again…"), lambda: hub.cover(ask()), Weight.FILLED)
        again.bar(hub.why_not(EnterCup(cup.id)))
        if cup.out:
            words = heading(tr("Knocked out")), lead(tr("Train, cover more genres, and try again."))
        else:
            words = heading(tr("Champions!")), lead(tr("The trophy is yours."))
        return Panel(
            *words,
            team_cards(cup.entrants[0].team, 105),
            STRETCH,
            row(back, STRETCH, again, gap=0),
            margin=16,
        )

    def _fight(self) -> None:
        if self.hub.act(FightRound(self._lead)):
            self.hub.go(Place.MATCH, FRESH)


def _paint_bracket(painter: QPainter, rect: QRectF, cup: Cup) -> None:
    rounds = bracket(cup)
    width, gap = (rect.width() - 70) / 3 - 16, 16
    height = min(60, rect.height() // len(rounds[0]) - 8)

    def box(number: int, place: int) -> QRectF:
        middle = (place + 0.5) * rect.height() / len(rounds[number])
        return QRectF(number * (width + gap) + 1, round(middle - height / 2), width, height)

    for number, seats in enumerate(rounds[:-1]):
        for place, seat in enumerate(seats):
            here, then = box(number, place), box(number + 1, place // 2)
            winner = rounds[number + 1][place // 2]
            through = seat is not None and seat == winner
            painter.setPen(
                QPen(PAPER.pick if through and seat == 0 else PAPER.edge, 3 if through else 1)
            )
            bend = here.right() + gap / 2
            y, to = here.center().y(), then.center().y()
            painter.drawPolyline(
                QPolygonF(
                    [
                        QPointF(here.right(), y),
                        QPointF(bend, y),
                        QPointF(bend, to),
                        QPointF(then.x(), to),
                    ]
                )
            )
            _paint_entrant(painter, here, cup, seat, beaten=winner is not None and not through)
    spot = around(QPointF(box(3, 0).x() + 32, rect.center().y()), 60)
    champion = rounds[-1][0] == 0
    paint_glyph(
        painter,
        spot,
        "trophy" if champion else "trophy-outline",
        PAPER.gold if champion else PAPER.edge,
    )


def _paint_entrant(
    painter: QPainter, rect: QRectF, cup: Cup, seat: int | None, beaten: bool
) -> None:
    if seat is None:
        painter.setPen(QPen(PAPER.edge, 1, Qt.PenStyle.DashLine))
        painter.setBrush(PAPER.sheet)
        painter.drawRoundedRect(rect, Radius.BUTTON, Radius.BUTTON)
        return
    entrant, yours = cup.entrants[seat], seat == 0
    fill = PAPER.well if beaten else PAPER.pick_tint if yours else PAPER.card
    rounded(
        painter, rect, Radius.BUTTON, fill, PAPER.pick if yours else PAPER.edge, 2 if yours else 1
    )
    captain = entrant.team[0]
    paint_creature(
        painter,
        QRectF(rect.x() + 2, rect.y() + 2, rect.height() - 4, rect.height() - 4),
        captain.card,
        captain.stage,
        Pose.FAINT if beaten else Pose.IDLE,
    )
    name = tr("You") if yours else tr(entrant.name)
    line(
        painter,
        rect.adjusted(rect.height() + 2, 0, -4, 0),
        name,
        fonts.text(14, fonts.BOLD),
        PAPER.ink_soft if beaten else PAPER.ink,
    )
