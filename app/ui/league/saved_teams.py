"""The sheet that saves the team under a name, and brings a saved one back."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from app.core.text import plain
from app.poc.league.loadouts import LONGEST_TEAM_NAME, ForgetTeam, SaveTeam
from app.poc.league.team import SetTeam
from app.poc.model.engine import Command
from app.poc.model.tables import TEAMS
from app.ui.base.hub import Hub
from app.ui.i18n.words import card_name, tr
from app.ui.kit.buttons import Button, Weight, icon_button
from app.ui.kit.figures import creature_figure
from app.ui.kit.layout import STRETCH, Part, Scroller, column, holding, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.skin import ON_PAPER
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import lead, note, strong, title


def saved_teams_sheet(hub: Hub) -> Sheet:
    sheet = Sheet(tr("Saved teams"))
    name = dressed(
        QLineEdit(placeholderText=tr("A name for your present team"), maxLength=LONGEST_TEAM_NAME)
    )
    name.setAccessibleName(name.placeholderText())

    def again(command: Command) -> None:
        if hub.act(command):
            sheet.dismiss()
            hub.cover(saved_teams_sheet(hub))

    def save() -> None:
        again(SaveTeam(plain(name.text())))

    lines: list[Part] = []
    for called, team in sorted(hub.save.rows(TEAMS).items()):
        members = [hub.save.fighter(each) for each in team.ids]
        use = sheet.button(tr("Use"), partial(hub.act, SetTeam(team.ids)), Weight.OUTLINED)
        use.setAccessibleName(tr("Use {name}", name=called))
        forget = icon_button(
            tr("Forget {name}", name=called), "delete", partial(again, ForgetTeam(called)), ON_PAPER
        )
        words = column(
            strong(called), note(", ".join(card_name(each.card) for each in members)), gap=0
        )
        creatures = row(*(creature_figure(each.card, 44, each.stage) for each in members), gap=0)
        lines.append(row(words, creatures, use, forget, gap=4, grow=(1,)))
    listing = Scroller()
    listing.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    listing.show_content(holding(column(*lines or [lead(tr("None yet."))], STRETCH, gap=4)))
    listing.setFixedHeight(min(330, 56 * max(1, len(lines))))
    close = sheet.button(tr("Close"), lambda: None, Weight.QUIET)
    name.returnPressed.connect(save)
    keep = row(name, Button(tr("Save"), save, Weight.FILLED), close, gap=4, grow=(1,))
    sheet.fill(column(title(tr("Saved teams"), 28), listing, 6, keep), 780)
    sheet.default = name
    return sheet
