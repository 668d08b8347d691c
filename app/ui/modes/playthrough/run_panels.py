"""A run on paper: its route, and the party and power-ups that it ended with."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QPainter

from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.league import TeamBattle
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.maps import Stop
from app.poc.modes.playthrough.party import as_team, held
from app.poc.modes.playthrough.run import visited
from app.poc.modes.playthrough.tables import Run
from app.poc.replays import MatchReplay
from app.poc.text.playthrough import passive_words, stop_name
from app.ui.art.creatures.pose import Pose
from app.ui.base.hub import Hub
from app.ui.battle.mode_view import watch
from app.ui.i18n.words import card_name, level_name, tr
from app.ui.kit.buttons import Pressable
from app.ui.kit.figures import Figure, creature_figure, glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Part, Tiles, column, holding, row
from app.ui.kit.paint import CENTRE, inset
from app.ui.kit.text import explain, heading, note, strong
from app.ui.modes.playthrough.stop_art import paint_stop
from app.ui.theme.tokens import PAPER
from app.ui.widgets.perks import paint_passive, paint_ribbon, ribbon_name


class RouteStop(Pressable):
    def __init__(self, name: str, stop: Stop, action: Callable[[], object] | None) -> None:
        super().__init__(name, action)
        self._stop = stop
        self.setFixedSize(52, 52)
        explain(self, name)

    def paint(self, painter: QPainter) -> None:
        self.paint_ring(painter, self.face(), 25, PAPER.pick)
        paint_stop(painter, inset(self.face(), 1 - 2 * self.hovered), self._stop)


def route_panel(hub: Hub, rules: LeagueRuleset, run: Run, battles: Sequence[TeamBattle]) -> Panel:
    content, stops = content_of(rules), visited(rules, run)
    width, lines = len(content.columns), []
    for number, era in enumerate(content.eras):
        tokens: list[Part] = []
        for stop in stops[number * width : (number + 1) * width]:
            name, action = stop_name(rules, stop, tr), None
            foes = stop.foes.members if stop.foes else ()
            if battle := next((each for each in battles if each.foe.members == foes), None):
                name = tr("Replay {stop}", stop=name)
                action = partial(watch, hub, MatchReplay(rules, battle, "playthrough"))
            tokens.append(RouteStop(name, stop, action))
        if number == run.party.era and run.phase != "won":
            tokens.append(glyph_figure("skull" if run.phase == "lost" else "flag", 26, PAPER.bad))
        caption = note(tr(era.name))
        caption.setFixedSize(64, 52)
        lines.append(row(caption, *(tokens or [note(tr("Not reached"))]), STRETCH, gap=0))
    hint = note(tr("Pick a fight to watch it again.")) if battles else None
    return Panel(heading(tr("The route")), *lines, hint, STRETCH, gap=0, margin=14)


def build_panel(rules: LeagueRuleset, run: Run) -> Panel:
    team, won, members = as_team(rules, run.party), run.phase == "won", []
    for member, now in zip(team.members, team.conditions, strict=True):
        pose = Pose.HAPPY if won else Pose.IDLE if now.hp else Pose.FAINT
        plus = run.setup.plus
        rosette = (
            Figure(partial(paint_ribbon, plus=plus), 30, 40, ribbon_name(plus)) if won else None
        )
        name = strong(card_name(member.card), wrap=True)
        name.setAlignment(CENTRE)
        creature = creature_figure(member.card, 84, member.stage, pose)
        members.append(
            column(row(STRETCH, creature, rosette, STRETCH, gap=0), name, STRETCH, gap=0)
        )
    perks = []
    for key in held(rules, run.party, "rare", "common", "glitch"):
        perk = rules.perks[key]
        medal = Figure(partial(paint_passive, passive=perk), 28, 28)
        perks.append(holding(row(medal, note(tr(perk.name), PAPER.ink), gap=6, grow=(0, 1))))
        explain(perks[-1], passive_words(rules, perk, tr))
    return Panel(
        row(heading(tr("The build")), STRETCH, note(level_name(run.party.level), wrap=False)),
        row(*members, gap=4, grow=[1] * len(members)),
        Tiles(perks, 130, gap=4, fill=False),
        STRETCH,
        margin=14,
    )
