"""Things to hold. Each is upright, and gripped at the origin."""

from app.ui.art.sketch import Drawing, at, flat, line, modelled, rod, solid, trim, window

_HANDLE = rod("wood", "M0 10 L0 -24", 2.2)
_POLE = rod("wood", "M0 18 L0 -28", 1.8)

PROPS: dict[str, Drawing] = {
    "sword": (
        solid("steel", "H.8 0 -38 4.6 -31 4 -6"),
        line("white", "M-.6 -31 L-.6 -9", 1),
        trim("gold", "R-8 -8 16 4 2 O0 6 2.4"),
    ),
    "katana": (
        solid("steel", "M-2 -6 Q-3 -26 3 -41 Q5 -24 2.5 -6 Z"),
        rod("night", "M0 -4 L0 8"),
        trim("gold", "O0 -6 5.5 1.8"),
    ),
    "cutlass": (
        solid("steel", "M-2 -5 Q0 -22 -4 -35 Q12 -26 4 -5 Z"),
        rod("gold", "M-5 -5 L5 -5 Q9 3 1 7", 1.8),
    ),
    "dagger": (solid("steel", "H.6 0 -25 4 -15 3 -6"), trim("gold", "R-6 -7 12 3.4 1.5")),
    "axe": (
        rod("wood", "M0 12 L0 -32", 2.2),
        solid("steel", "M-4 -29 L3 -29 Q7 -30 10 -35 Q18 -24 10 -13 Q7 -20 3 -21 L-4 -21 Z"),
    ),
    "spear": (_POLE, solid("steel", "H1 0 -42 5 -30 0 -25"), trim("red", "R-3.5 -26 7 4 2")),
    "scythe": (
        rod("wood", "M0 16 L0 -36", 1.8),
        solid("steel", "M-3 -38 Q12 -44 19 -26 Q9 -33 -3 -31 Z"),
    ),
    "bow": (
        line("white", "M-4 -26 L-4 18", 1),
        rod("wood", "M-4 -26 C10 -16 10 8 -4 18", 2.4),
        rod("paper", "M-6 -5 L12 -5", 1),
        trim("steel", "P0 11 -8 17 -5 11 -2"),
    ),
    "shield": (
        modelled(
            "sea",
            "M2 -20 L14 -16 Q15 4 2 11 Q-11 4 -10 -16 Z",
            flat("gold", "R0 -22 4 36 0 R-12 -11 28 4 0"),
        ),
    ),
    "shuriken": (at(1, -14, solid("steel", "S0 0 4 13 4.4"), flat("ink", "O0 0 2"), turn=20),),
    "blaster": (
        at(
            0,
            0,
            solid("night", "R-3 -8 6 13 2"),
            rod("steel", "M8 -9 L17 -9", 2.6),
            modelled("red", "R-8 -15 19 11 5"),
            trim("gold", "R11 -14 3 10 1.5"),
            trim("magic", "O18.5 -9 2.8 O0 -9.5 2.4"),
            turn=-42,
        ),
    ),
    "staff": (
        _POLE,
        solid("magic", "O0 -32 6.5"),
        flat("white", "O-2 -34 1.8"),
        trim("gold", "H1 6 -28 2 -22"),
    ),
    "wand": (
        rod("white", "M0 6 L0 -18", 1.6),
        solid("gold", "S0 -25 5 10 5"),
        flat("white", "S10 -36 4 3.4 1.2"),
    ),
    "sceptre": (
        rod("gold", "M0 10 L0 -22", 2),
        solid("gold", "S0 -27 8 8.5 6"),
        trim("red", "O0 -27 3.4"),
    ),
    "broom": (
        rod("wood", "M0 16 L0 -20", 2),
        solid("gold", "M-3 -18 Q-10 -28 -8 -38 L-3 -35 0 -39 3 -35 8 -38 Q10 -28 3 -18 Z"),
        trim("red", "R-4.5 -21 9 4 1"),
    ),
    "hammer": (_HANDLE, solid("steel", "R-10 -31 20 12 2.5")),
    "pickaxe": (_HANDLE, solid("steel", "M-15 -20 Q0 -38 15 -20 Q0 -27 -15 -20 Z")),
    "shovel": (
        rod("wood", "M0 14 L0 -20", 2),
        solid("steel", "M-7.5 -19 L-7.5 -29 Q-6 -36 0 -39 Q6 -36 7.5 -29 L7.5 -19 Z"),
    ),
    "pitchfork": (_POLE, rod("steel", "M-6.5 -38 Q-8 -26 0 -26 Q8 -26 6.5 -38 M0 -26 L0 -40", 1.8)),
    "wrench": (
        rod("steel", "M0 8 L0 -20", 3.6),
        solid("steel", "M-3 -33 L-3 -25 3 -25 3 -33 C13 -28 8 -17 0 -17 C-8 -17 -13 -28 -3 -33 Z"),
    ),
    "scissors": (solid("steel", "P1 -3 -9 8 -35 3 -9 X"), rod("red", "O4.5 -5 3.4 X", 1.6)),
    "saw": (
        solid(
            "steel", "P0 -4 -6 -4 -36 3 -36 7 -32 4 -30 8 -26 5 -24 9 -20 6 -18 10 -14 7 -12 9 -6"
        ),
        solid("red", "R-6 -8 15 10 3"),
    ),
    "pan": (
        rod("wood", "M0 6 L0 -14", 2.6),
        solid("night", "O0 -23 11.5"),
        trim("white", "O0 -23 7 6"),
        flat("gold", "O1 -23 3"),
    ),
    "fork": (rod("steel", "M0 8 L0 -33 M-5 -33 Q-6 -20 0 -20 Q6 -20 5 -33", 2),),
    "lasso": (
        rod("sand", "M-2 12 Q4 0 0 -8 L1 -18 C-16 -22 -10 -38 4 -36 C18 -34 14 -20 1 -18", 1.6),
    ),
    "magnifier": (
        rod("wood", "M0 6 L0 -13", 2.6),
        solid("gold", "O0 -22 10"),
        trim("glass", "O0 -22 7"),
        line("white", "M-4 -22 Q-4 -26 0 -26"),
    ),
    "key": (
        rod("gold", "M0 4 L0 -18 M0 -7 L6 -7 M0 -12 L5 -12", 2.8),
        solid("gold", "O0 -25 8"),
        flat("ink", "O0 -26 3"),
    ),
    "lantern": (
        flat("halo", "O2 -15 15"),
        rod("night", "M-2 -24 Q2 -33 6 -24", 1),
        trim("glow", "R-4.5 -22 13 16 2"),
        flat("fire", "O2 -13 2.4 4"),
        solid("night", "R-6 -7 16 4 1"),
        solid("night", "P1 -6 -21 2 -27 10 -21"),
    ),
    "torch": (
        flat("halo", "P1 -4 -16 -12 -42 12 -42 4 -16"),
        solid("iron", "H1 6 -17 6 -12 3 -9 3 7"),
        trim("glow", "O0 -17 6 2"),
    ),
    "fire": (
        rod("wood", "M0 8 L0 -14", 3),
        solid("fire", "M0 -13 C-14 -16 -8 -28 -5 -30 L-3 -26 Q-2 -35 3 -39 C4 -30 16 -18 0 -13 Z"),
        flat("glow", "O0 -19 3 4.4"),
    ),
    "lightning": (solid("gold", "P.6 3 -37 -9 -15 -1 -15 -5 4 11 -21 2 -21 9 -37"),),
    "flask": (
        modelled("glass", "H2 3.4 -28 3.4 -19 11 -3", flat("slime", "R-12 -13 24 12 0")),
        trim("slime", "O2 -33 2.4 O-3 -38 1.6"),
    ),
    "syringe": (
        line("ink", "M0 -26 L0 -38", 1.2),
        modelled("glass", "R-4 -27 8 20 2", flat("blush", "R-5 -28 10 12 0")),
        trim("steel", "R-7 -8 14 3 1"),
    ),
    "map": (
        solid("paper", "P1 -8 -26 0 -23 8 -26 16 -23 16 -2 8 -5 0 -2 -8 -5"),
        line("wood", "M-4 -9 Q2 -20 6 -12", 1),
        line("red", "M8 -20 L13 -15 M13 -20 L8 -15", 1.6),
    ),
    "scroll": (
        solid("paper", "R-6 -27 17 24 1"),
        line("wood", "M-2 -20 L7 -20 M-2 -16 L7 -16 M-2 -12 L4 -12", 1),
        solid("sand", "R-9 -30 23 5 2.5 R-9 -6 23 5 2.5"),
    ),
    "letter": (
        solid("white", "R-8 -19 23 16 1.5"),
        line("ink", "M-8 -18 L3.5 -9 15 -18", 1),
        trim("red", "O3.5 -9.5 2.4"),
    ),
    "pencil": (
        solid("gold", "R-3.4 -26 6.8 30 0"),
        trim("sand", "H0 0 -36 3.6 -26"),
        flat("ink", "H0 0 -36 1.4 -32"),
        trim("blush", "R-3.4 4 6.8 6 2"),
    ),
    "brush": (
        rod("wood", "M0 9 L0 -20", 2),
        solid("blush", "M-3 -22 C-8 -30 0 -32 2 -39 C8 -30 6 -24 3 -22 Z"),
        trim("steel", "R-3.4 -23 6.8 5 1"),
    ),
    "briefcase": (
        line("ink", "M-3 4 L-3 0 5 0 5 4", 2),
        solid("wood", "R-10 3 23 15 2"),
        trim("gold", "R-.5 8 4 4 1"),
    ),
    "sack": (
        solid("sand", "M-1 -20 L-5 -27 9 -27 5 -20 C22 -10 14 2 2 2 C-10 2 -16 -10 -1 -20 Z"),
        trim("gold", "O2 -10 4"),
    ),
    "coin": (
        solid("gold", "O2 -13 11"),
        line("fire", "O2 -13 7.4", 1),
        flat("fire", "S2 -13 5 5 2.4"),
    ),
    "gift": (
        solid("red", "P2 2 -21 -6 -29 -6 -20 P2 2 -21 10 -29 10 -20"),
        modelled("sea", "R-8 -21 20 19 2", flat("gold", "R0 -22 4 22 0 R-9 -14 22 4 0")),
    ),
    "trophy": (
        rod("gold", "M-7 -24 C-15 -24 -12 -15 -5 -15 M7 -24 C15 -24 12 -15 5 -15", 1.2),
        solid("gold", "M0 -28 L8 -28 Q9 -13 2 -10 L2 -6 6 -3 0 -3 X"),
    ),
    "flag": (
        solid("accent", "M0 -37 Q5 -40 9 -36 Q13 -34 17 -36 L17 -23 Q13 -21 9 -23 Q5 -27 0 -24 Z"),
        rod("wood", "M0 14 L0 -38", 1.6),
    ),
    "chequered flag": (
        trim("white", "R0 -36 16 15 0"),
        flat(
            "ink", "R0 -36 4 5 0 R8 -36 4 5 0 R4 -31 4 5 0 R12 -31 4 5 0 R0 -26 4 5 0 R8 -26 4 5 0"
        ),
        rod("steel", "M0 10 L0 -37", 1.4),
    ),
    "balloon": (
        line("ink", "M0 0 Q4 -12 1 -22", 1),
        solid("red", "M1 -22 C-16 -30 -8 -45 1 -45 C10 -45 18 -30 1 -22 Z"),
        flat("white", "O-3 -38 1.6 2.6"),
    ),
    "umbrella": (
        rod("wood", "M0 -30 L0 6 Q-3 11 -6 6", 1.4),
        modelled(
            "accent",
            "M0 -42 Q15 -41 16 -27 Q11 -31 6 -27 Q3 -30 0 -30 X",
            flat("white", "H0 1 -44 6 -26"),
        ),
    ),
    "bubbles": (
        rod("blush", "M0 6 L0 -10 O0 -14 4", 1.4),
        trim("glass", "O4 -29 7.5 O-5 -41 4 O12 -42 3"),
        flat("white", "O1.5 -32 2"),
    ),
    "guitar": (
        rod("cocoa", "M0 0 L0 -30", 2.6),
        solid("red", "M0 -9 C9 -10 8 -3 6 0 C15 8 8 16 0 16 X"),
        trim("paper", "R-3.4 -36 6.8 8 2 R-4 9 8 2.6 1"),
        line("white", "M0 -28 L0 9", 0.7),
    ),
    "drum": (
        rod("paper", "M2 -14 L12 -31", 1.2),
        trim("red", "O12.5 -32 2.6"),
        modelled("red", "R-9 -14 23 16 4", line("gold", "M-8 -9 L-3 1 2 -9 8 1 13 -9")),
        solid("white", "O2.5 -14 11.5 4"),
    ),
    "trumpet": (
        rod("gold", "M0 7 L0 -20 M0 -2 Q8 -2 7 -9 Q7 -15 0 -15", 1.8),
        solid("gold", "M0 -16 L2 -16 Q3 -27 10 -31 L0 -31 X"),
        flat("ink", "O8 -37 2.4 1.8 R9.4 -45 1.2 8 0"),
    ),
    "microphone": (
        rod("night", "M0 6 L0 -12", 3.4),
        solid("steel", "O0 -17 6.4"),
        line("iron", "M-5 -17 L5 -17 M0 -22 L0 -12", 0.8),
        flat("ink", "O5 -30 2.8 2.2 R6.6 -40 1.3 10 0 P0 7 -40 12 -37 7 -36"),
    ),
    "camera": (
        solid("night", "R-9 -19 24 16 3"),
        trim("gold", "R8 -22 5 3 1"),
        solid("steel", "O3 -11 6"),
        trim("magic", "O3 -11 3"),
    ),
    "phone": (
        solid("night", "R-5 -24 14 23 3"),
        flat("magic", "R-3 -21 10 16 1"),
        line("white", "M-1 -17 L5 -17 M-1 -13 L3 -13", 1.2),
    ),
    "telescope": (
        at(
            0,
            0,
            solid("gold", "R-2.6 -8 5.2 14 1"),
            solid("wood", "R-4 -24 8 17 1"),
            solid("gold", "R-5.6 -31 11.2 8 1.5"),
            turn=16,
        ),
    ),
    "hourglass": (
        window(
            "glass",
            "M0 -28 L9 -28 Q9 -19 2.4 -16 Q9 -13 9 -4 L0 -4 X",
            flat("gold", "H0 0 -13 11 -3 H0 8 -22 0 -14"),
        ),
        trim("wood", "R-11 -31 22 4 2 R-11 -5 22 4 2"),
    ),
    "basketball": (
        modelled(
            "fire",
            "O4 -10 11",
            line("ink", "M4 -22 L4 2 M-8 -10 L16 -10 M-4 -19 Q3 -10 -4 -1 M12 -19 Q5 -10 12 -1", 1),
        ),
    ),
    "magnet": (
        rod("red", "M-7 -24 L-7 -12 C-7 0 9 0 9 -12 L9 -24", 5.4),
        trim("steel", "R-10.6 -29 7.2 7 1 R5.4 -29 7.2 7 1"),
    ),
    "anchor": (rod("iron", "M1 -23 L1 10 M-5 -18 L7 -18 M-10 2 Q1 19 12 2 O1 -27 3.4", 2.4),),
    "fishing rod": (
        line("white", "M12 -38 L15 -12", 0.9),
        rod("wood", "M0 10 Q0 -24 12 -38", 1.6),
        trim("fire", "M15 -12 Q22 -4 16 2 L19 7 11 7 14 2 Q8 -4 15 -12 Z"),
    ),
    "net": (
        rod("wood", "M0 12 L0 -18", 1.8),
        trim("glass", "O0 -27 9 10"),
        line("iron", "M-8 -30 L8 -30 M-8 -24 L8 -24 M3 -36 L3 -18 X", 0.7),
        rod("wood", "O0 -27 9 10", 1.2),
    ),
    "watering can": (
        rod("sea", "M6 4 L15 -8 M-6 0 Q0 -10 4 0", 2),
        solid("sea", "R-8 -1 17 15 3"),
        trim("steel", "O16 -9 3.4"),
        flat("magic", "O19 -1 1.3 2 O17 6 1.3 2"),
    ),
    "racket": (
        rod("night", "M0 7 L0 -14", 2.2),
        trim("white", "O0 -24 8.5 11"),
        line("stone", "M-8 -27 L8 -27 M-8 -21 L8 -21 M3 -34 L3 -14 X", 0.7),
        rod("red", "O0 -24 8.5 11", 1.4),
    ),
    "club": (solid("dough", "M0 -36 Q6 -36 5 -26 L2 -4 2 8 0 8 X"), trim("white", "O11 -12 4")),
    "golf club": (
        rod("steel", "M0 8 L0 -30", 1.4),
        solid("iron", "M-2 -34 L10 -38 Q14 -32 9 -29 L-1 -28 Z"),
        trim("white", "O11 -16 3.4"),
    ),
    "boxing glove": (
        solid("red", "M-6 -4 C-14 -10 -10 -24 2 -24 C14 -24 15 -8 7 -4 Z"),
        line("ink", "M-8 -14 Q-3 -14 -3 -9", 1),
        solid("white", "R-7 -5 15 7 2"),
    ),
    "skateboard": (
        trim("gold", "O8 -21 3.2 O8 7 3.2"),
        modelled("blush", "R-5 -31 11 48 5.5", flat("white", "P0 -6 -22 7 -14 7 -9 -6 -17")),
    ),
    "skis": (rod("red", "M-3 18 L-3 -32 Q-3 -37 -6 -38 M4 18 L4 -32 Q4 -37 8 -38", 3),),
    "ladder": (
        rod(
            "wood",
            "M-5 -28 L7 -28 M-5 -18 L7 -18 M-5 -8 L7 -8 M-5 10 L7 10 M-5 -35 L-5 17 M7 -35 L7 17",
            1.6,
        ),
    ),
    "bone": (solid("paper", "R-2.6 -22 5.2 26 0 O3 -24 4 O-3 -24 4 O3 7 4 O-3 7 4 U"),),
    "banana": (solid("gold", "M-4 2 C14 -2 16 -20 6 -31 L3 -30 C6 -18 2 -8 -6 -3 Z"),),
    "honey": (
        modelled("gold", "R-7 -20 19 18 6", flat("paper", "R-3 -14 11 7 2")),
        solid("red", "R-6 -24 17 5 2"),
    ),
    "acorn": (
        solid("dough", "M-6 -16 L10 -16 Q10 -4 2 0 Q-6 -4 -6 -16 Z"),
        solid("cocoa", "M-8 -15 Q-7 -24 1 -24 L2 -28 4 -28 3 -24 Q11 -24 12 -15 Z"),
    ),
    "yarn": (
        rod("steel", "M-6 -30 L6 -6 M11 -30 L-1 -6", 1),
        solid("blush", "O2 -12 10"),
        line("mouth", "M-6 -16 Q4 -16 9 -6 M-7 -10 Q0 -10 4 -3 M2 -21 Q8 -19 11 -12", 0.9),
    ),
    "jigsaw": (solid("leaf", "R-7 -22 18 18 2 O2 -25 4 O14 -13 4 U"),),
    "pipe": (
        rod("stone", "M-2 8 L-2 -18 Q-2 -25 5 -25 L11 -25", 6),
        trim("gold", "R10 -31 4 12 1 R-8 -12 12 4 1"),
        flat("magic", "O16 -18 1.6 2.6"),
    ),
}
