"""The version, and the notices that the dex calls for."""

from app import __version__
from app.ui.kit.layout import Panel, Part
from app.ui.kit.text import heading, label
from app.ui.pages.paper import PaperPage, masthead
from app.ui.words import tr


class AboutPage(PaperPage):
    needs_starter = False
    widest = 1000

    def build(self) -> list[Part]:
        titles = tr(
            "The titles of real games belong to their owners, who have not endorsed Gamr. "
            "We use only facts about them: a title, a year and a genre. The taglines and the art "
            "are our own, and show no logo, character or box."
        )
        labels = tr(
            "The genres and age ratings on the cards are Gamr's own, and model-labelled. "
            "They are rules of this game, not official PEGI or ESRB ratings, and no guide to what "
            "suits a child."
        )
        return [
            masthead(
                tr("Version {version}", version=__version__),
                tr("About Gamr"),
                tr(
                    "A collector battler where the creatures are video games. It never goes online."
                ),
            ),
            Panel(heading(tr("Titles and trademarks")), label(titles)),
            Panel(heading(tr("Genres and ratings")), label(labels)),
        ]
