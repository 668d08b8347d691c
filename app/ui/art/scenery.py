"""Scenes. x runs from 0 to 100 and repeats; the floor is from y = 0 down to 17, the sky up to -83.

The creature hides the middle, so whatever tells the place stands at the sides.
"""

from typing import NamedTuple

from app.ui.art.sketch import Drawing, at, flat, line


class Scene(NamedTuple):
    skies: str  # those that a seed picks from
    floor: str  # a paint
    scenery: Drawing
    outdoors: bool = True  # so that night falls on it for a Horror card
    heavens: Drawing = ()  # a sun, moon or planet: behind the scenery, and never repeated


_CLOUDS = flat(
    "mist", "R2 -58 26 7 3.5 O12 -59 6 O19 -58 4.6 R70 -70 26 7 3.5 O80 -71 6 O87 -70 4.4"
)
_STARS = flat(
    "lamp",
    "S8 -50 4 3 1 S28 -74 4 2.4 .8 S62 -77 4 2 .7 S93 -42 4 3 1 O16 -34 .8 O45 -72 .8 O96 -76 .8"
    " O86 -26 .8 O4 -20 .7",
)
_HILLS = flat("far", "M0 0 L0 -20 Q18 -34 40 -14 Q70 -38 100 -20 L100 0 Z")
_PINE = "H0 0 -50 8 -33 4 -33 11 -17 6 -17 13 -4 2 -4 2 0"
_PALM = (
    line("wood", "M0 2 Q-2 -24 4 -44", 3.4),
    flat(
        "pine",
        "M4 -44 Q-8 -56 -16 -40 Q-6 -46 4 -44 Q-8 -42 -8 -30 Q0 -38 4 -44 Q14 -58 24 -42"
        " Q14 -46 4 -44 Q18 -42 16 -30 Q10 -38 4 -44 Z",
    ),
)
_PEAKS = flat("far", "P1 -16 0 12 -56 44 0 P1 56 0 88 -62 120 0 P1 24 0 50 -36 76 0")
_SNOWCAPS = flat(
    "white",
    "P1 12 -56 20 -42 15 -44 11 -39 8 -44 4 -41 P1 88 -62 96 -46 91 -49 87 -43 84 -49 79 -45",
)
_WAVES = line(
    "mist", "M2 6 Q6 2 10 6 Q14 10 18 6 M80 9 Q84 5 88 9 Q92 13 96 9 M84 -3 Q88 -6 92 -3", 1.4
)
_BRICKS = line(
    "far",
    "M0 -14 L100 -14 M0 -28 L100 -28 M0 -42 L100 -42 M0 -56 L100 -56 M0 -70 L100 -70 M10 0 L10 -14"
    " M90 0 L90 -14 M20 -14 L20 -28 M80 -14 L80 -28 M30 -56 L30 -70 M70 -56 L70 -70 M50 -70"
    " L50 -84",
)
_MOON = (flat("mist", "O81 -63 16"), flat("lamp", "O81 -63 11"))

SCENES = {
    "meadow": Scene(
        "noon lagoon peach",
        "leaf",
        (
            _CLOUDS,
            _HILLS,
            line("pine", "M7 4 L7 -12 M17 6 L17 -4 M92 5 L92 -14 M83 4 L83 -5", 1.4),
            flat("white", "S7 -14 6 5.4 3.4 S83 -6 6 4 2.6"),
            flat("blush", "S17 -5 6 4 2.6 S92 -16 6 5.4 3.4"),
            flat("gold", "O7 -14 1.8 O17 -5 1.4 O92 -16 1.8 O83 -6 1.4"),
        ),
    ),
    "forest": Scene(
        "noon lemon peach",
        "leaf",
        (
            *(at(x, 0, flat("far", _PINE), scale=1.4) for x in (22, 50, 76)),
            flat("far", "R0 -8 100 8 0"),
            *(
                at(x, 5, flat("wood", "R-2 -6 4 6 0"), at(0, -1, flat("pine", _PINE)), scale=size)
                for x, size in ((7, 1.15), (93, 1.3))
            ),
            flat("paper", "R15 7 2 4 0"),
            flat("red", "M12 8 Q16 1 20 8 Z"),
        ),
    ),
    "jungle": Scene(
        "meadow lemon lagoon",
        "pine",
        (
            flat(
                "far",
                "M0 0 L0 -36 Q16 -50 30 -26 Q50 -38 72 -26 Q84 -52 100 -36 L100 0 Z O20 -84 22 12"
                " O78 -84 24 13",
            ),
            line("pine", "M26 -84 Q30 -70 24 -60 M72 -84 Q68 -74 72 -66", 1.6),
            at(6, 0, *_PALM),
            at(90, 0, *_PALM, scale=1.2),
            flat("leaf", "M0 6 Q0 -14 14 -16 Q14 -2 0 6 Z M100 6 Q100 -16 84 -16 Q86 0 100 6 Z"),
        ),
    ),
    "farm": Scene(
        "noon lemon",
        "dough",
        (
            _CLOUDS,
            _HILLS,
            flat("red", "P0 0 0 0 -28 4 -38 13 -43 22 -38 26 -28 26 0"),
            line("white", "M6 0 L6 -18 20 -18 20 0 M6 -18 L20 0 M20 -18 L6 0 M11 -31 L15 -31", 1.4),
            line(
                "paper",
                "M70 -12 L100 -12 M70 -6 L100 -6 M78 -16 L78 0 M87 -16 L87 0 M96 -16 L96 0",
                2.2,
            ),
            line("wood", "M0 7 L100 7 M0 13 L100 13", 1),
        ),
    ),
    "desert": Scene(
        "peach lemon ember",
        "sand",
        (
            flat("far", "P1 62 0 88 -34 114 0 P2 -8 0 0 -26 22 -26 32 0"),
            line("pine", "M10 3 L10 -36 M10 -12 Q2 -12 2 -24 M10 -18 Q18 -18 18 -29", 4.6),
        ),
        heavens=(flat("lamp", "O80 -62 10"),),
    ),
    "beach": Scene(
        "noon peach",
        "sand",
        (
            flat("sea", "R0 -16 100 16 0"),
            line("white", "M0 0 Q12 3 25 0 Q50 3 75 0 Q88 3 100 0", 2),
            at(7, 2, *_PALM, scale=1.1),
            flat("red", "S90 8 5 5 2.4"),
        ),
        heavens=(flat("lamp", "O80 -64 9"),),
    ),
    "sea": Scene(
        "noon sunset peach",
        "sea",
        (
            _CLOUDS,
            flat(
                "sea",
                "M0 1 L0 -14 Q8 -8 12 -18 Q18 -8 25 -14 L75 -14 Q82 -8 88 -19 Q92 -8 100 -14 L100 1"
                " Z",
            ),
            line(
                "white", "M80 -46 Q83 -50 86 -46 Q89 -50 92 -46 M6 -36 Q8 -39 11 -36 Q13 -39 16 -36"
            ),
            _WAVES,
        ),
    ),
    "lake": Scene(
        "noon peach lavender",
        "magic",
        (
            _CLOUDS,
            _HILLS,
            line("pine", "M5 8 L4 -22 M11 8 L13 -16 M94 8 L95 -24", 1.4),
            line("cocoa", "M4 -22 L4 -29 M13 -16 L13.5 -22 M95 -24 L95 -31", 3.4),
            flat("leaf", "O84 9 8 2.6"),
        ),
    ),
    "underwater": Scene(
        "deep lagoon",
        "sand",
        (
            flat("mist", "P0 24 -90 36 -90 14 0 6 0 P0 60 -90 68 -90 74 0 58 0"),
            line("pine", "M6 4 Q0 -8 7 -18 Q12 -28 5 -40 M14 4 Q19 -6 14 -16", 3.4),
            line("blush", "M91 4 L91 -24 M91 -6 Q83 -8 83 -17 M91 -11 Q98 -13 98 -20", 3.4),
            line("white", "O88 -44 3.4 O94 -55 2.2 O85 -64 2.8 O12 -54 2.4", 0.9),
        ),
        outdoors=False,
    ),
    "swamp": Scene(
        "swamp meadow",
        "olive",
        (
            flat(
                "near",
                "P2 2 0 6 -50 -4 -70 14 -58 30 -66 14 -46 16 0"
                " P2 84 0 88 -44 72 -62 90 -54 102 -70 96 -44 100 0",
            ),
            line("leaf", "M20 -58 L20 -42 M25 -62 L25 -50 M80 -54 L80 -40", 1.6),
            flat("mist", "R0 -9 100 6 3"),
            flat("leaf", "O10 8 9 2.6 O90 10 8 2.4"),
            flat("lamp", "O22 -28 1.2 O80 -24 1.2 O94 -32 1"),
        ),
    ),
    "snow": Scene(
        "frost lavender",
        "white",
        (
            _PEAKS._replace(paint="stone"),
            _SNOWCAPS,
            *(at(x, 2, flat("pine", _PINE), scale=0.62) for x in (7, 93)),
            flat(
                "white",
                "O24 -66 1.6 O40 -76 1.3 O66 -72 1.6 O76 -56 1.3 O95 -74 1.5 O20 -28 1.4"
                " O82 -28 1.4",
            ),
        ),
    ),
    "mountain": Scene(
        "noon sunset lemon",
        "olive",
        (_CLOUDS, _PEAKS._replace(paint="rock"), _SNOWCAPS, flat("stone", "O8 4 8 5 O92 6 6 4")),
    ),
    "volcano": Scene(
        "ember blood",
        "night",
        (
            flat("rock", "P1 -18 0 6 -46 18 -46 42 0 P1 62 0 84 -38 94 -38 118 0"),
            flat(
                "fire",
                "P2 5 -47 19 -47 19 -32 14 -38 10 -24 7 -38 2 -34"
                " P2 83 -39 95 -39 96 -26 90 -32 85 -22 O8 -56 2.4 O17 -61 1.8 O88 -49 2.2",
            ),
            line("fire", "M0 8 L10 6 18 11 M82 7 L90 11 100 8", 2),
        ),
        outdoors=False,
    ),
    "cave": Scene(
        "abyss witching slate",
        "iron",
        (
            flat(
                "near",
                "P1 0 -90 100 -90 100 -44 93 -70 86 -52 79 -74 50 -80 26 -73 19 -56 13 -70 6 -42 0"
                " -62 P1 0 0 7 -26 15 0 P1 82 0 94 -30 102 0",
            ),
            flat("magic", "P0 10 4 9 -10 13 -15 17 -9 15 4 P0 84 5 80 -6 83 -11 88 -7 89 5"),
        ),
        outdoors=False,
    ),
    "city": Scene(
        "noon sunset peach",
        "stone",
        (
            flat(
                "far",
                "R12 -62 14 62 0 R18 -70 1.5 9 0 R32 -40 14 40 0 R52 -50 14 50 0 R72 -58 13 58 0",
            ),
            flat("near", "R0 -44 16 44 0 R17 -24 12 24 0 R83 -48 17 48 0"),
            flat(
                "lamp",
                "R3 -39 3.4 4 0 R9.5 -39 3.4 4 0 R3 -30 3.4 4 0 R9.5 -21 3.4 4 0 R3 -12 3.4 4 0"
                " R86 -43 3.4 4 0 R93 -34 3.4 4 0 R86 -25 3.4 4 0 R93 -25 3.4 4 0 R93 -16 3.4 4 0",
            ),
        ),
    ),
    "road": Scene(
        "noon peach sunset",
        "iron",
        (
            _CLOUDS,
            _HILLS,
            flat("white", "R0 -5 100 5 0 R2 8 14 2 0 R43 8 14 2 0 R84 8 14 2 0"),
            flat("red", "R0 -5 8 5 0 R16 -5 8 5 0 R76 -5 8 5 0 R92 -5 8 5 0"),
            flat("night", "R8 -26 2 22 0 R4 -46 10 22 3"),
            flat("red", "O9 -41 2.6"),
            flat("leaf", "O9 -30 2.6"),
        ),
    ),
    "castle": Scene(
        "noon lavender sunset",
        "leaf",
        (
            _CLOUDS,
            flat(
                "stone",
                "P0 2 0 2 -38 20 -38 20 -20 80 -20 80 -40 78 -40 78 -50 83 -50 83 -46 87 -46 87"
                " -50 91 -50 91 -46 95 -46 95 -50 100 -50 100 -40 98 -40 98 0",
            ),
            flat("red", "P0 -1 -38 11 -56 23 -38"),
            flat("night", "R8.5 -30 5 9 2.5 R86.5 -34 5 9 2.5"),
        ),
    ),
    "dungeon": Scene(
        "slate abyss witching",
        "iron",
        (
            _BRICKS,
            flat("mist", "O9 -44 9 O91 -44 9"),
            flat("cocoa", "P0 7 -38 11 -38 9 -26 P0 89 -38 93 -38 91 -26"),
            flat(
                "lamp",
                "M9 -53 C17 -40 1 -33 9 -53 Z M91 -53 C99 -40 83 -33 91 -53 Z O9 -41 3.4"
                " O91 -41 3.4",
            ),
        ),
        outdoors=False,
    ),
    "ruins": Scene(
        "lemon peach lagoon",
        "sand",
        (
            _HILLS,
            flat(
                "paper",
                "R4 -50 11 50 0 R1 -55 22 5 0 R1 -3 17 4 0 P0 85 0 85 -34 89 -30 92 -38 96 -33 96 0"
                " R82 -3 17 4 0",
            ),
            line(
                "dough",
                "M7.5 -48 L7.5 -5 M11.5 -48 L11.5 -5 M88.5 -27 L88.5 -5 M92.5 -29 L92.5 -5",
                0.9,
            ),
            flat("pine", "O16 -54 6 3 O84 0 6 4"),
        ),
    ),
    "graveyard": Scene(
        "witching midnight swamp pumpkin",
        "night",
        (
            flat("near", "P0 5 0 8 -34 0 -48 9 -40 11 -62 14 -42 24 -52 14 -32 16 0"),
            flat("stone", "R0 -15 13 19 6 R89 -24 4 28 0 R84 -19 14 4 0"),
            flat("mist", "R0 2 100 4 2"),
        ),
        heavens=_MOON,
    ),
    "night": Scene(
        "midnight witching abyss", "night", (_STARS, _HILLS._replace(paint="near")), heavens=_MOON
    ),
    "space": Scene(
        "midnight witching",
        "stone",
        (_STARS, flat("iron", "O10 7 7 2.2 O88 10 8 2.4 O78 3 4 1.2")),
        heavens=(
            flat("fire", "O84 -62 9"),
            line("lamp", "M75 -62 C60 -52 104 -62 98 -68", 1.4),
            flat("magic", "O10 -36 5"),
        ),
        outdoors=False,
    ),
    "sky": Scene(
        "noon rose lavender",
        "white",
        (
            _CLOUDS,
            flat("mist", "O6 -14 15 O94 -18 16"),
            flat("white", "O2 -2 11 O18 1 9 O50 2 14 8 O80 1 9 O96 -4 12"),
        ),
    ),
    "home": Scene(
        "plaster rose lagoon",
        "wood",
        (
            flat("mist", "R0 -22 100 22 0"),
            flat("white", "R76 -64 22 28 1"),
            flat("magic", "R78 -62 8 11 0 R88 -62 8 11 0 R78 -49 8 11 0 R88 -49 8 11 0"),
            flat("cocoa", "R8 -34 2 36 0 R3 0 12 3 1"),
            flat("lamp", "P1 4 -48 14 -48 18 -33 0 -33"),
        ),
        outdoors=False,
    ),
    "kitchen": Scene(
        "lagoon plaster noon",
        "paper",
        (
            line(
                "mist",
                "M0 -30 L100 -30 M0 -44 L100 -44 M0 -58 L100 -58 M0 -72 L100 -72 M10 -20 L10 -90"
                " M30 -20 L30 -90 M70 -20 L70 -90 M90 -20 L90 -90",
            ),
            flat("wood", "R0 -18 100 18 0"),
            flat("white", "R0 -21 100 4 0"),
            flat("red", "R2 -33 15 12 2 R0 -35 19 2.4 1"),
            flat("iron", "O87 -46 7 R86 -66 2 14 0 R95 -66 1.4 16 0 O95.7 -49 2.6"),
            flat("dough", "R0 0 12 8 0 R12 8 12 9 0 R88 0 12 8 0 R76 8 12 9 0"),
        ),
        outdoors=False,
    ),
    "library": Scene(
        "plaster slate",
        "wood",
        (
            flat("cocoa", "R0 -72 22 72 0 R78 -72 22 72 0"),
            flat(
                "red",
                "R2 -50 4 13 0 R12 -32 4 13 0 R7 -14 4 12 0 R81 -68 4 13 0 R92 -50 4 13 0"
                " R82 -32 4 13 0",
            ),
            flat(
                "sea",
                "R7 -48 4 11 0 R2 -31 4 12 0 R13 -15 5 13 0 R87 -66 4 11 0 R81 -49 5 12 0"
                " R93 -14 4 12 0",
            ),
            flat(
                "gold",
                "R12 -51 5 14 0 R7 -33 4 14 0 R2 -13 4 11 0 R92 -69 5 14 0 R87 -48 4 11 0"
                " R88 -33 8 14 0",
            ),
            line(
                "dough",
                "M0 -54 L22 -54 M0 -36 L22 -36 M0 -18 L22 -18 M78 -54 L100 -54 M78 -36 L100 -36"
                " M78 -18 L100 -18",
                2,
            ),
        ),
        outdoors=False,
    ),
    "lab": Scene(
        "lagoon frost slate",
        "steel",
        (
            flat("glass", "R3 -52 15 48 6"),
            flat("slime", "R3 -38 15 34 0"),
            flat("iron", "R1 -56 19 6 2 R1 -6 19 7 1 R78 -60 21 17 2 R80 -24 20 24 1"),
            line("slime", "M80 -51 L85 -51 87 -56 90 -47 92 -51 97 -51"),
            flat("white", "O8 -28 1.8 O13 -18 1.3"),
            flat("red", "O86 -18 1.8 O93 -18 1.8"),
        ),
        outdoors=False,
    ),
    "factory": Scene(
        "slate ember peach",
        "iron",
        (
            flat("far", "S10 -40 9 17 13 S90 -60 8 14 10.5 S92 -28 7 10 7"),
            flat("mist", "O10 -40 5 O90 -60 4 O92 -28 3"),
            line("near", "M0 -12 L20 -12 20 -66 60 -66 60 -90", 4),
            flat("gold", "R0 -2 100 4 0"),
            line("night", "M4 1 L7 -1 M14 1 L17 -1 M84 1 L87 -1 M94 1 L97 -1", 2),
        ),
        outdoors=False,
    ),
    "stadium": Scene(
        "noon deep sunset",
        "leaf",
        (
            flat("near", "R0 -32 100 32 0 R88 -58 2 28 0"),
            flat("lamp", "R81 -66 16 9 2"),
            flat("gold", "O4 -26 2.4 O16 -26 2.4 O10 -18 2.4 O84 -26 2.4 O96 -26 2.4 O90 -18 2.4"),
            flat("blush", "O10 -26 2.4 O4 -18 2.4 O16 -18 2.4 O90 -26 2.4 O84 -18 2.4 O96 -18 2.4"),
            flat("white", "R0 -11 100 6 0 R0 8 100 1.4 0"),
        ),
    ),
    "stage": Scene(
        "witching midnight",
        "dough",
        (
            flat("mist", "P0 30 -90 38 -90 86 4 30 4 P0 62 -90 70 -90 70 4 14 4"),
            flat(
                "red",
                "M0 -90 L26 -90 Q22 -46 7 -30 L13 2 0 2 Z M100 -90 L74 -90 Q78 -46 93 -30"
                " L87 2 100 2 Z",
            ),
            flat("lamp", "R0 -32 9 3 1 R91 -32 9 3 1 O8 13 2 O22 13 2 O78 13 2 O92 13 2"),
        ),
        outdoors=False,
    ),
    "candy": Scene(
        "rose lavender lagoon",
        "pink",
        (
            _HILLS,
            line("white", "M10 2 L10 -34 M95 2 L95 -34 C95 -46 82 -46 82 -35", 3),
            flat("gold", "O10 -40 10"),
            line(
                "red",
                "M10 -40 C15 -42 14 -34 9 -35 C2 -37 6 -48 14 -46 M95 -6 L95 -9 M95 -17 L95 -20"
                " M95 -28 L95 -31 M90 -42.5 L87 -42.5",
                2.6,
            ),
        ),
    ),
}
