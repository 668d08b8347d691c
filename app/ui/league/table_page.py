"""The table as it is laid for a League match, whether live or replayed."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QRect

from app.content.rulesets import league
from app.poc.combat.facts import Strike
from app.poc.league.effect import Affected
from app.poc.league.facts import Switched, Used
from app.poc.league.moves import moveset
from app.poc.model.facts import OTHER, SIDES, Fact, Side, narrate
from app.poc.model.league import SWITCH, Team, TeamBattle
from app.poc.text.league_moves import statuses
from app.ui.base.hub import Hub
from app.ui.base.page import Subject
from app.ui.battle.mode_view import ModeView
from app.ui.battle.table_page import BattleTable
from app.ui.i18n.words import describe, tr
from app.ui.kit.layout import discard
from app.ui.kit.motion import Beat
from app.ui.kit.text import explain
from app.ui.league.controls import BenchSeat, StatusTag
from app.ui.league.sidebar import HEIGHT, Sidebar


class MatchTable(BattleTable[Subject]):
    view: ModeView[Any]  # set with the rules, on entering

    def __init__(self, hub: Hub, choose: Callable[[int], object] | None = None) -> None:
        super().__init__(hub, benches=True)
        self.rules = league()
        self.sidebar = Sidebar(self, self.table)
        self.benches: dict[Side, list[BenchSeat]] = {side: [] for side in SIDES}
        self._tags: dict[Side, list[StatusTag]] = {side: [] for side in SIDES}
        for index in range(self.rules.league.team_size):
            switch = partial(choose, SWITCH + index) if choose else None
            self.benches["you"].append(
                BenchSeat(self, self.table, switch, str(SWITCH + index) if choose else "")
            )
            self.benches["foe"].append(BenchSeat(self, self.table, None, ""))
        for seat in (*self.benches["you"], *self.benches["foe"]):
            seat.installEventFilter(self.sidebar)

    def lay_table(self, battle: TeamBattle, occasion: str, caption: str = "") -> None:
        for side, team in _teams(battle).items():
            self.arena.seat(side, team.fighter, team.condition.hp, caption if side == "foe" else "")
            self._lay_bench(side, team)
            self._lay_statuses(side, team)
        for side, team in _teams(battle).items():
            if not team.condition.hp:
                self.arena.fall(side, 1)
        self.sidebar.brief(self.rules, battle, occasion)
        self.arrange()

    def retell(self, facts: Iterable[Fact]) -> None:
        self.log.clear()
        self.log.say(tr("Both sides choose at once."), aloud=False)
        for fact in facts:
            self.log.say(narrate(fact, tr), yours=fact.actor == "you", aloud=False)

    def act_out(self, before: TeamBattle, facts: Sequence[Fact]) -> list[Beat]:
        teams, beats = _teams(before), []
        lead = {side: team.lead for side, team in teams.items()}
        hp = {side: [each.hp for each in team.conditions] for side, team in teams.items()}
        for fact in facts:
            if (side := fact.actor) is None:
                continue
            told = Beat(begin=partial(self.log.say, narrate(fact, tr), yours=side == "you"))
            match fact:
                case Switched(index=index):
                    lead[side] = index
                    beats += [
                        told,
                        *self.arena.swap(side, teams[side].members[index], hp[side][index]),
                    ]
                case Strike():
                    moves = moveset(self.rules, teams[side].members[lead[side]].card)
                    genre = next(each.genre for each in moves if each.name == fact.move)
                    target = hp[OTHER[side]]
                    beats += [told, *self.arena.strike(fact, genre, target[lead[OTHER[side]]])]
                    target[lead[OTHER[side]]] = fact.hp
                case Used(move=move):
                    beats += [told, *self.arena.murmur(side, tr(move), None, "status")]
                case Affected():
                    change = hp[side][lead[side]], fact.hp
                    cry, sound = fact.news(tr).cry, "heal" * (fact.hp > change[0])
                    beats += [told, *self.arena.murmur(side, cry, change, sound)]
                    hp[side][lead[side]] = fact.hp
                case _:
                    beats += [*self.view.act_out(self.arena, fact), told]
            beats += [
                Beat(begin=partial(seat.seat, member, left, place == lead[each]))
                for each, team in teams.items()
                for place, (seat, member, left) in enumerate(
                    zip(self.benches[each], team.members, hp[each], strict=False)
                )
            ]
        return beats

    def arrange_table(self, under_log: int = 0) -> QRect:
        room = self.arrange_sidebar(self.sidebar, HEIGHT, under_log)
        unit = self.arena.unit
        for side, plate in self.arena.plates.items():
            area, height = plate.geometry().translated(self.arena.pos()), round(66 * unit)
            # The foe's bench hangs under its plate, and yours stands on top of your own.
            top = area.bottom() + 2 if side == "foe" else area.y() - height - 1
            for index, seat in enumerate(self.benches[side]):
                width = (area.width() + 8) // 3
                seat.setGeometry(area.x() - 4 + index * width, top, width, height)
            if self.benches[side][0].isHidden():
                top += height if side == "you" else -height
            x = area.x() - 4
            for tag in self._tags[side]:
                tag.adjustSize()
                tag.move(x, top + height - 3 if side == "foe" else top - tag.height() + 3)
                x += tag.width() - 4
        return room

    def _lay_bench(self, side: Side, team: Team) -> None:
        for index, seat in enumerate(self.benches[side]):
            seat.setVisible(index < len(team.members) > 1)
            if index < len(team.members):
                member, now = team.members[index], team.conditions[index]
                seat.seat(member, now.hp, index == team.lead)
                moves = ", ".join(
                    tr("{move} (in {turns})", move=tr(move.name), turns=wait)
                    if wait
                    else tr(move.name)
                    for move, wait in zip(moveset(self.rules, member.card), now.waits, strict=True)
                )
                speed = f"{tr('SPD')} {member.stats.spd}"
                explain(seat, f"{describe(member.card, member.level)}, {speed}. {moves}.")

    def _lay_statuses(self, side: Side, team: Team) -> None:
        for tag in self._tags[side]:
            discard(tag)
        found = statuses(self.rules, team.condition, tr) if team.condition.hp else []
        self._tags[side] = [StatusTag(self.table, *each, self.unit) for each in found]
        for tag in self._tags[side]:
            tag.setParent(self)
            tag.installEventFilter(self.sidebar)
            tag.show()


def _teams(battle: TeamBattle) -> dict[Side, Team]:
    return {"you": battle.you, "foe": battle.foe}
