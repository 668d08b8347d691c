"""A live duel, at the League's table. It shows only what this player has worked out."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from app.play.duel.session import DuelSession
from app.poc.model.league import TeamBattle
from app.poc.modes.duel.record import DuelRecord
from app.ui.base.hub import Hub
from app.ui.battle.entrance import deal
from app.ui.i18n.words import tr
from app.ui.kit.motion import Beat
from app.ui.kit.paint import CENTRE, line
from app.ui.kit.sheet import question
from app.ui.kit.text import announce
from app.ui.league.live_table import LiveTable
from app.ui.live.visit import Visit
from app.ui.modes.duel import rival_plate
from app.ui.modes.duel.duelling import Duelling
from app.ui.modes.duel.sheet_slot import SheetSlot
from app.ui.modes.duel.sheets import foul_sheet, line_up_sheet, result_sheet, verdict
from app.ui.modes.duel.standing import before_the_teams, own_choice, rivals_doing
from app.ui.modes.duel.view import DuelView
from app.ui.theme import fonts


class DuelPage(LiveTable[Visit]):
    needs_starter = False

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub, self._choose, self._way_out)
        self.view = DuelView(hub)
        self.rival = rival_plate.RivalPlate(self, self.table)
        self.notice = ""  # on the bare felt, until there is a battle to lay on it
        self._put_away: list[QWidget] = []
        self._duelling: Duelling | None = None
        self._session: DuelSession | None = None  # the one on show
        self._shown = 0  # how many of its steps have been acted out
        self._laid: object = None  # what the table was last laid for
        self._cheered: DuelSession | None = None
        self._sheets = SheetSlot(hub, self)

    def enter(self) -> None:
        duelling = self.hub.attempt(partial(Duelling.of, self.subject))
        if duelling and duelling is not self._duelling:
            self._duelling = duelling
            duelling.changed.connect(self._follow)
        self._session = None
        if duelling:
            duelling.keep_up()

    def paint(self, painter: QPainter) -> None:
        if self._put_away:
            font = fonts.title(round(30 * self.unit))
            line(painter, QRectF(self.cloth()), self.notice, font, self.table.words, CENTRE)

    def arrange_sidebar(self, panel: QWidget, panel_height: int, under_log: int) -> QRect:
        """The rival's plate heads the column."""
        room = super().arrange_sidebar(panel, panel_height - 24, under_log)
        height = round(rival_plate.HEIGHT * self.unit)
        self.rival.setGeometry(panel.x(), panel.y(), panel.width(), height)
        down = height + round(8 * self.unit)
        panel.move(panel.x(), panel.y() + down)
        self.log.setGeometry(self.log.geometry().adjusted(0, down, 0, 0))
        return room

    def _follow(self) -> None:
        """Acts out the next turn that has not been seen, or else shows how things stand."""
        duelling = self._duelling
        if (
            not (duelling and self.isVisibleTo(self.window()))
            or self.hub.hold is not duelling.visit
        ):
            return
        if duelling.session is not self._session:
            self._take_up(duelling.session)
        if self.timeline.running:
            return
        if self._shown < len(duelling.session.player.duel.steps):
            self._act_next(duelling)
        else:
            self._show_standing(duelling)

    def _take_up(self, session: DuelSession) -> None:
        """Nothing is acted out again for a player who comes back."""
        self.timeline.finish()
        steps = session.player.steps
        self._session, self.rules, self._shown = session, session.player.rules, len(steps)
        self._laid = None
        self._sheets.clear()
        battle = steps[0].battle if steps else None
        self.retell(battle, (fact for step in steps for fact in step.facts))
        self._bare_the_table(bare=not steps)
        self.keys, self.default = {}, None

    def _bare_the_table(self, *, bare: bool) -> None:
        shown = [x for x in self.children() if isinstance(x, QWidget) and not x.isHidden()]
        for widget in (*shown, *self._put_away):
            widget.setVisible(not bare)
        self._put_away = [*shown, *self._put_away] if bare else []
        self.update()

    def _act_next(self, duelling: Duelling) -> None:
        steps = duelling.session.player.steps
        battle, facts = steps[self._shown]
        self._sheets.clear()
        self.inspector.hide()
        self._tell_of_rival(duelling, (tr("Has chosen"), "ready"))
        if self._shown:
            self.sidebar.headline(tr("Both have chosen"), "")
            beats = self.act_out(steps[self._shown - 1].battle, facts)
        else:
            self._bare_the_table(bare=False)
            self._lay(duelling, battle, tr("The leads are coming in."))
            beats = self.dealing(battle, deal(self.arena), facts)
        self._shown, self._laid = self._shown + 1, None
        onward = Beat(begin=partial(QTimer.singleShot, 0, self, self._follow))
        self.timeline.play([*beats, onward], self.hub.pace)

    def _show_standing(self, duelling: Duelling) -> None:
        session, player = duelling.session, duelling.session.player
        doing, record = rivals_doing(session), player.duel.record
        self._tell_of_rival(duelling, doing)
        notice = before_the_teams(session, duelling.rival_name)
        if self._put_away and notice != self.notice:
            self.notice = notice
            announce(self, notice)
            self.update()
        stopped = bool(session.foul or session.remote.ending)
        laid_for = self._shown, player.must_choose, bool(record), stopped
        if self._shown and laid_for != self._laid:
            self._laid = laid_for
            self._await(duelling, player.steps[-1].battle)
        leaves = tr("Give up") if session.leaving_concedes else tr("Call it off")
        self.give_up.say(tr("Result") if record else tr("Leave") if stopped else leaves)
        if session.foul:
            self._sheets.show("foul", None, partial(foul_sheet, duelling, session.foul))
        elif record:
            self._conclude(duelling, record)
        elif stopped:
            self._sheets.clear()
        elif player.duel.teams and not self._shown:
            choose = partial(self._lock_in, duelling)
            news = player.must_choose, doing
            self._sheets.show("line-up", news, partial(line_up_sheet, duelling, choose))

    def _await(self, duelling: Duelling, battle: TeamBattle) -> None:
        session, player = duelling.session, duelling.session.player
        if record := player.duel.record:
            self._lay(duelling, battle, tr("That battle is over."))
            self.sidebar.headline(tr("That battle is over."), verdict(duelling, record))
        elif session.foul or session.remote.ending:
            self._lay(duelling, battle, tr("This duel cannot go on"))
            self.sidebar.headline(tr("This duel cannot go on"), tr("It goes on nobody's score."))
        elif player.must_choose:
            self._lay(duelling, battle, "")
        else:
            waiting = tr("Waiting for {name}…", name=duelling.rival_name)
            self._lay(duelling, battle, waiting)
            self.sidebar.headline(tr("Waiting for your rival…"), own_choice(session, battle))
            self.arena.show_turn("foe")
            for card in self.moves:
                card.flag = tr("Chosen") if card.number == player.choice else ""

    def _lay(self, duelling: Duelling, battle: TeamBattle, waiting: str) -> None:
        caption = tr("Everyone at level {level}", level=battle.you.fighter.level)
        self.lay_table(battle, tr("Duel"), caption)
        self.offer_choices(battle, waiting)

    def _tell_of_rival(self, duelling: Duelling, doing: tuple[str, rival_plate.Mood]) -> None:
        if rival := duelling.session.player.rival:
            self.rival.tell(rival.key, duelling.rival_name, *doing)

    def _conclude(self, duelling: Duelling, record: DuelRecord) -> None:
        """The result waits a moment for the rival's signature, and then keeps up with the table."""
        session, remote = duelling.session, duelling.session.remote
        if not (session.player.recorded or session.overdue or session.cut_off):
            return
        if self._cheered is not session:
            self._cheered = session
            self.hub.sound("win" if record.winner == session.player.seat else "lose")
            self.hub.cheer(session.player.facts)
        news = session.player.recorded, remote.outcome, remote.again, bool(remote.ending)
        if remote.seat not in remote.again:
            self._sheets.show("result", news, partial(result_sheet, duelling, record))

    def _choose(self, choice: int) -> None:
        """A click that skipped an animation chooses nothing, as a choice cannot be taken back."""
        duelling = self._duelling
        if (
            duelling
            and self._laid
            and not (duelling.visit.concluded or duelling.visit.session.ending)
        ):
            self.inspector.hide()
            self._lock_in(duelling, choice)

    def _lock_in(self, duelling: Duelling, choice: int) -> None:
        self.hub.attempt(partial(duelling.session.player.choose, choice))
        duelling.keep_up()

    def _way_out(self) -> None:
        duelling = self._duelling
        if duelling is None:
            return
        if record := duelling.session.player.duel.record:
            self._sheets.clear()
            self._sheets.show("result", None, partial(result_sheet, duelling, record))
        elif duelling.session.leaving_concedes:
            body = tr("{name} wins, and it goes on your running score.", name=duelling.rival_name)
            concede = partial(self._concede, duelling)
            self.hub.cover(question(tr("Give up?"), body, tr("Give up"), concede))
        else:
            duelling.visit.ask_to_leave()

    def _concede(self, duelling: Duelling) -> None:
        self.hub.attempt(duelling.session.player.give_up)
        duelling.keep_up()
