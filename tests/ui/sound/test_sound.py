"""Effects are clean, and the speaker plays them out of the caller's way or not at all."""

import sys
import threading
from array import array
from itertools import pairwise
from queue import SimpleQueue

import miniaudio
import pytest

from app.poc.model.cards import GENRES
from app.ui.sound.speaker import IDLE_SECONDS, MAX_VOICES, Mixer, Speaker, open_device
from app.ui.sound.synth import FULL_SCALE, RATE, Effect, Voice, effects, frequency, render

PATIENCE = 30  # seconds; only ends a test that would otherwise hang


class FakeDevice:
    def __init__(self, stream):
        self.stream = stream
        self.opened_on = threading.current_thread()
        self.closed = threading.Event()

    def close(self):
        self.closed.set()

    def loudest(self, frames):
        return max(map(abs, array("h", self.stream.send(frames))))


@pytest.fixture
def rig():
    """A speaker that lets go as soon as it is idle, and the devices that it has opened."""
    devices = SimpleQueue()

    def opener(stream):
        device = FakeDevice(stream)
        devices.put(device)
        return device

    speaker = Speaker(100, opener=opener, idle_seconds=0)
    yield speaker, devices
    speaker.close()


def played(rig, effect):
    speaker, devices = rig
    speaker.play(effect)
    device = devices.get(timeout=PATIENCE)
    assert device.closed.wait(PATIENCE)
    return device


def samples(*values):
    return memoryview(array("h", values))


def crossings(wave):
    return sum(before < 0 <= after for before, after in pairwise(wave))


def test_every_genre_has_a_hit_and_no_two_effects_are_alike():
    assert {f"hit-{genre}" for genre in GENRES} <= set(effects())
    assert len({bytes(render(effect)) for effect in effects().values()}) == len(effects())


@pytest.mark.parametrize("name", effects())
def test_effect_is_short_audible_unclipped_and_free_of_clicks(name):
    wave = render(effects()[name])
    assert len(wave) / RATE <= IDLE_SECONDS / 2
    assert 0.1 <= max(map(abs, wave)) / FULL_SCALE <= 0.6
    assert wave[0] == wave[-1] == 0
    assert max(map(abs, [*wave[:3], *wave[-3:]])) < 0.03 * FULL_SCALE


def test_notes_are_in_tune():
    assert frequency("C4") == pytest.approx(261.63, abs=0.01)
    assert frequency("F#5") == pytest.approx(739.99, abs=0.01)
    second = render(Effect(1, (Voice("sine", "A4", 1000, decay=1),)))
    assert crossings(second) == pytest.approx(440, abs=2)


def test_a_slide_bends_the_pitch():
    second = render(Effect(1, (Voice("sine", "A4", 1000, decay=1, slide=12),)))
    assert crossings(second[-RATE // 10 :]) == pytest.approx(85, abs=2)


def test_a_rest_delays_the_next_note():
    wave = render(Effect(1, (Voice("square", "- A4", 100, step_ms=500),)))
    assert not any(wave[: RATE // 2])
    assert any(wave[RATE // 2 :])


def test_mixer_sums_overlapping_effects_across_reads():
    mixer = Mixer()
    mixer.add(samples(100, 200, 300))
    mixer.add(samples(10))
    heard = array("h", mixer.read(2, 1) + mixer.read(2, 1) + mixer.read(1, 1))
    assert list(heard) == pytest.approx([110, 200, 300, 0, 0], abs=1)


def test_a_pile_up_is_capped_and_stays_in_range():
    mixer = Mixer()
    for _ in range(3 * MAX_VOICES):
        mixer.add(samples(10, FULL_SCALE, -FULL_SCALE))
    quiet, high, low = array("h", mixer.read(3, 1))
    assert quiet == pytest.approx(10 * MAX_VOICES, abs=1)
    assert 0.9 * FULL_SCALE < high == -low


def test_device_is_opened_off_the_calling_thread_and_again_after_a_lull(rig):
    for effect in ("click", "win"):
        device = played(rig, effect)
        assert device.opened_on is not threading.current_thread()
        assert device.loudest(2 * RATE) > 0


def test_volume_and_mute_apply_to_what_is_already_sounding(rig):
    speaker, _ = rig
    full, half, muted = (played(rig, "click") for _ in range(3))
    loudest = full.loudest(RATE)
    speaker.volume = 50
    assert half.loudest(RATE) == pytest.approx(loudest / 4, rel=0.05)
    speaker.muted = True
    assert muted.loudest(RATE) == 0


@pytest.mark.parametrize(("asked", "kept"), [(-5, 0), (40, 40), (250, 100)])
def test_volume_stays_within_range(asked, kept):
    assert Speaker(asked).volume == kept


@pytest.mark.parametrize(
    "silence",
    [Speaker.close, lambda it: setattr(it, "muted", True), lambda it: setattr(it, "volume", 0)],
    ids=["closed", "muted", "turned down"],
)
def test_a_silenced_speaker_starts_nothing(rig, silence):
    speaker, devices = rig
    silence(speaker)
    before = set(threading.enumerate())
    speaker.play("click")
    assert set(threading.enumerate()) <= before
    assert devices.empty()


def test_close_releases_a_device_that_is_playing():
    device, opened = FakeDevice(None), threading.Event()
    speaker = Speaker(opener=lambda _: opened.set() or device, idle_seconds=10 * PATIENCE)
    speaker.play("win")
    assert opened.wait(PATIENCE)
    speaker.close()
    assert device.closed.wait(PATIENCE)


def test_no_device_means_quiet(capfd):
    attempts = SimpleQueue()
    speaker = Speaker(opener=attempts.put)
    speaker.play("click")
    attempts.get(timeout=PATIENCE)
    speaker.play("win")
    speaker.close()
    assert attempts.empty()
    assert capfd.readouterr() == ("", "")


def test_an_unknown_effect_is_an_error_even_when_muted():
    with pytest.raises(KeyError, match="kazoo"):
        Speaker(muted=True).play("kazoo")


def test_no_real_backend_means_no_device(monkeypatch):
    offered = []

    def refuse(*, backends, **_):
        offered.extend(backends)
        raise miniaudio.MiniaudioError("cannot init context")

    monkeypatch.setattr(miniaudio, "PlaybackDevice", refuse)
    assert open_device(None) is None
    assert offered
    assert miniaudio.Backend.NULL not in offered


def test_a_missing_library_means_no_device(monkeypatch):
    monkeypatch.setitem(sys.modules, "miniaudio", None)
    assert open_device(None) is None
