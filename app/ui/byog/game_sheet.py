"""An imported game, large: its card, its genre to correct, and its trust answers."""

from collections.abc import Callable
from functools import partial

from app.poc.model.cards import GENRES, Card, Genre
from app.poc.model.tables import IMPORTS, LIBRARY
from app.poc.packs.cards import imported_card
from app.poc.packs.commands import CorrectGenre
from app.poc.packs.trust import verified
from app.ui.base.hub import Hub
from app.ui.byog.trust_panel import trust_panel
from app.ui.i18n.words import card_name, genre_name, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.chips import Chip
from app.ui.kit.figures import card_figure, genre_mark
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import note, strong, title

_LONG_TITLE = 60


def genre_chips(genre: Genre, on_pick: Callable[[Genre], object]) -> Part:
    """Each is a button: in a `Choice`, an arrow key would pick every genre that it passed."""
    chips = []
    for each in GENRES:
        chip = Chip(genre_name(each), partial(on_pick, each), mark=genre_mark(each))
        chip.setAccessibleName(f"{tr('Genre')}: {chip.words}")
        chip.setChecked(each == genre)
        chips.append(chip)
    return row(*chips, STRETCH, gap=0)


def show_game(
    hub: Hub, card: Card, trust: Panel, words: str, correct: Callable[[Genre], object] | None
) -> None:
    """Picking a genre closes the sheet, so that a run of cards is quick to put right."""
    sheet = Sheet(card_name(card))

    def pick(genre: Genre) -> None:
        sheet.dismiss()
        if correct:
            correct(genre)

    close = sheet.button(tr("Close"), lambda: None, Weight.FILLED)
    about = column(
        title(card_name(card), 26 if len(card_name(card)) < _LONG_TITLE else 18),
        note(words) if words else None,
        strong(tr("Wrong genre? Pick the right one.")) if correct else None,
        genre_chips(card.genre, pick) if correct else None,
        trust,
        row(STRETCH, close),
    )
    sheet.fill(row(column(card_figure(card, 220), STRETCH), about, gap=22, grow=(0, 1)), 960)
    hub.cover(sheet)


def show_import(hub: Hub, card_id: str) -> None:
    if game := hub.save.get(IMPORTS, card_id):
        card = imported_card(hub.rules, game.game, verified(hub.save, game))
        words = tr("Not in your library yet. Beat it on a hunt to catch it.")
        show_game(hub, card, trust_panel(hub, game), words, lambda to: _correct(hub, card_id, to))


def wild_genre_panel(hub: Hub, card_id: str) -> Part:
    """For the page of a card that is caught."""
    game = hub.save.get(IMPORTS, card_id)
    if game is None or not hub.save.get(LIBRARY, card_id):
        return None
    words = tr("Wrong genre? Correct it for the wild. The card that you caught stays as it is.")
    chips = genre_chips(game.game.genre, lambda to: _correct(hub, card_id, to))
    return Panel(note(words), chips, margin=14)


def _correct(hub: Hub, card_id: str, genre: Genre) -> None:
    if outcome := hub.act(CorrectGenre(card_id, genre)):
        hub.toast(outcome.facts[0].sentence(tr), "pencil")
