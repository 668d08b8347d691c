"""Reads every gamepad through SDL, as they are plugged in and pulled out."""

import warnings
from enum import Enum
from typing import Any, NamedTuple

from PySide6.QtCore import QDeadlineTimer, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from app.ui.i18n.prompts import Pad

warnings.filterwarnings("ignore", "Using SDL2 binaries")
import sdl2  # noqa: E402

# Between looks: at a pad in use, at one lying still (less than a tap lasts), and for a new one.
_BUSY_MS, _STILL_MS, _IDLE_MS = 16, 50, 1000
_IN_USE_MS = 4000
_FIRST_REPEAT_MS, _NEXT_REPEAT_MS = 380, 110
_PUSHED, _LET_GO = 18000, 11000  # of 32767; the gap keeps a trembling stick from chattering


class Way(Enum):
    LEFT = -1, 0
    RIGHT = 1, 0
    UP = 0, -1
    DOWN = 0, 1


class Press(NamedTuple):
    button: Pad
    way: Way | None = None  # of the D-pad or a stick
    repeated: bool = False
    gripped: bool = False  # the right trigger is held


_BUTTONS = {
    sdl2.SDL_CONTROLLER_BUTTON_A: Press(Pad.A),
    sdl2.SDL_CONTROLLER_BUTTON_B: Press(Pad.B),
    sdl2.SDL_CONTROLLER_BUTTON_X: Press(Pad.X),
    sdl2.SDL_CONTROLLER_BUTTON_Y: Press(Pad.Y),
    sdl2.SDL_CONTROLLER_BUTTON_LEFTSHOULDER: Press(Pad.LB),
    sdl2.SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: Press(Pad.RB),
    sdl2.SDL_CONTROLLER_BUTTON_BACK: Press(Pad.VIEW),
    sdl2.SDL_CONTROLLER_BUTTON_START: Press(Pad.MENU),
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_LEFT: Press(Pad.DPAD, Way.LEFT),
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_RIGHT: Press(Pad.DPAD, Way.RIGHT),
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_UP: Press(Pad.DPAD, Way.UP),
    sdl2.SDL_CONTROLLER_BUTTON_DPAD_DOWN: Press(Pad.DPAD, Way.DOWN),
}
_STICKS = {
    Pad.DPAD: (sdl2.SDL_CONTROLLER_AXIS_LEFTX, sdl2.SDL_CONTROLLER_AXIS_LEFTY),
    Pad.STICK: (sdl2.SDL_CONTROLLER_AXIS_RIGHTX, sdl2.SDL_CONTROLLER_AXIS_RIGHTY),
}
_PLAYSTATIONS = (
    sdl2.SDL_CONTROLLER_TYPE_PS3,
    sdl2.SDL_CONTROLLER_TYPE_PS4,
    sdl2.SDL_CONTROLLER_TYPE_PS5,
)


def _tilt(x: int, y: int, before: Way | None) -> Way | None:
    if before and x * before.value[0] + y * before.value[1] > _LET_GO:
        return before
    if max(abs(x), abs(y)) < _PUSHED:
        return None
    if abs(x) > abs(y):
        return Way.RIGHT if x > 0 else Way.LEFT
    return Way.DOWN if y > 0 else Way.UP


class Gamepads(QObject):
    """SDL cannot be waited on, and wants the window's thread, so a timer looks."""

    pressed = Signal(object)
    unplugged = Signal()  # the last of them

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.playstation = False  # of the one last pressed
        self._pads: dict[int, Any] = {}
        self._tilts: dict[tuple[int, Pad], Way | None] = {}
        self._held: tuple[int, Press] | None = None
        self._repeat, self._in_use = QDeadlineTimer(), QDeadlineTimer()
        self._event = sdl2.SDL_Event()
        self._listening = False
        sdl2.SDL_SetHint(sdl2.SDL_HINT_NO_SIGNAL_HANDLERS, b"1")
        sdl2.SDL_SetHint(sdl2.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, b"1")  # SDL has no window
        sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)
        self.timer = QTimer(self, interval=_IDLE_MS)
        self.timer.timeout.connect(self.poll)
        self.timer.start()
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.applicationStateChanged.connect(self.poll)
        self.poll()

    def poll(self) -> None:
        """What was pressed while another program was in front is dropped."""
        in_front = QGuiApplication.applicationState() == Qt.ApplicationState.ApplicationActive
        self._listening &= in_front
        stirred = False
        while sdl2.SDL_PollEvent(self._event):
            self._take(self._event)
            stirred = True
        if stirred:
            for number in self._pads:
                self._read_sticks(number)
        if self._held and self._repeat.hasExpired():
            self._tell(*self._held, repeated=True)
        self._listening = in_front
        interval = _STILL_MS if self._in_use.hasExpired() else _BUSY_MS
        interval = interval if in_front and self._pads else _IDLE_MS
        if interval != self.timer.interval():
            self.timer.setInterval(interval)

    def close(self) -> None:
        self.timer.stop()
        self._pads.clear()
        self._held = None
        sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_GAMECONTROLLER)

    def _take(self, event: Any) -> None:
        if event.type == sdl2.SDL_CONTROLLERDEVICEADDED:
            if pad := sdl2.SDL_GameControllerOpen(event.cdevice.which):
                self._pads[sdl2.SDL_JoystickGetDeviceInstanceID(event.cdevice.which)] = pad
        elif event.type == sdl2.SDL_CONTROLLERDEVICEREMOVED:
            if pad := self._pads.pop(event.cdevice.which, None):
                sdl2.SDL_GameControllerClose(pad)
                self._held = None
                if not self._pads:
                    self.unplugged.emit()
        elif event.type in (sdl2.SDL_CONTROLLERBUTTONDOWN, sdl2.SDL_CONTROLLERBUTTONUP):
            number, press = event.cbutton.which, _BUTTONS.get(event.cbutton.button)
            if press and event.cbutton.state and number in self._pads:
                self._tell(number, press)
            elif self._held == (number, press):
                self._held = None

    def _read_sticks(self, number: int) -> None:
        for stick, axes in _STICKS.items():
            x, y = (sdl2.SDL_GameControllerGetAxis(self._pads[number], axis) for axis in axes)
            before = self._tilts.get((number, stick))
            way = self._tilts[number, stick] = _tilt(x, y, before)
            if way and way is not before:
                self._tell(number, Press(stick, way))
            elif before and not way and self._held == (number, Press(stick, before)):
                self._held = None

    def _tell(self, number: int, press: Press, *, repeated: bool = False) -> None:
        """Only a direction repeats while it is held."""
        self._held = (number, press) if press.way and self._listening else None
        if self._listening:
            pad = self._pads[number]
            trigger = sdl2.SDL_GameControllerGetAxis(pad, sdl2.SDL_CONTROLLER_AXIS_TRIGGERRIGHT)
            quick = repeated or press.button is Pad.STICK
            self._repeat.setRemainingTime(_NEXT_REPEAT_MS if quick else _FIRST_REPEAT_MS)
            self._in_use.setRemainingTime(_IN_USE_MS)
            self.playstation = sdl2.SDL_GameControllerGetType(pad) in _PLAYSTATIONS
            self.pressed.emit(press._replace(repeated=repeated, gripped=trigger > _PUSHED))
