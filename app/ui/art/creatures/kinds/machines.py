"""Robots, gadgets and things to ride."""

from app.ui.art.creatures.kinds.kind import BOOSTERS, Kind, Spot, whole
from app.ui.art.sketch import Group, Part, at, flat, line, modelled, pair, rod, solid, trim

_AERIALS = (rod("steel", "M12 28 L24 10 X", 1.4), solid("accent", "O25 9 3.6 X"))
_STEEL_ARM = (rod("steel", "M0 0 L0 15", 3), line("iron", "M-1.5 6 L1.5 6 M-1.5 9 L1.5 9", 1))


def _wheel(x: float, y: float, size: float) -> Group:
    return at(x, y, solid("night", f"O0 0 {size}"), trim("steel", f"O0 0 {size * 0.45}"))


def _gadget(colours: str, scene: str, torso: Part, *, eyes_at: float, top: float) -> Kind:
    return whole(colours, scene, torso, eyes_at=eyes_at, top=top, wide=29)._replace(
        tail=BOOSTERS, arm=_STEEL_ARM, skin="steel", dressed=False
    )


def _vehicle(colours: str, scene: str, torso: Part, face: Spot, hat: Spot, chest: Spot) -> Kind:
    return Kind(
        colours,
        scene,
        torso,
        tail=BOOSTERS,
        face=face,
        hat=hat,
        chest=chest,
        shoulder=Spot(24, 66),
        arm=(),
        legs=False,
        dressed=False,
    )


MACHINES = {
    "robot": Kind(
        "silver sky grey",
        "factory",
        modelled(
            "body", "R-17 58 34 27 5", trim("accent", "R-11 63 6 4 1"), trim("gold", "O8 65 2")
        ),
        head=(
            rod("steel", "M0 22 L0 12", 1.6),
            solid("red", "O0 10 3.8"),
            solid("accent", "R22 33 8 15 3 X"),
            modelled(
                "body",
                "R-25 21 50 38 8",
                trim("pale", "R-20 28 40 27 6"),
                flat("deep", "O21 25 1 X"),
            ),
        ),
        tail=BOOSTERS,
        crest=_AERIALS,
        face=Spot(0, 39, 0.92),
        arm=_STEEL_ARM,
        hand=(rod("iron", "M-3 4 C-8 -5 8 -5 3 4", 2),),
        skin="steel",
    ),
    "computer": _gadget(
        "bone console",
        "lab",
        modelled(
            "body", "R-30 22 60 48 6", trim("glass", "R-24 27 48 35 5"), flat("leaf", "O22 66 1.4")
        ),
        eyes_at=42,
        top=23,
    )._replace(
        front=(
            solid("light", "H2 24 72 30 84"),
            line("deep", "M10 76 L22 76 M10 80 L24 80 X", 1.6),
        ),
        crest=_AERIALS,
    ),
    "toaster": _gadget(
        "silver red",
        "kitchen",
        modelled(
            "body",
            "M-31 84 L-31 50 Q-31 36 -17 36 L17 36 Q31 36 31 50 L31 84 Z",
            trim("iron", "R-34 78 68 8 0"),
        ),
        eyes_at=53,
        top=20,
    )._replace(
        back=(
            solid("dough", "M0 16 C20 14 24 26 17 29 L17 40 0 40 X"),
            flat("paper", "M0 20 C16 18 18 25 13 27 L13 40 0 40 X"),
            solid("night", "R-39 50 10 5 2"),
        ),
        chest=Spot(0, 71, 0.8),
    ),
    "clock": _gadget(
        "red gold teal",
        "home",
        modelled(
            "body",
            "O0 54 30",
            trim("paper", "O0 54 24"),
            line("ink", "M0 31 L0 34 M20 54 L23 54 M11 34.5 L10 36.5 M11 73.5 L10 71.5 X", 1.4),
        ),
        eyes_at=49,
        top=27,
    )._replace(
        back=(
            pair(at(19, 26, solid("gold", "M-11 3 C-11 -12 11 -12 11 3 Z"), turn=35)),
            rod("steel", "M0 24 L0 17 M-4 16 L4 16", 1.6),
        ),
        snout=(line("ink", "M0 55 L0 39 M0 55 L8 57", 1.6), trim("red", "O0 55 1.8")),
        tail=(solid("gold", "S0 54 12 41 33"),),
        chest=Spot(0, 72, 0.75),
        mouth=3,
    ),
    "car": _vehicle(
        "red blue yellow",
        "road",
        modelled(
            "body",
            "M0 27 L14 27 Q23 27 27 52 Q37 55 37 66 L37 80 0 80 X",
            trim("glass", "H4 18 32 23 54"),
            trim("glow", "O27 64 5.4 X"),
        ),
        Spot(0, 44),
        Spot(0, 28),
        Spot(0, 73, 0.75),
    )._replace(
        back=(solid("night", "R21 72 14 20 4 X"), solid("body", "O31 48 5 3.6 X")),
        front=(solid("steel", "R-39 75 78 7 3.5"),),
        mouth=10,
    ),
    "truck": _vehicle(
        "orange red green",
        "road",
        modelled(
            "body",
            "P5 -4 32 30 32 40 56 42 80 -4 80",
            trim("glass", "P3 0 37 28 37 35 57 0 57"),
            trim("glow", "O40 66 3.4"),
        ),
        Spot(16, 47, 0.76),
        Spot(14, 33, 0.85),
        Spot(-23, 45),
    )._replace(
        back=(
            rod("steel", "M-6 40 L-6 20", 2.6),
            modelled("accent", "R-43 30 39 44 3"),
            solid("iron", "R-44 72 60 8 2"),
        ),
        front=(_wheel(-26, 81, 11), _wheel(22, 81, 11)),
        mouth=11,
    ),
    "train": _vehicle(
        "green red teal",
        "mountain",
        modelled(
            "body",
            "P6 -41 26 -14 26 -14 38 36 38 36 76 -41 76",
            trim("gold", "R-16 38 4 40 0"),
            trim("glass", "R-36 33 16 14 3"),
        ),
        Spot(11, 52, 0.92),
        Spot(-27, 22, 0.75),
        Spot(-28, 51, 0.85),
    )._replace(
        back=(
            solid("white", "O22 11 7 O11 8 7 O1 11 5.5 U"),
            solid("night", "P1.5 15 20 34 20 29 40 20 40"),
            solid("gold", "O2 38 6.5 O37 52 5"),
        ),
        front=(
            solid("night", "R-44 21 33 7 3"),
            solid("accent", "P1 30 72 38 72 45 89 30 89"),
            _wheel(-25, 79, 13),
            _wheel(2, 83, 9),
            _wheel(21, 83, 9),
            rod("steel", "M-25 83 L21 84", 1.6),
        ),
    ),
    "ship": _vehicle(
        "brown red",
        "sea",
        modelled(
            "body",
            "M0 58 L26 58 42 52 Q38 88 16 89 L0 89 X",
            trim("accent", "P0 0 56 26 56 44 49 44 57 26 63 0 63 X"),
        ),
        Spot(0, 70, 0.88),
        Spot(0, 14, 0.8),
        Spot(0, 32, 1.1),
    )._replace(
        back=(
            trim("red", "P0 0 4 15 8 0 12"),
            rod("wood", "M0 58 L0 5", 2.2),
            modelled(
                "paper",
                "M-21 15 L21 15 Q30 34 24 52 Q0 47 -24 52 Q-16 34 -21 15 Z",
                flat("accent", "R-30 22 60 6 0"),
            ),
        ),
        front=(
            solid(
                "magic", "M-42 91 Q-40 82 -32 87 Q-24 82 -18 89 L18 89 Q24 82 32 87 Q40 82 42 91 Z"
            ),
        ),
        tail=(
            solid("paper", "M30 20 Q46 36 42 50 L22 52 Z X"),
            rod("wood", "M30 58 L30 18 X", 1.6),
        ),
    ),
    "submarine": _vehicle(
        "yellow",
        "underwater",
        modelled(
            "body",
            "O4 62 38 23",
            flat("accent", "R-40 77 90 12 0"),
            solid("steel", "O-19 60 6"),
            flat("magic", "O-19 60 3.4"),
        ),
        Spot(14, 58),
        Spot(4, 30, 0.8),
        Spot(-4, 72, 0.75),
    )._replace(
        back=(
            rod("steel", "M4 30 L4 15 13 15", 3.4),
            solid("body", "R-10 28 28 16 4"),
            solid("accent", "M-32 62 C-52 34 -46 90 -32 62 Z O-41 53 4 9 O-41 71 4 9"),
        ),
    ),
    "plane": _vehicle(
        "red sky",
        "sky",
        modelled(
            "body",
            "M-42 48 Q-20 46 -6 36 C14 26 37 36 37 56 C37 76 6 78 -10 70 Q-30 62 -42 54 Z",
            flat("pale", "O8 80 44 12"),
        ),
        Spot(15, 50, 0.9),
        Spot(12, 35, 0.9),
        Spot(-17, 48, 0.75),
    )._replace(
        back=(
            solid("accent", "P4 -24 50 -36 26 -45 26 -41 54 P5 8 36 -6 14 -17 16 -10 44"),
            rod("iron", "M18 72 L20 82", 1.6),
            _wheel(20, 84, 6),
        ),
        front=(
            solid("accent", "P5 8 66 -14 90 -28 88 -12 64"),
            solid("white", "O40 43 3.4 12 O40 69 3.4 12"),
            solid("gold", "O40 56 4.4"),
        ),
        tail=(
            trim("fire", "M-26 66 Q-38 62 -47 72 Q-36 78 -26 74 Z"),
            solid("steel", "R-30 63 24 13 6"),
        ),
        wings=(
            solid("shade", "P4 -6 40 -4 4 10 2 22 40"),
            solid("accent", "P3 12 68 8 92 -4 92 -2 68"),
        ),
        shoulder=Spot(18, 70),
    ),
    "rocket": _vehicle(
        "white silver",
        "space",
        modelled(
            "body",
            "M0 5 C22 20 26 50 17 76 L0 76 X",
            trim("accent", "M-24 0 L24 0 24 27 Q0 21 -24 27 Z"),
        ),
        Spot(0, 42, 0.88),
        Spot(0, 22, 0.85),
        Spot(0, 60, 0.9),
    )._replace(
        back=(
            solid("fire", "M0 74 L11 74 Q12 86 0 94 X"),
            flat("glow", "M0 74 L6 74 Q6 83 0 88 X"),
            solid("accent", "M16 52 Q36 62 33 86 Q26 76 14 74 Z X"),
        ),
        shoulder=Spot(17, 58),
    ),
    "ufo": _vehicle(
        "silver purple",
        "space",
        modelled("glass", "M0 22 C18 22 25 36 25 58 L0 58 X", flat("slime", "O0 46 19 18")),
        Spot(0, 42, 0.85),
        Spot(0, 25, 0.9),
        Spot(0, 61, 0.8),
    )._replace(
        back=(trim("glow", "H2 13 70 25 92"),),
        front=(
            modelled("body", "M0 56 Q20 56 26 53 Q44 58 44 65 Q34 76 0 76 X"),
            trim("accent", "O18 67 3 O33 64 2.6 X"),
        ),
        tail=(*_AERIALS, solid("accent", "P2 26 58 44 36 44 62 X")),
    ),
    "tank": _vehicle(
        "moss",
        "desert",
        modelled("body", "M-25 64 C-27 24 23 24 21 64 Z", flat("shade", "O-18 40 7 5 O12 36 6 4")),
        Spot(-2, 48, 0.85),
        Spot(-2, 36, 0.9),
        Spot(0, 62, 0.75),
    )._replace(
        back=(
            rod("shade", "M16 50 L40 42", 6),
            at(41, 42, solid("iron", "R-3 -6 6 12 2"), turn=-18),
            solid("shade", "R-11 29 18 8 3"),
        ),
        front=(
            solid("night", "R-39 72 78 20 10"),
            trim("steel", "O0 83 5 O14 83 5 O28 82 5.6 X"),
            modelled("body", "H3 30 62 39 75"),
        ),
        tail=(
            pair(
                at(
                    -26,
                    48,
                    solid("steel", "R-6 -18 12 30 2"),
                    solid("red", "H1 0 -28 6 -18"),
                    turn=-20,
                )
            ),
        ),
    ),
}
