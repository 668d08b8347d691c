"""People. Their colour is that of their clothes; the seed picks skin and hair."""

from app.ui.art.creatures.kinds.kind import TORSO, Kind, Spot
from app.ui.art.sketch import Drawing, flat, line, modelled, solid, trim

_FACE = "O0 41 24 20"
_EARS = solid("skin", "O24 43 4.4 X")
_SHIRT = modelled("body", TORSO, trim("iron", "R-24 78 48 12 0"))
_DRESS = modelled(
    "body",
    "M-10 54 L10 54 Q15 68 23 83 Q0 89 -23 83 Q-15 68 -10 54 Z",
    line("white", "M-24 80 Q0 86 24 80", 2.4),
)
_PARTED = solid("hair", "M0 26 Q10 34 25 36 C28 22 14 16 0 16 X")
_LONG_HAIR = solid("hair", "M0 17 C22 17 29 30 28 46 Q33 58 28 66 Q18 68 14 58 L0 58 X")
_SCARF = (solid("accent", "M-6 58 Q-26 52 -44 60 L-38 65 -42 73 Q-24 62 -6 66 Z"),)


def _person(*, behind: Drawing = (), hair: Drawing = ()) -> Kind:
    head = (*behind, _EARS, modelled("skin", _FACE), *hair)
    return Kind(
        "red blue teal amber purple green",
        "city",
        _SHIRT,
        head=head,
        tail=_SCARF,
        face=Spot(0, 41, 0.92),
        hat=Spot(0, 24, 1.12),
        skin="skin",
    )


_WOMAN = _person(behind=(_LONG_HAIR,), hair=(_PARTED,))._replace(torso=_DRESS, eyes="lashes")
_SPECTACLES = line("ink", "O9.7 41 7.6 M0 40 L2 40 X", 1.3)

PEOPLE = {
    "person": _person(
        hair=(
            solid(
                "hair",
                "M-25 39 C-30 20 -14 15 -4 17 L2 12 5 17 C20 16 29 24 25 39 Q20 34 18 28"
                " Q10 33 2 28 Q-6 34 -17 29 Q-20 36 -25 39 Z",
            ),
        )
    ),
    "woman": _WOMAN,
    "grandpa": _person(
        hair=(solid("white", "O23 32 6 7 X"), line("white", "M5 30 Q10 27 15 30 X", 2.6))
    )._replace(
        snout=(
            solid("white", "M0 47 Q8 44 14 51 Q14 66 0 70 X"),
            line("ink", "M-3.5 54 Q0 57 3.5 54", 1.4),
            trim("skin", "O0 46.5 3.2 2.6"),
        ),
        chest=Spot(0, 74),
        scene="home",
        mouth=None,
    ),
    "granny": _person(
        behind=(solid("steel", "O0 14 9 8"),), hair=(_PARTED._replace(paint="steel"),)
    )._replace(torso=_DRESS, snout=(_SPECTACLES,), scene="home", eyes="button"),
    "baby": _person(hair=(line("hair", "M0 22 C-8 14 6 10 4 17", 2.2),))._replace(
        colours="sky pink mint",
        scene="home",
        torso=modelled("body", TORSO, trim("white", "M-24 76 L24 76 8 90 -8 90 Z")),
        snout=(trim("accent", "O0 51 6 4"), line("white", "O0 54 3", 1.4)),
        mouth=None,
    ),
    "elf": _person(
        behind=(_LONG_HAIR, solid("skin", "P1.5 22 37 41 29 25 50 X")), hair=(_PARTED,)
    )._replace(colours="green teal", scene="forest"),
    "mermaid": _WOMAN._replace(
        colours="teal mint",
        scene="underwater",
        torso=modelled(
            "body",
            "M-10 54 L10 54 C22 74 14 90 -4 90 Q-20 90 -28 78 Q-16 80 -13 74 Z",
            flat("skin", "R-20 50 40 14 0"),
            trim("accent", "R-20 63 40 6 0"),
            line("light", "M-10 82 Q-7 86 -4 82 M6 80 Q9 84 12 80"),
        ),
        back=(
            solid(
                "accent", "M-24 82 Q-40 88 -45 74 Q-37 73 -33 75 Q-35 68 -31 62 Q-20 70 -24 82 Z"
            ),
        ),
        snout=(trim("gold", "S-18 25 5 6 3"),),
        tail=(
            solid(
                "magic", "M-40 90 Q-50 50 -26 44 Q-36 60 -20 70 L20 70 Q44 60 36 44 Q52 62 40 90 Z"
            ),
        ),
        shoulder=Spot(11, 64),
        legs=False,
        dressed=False,
    ),
}
