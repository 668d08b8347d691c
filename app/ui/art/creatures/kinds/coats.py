"""Markings that any body may have, so that two of one shape still differ."""

from app.ui.art.sketch import Drawing, flat, line

COATS: tuple[Drawing, ...] = (
    (),
    (flat("light", "M-40 52 Q-20 44 0 49 Q20 44 40 52 L40 99 -40 99 Z"),),  # a pale belly
    (flat("light", "O10 43 14 14 O0 52 14 9 X"),),  # a pale face
    (flat("blend", "R-40 10 40 90 0"),),  # harlequin
    (flat("blend", "O-12 40 12 13 O24 64 8 O-24 78 7"),),  # patches
    (flat("blend", "M0 10 L40 10 40 46 Q22 26 4 33 L0 36 Z X"),),  # a hood
    (
        line(
            "blend", "M-40 30 L40 24 M-40 42 L40 36 M-40 54 L40 48 M-40 66 L40 60 M-40 78 L40 72", 5
        ),
    ),
    (flat("shade", "H1 3 20 0 37 P1 6 20 12 20 7 33 P1 36 44 19 51 36 53 P1 36 55 18 61 36 64 X"),),
    (flat("light", "O-18 31 4 O-9 28 2.2 O21 48 3 O-23 56 3.4 O20 72 4 O14 30 2.6 O-20 74 2.4"),),
)
