"""How a Playthrough's fight is billed and staged."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from app.content.rulesets import league_ruleset
from app.poc.league.quirks import quirk_of
from app.poc.model.cards import Card
from app.poc.model.league import Match
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.facts import STOP_NAMES
from app.poc.modes.playthrough.history import last_run
from app.poc.modes.playthrough.occasion import InPlaythrough
from app.poc.modes.playthrough.progress import required_run
from app.poc.modes.playthrough.run import here
from app.poc.text.league_moves import quirk_words
from app.ui.art.creatures.pose import Pose
from app.ui.base.routes import FRESH, Place
from app.ui.battle.arena import Arena, Scenery
from app.ui.battle.mode_view import Billing, Home, ModeView
from app.ui.i18n.words import card_name, tagline, tr
from app.ui.kit.motion import Beat, ease_out, overshoot, span
from app.ui.kit.paint import CENTRE, line, paragraph
from app.ui.modes.playthrough.scenery import scenery_pixmap
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Duration, faded


class PlaythroughView(ModeView[InPlaythrough]):
    kind = "playthrough"
    has_result_sheet = False  # the draft or the summary says it all

    def name(self) -> str:
        return tr("Playthrough")

    def billing(self, occasion: InPlaythrough, foe: Card) -> Billing:
        run = required_run(self.hub.save)
        rules = league_ruleset(run.ruleset)
        stop = here(rules, run)
        title = tr(STOP_NAMES["elite" if stop.kind == "event" else stop.kind])
        where = tr("Stop {number} of {all}", number=len(run.route), all=content_of(rules).length)
        caption = f"{tr(stop.name)} · {where}" if stop.kind == "rival" else where
        return Billing(title, caption, tr("It ends this Playthrough."))

    def home(self, occasion: InPlaythrough) -> Home:
        run = last_run(self.hub.save)
        return Home(Place.RUN_SUMMARY if run and run.over else Place.RUN, "", FRESH)

    def scenery(self) -> Scenery | None:
        run = required_run(self.hub.save)
        era = content_of(league_ruleset(run.ruleset)).eras[run.party.era]
        return partial(scenery_pixmap, era.id, self.hub.table)

    def entrance(self, arena: Arena, match: Match) -> list[Beat]:
        foe, rules = match.battle.foe.fighter.card, league_ruleset(match.ruleset)
        if foe.source != "boss" or not (rule := quirk_of(rules, foe)):
            return super().entrance(arena, match)
        words = card_name(foe), tagline(foe), f"{tr(rule.name)}: {quirk_words(rules, rule, tr)}"

        def frame(t: float) -> None:
            arena.plates["foe"].setVisible(t == 1)
            arena.sprites["foe"].strike(
                Pose.ATTACK if t < 1 else Pose.IDLE, scale=overshoot(span(t, 0.05, 0.25))
            )
            arena.flash(partial(_paint_warning, QRectF(arena.rect()), words, t), shown=t < 1)

        return [Beat(Duration.TOAST, frame, sound="evolve")]


def _paint_warning(area: QRectF, words: tuple[str, str, str], t: float, painter: QPainter) -> None:
    """A hazard sign slides in where its plate will be, with the boss's name and its rule."""
    unit, (name, tagline, rule) = area.height() / 540, words
    band = QRectF(0, 16 * unit, area.width() * 0.56, 236 * unit)
    painter.setOpacity(1 - span(t, 0.94, 1))
    painter.translate((ease_out(span(t, 0, 0.12)) - 1) * band.width(), 0)
    painter.setClipRect(band)
    painter.fillRect(band, faded(PAPER.desk_dark, 0.97))
    stripe = 44 * unit
    for y in (band.top(), band.bottom() - 10 * unit):
        for step in range(-1, int(band.width() / stripe) + 1):
            corner = QPointF((step + t * 8 % 1) * stripe, y)
            painter.fillRect(
                QRectF(corner, corner + QPointF(stripe / 2, 10 * unit)), PAPER.tiles["red"]
            )

    def strip(top: float, height: float) -> QRectF:
        return QRectF(30 * unit, band.y() + top * unit, band.width() - 60 * unit, height * unit)

    line(painter, strip(18, 64), name, fonts.title(round(54 * unit)), PAPER.on_ink, CENTRE)
    line(painter, strip(82, 28), tagline, fonts.text(round(19 * unit)), PAPER.desk, CENTRE)
    paragraph(
        painter, strip(116, 102), rule, fonts.text(round(19 * unit), fonts.BOLD), PAPER.gold, CENTRE
    )
