"""A table game on the felt: the seats, the board and the talk."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QShowEvent
from PySide6.QtWidgets import QLineEdit, QMenu

from app.arcade import Phrase
from app.arcade.runner import LONGEST_LINE
from app.core.errors import GamrError
from app.core.wording import clock_words
from app.play.arcade.house import House
from app.play.arcade.local_session import LocalSession, Session
from app.ui.arcade.board import Board, board_for
from app.ui.arcade.house_sheet import house_words
from app.ui.arcade.result_sheet import par_of, show_result
from app.ui.arcade.share_card import share_table
from app.ui.arcade.talk_log import TalkLog, spell
from app.ui.base.felt_page import FeltPage
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.battle.sidebar import WIDTH
from app.ui.i18n.prompts import by_device
from app.ui.i18n.words import game_name, game_words, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.layout import discard
from app.ui.kit.motion import Timeline
from app.ui.kit.paint import LEFT, paragraph
from app.ui.kit.sheet import notice
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import announce, explain
from app.ui.live.seats import SeatPlate
from app.ui.live.upkeep import Upkeep
from app.ui.live.visit import TICK_MS, Visit
from app.ui.theme import fonts
from app.ui.theme.tokens import Duration


class TablePage(FeltPage[Session | Visit]):
    remembered = needs_starter = False
    seated: Session
    board: Board

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.plates: list[SeatPlate] = []
        self.visit: Visit | None = None
        self._behind = False  # a served table has news that is not yet on show
        self._on_board: tuple[object, bool] | None = None
        self.log = TalkLog(self, self.table)
        self.phrases = Button(
            tr("Say…"), self._offer_phrases, icon="message-text", key="T", skin=self.skin
        )
        self.help = Button(tr("Rules"), self._show_rules, skin=self.skin)
        self.chat = dressed(
            QLineEdit(placeholderText=tr("Or type something"), maxLength=LONGEST_LINE)
        )
        self.chat.setAccessibleName(tr("Say something"))
        self.chat.returnPressed.connect(self._say_typed)
        self.result = Button(
            tr("See result"), partial(self.show_result, fresh=False), Weight.FILLED, skin=self.skin
        )
        for widget in (self.result, self.phrases, self.help, self.chat):
            widget.setParent(self)
        self._ended, self._status = False, QRectF()
        self._others = QTimer(self, singleShot=True)
        self._others.timeout.connect(self._advance)
        self._upkeep: Upkeep | None = None
        self._upkeep_ticks = QTimer(self, interval=TICK_MS)
        self._upkeep_ticks.timeout.connect(lambda: self._upkeep and self._upkeep.tick())
        self.keys = {Qt.Key.Key_T: self.phrases.click}

    def enter(self) -> None:
        subject = self.subject
        visit = subject if isinstance(subject, Visit) else None
        if visit and visit is not self.visit:
            visit.changed.connect(self._hear)
        self.visit = visit
        self.seated = subject.session if isinstance(subject, Visit) else subject
        self.log.clear()
        if house := self._house():
            self.log.say(house_words(house), yours=False, aloud=False)
        self._allow_talk()
        self._ended, self._behind = False, False
        self.result.hide()
        self._lay_table()
        self._show(fresh=False)
        self._keep_awake(self.isVisible())

    def _house(self) -> House | None:
        return self.seated.house if isinstance(self.seated, LocalSession) else None

    def _keep_awake(self, wanted: bool) -> None:
        """While a game with bots is under way and on show. A visit does this for itself."""
        if self._upkeep:
            self._upkeep.end()
            self._upkeep_ticks.stop()
        self._upkeep = None
        if wanted and self.plates and not (self.visit or self.seated.outcome):
            self._upkeep = Upkeep()
            self._upkeep_ticks.start()

    def _allow_talk(self) -> None:
        rules = self.visit and self.visit.session.table.house_rules
        talk = rules.talk if rules else "open"
        silence = tr("House rule: no table talk.") if talk == "off" else ""
        self.log.say(
            silence or by_device(tr("Table talk. Press T to say something."), tr("Table talk.")),
            yours=False,
            aloud=False,
        )
        self.phrases.bar(silence)
        self.chat.setEnabled(talk == "open")
        self.chat.setPlaceholderText(
            tr("Or type something") if talk == "open" else tr("House rule: no typing")
        )

    def _lay_table(self) -> None:
        """The board and the plates, for those who are in the seats now."""
        seated = self.seated
        for widget in (*self.plates, *self.findChildren(Board)):
            discard(widget)
        self.names = self._names()
        self.board = board_for(self.hub, seated.arcade_game, seated.seat, self.names)
        self.board.scored = par_of(seated) is not None
        self.board.setParent(self)
        self.board.moved.connect(lambda move: self._do(partial(seated.play, move)))
        self.board.revealed.connect(self._show_seats)
        # Clockwise: the player on your left is next, so the strip runs from them round to you.
        order = [(seated.seat + step) % len(self.names) for step in range(1, len(self.names) + 1)]
        self.plates = [SeatPlate(self, self.table, seat, self.names[seat]) for seat in order]
        characters = {bot.name: bot.about for bot in seated.arcade_game.engine.bots}
        for plate in self.plates:
            if not self.visit or self.visit.session.table.seats[plate.seat].bot:
                explain(plate, tr(characters.get(seated.names[plate.seat], "")))
            plate.show()
        self.board.show()
        self._on_board = None
        self.arrange()

    def _names(self) -> list[str]:
        """A seat has the same initial here as on its friends' screens."""
        names, seat = list(self.seated.names), self.seated.seat
        names[seat] = names[seat] or self.hub.game.player.name or tr("You")
        return names

    def take_focus(self) -> None:
        self.board.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self._keep_awake(True)

    def hideEvent(self, event: QHideEvent) -> None:
        self._keep_awake(False)
        if not event.spontaneous():
            self._others.stop()

    def arrange(self) -> None:
        if not self.plates:
            return
        cloth, unit = self.cloth(), self.unit
        side, gap, high = round(WIDTH * unit), round(12 * unit), round(62 * unit)
        left, width = cloth.right() - side + 1, cloth.width() - side - gap
        *others, yours = self.plates
        each = min(round(280 * unit), (width + gap) // max(1, len(others)) - gap)
        start = cloth.x() + (width - len(others) * (each + gap) + gap) // 2
        for index, plate in enumerate(others):
            plate.setGeometry(start + index * (each + gap), cloth.y(), each, high)
        yours.setGeometry(cloth.x(), cloth.bottom() - high, round(250 * unit), high)
        self._status = QRectF(yours.geometry()).adjusted(
            yours.width() + gap * 1.5, 0, width - yours.width(), 0
        )
        self.result.resize(self.result.size_at(round(52 * unit)))
        self.result.move(cloth.x() + width - self.result.width(), yours.y() + round(5 * unit))
        if not self.result.isHidden():
            self._status.setRight(self.result.x() - gap)
        self.board.setGeometry(
            cloth.x(), cloth.y() + high + gap // 2, width, cloth.height() - 2 * high - gap
        )
        row = max(40, round(46 * unit))
        self.chat.setFont(fonts.text(max(13, round(15 * unit))))
        self.chat.setGeometry(left, cloth.bottom() - row + 4, side, row - 4)
        self.phrases.setGeometry(left - 4, self.chat.y() - row - 2, side * 6 // 10 + 4, row)
        self.help.setGeometry(
            self.phrases.geometry().right(), self.phrases.y(), side * 4 // 10 + 6, row
        )
        self.log.setGeometry(left, cloth.y(), side, self.phrases.y() - cloth.y() - 2)

    def paint(self, painter: QPainter) -> None:
        if self.plates:
            font = fonts.text(round(18 * self.unit), fonts.MEDIUM)
            paragraph(painter, self._status, self.status(), font, self.table.words, LEFT)

    def status(self) -> str:
        if self.visit and self.visit.session.ending and not self.seated.outcome:
            return tr("This table has ended.")
        left = self.seated.seconds_left
        return self.board.status() + ("" if left is None else f"  ({clock_words(left)})")

    def say(self, words: str | Phrase) -> None:
        self._do(partial(self.seated.say, words))

    def _do(self, work: Callable[[], None]) -> None:
        try:
            work()
        except GamrError as error:
            self.hub.complain(error)
        else:
            self._show(fresh=True)

    def _show(self, *, fresh: bool) -> None:
        seated, before = self.seated, self.board.status() if fresh else ""
        shown, self._behind = (seated.view, seated.seat in seated.to_act), False
        # Other people's talk, or someone dropping out, must not disturb a move being made.
        if not self.visit or shown != self._on_board:
            self.board.show_view(seated.view, acting=shown[1], fresh=fresh)
            self._on_board = shown
        self.board.hear(seated.talk)
        self._show_seats()
        self.log.catch_up(seated.talk, self.board, aloud=fresh)
        if self.board.status() != before:
            announce(self, self.board.status())
        self._others.start(self._pause())

    def _show_seats(self) -> None:
        """The plates, and the status beside the player's."""
        away = self.visit.session.away if self.visit else ()
        for plate in self.plates:
            if plate.seat in away:
                plate.show_state(tr("Dropped out"), plate.seat in self.seated.to_act)
            elif self.board.revealing():
                plate.show_state(plate.caption, False)
            else:
                plate.show_state(
                    self.board.seat_caption(plate.seat), plate.seat in self.seated.to_act
                )
        self.update(self._status.toAlignedRect())

    def _hear(self) -> None:
        self._behind = True
        if self.isVisible():
            self._others.start(0)

    def _catch_up(self) -> None:
        """A board is made for its seats' names, so it is made again when one changes hands."""
        reseated = self.names != self._names()
        if reseated:
            focused = self.board.hasFocus() or self.board.isAncestorOf(self.window().focusWidget())
            self._lay_table()
            if focused:
                self.take_focus()
        self._show(fresh=not reseated)

    def _pause(self) -> int:
        if self.hub.options.speed == "instant":
            return 0
        return Duration.BOT // (3 if self.hub.options.bot_speed == "brisk" else 1)

    def _advance(self) -> None:
        seated = self.seated
        if any(each.running for each in self.board.findChildren(Timeline)):
            self._others.start(Duration.LIFT)  # let the board finish showing the last move
        elif self._behind:
            self._catch_up()
        elif not self.visit and self.hub.attempt(seated.advance):
            self._show(fresh=True)
        elif seated.outcome and not self._ended:
            self._ended = True
            self.result.show()
            self.arrange()
            self._keep_awake(False)
            self.show_result()
        elif seated.seconds_left is not None:
            self.update(self._status.toAlignedRect())
            self._others.start(Duration.FLIP)

    def show_result(self, *, fresh: bool = True) -> None:
        actions: dict[str, Callable[[], object]] = {
            tr("Share result"): self._share,
            tr("Play again"): self._play_again,
        }
        remark = house_words(house) if (house := self._house()) else ""
        show_result(self.hub, self.seated, self.board, actions, remark=remark, fresh=fresh)

    def _share(self) -> None:
        house, par = self._house(), par_of(self.seated)
        terms = house_words(house) if house else tr("Par {par}", par=par) if par else ""
        if par and (opening := self.seated.arcade_game.baseline(self.seated.view)):
            terms = tr("Par: gain {par}", par=par - opening)
        sheet = share_table(self.hub, self.seated, self.board, terms)
        sheet.closed.connect(self._back_to_result, Qt.ConnectionType.QueuedConnection)

    def _back_to_result(self) -> None:
        """Unless the share card was closed by leaving, or by a new game."""
        if self.isVisible() and self.seated.outcome:
            self.show_result(fresh=False)

    def _play_again(self) -> None:
        if not self.visit:
            again = LocalSession(self.hub.game, self.seated.arcade_game, house=self._house())
            self.hub.go(Place.TABLE, again)
        elif ending := self.visit.session.ending:
            self.hub.complain(ending)
        else:
            self.visit.session.play_again()

    def _offer_phrases(self) -> None:
        menu = dressed(QMenu(self))
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        engine = self.seated.arcade_game.engine
        for phrase in engine.quick_phrases(self.seated.view):
            words = spell(phrase, engine.phrases).replace("&", "&&")
            menu.addAction(words, partial(self.say, phrase))
        if menu.isEmpty():
            self.chat.setFocus()
        else:
            menu.setActiveAction(menu.actions()[0])
            menu.popup(self.phrases.mapToGlobal(QPoint(4, -menu.sizeHint().height())))

    def _say_typed(self) -> None:
        if words := self.chat.text().strip():
            self.say(words)
        self.chat.clear()
        QTimer.singleShot(0, self, self.take_focus)

    def _show_rules(self) -> None:
        arcade_game = self.seated.arcade_game
        rules = game_words(arcade_game, "rules")
        if house := self._house():
            rules += f"\n\n{house_words(house)}"
        self.hub.cover(notice(game_name(arcade_game), rules))
