"""One offer of a draft, a shop, a save point or an event, as a card on the table."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from app.poc.league.ruleset import LeagueRuleset
from app.poc.modes.playthrough.outcomes import AnyOutcome, GainPerk, Offer, Recruit, UpgradeMove
from app.poc.modes.playthrough.party import Party
from app.poc.modes.playthrough.run import needs_room
from app.poc.text.playthrough import offer_lines, outcome_details
from app.ui.art.glyphs import paint_glyph
from app.ui.i18n.words import card_name, genre_name, rarity_name, tr
from app.ui.kit.buttons import Pressable, keycap
from app.ui.kit.figures import paint_creature
from app.ui.kit.paint import CENTRE, LEFT, TOP, around, inset, line, paragraph, pill, rounded
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius, TableStyle
from app.ui.widgets.perks import paint_medal, paint_passive, tier_name
from app.ui.widgets.quirks import family_name

_MIDDLE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop
_BULLET = "• "
_SQUAT = 0.9  # less tall than this for its width, its picture moves to one side


def offer_words(rules: LeagueRuleset, party: Party, offer: Offer) -> tuple[str, str, str]:
    """Its kicker, its name, and what it does."""
    first = offer.do[0]
    if offer.label or len(offer.outcomes) > 1:
        if offer.otherwise:
            lines = offer_lines(rules, offer, tr)
        else:
            lines = [_spelt_out(rules, party, each) for each in offer.do]
        bullet = _BULLET * (len(lines) > 1)  # or lines that wrap run together
        return "", tr(offer.label), "\n".join(bullet + each for each in lines)
    details = outcome_details(rules, party, first, tr)
    match first:
        case GainPerk(key):
            perk = rules.perks[key]
            family = f" · {family_name(perk.family)}" * bool(perk.rules)
            return tier_name(perk) + family, tr(perk.name), details
        case Recruit(card=card, hp=hp) if card:
            above = tr("Recruit"), rarity_name(card.rarity), genre_name(card.genre)
            terms = (
                details,
                tr("Replaces a teammate") * needs_room(rules, party, offer),
                tr("Joins with {share}% HP", share=hp) * (hp < 100),
            )
            return " · ".join(above), card_name(card), "\n".join(filter(None, terms))
        case UpgradeMove(card) if card:
            return f"{tr('Upgrade')} · {card_name(card)}", first.move_name(rules, tr), details
    return "", first.sentence(rules, tr), details


def _spelt_out(rules: LeagueRuleset, party: Party, outcome: AnyOutcome) -> str:
    """An upgrade says what it changes, as its name alone tells a newcomer nothing."""
    if isinstance(outcome, UpgradeMove) and outcome.card:
        move = outcome.move_name(rules, tr)
        return f"{card_name(outcome.card)}, {move}. {outcome_details(rules, party, outcome, tr)}"
    return outcome.sentence(rules, tr)


class OfferCard(Pressable):
    def __init__(
        self,
        rules: LeagueRuleset,
        party: Party,
        offer: Offer,
        key: str,
        style: TableStyle,
        action: Callable[[], object],
    ) -> None:
        self._above, self._name, self._about = offer_words(rules, party, offer)
        super().__init__(f"{key}: {self._name}", action)
        self._rules, self.offer, self.key, self._style = rules, offer, key, style
        self.once_per_double_click = True
        self.risen = 1.0  # how far it has been dealt

    def paint(self, painter: QPainter) -> None:
        style, face = self._style, self.face()
        lift = 4 * (self.hovered or self.ringed)
        face = face.adjusted(0, 4 - lift, 0, -lift).translated(0, (1 - self.risen) * 30)
        painter.setOpacity(self.risen * (0.62 if self.barred else 1))
        self.paint_ring(painter, face, Radius.CARD, style.words)
        rounded(painter, face, Radius.CARD, style.card, style.card_edge, 1.5)
        squat = face.height() < face.width() * _SQUAT
        unit = face.height() / (165 if squat else 290)
        cap = QRectF(face.right() - 31 * unit, face.y() + 9 * unit, 22 * unit, 22 * unit)
        keycap(painter, cap, self.key, fonts.text(round(13 * unit), fonts.BOLD), style.card_words)
        (self._paint_squat if squat else self._paint_tall)(painter, inset(face, 12 * unit), unit)
        if price := self.offer.price:
            words = tr("{count} coin|{count} coins", count=price)
            spot = QPointF(face.center().x(), face.bottom() - 17 * unit)
            pill(
                painter,
                spot,
                words,
                fonts.text(round(14 * unit), fonts.HEAVY),
                PAPER.gold,
                PAPER.ink,
            )

    def _paint_tall(self, painter: QPainter, area: QRectF, unit: float) -> None:
        ink = self._style.card_words

        def band(top: float, height: float) -> QRectF:
            return QRectF(area.x(), area.y() + top * unit, area.width(), height * unit)

        self._paint_picture(painter, around(band(0, 108).center(), round(108 * unit)))
        line(
            painter, band(110, 18), self._above.upper(), fonts.kicker(round(11 * unit)), ink, CENTRE
        )
        line(painter, band(126, 32), self._name, fonts.title(round(25 * unit)), ink, CENTRE)
        body = band(163, 104 - 22 * bool(self.offer.price))
        align = TOP if self._about.startswith(_BULLET) else _MIDDLE
        paragraph(painter, body, self._about, fonts.text(round(16 * unit)), ink, align)

    def _paint_squat(self, painter: QPainter, area: QRectF, unit: float) -> None:
        ink, size = self._style.card_words, round(50 * unit)
        self._paint_picture(painter, QRectF(area.x() - 4, area.y() - 6, size, size))
        name = QRectF(area.x() + size, area.y() - 6, area.width() - size - 22 * unit, size)
        paragraph(painter, name, self._name, fonts.title(round(18 * unit)), ink, LEFT)
        above = QRectF(area.x(), name.bottom(), area.width(), 14 * unit * bool(self._above))
        line(painter, above, self._above.upper(), fonts.kicker(round(10 * unit)), ink)
        body = QRectF(above.bottomLeft(), area.bottomRight()).adjusted(0, 1, 0, -19 * unit)
        paragraph(painter, body, self._about, fonts.text(round(14 * unit)), ink, TOP)

    def _paint_picture(self, painter: QPainter, rect: QRectF) -> None:
        first, medal = self.offer.do[0], inset(rect, rect.width() * 0.11)
        if self.offer.otherwise:
            paint_medal(painter, medal, "dice-multiple")
        elif isinstance(first, Recruit) and first.card:
            paint_creature(painter, rect, first.card, first.stage)
        elif isinstance(first, UpgradeMove) and first.card:
            paint_creature(painter, rect, first.card)
            badge = around(
                medal.bottomRight() - QPointF(0, rect.width() * 0.08), rect.width() * 0.38
            )
            rounded(painter, badge, badge.width(), PAPER.good, PAPER.card, 2)
            paint_glyph(painter, inset(badge, badge.width() * 0.2), "arrow-up-bold", PAPER.card)
        elif isinstance(first, GainPerk):
            paint_passive(painter, medal, self._rules.perks[first.perk])
        else:
            paint_medal(painter, medal, first.icon(self._rules), "boon")
