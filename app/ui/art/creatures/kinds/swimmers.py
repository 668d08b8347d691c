"""Animals of the sea."""

from app.ui.art.creatures.kinds.kind import SPIKES, WING, Kind, Spot
from app.ui.art.sketch import at, flat, line, modelled, pair, rod, solid, trim

_SPRAY = (solid("magic", "M0 34 Q2 14 10 12 Q20 12 18 20 Q12 16 8 22 L4 34 X"),)

SWIMMERS = {
    "fish": Kind(
        "orange sky coral",
        "underwater",
        modelled(
            "body",
            "M-26 56 C-16 24 36 22 40 56 C36 88 -16 86 -26 56 Z",
            flat("pale", "O10 84 30 14"),
            line(
                "light", "M-12 44 Q-17 48 -12 52 M-12 56 Q-17 60 -12 64 M-18 51 Q-22 55 -18 58", 1.6
            ),
        ),
        back=(
            solid("blend", "M-20 56 Q-30 36 -45 34 Q-42 48 -37 56 Q-42 64 -45 78 Q-30 76 -20 56 Z"),
            line("light", "M-28 53 L-39 41 M-28 59 L-39 71"),
            solid(
                "blend", "M-12 40 Q-14 22 -6 17 Q12 18 22 34 Z M-6 76 Q-10 86 -4 90 Q6 88 10 78 Z"
            ),
        ),
        front=(trim("glass", "O41 29 3.4 O36 19 2.2"),),
        tail=(solid("accent", "M-20 56 L-34 20 -20 26 -14 8 -2 16 10 6 26 36 Z"),),
        face=Spot(14, 50),
        hat=Spot(12, 34),
        chest=Spot(6, 70, 0.8),
        shoulder=Spot(24, 68),
        arm=(),
        legs=False,
        dressed=False,
    ),
    "shark": Kind(
        "slate sky",
        "underwater",
        modelled(
            "body",
            "M0 22 C18 22 29 40 28 58 C27 76 14 88 -4 88 C-16 88 -26 84 -32 78 L-44 84 -39 72"
            " -43 57 -31 68 Q-27 68 -28 58 C-29 40 -18 22 0 22 Z",
            flat("white", "M-24 50 Q0 40 24 50 Q26 84 0 90 Q-20 80 -24 50 Z"),
        ),
        back=(solid("shade", "M-9 26 Q-6 10 9 4 Q6 16 12 27 Z"),),
        snout=(
            trim("mouth", "M-15 50 Q0 54 15 50 C12 66 -12 66 -15 50 Z"),
            flat("white", "P0 0 52 2.5 57 5 52 7.5 56 10 51.4 12 55 14 50.6 P0 1 62 4 58 7 61 X"),
        ),
        tail=SPIKES,
        face=Spot(0, 39),
        hat=Spot(0, 26),
        chest=Spot(0, 75, 0.85),
        shoulder=Spot(23, 60),
        spread=12,
        arm=WING,
        hand=(),
        legs=False,
        mouth=None,
    ),
    "whale": Kind(
        "blue sky",
        "sea",
        modelled(
            "body",
            "M8 32 C30 32 42 46 42 64 C42 82 26 88 4 88 C-22 88 -36 76 -37 54 Q-47 50 -46 38"
            " Q-38 39 -35 44 Q-31 38 -23 39 Q-24 50 -30 54 Q-28 62 -23 60 C-22 42 -10 32 8 32 Z",
            trim("pale", "M-30 76 Q8 68 46 72 L46 92 -30 92 Z"),
            line("light", "M-8 76 L-6 88 M20 75 L19 88 M30 75 L28 86"),
        ),
        back=(at(9, 0, *_SPRAY),),
        tail=(
            solid("magic", "M-44 88 Q-48 70 -36 72 L36 72 Q50 60 46 88 Z"),
            solid("paper", "P1 20 38 38 8 30 42"),
        ),
        face=Spot(12, 55),
        hat=Spot(10, 36),
        chest=Spot(6, 75, 0.8),
        shoulder=Spot(26, 72),
        spread=13,
        arm=(),
        legs=False,
        dressed=False,
    ),
    "walrus": Kind(
        "brown slate",
        "snow",
        modelled(
            "body",
            "M0 22 C16 22 24 32 25 46 C34 66 34 89 0 89 X",
            flat("light", "O0 80 19 18"),
        ),
        back=(solid("shade", "M-20 86 Q-34 88 -44 78 Q-36 76 -36 66 Q-28 72 -20 76 Z"),),
        snout=(
            solid("white", "M4 53 L10 53 Q10 64 6.5 70 Q4 62 4 53 Z X"),
            solid("pale", "O6 51 7.5 5.4 X U"),
            flat("ink", "O0 46.5 3.6 2.4 O6 51 .6 O9.5 50 .6 O8.5 53 .6 X"),
        ),
        tail=(solid("glass", "P1 14 86 26 30 36 50 42 44 45 88 X"),),
        face=Spot(0, 38.5),
        hat=Spot(0, 26),
        chest=Spot(0, 75, 0.9),
        shoulder=Spot(24, 64),
        arm=WING,
        hand=(),
        legs=False,
        mouth=None,
    ),
    "octopus": Kind(
        "coral purple berry",
        "underwater",
        modelled(
            "body",
            "M0 17 C20 17 29 30 28 46 C27 58 20 62 19 72 Q10 78 0 78 X",
            flat("light", "O-15 27 3.4 O-7 23 2 O17 29 2.4"),
        ),
        back=(
            pair(
                rod("shade", "M16 62 C34 70 42 58 37 50", 6),
                rod("body", "M14 68 C22 86 42 86 40 73", 6.5),
                rod("body", "M6 72 C4 90 20 92 22 85", 6.5),
                flat("pale", "O25 80 1.2 O31 82 1.2 O37 80 1.2 O9 85 1.2 O14 88 1.2"),
            ),
        ),
        tail=(rod("shade", "M20 56 C44 46 28 30 40 22 X", 5.5),),
        face=Spot(0, 44),
        hat=Spot(0, 21, 1.1),
        chest=Spot(0, 68, 0.8),
        shoulder=Spot(22, 58),
        arm=(),
        legs=False,
        dressed=False,
    ),
    "jellyfish": Kind(
        "lilac pink sky",
        "underwater",
        modelled(
            "body",
            "M0 18 C20 18 31 34 31 54 Q31 64 22 61 Q17 67 10 62 Q5 66 0 66 X",
            flat("light", "O0 66 36 10 O-16 28 4 3"),
        ),
        back=(
            rod("light", "M22 58 Q17 68 23 74 Q28 80 23 86 X", 2),
            rod("blend", "M9 60 Q4 70 10 76 Q15 83 9 90 X", 3.6),
        ),
        tail=(rod("accent", "M26 52 Q42 56 37 68 Q34 78 42 84 X", 2),),
        face=Spot(0, 41),
        hat=Spot(0, 22, 1.1),
        chest=Spot(0, 61, 0.8),
        shoulder=Spot(22, 58),
        arm=(),
        legs=False,
        dressed=False,
    ),
    "crab": Kind(
        "red coral",
        "beach",
        modelled("body", "O0 66 29 19", flat("pale", "O0 84 22 11")),
        back=(
            rod("shade", "M22 72 L35 76 37 86 M18 78 L27 82 28 90 M10 82 L17 86 17 91 X", 2.6),
            rod("body", "M10 52 L11 42 X", 3.4),
            solid("body", "O11 40 9 X"),
        ),
        tail=(
            solid("accent", "P1 14 54 24 34 26 56 P1 24 58 44 56 26 72 X"),
            rod("shade", "M24 68 L42 70 45 80 X", 2.6),
        ),
        face=Spot(0, 40),
        hat=Spot(0, 31, 0.9),
        chest=Spot(0, 71, 0.85),
        shoulder=Spot(22, 58),
        spread=11,
        arm=(rod("body", "M0 0 L0 15", 3.6),),
        hand=(solid("body", "M0 4 C-12 2 -10 -14 -3 -18 L1 -7 6 -17 C14 -10 11 3 0 4 Z"),),
        legs=False,
        dressed=False,
        mouth=10,
    ),
}
