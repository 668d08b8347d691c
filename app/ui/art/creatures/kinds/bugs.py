"""Small things that creep and buzz."""

from app.ui.art.creatures.kinds.kind import Kind, Spot
from app.ui.art.sketch import at, flat, line, modelled, pair, rod, solid, trim

_FEELERS = (line("ink", "M7 24 Q9 12 16 10 X", 1.8), trim("accent", "O17 10 3 X"))
_ROUND_HEAD = "O0 41 23 19"
_THIN_ARM = (rod("night", "M0 0 L0 15", 1.6),)
_MANDIBLES = (solid("accent", "M12 28 Q32 24 26 4 Q42 18 24 38 Z X"),)

BUGS = {
    "spider": Kind(
        "black purple",
        "cave",
        modelled("body", "O0 58 25 23", flat("accent", "H1 0 36 4 41 0 46")),
        back=(
            line("iron", "M0 36 L0 12", 1),
            rod("shade", "M18 48 L31 30 40 42 M22 56 L37 46 44 62 M22 64 L36 62 40 80 X", 2.8),
            rod("shade", "M16 72 L27 76 28 90 X", 2.8),
        ),
        tail=(
            line("white", "M0 52 L30 12 M0 52 L46 40 M0 10 Q14 20 27 16 Q30 32 42 41 X"),
            solid("blend", "O0 38 18"),
        ),
        face=Spot(0, 55),
        hat=Spot(0, 38),
        chest=Spot(0, 75, 0.75),
        shoulder=Spot(20, 66),
        arm=(),
        legs=False,
        dressed=False,
    ),
    "snail": Kind(
        "sand sage yellow",
        "meadow",
        modelled(
            "body", "M2 54 L26 54 Q32 74 30 84 Q29 91 20 91 L-42 91 Q-34 80 -14 80 Q2 76 2 54 Z"
        ),
        head=(
            rod("body", "M7 30 L3 16 M21 30 L26 16", 2.2),
            solid("body", "O2.5 14 3.6 O26.5 14 3.6"),
            modelled("body", "O14 44 20 18"),
        ),
        back=(
            modelled(
                "accent",
                "O-18 60 24",
                line(
                    "ink",
                    "M-19 61 C-14 56 -24 51 -27 59 C-30 71 -11 74 -8 61 C-6 42 -34 40 -37 60"
                    " Q-37 76 -24 83",
                    1.6,
                ),
            ),
        ),
        tail=(solid("paper", "S-17 60 11 31 21"),),
        face=Spot(14, 42, 0.85),
        hat=Spot(14, 29, 0.88),
        chest=Spot(16, 74, 0.85),
        shoulder=Spot(22, 70),
        arm=(),
        legs=False,
        dressed=False,
    ),
    "bee": Kind(
        "yellow",
        "meadow",
        modelled(
            "body", "O0 70 19 17", line("night", "M-20 66 Q0 71 20 66 M-20 77 Q0 83 20 77", 5)
        ),
        head=(
            *_FEELERS,
            modelled(
                "body",
                _ROUND_HEAD,
                flat("night", "M-20 20 L20 20 20 29 Q8 25 0 31 Q-8 25 -20 29 Z"),
            ),
        ),
        back=(
            solid("night", "P1 -14 74 -30 84 -12 84"),
            solid(
                "glass",
                "M12 62 C24 30 50 38 42 54 Q34 64 12 62 Z M14 64 C36 58 44 72 34 75 Q24 76 14 64 Z"
                " X",
            ),
        ),
        crest=(solid("paper", "S0 52 13 33 25"),),
        face=Spot(0, 40, 0.95),
        hat=Spot(0, 25),
        arm=_THIN_ARM,
        skin="night",
        wings=(
            solid("glass", "M12 58 C10 0 56 -4 44 28 Q36 50 12 58 Z X"),
            line("magic", "M18 48 Q26 26 40 14 X"),
        ),
    ),
    "beetle": Kind(
        "red blue",
        "meadow",
        modelled("stone", "O0 70 14 16", line("iron", "M-14 68 L14 68 M-14 76 L14 76")),
        head=(*_FEELERS, modelled("iron", _ROUND_HEAD, flat("paper", "O0 45 19 15"))),
        back=(
            modelled(
                "body",
                "M0 42 C30 40 40 66 30 86 Q14 88 0 70 X",
                flat("ink", "O26 58 4 O27 76 4.6 X"),
            ),
        ),
        crest=_MANDIBLES,
        face=Spot(0, 41, 0.88),
        hat=Spot(0, 25),
        shoulder=Spot(11, 66),
        arm=_THIN_ARM,
        skin="iron",
    ),
    "ant": Kind(
        "rust black",
        "cave",
        modelled("body", "O0 64 10 8 O0 77 12 10 U"),
        head=(
            line("ink", "M7 24 L12 9 23 12 X", 1.8),
            trim("body", "O24 12.5 2.6 X"),
            modelled("body", _ROUND_HEAD),
        ),
        back=(
            modelled(
                "body",
                "M-6 76 C-14 58 -38 60 -41 80 C-30 90 -10 90 -6 76 Z",
                line("shade", "M-20 62 L-18 88 M-30 64 L-29 88", 2),
            ),
            rod("shade", "M8 74 L21 78 24 86", 1.8),
        ),
        crest=_MANDIBLES,
        face=Spot(0, 40, 0.95),
        hat=Spot(0, 25),
        chest=Spot(0, 72, 0.9),
        shoulder=Spot(10, 64),
        arm=(rod("body", "M0 0 L0 15", 2),),
    ),
    "butterfly": Kind(
        "fuchsia sky orange",
        "meadow",
        modelled("dusk", "O0 71 10 17"),
        head=(*_FEELERS, modelled("paper", "O0 41 19 17")),
        back=(
            pair(
                modelled(
                    "blend",
                    "M4 64 C36 54 46 76 34 86 C22 92 8 82 4 64 Z",
                    trim("accent", "O28 76 4.6"),
                ),
                modelled(
                    "body",
                    "M4 62 C10 22 42 14 46 30 C48 52 30 66 4 62 Z",
                    trim("accent", "O34 37 6.5"),
                    flat("white", "O34 37 2.6 O30 53 2.4 O40 26 1.6"),
                ),
            ),
        ),
        tail=(
            solid(
                "accent", "M10 50 Q14 10 36 6 Q34 20 40 30 Z M24 80 Q34 92 45 91 Q42 80 36 72 Z X"
            ),
        ),
        face=Spot(0, 40, 0.82),
        hat=Spot(0, 27, 0.85),
        chest=Spot(0, 70, 0.85),
        shoulder=Spot(9, 66),
        arm=(),
        legs=False,
        wings=(solid("gold", "M4 50 Q2 6 22 0 Q26 10 34 10 L46 4 Q46 18 50 28 L40 60 Z X"),),
    ),
    "worm": Kind(
        "pink lime",
        "meadow",
        modelled("body", "O8 68 16 14"),
        head=(modelled("body", "O10 42 23 20"),),
        back=(
            solid("blend", "O-40 66 5.5"),
            solid("body", "O-35 75 8"),
            solid("blend", "O-24 81 10"),
            solid("body", "O-10 80 11.5"),
            solid("blend", "O4 80 14 11.5"),
        ),
        tail=(solid("accent", "P1 -4 76 -12 52 -16 72 -25 56 -27 74 -35 54 -36 74"),),
        crest=(at(10, 0, *_FEELERS),),
        face=Spot(10, 40, 0.95),
        hat=Spot(10, 25),
        chest=Spot(8, 70, 0.85),
        shoulder=Spot(18, 70),
        arm=(),
        legs=False,
    ),
}
