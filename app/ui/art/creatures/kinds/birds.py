"""Animals with feathers."""

from app.ui.art.creatures.kinds.kind import WING, Kind, Spot, beak, whole
from app.ui.art.sketch import Part, at, flat, flipped, line, modelled, pair, rod, solid, trim

_EGG = "M0 19 C17 19 25 32 26 48 C32 70 24 86 0 86 C-24 86 -32 70 -26 48 C-25 32 -17 19 0 19 Z"
_CLAWS = rod("gold", "M9 82 L9 90 M3 91 L9 89 16 91 X", 2)
_PADDLES = solid("fire", "M4 91 Q6 80 14 84 Q22 87 22 91 Z X")
_PLUMES = (
    pair(
        solid("accent", "M8 80 Q42 84 46 60 Q24 58 8 80 Z"),
        solid("light", "M8 74 Q44 66 42 40 Q20 46 8 74 Z"),
    ),
)
_FEATHERS = modelled(
    "body",
    "M14 56 Q16 22 44 4 Q49 14 43 22 Q50 28 43 35 Q48 43 39 47 Q41 58 24 62 Z",
    line("accent", "M46 6 Q46 34 36 54", 8),
    line("ink", "M43 22 L33 30 M43 35 L32 40 M39 47 L30 49", 1),
)


def _bird(colours: str, scene: str, torso: Part) -> Kind:
    return whole(colours, scene, torso, eyes_at=40, top=23, wide=30)._replace(
        chest=Spot(0, 71),
        tail=_PLUMES,
        arm=WING,
        hand=(),
        legs=False,
        wings=(pair(_FEATHERS),),
        mouth=None,
    )


BIRDS = {
    "bird": _bird(
        "sky blue red yellow", "sky", modelled("body", _EGG, flat("pale", "O0 74 20 19"))
    )._replace(
        back=(
            solid("shade", "P2 -18 80 -42 78 -36 73 -41 66 -20 68"),
            solid("body", "M-3 22 Q-12 14 -8 9 Q-2 12 0 17 Q2 6 9 8 Q9 16 4 22 Z"),
            _CLAWS,
        ),
        snout=beak(45),
    ),
    "parrot": _bird(
        "red green",
        "jungle",
        modelled("body", _EGG, flat("gold", "O0 76 19 18"), flat("white", "O11 41 10 11 X")),
    )._replace(
        back=(
            solid("sea", "M-14 72 Q-34 72 -44 90 Q-26 92 -12 82 Z"),
            solid("gold", "M-4 24 Q-18 14 -14 6 Q-4 8 2 22 Z"),
            solid("body", "M-4 22 Q-6 4 6 3 Q10 12 5 22 Z"),
            _CLAWS,
        ),
        snout=(
            trim("night", "O0 54 4.6 4"),
            solid("paper", "M0 41 C11 42 7 54 0 60 C-7 54 -11 42 0 41 Z"),
        ),
        arm=(modelled("sea", WING[0].outline, flat("gold", "R-8 -2 16 11 0")),),
    ),
    "owl": _bird(
        "brown toffee",
        "night",
        modelled(
            "body",
            "M0 22 Q12 21 17 22 L28 12 Q29 24 26 31 C33 56 32 86 0 86 X",
            flat("light", "O0 76 19 18"),
            line("shade", "M8 64 Q11 68 14 64 M10 72 Q13 76 16 72 M-3 62 Q0 66 3 62 X"),
            trim("paper", "O11.5 40 13 X U"),
        ),
    )._replace(
        back=(_CLAWS,),
        snout=(trim("gold", "H1.5 0 43 4 47 0 55"),),
        face=Spot(0, 40, 1.12),
        eyes="bright",
    ),
    "penguin": _bird(
        "black",
        "snow",
        modelled("body", _EGG, flat("white", "M0 35 C6 24 22 28 21 46 C28 70 20 84 0 84 X")),
    )._replace(
        back=(_PADDLES,),
        snout=beak(45, "fire"),
        tail=(),
        crest=(solid("gold", "P1 14 30 34 14 30 23 40 22 32 29 38 33 20 36 X"),),
        wings=(),
    ),
    "duck": _bird("yellow white", "lake", modelled("body", "O0 71 24 15"))._replace(
        head=(
            solid("body", "M-3 22 Q-8 12 -2 12 L1 17 Q5 9 8 14 L4 22 Z"),
            modelled("body", "O0 40 23 20"),
        ),
        back=(solid("body", "M-16 80 Q-38 78 -36 58 Q-28 66 -16 64 Z"), _PADDLES),
        snout=(
            solid("fire", "O0 53 9.5 4.4"),
            solid("fire", "M0 44 Q5 44 8 47 Q16 48 13 52 Q7 54 0 54 X"),
            flat("mouth", "O2.2 47.4 .7 X"),
        ),
        face=Spot(0, 38),
        shoulder=Spot(18, 66),
    ),
    "goose": _bird(
        "white",
        "lake",
        modelled(
            "body",
            "M6 32 L21 32 Q17 46 25 58 C35 76 22 86 0 86 C-22 86 -34 76 -36 54 Q-24 62 -6 58"
            " Q10 56 6 32 Z",
        ),
    )._replace(
        head=(
            solid("fire", "M24 25 Q36 27 42 34 Q34 39 22 37 Z"),
            line("ink", "M28 33 L38 34", 1),
            modelled("body", "O11 27 18 15"),
        ),
        back=(_PADDLES,),
        tail=(solid("pale", "P2 -20 76 -46 70 -39 64 -47 54 -38 53 -41 41 -18 62"),),
        wings=(at(8, 14, flipped(_FEATHERS)),),
        front=(solid("body", "M-2 66 Q-12 62 -24 66 Q-18 80 -4 77"),),
        face=Spot(11, 26, 0.76),
        hat=Spot(11, 15, 0.78),
        chest=Spot(9, 69, 0.9),
        shoulder=Spot(18, 68),
        arm=(),
    ),
    "chicken": _bird(
        "white rust",
        "farm",
        modelled("body", _EGG, line("shade", "M8 62 Q11 66 14 62 M14 71 Q17 75 20 71 X")),
    )._replace(
        back=(
            solid("red", "O0 13 6 8 O9 17 5.5 6.5 X U"),
            solid("shade", "M-20 76 Q-44 70 -40 50 Q-34 52 -32 58 Q-32 46 -26 46 L-20 60 Z"),
            _CLAWS,
        ),
        snout=(trim("red", "O2.4 56 3 4.6 X"), *beak(44)),
    ),
}
