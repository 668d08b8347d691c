"""Works a window by gamepad, and turns its prompts to whichever device was touched last."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget
from shiboken6 import isValid

from app.ui.base.felt_page import FeltPage
from app.ui.i18n.prompts import PROMPTS, Pad, Steered
from app.ui.i18n.words import tr
from app.ui.input import legend, moves, spatial
from app.ui.input.bindings import Binding, bindings, first_control, is_adrift, next_step
from app.ui.input.brackets import Brackets
from app.ui.input.gamepads import Gamepads, Press
from app.ui.input.key_layouts import TextBox
from app.ui.kit.buttons import Button
from app.ui.kit.sheet import Overlay

_FOLLOW_MS = 200  # after a repaint, as an animation or a rival's move may have changed the choices
# A release, as the legend's going would move things from under a press.
_OTHER_DEVICES = QEvent.Type.KeyPress, QEvent.Type.MouseButtonRelease


def _is_usable(control: QWidget) -> bool:
    return isValid(control) and control.isVisible() and not getattr(control, "barred", "")


class PadControl(QObject):
    """`screen` gives the page or the sheet over it, and `bar` the buttons for the top bar."""

    def __init__(
        self,
        window: QWidget,
        screen: Callable[[], QWidget],
        bar: Callable[[], dict[Pad, Binding]] = dict,
    ) -> None:
        super().__init__(window)
        self._window, self._screen, self._bar = window, screen, bar
        self._usable: tuple[QWidget | None, QWidget] = None, window  # the focus, and its screen
        self.brackets = Brackets(window)
        self.legend = legend.Legend(window)
        self._raised_over: QWidget | None = None
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._follow)
        self._later = QTimer(self, singleShot=True, interval=_FOLLOW_MS)
        self._later.timeout.connect(self._follow)
        self.gamepads = Gamepads(self)
        # Queued, so that a press which opens a file dialog does not stop the pad being read.
        self.gamepads.pressed.connect(self._press, Qt.ConnectionType.QueuedConnection)
        self.gamepads.unplugged.connect(self._put_down)
        if isinstance(app := QApplication.instance(), QApplication):
            app.focusChanged.connect(self._look_again)

    def close(self) -> None:
        self._put_down()
        self.gamepads.close()
        self.deleteLater()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _OTHER_DEVICES and watched.isWindowType():  # the pad's keys skip it
            self._put_down()
        elif event.type() == QEvent.Type.Resize:
            self._soon.start()
        elif event.type() == QEvent.Type.UpdateRequest and not self._later.isActive():
            self._later.start()
        return False

    def _front(self) -> QWidget:
        return (
            QApplication.activePopupWidget() or QApplication.activeModalWidget() or self._screen()
        )

    def _focus(self) -> QWidget:
        return QApplication.activePopupWidget() or QApplication.focusWidget() or self._front()

    def _is_covered(self) -> bool:
        front = self._front()
        return isinstance(front, Overlay) or front.isWindow()

    def _bindings(self) -> dict[Pad, Binding]:
        found = bindings(self._front(), self._focus())
        return found if self._is_covered() else self._bar() | found

    def _press(self, press: Press) -> None:
        PROMPTS.playstation = self.gamepads.playstation
        if not PROMPTS.on_pad:
            self._switch(on_pad=True)
            if spatial.is_control(focus := self._focus()):
                moves.reach(focus)
        self._soon.start()
        if moves.skips_animation():
            return  # it skipped an animation, as any key does
        front, focus = self._front(), self._focus()
        if press.way is None:
            if (binding := self._bindings().get(press.button)) and binding.act:
                binding.act()
        elif press.button is Pad.STICK:
            moves.scroll(front, focus, press.way)
        elif self._is_lost(focus) and (first := first_control(front)):
            moves.reach(first)
        else:
            moves.move(front if self._is_covered() else self._window, focus, press.way, press)

    def _is_lost(self, focus: QWidget) -> bool:
        """Whether the player cannot see where they are."""
        return is_adrift(focus) or spatial.in_sight(focus).isEmpty()

    def _look_again(self) -> None:
        if PROMPTS.on_pad:
            self._soon.start()

    def _follow(self) -> None:
        if not PROMPTS.on_pad:
            return
        window = self._window
        if QApplication.focusWidget():  # there is none between two windows
            self._settle()
        found = self._bindings()
        buttons = {each.key: button for button, each in found.items() if each.key}
        if buttons != PROMPTS.buttons:
            PROMPTS.buttons = buttons
            for each in window.findChildren(Button):
                if each.key:
                    each.update()
        uses = {button: each.words for button, each in found.items()}
        self.legend.say(uses, self._note())
        self.legend.setGeometry(0, window.height() - legend.HEIGHT, window.width(), legend.HEIGHT)
        focus = self._focus()
        marked = spatial.is_control(focus) and not isinstance(focus, Steered | QAbstractItemView)
        self.brackets.hold(focus if marked and focus.window() is window else None)
        if self._front() is not self._raised_over:  # raising repaints, which would never end
            self._raised_over = self._front()
            self.brackets.raise_()
            self.legend.raise_()

    def _settle(self) -> None:
        """The ring shows what A would press. It never settles on anything that Enter would not."""
        front, (before, on) = self._front(), self._usable
        # A button may go when the turn passes, and in a battle a move may have to rest.
        if on is front and isinstance(front, FeltPage) and before and not _is_usable(before):
            gone = not (isValid(before) and before.isVisible())
            if gone or (front.default and front.keeps_suspense):
                front.take_focus()
        if is_adrift(self._focus()) and (step := next_step(front)):
            step.setFocus(Qt.FocusReason.TabFocusReason)
        self._usable = self._focus() if _is_usable(self._focus()) else None, front

    def _note(self) -> str:
        focus = self._focus()
        if isinstance(focus, TextBox):
            return tr("Typing takes a keyboard. On a Steam Deck, press Steam and X.")
        said = focus.accessibleDescription() if focus.toolTip() else ""
        return "" if "Ctrl+" in said else said

    def _put_down(self) -> None:
        if PROMPTS.on_pad:
            self._switch(on_pad=False)

    def _switch(self, *, on_pad: bool) -> None:
        window, PROMPTS.on_pad = self._window, on_pad
        for each in (window, window.windowHandle()):
            (each.installEventFilter if on_pad else each.removeEventFilter)(self)
        # A pad cannot work the desktop's own file dialogs.
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs, on_pad)
        window.setContentsMargins(0, 0, 0, legend.HEIGHT * on_pad)
        self.legend.setVisible(on_pad)
        self.brackets.hide()
        window.update()
