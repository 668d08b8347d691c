"""A run between its fights: the map or a stop's offers, above the party."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from app.content.rulesets import league, league_ruleset
from app.poc.model.engine import Applied, Command
from app.poc.model.facts import narrate
from app.poc.modes.playthrough.commands import Abandon, Go, Leave, Take
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.facts import Gambled
from app.poc.modes.playthrough.history import last_run
from app.poc.modes.playthrough.maps import Stop
from app.poc.modes.playthrough.party import as_team
from app.poc.modes.playthrough.progress import required_run
from app.poc.modes.playthrough.run import can_leave, needs_room, next_stops
from app.poc.modes.playthrough.tables import Run
from app.poc.text.playthrough import run_title
from app.ui.base.felt_page import FeltPage, paint_panel
from app.ui.base.hub import Hub
from app.ui.base.routes import FRESH, Fresh, Place
from app.ui.i18n.words import level_name, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.chips import Choice
from app.ui.kit.motion import Beat, Timeline
from app.ui.kit.paint import RIGHT, line, saved
from app.ui.kit.sheet import question
from app.ui.league.inspector import Entry, Inspector, entries_for, paint_entries, perk_entry, spoken
from app.ui.modes.playthrough.run.bag import Bag
from app.ui.modes.playthrough.run.board import Board, StopButton
from app.ui.modes.playthrough.run.counter import Counter
from app.ui.modes.playthrough.run.entries import offer_entries, resting_entries, stop_entries
from app.ui.modes.playthrough.run.making_room import making_room
from app.ui.modes.playthrough.run.offer_card import OfferCard
from app.ui.modes.playthrough.run.party_seat import PartySeat
from app.ui.theme import fonts
from app.ui.theme.tokens import Duration

_ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class RunPage(FeltPage[Fresh]):
    remembered = False
    keeps_tip = True
    run: Run

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.rules = league()
        self.timeline = Timeline(self, hub.sound, blocking=False)
        self._lead, self._peeking = 0, False
        eras = {n: tr(each.name) for n, each in enumerate(content_of(self.rules).eras)}
        self.eras = Choice(tr("Map"), eras, 0, self._look_at, skin=self.skin)
        self.board = Board(self, self.table, self._go)
        self.counter = Counter(self, self.table, self._take)
        self.peek = Button("", self._toggle_map, key="M", skin=self.skin)
        self.leave = Button("", partial(self._step, Leave()), key="S", skin=self.skin)
        self.abandon = Button(tr("Abandon…"), self._ask_to_abandon, Weight.QUIET, skin=self.skin)
        self.seats = [
            PartySeat(self, self.table, place, partial(self._lead_with, place))
            for place in range(self.rules.league.team_size)
        ]
        self.bag = Bag(self, self.table)
        self._resting: list[Entry] = []
        self.inspector = Inspector(self, self.table)
        for each in (self.eras, self.peek, self.leave, self.abandon):
            each.setParent(self)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def detour(self) -> Place | None:
        run = last_run(self.hub.save)
        if run is None:
            return Place.PLAYTHROUGH
        return Place.RUN_SUMMARY if run.over else Place.MATCH if run.phase == "fight" else None

    def enter(self) -> None:
        self._peeking = False
        self.refresh()
        if self.subject == FRESH:
            self.subject = None
            self._deal()

    def refresh(self) -> None:
        self.run = required_run(self.hub.save)
        self.rules = league_ruleset(self.run.ruleset)
        self._lead = min(self.run.lead, len(self.run.party.members) - 1)
        self.eras.show_value(self.run.party.era)
        self._lay_table()

    def take_focus(self) -> None:
        self.setFocus()  # so that an Enter left over from a fight picks nothing

    def arrange(self) -> None:
        cloth, unit = self.cloth(), self.unit
        gap, side, top, foot = (round(each * unit) for each in (12, 300, 50, 112))
        middle = cloth.adjusted(0, top, -side - gap, -foot - gap + 4)
        self.board.setGeometry(middle)
        self.counter.setGeometry(middle)
        self.inspector.setGeometry(middle.right() + gap + 1, middle.y(), side, middle.height())
        self.eras.adjustSize()
        self.eras.move(cloth.x() - 4, cloth.y())
        self.abandon.resize(self.abandon.size_at(round(40 * unit)))
        self.abandon.move(cloth.right() - self.abandon.width() + 5, cloth.y())
        right = middle.right() - gap // 2
        for button in (self.leave, self.peek):
            button.resize(button.size_at(round(44 * unit)))
            right -= button.width() * (not button.isHidden())
            button.move(right, middle.bottom() - button.height() - gap // 2)
            button.raise_()
        width = (middle.width() + 8) // len(self.seats)
        for place, seat in enumerate(self.seats):
            seat.setGeometry(middle.x() - 4 + place * width, cloth.bottom() - foot + 5, width, foot)
        self.bag.setGeometry(self.inspector.x(), cloth.bottom() - foot + 9, side, foot - 8)

    def paint(self, painter: QPainter) -> None:
        if QRectF(self.board.geometry()).contains(painter.clipBoundingRect()):
            return  # a step of the party's walk
        style, unit, party = self.table, self.unit, self.run.party
        panel = QRectF(self.inspector.geometry())
        paint_panel(painter, panel, style)
        coins = tr("{count} coin|{count} coins", count=party.coins)
        status = QRectF(self.eras.geometry().right(), self.eras.y(), 0, self.eras.height())
        status.setRight(self.board.geometry().right())
        font = fonts.text(round(20 * unit), fonts.HEAVY)
        line(painter, status, f"{level_name(party.level)} · {coins}", font, style.words, RIGHT)
        name = QRectF(panel.x(), status.y(), self.abandon.x() - panel.x(), status.height())
        line(painter, name, run_title(self.run, tr), fonts.text(round(13 * unit)), style.words_soft)
        with saved(painter):
            painter.translate(panel.topLeft())
            painter.scale(unit, unit)
            area = QRectF(16, 14, panel.width() / unit - 30, panel.height() / unit - 24)
            paint_entries(painter, area, self._resting, style.words_soft)

    def sights(self) -> list[QRectF]:
        """The line above the map, and the panel beside it."""
        above = QRectF(0, self.eras.y(), self.width(), self.eras.height())
        return [above, QRectF(self.inspector.geometry())]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() not in _ARROWS:
            super().keyPressEvent(event)
        elif isinstance(focused, StopButton):
            onward = self.board.neighbour(focused, *_ARROWS[event.key()])
            onward.setFocus(Qt.FocusReason.TabFocusReason)
        elif choices := self._choices() or self.board.buttons:
            choices[0].setFocus(Qt.FocusReason.TabFocusReason)

    def _choices(self) -> list[OfferCard | StopButton]:
        if self.board.isHidden():
            return list(self.counter.cards.values())
        return [each for each in self.board.buttons if each.key]

    def _lay_table(self) -> None:
        rules, style, run = self.rules, self.table, self.run
        self.setFocus()
        self.inspector.forget()
        self._lay_party()
        self._resting = resting_entries(rules, style, run, self._lead, self.eras.value)
        self.setAccessibleDescription(spoken(self._resting))
        on_map = self._peeking or run.phase == "map"
        self.board.setVisible(on_map)
        self.counter.setVisible(not on_map)
        self.board.show_era(rules, run, self.eras.value, self._lead)
        for button in self.board.buttons:
            self.inspector.watch(button, stop_entries(rules, style, run.party, button.stop))
        self.counter.show_offers(rules, run)
        for number, card in self.counter.cards.items():
            card.bar(self.hub.why_not(Take(number, 0)))
            barred = [Entry(card.barred, "", style.bad)] if card.barred else []
            self.inspector.watch(
                card, [*offer_entries(rules, style, run.party, card.offer), *barred]
            )
        self.peek.setVisible(run.phase != "map")
        self.peek.say(tr("Back to the offers") if on_map else tr("See the map"))
        self.leave.setVisible(can_leave(run) and not on_map)
        self.leave.say(tr("Leave") if run.phase == "shop" else tr("Skip"))
        self.keys = {ord(each.key): each.click for each in self._choices()}
        self.keys[Qt.Key.Key_L] = self._next_lead
        self.keys |= {
            ord(each.key): each.click for each in (self.peek, self.leave) if not each.isHidden()
        }
        self.arrange()
        self.update()

    def _lay_party(self) -> None:
        rules, style, party = self.rules, self.table, self.run.party
        team = as_team(rules, party, self._lead)
        self._lead = team.lead
        for place, seat in enumerate(self.seats):
            seat.seat(rules, team)
            if place < len(team.members):
                self.inspector.watch(seat, entries_for(rules, style, team, place))
        self.bag.fill(rules, party)
        for tag in self.bag.tags:
            self.inspector.watch(tag, [perk_entry(rules, style, tag.passive)])

    def _look_at(self, era: int) -> None:
        self._peeking = self.run.phase != "map"
        self._lay_table()
        self.eras.chips[era].setFocus()

    def _toggle_map(self) -> None:
        self._peeking = not self._peeking
        self.eras.show_value(self.run.party.era)
        self._lay_table()

    def _lead_with(self, place: int) -> None:
        members = self.run.party.members
        if place < len(members) and members[place].health:
            self._lead = place
            self.hub.sound("switch")
            self._lay_table()
            self.seats[place].setFocus(Qt.FocusReason.MouseFocusReason)

    def _next_lead(self) -> None:
        standing = [n for n, each in enumerate(self.run.party.members) if each.health]
        self._lead_with(next((n for n in standing if n > self._lead), standing[0]))

    def _go(self, stop: Stop) -> None:
        if self.timeline.running or stop not in next_stops(self.rules, self.run):
            return
        if self.hub.act(Go(stop.lane, self._lead)):
            walk = Beat(Duration.DEAL, partial(self.board.walk, stop), sound="switch")
            self.timeline.play([walk, Beat(begin=self._arrive)], self.hub.pace)

    def _step(self, command: Command) -> Applied | None:
        outcome = self.hub.act(command)
        self.hub.go(*((Place.MATCH, FRESH) if self.run_is_fighting else (Place.RUN, None)))
        return outcome

    def _arrive(self) -> None:
        if self.isVisible():
            self.hub.go(Place.MATCH if self.run_is_fighting else Place.RUN, FRESH)

    @property
    def run_is_fighting(self) -> bool:
        return self.detour() is Place.MATCH

    def _deal(self) -> None:
        beats = [
            Beat(Duration.LIFT, partial(self.counter.rise, each), sound="deal")
            for each in self.counter.cards.values()
        ]
        for card in self.counter.cards.values():
            card.risen = 0
        self.timeline.play(beats, self.hub.pace)

    def _take(self, number: int, replacing: int | None = None) -> None:
        offer = self.run.offers[number]
        if replacing is None and needs_room(self.rules, self.run.party, offer):
            self.hub.cover(making_room(self.rules, self.run, offer, partial(self._take, number)))
        elif outcome := self._step(Take(number, replacing)):
            luck = next((each for each in outcome.facts if isinstance(each, Gambled)), None)
            if luck:
                got = (
                    each.sentence(self.rules, tr)
                    for each in (offer.do if luck.won else offer.otherwise)
                )
                self.hub.toast(f"{narrate(luck, tr)} {' · '.join(got)}", "dice-multiple")
            self.hub.sound("lose" if luck and not luck.won else "coin" if offer.price else "train")

    def _ask_to_abandon(self) -> None:
        body = tr("You keep gold and XP for the distance covered, and cannot come back to it.")
        abandon = partial(self._step, Abandon())
        self.hub.cover(question(tr("Abandon this Playthrough?"), body, tr("Abandon"), abandon))
