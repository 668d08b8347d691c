"""The table as it is laid for a League match, whether live or replayed."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtCore import QRect, QRectF, Qt

from app.content.rulesets import league
from app.core.wording import Translate
from app.poc.combat.facts import Strike
from app.poc.league.battle import edge
from app.poc.league.effects.base import Affected
from app.poc.league.facts import Fainted, Fired, Switched, Used
from app.poc.league.moves import moveset
from app.poc.league.quirks import quirk_of, team_passives
from app.poc.model.card_words import move_name, naming
from app.poc.model.facts import OTHER, SIDES, Fact, Side, narrate
from app.poc.model.league import SWITCH, Team, TeamBattle
from app.poc.text.league_moves import statuses
from app.ui.base.hub import Hub
from app.ui.base.page import Subject
from app.ui.battle.mode_view import ModeView
from app.ui.battle.table_page import BattleTable
from app.ui.i18n.prompts import by_device
from app.ui.i18n.words import tr
from app.ui.kit.buttons import RING, Pressable
from app.ui.kit.layout import discard
from app.ui.kit.motion import Beat
from app.ui.league.controls import BenchSeat, QuirkTag, StatusTag
from app.ui.league.inspector import Inspector, counted, entries_for, threat_entries
from app.ui.league.sidebar import HEIGHT, Sidebar
from app.ui.theme.tokens import Duration
from app.ui.widgets.perks import PerkTag
from app.ui.widgets.quirks import FAMILY_ICONS

_OWN_LINE = ("burning", "overheat", "stunned")
_PERKS_A_COLUMN = 7
_PERK_PACE = 0.4  # a late build sets off half a dozen in a turn


class MatchTable(BattleTable[Subject]):
    view: ModeView[Any]  # set with the rules, on entering

    def __init__(self, hub: Hub, choose: Callable[[int], object] | None = None) -> None:
        super().__init__(hub, benches=True)
        self.rules = league()
        self.sidebar = Sidebar(self, self.table)
        self.benches: dict[Side, list[BenchSeat]] = {side: [] for side in SIDES}
        self.tags: dict[Side, list[StatusTag]] = {side: [] for side in SIDES}
        self.perks: dict[Side, list[PerkTag]] = {side: [] for side in SIDES}
        for index in range(self.rules.league.team_size):
            switch = partial(choose, SWITCH + index) if choose else None
            self.benches["you"].append(
                BenchSeat(self, self.table, switch, str(SWITCH + index) if choose else "")
            )
            self.benches["foe"].append(BenchSeat(self, self.table, None, ""))
        self.quirks = {side: QuirkTag(self, self.table) for side in SIDES}
        self._tr: Translate = tr
        self.inspector = Inspector(self, self.table)
        for sprite in self.arena.sprites.values():
            sprite.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)

    def lay_table(self, battle: TeamBattle, occasion: str, caption: str = "") -> None:
        self._name_from(battle)
        self._seat_benches(_teams(battle))
        for side, team in _teams(battle).items():
            self.arena.seat(side, team.fighter, team.condition.hp)
            self._lay_quirk(side, team, team.lead)
            self._lay_bench(side, team, battle)
            self._lay_statuses(side, team)
            self._lay_perks(side, team)
        for side, team in _teams(battle).items():
            if not team.condition.hp:
                self.arena.fall(side, 1)
        self.sidebar.brief(self.rules, battle, occasion, caption)
        self.arrange()

    def _name_from(self, battle: TeamBattle) -> None:
        self._tr = naming((each.card for each in (*battle.you.members, *battle.foe.members)), tr)

    def seats_of(self, side: Side) -> list[Pressable]:
        """One control for each of a side's fighters."""
        return [each for each in self.benches[side] if each.isVisible()] or [self.quirks[side]]

    def retell(self, battle: TeamBattle | None, facts: Iterable[Fact]) -> None:
        """Starts the log afresh. A duel has no battle until both have picked a lead."""
        if battle:
            self._name_from(battle)
        self.log.clear()
        self.log.say(
            by_device(
                tr("Both sides choose at once. Point at any fighter, or press I, to read it."),
                tr("Both sides choose at once. Move onto any fighter to read it."),
            ),
            aloud=False,
        )
        for fact in facts:
            self._say(fact, aloud=False)

    def act_out(self, before: TeamBattle, facts: Sequence[Fact]) -> list[Beat]:
        teams, beats, pace = _teams(before), [], 1.0
        for fact in facts:
            if side := fact.actor:
                told = Beat(begin=partial(self._say, fact))
                if not isinstance(fact, Affected):
                    is_perk = isinstance(fact, Fired) and self._perk_called(side, fact.passive)
                    pace = _PERK_PACE if is_perk else 1
                beats += [
                    replace(each, duration=each.duration * pace)
                    for each in self._beats(fact, side, teams, told)
                ]
                teams = _after(fact, teams)
                beats.append(Beat(begin=partial(self._seat_benches, teams)))
        return beats

    def _say(self, fact: Fact, *, aloud: bool = True) -> None:
        """What a move or a passive does runs on from its own line."""
        runs_on = isinstance(fact, Affected) and fact.kind not in _OWN_LINE
        self.log.say(
            narrate(fact, self._tr), yours=fact.actor == "you", aloud=aloud, runs_on=runs_on
        )

    def _beats(self, fact: Fact, side: Side, teams: dict[Side, Team], told: Beat) -> list[Beat]:
        arena, team = self.arena, teams[side]
        match fact:
            case Switched(index=index):
                out, seat, enter = arena.swap(side, team.members[index], team.conditions[index].hp)
                return [
                    told,
                    out,
                    seat,
                    Beat(begin=partial(self._bring_in, side, team, index)),
                    enter,
                ]
            case Strike():
                genre = next(
                    each.genre
                    for each in moveset(self.rules, team.fighter)
                    if each.name == fact.move
                )
                return [told, *arena.strike(fact, genre, teams[OTHER[side]].condition.hp)]
            case Used(move=move):
                return [told, *arena.murmur(side, move_name(move, tr), None, "status")]
            case Fired(passive=name) if tag := self._perk_called(side, name):
                # A run's party holds many, and a banner for each would slow every turn.
                return [
                    told,
                    Beat(Duration.LUNGE, lambda t: tag.swell(math.sin(t * math.pi) * (t < 1))),
                ]
            case Fired():
                return [told, arena.banner(side, tr(fact.passive), FAMILY_ICONS[fact.family])]
            case Affected(benched=None):
                change = team.condition.hp, fact.hp
                return [
                    told,
                    *arena.murmur(side, fact.news(tr).cry, change, "heal" * (fact.hp > change[0])),
                ]
            case Affected() | Fainted():
                return [told]
            case _:
                return [*self.view.act_out(arena, fact), told]

    def arrange_table(self, under_log: int = 0) -> QRect:
        crowded = under_log > 100 * self.unit  # by a mode's own buttons
        room = self.arrange_sidebar(self.sidebar, HEIGHT - 66 * crowded, under_log)
        unit, column = self.arena.unit, self.sidebar.geometry()
        self.inspector.setGeometry(column.x(), column.y(), column.width(), room.y() - column.y())
        for side, plate in self.arena.plates.items():
            area, height = plate.geometry().translated(self.arena.pos()), round(66 * unit)
            spot = QRectF(
                104 * unit - RING, 99 * unit - RING, 196 * unit + 2 * RING, 25 * unit + 2 * RING
            )
            self.quirks[side].setGeometry(spot.toRect().translated(area.topLeft()))
            # The foe's bench hangs under its plate, and yours stands on top of your own.
            top = area.bottom() + 2 if side == "foe" else area.y() - height - 1
            for index, seat in enumerate(self.benches[side]):
                width = (area.width() + 8) // 3
                seat.setGeometry(area.x() - 4 + index * width, top, width, height)
            if self.benches[side][0].isHidden():
                top += height if side == "you" else -height
            self._arrange_tags(side, area, top + height - 3 if side == "foe" else top + 3)
        self._arrange_perks()
        return room

    def _arrange_perks(self) -> None:
        """Yours climb the arena's left edge, and the foe's hang down its right."""
        area, size = self.arena.geometry(), round(38 * self.arena.unit)
        for index, tag in enumerate(self.perks["you"]):
            along, up = divmod(index, _PERKS_A_COLUMN)
            tag.setGeometry(
                area.x() + along * size + 2, area.bottom() - (up + 1) * size - 2, size, size
            )
        for index, tag in enumerate(self.perks["foe"]):
            tag.setGeometry(area.right() - size - 2, area.y() + index * size + 2, size, size)

    def _perk_called(self, side: Side, name: str) -> PerkTag | None:
        return next((each for each in self.perks[side] if each.passive.name == name), None)

    def _lay_perks(self, side: Side, team: Team) -> None:
        passives = [each for each in team_passives(self.rules, team) if each.rules]
        if passives == [each.passive for each in self.perks[side]]:
            return
        for tag in self.perks[side]:
            discard(tag)
        self.perks[side] = [PerkTag(self.rules, each, self.table.words) for each in passives]
        for tag in self.perks[side]:
            tag.setParent(self)
            tag.installEventFilter(self.sidebar)
            tag.show()

    def _arrange_tags(self, side: Side, plate: QRect, edge: int) -> None:
        """In rows that grow away from the bench."""
        x, rows = plate.x() - 4, 0
        for tag in self.tags[side]:
            tag.adjustSize()
            if x + tag.width() > plate.right() + 8:
                x, rows = plate.x() - 4, rows + 1
            away = rows * (tag.height() - 5)
            tag.move(x, edge + away if side == "foe" else edge - tag.height() - away)
            x += tag.width() - 4

    def _lay_bench(self, side: Side, team: Team, battle: TeamBattle) -> None:
        for index, seat in enumerate(self.benches[side]):
            seat.setVisible(index < len(team.members) > 1)
            if index < len(team.members):
                entries = entries_for(self.rules, self.table, team, index)
                if side == "you":
                    entries[1:1] = threat_entries(self.rules, self.table, battle, index)
                self.inspector.watch(seat, entries)

    def _seat_benches(self, teams: dict[Side, Team]) -> None:
        for side, team in teams.items():
            for place, (member, now) in enumerate(zip(team.members, team.conditions, strict=True)):
                seat = self.benches[side][place]
                ailments = [name for name, _, good in statuses(self.rules, now, tr) if not good]
                seat.seat(member, now.hp, place == team.lead, ailments)
                seat.called = False
                if side == "you":
                    seat.edge = edge(self.rules, member.card, teams["foe"].fighter.card)

    def _lay_quirk(self, side: Side, team: Team, place: int) -> None:
        tag, entries = self.quirks[side], entries_for(self.rules, self.table, team, place)
        if team.quirks and (quirk := quirk_of(self.rules, team.members[place].card)):
            tag.show_quirk(
                counted(quirk, team.conditions[place].counters), FAMILY_ICONS[quirk.family]
            )
        else:
            tag.show_quirk(tr("Details"), "information")
        for widget in (tag, self.arena.plates[side], self.arena.sprites[side]):
            self.inspector.watch(widget, entries)

    def _bring_in(self, side: Side, team: Team, place: int) -> None:
        """Halfway through a switch, the plate must stop describing whoever has left."""
        self._lay_quirk(side, team, place)
        for tag in self.tags[side]:
            tag.hide()

    def _lay_statuses(self, side: Side, team: Team) -> None:
        for tag in self.tags[side]:
            discard(tag)
        found = statuses(self.rules, team.condition, tr) if team.condition.hp else []
        self.tags[side] = [StatusTag(self.table, *each, self.unit) for each in found]
        for tag in self.tags[side]:
            tag.setParent(self)
            tag.installEventFilter(self.sidebar)
            tag.show()


def _teams(battle: TeamBattle) -> dict[Side, Team]:
    return {"you": battle.you, "foe": battle.foe}


def _after(fact: Fact, teams: dict[Side, Team]) -> dict[Side, Team]:
    """Who leads and who has what HP, once a fact has been acted out."""
    match fact:
        case Switched(side, _, index):
            return teams | {side: replace(teams[side], lead=index)}
        case Strike(by=by, hp=hp):
            side, place = OTHER[by], teams[OTHER[by]].lead
        case Affected(side=side, hp=hp, benched=benched):
            place = teams[side].lead if benched is None else benched
        case _:
            return teams
    conditions = list(teams[side].conditions)
    conditions[place] = replace(conditions[place], hp=hp)
    return teams | {side: replace(teams[side], conditions=tuple(conditions))}
