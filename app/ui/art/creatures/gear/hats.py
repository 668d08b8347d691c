"""What grows or sits on a creature's head. The origin is the middle of the body's top edge."""

from typing import NamedTuple

from app.poc.model.cards import Genre
from app.ui.art.sketch import Drawing, flat, line, rod, solid, trim


class Hat(NamedTuple):
    worn: Drawing = ()  # gives way to a crown
    grown: Drawing = ()  # behind the body, and kept for life


_HELMET = Hat(
    (
        solid("accent", "M-21 4 C-21 -16 21 -16 21 4 Z"),
        solid("iron", "R-24 1 48 5 2.5"),
        flat("white", "S0 -4.5 5 4.4 2"),
    )
)
_AERIALS = Hat(grown=(rod("steel", "M10 4 L17 -10 X", 1.2), solid("red", "O17.5 -11 3.4 X")))
_BERET = Hat(
    (
        solid("accent", "M-16 3 C-24 -13 12 -14 23 -4 C28 2 22 6 15 3 Z"),
        trim("iron", "R-17 1 33 4 2"),
        trim("gold", "O-9 -3.5 2.6"),
    )
)
_MOHAWK = Hat(
    grown=(
        solid("accent", "M-11 6 Q-18 -4 -13 -11 Q-10 -6 -7 -6 Q-8 -15 3 -18 Q0 -12 3 -9 Q8 -15"
              " 17 -13 Q11 -10 11 -5 Q16 -6 20 -2 Q13 0 11 6 Z"),
    )
)  # fmt: skip
_GOGGLES = Hat(
    (
        trim("iron", "R-20 -1 40 5 2"),
        solid("steel", "O8 -1 7 6 X"),
        trim("magic", "O8 -1 4.2 3.4 X"),
        flat("white", "O6.8 -2 1.2 O-9.2 -2 1.2"),
    )
)
_SIREN = Hat(
    (
        solid("red", "M-7 0 L-6 -8 Q0 -15 6 -8 L7 0 Z"),
        solid("steel", "R-10 -2 20 5 2"),
        line("white", "M-3 -5 L-2.5 -8"),
        rod("gold", "M11 -9 L15 -11 X", 1.2),
    )
)
_HORNS = Hat(grown=(solid("paper", "M8 6 Q19 0 17 -14 Q30 -3 20 10 Z X"),))
_BAT_EARS = Hat(
    grown=(
        solid("body", "M5 5 Q10 -10 24 -15 Q27 0 20 12 Z X"),
        flat("accent", "M11 4 Q14 -5 21 -9 Q22 -1 19 6 Z X"),
    )
)
_CANDLE = Hat(
    (
        solid("paper", "M-5 -8 L5 -8 5 0 Q11 0 10 3 Q6 7 3 4 Q0 9 -3 4 Q-11 6 -9 1 L-5 0 Z"),
        trim("fire", "M1 -20 C8 -12 4 -9 0 -9 C-5 -9 -5 -14 1 -20 Z"),
        flat("glow", "O.3 -12 1.5 2"),
    )
)
_WITCH = Hat(
    (
        solid("dusk", "M-12 1 Q-8 -16 3 -18 Q14 -19 18 -11 Q11 -13 8 -11 L12 1 Z"),
        trim("accent", "P0 -11 -4 10.5 -4 12 1 -12 1"),
        solid("dusk", "O0 2 24 3.8"),
    )
)
_BRAIN = Hat(
    grown=(
        solid("blush", "M-15 6 C-22 -4 -13 -9 -10 -8 C-8 -14 -1 -13 0 -10 C1 -13 8 -14 10 -8"
              " C13 -9 22 -4 15 6 Z"),
        line("mouth", "M0 -10 L0 0 M10 -8 Q5 -7 6 -3 M14 -2 Q11 -4 10 -1 X", 1),
    )
)  # fmt: skip
_WISP = Hat(
    grown=(
        solid("slime", "M-11 6 Q-16 -4 -9 -11 Q-8 -6 -5 -6 Q-6 -14 4 -18 Q2 -10 7 -7 Q10 -8 11 -12"
              " Q17 -2 11 6 Z"),
        flat("glow", "M-5 4 Q-6 -2 0 -8 Q7 -1 5 4 Z"),
    )
)  # fmt: skip
_WIZARD = Hat(
    (
        solid("accent", "M-14 1 L-5 -15 Q-9 -17 -15 -13 Q-8 -22 2 -17 Q9 -11 14 1 Z"),
        solid("accent", "O0 2 23 4"),
        flat("glow", "S1 -7 5 4 1.8"),
    )
)
_VIKING = Hat(
    (
        solid("steel", "M-15 3 C-15 -13 15 -13 15 3 Z"),
        trim("gold", "R-17 1 34 4.5 2 R-2 -9 4 10 1"),
    ),
    (solid("paper", "M11 -4 Q21 -4 22 -15 Q31 1 14 4 Z X"),),
)
_RANGER = Hat(
    (
        solid("red", "M4 -3 Q8 -17 23 -17 Q20 -5 4 -3 Z"),
        solid("leaf", "P2 -22 5 -1 -13 18 4"),
        trim("wood", "P1 -23 5 18 -2 19 5"),
    )
)
_PLUME = Hat(
    (
        solid("accent", "M0 0 Q-19 1 -17 -13 Q-9 -14 -5 -8 Q-7 -15 0 -19 Q7 -15 5 -8 Q9 -14 17 -13"
              " Q19 1 0 0 Z"),
        line("white", "M0 -4 L0 -13 M5 -3 Q9 -8 13 -9 X", 1),
        solid("gold", "H2 0 -5 13 0 13 4"),
        trim("red", "O0 0 2.2"),
    )
)  # fmt: skip
_ANTLERS = Hat(grown=(rod("paper", "M11 5 Q13 -6 23 -12 M15 -5 L12 -13 M18 -8 L25 -4 X"),))
_CAP = Hat(
    (
        solid("accent", "M-17 4 C-18 -15 15 -15 15 4 Z"),
        solid("white", "M3 0 Q20 -4 28 4 Q16 7 3 5 Z"),
        trim("gold", "O-1 -11 2"),
    )
)
_PROPELLER = Hat(
    (
        line("ink", "M0 -7 L0 -14", 1.8),
        trim("red", "O7.5 -14.5 7 2.3 X"),
        solid("accent", "M-14 4 C-14 -12 14 -12 14 4 Z"),
        trim("white", "M-5 4 Q-5 -5 0 -8 Q5 -5 5 4 Z"),
    )
)
_BUNNY = Hat(
    grown=(
        solid("body", "M6 6 C1 -23 26 -25 16 8 Z X"),
        flat("blush", "M9.5 1 C7 -16 19 -17 13.5 1 Z X"),
    )
)
_CAT = Hat(
    grown=(solid("body", "P3 4 4 20 -13 23 12 X"), flat("blush", "P1.5 11 2 18.5 -6 20 5 X"))
)
_BEAR = Hat(grown=(solid("body", "O16 -1 8 X"), flat("accent", "O16 -1.5 4 X")))
_SPROUT = Hat(
    grown=(
        rod("leaf", "M0 3 Q1 -4 0 -7", 1.4),
        solid("leaf", "M0 -6 Q3 -19 17 -15 Q14 -3 0 -6 Z M0 -6 Q-12 -2 -14 -12 Q-3 -15 0 -6 Z"),
    )
)
_BULB = Hat(
    (
        solid("glow", "M-3.5 -2 C-14 -20 14 -20 3.5 -2 Z"),
        trim("steel", "R-4 -3 8 5 1.5"),
        rod("gold", "M10 -13 L13 -15 M10 -7 L13 -6 X", 1),
    )
)
_SCHOLAR = Hat(
    (
        solid("iron", "R-11 -4 22 9 3"),
        solid("iron", "H1 0 -13 23 -6 0 1"),
        line("gold", "M0 -6 L18 -4 18 2", 1.3),
        trim("gold", "P1 18 0 21 7 15 7"),
    )
)
_TOP_HAT = Hat(
    (
        solid("iron", "H2 12 -16 10 2"),
        trim("accent", "H0 10.6 -5 10 1"),
        solid("iron", "R-18 0 36 4.5 2.2"),
    )
)
_WIND_UP = Hat(
    grown=(
        rod("gold", "M0 3 L0 -8", 3),
        solid("gold", "M0 -8 C14 3 20 -23 0 -12 C-20 -23 -14 3 0 -8 Z"),
        flat("ink", "O7.5 -10 1.8 X"),
    )
)
_BOW = Hat((solid("accent", "P4 0 -1 18 -13 19 7 X"), solid("accent", "O0 -1 4")))
_FLAG = Hat(
    (
        solid(
            "accent", "M0 -17 Q6 -20 11 -16 Q15 -14 20 -16 L16 -11 20 -6 Q14 -4 10 -7 Q5 -9 0 -7 Z"
        ),
        rod("paper", "M0 0 L0 -17", 1.2),
    )
)
_BICORNE = Hat(
    (
        solid("iron", "M-25 3 Q-15 -1 -11 -9 Q0 -19 11 -9 Q15 -1 25 3 Q0 7 -25 3 Z"),
        line("gold", "M-17 1 Q-12 -2 -9 -7 Q0 -15 9 -7 Q12 -2 17 1"),
        trim("accent", "O0 -3 3.8"),
    )
)
_CREST = Hat(
    (
        solid("red", "M-7 1 L-17 -7 Q0 -26 17 -7 L7 1 Z"),
        line("mouth", "M0 -4 L0 -13 M4 -3 L9 -10 X", 0.9),
        solid("gold", "M-10 4 Q0 -10 10 4 Z"),
    )
)
_PAWN = Hat(
    (solid("paper", "H1 2.5 -8 7 2"), solid("paper", "O0 -11 5.2"), trim("accent", "R-9 0 18 4 2"))
)
_DOME = Hat(
    (
        solid("accent", "M-9 2 C-20 -9 -3 -10 0 -18 C3 -10 20 -9 9 2 Z"),
        trim("gold", "R-11 0 22 4 2"),
    )
)

HATS: dict[Genre, tuple[Hat, ...]] = {
    "fps": (_HELMET, _AERIALS, _BERET, _MOHAWK, _GOGGLES, _SIREN),
    "horror": (_HORNS, _BAT_EARS, _CANDLE, _WITCH, _BRAIN, _WISP),
    "rpg": (_WIZARD, _VIKING, _RANGER, _PLUME, _ANTLERS),
    "platformer": (_CAP, _PROPELLER, _BUNNY, _CAT, _BEAR, _SPROUT),
    "puzzle": (_BULB, _SCHOLAR, _TOP_HAT, _WIND_UP, _BOW),
    "strategy": (_FLAG, _BICORNE, _CREST, _PAWN, _DOME),
}
