"""The version, the notices that the dex calls for, and the credits."""

from app import __version__
from app.play.desktop.credits import Credit, dependencies
from app.ui.base.hub import Hub
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.i18n.words import tr
from app.ui.kit.layout import STRETCH, Columns, Panel, Part, Rule, column, row
from app.ui.kit.text import heading, label, note, strong


class AboutPage(PaperPage[None]):
    needs_starter = False

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._packages: list[Credit] = []
        self.work_out(dependencies, self._credit)  # it opens hundreds of files

    def _credit(self, packages: list[Credit]) -> None:
        self._packages = packages
        if self.isVisible():
            self.refresh()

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
        qt = tr(
            "The window is drawn by Qt and Qt for Python, © The Qt Company Ltd. and other "
            "contributors, used unchanged under the GNU Lesser General Public License, version 3. "
            "They are separate libraries, which you may replace with your own build. "
            "The licence is at gnu.org/licenses/lgpl-3.0 and their source is at code.qt.io."
        )
        icons = tr(
            "Icons and emblems are Material Design Icons, by Pictogrammers, "
            "under the Apache License 2.0."
        )
        packages = self._packages
        typefaces = _listed([package for package in packages if package.is_typeface])
        libraries = _listed([package for package in packages if not package.is_typeface])
        return [
            masthead(
                tr("Version {version}", version=__version__),
                tr("About Gamr"),
                tr("A collector battler where the creatures are video games. It needs no account."),
            ),
            Columns(
                Panel(heading(tr("Titles and trademarks")), label(titles), STRETCH),
                Panel(heading(tr("Genres and ratings")), label(labels), STRETCH),
                Panel(heading("Qt"), label(qt), STRETCH),
                least_width=340,
            ),
            Panel(heading(tr("Type and icons")), label(icons), *typefaces),
            Panel(heading(tr("Libraries")), *libraries) if libraries else None,
        ]


def _listed(packages: list[Credit]) -> list[Part]:
    parts: list[Part] = []
    for package in packages:
        what = column(
            strong(f"{package.name} {package.version}", wrap=True),
            note(package.authors) if package.authors else None,
            gap=0,
        )
        licence = label(package.licence or tr("Licence not stated"))
        parts += [Rule(), row(what, licence, gap=24, grow=(2, 1))]
    return parts
