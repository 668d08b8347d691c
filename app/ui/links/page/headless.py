"""Makes a challenge page for a command, with no window and no display."""

from PySide6.QtWidgets import QApplication

from app.play.game import Game
from app.play.links.guests import invitation
from app.play.options import read_options
from app.ui.i18n.catalogue import install_language
from app.ui.links.page.document import ChallengePage
from app.ui.theme.tokens import DEFAULT_TABLE, TABLES


def page_of(game: Game, link: str) -> bytes:
    """The page of one of this save's challenges, in the language and table style of its options."""
    options = read_options(game.folder.options)
    app = QApplication.instance() or QApplication(["gamr", "-platform", "offscreen"])
    install_language(app, options.language)
    return ChallengePage(invitation(game, link), TABLES.get(options.table, DEFAULT_TABLE)).html()
