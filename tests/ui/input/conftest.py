import pytest

from app.ui.shell.devices import connect_gamepads
from tests.ui.input.virtual_pad import VirtualPad


@pytest.fixture
def pad_for(open_window):
    """It asks for `open_window` so that pads go before their windows do."""
    pads = []

    def pad_for(ui):
        pads.append(VirtualPad(ui, connect_gamepads(ui.window)))
        return pads[-1].plug_in()

    yield pad_for
    for pad in pads:
        pad.control.close()
