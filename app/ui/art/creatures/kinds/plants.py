"""Things that grow."""

from app.ui.art.creatures.kinds.kind import LEAVES, Kind, Spot, whole
from app.ui.art.sketch import at, flat, line, modelled, rod, solid, trim

_POT = modelled("fire", "H2 17 67 17 74 14 74 11 91", line("ink", "M-17 74 L17 74"))
_LEAF_ARM = (solid("leaf", "M0 0 Q-8 12 0 21 Q8 12 0 0 Z"),)
_STALK = (
    rod("wood", "M0 28 Q0 20 3 15", 2.4),
    solid("leaf", "M3 20 Q8 8 21 12 Q16 24 3 20 Z"),
)
_POTTED = Kind(
    "",
    "meadow",
    _POT,
    back=(rod("leaf", "M0 52 L0 70", 3.6),),
    tail=LEAVES,
    chest=Spot(0, 76, 0.85),
    shoulder=Spot(8, 66),
    arm=_LEAF_ARM,
    hand=(),
    legs=False,
    dressed=False,
)
_PETAL = solid("body", "M-5 -12 C-16 -32 16 -32 5 -12 Z")

PLANTS = {
    "flower": _POTTED._replace(
        colours="pink yellow white purple",
        head=(
            *(at(0, 35, _PETAL, turn=turn, scale=1.08) for turn in range(0, 360, 40)),
            modelled("glow", "O0 35 19 18"),
        ),
        crest=(solid("accent", "S0 35 9 38 24"),),
        face=Spot(0, 33.5, 0.82),
        hat=Spot(0, 18, 0.9),
    ),
    "plant": _POTTED._replace(
        colours="green lime",
        head=(
            solid("leaf", "M0 22 Q2 4 20 7 Q18 22 0 22 Z M0 22 Q-16 24 -18 10 Q-2 8 0 22 Z"),
            modelled("body", "M0 21 C14 21 24 31 24 42 C24 54 12 59 0 59 X"),
        ),
        face=Spot(0, 40, 0.95),
        hat=Spot(0, 25),
    ),
    "tree": Kind(
        "green clover",
        "forest",
        modelled(
            "wood",
            "M0 36 L19 36 Q17 74 22 82 L30 90 Q20 93 13 88 Q6 93 0 91 X",
            line("cocoa", "M13 72 L14 82 M-12 74 L-14 84", 1),
        ),
        front=(
            modelled("body", "O0 26 22 15 O0 15 13 O17 20 12 O27 31 11 O14 35 10 8 X U"),
            trim("accent", "O-20 27 2.8 O6 15 2.8 O22 30 2.8"),
        ),
        tail=(solid("shade", "O30 22 14 O36 42 10 O16 10 10 X U"),),
        face=Spot(0, 54, 0.85),
        hat=Spot(0, 12, 0.9),
        chest=Spot(0, 76, 0.8),
        shoulder=Spot(15, 66),
        arm=(rod("wood", "M0 0 L0 15", 3.6),),
        hand=(solid("body", "O0 0 4.6"),),
        legs=False,
        dressed=False,
    ),
    "cactus": whole(
        "green",
        "desert",
        modelled(
            "body",
            "M0 18 C14 18 19 28 19 40 L18 76 0 76 X",
            line("shade", "M0 18 L0 30 M9 20 Q11 25 11 30 M10 58 L10 74 X"),
        ),
        eyes_at=41,
        top=22,
        wide=24,
    )._replace(
        back=(
            rod("body", "M-14 60 Q-31 62 -31 44 M14 52 Q31 54 31 34", 9),
            line(
                "ink",
                "M-37 48 L-41 46 M-31 37 L-31 33 M37 38 L41 36 M31 27 L31 23 M-17 26 L-21 23",
                1.3,
            ),
        ),
        front=(
            at(0, 4, _POT._replace(outline="H2 22 65 22 72 18 72 15 87", inside=())),
            trim("blush", "S11 20 6 7 4"),
            flat("gold", "O11 20 2"),
        ),
        tail=(rod("shade", "M14 72 Q42 76 42 58 X", 6), solid("shade", "O-10 14 7 9")),
        face=Spot(0, 41, 0.82),
        hat=Spot(0, 22, 0.9),
        chest=Spot(0, 75, 0.85),
        arm=(),
        legs=False,
        dressed=False,
    ),
    "mushroom": whole(
        "red purple orange",
        "forest",
        modelled("paper", "M0 36 L17 36 C22 56 26 86 8 86 L0 86 X"),
        eyes_at=53,
        top=13,
        wide=22,
    )._replace(
        front=(
            modelled(
                "body",
                "M0 9 C22 9 37 24 37 36 Q37 43 24 42 Q12 40 0 40 X",
                flat("white", "O-17 22 6 5 O6 17 4.6 3.6 O23 29 5.6 5 O-2 31 4 3 O-31 35 3.4"),
            ),
        ),
        tail=(
            rod("paper", "M24 88 L32 72 X", 4),
            solid("accent", "M22 70 Q34 52 45 74 Q34 76 22 70 Z X"),
        ),
        face=Spot(0, 53, 0.88),
        chest=Spot(0, 76, 0.8),
        arm=(rod("paper", "M0 0 L0 15", 3.6),),
        skin="paper",
    ),
    "pumpkin": whole(
        "orange",
        "graveyard",
        modelled(
            "body",
            "M0 30 Q10 24 18 29 C40 28 40 84 18 83 Q10 88 0 85 X",
            line("shade", "M18 29 C28 40 28 72 18 83 M6 29 L8 38 X", 1.4),
        ),
        eyes_at=50,
        top=30,
        wide=32,
    )._replace(back=(solid("pine", "P2 -5 32 -3 18 7 14 5 32"),), tail=LEAVES),
    "apple": whole(
        "red",
        "farm",
        modelled(
            "body",
            "M0 29 C14 18 33 28 31 52 C30 74 16 90 0 83 X",
            flat("white", "O-20 37 2.6 4.4"),
        ),
        eyes_at=48,
        top=28,
        wide=29,
    )._replace(back=_STALK, tail=LEAVES),
    "carrot": whole(
        "orange",
        "farm",
        modelled(
            "body",
            "M0 26 C16 26 24 30 23 42 C21 62 10 88 0 90 X",
            line("shade", "M-22 58 L-12 60 M20 62 L11 64 M-14 74 L-8 75", 1.4),
        ),
        eyes_at=42,
        top=29,
        wide=21,
    )._replace(
        back=(
            solid("leaf", "M2 30 Q4 10 20 8 Q20 22 6 30 Z X"),
            solid("leaf", "M0 30 Q-12 14 0 2 Q12 14 0 30 Z"),
        ),
        tail=LEAVES,
        face=Spot(0, 42, 0.92),
        chest=Spot(0, 66, 0.85),
    ),
    "potato": whole(
        "toffee",
        "farm",
        modelled(
            "body",
            "M2 20 C20 20 26 34 25 48 C32 70 24 86 2 86 C-22 86 -30 72 -26 54 C-28 34 -18 20 2 20"
            " Z",
            flat("shade", "O14 28 1.6 O-18 62 1.8 O20 66 1.4 O-12 28 1 O-15 74 1.2"),
        ),
        eyes_at=42,
        top=24,
        wide=27,
    )._replace(tail=LEAVES),
}
