"""The part that each Legendary of the dex has to itself, in a kind's coordinates."""

from typing import NamedTuple

from app.ui.art.shapes import BAT
from app.ui.art.sketch import Drawing, at, flat, line, modelled, rod, solid, trim, window

_ASIDE = 10


class Relic(NamedTuple):
    behind: Drawing = ()
    before: Drawing = ()
    aside: float = 0  # how far the creature steps to the right, to let it be seen


def _beside(parts: Drawing) -> Relic:
    """Standing on the ground, on the side that holds no prop."""
    return Relic(before=(at(-33, 91, *parts),), aside=_ASIDE)


def _above(parts: Drawing) -> Relic:
    """Hanging in the air on that side."""
    return Relic(before=(at(-33, 42, *parts),), aside=_ASIDE)


_ORBIT = rod("magic", "O0 0 44 15", 1.6)
_TOADSTOOL = (
    solid("paper", "R-3 -16 6 16 2"),
    modelled("fire", "M-10 -13 C-10 -28 10 -28 10 -13 Z", flat("glow", "O-4 -18 2 O4 -20 1.6")),
)
_FOLLOWER = (
    line("ink", "M0 -6 L0 -16"),
    solid("accent", "M-11 -14 C-10 -26 10 -26 11 -14 Q5 -17 0 -14 Q-5 -17 -11 -14 Z"),
    trim("body", "O5.4 -6 3 X"),
    window("body", "O0 1 8.5 8", flat("white", "O0 6 6 5")),
    flat("ink", "O3.2 -1 1.1 1.4 X"),
    flat("blush", "O0 2 1.2 .9"),
)

RELICS = {
    "hell gate": Relic(
        (
            solid("fire", "S0 50 14 45 35"),
            solid("night", "O0 50 35"),
            line("gold", "O0 50 31", 1.4),
        )
    ),
    "atom": Relic(
        tuple(at(0, 50, _ORBIT, trim("slime", "O43 0 4"), turn=turn) for turn in (-35, 215))
    ),
    "horizon": Relic(
        (
            at(
                0,
                46,
                rod("steel", "O0 0 46 30", 7),
                line("sea", "O0 0 46 30", 4.4),
                line(
                    "leaf",
                    "M-46 0 Q-45 -10 -38 -17 M-24 -25.6 Q-12 -30 2 -30 M24 -25.6 Q36 -20 42 -12"
                    " M45 6 Q42 15 32 21.6 M-40 15 Q-34 22 -22 26.4",
                    4.4,
                ),
                turn=-42,
            ),
        )
    ),
    "fossil": _beside(
        (
            modelled("sand", "M14 -2 C-24 8 -22 -36 0 -34 C14 -33 17 -20 10 -13 Z"),
            line("cocoa", "M10 -13 C2 -4 -10 -12 -6 -21 C-2 -28 8 -24 5 -18 Q2 -15 0 -19", 1.6),
            line(
                "wood",
                "M3 -9 L3 -2 M-4 -11 L-8 -4 M-7 -17 L-14 -15 M-6 -23 L-11 -27 M0 -26 L0 -33",
                1,
            ),
        )
    ),
    "crowbar": Relic(
        (
            solid("steel", "P1 -36 12 -48 12 -43 16 -47 21 -37 19 P1 -25 80 -20 80 -15 91 -20 91"),
            rod("red", "M-22.5 80 L-30 24 Q-31 17 -37 15.5", 4.4),
            line("blush", "M-25 70 L-30.5 28", 1.2),
        ),
        aside=_ASIDE,
    ),
    "locked door": Relic(
        (
            at(
                -28,
                90,
                modelled("wood", "M-15 0 L-15 -58 Q0 -78 15 -58 L15 0 Z"),
                trim("gold", "R-12 -34 8 13 2"),
                flat("ink", "O-8 -29.5 1.7 R-8.8 -29 1.6 5 0"),
                line("cocoa", "M-10 -58 L-10 -40 M-10 -16 L-10 -5"),
            ),
        ),
        aside=_ASIDE,
    ),
    "fog": Relic(
        behind=(
            rod("iron", "M-38 88 L-38 18 Q-38 6 -26 8", 2.6),
            flat("halo", "O-23 17 9"),
            trim("glow", "O-23 15 4.6"),
            solid("iron", "M-31 14 Q-23 2 -15 14 Z"),
        ),
        before=(
            solid("white", "R-47 82 44 9 4.5 O-33 81 7 O-22 82 6 U"),
            solid("white", "R10 84 36 7 3.5 O24 83 6 O33 84 5 U"),
        ),
        aside=_ASIDE / 2,
    ),
    "tidy case": _beside(
        (
            rod("night", "M-5 -30 L-5 -36 5 -36 5 -30", 1.6),
            solid("steel", "R-16 -31 32 31 3"),
            trim("night", "R-13 -28 26 25 1"),
            flat("white", "P0 -11 -26 4 -26 4 -22 -5 -22 -6 -17 -11 -17"),
            flat("leaf", "O8 -23 3 4 O8 -15 3 4"),
            flat("red", "R-11 -14 3 9 1 R-7 -14 3 9 1"),
            flat("gold", "O2 -8 3 2.6 P0 4 -8 11 -11 11 -5"),
        )
    ),
    "spores": Relic(
        before=(
            at(-34, 91, *_TOADSTOOL, scale=1.25, turn=-10),
            at(-22, 92, *_TOADSTOOL, scale=0.7, turn=8),
            trim("glow", "O-42 52 2.4 O-34 46 1.6 O-44 40 1.8"),
        ),
        aside=_ASIDE / 2,
    ),
    "red moon": Relic(
        (
            solid("red", "M6 4 C-56 -4 -62 76 -8 76 C-40 60 -34 14 6 4 Z"),
            at(34, 14, flat("ink", BAT), scale=9),
        ),
        aside=_ASIDE / 2,
    ),
    "time gate": Relic(
        (
            solid("sea", "O0 48 43"),
            *(
                at(0, 48, line(paint, "M0 -22 Q22 -36 37 -16", 3), turn=turn * 45)
                for turn, paint in enumerate(("magic", "dusk") * 4)
            ),
        )
    ),
    "slab of a sword": Relic(
        (
            at(
                2,
                86,
                rod("wood", "M0 0 L0 8", 3),
                modelled("steel", "H1 0 -82 12 -70 12 -8", line("magic", "M0 -68 L0 -14", 2)),
                solid("gold", "R-15 -9 30 6 2"),
                turn=-27,
            ),
        ),
        aside=_ASIDE,
    ),
    "cheese wheels": _beside(
        (
            solid("gold", "R-14 -10 28 10 4"),
            solid("gold", "R-12 -20 26 10 4"),
            solid("glow", "P1 -10 -20 10 -31 11 -20"),
            flat("fire", "O-6 -5 1.8 O6 -4 1.3 O2 -15 1.8 O6 -24 1.3"),
        )
    ),
    "fan of cards": _above(
        tuple(
            at(2, 14, solid(paint, "R-6 -26 12 19 2"), flat("ink", "S0 -17 4 4 1.8"), turn=turn)
            for paint, turn in (("paper", -30), ("sand", 0), ("white", 30))
        )
    ),
    "twenty sides": _above(
        (
            solid("red", "H1 0 -15 13 -7.5 13 7.5 0 15"),
            trim("blush", "H0 0 -9 9 6"),
            line("ink", "M0 -15 L0 -9 M13 7.5 L9 6 0 15 M13 -7.5 L9 6 X", 1),
            line("white", "M-1.5 -1 L.3 -3 .3 4", 1.6),
        )
    ),
    "plunger": _beside(
        (
            rod("dough", "M0 -8 L-4 -48", 2.6),
            solid("red", "M-11 0 Q-11 -13 0 -13 Q11 -13 11 0 Z"),
            trim("magic", "O-13 -18 1.8 2.6 O9 -21 1.8 2.6"),
        )
    ),
    "loop": Relic(
        (
            rod("dough", "O-10 44 31", 8),
            *(at(-10, 44, flat("wood", "R-3 -35 6 8 0"), turn=turn) for turn in range(0, 360, 24)),
            line("leaf", "O-10 44 27.5", 2.4),
            rod("white", "M-42 78 L-18 78 M-36 86 L-14 86", 1.8),
        ),
        aside=_ASIDE,
    ),
    "tunnel map": Relic(
        (
            at(
                -24,
                24,
                solid("night", "R-20 -17 40 34 3"),
                line("white", "M-12 -9 L4 -9 4 1 13 1 M-10 -9 L-10 9 10 9", 1.4),
                flat("blush", "R-16 -13 10 7 1 R0 -13 8 7 1 R-14 5 12 8 1"),
                flat("magic", "R8 -3 8 7 1 R-14 -3 7 5 1"),
                flat("gold", "S11 9 5 5 2.2"),
                turn=-8,
            ),
        )
    ),
    "picture frame": Relic(
        (
            solid("gold", "R-41 10 82 72 3"),
            trim("magic", "R-34 17 68 58 1"),
            trim("leaf", "M-34 75 L-34 56 Q-20 42 0 60 Q22 46 34 58 L34 75 Z"),
            trim("fire", "O37.5 13.5 3.4 O37.5 78.5 3.4 X"),
        )
    ),
    "little worlds": Relic(
        (
            line("white", "O0 50 40 36", 1.4),
            solid("leaf", "O-34 26 10"),
            solid("blush", "O34 20 7"),
            solid("gold", "O-37 72 6.5"),
            trim("red", "P1 -39 18 -37 9 -31 16"),
        )
    ),
    "long piece": Relic(
        (at(-35, 44, *(solid("red", f"R-6 {y} 12 12 1.5") for y in (-24, -12, 0, 12)), turn=-8),),
        aside=_ASIDE,
    ),
    "followers": Relic(
        (at(-36, 26, *_FOLLOWER, turn=-10),),
        (at(-33, 83, *_FOLLOWER, turn=6),),
        _ASIDE,
    ),
    "island": Relic(
        (
            solid("magic", "O0 87 45 7"),
            solid("sand", "O0 85 34 6"),
            solid("pine", "P1 -42 74 -34 56 -39 56 -32 40 -25 56 -29 56 -22 74"),
            rod("wood", "M-32 76 L-32 84", 2),
        ),
        aside=_ASIDE,
    ),
    "two holes": Relic(
        (
            at(-35, 44, rod("slime", "O0 0 7 19", 3), flat("night", "O0 0 5 17"), turn=12),
            at(8, 89, rod("blush", "O0 0 32 5", 2.6), flat("night", "O0 0 30 3.4")),
        ),
        aside=_ASIDE,
    ),
    "campfire": _beside(
        (
            solid("fire", "M0 -4 C-17 -8 -9 -22 -6 -25 L-4 -20 Q-3 -31 3 -35 C4 -24 18 -9 0 -4 Z"),
            flat("glow", "O0 -11 3.6 5.4"),
            rod("wood", "M-11 -5 L11 -1 M11 -5 L-11 -1", 2.6),
            rod("wood", "M12 -26 L-2 -42", 1),
            solid("white", "R-7 -47 8 7 2.5"),
        )
    ),
    "wonders": Relic(
        (
            modelled(
                "sand",
                "P1 -48 90 -20 26 14 90",
                flat("dough", "P0 -20 26 16 90 -26 90"),
                line("wood", "M-48 78 L14 78 M-48 66 L14 66 M-48 54 L14 54 M-48 42 L14 42", 0.9),
            ),
            at(
                26,
                16,
                trim("fire", "H1 3 10 0 20"),
                solid("white", "M0 -16 Q9 -4 5 10 L0 10 X"),
                trim("red", "P0 5 2 10 12 5 10 X O0 -3 2.4"),
                turn=30,
            ),
        ),
        aside=_ASIDE,
    ),
    "stolen cow": Relic(
        before=(
            at(
                -22,
                77,
                rod("white", "M-8 4 L-10 10 M-4 5 L-4 11 M4 4 L6 10 M-12 -3 Q-17 -3 -16 3", 1.6),
                window("white", "R-12 -7 21 13 6", flat("night", "O-6 -4 4 O2 4 3")),
                trim("gold", "P0 6 -11 5 -17 10 -12 P0 11 -12 16 -16 15 -10"),
                trim("white", "O10.5 -7 6"),
                trim("pink", "O12 -3 4.6 3"),
                flat("ink", "O8.5 -8.5 .9 O13 -8.5 .9"),
                scale=1.35,
                turn=-18,
            ),
        )
    ),
    "crystal field": Relic(
        (
            solid("magic", "P1 -44 90 -46 62 -39 54 -33 64 -31 90"),
            solid("glass", "P1 -36 90 -33 48 -26 38 -20 50 -22 90"),
            solid("magic", "P1 22 90 30 70 38 66 40 75 34 90"),
        ),
        aside=_ASIDE,
    ),
    "catapult": _beside(
        (
            rod("dough", "M6 -10 L-6 -52", 2.8),
            solid("stone", "O-5 -62 7"),
            solid("wood", "M-15 -58 L4 -61 Q3 -50 -5 -50 Q-13 -49 -15 -58 Z"),
            rod("wood", "M-11 -8 L0 -32 11 -8 Z", 2.6),
            solid("cocoa", "O-9 -5 5.4 O9 -5 5.4"),
            flat("gold", "O-9 -5 1.6 O9 -5 1.6 O0 -31 1.8"),
        )
    ),
    "war banner": Relic(
        (
            rod("wood", "M-32 90 L-32 8 M-44 14 L-20 14", 2),
            modelled(
                "red",
                "P1 -43 14 -21 14 -21 52 -27 46 -32 55 -37 46 -43 52",
                flat("gold", "S-32 29 6 7 3.4"),
            ),
            trim("paper", "P1 -35 9 -32 1 -29 9"),
        ),
        aside=_ASIDE,
    ),
}
