"""Turns the effects in `look/sounds.json` into 16-bit mono samples."""

import math
import random
from array import array
from functools import cache
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from app import assets

RATE = 24_000
FULL_SCALE = 32_767

Wave = Literal["sine", "triangle", "square", "pulse", "bell", "noise"]

# The strength of each harmonic. Only the first few, because a true square is harsh and aliases.
_HARMONICS: dict[Wave, tuple[float, ...]] = {
    "sine": (1,),
    "triangle": (1, 0, -1 / 9, 0, 1 / 25),
    "square": (1, 0, 0.3, 0, 0.14, 0, 0.06),
    "pulse": (1, 0.6, 0.25, 0, -0.1, -0.06),
    "bell": (1, 0.3, 0, 0.15),
}
_TABLE_SIZE = 2048
_NOISE_CYCLES = 4096
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_REST = "-"

_Milliseconds = Annotated[int, Meta(ge=2)]  # any shorter ramp is heard as a click
_Share = Annotated[float, Meta(gt=0, le=1)]


class Voice(Struct, frozen=True, forbid_unknown_fields=True):
    """A run of notes on one wave shape. For noise, the note sets how bright it is."""

    wave: Wave
    notes: str  # such as "C5 - F#5", where "-" is a rest
    length_ms: _Milliseconds  # how long each note rings
    step_ms: int = 0  # from the start of one note to the start of the next
    attack_ms: _Milliseconds = 4
    decay: float = 2  # 1 fades evenly; higher is more plucked
    slide: float = 0  # semitones over the length of each note
    gain: _Share = 1


class Effect(Struct, frozen=True, forbid_unknown_fields=True):
    peak: _Share  # of full scale
    voices: tuple[Voice, ...]


@cache
def effects() -> dict[str, Effect]:
    return msgspec.json.decode(assets.read_bytes("look/sounds.json"), type=dict[str, Effect])


def frequency(note: str) -> float:
    semitones = _SEMITONES_FROM_A[note[0]] + note.count("#") + 12 * (int(note[-1]) - 4)
    return 440 * 2 ** (semitones / 12)


@cache
def render(effect: Effect) -> memoryview:
    """The effect's samples, read-only because every caller shares them."""
    track: list[float] = []
    for voice in effect.voices:
        for step, note in enumerate(voice.notes.split()):
            if note == _REST:
                continue
            start = _frames(step * voice.step_ms)
            tone = _tone(voice, frequency(note))
            track.extend([0.0] * (start + len(tone) - len(track)))
            for frame, value in enumerate(tone, start):
                track[frame] += value
    scale = effect.peak * FULL_SCALE / (max(map(abs, track), default=0) or 1)
    return memoryview(array("h", [round(value * scale) for value in track])).toreadonly()


def _frames(milliseconds: int) -> int:
    return milliseconds * RATE // 1000


def _tone(voice: Voice, hertz: float) -> list[float]:
    length, attack = _frames(voice.length_ms), _frames(voice.attack_ms)
    if voice.wave == "noise":
        table, per_cycle = _noise(), len(_noise()) // _NOISE_CYCLES
    else:
        highest = hertz * 2 ** (max(voice.slide, 0) / 12)
        table, per_cycle = _cycle(_HARMONICS[voice.wave][: int(RATE / 2 / highest)]), _TABLE_SIZE
    stride = hertz * per_cycle / RATE
    bend = 2 ** (voice.slide / 12 / length)
    phase = 0.0
    tone = []
    for frame in range(length):
        envelope = min(1, frame / attack) * (1 - frame / (length - 1)) ** voice.decay
        tone.append(table[int(phase) % len(table)] * envelope * voice.gain)
        phase += stride
        stride *= bend
    return tone


@cache
def _cycle(harmonics: tuple[float, ...]) -> list[float]:
    return [
        sum(
            strength * math.sin(math.tau * number * index / _TABLE_SIZE)
            for number, strength in enumerate(harmonics, 1)
        )
        for index in range(_TABLE_SIZE)
    ]


@cache
def _noise() -> list[float]:
    """Random levels joined by slopes, which hiss less than steps. Seeded, so effects never vary."""
    rng = random.Random(0)
    levels = [rng.uniform(-1.5, 1.5) for _ in range(2 * _NOISE_CYCLES)]
    return [
        levels[index - 1] + (level - levels[index - 1]) * part / 8
        for index, level in enumerate(levels)
        for part in range(8)
    ]
