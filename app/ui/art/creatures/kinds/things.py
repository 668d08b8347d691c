"""Objects that came to life."""

from app.ui.art.creatures.kinds.kind import CRYSTALS, FLAMES, SPIKES, Kind, Spot, whole
from app.ui.art.sketch import Part, at, flat, line, modelled, pair, rod, solid, trim

_CUBES = (
    pair(at(34, 30, solid("accent", "R-7 -7 14 14 2"), turn=20), solid("light", "R32 72 11 11 2")),
)
_PAGES = (
    pair(
        at(
            33,
            32,
            solid("paper", "R-9 -12 18 24 1"),
            line("stone", "M-5 -6 L5 -6 M-5 0 L5 0"),
            turn=25,
        )
    ),
)


def _thing(
    colours: str, scene: str, torso: Part, *, eyes_at: float, top: float, wide: float
) -> Kind:
    kind = whole(colours, scene, torso, eyes_at=eyes_at, top=top, wide=wide)
    return kind._replace(tail=_CUBES, dressed=False)


THINGS = {
    "book": _thing(
        "red blue green",
        "library",
        modelled(
            "body",
            "R-27 25 51 60 3",
            trim("shade", "R-30 20 10 70 0"),
            line("gold", "M-27 33 L-21 33 M-27 77 L-21 77 M-15 31 L19 31 19 79 -15 79 Z", 1.4),
        ),
        eyes_at=46,
        top=21,
        wide=28,
    )._replace(
        back=(
            solid("paper", "P2 -26 27 -20 18 30 18 30 78 23 85"),
            line("sand", "M-18 21.5 L27 21.5 27 78", 1),
            trim("accent", "P0 8 22 8 9 12 12 16 9 16 22"),
        ),
        tail=_PAGES,
        face=Spot(2, 46, 0.85),
        chest=Spot(2, 64),
    ),
    "chest": _thing(
        "brown",
        "dungeon",
        modelled("body", "R-30 58 60 27 3", trim("gold", "R20 54 6 34 0 X")),
        eyes_at=38,
        top=23,
        wide=30,
    )._replace(
        back=(solid("mouth", "R-27 46 54 16 0"), trim("gold", "O0 58 6 O10 59 5 O19 59 4.6 X")),
        front=(
            modelled("body", "M0 21 L14 21 Q31 22 31 48 L0 48 X", trim("gold", "R20 16 6 34 0 X")),
            trim("white", "P0 3 48 6 54 9 48 P0 12 48 15 54 18 48 X"),
        ),
        tail=(solid("gold", "O34 82 9 O38 70 6 O36 30 5 O28 16 4 X"),),
        face=Spot(0, 36, 0.92),
        shoulder=Spot(24, 66),
        mouth=None,
    ),
    "crate": _thing(
        "toffee",
        "factory",
        modelled(
            "body",
            "R-29 27 58 58 3",
            trim("light", "R-22 34 44 44 1"),
            line("shade", "M-22 64 L22 64 M-22 71 L22 71", 1),
            flat("deep", "O25.5 30.5 1.2 O25.5 81.5 1.2 X"),
        ),
        eyes_at=47,
        top=28,
        wide=29,
    )._replace(chest=Spot(0, 67)),
    "blocks": _thing(
        "purple teal orange",
        "sky",
        modelled(
            "body",
            "H2 20 16 20 56 39 56 39 85",
            trim("accent", "R20 56 22 32 0"),
            trim("blend", "R-42 56 22 32 0"),
            line("ink", "M-20 56 L20 56"),
            line("white", "M-15 28 L-15 21 -8 21 M24 67 L24 61 30 61 M-35 67 L-35 61 -29 61", 1.6),
        ),
        eyes_at=36,
        top=17,
        wide=22,
    )._replace(face=Spot(0, 35, 0.88), shoulder=Spot(16, 48)),
    "dice": _thing(
        "white red",
        "stage",
        modelled(
            "body", "R-28 30 52 54 8", flat("ink", "O-19 39 3.6 O15 39 3.6 O-19 75 3.6 O15 75 3.6")
        ),
        eyes_at=52,
        top=23,
        wide=28,
    )._replace(
        back=(
            solid("shade", "P6 -27 34 -16 20 33 20 33 72 20 84"),
            flat("ink", "O4 25 4 2 O28.5 40 1.8 3.4 O28.5 62 1.8 3.4"),
        ),
        face=Spot(-2, 52, 0.88),
        chest=Spot(-2, 70, 0.85),
    ),
    "card": _thing(
        "white",
        "stage",
        modelled(
            "body",
            "R-24 19 48 66 5",
            flat(
                "red",
                "M-16 33 C-26 26 -19 20 -16 25 C-13 20 -6 26 -16 33 Z P0 16 70 20 76 16 82 12 76",
            ),
        ),
        eyes_at=46,
        top=20,
        wide=25,
    )._replace(
        back=(at(-8, 52, solid("accent", "R-24 -32 48 62 5"), turn=-14),),
        tail=(pair(at(16, 52, solid("sea", "R-18 -30 36 56 5"), turn=26)),),
        chest=Spot(0, 65),
    ),
    "pawn": _thing(
        "bone black",
        "castle",
        modelled(
            "body", "M0 54 L9 54 Q10 72 22 80 Q28 82 27 91 L0 91 X", line("ink", "M-24 82 L24 82")
        ),
        eyes_at=34,
        top=19,
        wide=17,
    )._replace(
        head=(solid("body", "R-18 52 36 7 3.5"), modelled("body", "O0 35 21 20")),
        tail=(
            solid(
                "shade",
                "P1 24 90 27 62 23 58 23 48 28 48 28 52 36 52 36 48 41 48 41 58 37 62 42 90 X",
            ),
        ),
        face=Spot(0, 34, 0.9),
        chest=Spot(0, 67, 0.9),
        shoulder=Spot(10, 66),
        legs=False,
    ),
    "ball": _thing(
        "white",
        "stadium",
        modelled(
            "body",
            "O0 54 30",
            trim(
                "night",
                "H1 10 22 8 30 0 34 P1 24 36 34 38 34 58 25 55 22 45 P1 16 72 26 68 26 86 12 86 X",
            ),
            line("ink", "M8 30 L24 38 M25 55 L22 70 X", 1),
        ),
        eyes_at=49,
        top=27,
        wide=29,
    )._replace(tail=FLAMES, chest=Spot(0, 69, 0.85)),
    "bomb": _thing(
        "black",
        "dungeon",
        modelled("body", "O0 57 28", flat("light", "O-16 40 4 3")),
        eyes_at=53,
        top=32,
        wide=28,
    )._replace(
        back=(
            rod("sand", "M0 26 Q2 12 15 15", 1.8),
            solid("steel", "R-8 23 16 10 2"),
            trim("fire", "S19 14 7 9 4.4"),
            flat("glow", "O19 14 3"),
        ),
        tail=SPIKES,
        chest=Spot(0, 72, 0.8),
        eyes="bright",
    ),
    "gem": _thing(
        "sky berry mint",
        "cave",
        modelled(
            "body",
            "H2 20 23 35 42 0 90",
            flat("pale", "P0 -20 23 -8 23 -17 42 -35 42"),
            flat("light", "P0 8 23 20 23 35 42 17 42 P0 -35 42 -17 42 0 90"),
            line("white", "M-35 42 L-17 42 -8 23 M35 42 L17 42 8 23", 1),
        ),
        eyes_at=45,
        top=24,
        wide=24,
    )._replace(tail=CRYSTALS, face=Spot(0, 45, 0.9), chest=Spot(0, 64, 0.8)),
    "candle": _thing(
        "bone",
        "dungeon",
        modelled(
            "body",
            "R-20 32 40 52 4",
            trim(
                "white",
                "M-22 28 L22 28 22 46 Q17 50 16 41 Q10 36 4 39 L-12 39 Q-16 38 -17 48"
                " Q-20 52 -22 48 Z",
            ),
        ),
        eyes_at=52,
        top=33,
        wide=22,
    )._replace(
        back=(
            line("ink", "M0 32 L0 24", 1.8),
            solid("fire", "M1 3 C16 20 8 27 0 27 C-8 27 -13 17 1 3 Z"),
            flat("glow", "O0 21 3.6 4.6"),
        ),
        front=(solid("gold", "H3 29 80 22 87"),),
        tail=(
            rod("gold", "M18 82 Q36 82 35 62 X", 2),
            solid("paper", "R31 44 8 18 2 X"),
            trim("fire", "M35 31 C42 42 28 46 35 31 Z X"),
        ),
        face=Spot(0, 52, 0.85),
        chest=Spot(0, 69, 0.8),
    ),
    "potion": _thing(
        "fuchsia lime sky",
        "lab",
        modelled(
            "glass",
            "M0 20 L9 20 9 33 C36 42 36 86 8 86 L0 86 X",
            flat("body", "M-34 45 Q-16 39 0 44 Q16 49 34 43 L34 90 -34 90 Z"),
            flat("white", "O-20 72 2 O21 70 2.6 O3 36 1.6"),
        ),
        eyes_at=56,
        top=19,
        wide=28,
    )._replace(
        back=(solid("wood", "H2 8 9 6 22"),),
        front=(solid("glass", "R-12 18 24 6 3"),),
        tail=(solid("light", "O-27 30 8 O-36 16 4.6 O28 26 6 O35 40 4 O22 11 3.4"),),
        hat=Spot(0, 18, 0.75),
        chest=Spot(0, 73, 0.75),
    ),
    "sword": _thing(
        "silver",
        "castle",
        modelled("body", "H1.5 0 2 17 20 16 64", flat("light", "P0 0 0 0 66 -20 66 -20 0")),
        eyes_at=36,
        top=16,
        wide=20,
    )._replace(
        back=(solid("wood", "R-5 68 10 18 2"), solid("gold", "O0 87 6 5")),
        front=(solid("gold", "M0 62 L20 62 Q28 54 30 60 Q30 72 18 72 L0 72 X"),),
        tail=(pair(at(0, 66, solid("steel", "H1 0 -56 6 -48 5 0"), turn=42)),),
        face=Spot(0, 36, 0.75),
        hat=Spot(0, 17, 0.75),
        chest=Spot(0, 62, 0.85),
        shoulder=Spot(12, 50),
        legs=False,
    ),
    "sock": _thing(
        "red teal purple",
        "home",
        modelled(
            "body",
            "M-14 16 L24 16 24 68 Q24 90 0 90 L-24 90 C-42 90 -42 64 -24 64 Q-14 64 -14 56 Z",
            trim("white", "R-20 12 50 13 0"),
            trim("accent", "O-36 77 11 16 O24 84 12"),
        ),
        eyes_at=40,
        top=17,
        wide=25,
    )._replace(
        tail=(
            solid("accent", "O-30 36 12"),
            line("white", "M-39 32 Q-30 30 -22 40 M-40 39 Q-32 37 -26 46"),
        ),
        face=Spot(5, 40, 0.85),
        hat=Spot(5, 17, 0.9),
        chest=Spot(2, 66),
        arm=(),
        legs=False,
    ),
    "heart": _thing(
        "red pink",
        "sky",
        modelled(
            "body", "M0 34 C10 14 38 20 35 46 C33 64 12 78 0 88 X", flat("white", "O-22 33 3 4.4")
        ),
        eyes_at=47,
        top=28,
        wide=27,
    )._replace(tail=FLAMES, chest=Spot(0, 65, 0.85)),
    "germ": _thing(
        "lime purple",
        "lab",
        modelled("body", "O0 53 27", flat("shade", "O-17 66 3.4 O19 64 2.4 O8 32 3 O-12 33 1.8")),
        eyes_at=49,
        top=29,
        wide=27,
    )._replace(
        back=tuple(
            at(0, 53, rod("body", "M0 -24 L0 -33", 2.6), trim("accent", "O0 -35 4"), turn=turn)
            for turn in range(20, 360, 40)
        ),
        tail=(solid("light", "S-34 18 8 10 7 S36 82 8 8 5.6 S35 16 8 7 5"),),
        chest=Spot(0, 67, 0.8),
        arm=(),
        legs=False,
    ),
}
