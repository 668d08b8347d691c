"""Animals with scales, and the frog."""

from app.ui.art.creatures.kinds.kind import TORSO, Kind, Spot
from app.ui.art.sketch import flat, line, modelled, pair, rod, solid, trim

_PLATED = modelled(
    "body", TORSO, flat("paper", "O0 74 11 15"), line("sand", "M-10 66 L10 66 M-10 72 L10 72")
)
_TAIL = solid("body", "M-12 70 Q-28 80 -40 62 Q-42 90 -10 86 Z")
_TAIL_SPINES = solid("accent", "P1 -16 74 -20 63 -25 72 -30 62 -33 72 -26 80")
_FRILL = (solid("accent", "S0 42 11 39 29"),)

REPTILES = {
    "frog": Kind(
        "green clover lime",
        "swamp",
        modelled("body", "O0 70 19 17", flat("paper", "O0 73 12 13")),
        head=(
            modelled(
                "body",
                "O0 46 30 16 O15.5 30 11.5 O-15.5 30 11.5 R-9 23 18 12 0 U",
                flat("paper", "M-32 50 Q0 60 32 50 L32 66 -32 66 Z"),
                flat("blush", "O22 46 4 2.4 X"),
                flat("deep", "O2.6 41 .8 X"),
            ),
        ),
        back=(
            solid("body", "M12 72 C24 60 35 72 27 86 L12 86 Z X"),
            solid("body", "M13 91 Q14 83 24 84 L34 85 Q37 88 32 88.5 Q35 92 28 92 Z X"),
        ),
        snout=(line("ink", "M-17 46 Q-11 49.5 -5 49 M17 46 Q11 49.5 5 49", 1.6),),
        crest=(solid("accent", "P2 22 38 38 30 35 40 43 44 35 49 39 58 22 56 X"),),
        face=Spot(0, 31),
        hat=Spot(0, 17.5, 0.9),
        shoulder=Spot(14, 66),
        eyes="bright",
        spread=15.5,
        legs=False,
        mouth=9,
    ),
    "turtle": Kind(
        "green sage",
        "beach",
        modelled("sand", "O0 70 18 17", line("wood", "M-18 66 L18 66 M-18 76 L18 76 M0 54 L0 88")),
        head=(modelled("body", "O0 39 22 19", flat("shade", "O-9 24 3 2 O0 23 2 O8 25 2.6 2")),),
        back=(
            modelled(
                "pine",
                "O0 63 34 24",
                line("dough", "O0 63 34 24", 9),
                line("ink", "O0 63 29.5 19.5"),
                line(
                    "ink",
                    "M18 48 L21 56 29 58 35 57 M21 56 L19 68 27 71 33 74 M23 50 L27 46 M19 78"
                    " L22 83 X",
                ),
            ),
        ),
        snout=(flat("deep", "O1.8 45 .7 X"),),
        tail=(solid("paper", "P1 18 46 33 30 30 52 P1 28 50 46 48 32 66 P1 31 64 45 74 26 78 X"),),
        hat=Spot(0, 23),
        face=Spot(0, 38, 0.95),
    ),
    "snake": Kind(
        "green lime purple",
        "jungle",
        modelled(
            "body",
            "M-9 48 L9 48 Q14 62 8 76 L-10 76 Q-4 62 -9 48 Z",
            line("paper", "M0 50 Q5 62 -1 76", 7),
        ),
        head=(
            modelled(
                "body",
                "M0 20 C16 20 25 29 25 39 C25 50 10 56 0 56 X",
                flat("blend", "H1 0 19 5 25 0 31"),
            ),
        ),
        back=(
            rod("body", "M-24 84 Q-42 82 -37 64", 4.6),
            modelled("body", "R-30 77 60 14 7", flat("blend", "P0 18 78 23 84 18 90 13 84 X")),
            modelled("body", "R-23 66 46 14 7", flat("blend", "P0 15 67 19 73 15 79 11 73 X")),
        ),
        snout=(line("red", "M0 50 L0 58 -2.5 61 M0 58 L2.5 61", 1.6),),
        crest=(solid("accent", "M0 18 C44 18 42 52 8 70 L0 70 X"),),
        face=Spot(0, 37),
        hat=Spot(0, 23),
        chest=Spot(0, 74, 0.85),
        shoulder=Spot(16, 73),
        arm=(),
        legs=False,
        dressed=False,
    ),
    "crocodile": Kind(
        "green moss",
        "swamp",
        _PLATED,
        head=(
            modelled(
                "body",
                "O-7 30 10 O9 30 10 R-20 30 42 30 13 R-4 39 44 19 8 O34 40 5 U",
                flat("pale", "R-22 52 66 10 0"),
            ),
            trim("white", "P0 8 51 11 56.5 14 51 P0 18 51 21 56.5 24 51 P0 28 51 31 56 34 51"),
            line("ink", "M-12 46 Q-9 51 0 51 L39 51 M34 40 L35 40", 1.7),
        ),
        back=(_TAIL_SPINES, _TAIL),
        crest=(solid("accent", "P1 -12 24 -27 20 -23 30 -33 34 -25 40 -32 49 -18 54"),),
        face=Spot(1, 31, 0.85),
        jaw=Spot(18, 10, 1.1),
        hat=Spot(0, 22, 0.9),
        spread=9.5,
        mouth=None,
    ),
    "dinosaur": Kind(
        "green teal orange",
        "jungle",
        _PLATED,
        head=(
            solid("accent", "P1 4 20 -4 8 -10 19 -21 13 -20 26 -31 27 -24 37 -31 45 -18 50"),
            modelled(
                "body",
                "M-22 40 C-22 22 -10 17 2 17 C12 17 18 22 20 28 C36 28 38 40 36 50"
                " C34 60 16 61 0 61"
                " C-14 61 -22 54 -22 40 Z",
                flat("shade", "O-15 42 2.4 O-11 49 1.6"),
            ),
            trim("mouth", "M2 46 Q18 50 35 46 Q30 57 16 56 Q5 55 2 46 Z"),
            flat("white", "P0 7 47 10 52 13 48 16 53 19 48.4 22 53 25 48 28 52 31 47"),
            flat("deep", "O26 35 1.2 O31 36 1.2"),
        ),
        back=(_TAIL_SPINES, _TAIL),
        crest=(solid("gold", "P1 10 20 6 2 -5 12 -16 2 -20 15 -35 14 -31 28 -42 36 -20 50"),),
        face=Spot(2, 33, 0.85),
        jaw=Spot(16, 7, 1.1),
        hat=Spot(0, 21),
        mouth=None,
    ),
    "dragon": Kind(
        "red green teal",
        "mountain",
        _PLATED,
        head=(
            solid("paper", "M13 23 Q14 9 2 1 Q4 12 1 21 Z"),
            solid("paper", "M-3 21 Q-7 6 -24 3 Q-15 13 -16 28 Z"),
            solid("accent", "P1 -16 30 -32 24 -27 33 -35 39 -27 42 -30 51 -14 50"),
            solid("paper", "P1 24 38 31 25 33 40"),
            modelled(
                "body",
                "M-21 40 C-21 24 -11 18 1 18 C12 18 19 24 21 34 Q33 34 36 42 L37 51"
                " Q26 61 2 61 C-13 61 -21 54 -21 40 Z",
                flat("paper", "M-12 62 Q-8 52 2 51 Q22 54 40 47 L36 66 Z"),
                line("shade", "M-16 44 Q-14 47 -12 44 M-13 49 Q-11 52 -9 49"),
            ),
            trim("white", "P0 9 51.6 12 57.5 15 52 P0 24 51.4 27 56.5 29.5 50"),
            line("ink", "M-3 47 Q0 51 7 51.6 Q22 53 36 48.4", 1.6),
            flat("deep", "O29 42 1.8 1.3"),
        ),
        back=(
            pair(
                modelled(
                    "accent",
                    "M10 66 L30 42 Q44 46 47 68 Q41 62 37 72 Q31 67 26 77 L10 78 Z",
                    line("ink", "M30 43 L37 72 M30 43 L26 76", 0.9),
                ),
                rod("body", "M12 64 L30 42 Q43 45 46 64", 2),
            ),
            solid("accent", "P1 -33 83 -46 74 -45 90"),
            solid("body", "M-12 74 Q-24 88 -38 81 Q-30 94 -10 86 Z"),
        ),
        crest=(
            solid("gold", "M-6 22 Q-28 20 -40 6 Q-38 30 -16 38 Z"),
            solid("accent", "P1 0 22 -9 0 -12 24 P1 10 24 22 8 20 34"),
        ),
        wings=(
            pair(
                modelled(
                    "blend",
                    "M10 60 L30 8 Q46 16 48 48 Q42 42 38 54 L20 70 Z",
                    line("ink", "M30 9 L38 54", 0.9),
                ),
                rod("body", "M12 58 L30 8 Q45 15 47 44", 2),
            ),
        ),
        face=Spot(3, 35, 0.86),
        jaw=Spot(15, 6, 1.1),
        hat=Spot(1, 22),
        mouth=None,
    ),
    "lizard": Kind(
        "lime teal",
        "desert",
        _PLATED,
        head=(
            solid("accent", "P1 6 24 2 12 -5 20 -13 12 -15 24 -25 21 -22 32 -30 35 -20 44"),
            modelled(
                "body",
                "M-22 42 C-22 26 -10 21 2 21 C18 21 28 34 35 46 C34 58 14 61 0 61"
                " C-14 61 -22 55 -22 42 Z",
                flat("pale", "M-8 54 Q14 56 38 47 L30 66 -8 66 Z"),
                flat("blend", "O-15 44 2.6 O-12 52 1.8 O-14 33 1.8"),
            ),
            line("ink", "M-3 50 Q14 57 33 48 M28 43 L28.6 43.4", 1.6),
            rod("blush", "M26 53 Q34 62 38 57", 1.4),
        ),
        back=(rod("body", "M-12 81 C-40 92 -46 62 -32 62 C-23 63 -25 75 -32 72", 5),),
        crest=_FRILL,
        face=Spot(5, 37, 0.9),
        jaw=Spot(8, 4),
        hat=Spot(1, 25),
        mouth=None,
    ),
}
