from app.ui.input.gamepads import sdl2

BUTTONS = {"LB": "LEFTSHOULDER", "RB": "RIGHTSHOULDER", "View": "BACK", "Menu": "START"} | {
    way: f"DPAD_{way.upper()}" for way in ("Left", "Right", "Up", "Down")
}


class VirtualPad:
    """One of SDL's own, so a press takes the whole of a real one's path."""

    def __init__(self, ui, control):
        self.ui, self.control = ui, control

    def plug_in(self):
        kind = sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER
        self._index = sdl2.SDL_JoystickAttachVirtual(kind, 6, 15, 0)
        self._joystick = sdl2.SDL_JoystickOpen(self._index)
        self.tilt(TRIGGERRIGHT=-32768)
        return self

    def pull_out(self):
        sdl2.SDL_JoystickClose(self._joystick)
        sdl2.SDL_JoystickDetachVirtual(self._index)
        self.look()

    def look(self):
        self.control.gamepads.poll()
        self.ui.settle()

    def hold(self, name, down=True):
        button = getattr(sdl2, f"SDL_CONTROLLER_BUTTON_{BUTTONS.get(name, name)}")
        sdl2.SDL_JoystickSetVirtualButton(self._joystick, button, down)
        self.look()

    def press(self, *names):
        for name in names:
            button = getattr(sdl2, f"SDL_CONTROLLER_BUTTON_{BUTTONS.get(name, name)}")
            for down in (True, False):
                sdl2.SDL_JoystickSetVirtualButton(self._joystick, button, down)
                self.control.gamepads.poll()
            self.ui.settle()

    def tilt(self, **axes):
        for name, value in axes.items():
            axis = getattr(sdl2, f"SDL_CONTROLLER_AXIS_{name}")
            sdl2.SDL_JoystickSetVirtualAxis(self._joystick, axis, value)
        self.look()

    @property
    def legend(self):
        shown = self.control.legend
        return {each.name: words for each, words in shown.uses.items()} if shown.isVisible() else {}
