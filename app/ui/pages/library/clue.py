"""What the dex tells of a game not yet met."""

from app.poc.model.cards import Card
from app.poc.text.riddle import BLANK, riddle
from app.ui.i18n.words import genre_name, rarity_name, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.figures import card_figure, genre_tag, rarity_tag
from app.ui.kit.layout import STRETCH, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import kicker, lead, strong, title


def clue_words(card: Card) -> str:
    """For screen readers, which pass over a row of underscores."""
    facts = tr("Not yet met"), str(card.year), genre_name(card.genre), rarity_name(card.rarity)
    return f"{', '.join(facts)}. {riddle(card, tr).replace(BLANK, tr('(blank)'))}"


def clue_sheet(card: Card) -> Sheet:
    sheet = Sheet(clue_words(card))
    advice = tr(
        "Watch for {genre} tracks. A lure from the shop brings them sooner.",
        genre=genre_name(card.genre),
    )
    words = column(
        kicker(tr("Not yet met")),
        title(f"“{riddle(card, tr)}”", 30),
        row(
            strong(str(card.year)), genre_tag(card.genre), rarity_tag(card.rarity), STRETCH, gap=16
        ),
        lead(advice),
        STRETCH,
        row(STRETCH, sheet.button(tr("Close"), lambda: None, Weight.FILLED)),
    )
    sheet.fill(row(card_figure(card, 230, unmet=True), words, gap=24, grow=(0, 1)), 700)
    return sheet
