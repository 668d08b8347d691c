"""Costumes, each of which fits every kind."""

from typing import NamedTuple

from app.ui.art.sketch import Drawing, Part, at, flat, line, modelled, rod, solid, trim


class Costume(NamedTuple):
    hat: Drawing = ()  # around the top of the head, which is about 40 wide
    clothes: Drawing = ()  # around the chest, and clipped to the torso
    collar: Drawing = ()  # around the chest too, but not clipped
    back: Drawing = ()  # the same, behind the torso
    mask: Drawing = ()  # around the eyes, under them
    glasses: Drawing = ()  # over them
    beard: Drawing = ()
    sleeve: str = ""  # a paint
    prop: str = ""  # held, unless the look names another
    scene: str = ""
    winged: bool = False


def _coat(paint: str) -> Part:
    return trim(paint, "M-60 -15 Q-20 -15 0 -11 Q20 -15 60 -15 L60 40 -60 40 Z")


def _belt(paint: str) -> Part:
    return trim(paint, "R-60 4 120 4.5 0")


def _cape(paint: str) -> Drawing:
    return (solid(paint, "M0 -16 L12 -16 Q26 -4 30 16 Q22 13 17 17 L0 16 X"),)


def _dome(paint: str, *markings: Part) -> Part:
    return modelled(paint, "M-21 5 C-22 -17 22 -17 21 5 Q0 2 -21 5 Z", *markings)


def _peaked(paint: str, *badge: Part) -> Drawing:
    return (
        solid(paint, "M-17 2 L-22 -7 Q0 -19 22 -7 L17 2 Z"),
        solid("night", "M-18 1 L18 1 Q14 8 0 7.5 Q-14 8 -18 1 Z"),
        *badge,
    )


_SHIRT_FRONT = trim("white", "H0 9 -14 0 3")
_BOW_TIE = (trim("accent", "P1.5 0 -8 8 -12 8 -4 X"), trim("accent", "O0 -8 2.2"))
_TIE = trim("red", "H.5 2.4 -11 1.4 -8 3 -2 0 1")
_KERCHIEF = (solid("accent", "M-15 -13 Q0 -8 15 -13 Q10 -4 0 -1 Q-10 -4 -15 -13 Z"),)
_SCARF = (solid("accent", "P1 -15 -9 -7 -8 -10 5 -18 3"), solid("accent", "R-17 -13 34 7 3.5"))
_DUNGAREES = trim(
    "pine", "P0 -11 -20 -7 -20 -7 -5 7 -5 7 -20 11 -20 11 3 60 3 60 40 -60 40 -60 3 -11 3"
)
_EYE_MASK = "M0 -5 Q12 -12 22 -6 L23 4 Q12 12 0 5 X"
_SHADES = (
    trim("ink", "M1.5 -5 L20 -6 Q20 7 11 7 Q3 7 1.5 -3 L0 -3 0 -5 X"),
    line("white", "M7 1 L11 -3 M-14 1 L-10 -3", 1.2),
)
_GOGGLES = (
    trim("night", "R-21 -3 42 4 1"),
    solid("gold", "O8 -2 7 6 X"),
    trim("glass", "O8 -2 4.4 3.6 X"),
)
_WRAPS = "M-60 -10 L60 -2 M-60 6 L60 -8 M-60 4 L60 14 M-60 20 L60 6"

NECKWEAR: tuple[Drawing, ...] = ((), (), _BOW_TIE, _KERCHIEF, _SCARF)

COSTUMES = {
    "knight": Costume(
        hat=(
            solid("accent", "M-2 -9 C-4 -24 14 -24 22 -12 Q12 -15 5 -8 Z"),
            modelled("steel", "M0 -12 C14 -12 23 -4 23 14 L19 12 17 4 0 4 X"),
            solid("stone", "H2 0 -6 19 -3 19 4 0 7"),
            line("ink", "M3 -1.5 L3 3 M8 -1 L8 2.5 M13 -.5 L13 2 X", 1.5),
        ),
        clothes=(_coat("steel"), line("iron", "M0 -11 L0 2 M-60 -2 Q0 2 60 -2", 1), _belt("wood")),
        sleeve="steel",
        prop="sword",
        scene="castle",
    ),
    "wizard": Costume(
        hat=(
            solid("sea", "O0 3 27 5"),
            modelled(
                "sea", "M-15 2 L-5 -16 Q-10 -17 -17 -12 Q-9 -25 3 -19 Q10 -12 15 2 Q0 5 -15 2 Z"
            ),
            flat("glow", "S2 -6 5 4.6 2"),
        ),
        clothes=(_coat("sea"), flat("glow", "S12 -2 4 3 1.2 S-12 0 4 3 1.2"), _belt("gold")),
        sleeve="sea",
        prop="staff",
        scene="library",
    ),
    "witch": Costume(
        hat=(
            solid("dusk", "O0 3 29 5"),
            modelled(
                "dusk", "M-14 2 Q-9 -17 3 -20 Q15 -21 20 -11 Q12 -14 9 -11 L14 2 Q0 5 -14 2 Z"
            ),
            trim("fire", "P0 -12.4 -3.5 12 -3.5 14 2 0 3.5 -14 2"),
            trim("gold", "R-3 -3.6 6 6.6 1"),
        ),
        clothes=(_coat("dusk"), _belt("night")),
        sleeve="dusk",
        prop="broom",
        scene="night",
    ),
    "pirate": Costume(
        hat=(
            solid("night", "M0 -16 C12 -16 12 -6 28 -5 Q26 7 0 4 X"),
            line("gold", "M0 -13 C10 -13 11 -4 24 -2.5 X"),
            line("white", "M-5 1 L5 -3 M5 1 L-5 -3", 1.2),
            flat("white", "O0 -6 3.6 3.2"),
            flat("ink", "O1.4 -6 .9 X"),
        ),
        clothes=(
            _coat("white"),
            line("red", "M-60 -7 L60 -7 M-60 0 L60 0", 3.4),
            trim("night", "R-60 5 120 30 0"),
        ),
        glasses=(line("ink", "M-24 2 L-2 -11", 1.6), flat("ink", "O-10.5 0 7.6 8")),
        prop="cutlass",
        scene="sea",
    ),
    "ninja": Costume(
        hat=(
            solid("red", "P1 -19 2 -33 -5 -30 2 -34 9"),
            _dome("night"),
            solid("red", "R-22 0 44 6 2"),
            trim("steel", "R-6 0 12 6 1"),
        ),
        clothes=(_coat("night"), line("iron", "M-9 -12 L5 4 M9 -12 L0 -2", 1.6), _belt("red")),
        beard=(
            solid("night", "M0 5 Q10 9 23 7 Q18 20 0 25 X"),
            line("iron", "M0 12 Q7 15 15 12 M0 18 Q4 19 8 17.5 X", 1),
        ),
        sleeve="night",
        prop="shuriken",
        scene="night",
    ),
    "samurai": Costume(
        hat=(
            solid("red", "M0 -6 L18 -4 29 10 21 12 17 4 0 4 X"),
            _dome("night"),
            solid("gold", "M0 -3 Q10 -5 13 -19 Q19 -1 0 3 X"),
            trim("red", "O0 0 3"),
        ),
        clothes=(
            _coat("red"),
            line("gold", "M-60 -5 L60 -5 M-60 0 L60 0 M-60 11 L60 11", 1),
            _belt("night"),
        ),
        sleeve="red",
        prop="katana",
        scene="mountain",
    ),
    "viking": Costume(
        hat=(
            solid("paper", "M15 -5 Q26 -5 26 -17 Q37 0 18 4 Z X"),
            _dome("steel"),
            trim("gold", "R-22 1 44 5 2 R-2.5 -12 5 13 1"),
        ),
        clothes=(_coat("wood"), _belt("cocoa")),
        collar=(solid("paper", "H1 18 -14 20 -7 14 -8 11 -3 6 -6 0 -2"),),
        prop="axe",
        scene="snow",
    ),
    "centurion": Costume(
        hat=(
            solid("red", "M-9 -6 L-20 -12 Q0 -30 20 -12 L9 -6 Z"),
            line("mouth", "M0 -10 L0 -18 M6 -10 L11 -16 X", 1),
            modelled(
                "dough",
                "M0 -11 C14 -11 22 -4 23 18 L18 16 17 4 0 7 X",
                line("cocoa", "M0 1 L24 -1 X", 1.4),
            ),
        ),
        clothes=(_coat("dough"), trim("red", "R-60 6 120 30 0")),
        back=_cape("red"),
        prop="spear",
        scene="ruins",
    ),
    "cowboy": Costume(
        hat=(
            modelled("wood", "M0 -11 Q8 -18 12 -12 L15 2 0 2 X", trim("cocoa", "R-20 -4 40 6 0")),
            solid("wood", "M0 0 Q22 2 30 -7 Q32 8 0 7 X"),
        ),
        clothes=(trim("cocoa", "P0 7 -15 60 -15 60 5 9 5 X"), trim("sea", "R-60 5 120 30 0")),
        collar=(_KERCHIEF[0]._replace(paint="red"),),
        prop="lasso",
        scene="desert",
    ),
    "chef": Costume(
        hat=(
            modelled("white", "O0 -12 10 8 O11 -9 8 7 R0 -8 14 10 0 X U"),
            solid("white", "R-15 -1 30 6 1.5"),
        ),
        clothes=(_coat("white"), flat("ink", "O10 -2 1 O10 4 1 X")),
        collar=(trim("red", "P1 -11 -12 11 -12 3 -7 6 -2 0 -5 -6 -2 -3 -7"),),
        sleeve="white",
        prop="pan",
        scene="kitchen",
    ),
    "king": Costume(
        hat=(
            solid("gold", "H1 0 -16 8 -5 19 -13 16 4"),
            trim("white", "O0 -16 2.4 O19 -13 2.4 X"),
            trim("red", "H.5 0 -6 3 -2 0 2"),
        ),
        clothes=(
            trim("red", "P0 6 -15 60 -15 60 40 9 40 X"),
            trim("white", "P0 5 -15 13 -15 13 40 7.5 40 X"),
            flat("ink", "O9.5 -6 .7 1.2 O10 1 .7 1.2 O10 9 .7 1.2 X"),
        ),
        collar=(line("gold", "M-7 -10 Q0 -4 7 -10", 2),),
        back=_cape("red"),
        sleeve="red",
        prop="sceptre",
        scene="castle",
    ),
    "princess": Costume(
        hat=(solid("gold", "H1 0 -13 5 -3 12 -7 14 3 0 1"), trim("blush", "O0 -3 2.6")),
        clothes=(_coat("blush"), trim("pink", "M0 0 L12 24 -12 24 Z")),
        collar=(trim("white", "O0 -7 2 O4.4 -8 2 O8.6 -9.5 2 X"),),
        back=(solid("blush", "M0 -4 L14 -4 Q26 4 28 15 Q14 19 0 17 X"),),
        sleeve="pink",
        scene="castle",
    ),
    "astronaut": Costume(
        clothes=(_coat("white"), trim("red", "R-14 -4 5 4 1"), trim("sea", "R9 -4 5 4 1")),
        collar=(solid("steel", "R-17 -12 34 5 2.5"),),
        back=(solid("steel", "R-25 -14 50 22 4"),),
        glasses=(
            rod("steel", "M24 -19 L29 -29", 1.2),
            trim("red", "O29.5 -30 2.6"),
            flat("visor", "O0 -2 31 27"),
            rod("white", "O0 -2 31 27", 2.6),
            line("white", "M-23 -10 Q-20 -19 -11 -22", 2.4),
        ),
        sleeve="white",
        scene="space",
    ),
    "diver": Costume(
        clothes=(_coat("night"), line("gold", "M13 -14 L13 20 X", 2.4)),
        back=(solid("gold", "R13 -17 12 27 6 X"),),
        glasses=(
            rod("fire", "M6 14 Q27 18 26 0 L26 -24", 2.6),
            flat("visor", "R-20 -9.5 40 18 8"),
            rod("gold", "R-20 -9.5 40 18 8", 1.8),
        ),
        sleeve="night",
        scene="underwater",
    ),
    "detective": Costume(
        hat=(
            solid("dough", "M0 -2 L18 -2 28 6 Q14 8 0 5 X"),
            _dome("dough", line("wood", "M0 -14 L0 6 M11 -14 L11 6 M0 -3 L24 -3 X", 1.2)),
            trim("wood", "P1 0 -12 7 -16 6 -10 X"),
        ),
        clothes=(_coat("sand"), trim("dough", "P0 0 0 4 -12 14 -12 11 -4 X"), _belt("wood")),
        sleeve="sand",
        prop="magnifier",
        scene="city",
    ),
    "spy": Costume(
        hat=(
            modelled("night", "M0 -11 Q9 -17 13 -11 L16 2 0 2 X", trim("red", "R-20 -3 40 5 0")),
            solid("night", "O0 3 26 3.6"),
        ),
        clothes=(_coat("night"), _SHIRT_FRONT),
        collar=_BOW_TIE,
        glasses=_SHADES,
        sleeve="night",
        scene="city",
    ),
    "clerk": Costume(
        clothes=(_coat("iron"), _SHIRT_FRONT),
        collar=(_TIE,),
        glasses=(line("ink", "R2.6 -7 16 14 4 M0 -2 L2.6 -2 X", 1.7),),
        sleeve="iron",
        prop="briefcase",
        scene="city",
    ),
    "gentleman": Costume(
        hat=(
            modelled("night", "H2 14 -19 12 2", trim("red", "R-16 -5 32 6 0")),
            solid("night", "R-21 0 42 5 2.5"),
        ),
        clothes=(_coat("night"), _SHIRT_FRONT),
        collar=_BOW_TIE,
        glasses=(line("gold", "O10.5 0 8.2 M18 3 Q22 12 19 20", 1.4),),
        sleeve="night",
        scene="stage",
    ),
    "thief": Costume(
        hat=(_dome("night"), solid("iron", "R-22 0 44 6 3")),
        clothes=(_coat("white"), line("night", "M-60 -7 L60 -7 M-60 1 L60 1 M-60 9 L60 9", 4)),
        mask=(trim("iron", _EYE_MASK),),
        sleeve="night",
        prop="sack",
        scene="night",
    ),
    "doctor": Costume(
        hat=(
            trim("night", "M-20 2 Q0 -3 20 2 L20 5.5 Q0 .5 -20 5.5 Z"),
            solid("white", "O0 -2 7.5"),
            flat("pine", "R-1.6 -6.6 3.2 9.2 0 R-4.6 -3.6 9.2 3.2 0"),
        ),
        clothes=(_coat("white"), trim("magic", "H0 8 -14 0 -2")),
        collar=(
            line("night", "M-10 -11 Q-15 -2 -12 2 M10 -11 Q14 -6 12 -2", 1.5),
            trim("steel", "O-12 4 2.6"),
        ),
        sleeve="white",
        prop="syringe",
        scene="lab",
    ),
    "scientist": Costume(
        hat=(solid("white", "H1 0 -15 6 -8 15 -14 16 -5 27 -6 22 2 28 7 18 5 0 0"), *_GOGGLES),
        clothes=(_coat("white"), trim("accent", "H0 7 -14 0 0"), line("sea", "M11 -4 L11 0", 1.6)),
        sleeve="white",
        prop="flask",
        scene="lab",
    ),
    "soldier": Costume(
        hat=(
            _dome("olive", flat("pine", "O-10 -5 6 3.4 O9 -2 5 3 O3 -10 4 2")),
            solid("olive", "R-25 2 50 4.5 2.2"),
        ),
        clothes=(
            _coat("olive"),
            flat("pine", "O-11 -3 5 3 O12 -1 4 3 O-12 12 4 2"),
            _belt("cocoa"),
        ),
        sleeve="olive",
        prop="blaster",
    ),
    "police": Costume(
        hat=_peaked("sea", trim("gold", "S0 -5.5 5 5 2.6")),
        clothes=(_coat("sea"), trim("gold", "S-11 -3 5 4 2"), _belt("night")),
        collar=(_TIE._replace(paint="night"),),
        sleeve="sea",
        scene="city",
    ),
    "captain": Costume(
        hat=_peaked("white", trim("gold", "O0 -5 3.4")),
        clothes=(_coat("night"), flat("gold", "O10 -3 1.4 O10 3 1.4 O10 9 1.4 X"), _SHIRT_FRONT),
        sleeve="night",
        scene="sea",
    ),
    "postie": Costume(
        hat=_peaked("red", trim("white", "R-5 -9 10 7 1"), line("ink", "M-5 -9 L0 -5 5 -9", 0.9)),
        clothes=(_coat("sea"), rod("wood", "M12 -14 L-18 10", 2.4)),
        collar=(solid("wood", "R-26 3 15 12 2"),),
        sleeve="sea",
        prop="letter",
        scene="city",
    ),
    "firefighter": Costume(
        hat=(solid("red", "O0 4 27 4.4"), _dome("red"), solid("gold", "H1.5 0 -14 7 -10 6 2")),
        clothes=(_coat("night"), line("gold", "M-60 -3 L60 -3 M-60 9 L60 9", 3)),
        sleeve="night",
        prop="axe",
        scene="city",
    ),
    "builder": Costume(
        hat=(
            _dome("gold"),
            solid("gold", "R-25 2 50 4.5 2.2"),
            solid("steel", "O0 -4 5.4"),
            flat("glow", "O0 -4 3"),
        ),
        clothes=(_coat("fire"), line("glow", "M10 -14 L10 20 M0 1 L60 1 X", 2.6)),
        prop="hammer",
    ),
    "farmer": Costume(
        hat=(
            solid("sand", "O0 2.5 30 5"),
            modelled(
                "sand", "M-15 2 C-15 -16 15 -16 15 2 Q0 4 -15 2 Z", trim("red", "R-20 -3 40 8 0")
            ),
        ),
        clothes=(_coat("paper"), _DUNGAREES, flat("gold", "O9 -4 1.3 X")),
        sleeve="paper",
        prop="pitchfork",
        scene="farm",
    ),
    "explorer": Costume(
        hat=(
            solid("paper", "M0 -1 L19 -1 28 7 Q14 5 0 6 X"),
            modelled("paper", "M-18 2 C-19 -18 19 -18 18 2 Z", trim("wood", "R-20 -3 40 6 0")),
        ),
        clothes=(_coat("sand"), trim("dough", "R8 -5 7 6 1 X"), _belt("wood")),
        back=(solid("olive", "R-25 -13 50 22 6"),),
        prop="map",
        scene="jungle",
    ),
    "ranger": Costume(
        hat=(
            solid("red", "M6 -4 Q10 -19 26 -19 Q23 -6 6 -4 Z"),
            solid("pine", "P2 -24 6 -2 -16 21 5"),
            trim("leaf", "P1 -26 6 21 -3 22 6"),
        ),
        clothes=(_coat("pine"), rod("wood", "M12 -14 L-18 10", 2), _belt("wood")),
        sleeve="pine",
        prop="bow",
        scene="forest",
    ),
    "pilot": Costume(
        hat=(modelled("wood", "M0 -11 C14 -11 23 -3 24 18 Q19 21 18 14 L17 4 0 4 X"), *_GOGGLES),
        clothes=(_coat("wood"),),
        collar=(
            solid("white", "P1 -12 -12 -34 -8 -29 -4 -32 1 -12 -6"),
            solid("white", "R-16 -13 32 6 3"),
        ),
        sleeve="wood",
        scene="sky",
    ),
    "racer": Costume(
        hat=(
            modelled(
                "red",
                "M0 -13 C16 -13 25 -2 25 20 L20 18 18 5 0 5 X",
                flat("white", "R-4 -16 8 24 0"),
            ),
            solid("glass", "R-18 -2 36 7 3"),
        ),
        clothes=(
            _coat("red"),
            flat("white", "R-60 -6 120 8 0"),
            flat(
                "ink",
                "R0 -6 4 4 0 R8 -6 4 4 0 R16 -6 4 4 0 R-8 -6 4 4 0 R-16 -6 4 4 0 R4 -2 4 4 0"
                " R12 -2 4 4 0 R-4 -2 4 4 0 R-12 -2 4 4 0",
            ),
        ),
        sleeve="red",
        prop="chequered flag",
        scene="road",
    ),
    "athlete": Costume(
        hat=(
            trim("white", "M-20 0 Q0 -4 20 0 L22 6 Q0 2 -22 6 Z"),
            line("red", "M-20 3 Q0 -1 20 3", 1.8),
        ),
        clothes=(
            _coat("accent"),
            line("white", "M13 -14 L13 6 X", 2),
            trim("white", "R-60 7 120 30 0"),
        ),
        scene="stadium",
    ),
    "skater": Costume(
        hat=(
            solid("night", "M-6 -1 Q-24 -5 -32 4 Q-20 8 -6 5 Z"),
            _dome("accent"),
            trim("white", "O0 -12 2.2"),
        ),
        clothes=(_coat("accent"), line("white", "M4 -10 L4 -3 X"), trim("sea", "R-60 9 120 30 0")),
        sleeve="accent",
        scene="city",
    ),
    "rocker": Costume(
        hat=(
            rod("night", "M-22 12 C-24 -12 24 -12 22 12", 2.4),
            modelled(
                "dusk",
                "M-13 4 Q-20 -4 -21 -12 L-12 -8 Q-13 -16 -9 -20 L-3 -12 Q2 -20 12 -20 L9 -12"
                " Q16 -13 21 -9 Q14 -6 12 3 Q4 0 0 7 Q-5 1 -13 4 Z",
                line("blush", "M-4 2 Q-2 -8 8 -17", 3),
            ),
            solid("red", "R19 7 8 15 4 X"),
        ),
        clothes=(
            _coat("night"),
            trim("white", "H0 7 -14 5 20"),
            flat("steel", "O12 -5 1.1 O14 0 1.1 X"),
        ),
        glasses=_SHADES,
        sleeve="night",
        prop="guitar",
        scene="stage",
    ),
    "dancer": Costume(
        hat=(at(11, 0, solid("blush", "P3 0 0 11 -7 11 7 X"), trim("pink", "O0 0 2.8"), turn=20),),
        clothes=(_coat("blush"),),
        collar=(solid("pink", "H1.5 17 2 31 7 25 9 27 14 18 12 15 17 8 13 0 17"),),
        scene="stage",
    ),
    "artist": Costume(
        hat=(
            rod("red", "M2 -10 L3 -14", 1.4),
            solid("red", "M-17 4 C-30 -10 8 -16 23 -5 C29 1 23 6 15 3 Q0 0 -17 4 Z"),
        ),
        clothes=(
            _coat("white"),
            flat("red", "O-11 -2 2.6"),
            flat("sea", "O12 1 2.8"),
            flat("gold", "O-12 8 2.2 O6 -6 2"),
        ),
        sleeve="white",
        prop="brush",
    ),
    "scholar": Costume(
        hat=(
            solid("night", "R-14 -4 28 9 3"),
            solid("night", "H1 0 -14 27 -6 0 1"),
            line("gold", "M0 -7 L21 -4 21 3", 1.4),
            trim("gold", "P1 21 1 24 9 18 9"),
        ),
        clothes=(_coat("night"), _SHIRT_FRONT),
        collar=(_TIE,),
        sleeve="night",
        prop="book",
        scene="library",
    ),
    "superhero": Costume(
        clothes=(_coat("accent"), trim("white", "S0 -3 8 11 7"), _belt("night")),
        back=(
            solid(
                "red", "M-10 -15 L12 -15 Q26 -4 28 14 Q0 20 -20 15 Q-32 18 -42 6 Q-24 2 -10 -15 Z"
            ),
        ),
        mask=(trim("sea", "M0 -5 Q12 -11 25 -11 L22 4 Q12 12 0 5 X"),),
        sleeve="accent",
        scene="city",
    ),
    "clown": Costume(
        hat=(
            solid("fire", "O22 6 7 O18 0 6 X U"),
            modelled("magic", "H1 0 -19 11 2", flat("white", "O-3 -3 2 O3 -8 1.7")),
            trim("red", "O0 -19 3.2"),
        ),
        clothes=(_coat("gold"), flat("red", "O12 0 2.6 O13 9 2.2 X")),
        collar=(solid("white", "O0 -8 5 4 O8 -9 5 4 O15 -11 5 4 X U"),),
        glasses=(trim("red", "O0 6 4"), flat("white", "O-1.2 4.8 1.1")),
        sleeve="gold",
        prop="balloon",
        scene="stage",
    ),
    "party": Costume(
        hat=(
            at(
                3,
                0,
                modelled(
                    "accent", "H1 0 -20 11 3", line("white", "M-10 0 L10 -7 M-8 -9 L8 -14", 2.4)
                ),
                trim("gold", "S0 -20 7 4.4 2.6"),
                turn=10,
            ),
        ),
        collar=_BOW_TIE,
        prop="balloon",
    ),
    "winter": Costume(
        hat=(
            solid("white", "S0 -14 8 6 4.8"),
            _dome("accent", line("white", "M-18 -3 L-12 -7 -6 -3 0 -7 6 -3 12 -7 18 -3", 1.4)),
            solid("white", "R-22 0 44 6 3"),
        ),
        collar=_SCARF,
        scene="snow",
    ),
    "pyjamas": Costume(
        hat=(
            modelled("sea", "M-19 3 C-16 -18 16 -20 30 2 L26 5 Q20 -2 17 -2 L19 3 Z"),
            solid("white", "R-21 0 42 6 3"),
            solid("white", "O29 7 4.4"),
        ),
        clothes=(_coat("glass"), line("sea", "M4 -12 L4 20 M12 -14 L12 20 M20 -14 L20 20 X", 2.4)),
        sleeve="glass",
        scene="night",
    ),
    "baby": Costume(
        hat=(solid("paper", "M-19 3 C-18 -18 18 -18 19 3 L13 -2 7 4 0 -2 -7 4 -13 -2 Z"),),
        clothes=(trim("white", "M-60 4 L60 4 10 22 -10 22 Z"),),
        collar=(solid("glass", "M-11 -12 L11 -12 C14 2 -14 2 -11 -12 Z"),),
        beard=(trim("blush", "O0 11 5.4 3.6"), rod("white", "O0 14.5 2.6", 0.8)),
    ),
    "hooded": Costume(
        hat=(modelled("night", "M0 -17 C12 -10 28 -2 28 26 Q24 32 21 26 Q22 6 0 2 X"),),
        clothes=(_coat("night"), _belt("sand")),
        back=_cape("night"),
        sleeve="night",
        scene="dungeon",
    ),
    "vampire": Costume(
        hat=(solid("night", "M0 -8 C12 -8 21 -2 22 9 Q14 -1 7 2 L0 8 X"),),
        clothes=(_coat("night"), _SHIRT_FRONT, trim("red", "O0 -7 2.4")),
        back=(
            solid("night", "M0 -14 L14 -14 Q30 -6 37 14 Q29 9 25 16 Q19 11 14 16 L0 16 X"),
            solid("red", "P1 8 -10 22 -12 36 -36 18 -28 X"),
        ),
        beard=(trim("white", "P0 2 10 4.2 16 6.4 9.4 X"),),
        sleeve="night",
        scene="graveyard",
    ),
    "mummy": Costume(
        hat=(
            solid("paper", "P1 -19 0 -31 8 -29 17 -26 9 -18 6"),
            _dome("paper", line("wood", "M-22 2 L16 -11 M-16 -9 L22 1", 1)),
        ),
        clothes=(_coat("paper"), line("wood", _WRAPS, 1)),
        beard=(
            solid("paper", "M-22 7 L22 9 Q18 21 0 21 Q-18 21 -22 7 Z"),
            line("wood", "M-19 12 L14 17 M-10 18 L19 11", 1),
        ),
        sleeve="paper",
        scene="desert",
    ),
    "undead": Costume(
        hat=(
            solid("pink", "O3 -3 7 O12 -1 7 6 O-4 0 5 4 U"),
            line("mouth", "M2 -6 Q6 -4 4 -1 M11 -3 L14 1", 1),
        ),
        clothes=(trim("olive", "P0 -60 -15 60 -15 60 8 14 4 9 10 -8 5 -14 11 -60 6"),),
        mask=(flat("olive", "O-10.5 1.5 9"),),
        glasses=(line("ink", "M11 12 L21 8 M13 9 L15 13 M17 7.5 L19 11.5", 1.1),),
        scene="graveyard",
    ),
    "cyborg": Costume(
        hat=(
            rod("steel", "M12 -4 L17 -15", 1.4),
            solid("red", "O17.5 -16 3"),
            solid("steel", "M0 -6 Q20 -5 22 9 L10 4 0 4 Z"),
        ),
        clothes=(_coat("steel"), line("magic", "M9 -8 L9 -2 16 2 X", 1.6)),
        glasses=(
            solid("steel", "O10.5 0 9"),
            trim("red", "O10.5 0 5"),
            flat("white", "O9 -1.5 1.5"),
        ),
        sleeve="steel",
        scene="city",
    ),
    "angel": Costume(
        hat=(rod("gold", "O0 -13 14 3.6", 2.2),),
        clothes=(_coat("white"), _belt("gold")),
        back=(
            solid(
                "white",
                "M10 -8 Q22 -30 43 -32 Q46 -22 39 -18 Q44 -11 35 -8 Q37 0 27 0 Q24 6 12 2 Z X",
            ),
        ),
        sleeve="white",
        scene="sky",
        winged=True,
    ),
    "fairy": Costume(
        hat=(trim("blush", "S0 -1 5 5.4 3.4 S15 3 5 4.4 2.8 X"), trim("white", "S8 0 5 4 2.6 X")),
        clothes=(trim("leaf", "P0 -60 -15 60 -15 60 8 16 13 11 7 6 14 -6 14 -11 7 -16 13 -60 8"),),
        back=(
            solid(
                "glass",
                "M10 -6 C18 -44 52 -40 41 -18 Q32 -6 10 -6 Z M10 -4 C38 -10 42 12 30 12"
                " Q18 10 10 -4 Z X",
            ),
        ),
        prop="wand",
        scene="forest",
        winged=True,
    ),
    "pharaoh": Costume(
        hat=(
            modelled(
                "gold",
                "M0 -12 C16 -12 22 -4 32 28 L22 32 Q23 8 16 4 L0 4 X",
                line(
                    "sea", "M5 -14 L4 4 M16 -10 L11 4 M18 8 L30 2 M20 17 L34 13 M20 26 L34 23 X", 3
                ),
            ),
            trim("red", "O0 -2 2.4 4"),
        ),
        clothes=(trim("white", "R-60 4 120 30 0"), trim("gold", "O0 -13 18 11")),
        prop="sceptre",
        scene="desert",
    ),
}
