"""The sheet after a League match."""

from collections.abc import Sequence

from PySide6.QtCore import Qt

from app.play.links.create import last_battle
from app.poc.collection.facts import (
    XP_REASONS,
    EditionGained,
    GoldGained,
    Joined,
    LevelledUp,
    XpGained,
)
from app.poc.combat.facts import BattleEnded, Strike
from app.poc.league.effects.base import Affected
from app.poc.model.facts import Fact, narrate
from app.poc.model.league import Match
from app.poc.model.stats import Combatant
from app.ui.art.creatures.pose import Pose
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.battle.mode_view import view_of
from app.ui.battle.rewards import reward_line
from app.ui.i18n.words import card_name, figure, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.figures import card_figure, creature_figure
from app.ui.kit.layout import STRETCH, Panel, column, row
from app.ui.kit.paint import CENTRE
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import kicker, note, strong, title
from app.ui.theme.tokens import PAPER
from app.ui.widgets.celebration import Celebration


def result_sheet(hub: Hub, match: Match, ended: BattleEnded, facts: Sequence[Fact]) -> Sheet:
    won, view = ended.result == "won", view_of(hub, match.occasion.kind)
    home = view.home(match.occasion)
    headline = next((narrate(fact, tr) for fact in facts if fact.is_headline), "")
    endings = {
        "won": tr("Your team wins!"),
        "lost": tr("Your team is beaten"),
        "fled": tr("You gave up"),
    }
    sheet = Sheet(headline or endings[ended.result])
    hub.sound("win" if won else "lose")

    def leave() -> None:
        # A remix that is on offer waits on the Classic table.
        hub.go(*((Place.BATTLE, None) if hub.game.player.offer else (home.place, home.subject)))
        Celebration.of_catch(hub, facts)

    onward = sheet.button(home.words, leave, Weight.FILLED, tr("Enter"))
    sheet.keys[Qt.Key.Key_Escape] = onward.click
    # Giving up, or a wild game's escape, leaves the team standing.
    beaten = any(isinstance(fact, Strike | Affected) for fact in facts)
    pose = Pose.HAPPY if won else Pose.FAINT if beaten else Pose.IDLE
    team = [_member(each, pose, facts) for each in match.battle.you.members]
    lines = [reward_line(fact) for fact in facts if isinstance(fact, GoldGained)]
    past = last_battle(hub.game)
    share = view.share_button(past) if past else None
    turns = tr("{count} turn|{count} turns", count=ended.turns)
    above = f"{tr('Victory') if won else tr('Defeat')} · {turns}"
    if caught := view.catch_of(match, facts):
        above = tr("Caught")
    news = [
        strong(narrate(fact, tr), wrap=True)
        for fact in facts
        if isinstance(fact, Joined | EditionGained)
        or (isinstance(fact, LevelledUp) and caught and fact.id == caught.card.id)
    ]
    story = column(
        kicker(above, PAPER.good if won else PAPER.bad),
        title(sheet.accessibleName(), 26),
        row(*team, grow=[1] * len(team)),
        *lines,
        *news,
        row(share, STRETCH, onward),
        gap=4,
    )
    if caught:
        card = card_figure(caught.card, 236, stage=caught.stage, level=caught.level)
        sheet.fill(row(column(STRETCH, card, STRETCH), story, gap=24, grow=(0, 1)), 860)
    else:
        sheet.fill(story, 640)
    return sheet


def _member(member: Combatant, pose: Pose, facts: Sequence[Fact]) -> Panel:
    lines = [strong(card_name(member.card), wrap=True)]
    for fact in facts:
        if isinstance(fact, XpGained) and fact.id == member.card.id:
            lines.append(note(f"{tr(XP_REASONS[fact.reason])} +{figure(fact.amount)}", PAPER.pick))
        elif isinstance(fact, LevelledUp) and fact.id == member.card.id:
            lines.append(strong(tr("Level {level}!", level=fact.level), PAPER.gold_ink))
    for each in lines:
        each.setAlignment(CENTRE)
    creature = row(STRETCH, creature_figure(member.card, 110, member.stage, pose), STRETCH)
    return Panel(creature, *lines, STRETCH, gap=1, margin=8)
