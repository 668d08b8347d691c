"""Buildings, land and what hangs in the sky."""

from app.ui.art.creatures.kinds.kind import CRYSTALS, FLAMES, Kind, Spot, whole
from app.ui.art.sketch import Part, at, flat, line, modelled, rod, solid, trim

_TURRETS = (
    solid("light", "R27 40 15 46 1 X"),
    solid("accent", "P1 24 41 34.5 20 45 41 X"),
    trim("glow", "R32 48 5 8 2.5 X"),
)
_STARS = (trim("gold", "S-36 24 5 7 3.4 S37 28 5 6 3 S-38 72 5 5 2.5 S28 10 5 4.4 2.2"),)


def _building(colours: str, scene: str, torso: Part, *, eyes_at: float, top: float) -> Kind:
    kind = whole(colours, scene, torso, eyes_at=eyes_at, top=top, wide=27)
    return kind._replace(tail=_TURRETS, dressed=False)


def _afloat(colours: str, scene: str, torso: Part, *, eyes_at: float, top: float) -> Kind:
    kind = whole(colours, scene, torso, eyes_at=eyes_at, top=top, wide=27)
    return kind._replace(
        tail=_STARS, chest=Spot(0, eyes_at + 20, 0.8), arm=(), legs=False, dressed=False
    )


PLACES = {
    "house": _building(
        "bone sky yellow",
        "meadow",
        modelled(
            "body",
            "H2 0 20 27 42 27 85",
            trim("glow", "R15 68 8 9 1 X"),
            line("ink", "M19 68 L19 77 X", 0.8),
        ),
        eyes_at=52,
        top=19,
    )._replace(
        back=(solid("stone", "R14 14 9 20 1"),),
        front=(modelled("accent", "H2 0 11 37 41 32 46 0 33"), trim("glow", "O0 24 3.6")),
        hat=Spot(0, 19, 0.85),
        chest=Spot(0, 72, 0.9),
    ),
    "castle": _building(
        "grey sand",
        "meadow",
        modelled(
            "body",
            "H1 4 30 4 36 10 36 10 30 18 30 18 85",
            line("shade", "M10 68 L18 68 M10 76 L18 76 X", 1),
        ),
        eyes_at=49,
        top=31,
    )._replace(
        back=(
            trim("accent", "P0 0 10 14 14 0 19"),
            rod("wood", "M0 30 L0 10", 1.2),
            modelled(
                "body",
                "H1 33 36 33 85",
                line("shade", "M20 60 L34 60 M20 70 L34 70 M26 60 L26 70 X", 1),
            ),
            solid("accent", "P1 16 37 26 14 36 37 X"),
            flat("ink", "R24 43 4 8 2 X"),
        ),
        tail=(
            solid("light", "H1 0 4 10 16 10 60"),
            solid("light", "P1 33 86 33 52 37 52 37 56 41 56 41 52 45 52 45 86 X"),
        ),
        face=Spot(0, 49, 0.82),
        chest=Spot(0, 70),
        shoulder=Spot(25, 70),
        arm=(),
    ),
    "lighthouse": _building(
        "red",
        "sea",
        modelled(
            "white", "H2 15 32 24 86", flat("body", "R-30 30 60 8 0 R-30 62 60 11 0 R-30 81 60 8 0")
        ),
        eyes_at=47,
        top=11,
    )._replace(
        back=(
            flat("glow", "P2 0 22 44 10 44 32 X"),
            solid("gold", "R-10 15 20 16 1"),
            line("ink", "M3.5 16 L3.5 30 X", 1),
        ),
        front=(solid("night", "R-20 29 40 5 2"), solid("body", "H2 0 4 15 16")),
        tail=(solid("stone", "P4 14 90 22 66 34 62 44 90 X"),),
        face=Spot(0, 47, 0.8),
        hat=Spot(0, 12, 0.75),
        chest=Spot(0, 69, 0.9),
        shoulder=Spot(16, 62),
    ),
    "tower": _building(
        "sky slate",
        "city",
        modelled(
            "body",
            "H1.5 13 14 13 24 22 24 22 86",
            trim("glow", "R3 17 5 4 0 R3 28 5 5 0 R12 28 5 5 0 R12 64 5 5 0 R12 74 5 5 0 X"),
        ),
        eyes_at=45,
        top=15,
    )._replace(
        back=(
            rod("steel", "M0 14 L0 4", 1.2),
            solid("shade", "R-33 52 14 34 1 R19 42 13 44 1"),
            flat("glow", "R-30 57 4 4 0 R-30 66 4 4 0 R25 47 4 4 0"),
        ),
        tail=(
            solid("light", "R24 24 14 62 1 R-42 34 16 52 1"),
            flat("glow", "R28 29 6 4 0 R-38 40 8 4 0"),
        ),
        face=Spot(0, 45, 0.9),
        hat=Spot(0, 15, 0.8),
    ),
    "factory": _building(
        "rust grey",
        "factory",
        modelled(
            "body",
            "P1.5 -31 85 -31 42 -12 30 -12 40 8 30 8 40 31 30 31 85",
            trim("glow", "R15 70 11 8 1 X"),
        ),
        eyes_at=53,
        top=34,
    )._replace(
        back=(
            solid("white", "O14 10 5 O6 8 6 O-2 10 4 U"),
            modelled("steel", "P1 15 40 16 15 26 15 27 40", flat("red", "R10 19 20 5 0")),
        ),
        tail=(solid("iron", "P1 -40 86 -38 16 -28 16 -26 86"), solid("gold", "S33 50 9 12 9")),
        chest=Spot(0, 72, 0.85),
        shoulder=Spot(25, 66),
    ),
    "shop": _building(
        "bone",
        "city",
        modelled("body", "R-28 30 56 55 2", trim("wood", "R-30 72 60 14 0")),
        eyes_at=53,
        top=22,
    )._replace(
        front=(
            modelled(
                "white",
                "M0 20 L26 20 34 37 Q28 45 21 38 Q14 45 7 38 Q4 42 0 42 X",
                flat("accent", "P0 5 18 15 18 21 46 7 46 P0 24 18 36 18 36 46 33 46 X"),
            ),
        ),
        chest=Spot(0, 72, 0.85),
    ),
    "mountain": _afloat(
        "slate",
        "mountain",
        modelled(
            "body",
            "H6 0 12 42 91",
            trim("white", "P1 0 4 20 38 11 35 6 42 0 36 -7 42 -12 35 -20 38"),
        ),
        eyes_at=57,
        top=24,
    )._replace(
        back=(solid("shade", "P4 8 90 27 42 45 90 X"),), tail=CRYSTALS, hat=Spot(0, 24, 0.8)
    ),
    "volcano": _afloat(
        "brown",
        "volcano",
        modelled(
            "body",
            "M0 30 L15 30 Q22 66 42 86 Q44 91 36 91 L0 91 X",
            trim(
                "fire",
                "M-22 26 L22 26 20 44 Q16 50 12 41 Q8 37 4 42 Q0 47 -4 40 Q-9 37 -12 45"
                " Q-18 52 -22 42 Z",
            ),
        ),
        eyes_at=58,
        top=30,
    )._replace(
        back=(
            solid("fire", "M0 34 L10 34 Q14 22 24 16 Q14 14 8 20 Q6 10 0 5 X"),
            flat("glow", "H2 0 15 5 32"),
            trim("fire", "O28 27 2.6 X"),
        ),
        tail=FLAMES,
    ),
    "cloud": _afloat(
        "white frost",
        "sky",
        modelled("body", "O-6 40 19 O15 43 15 O28 57 13 O-27 55 14 R-30 46 60 25 10 U"),
        eyes_at=50,
        top=26,
    )._replace(
        back=(
            trim(
                "magic",
                "M-20 76 C-14 86 -26 86 -20 76 Z M18 76 C24 86 12 86 18 76 Z M-6 82"
                " C0 92 -12 92 -6 82 Z",
            ),
        ),
        tail=(
            rod("red", "M-38 52 C-38 2 38 2 38 52", 3.4),
            line("gold", "M-34 52 C-34 8 34 8 34 52", 3.4),
            line("magic", "M-31 52 C-31 13 31 13 31 52", 3),
        ),
        hat=Spot(-4, 26),
        chest=Spot(0, 66, 0.75),
    ),
    "sun": _afloat("yellow", "sky", modelled("body", "O0 52 27"), eyes_at=48, top=28)._replace(
        back=(solid("fire", "S0 52 12 40 27"),), tail=(solid("red", "S0 52 24 45 33"),)
    ),
    "moon": _afloat(
        "custard frost",
        "night",
        modelled(
            "body",
            "M12 16 C-50 10 -54 90 4 90 Q30 89 40 64 C10 76 -8 42 12 16 Z",
            flat("shade", "O-6 26 3 O-24 68 3.4 O18 80 2.4"),
        ),
        eyes_at=48,
        top=22,
    )._replace(
        back=(trim("glow", "S27 38 5 8 4"),),
        face=Spot(-16, 50, 0.76),
        hat=Spot(-4, 22, 0.85),
        chest=Spot(-2, 71, 0.8),
        shoulder=Spot(20, 76),
    ),
    "star": _afloat(
        "yellow", "night", modelled("body", "S0 55 5 45 26"), eyes_at=51, top=26
    )._replace(
        tail=(at(0, 55, solid("accent", "S0 0 5 37 22"), turn=36),),
        hat=Spot(0, 27, 0.8),
        chest=Spot(0, 68, 0.75),
    ),
    "planet": _afloat(
        "blue purple coral",
        "space",
        modelled("body", "O0 52 29", flat("light", "O-16 30 14 7 O24 46 9 6 O-22 58 8 5")),
        eyes_at=46,
        top=27,
    )._replace(
        back=(rod("accent", "M-26 55 C-50 66 -46 74 -20 72 M26 46 C50 42 48 54 26 62", 3.4),),
        front=(rod("accent", "M-40 70 Q-4 78 41 53", 3.4),),
        chest=Spot(0, 71, 0.75),
    ),
    "flame": _afloat(
        "orange",
        "volcano",
        modelled(
            "body",
            "M0 90 C-36 90 -36 56 -24 34 Q-21 42 -16 42 Q-18 20 4 8 Q2 24 14 34 Q20 30 21 22"
            " C38 48 38 90 0 90 Z",
            flat("glow", "M0 88 C-28 88 -24 56 -10 48 Q-4 46 0 36 C22 50 30 88 0 88 Z"),
        ),
        eyes_at=59,
        top=36,
    )._replace(tail=(solid("red", FLAMES[0].outline),), chest=Spot(0, 77, 0.75)),
}
