"""Changes Qt's scale factor while windows are open.

Qt reads QT_SCALE_FACTOR once, and has no public way to change it. This calls the two functions of
QtGui that do, so text stays sharp and screen readers see the same widgets. Where a build of Qt
does not export them, `can_rescale` is false and a size applies at launch.
"""

import ctypes
import os
import sys
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PySide6 import QtGui
from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtGui import QGuiApplication
from shiboken6 import getCppPointer

VARIABLE = "QT_SCALE_FACTOR"
# QHighDpiScaling::setGlobalFactor and QWindowSystemInterface::handleWindowDevicePixelRatioChanged
if sys.platform == "win32":
    _LIBRARY = "Qt6Gui.dll"
    _SET_FACTOR = "?setGlobalFactor@QHighDpiScaling@@SAXN@Z"
    _TELL_WINDOW = (
        "??$handleWindowDevicePixelRatioChanged@USynchronousDelivery@QWindowSystemInterface@@"
        "@QWindowSystemInterface@@SAXPEAVQWindow@@@Z"
    )
else:
    _LIBRARY = QtGui.__file__  # a search for a symbol goes on into the libraries that it links
    _SET_FACTOR = "_ZN15QHighDpiScaling15setGlobalFactorEd"
    _TELL_WINDOW = (
        "_ZN22QWindowSystemInterface35handleWindowDevicePixelRatioChanged"
        "INS_19SynchronousDeliveryEEEvP7QWindow"
    )


class _Functions(NamedTuple):
    set_factor: Callable[[float], None]
    tell_window: Callable[[int], None]


@cache
def _functions() -> _Functions | None:
    try:
        library = ctypes.CDLL(_LIBRARY)
        return _Functions(
            ctypes.PYFUNCTYPE(None, ctypes.c_double)((_SET_FACTOR, library)),
            ctypes.PYFUNCTYPE(None, ctypes.c_void_p)((_TELL_WINDOW, library)),
        )
    except (OSError, AttributeError):
        return None


def can_rescale() -> bool:
    return _functions() is not None


def rescale(scale: float) -> None:
    """Multiplies the desktop's own scale, and any that the environment asks for."""
    if functions := _functions():
        # Qt warns that open windows will not hear of it. They are told below.
        handler = qInstallMessageHandler(lambda *_: None)
        functions.set_factor(scale * _from_environment())
        qInstallMessageHandler(handler)
        for window in QGuiApplication.allWindows():
            functions.tell_window(getCppPointer(window)[0])


def _from_environment() -> float:
    try:
        return max(0, float(os.environ.get(VARIABLE, ""))) or 1
    except ValueError:
        return 1
