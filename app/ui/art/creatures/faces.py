"""Eyes, mouths and the marks around them. The origin is midway between the eyes."""

from typing import NamedTuple

from app.poc.model.cards import Genre
from app.ui.art.creatures.pose import Pose
from app.ui.art.sketch import Drawing, Group, Part, at, flat, flipped, line, solid, trim, window


class Eyes(NamedTuple):
    """One eye around its centre, drawn at each of `places`."""

    white: str
    pupil: Drawing
    lid: Drawing = ()  # of the right eye, mirrored for the left
    places: tuple[float, ...] = (-10.5, 10.5)
    paint: str = "white"


class Face(NamedTuple):
    eyes: Eyes
    mouth: Drawing
    marks: Drawing
    gaze: float
    mood: str | None = None


_GLINTS = flat("white", "O-1.5 -1.9 1.7 O1.7 1.9 .8")
_IRIS = (
    flat("ink", "O0 .3 4.7 5.2"),
    flat("iris", "O0 1.6 3.6 3.2"),
    flat("ink", "O0 0 2.7 3"),
    _GLINTS,
)
_PUPIL = (flat("ink", "O0 .5 3.5 4"), flat("white", "O-1.1 -1 1.3"))

_BRIGHT = Eyes("O0 0 6.8 7.4", _IRIS)
_LASHES = Eyes("O0 0 6.6 7.2", _IRIS, (line("ink", "M5 -4.5 L8.4 -6.4 M6.4 -2 L9.4 -2.8", 1.5),))
_BUTTON = Eyes(
    "O0 0 4.6 5.8",
    (flat("iris", "O0 3.4 2.8 1.5"), flat("white", "O-1.2 -2.2 2 O1.8 1 .9")),
    paint="ink",
)
_TALL = Eyes("O0 -.5 6 8.2", _PUPIL, places=(-6.4, 6.4))
_BOLD = Eyes(
    "M-6.4 -2 L6.4 -6 C9 9.5 -7.5 9.5 -6.4 -2 Z", _IRIS, (line("ink", "M-7 -2.2 L7.6 -6.8", 2.8),)
)
_SLEEPY = Eyes(
    "O0 0 6.8",
    _IRIS,
    (trim("shade", "M-6.8 -1 C-6 -9 6 -9 6.8 -1 Z"), line("ink", "M-7 -1 L7.4 -1", 1.8)),
)
_KEEN = Eyes("O0 .5 6", _PUPIL, (line("ink", "M-4.5 -8 Q1 -10.5 5.5 -7.5", 2.2),))
_CYCLOPS = Eyes(
    "O0 -1.5 10 8.8",
    (
        flat("ink", "O0 -1.3 6.3"),
        flat("accent", "O0 -1 5.2"),
        flat("ink", "O0 -1.3 3.2"),
        flat("white", "O-2.3 -3.8 2 O2.6 1.2 1"),
    ),
    places=(0,),
)
_HOLLOW = Eyes(
    "O0 0 6.2 7.4", (flat("slime", "O0 .6 2.8 3.2"), flat("white", "O-.5 0 1.3")), paint="ink"
)
_SLIT = _BOLD._replace(pupil=(flat("ink", "O0 1 1.7 4.4"), flat("white", "O-1 0 .9")), paint="glow")
_THREE = Eyes("O0 0 5 5.6", _PUPIL, places=(-11.5, 0, 11.5))
_VISOR = Eyes(
    "P4 -19 -6.5 19 -6.5 17 6 -17 6",
    (flat("magic", "P1.5 5 -1.5 13 -4 13 3 5 3 X"), line("iron", "M-14 -4.6 L-3 -4.6", 1)),
    places=(0,),
    paint="ink",
)
_SPECTACLES = Eyes(
    "O0 0 7.2",
    _PUPIL,
    (line("ink", "O0 0 7.6 M-7.6 -1 L-11 -1.6", 2.8), line("gold", "O0 0 7.6", 1.2)),
)

EYES: dict[Genre, tuple[Eyes, ...]] = {
    "fps": (_BOLD, _BOLD, _VISOR, _SLEEPY, _CYCLOPS, _BRIGHT),
    "horror": (_HOLLOW, _SLIT, _THREE, _CYCLOPS, _SLEEPY, _BUTTON),
    "rpg": (_BRIGHT, _LASHES, _BOLD, _SLEEPY, _BUTTON, _KEEN),
    "platformer": (_TALL, _BRIGHT, _BUTTON, _LASHES, _KEEN),
    "puzzle": (_SPECTACLES, _BRIGHT, _BUTTON, _LASHES, _CYCLOPS, _TALL),
    "strategy": (_KEEN, _SLEEPY, _BOLD, _BUTTON, _BRIGHT),
}

# A kind has two eyes where its head expects them, unless it asks for others by name.
PAIRED_EYES: dict[Genre, tuple[Eyes, ...]] = {
    "fps": (_BOLD, _KEEN, _BRIGHT, _BUTTON),
    "horror": (_BRIGHT, _BUTTON, _KEEN, _BOLD),
    "rpg": (_BRIGHT, _LASHES, _BUTTON, _KEEN),
    "platformer": (_BRIGHT, _BUTTON, _LASHES, _KEEN),
    "puzzle": (_BRIGHT, _BUTTON, _LASHES),
    "strategy": (_KEEN, _BUTTON, _BRIGHT),
}
NAMED_EYES = {
    "bright": _BRIGHT,
    "button": _BUTTON,
    "lashes": _LASHES,
    "hollow": _HOLLOW,
    "cyclops": _CYCLOPS,
    "three": _THREE,
    "visor": _VISOR,
}

_SMILE = (line("ink", "M-4.5 9 Q0 13.4 4.5 9", 1.7),)
_LAUGH = (
    trim("mouth", "M-5.5 8.2 Q0 9 5.5 8.2 C5 16 -5 16 -5.5 8.2 Z"),
    flat("blush", "O0 12.2 2.7 1.3"),
)
_KITTEN = (line("ink", "M0 9 Q2.6 13.4 5.6 9.4 X", 1.6),)
_SMIRK = (line("ink", "M-4 11 Q2 12.6 6 8.8", 1.7),)
_GRIN = (
    trim("white", "M-7.5 8.4 L7.5 8.4 C6 15.4 -6 15.4 -7.5 8.4 Z"),
    line("ink", "M2.4 8.6 L2.4 13 X", 0.8),
)
_FANGS = (trim("white", "P0 2 10.4 4 14.2 5.6 9.4 X"), line("ink", "M-7 8.6 Q0 12 7 8.6", 1.6))
_TEETH = (trim("white", "R-2.8 10 5.6 4 1"), line("ink", "M-5.5 8.8 Q0 11.6 5.5 8.8", 1.6))
_TONGUE = (
    trim("blush", "M-.5 10.6 C-1 16 5.6 15.4 4.4 9.6 Z"),
    line("ink", "M-5 9 Q0 12.4 5.6 8.8", 1.6),
)
_GASP = (trim("mouth", "O0 11.3 2.6 2.8"),)
_STITCHED = (line("ink", "M-8 9.6 Q0 13 8 9.6 M0 9.6 L0 13 M4.5 9 L5 12.4 X", 1.2),)
_MOUSTACHE = (*_GASP, trim("paper", "M0 7.6 C5 4.6 7 11 12.5 7.6 C11 14 3 13.4 0 10 Z X"))
_SHOUT = (trim("mouth", "P3 -7.5 8 7.5 8 5.5 15 -5.5 15"), flat("white", "R-5.5 8.6 11 2 1"))
_WOBBLE = (line("ink", "M-6 12 L-3 9.6 0 12 3 9.6 6 12", 1.6),)

MOUTHS: dict[Genre, tuple[Drawing, ...]] = {
    "fps": (_GRIN, _SMIRK, _LAUGH, _SMILE),
    "horror": (_FANGS, _FANGS, _STITCHED, _GASP, _GRIN),
    "rpg": (_SMILE, _LAUGH, _SMIRK, _KITTEN, _MOUSTACHE),
    "platformer": (_LAUGH, _TEETH, _TONGUE, _KITTEN, _GRIN),
    "puzzle": (_SMILE, _GASP, _KITTEN, _LAUGH, _TEETH),
    "strategy": (_MOUSTACHE, _SMIRK, _SMILE, _LAUGH, _GRIN),
}

SOFT_MOUTHS: dict[Genre, tuple[Drawing, ...]] = {
    "fps": (_SMIRK, _LAUGH, _SMILE),
    "horror": (_FANGS, _GASP, _FANGS),
    "rpg": (_SMILE, _LAUGH, _KITTEN),
    "platformer": (_LAUGH, _TONGUE, _KITTEN),
    "puzzle": (_SMILE, _KITTEN, _LAUGH),
    "strategy": (_SMIRK, _SMILE, _LAUGH),
}

BLUSH = (flat("blush", "O16 8.6 3.6 2.1 X"),)
MARKS: tuple[Drawing, ...] = (
    BLUSH,
    BLUSH,
    (flat("deep", "O13 9.4 .8 O16 8.2 .8 O16.4 11 .8 X"),),
    (line("accent", "M13 9 L19 8 M13 12 L18 11.2 X", 1.6),),
    (trim("paper", "P1 11 10.4 18.4 6.4 20 9.6 12.6 13.6"),),
    (),
)

_SHUT = {
    Pose.BLINK: "M-5.5 1 Q0 5 5.5 1",
    Pose.HAPPY: "M-5.5 2.5 Q0 -6 5.5 2.5",
    Pose.HURT: "M5 -4.5 L-4 0 5 4",
    Pose.FAINT: "M-4 -4 L4 4 M4 -4 L-4 4",
}
_POSED_MOUTHS = {Pose.ATTACK: _SHOUT, Pose.HAPPY: _LAUGH, Pose.HURT: _WOBBLE, Pose.FAINT: _TONGUE}
_SWEAT = solid("magic", "M22 -13 C29 -3 15 -3 22 -13 Z")


class Mood(NamedTuple):
    mouth: Drawing
    eyes: Eyes | None = None  # in place of an ordinary pair
    signs: Drawing = ()


_FROWN = (line("ink", "M-4.5 12.6 Q0 8.4 4.5 12.6", 1.7),)
_WORRIED = (line("ink", "M-4.5 -10.5 Q1 -10 6 -7", 2),)
_HEART = "M0 4.6 C-9 -1.5 -3 -7 0 -2.4 C3 -7 9 -1.5 0 4.6 Z"
MOODS = {
    "happy": Mood(_LAUGH),
    "angry": Mood(
        _FROWN, _BOLD, (line("red", "M17 -16 Q19 -13 22 -15 M16 -11 Q19 -12 20 -9", 1.6),)
    ),
    "fierce": Mood(_GRIN, _BOLD),
    "wicked": Mood(_FANGS, _SLIT),
    "sad": Mood(
        _FROWN, _BRIGHT._replace(lid=_WORRIED), (trim("magic", "M15 5 C20 13 10 13 15 5 Z"),)
    ),
    "scared": Mood(_WOBBLE, Eyes("O0 0 6.6 7.2", (flat("ink", "O0 0 2.2"),), _WORRIED), (_SWEAT,)),
    "sleepy": Mood(_GASP, _SLEEPY, (line("white", "M19 -15 L24 -15 19 -10 24 -10", 1.6),)),
    "sly": Mood(_SMIRK, _SLEEPY),
    "loving": Mood(_KITTEN, Eyes("O0 0 6.8 7.4", (flat("red", _HEART),))),
    "silly": Mood(_TONGUE, Eyes("O0 0 6.8 7.4", (at(0, -1.5, *_PUPIL, scale=0.75),))),
}
_ORDINARY = (_BRIGHT, _LASHES, _BUTTON, _TALL, _SLEEPY, _KEEN, _BOLD)


def face_parts(face: Face, pose: Pose, spread: float, mouth_drop: float | None) -> Drawing:
    """`spread` moves a pair of eyes apart. With no `mouth_drop` there is no mouth."""
    mood = MOODS[face.mood] if face.mood else Mood(face.mouth)
    eyes = face.eyes
    if eyes in _ORDINARY:
        eyes = _BOLD if pose is Pose.ATTACK else mood.eyes or eyes
    places = (-spread, spread) if eyes.places == _BRIGHT.places else eyes.places
    mouth = () if mouth_drop is None else (at(0, mouth_drop, *_POSED_MOUTHS.get(pose, mood.mouth)),)
    signs = (_SWEAT,) if pose is Pose.HURT else mood.signs
    if pose in _SHUT:
        return (*face.marks, *mouth, *_shut_eyes(eyes, places, pose), *signs)
    return (*face.marks, *mouth, *(_open_eye(eyes, x, face.gaze) for x in places), *signs)


def _placed(x: float, *parts: Part | Group, scale: float = 1) -> Group:
    return at(x, 0, *((flipped(*parts),) if x < 0 else parts), scale=scale)


def _open_eye(eyes: Eyes, x: float, gaze: float) -> Group:
    # Both eyes look the same way and catch the same light.
    pupil = at(gaze, 0, *eyes.pupil)
    return _placed(x, window(eyes.paint, eyes.white, flipped(pupil) if x < 0 else pupil), *eyes.lid)


def _shut_eyes(eyes: Eyes, places: tuple[float, ...], pose: Pose) -> Drawing:
    if eyes is _VISOR:
        lid = line("magic", _SHUT[pose], 1.8)
        return (trim("ink", eyes.white), _placed(-9, lid), _placed(9, lid))
    lids = (line("ink", _SHUT[pose], 2.3), *(eyes.lid if eyes is _SPECTACLES else ()))
    return tuple(_placed(x, *lids, scale={1: 1.4, 2: 1, 3: 0.75}[len(places)]) for x in places)
