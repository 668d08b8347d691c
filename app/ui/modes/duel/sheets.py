"""The sheets of a duel: the two teams before it, its result, and why it cannot go on."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt

from app.core.errors import GamrError
from app.play.links.create import last_battle
from app.poc.model.league import Team
from app.poc.model.stats import Combatant
from app.poc.modes.duel.battle import evened
from app.poc.modes.duel.record import KIND, DuelRecord
from app.poc.sharing.tables import RIVALS
from app.ui.art.creatures.pose import Pose
from app.ui.base.routes import Place
from app.ui.i18n.words import card_name, reason, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import creature_figure, genre_tag
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import kicker, lead, note, strong, title
from app.ui.modes.duel.duelling import Duelling
from app.ui.modes.duel.standing import rivals_doing
from app.ui.modes.duel.view import DuelView
from app.ui.theme.tokens import PAPER
from app.ui.widgets.key_seal import namesake_warning, seal_figure
from app.ui.widgets.quirks import quirk_summary


def line_up_sheet(duelling: Duelling, choose: Callable[[int], object]) -> Sheet:
    """Both teams are seen, and then each player picks a lead in secret."""
    player, name = duelling.session.player, duelling.rival_name
    teams = evened(player.rules, player.duel.teams)
    yours, theirs = teams[player.seat], teams[1 - player.seat]
    choosing = player.must_choose
    sheet = Sheet(tr("Choose your lead") if choosing else tr("Waiting for {name}…", name=name))
    leave = Button(tr("Leave"), duelling.visit.ask_to_leave, Weight.QUIET, height=42)
    sheet.keys[Qt.Key.Key_Escape] = leave.click

    def pick(place: int, member: Combatant) -> Part:
        if not choosing:
            return strong(tr("Leads"), PAPER.good) if place == player.choice else None
        button = Button(tr("Lead"), partial(choose, place), key=str(place + 1), height=42)
        button.setAccessibleName(tr("Lead with {name}", name=card_name(member.card)))
        sheet.keys[Qt.Key.Key_1 + place] = button.click
        return button

    def fighter(member: Combatant, control: Part = None) -> Part:
        named = row(
            strong(card_name(member.card), wrap=True), genre_tag(member.card.genre), grow=(1, 0)
        )
        words = column(STRETCH, named, quirk_summary(player.rules, member.card), STRETCH, gap=0)
        figure = creature_figure(member.card, 84, member.stage)
        return row(figure, words, control, gap=8, grow=(0, 1))

    own = (fighter(each, pick(place, each)) for place, each in enumerate(yours))
    doing, mood = rivals_doing(duelling.session)
    ink = {"busy": PAPER.ink_soft, "ready": PAPER.good, "trouble": PAPER.bad}[mood]
    sides = (
        Panel(_person(duelling, player.seat), *own, STRETCH, gap=10, margin=12),
        Panel(
            _person(duelling, 1 - player.seat, strong(doing, ink)),
            *map(fighter, theirs),
            STRETCH,
            gap=10,
            margin=12,
        ),
    )
    above = kicker(tr("Duel · everyone at level {level}", level=yours[0].level))
    top = row(column(above, title(sheet.accessibleName(), 26), gap=0), leave, grow=(1, 0))
    warning = namesake_warning(duelling.hub, player.duel.hellos[1 - player.seat].key, name)
    sheet.fill(column(top, warning, row(*sides, gap=10, grow=(6, 5)), gap=8), 980)
    return sheet


def result_sheet(duelling: Duelling, record: DuelRecord) -> Sheet:
    """Who won, the running score, and the ways on."""
    hub, visit, player = duelling.hub, duelling.visit, duelling.session.player
    battle, won = player.steps[-1].battle, record.winner == player.seat
    sheet = Sheet(verdict(duelling, record))
    turns = tr("{count} turn|{count} turns", count=battle.round)
    above = f"{tr('Victory') if won else tr('Defeat')} · {turns}"
    rival = hub.save.get(RIVALS, record.players[1 - player.seat].key) if player.recorded else None
    scores: Sequence[Part] = (None, None)
    if rival:
        scores = [title(f"{points:,}", 30) for points in (rival.won, rival.lost)]
    sides = (
        Panel(_person(duelling, player.seat, scores[0]), _team(battle.you, won), margin=12),
        Panel(_person(duelling, 1 - player.seat, scores[1]), _team(battle.foe, not won), margin=12),
    )
    past = last_battle(hub.game, lambda each: each.kind == KIND)
    signed = player.recorded and 1 - player.seat in player.duel.signatures
    share = DuelView(hub).share_button(past) if past and signed else None
    words = tr("You both signed it, and it is on your running score.")
    if not signed:
        words = tr(
            "{name} has not signed it. It still goes on your score, but has no result link.",
            name=duelling.rival_name,
        )
    remote = visit.session
    can_replay = bool(remote.outcome and not remote.ending and not remote.left)
    leave = Button(tr("Leave"), visit.ask_to_leave, Weight.QUIET if can_replay else Weight.FILLED)
    ways: list[Part] = [leave, STRETCH, share]
    if can_replay and hub.game.player.active:
        ways.append(Button(tr("Change team"), partial(hub.go, Place.TEAM), height=42))
    if can_replay:
        ways.append(again := sheet.button(tr("Play again"), remote.play_again, Weight.FILLED, "R"))
        sheet.keys[Qt.Key.Key_R] = again.click
    sheet.default = None  # Enter plays moves, and may still be being pressed
    keen = can_replay and 1 - player.seat in remote.again
    asks = tr("{names} would like to play again.", names=duelling.rival_name)
    story = column(
        kicker(above, PAPER.good if won else PAPER.bad),
        title(sheet.accessibleName(), 28),
        row(*sides, gap=10, grow=(1, 1)),
        note(words),
        strong(asks, PAPER.good, wrap=True) if keen else None,
        row(*ways, gap=2),
        gap=6,
    )
    sheet.fill(story, 780)
    return sheet


def verdict(duelling: Duelling, record: DuelRecord) -> str:
    """How the duel ended, from the player's side."""
    name, won = duelling.rival_name, record.winner == duelling.session.player.seat
    if record.given_up:
        return tr("{name} gave up", name=name) if won else tr("You gave up")
    return tr("You beat {name}!", name=name) if won else tr("{name} wins the duel", name=name)


def foul_sheet(duelling: Duelling, foul: GamrError) -> Sheet:
    """For a move that did not check out."""
    heading = tr("This duel cannot go on")
    sheet = Sheet(f"{heading} {reason(foul)}")
    leave = sheet.button(tr("Leave"), duelling.visit.leave, Weight.FILLED)
    sheet.keys[Qt.Key.Key_Escape] = leave.click
    ended = duelling.session.player.duel.record
    after = None if ended else note(tr("It goes on nobody's score."))
    sheet.fill(column(title(heading, 28), lead(reason(foul)), after, 10, row(STRETCH, leave)), 600)
    return sheet


def _person(duelling: Duelling, seat: int, beside: Part = None) -> Part:
    player = duelling.session.player
    name = tr("You") if seat == player.seat else duelling.rival_name
    seal = seal_figure(player.duel.hellos[seat].key, 36)
    return row(seal, strong(name, wrap=True), beside, gap=8, grow=(0, 1))


def _team(team: Team, won: bool) -> Part:
    def pose(hp: int) -> Pose:
        return Pose.HAPPY if won else Pose.IDLE if hp else Pose.FAINT

    figures = (
        creature_figure(member.card, 100, member.stage, pose(now.hp))
        for member, now in zip(team.members, team.conditions, strict=True)
    )
    return row(STRETCH, *figures, STRETCH, gap=0)
