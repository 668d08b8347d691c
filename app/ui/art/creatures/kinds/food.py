"""Things to eat and drink."""

from app.ui.art.creatures.kinds.kind import CUTLERY, SWEETS, Kind, Spot, whole
from app.ui.art.sketch import Part, flat, line, modelled, rod, solid, trim

_CHERRY = (line("pine", "M0 14 Q1 8 6 6", 1.4), solid("red", "O0 17 5.4"))


def _dish(colours: str, torso: Part, *, eyes_at: float, top: float, wide: float) -> Kind:
    """Clothes would hide what it is."""
    kind = whole(colours, "kitchen", torso, eyes_at=eyes_at, top=top, wide=wide)
    return kind._replace(tail=CUTLERY, dressed=False)


def _sweet(colours: str, torso: Part, *, eyes_at: float, top: float, wide: float) -> Kind:
    return _dish(colours, torso, eyes_at=eyes_at, top=top, wide=wide)._replace(
        scene="candy", tail=SWEETS
    )


FOOD = {
    "pizza": _dish(
        "yellow",
        modelled(
            "body",
            "H4 31 26 0 92",
            trim("red", "O-20 33 4.6 O21 34 4.6 O-9 62 4.4 O11 60 3.6"),
            flat("pine", "O0 33 2.4 1.4 O3 81 1.4 2.2"),
        ),
        eyes_at=43,
        top=20,
        wide=21,
    )._replace(
        front=(solid("dough", "M-31 22 Q0 10 31 22 Q36 30 28 31 Q0 22 -28 31 Q-36 30 -31 22 Z"),),
        face=Spot(0, 43, 0.88),
        chest=Spot(0, 66, 0.8),
    ),
    "burger": _dish(
        "amber",
        modelled("body", "M-29 74 L29 74 Q30 86 18 86 L-18 86 Q-30 86 -29 74 Z"),
        eyes_at=41,
        top=25,
        wide=31,
    )._replace(
        front=(
            solid("cocoa", "R-32 65 64 11 5.5"),
            trim("gold", "P1 -29 62 29 62 26 67 18 73 10 67 -14 67 -21 72 -27 67"),
            solid(
                "leaf",
                "P3 -33 56 33 56 35 64 26 62 20 67 12 62 4 66 -4 62 -12 66 -20 62 -27 66 -35 63",
            ),
            modelled(
                "body",
                "M0 21 C22 21 32 36 31 52 Q31 58 24 58 L0 58 X",
                flat("paper", "O-14 29 1.8 1 O0 26 1.8 1 O13 29 1.8 1 O23 38 1 1.8 O-23 38 1 1.8"),
            ),
        ),
        chest=Spot(0, 73, 0.85),
    ),
    "cake": _sweet(
        "pink",
        modelled(
            "sand",
            "R-29 34 58 50 7",
            trim("cocoa", "R-32 68 64 6 0"),
            trim(
                "body",
                "M-32 30 L32 30 32 46 Q27 52 23 44 Q17 40 12 42 L-12 42 Q-18 40 -22 46"
                " Q-27 54 -32 44 Z",
            ),
        ),
        eyes_at=52,
        top=33,
        wide=29,
    )._replace(
        back=(
            rod("magic", "M0 32 L0 19", 3),
            trim("fire", "M0 6 C8 15 3 17 0 17 C-3 17 -8 15 0 6 Z"),
            solid("white", "O10 32 6 O21 33 6 X"),
            trim("red", "O16 26 3.4 X"),
        ),
        chest=Spot(0, 72, 0.8),
    ),
    "ice cream": _sweet(
        "pink mint",
        modelled(
            "dough",
            "H3 20 54 0 94",
            line("wood", "M-16 60 L6 82 M-4 58 L11 72 M16 60 L-6 82 M4 58 L-11 72", 1),
        ),
        eyes_at=39,
        top=23,
        wide=19,
    )._replace(
        front=(modelled("body", "O0 39 24 21 O19 55 7 O7 57 7.5 X U"), *_CHERRY),
        chest=Spot(0, 67, 0.8),
        shoulder=Spot(14, 64),
    ),
    "doughnut": _sweet(
        "pink",
        modelled(
            "dough",
            "O0 53 32 31",
            trim(
                "body", "P9 -34 20 34 20 34 66 24 64 20 76 10 72 0 80 -10 72 -20 76 -24 64 -34 66"
            ),
            line("white", "M-22 36 L-19 33 M20 58 L24 56 M-4 28 L0 27", 1.8),
            line("accent", "M18 31 L21 34 M-24 54 L-21 57 M13 68 L16 66 M-15 66 L-12 68", 1.8),
        ),
        eyes_at=40,
        top=26,
        wide=31,
    )._replace(
        front=(trim("dough", "O0 58 9 8"), trim("cocoa", "O0 58 5.6 5")),
        chest=Spot(0, 72, 0.75),
        spread=12,
        mouth=-4,
    ),
    "candy": _sweet(
        "fuchsia sky red",
        modelled(
            "body",
            "O0 54 26 28",
            line(
                "white",
                "M-26 40 Q-10 38 -2 24 M-26 66 Q-12 66 -10 84 M10 84 Q12 66 28 62 M10 24"
                " Q14 36 28 40",
                5,
            ),
        ),
        eyes_at=48,
        top=29,
        wide=24,
    )._replace(
        back=(solid("accent", "P2 20 52 40 34 38 45 44 52 38 58 40 70 X"),),
        chest=Spot(0, 68, 0.85),
        shoulder=Spot(16, 70),
    ),
    "sushi": _dish(
        "coral",
        modelled(
            "white",
            "R-30 40 60 45 17",
            line("steel", "M-22 72 L-19 74 M20 73 L23 71 M-15 79 L-12 79"),
        ),
        eyes_at=57,
        top=26,
        wide=30,
    )._replace(
        front=(
            modelled(
                "body",
                "M-36 46 C-34 16 34 16 37 46 Q34 51 26 47 Q0 40 -26 47 Q-34 51 -36 46 Z",
                line("pale", "M-26 46 L-18 26 M-15 44 L-9 24 M12 44 L18 26 M23 46 L28 32", 1.8),
                trim("night", "R-6 18 12 30 0"),
            ),
        ),
        tail=(rod("wood", "M-20 60 L34 8 M-12 62 L42 16", 2),),
        chest=Spot(0, 76, 0.7),
    ),
    "egg": _dish(
        "bone",
        modelled(
            "body",
            "M0 17 C16 17 28 42 28 60 C28 78 15 86 0 86 X",
            line("ink", "M6 18 L3 24 9 27 6 32", 1.1),
        ),
        eyes_at=47,
        top=23,
        wide=28,
    )._replace(dressed=True, hat=Spot(0, 24, 0.85)),
    "bread": _dish(
        "toffee",
        modelled(
            "body",
            "M0 21 C30 19 38 38 26 45 L27 80 Q27 85 22 85 L0 85 X",
            flat("pale", "M0 26 C26 24 31 37 21 43 L22 80 0 80 X"),
        ),
        eyes_at=46,
        top=23,
        wide=28,
    ),
    "cheese": _dish(
        "yellow",
        modelled(
            "body",
            "P3 -31 40 14 20 31 38 31 84 -31 84",
            trim("light", "P0 -33 40 14 18 33 39"),
            flat("dough", "O-23 72 5 O24 50 3.4 O21 76 6 O-28 50 3 O10 30 5 2.4"),
        ),
        eyes_at=53,
        top=30,
        wide=31,
    )._replace(chest=Spot(0, 72, 0.8)),
    "dumpling": _dish(
        "bone",
        modelled(
            "body",
            "M0 22 Q5 18 8 26 C24 32 33 48 33 64 C33 82 16 86 0 86 X",
            line("shade", "M0 26 L0 36 M6 28 Q12 32 14 39 X", 1.4),
        ),
        eyes_at=52,
        top=29,
        wide=32,
    )._replace(dressed=True),
    "cup": _dish(
        "sky white red",
        modelled(
            "body",
            "M-26 32 L26 32 25 70 Q24 86 8 86 L-8 86 Q-24 86 -25 70 Z",
            flat("accent", "R-30 72 60 5 0"),
        ),
        eyes_at=51,
        top=30,
        wide=26,
    )._replace(
        back=(
            rod("body", "M-24 42 C-44 38 -44 68 -22 68", 4.6),
            line("white", "M-8 23 Q-13 17 -8 13 Q-4 9 -8 5 M7 23 Q2 17 7 13", 2.4),
        ),
        front=(solid("light", "O0 32 26 6"), flat("cocoa", "O0 32.6 21 3.6")),
        chest=Spot(0, 71, 0.85),
    ),
}
