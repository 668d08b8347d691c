"""A quirk as it is shown on paper, and each family's icon."""

from collections.abc import Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from app.poc.league.effects.passive import FAMILIES, Family
from app.poc.league.moves import LeagueMove
from app.poc.league.quirks import BOND_SIZE, families, quirk_of
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.card_words import move_name
from app.poc.model.cards import Card
from app.poc.text.league_moves import power_words, quirk_words
from app.ui.art.glyphs import paint_glyph
from app.ui.i18n.words import tr
from app.ui.kit.figures import Figure, genre_mark, glyph_figure
from app.ui.kit.layout import Panel, column, row
from app.ui.kit.paint import inset, rounded
from app.ui.kit.text import heading, kicker, label, note, strong
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, mixed

FAMILY_ICONS: dict[Family, str] = {
    "burn": "fire",
    "switch": "swap-horizontal-bold",
    "ramp": "trending-up",
    "faint": "grave-stone",
    "counter": "arrow-u-left-top-bold",
    "shield": "shield",
    "speed": "run-fast",
    "heal": "heart-plus",
    "control": "hand-back-right",
    "strike": "lightning-bolt",
}


def family_name(family: Family) -> str:
    return tr(FAMILIES[family])


def quirk_summary(rules: LeagueRuleset, card: Card) -> QLayout | None:
    quirk = quirk_of(rules, card)
    if quirk is None:
        return None
    icon = glyph_figure(FAMILY_ICONS[quirk.family], 16, PAPER.gold_ink)
    name = row(icon, strong(tr(quirk.name), PAPER.gold_ink, wrap=True), gap=5, grow=(0, 1))
    return column(name, note(quirk_words(rules, quirk, tr), PAPER.ink), gap=1)


def bond_words(rules: LeagueRuleset, cards: Iterable[Card]) -> str:
    """A team's bond, or the one that it is a fighter short of, or else what a bond is."""
    for family, count in families(rules, cards).most_common(1):
        bond = rules.quirks.bonds[family]
        said = f"{tr(bond.name)}. {quirk_words(rules, bond, tr)}"
        if count >= BOND_SIZE:
            return tr("Bond, for whoever leads: {bond}", bond=said)
        if count == BOND_SIZE - 1:
            return tr(
                "One more “{family}” quirk makes a bond: {bond}",
                family=family_name(family),
                bond=said,
            )
    return tr(
        "Each quirk has a family. Three of one family make a bond: a bonus for whoever is fighting."
    )


def quirk_panel(rules: LeagueRuleset, card: Card) -> Panel | None:
    quirk = quirk_of(rules, card)
    if quirk is None:
        return None

    def paint_medal(painter: QPainter, rect: QRectF) -> None:
        rounded(painter, rect, rect.width() / 2, PAPER.gold, PAPER.gold_ink, 2.5)
        paint_glyph(painter, inset(rect, 14), FAMILY_ICONS[quirk.family], PAPER.ink)

    above = f"{tr('League quirk')} · {family_name(quirk.family)}"
    words = column(
        kicker(above, PAPER.gold_ink),
        heading(tr(quirk.name)),
        label(quirk_words(rules, quirk, tr), fonts.text(16)),
        gap=0,
    )
    return Panel(
        row(Figure(paint_medal, 60, 60), words, gap=16, grow=(0, 1)),
        fill=mixed(PAPER.card, PAPER.gold, 0.16),
        margin=14,
    )


def move_line(rules: LeagueRuleset, move: LeagueMove) -> QLayout:
    words = column(
        label(move_name(move.name, tr), fonts.text(14, fonts.BOLD)),
        note(power_words(rules, move, tr)),
        gap=0,
    )
    return row(Figure(genre_mark(move.genre), 20, 20), words, gap=8, grow=(0, 1))
