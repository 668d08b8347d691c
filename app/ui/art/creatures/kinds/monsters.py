"""Things that go bump, and things from elsewhere."""

from app.ui.art.creatures.kinds.kind import (
    CRYSTALS,
    FLAMES,
    HEAD,
    HORNS,
    QUIFF,
    SPIKES,
    TORSO,
    Kind,
    Spot,
    furry,
    whole,
)
from app.ui.art.sketch import flat, line, modelled, pair, rod, solid, trim

_RAGS = trim("wood", "P0 -24 50 24 50 24 80 16 76 10 82 4 77 -4 83 -10 77 -17 82 -24 78")
_WISPS = (
    solid("magic", "M36 38 C24 36 30 24 34 16 C36 24 48 34 36 38 Z X"),
    flat("white", "O35 32 2.4 3 X"),
)

MONSTERS = {
    "ghost": whole(
        "white frost",
        "graveyard",
        modelled(
            "body",
            "M0 18 C18 18 27 32 27 50 C27 68 29 78 33 86 Q24 92 18 84 Q12 93 4 86 Q-4 93 -11 85"
            " Q-22 92 -38 80 Q-27 74 -27 50 C-27 32 -18 18 0 18 Z",
        ),
        eyes_at=41,
        top=22,
        wide=27,
    )._replace(
        arm=(solid("body", "M-6 0 Q-6 18 0 18 Q6 18 6 0 Z"),), hand=(), legs=False, tail=_WISPS
    ),
    "skeleton": Kind(
        "bone",
        "dungeon",
        modelled(
            "night",
            TORSO,
            line(
                "body", "M0 58 L0 84 M0 65 Q8 68 13 64 M0 71 Q9 74 15 70 M0 83 Q8 78 13 82 X", 2.8
            ),
        ),
        head=(
            modelled("body", "M0 17 C17 17 26 27 26 39 Q26 50 15 52 L14 59 Q13 62 9 62 L0 62 X"),
            line("ink", "M10 18 L8 24 12 27", 1),
        ),
        snout=(
            flat("ink", "H1 0 44 2.8 49"),
            line(
                "ink", "M-11 54 Q0 57 11 54 M0 53 L0 59 M5.5 52.5 L5.5 58.5 M-5.5 52.5 L-5.5 58.5"
            ),
        ),
        crest=HORNS,
        tail=_WISPS,
        face=Spot(0, 37.5),
        hat=Spot(0, 21, 1.1),
        eyes="hollow",
        arm=(rod("sleeve", "M0 0 L0 15", 2.2),),
        mouth=None,
    ),
    "zombie": Kind(
        "sage",
        "graveyard",
        modelled("body", TORSO, _RAGS),
        head=(
            solid("pink", "O9 20 7 O17 23 7 U"),
            line("mouth", "M8 17 Q12 18 11 21 M17 20 L19 23", 1),
            solid("body", "O26 43 4.6 X"),
            modelled(
                "body",
                "M-25 36 Q-25 19 -6 19 L2 19 6 25 12 22 16 28 23 27 Q26 34 25 46 Q24 61 0 61"
                " Q-24 61 -25 46 Z",
                flat("shade", "O-10.5 41 9"),
                line("ink", "M-20 28 L-8 24 M-17 24 L-15.5 29 M-12 22.5 L-10.5 27.5", 1.1),
            ),
        ),
        snout=(trim("paper", "R2 50 3.6 4 .6"),),
        tail=(
            solid("stone", "M-40 90 L-40 58 Q-28 42 -16 58 L-16 90 Z"),
            line("iron", "M-32 58 L-32 70 M-36 62 L-28 62", 1.8),
        ),
        crest=(solid("steel", "R22 30 12 4 1 R32 27 4 10 1.5 X"),),
    ),
    "goblin": Kind(
        "green moss",
        "cave",
        modelled("body", TORSO, _RAGS),
        head=(
            solid("body", "M20 33 Q32 30 44 22 Q42 46 22 50 Z X"),
            flat("blush", "M26 37 Q32 35 38 30 Q36 42 26 45 Z X"),
            solid("night", "P1 -6 23 -5 12 0 18 5 11 7 23"),
            modelled("body", "O0 41 25 20"),
        ),
        snout=(trim("blend", "O0 45 3.4 3.8"), trim("white", "P0 6 55 8.5 49 10.5 54 X")),
        crest=QUIFF,
        mouth=3,
    ),
    "demon": Kind(
        "red",
        "volcano",
        furry(),
        head=(
            solid("paper", "M9 23 Q19 18 18 5 Q32 16 22 31 Z X"),
            solid("body", "P1 22 36 35 31 25 49 X"),
            modelled("body", HEAD, flat("night", "H1 14 16 12 22 0 30")),
        ),
        back=(
            rod("body", "M-14 81 C-34 86 -38 76 -35 66", 2.2),
            solid("night", "P1 -41 68 -34 55 -28 68"),
        ),
        tail=FLAMES,
    ),
    "monster": whole(
        "purple teal orange",
        "cave",
        modelled(
            "body",
            "H1.5 0 17 6 21 13 19 17 25 24 26 24 33 30 38 27 44 32 52 28 57 32 66 27 70 28 79 20 80"
            " 16 86 8 84 0 87",
            flat("light", "O0 76 17 15"),
            flat("accent", "O22 52 2.4 O25 60 1.6 O-23 56 2.4"),
        ),
        eyes_at=40,
        top=23,
        wide=30,
    )._replace(
        back=HORNS,
        snout=(trim("white", "P0 7 54 9.5 47.5 12 53 X"),),
        chest=Spot(0, 71),
        tail=SPIKES,
        mouth=2,
    ),
    "alien": Kind(
        "lime mint",
        "space",
        modelled(
            "body",
            "M-8 54 C-17 64 -18 86 -8 86 L8 86 C18 86 17 64 8 54 Z",
            trim("steel", "R-20 62 40 30 0"),
        ),
        head=(
            rod("body", "M10 20 L17 8 X", 1.6),
            solid("accent", "O18 7 3.8 X"),
            modelled("body", "M0 16 C20 16 30 26 29 37 C28 50 10 62 0 62 X"),
        ),
        crest=(solid("accent", "P2 22 26 42 18 36 30 44 36 34 41 38 50 20 50 X"),),
        face=Spot(0, 38, 1.15),
        hat=Spot(0, 20, 1.1),
        shoulder=Spot(11, 66),
        eyes="button",
        arm=(rod("sleeve", "M0 0 L0 15", 2.6),),
    ),
    "slime": whole(
        "lime mint pink",
        "dungeon",
        modelled(
            "body",
            "M0 28 C20 28 29 44 30 62 Q31 76 38 81 Q44 91 28 90 Q22 94 12 91 L-16 91 Q-26 94 -32 89"
            " Q-44 88 -37 80 Q-30 74 -30 62 C-29 44 -20 28 0 28 Z",
            flat("white", "O-15 39 4.6 3 O-21 46 1.6"),
            flat("light", "O20 76 3.4 O-22 78 2.4 O25 68 1.6"),
        ),
        eyes_at=54,
        top=32,
        wide=29,
    )._replace(
        back=(solid("body", "O27 29 3.6 O33 39 2.2"),),
        tail=(
            solid("light", "O-28 36 11 O30 46 9 O-36 20 4"),
            flat("ink", "O-31 34 1.2 O-25 34 1.2"),
        ),
        chest=Spot(0, 79, 0.85),
        arm=(),
        legs=False,
    ),
    "golem": Kind(
        "grey sand",
        "ruins",
        modelled(
            "body",
            "H3 27 48 27 64 17 76 15 86",
            line(
                "ink", "M-27 62 L-14 66 -11 76 -17 80 M27 60 L15 65 12 76 16 82 M-14 66 L-8 58", 1.1
            ),
        ),
        head=(
            modelled(
                "body",
                "P2 -13 19 2 22 6 17 17 21 21 34 20 52 12 58 -13 58 -20 51 -21 30",
                flat("leaf", "O-14 21 10 5 O-17 26 3 4"),
                line("ink", "M4 20 L7 26 4 30 M-20 49 L-13 51 -12 57", 1.1),
            ),
        ),
        front=(solid("light", "P3 17 48 28 43 37 50 36 61 23 62 X"), flat("leaf", "O29 47 5 2.2")),
        snout=(trim("shade", "P1 2 33 16 28 17 33 3 37 X"),),
        tail=CRYSTALS,
        face=Spot(0, 40, 0.86),
        hat=Spot(0, 21),
        shoulder=Spot(25, 62),
        eyes="hollow",
        arm=(solid("shade", "P3 -6 -5 6 -5 5 14 -5 14"),),
        hand=(
            solid("body", "P3 -8 -6 6 -7 9 4 2 10 -8 7"),
            line("ink", "M-2 3 L-2 8 M3 2 L3 8", 1),
        ),
    ),
    "eye": whole(
        "purple red",
        "dungeon",
        modelled("body", "O0 50 28", flat("light", "O-15 31 3 O18 66 2.4")),
        eyes_at=46,
        top=26,
        wide=28,
    )._replace(
        back=(rod("shade", "M8 74 Q4 84 12 89 M18 68 Q30 76 26 85 X", 4),),
        tail=(
            pair(
                rod("body", "M16 32 Q28 28 28 16 M24 46 Q38 46 39 36", 2.6),
                solid("white", "O28 14 5 O39 33 4.6"),
                flat("ink", "O28 14 2 O39 33 2"),
            ),
        ),
        face=Spot(0, 46, 1.5),
        chest=Spot(0, 74, 0.75),
        eyes="cyclops",
        arm=(),
        legs=False,
        dressed=False,
    ),
    "snowman": Kind(
        "white",
        "snow",
        modelled("body", "O0 72 23 19"),
        head=(modelled("body", "O0 40 22 20"),),
        snout=(trim("fire", "M0 42 Q10 43 16 47 Q8 49 0 48 Q-3 45 0 42 Z"),),
        tail=(solid("glass", "P1 14 40 30 12 28 46 P1 20 56 45 36 30 68 P1 18 72 44 68 22 86 X"),),
        face=Spot(0, 37.5, 0.95),
        hat=Spot(0, 23),
        shoulder=Spot(19, 66),
        eyes="button",
        arm=(rod("wood", "M0 0 L0 19 M0 13 L4 17 M0 12 L-4 16", 1.4),),
        hand=(),
        legs=False,
        mouth=4,
    ),
}
