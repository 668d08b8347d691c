"""The sheet that asks who leaves a full party for a recruit."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt

from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import STATS
from app.poc.model.names import STAT
from app.poc.model.stats import Combatant
from app.poc.modes.playthrough.outcomes import Offer
from app.poc.modes.playthrough.party import as_team
from app.poc.modes.playthrough.run import applied
from app.poc.modes.playthrough.tables import Run
from app.ui.i18n.words import card_name, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.figures import creature_figure, genre_tag, meter_figure
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import kicker, note, strong, title
from app.ui.theme.tokens import PAPER
from app.ui.widgets.quirks import quirk_summary


def making_room(
    rules: LeagueRuleset, run: Run, offer: Offer, replace: Callable[[int], object]
) -> Sheet:
    team = as_team(rules, applied(run.party, offer.do))
    *members, recruit = team.members
    sheet = Sheet(tr("Who makes room for {name}?", name=card_name(recruit.card)))
    panels = [
        Panel(
            kicker(tr("Recruit")),
            *_about(rules, recruit, team.conditions[-1].hp / recruit.stats.hp),
            STRETCH,
            fill=PAPER.good_tint,
            gap=4,
            margin=10,
        )
    ]
    for place, member in enumerate(members):
        button = sheet.button(
            tr("Replace"), partial(replace, place), Weight.OUTLINED, str(place + 1)
        )
        button.setAccessibleName(tr("Replace {name}", name=card_name(member.card)))
        sheet.keys[Qt.Key.Key_1 + place] = button.click
        health = team.conditions[place].hp / member.stats.hp
        upgrades = tr("{count} upgrade|{count} upgrades", count=len(member.upgrades))
        panels.append(
            Panel(
                kicker(upgrades), *_about(rules, member, health), STRETCH, button, gap=4, margin=10
            )
        )
    cancel = sheet.button(tr("Cancel"), lambda: None, Weight.FILLED)
    top = row(title(sheet.accessibleName(), 26), cancel, grow=(1,))
    sheet.fill(column(top, row(*panels, gap=8, grow=[1] * len(panels))), 960)
    return sheet


def _about(rules: LeagueRuleset, member: Combatant, health: float) -> list[Part]:
    return [
        row(STRETCH, creature_figure(member.card, 96, member.stage), STRETCH),
        strong(card_name(member.card), wrap=True),
        meter_figure(health, PAPER.good, 8),
        genre_tag(member.card.genre),
        note(" · ".join(f"{tr(STAT[each])}\xa0{member.stats[each]}" for each in STATS)),
        quirk_summary(rules, member.card),
    ]
