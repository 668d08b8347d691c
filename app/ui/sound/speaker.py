"""Plays effects without holding up the window. With no audio device it stays silent."""

import atexit
import ctypes
import math
import sys
import threading
from array import array
from collections.abc import Callable, Generator
from contextlib import suppress
from functools import cache
from queue import Empty, SimpleQueue
from typing import Protocol

from app.ui.sound.synth import FULL_SCALE, RATE, Effect, effects, render

IDLE_SECONDS = 3.0  # since the last effect began, so it must outlast the longest
MAX_VOICES = 8
_BUFFER_MS = 30
_CLOSE_SECONDS = 1.0

Stream = Generator[bytes, int, None]  # is sent a number of frames and yields them


class Device(Protocol):
    def close(self) -> None: ...


def open_device(stream: Stream) -> Device | None:
    """The default output, already playing the stream, or None if there is none."""
    try:
        import miniaudio
    except ImportError:
        return None
    _alsa_silencer()
    # NULL would mix for nobody, and JACK writes to stderr when its server is not running.
    backends = [each for each in miniaudio.Backend if each.name not in {"NULL", "JACK", "CUSTOM"}]
    try:
        device = miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_BUFFER_MS,
            backends=backends,
            app_name="Gamr",
        )
    except miniaudio.MiniaudioError:
        return None
    try:
        device.start(stream)
    except miniaudio.MiniaudioError:
        device.close()
        return None
    started: Device = device
    return started


@cache
def _alsa_silencer() -> object:
    """Stops ALSA listing every missing card on stderr. The cache keeps the handler alive."""
    handler = ctypes.CFUNCTYPE(None)(lambda: None)
    if sys.platform == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
    return handler


class Mixer:
    """Sums the effects that are sounding. One thread adds while another reads."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._voices: list[memoryview] = []

    def add(self, samples: memoryview) -> None:
        with self._lock:
            # Cutting an old voice short would click, so the newcomer gives way.
            if len(self._voices) < MAX_VOICES:
                self._voices.append(samples)

    def read(self, frames: int, gain: float) -> bytes:
        with self._lock:
            parts = [voice[:frames] for voice in self._voices]
            self._voices = [voice[frames:] for voice in self._voices if len(voice) > frames]
        if not parts:
            return bytes(2 * frames)
        total = [0] * frames
        for part in parts:
            for frame, value in enumerate(part):
                total[frame] += value
        # tanh rounds off a pile-up that would otherwise clip.
        limited = (math.tanh(value * gain / FULL_SCALE) for value in total)
        return array("h", [int(value * FULL_SCALE) for value in limited]).tobytes()


class Speaker:
    """Holds the device only while effects keep coming, so an idle window costs nothing."""

    def __init__(
        self,
        volume: int = 70,
        muted: bool = False,
        *,
        opener: Callable[[Stream], Device | None] = open_device,
        idle_seconds: float = IDLE_SECONDS,
    ) -> None:
        self.volume = volume
        self.muted = muted
        self._opener = opener
        self._idle_seconds = idle_seconds
        self._requests: SimpleQueue[Effect | None] = SimpleQueue()
        self._worker: threading.Thread | None = None
        self._closed = False

    @property
    def volume(self) -> int:
        return self._volume

    @volume.setter
    def volume(self, percent: int) -> None:
        self._volume = max(0, min(100, percent))

    def play(self, effect: str) -> None:
        """Returns at once. An unknown name raises KeyError even when muted, so typos show."""
        request = effects()[effect]
        if self._closed or not self._gain():
            return
        self._requests.put(request)
        if self._worker is None:
            self._worker = threading.Thread(target=self._run, name="speaker", daemon=True)
            self._worker.start()
            # A device left running would call into an interpreter that is shutting down.
            atexit.register(self.close)

    def close(self) -> None:
        """Falls silent for good, waiting briefly for the device to be released."""
        self._closed = True
        if self._worker is not None:
            atexit.unregister(self.close)
            self._requests.put(None)
            self._worker.join(_CLOSE_SECONDS)
            self._worker = None

    def _gain(self) -> float:
        # Squared, so that the slider feels even to the ear.
        return 0.0 if self.muted else (self._volume / 100) ** 2

    def _run(self) -> None:
        while not self._closed and (request := self._requests.get()) is not None:
            self._play_until_idle(request)

    def _play_until_idle(self, request: Effect | None) -> None:
        mixer = Mixer()
        stream = self._stream(mixer)
        next(stream)
        # Opened afresh after each lull, which also finds headphones plugged in since.
        device = self._opener(stream)
        try:
            with suppress(Empty):
                while request is not None:
                    if device is not None:
                        mixer.add(render(request))
                    request = self._requests.get(timeout=self._idle_seconds)
        finally:
            if device is not None:
                device.close()

    def _stream(self, mixer: Mixer) -> Stream:
        frames = yield b""
        while True:
            frames = yield mixer.read(frames, self._gain())
