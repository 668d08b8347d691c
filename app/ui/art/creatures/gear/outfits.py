"""Each genre's shoes and gloves, and what evolving adds: gear, then wings, then a crown."""

from typing import NamedTuple

from app.poc.model.cards import Genre
from app.ui.art.sketch import Drawing, flat, line, rod, solid, trim


class Outfit(NamedTuple):
    glove: str
    shoe: Drawing  # the right one, with its sole on the origin
    weapons: tuple[Drawing, ...]  # upright, gripped at the origin
    guard: Drawing  # for the other hand
    wings: Drawing  # in the body's coordinates
    crown: Drawing  # placed like a hat


CAPE = (
    solid("red", "M0 58 L14 58 Q26 70 29 88 Q21 91 15 88 L0 88 X"),
    line("white", "M27 86 Q21 88.5 16 86 X", 2.2),
)
PAULDRON = (solid("gold", "M-6 -4 Q6 -9 9 3 Q0 6 -6 -4 Z"), trim("red", "O2.5 -1.5 1.5"))
# In place of a crown, round a costume's hat.
LAUREL = (
    trim("gold", "M16 6 Q28 9 32 1 Q23 -2 16 6 Z M17 4 Q29 1 29 -8 Q19 -6 17 4 Z X"),
    trim("gold", "M15 3 Q24 -6 21 -14 Q13 -8 15 3 Z X"),
)
_JEWELS = (trim("red", "H.5 0 -6 3 -2 0 2"), flat("magic", "O8.5 -.5 1.5 X"))

_FPS = Outfit(
    "accent",
    (solid("iron", "P3 -6 -9 4 -9 5 -6 10 -5 10 0 -6 0"), line("accent", "M-3 -5.5 L2 -5.5", 1.6)),
    (
        (  # a ray gun
            rod("steel", "M2 -14 L2 -28", 2.2),
            trim("gold", "R-3.5 -22.5 11 3 1.5 R-2 -27 8 3 1.5"),
            solid("magic", "O2 -31.5 3.4"),
            solid("red", "M2 -19 C11 -16 10 2 2 5 C-6 2 -7 -16 2 -19 Z"),
            trim("glow", "O2 -10 2.4 3.4"),
        ),
        (  # a rocket
            solid("red", "H1 4 -16 8 -6 3 -8"),
            rod("iron", "M0 7 L0 -9", 3.4),
            solid("white", "M0 -35 C8 -28 6 -14 4 -9 L-4 -9 C-6 -14 -8 -28 0 -35 Z"),
            trim("red", "M0 -35 Q4 -31 5 -26 L-5 -26 Q-4 -31 0 -35 Z"),
            trim("magic", "O0 -19.5 2.6"),
        ),
    ),
    (
        solid("steel", "H3 8 -12 8 7 0 13"),
        trim("ink", "R-5 -8.5 10 3.4 1"),
        line("red", "M-4 -1 L0 2 4 -1 M-4 3.5 L0 6.5 4 3.5", 2),
    ),
    (
        trim("fire", "M29 68 Q27 80 37 90 Q44 80 41 68 Z X"),
        flat("glow", "M32 70 Q31 78 36 83 Q39 77 38 70 Z X"),
        solid("iron", "R28 44 14 28 4 X"),
        solid("accent", "P2 20 44 46 31 43 47 22 56 X"),
        solid("white", "P2 14 36 27 19 45 11 42 31 22 48 X"),
        line("magic", "M27 29 L39 19 X", 2.4),
    ),
    (solid("gold", "H1 0 -17 5 -7 18 -13 14 4"), trim("red", "S0 -3 5 5 2.4")),
)
_HORROR = Outfit(
    "body",
    (solid("shade", "M-6 0 C-7 -10 8 -10 9 0 Z"), trim("white", "P0 0 0 2 -4 4 0 P0 5 0 7 -4 9 0")),
    (
        (
            rod("wood", "M0 12 L0 -33", 1.8),
            solid("steel", "M3 -35 Q-12 -42 -21 -27 Q-9 -32 3 -28 Z"),
        ),
        (
            rod("wood", "M0 12 L0 -22", 1.8),
            rod("red", "M-5 -31 Q-6 -21 0 -21 Q6 -21 5 -31 M0 -21 L0 -34", 1.8),
        ),
    ),
    (
        trim("slime", "R-5 6 10 11 2"),
        flat("glow", "O0 12 2.2 3"),
        trim("iron", "H1 2 2 6.5 7 R-6 16 12 3 1"),
    ),
    (
        solid("dusk", "M18 42 Q24 22 36 14 Q47 26 46 48 Q41 42 37 51 Q32 46 24 58 Z X"),
        line("ink", "M36 15 Q39 34 37 50 M36 15 Q30 34 27 50 X", 1),
    ),
    (
        solid("gold", "H.6 0 -19 4 -6 9 -14 10 -4 18 -12 13 4"),
        trim("slime", "O0 -2 3.4"),
        flat("ink", "O0 -2 .9 2.4"),
    ),
)
_RPG = Outfit(
    "paper",
    (solid("wood", "M-5 0 L-5 -8 3 -8 Q5 -4 11 -7 Q11 0 4 0 Z"), trim("gold", "R-6 -9.5 10 3 1")),
    (
        (
            solid("steel", "H.8 0 -36 4 -30 3.4 -6"),
            line("white", "M-.6 -30 L-.6 -9", 1),
            trim("gold", "R-7 -7.5 14 3.6 1.8 O0 6 2.2"),
        ),
        (
            rod("wood", "M0 14 L0 -22", 2),
            solid("magic", "H1 0 -37 5.5 -28 0 -20"),
            trim("gold", "R-4 -22 8 3.5 1.5"),
        ),
    ),
    (
        solid("gold", "M0 -11 L9 -8 Q10 7 0 13 Q-10 7 -9 -8 Z"),
        trim("accent", "M0 -7 L5.5 -5 Q6 4 0 8.5 Q-6 4 -5.5 -5 Z"),
    ),
    (
        solid("red", "M20 40 Q26 20 45 15 Q40 24 45 33 Q38 34 39 44 Q32 42 26 52 Z X"),
        line("gold", "M25 36 Q30 23 42 17.5 X", 1.4),
    ),
    (
        solid("gold", "H1 0 -15 7 -5 16 -12 13 4"),
        trim("white", "O0 -15 2.2 O16 -12 2.2 X"),
        *_JEWELS,
    ),
)
_PLATFORMER = Outfit(
    "white",
    (
        solid("accent", "M-6 -1 L-6 -9 2 -9 Q13 -8 13 -1 Z"),
        trim("white", "R-7 -3 21 3.4 1.7"),
        line("white", "M2 -7 L1 -5 M5.5 -6.3 L4.5 -4.8"),
    ),
    (
        (
            rod("gold", "M0 6 L0 -18", 2),
            solid("red", "R-8 -28 16 12 3"),
            trim("white", "R-9 -29 3.5 14 1.5 X"),
        ),
        (
            rod("white", "M0 7 L0 -19", 1.8),
            solid("gold", "S0 -25 5 10 5.2"),
            flat("glow", "S0 -25 5 4.6 2.4"),
        ),
    ),
    (solid("gold", "O0 -7 7 8"), line("fire", "M0 -10.5 L0 -5", 2.2)),
    (
        solid(
            "white", "M20 42 Q26 22 43 15 Q49 24 42 30 Q49 36 40 41 Q44 49 34 50 Q32 57 22 55 Z X"
        ),
        line("steel", "M42 30 L33 34 M40 41 L31 42 X"),
    ),
    (solid("gold", "H2 0 -10 7 -4 16 -11 13 4"), solid("gold", "S0 -13 5 7 3.6"), *_JEWELS),
)
_PUZZLE = Outfit(
    "white",
    (solid("accent", "M-6 0 C-8 -10 11 -10 11 0 Z"), flat("white", "O4 -4.6 2 1")),
    (
        (
            rod("wood", "M0 6 L0 -15"),
            solid("gold", "O0 -23 8.5"),
            trim("magic", "O0 -23 5.6"),
            line("white", "M-3 -23 Q-3 -26 0 -26"),
        ),
        (
            rod("gold", "M0 4 L0 -30 M0 -29 L5 -29 M0 -23 L4 -23", 2.6),
            solid("gold", "O0 8 5.5"),
            flat("ink", "O0 9 2"),
        ),
    ),
    (
        solid("white", "R-7 -15 14 14 2"),
        flat("red", "R-5.3 -13.3 4.8 4.8 1 R.5 -7.5 4.8 4.8 1"),
        flat("leaf", "R.5 -13.3 4.8 4.8 1"),
        flat("magic", "R-5.3 -7.5 4.8 4.8 1"),
    ),
    (
        solid("blush", "P1 22 58 43 64 45 80 30 76 X"),
        solid("accent", "P1 22 50 36 35 47 38 40 52 X"),
        solid("magic", "P1 20 42 26 22 44 12 41 31 X"),
        line("white", "M26 35 L40 17 X", 1),
    ),
    (
        solid("magic", "H.6 0 -19 5 -10 3 0 P.6 6 0 7 -8 15 -13 14 -3 X"),
        solid("gold", "H1 0 -5 15 -2 13 4"),
        trim("red", "O0 -.5 2.2"),
    ),
)
_STRATEGY = Outfit(
    "steel",
    (solid("steel", "P3 -6 0 -6 -9 3 -9 12 0"), line("iron", "M3 -7 L1 -2", 1)),
    (
        (
            rod("wood", "M0 16 L0 -26", 1.8),
            solid("steel", "H1 0 -39 4.5 -28 0 -24"),
            trim("red", "R-3.5 -25 7 4 2"),
        ),
        (rod("gold", "M0 9 L0 -20", 2), solid("gold", "S0 -25 8 8.5 6"), trim("red", "O0 -25 3.2")),
    ),
    (solid("steel", "O0 0 9.5"), trim("accent", "O0 0 6.4"), trim("gold", "O0 0 2.4")),
    (
        solid("red", "P0 33 10 47 14 42 21 46 30 29 28 X"),
        rod("gold", "M20 64 L33 9 X", 1.4),
    ),
    (
        solid("red", "M-13 0 C-22 -16 22 -16 13 0 Z"),
        solid("gold", "R-2.5 -13 5 13 1"),
        trim("gold", "S0 -16 4 4.6 2"),
        solid("white", "R-16 -2 32 6.5 3"),
        flat("ink", "O3.5 1 .8 1.2 O10.5 1 .8 1.2 X"),
    ),
)

OUTFITS: dict[Genre, Outfit] = {
    "fps": _FPS,
    "horror": _HORROR,
    "rpg": _RPG,
    "platformer": _PLATFORMER,
    "puzzle": _PUZZLE,
    "strategy": _STRATEGY,
}
