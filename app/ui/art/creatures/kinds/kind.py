"""A kind of creature, and the pieces that many share.

x runs from -50 to 50 and y from 0 to 100; feet stand at 92. Whatever has a side is drawn for the
right one. Tails go to the left, as the right hand holds the prop.
"""

from typing import NamedTuple

from app.ui.art.sketch import Drawing, Group, Part, flat, line, modelled, rod, solid, trim


class Spot(NamedTuple):
    x: float
    y: float
    scale: float = 1


TORSO = "M-11 54 C-21 63 -23 86 -10 86 L10 86 C23 86 21 63 11 54 Z"
HEAD = "M0 19 C17 19 27 30 27 43 C27 55 15 61 0 61 C-15 61 -27 55 -27 43 C-27 30 -17 19 0 19 Z"
# An arm hangs from the origin, and its hand is drawn at its end.
ARM = (rod("sleeve", "M0 0 L0 15", 4.2),)
HAND = (solid("hand", "O0 0 4.2"),)
WING = (solid("shade", "M-4 -1 Q-7 12 0 21 Q8 12 5 -1 Z"),)


class Kind(NamedTuple):
    colours: str  # the colourways that a seed picks from
    scene: str  # where it lives
    torso: Part  # clothes are clipped to it. With no head, it is the whole creature
    head: Drawing = ()
    back: Drawing = ()  # behind the torso
    front: Drawing = ()  # over the torso
    snout: Drawing = ()  # over the face
    horn: Drawing = ()  # through any hat
    crest: Drawing = ()  # grows behind the head as it evolves
    tail: Drawing = ()  # grows behind the torso as it evolves
    face: Spot = Spot(0, 39)  # midway between the eyes
    hat: Spot = Spot(0, 23, 1.1)
    chest: Spot = Spot(0, 72)
    shoulder: Spot = Spot(14, 65)
    eyes: str = ""  # the only ones that suit it
    spread: float = 10.5  # from the middle to each eye
    mouth: float | None = 0  # how far it is lowered; None under a beak
    jaw: Spot = Spot(0, 0)  # how far a long snout moves what is worn over the mouth
    arm: Drawing = ARM  # with none, it only grows one to hold something
    hand: Drawing = HAND
    skin: str = "body"  # the paint of its hands and legs
    legs: bool = True  # in its genre's shoes
    dressed: bool = True  # whether a costume covers the torso
    wings: Drawing = ()  # spread as it evolves, in place of its genre's
    label: str = ""  # the outline of a large label for its emblem, in place of a badge


def furry(*markings: Part | Group, paint: str = "body") -> Part:
    """The usual torso, with a pale belly."""
    return modelled(paint, TORSO, flat("pale", "O0 75 11 13"), *markings)


def whole(
    colours: str, scene: str, torso: Part, *, eyes_at: float, top: float, wide: float
) -> Kind:
    """A creature in one piece, `wide` from its middle to its arms."""
    return Kind(
        colours,
        scene,
        torso,
        face=Spot(0, eyes_at),
        hat=Spot(0, top),
        chest=Spot(0, min(eyes_at + 29, 76), 0.92),
        shoulder=Spot(wide - 6, min(eyes_at + 18, 68)),
    )


def nose(paint: str = "ink", y: float = 46) -> Part:
    return flat(paint, f"P2 -3.8 {y - 1.4} 3.8 {y - 1.4} 0 {y + 3}")


def beak(y: float, paint: str = "gold") -> Drawing:
    return (
        trim("fire", f"P2 -4.5 {y + 3} 4.5 {y + 3} 0 {y + 10}"),
        trim(paint, f"H2 0 {y - 2} 7.5 {y + 2.5} 0 {y + 7}"),
    )


WHISKERS = line("ink", "M21 47 L33 45 M21 51 L32 53 X", 1)

# What evolving adds to kinds that have nothing of their own. Each fits the usual head or torso.
RUFF = (solid("light", "S0 46 13 35 27"),)
HORNS = (solid("paper", "M12 26 Q24 20 22 6 Q36 17 24 34 Z X"),)
QUIFF = (
    solid(
        "accent", "M-12 26 Q-20 14 -14 7 Q-11 13 -7 13 Q-8 4 3 1 Q0 8 4 11 Q9 5 17 7 Q11 11 12 26 Z"
    ),
)
CRYSTALS = (
    solid("magic", "P1 16 44 22 20 33 12 36 26 28 48 X"),
    solid("accent", "P1 20 62 32 44 43 42 41 54 26 70 X"),
)
FLAMES = (
    solid(
        "fire",
        "M0 80 L26 80 Q44 66 38 46 Q36 52 33 52 Q40 34 29 20 Q28 28 23 28 Q22 12 10 8"
        " Q11 16 0 18 X",
    ),
)
LEAVES = (
    solid("leaf", "M16 50 Q20 24 42 24 Q44 46 20 56 Z X"),
    solid("pine", "M16 70 Q28 52 44 60 Q36 78 18 76 Z X"),
    line("pine", "M22 48 L37 30 X"),
)
BOOSTERS = (
    trim("fire", "M27 62 Q26 74 33 82 Q40 74 39 62 Z X"),
    solid("steel", "M26 62 L26 40 Q33 24 40 40 L40 62 Z X"),
    trim("accent", "R26 44 14 5 0 X"),
)
SPIKES = (solid("accent", "S0 54 11 42 27"),)
SWEETS = (
    rod("white", "M14 56 L31 28 X", 1.8),
    solid("accent", "O33 24 8.5 X"),
    line("white", "M33 24 Q36 22 36 26 Q33 30 29 26 Q28 19 35 19 X", 1.4),
)
CUTLERY = (
    rod("steel", "M-14 60 L-32 26 M-39 17 Q-38 28 -32 26 Q-25 23 -29 12 M-32 26 L-34.5 14", 2),
    rod("steel", "M14 60 L31 28", 2),
    solid("steel", "M29 30 C22 20 34 6 39 12 C44 17 39 30 29 30 Z"),
)
