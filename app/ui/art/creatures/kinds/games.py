"""Cartridges, boxes and discs, four for each genre: the bodies of whatever names no subject."""

from typing import NamedTuple

from app.poc.model.cards import Genre
from app.ui.art.creatures.kinds.kind import Kind, Spot
from app.ui.art.sketch import Drawing, at, flat, line, modelled, rod, solid, trim


class Body(NamedTuple):
    outline: str
    label: str
    markings: Drawing = ()  # clipped to the outline
    behind: Drawing = ()
    fittings: Drawing = ()  # over the outline
    top: float = 25  # where a hat sits
    eyes: float = 41
    shoulder: float = 26  # half the width at the arms
    floats: bool = False

    def kind(self, coat: Drawing, horns: Drawing) -> Kind:
        return Kind(
            colours="",
            scene="",
            torso=modelled("body", self.outline, *coat, *self.markings),
            back=(at(0, self.top, *horns), *self.behind),
            front=self.fittings,
            face=Spot(0, self.eyes),
            hat=Spot(0, self.top),
            chest=Spot(0, 70),
            shoulder=Spot(self.shoulder - 5, 56),
            legs=not self.floats,
            label=self.label,
        )


_PINS = (
    solid("iron", "R-17 78 34 8 1.5"),
    line("gold", "M2 82 L2 84 M6 82 L6 84 X", 1.8),
)
_SQUARE_LABEL = "R-15 56.5 30 22.5 4"
_ROUND_LABEL = "O0 67.5 13.5 12.5"

_ARMOURED = (
    Body(
        "H3 19 25 29 35 29 57 21 82",
        "H3 16 56.5 16 71 10 79.5",
        (trim("accent", "P0 22 20 34 20 34 52 25 48 25 36 17 26 X"), line("shade", "M-8 29 L8 29")),
        _PINS,
        (solid("iron", "P3 23 49 32 46 37 57 25 60 X"), flat("gold", "O30 53 1.4 X")),
        shoulder=28,
    ),
    Body(
        "M-30 37 Q-18 25 0 25 Q18 25 30 37 L30 77 25 82 -25 82 -30 77 Z",
        _SQUARE_LABEL,
        (
            trim("iron", "R23 20 12 70 0 X"),
            line("accent", "M24 66 L30 62 M24 72 L30 68 M24 78 L30 74 X", 2.4),
            flat("steel", "O26.5 41 1.4 X"),
        ),
        _PINS,
        shoulder=29,
    ),
    Body(
        "H2.5 25 24 25 52 20 56 20 62 26 66 26 82",
        "R-14 56.5 28 22.5 2",
        (
            trim("accent", "R-30 18 60 12 0"),
            line("ink", "M-16 25 L-19 29 M-6 25 L-9 29 M4 25 L1 29 M14 25 L11 29", 2),
            line("shade", "M18 70 L24 70 M18 74 L24 74 M18 78 L24 78 X", 1.5),
        ),
        (*_PINS, solid("iron", "R22 33 9 16 3 X")),
        top=24,
        shoulder=21,
    ),
    Body(
        "H4 16 24 31 47 31 59 18 83",
        "H2 11 56 16.5 67.5 11 79.5",
        (
            trim("steel", "P0 21 60 34 53 34 86 13 86 21 68 X"),
            flat("ink", "O25 63 1 X"),
            trim("accent", "H0 6 20 4 31"),
        ),
        (solid("accent", "P2 20 34 33 26 33 40 27 48 X"),),
        top=24,
        eyes=42,
        shoulder=29,
    ),
)

_HAUNTED = (
    Body(  # a floppy disk
        "M-27 28 Q-27 25 -24 25 L19 25 27 33 L27 76 Q28 84 31 89 Q22 90 18 83 Q15 92 9 91"
        " Q4 90 2 84 Q-3 93 -9 90 Q-13 88 -14 83 Q-21 91 -29 88 Q-27 82 -27 76 Z",
        "P1.5 -16 57 16 57 16 77 11 80 6 78 0 80.5 -6 78 -11 80 -16 77",
        (trim("steel", "R-13 20 25 11.5 1.5"), flat("ink", "R4 26 4 4 .5 R21 70 3 4 .5")),
        eyes=42,
        floats=True,
    ),
    Body(  # a melting tape
        "M-28 29 L28 29 Q32 29 32 33 L32 80 C32 86 25 86 25 80 C25 77 21 77 21 81 L21 87"
        " C21 93 13 93 13 87 C13 81 7 81 6 84 C4 89 -3 88 -4 84 C-5 81 -11 81 -11 85 L-11 88"
        " C-11 93 -19 93 -19 88 L-19 82 C-19 78 -24 78 -24 81 C-24 87 -32 87 -32 80 L-32 33"
        " Q-32 29 -28 29 Z",
        "R-13 57 26 22 2",
        (
            trim("iron", "R-34 25 68 8.5 0"),
            trim("iron", "O22.5 67 6.5 X"),
            flat("paper", "S22.5 67 6 4.4 2.4 X"),
        ),
        (line("ink", "M28 32 C42 20 30 14 27 21 C25 28 40 30 39 18", 1.8),),
        top=29,
        eyes=43,
        shoulder=31,
        floats=True,
    ),
    Body(  # a coffin of a cartridge
        "H3 15 22 29 41 18 84",
        "H2 15 57 12 80",
        (
            line("shade", "M13 26 L24.5 41 16 80 X"),
            trim("paper", "P0 6 20 13 20 32 36 30 41"),
            line("ink", "M-25 52 L-18 58 M-24 56 L-21 52.5 M-21.5 58.5 L-18.5 55", 1),
        ),
        (solid("steel", "R24 37 9 4 1 R31 34.5 4 9 1.5 X"),),
        top=22,
        shoulder=24,
    ),
    Body(  # a bitten disc in a sheet
        "M-27 50 C-27 31 -16 23 0 23 Q10 23 16 27 Q13 33 20 34 Q19 41 26 41 Q28 48 27 64"
        " C27 76 31 80 38 79 C35 90 22 91 14 87 Q8 93 0 88 Q-8 93 -14 86 Q-22 90 -28 84"
        " Q-26 70 -27 50 Z",
        _ROUND_LABEL,
        (line("light", "M-18 64 Q-20 74 -13 81 M18 64 Q20 74 13 81", 1.6),),
        top=23,
        eyes=42,
        floats=True,
    ),
)

_BIG_BOXES = (
    Body(  # a tome
        "P3 -27 26 24 26 24 82 -27 82",
        "M-14 79 L-14 65 Q-14 56 0 56 Q14 56 14 65 L14 79 Z",
        (
            trim("accent", "R-32 20 11 70 0"),
            line("gold", "M-27 33 L-22 33 M-27 37 L-22 37 M-27 71 L-22 71 M-27 75 L-22 75", 1.8),
            trim("gold", "P0 15 25 25 25 25 35 P0 15 83 25 83 25 73"),
        ),
        (
            solid("paper", "P2 -26 28 -21 21 29 21 29 77 23 82"),
            line("wood", "M-18 23.7 L26.6 23.7 26.6 76", 0.6),
            trim("red", "P0 -3 80 4 80 4 90 .5 87 -3 90"),
        ),
        top=23,
    ),
    Body(  # a collector's chest
        "M-30 79 L-30 42 Q-30 27 -14 27 L14 27 Q30 27 30 42 L30 79 Q30 82 27 82 L-27 82"
        " Q-30 82 -30 79 Z",
        "M-14 57 L14 57 14 69 Q13 78 0 81 Q-13 78 -14 69 Z",
        (
            trim("accent", "R-32 59 64 26 0"),
            trim("gold", "R-32 57 64 5 0"),
            trim("gold", "R22 20 5.5 70 0 X"),
            flat("ink", "O24.7 39 .9 O24.7 48 .9 O24.7 68 .9 O24.7 76 .9 X"),
        ),
        top=27,
        eyes=42,
        shoulder=29,
    ),
    Body(  # a steel case cut like a shield
        "M0 22 Q14 29 29 26 L29 52 Q28 76 0 87 Q-28 76 -29 52 L-29 26 Q-14 29 0 22 Z",
        "O0 67.5 12.5 12",
        (
            flat("accent", "P0 -30 58 0 64 30 58 30 90 -30 90"),
            rod("gold", "M0 22 Q14 29 29 26 L29 52 Q28 76 0 87 X", 6),
        ),
        top=26,
        eyes=42,
        shoulder=28,
    ),
    Body(  # the map that came in the box
        "M-23 28 L23 28 Q26 42 23 54 Q21 66 24 80 L-24 80 Q-21 66 -23 54 Q-26 42 -23 28 Z",
        "H3 9 56 15.5 62 15.5 73 9 79",
        (line("shade", "M14 58 L19 58 M17 74 L20 74 M18 62 L20 62 X"),),
        (solid("gold", "O31 27 3.6 O30 81 3.6 X"),),
        (solid("accent", "R-29 22.5 58 9 4"), solid("accent", "R-28 78.5 56 6.5 3")),
        top=23,
        eyes=42,
        shoulder=23,
    ),
)

_HANDHELDS = (
    Body(  # a pocket cartridge
        "P5 -25 25 17 25 17 31 25 31 25 81 -25 81",
        "R-17 56 34 22 5",
        (
            line("shade", "M-12 29.5 L9 29.5", 2),
            line("shade", "M21 64 L25 64 M21 68 L25 68 M21 72 L25 72 X", 1.4),
        ),
        shoulder=24,
    ),
    Body(  # its face is on the screen
        "M-21 23 L21 23 Q26 23 26 28 L26 68 Q26 82 12 82 L-21 82 Q-26 82 -26 77 L-26 28"
        " Q-26 23 -21 23 Z",
        "R-11.5 58.5 23 21 5",
        (
            trim("light", "R-21.5 28 43 28.5 5"),
            line("ink", "M-22 68 L-15 68 M-18.5 64.5 L-18.5 71.5", 2.6),
            trim("accent", "O16 70 2.4 O20.5 65 2.4"),
        ),
        top=23,
        eyes=39.5,
        shoulder=25,
    ),
    Body(  # a plug-in pad
        "M0 29 L16 29 C30 29 33 48 34 68 C35 84 22 85 17 81 L-17 81 C-22 85 -35 84 -34 68"
        " C-33 48 -30 29 -16 29 Z",
        "R-13 57.5 26 21 7",
        (
            line("ink", "M-27 68 L-19 68 M-23 64 L-23 72", 3),
            trim("accent", "O20.5 71 2.7 O26 65.5 2.7"),
        ),
        (solid("accent", "P4 13 31 16 24 28 28 28 39 X"),),
        top=29,
        eyes=43,
        shoulder=31,
    ),
    Body(  # a pocket pet
        "M0 22 C19 22 29 44 29 60 C29 77 15 83 0 83 C-15 83 -29 77 -29 60 C-29 44 -19 22 0 22 Z",
        "R-13.5 57 27 22 8",
        (
            trim("accent", "P0 -32 63 -24 69 -17 63 17 63 24 69 32 63 32 90 -32 90"),
            flat("white", "O18.5 73 1.8 X"),
        ),
        top=24,
        eyes=42,
        shoulder=27,
    ),
)

_PUZZLES = (
    Body(  # a disc
        "O0 53 30",
        "O0 67.5 12.5 12",
        (
            flat("light", "P0 0 56 34 56 30 72 P0 0 56 -34 50 -30 34"),
            flat("accent", "P0 0 56 30 72 25 79 P0 0 56 -30 34 -26 29"),
            flat("body", "O0 49 20 18"),
            line("shade", "O0 53 26.5", 0.8),
        ),
        top=24,
        shoulder=29,
    ),
    Body(  # a jigsaw jewel case
        "M-23 29 L-5 29 C-12 16 12 16 5 29 L23 29 Q26 29 26 32 L26 40 C39 33 39 56 26 49 L26 79"
        " Q26 82 23 82 L-23 82 Q-26 82 -26 79 L-26 74 C-15 80 -15 60 -26 66 L-26 32"
        " Q-26 29 -23 29 Z",
        "R-13.5 57.5 28 21.5 4",
        (line("light", "M19 64 L23 60 M19 70 L23 66", 1.4),),
        top=23,
        eyes=42.5,
        shoulder=25,
    ),
    Body(  # falling blocks
        "H2.5 30 27 30 56 17 56 17 83",
        "R-13 58 26 21.5 2",
        (
            trim("accent", "R17 46 14 11 0 R-31 26 11 10 0"),
            line("light", "M20 54 L20 49 27 49 M-28 33 L-28 30 -23 30"),
        ),
        top=27,
        shoulder=22,
    ),
    Body(  # a jewel
        "H3 18 26 32 44 14 84",
        "H2 14.5 57 10.5 80",
        (
            flat("light", "P0 -18 26 -32 44 -23 46 -13 31 13 31 18 26"),
            flat("accent", "P0 32 44 23 46 12 84 16 84 X"),
            line("ink", "M32 44 L23 46 12.5 83 X", 0.8),
        ),
        top=26,
        eyes=42,
        shoulder=25,
    ),
)

_BRICKS = line(
    "shade", "M17 62 L30 62 M17 69 L30 69 M17 76 L30 76 M22 62 L22 69 M25 69 L25 76 X", 1
)
_GATE = "M-13.5 80 L-13.5 67 Q-13.5 56 0 56 Q13.5 56 13.5 67 L13.5 80 Z"
_BOARD_GAMES = (
    Body(  # a box with battlements for a lid
        "H1.5 6 23 6 30 16 30 16 23 29 23 29 53 26 53 26 82",
        "R-14 57 28 22 2",
        (trim("accent", "R-30 54.5 60 30 0"), flat("paper", "R16 62 5 7 0 R21 69 5 7 0 X")),
        top=24,
        eyes=40,
    ),
    Body(  # a keep with two towers
        "H1.5 5 27 5 31 10 31 10 27 20 27 20 35 30 35 30 82",
        _GATE,
        (_BRICKS, flat("ink", "R24 42 2.6 7 1.3 X")),
        fittings=(solid("accent", "P1.5 17 36 25.5 17 34 36 X"),),
        top=28,
        eyes=42,
        shoulder=29,
    ),
    Body(  # a rook
        "H2 5 21 5 27 14 27 14 21 25 21 25 33 22 37 21 68 29 76 29 83",
        "M-13 57 L13 57 13 76 0 81 -13 76 Z",
        (trim("accent", "R-32 74 64 12 0"), trim("accent", "R-32 18 64 12.5 0")),
        top=22,
        eyes=42,
        shoulder=21,
    ),
    Body(  # a chessboard that folds into a fort
        "H1.5 8 26 8 31 14 31 14 26 23 26 23 31 32 45 32 66 22 82",
        "H2 11 56 16.5 67.5 11 79.5",
        (
            flat("paper", "R-34 60 68 30 0"),
            flat("accent", "R8 60 8 8 0 R24 60 8 8 0 R16 68 8 8 0 R8 76 8 8 0 R24 76 8 8 0 X"),
            line("ink", "M-34 60 L34 60"),
        ),
        top=27,
        eyes=42,
        shoulder=31,
    ),
)

BODIES: dict[Genre, tuple[Body, ...]] = {
    "fps": _ARMOURED,
    "horror": _HAUNTED,
    "rpg": _BIG_BOXES,
    "platformer": _HANDHELDS,
    "puzzle": _PUZZLES,
    "strategy": _BOARD_GAMES,
}
