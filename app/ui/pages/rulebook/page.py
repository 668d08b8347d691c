"""The rulebook page. Its chapters are in `chapters`, and every number comes from the ruleset."""

from app.ui.base.hub import Hub
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.i18n.words import tr
from app.ui.kit.chips import Choice
from app.ui.kit.layout import STRETCH, Part, row
from app.ui.pages.rulebook.chapters import chapters


class RulebookPage(PaperPage[None]):
    needs_starter = False
    drafted = ("_chapter",)

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._chapter = 0

    def build(self) -> list[Part]:
        book = chapters()
        contents = Choice(tr("Chapter"), dict(enumerate(book)), self._chapter, self.turn_to)
        self.default = contents.chips[self._chapter]
        return [
            masthead(tr("Ruleset {name}", name=self.hub.rules.id), tr("Rulebook")),
            row(contents, STRETCH),
            *list(book.values())[self._chapter](self.hub.rules),
        ]

    def turn_to(self, chapter: int) -> None:
        self._chapter = chapter
        self.enter()
        self.take_focus()
