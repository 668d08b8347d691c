"""The nine bosses. Each is drawn from x = -48 to 48, and from the top to the ground at y = 92."""

from typing import NamedTuple

from PySide6.QtGui import QPainter

from app.ui.art.creatures.pose import Pose
from app.ui.art.palette import PAINTS
from app.ui.art.shapes import placed
from app.ui.art.sketch import Drawing, Sketch, flat, line, rod, solid, trim


class Boss(NamedTuple):
    body: Drawing
    eyes: tuple[float, float, float]  # how far out, how far down, and their scale
    glow: str  # their paint


def _teeth(left: float, right: float, y: float, height: float, count: int) -> str:
    """A row of points, which hang down if `height` is positive."""
    step = (right - left) / count
    return " ".join(
        f"P.5 {x:.1f} {y} {x + step:.1f} {y} {x + step / 2:.1f} {y + height}"
        for x in (left + step * n for n in range(count))
    )


def _blocks(size: float, *corners: tuple[float, float]) -> str:
    return " ".join(f"R{x} {y} {size} {size} .4" for x, y in corners)


def _case(paint: str, x: float, y: float, width: float) -> Drawing:
    """A game's box, seen from its spine."""
    return (
        solid(paint, f"R{x} {y} {width} 11 1.6"),
        flat("paper", f"R{x + 4} {y + 3} 9 5 1"),
        line("white", f"M{x + 17} {y + 5.5} L{x + width - 6} {y + 5.5}", 1.4),
    )


BOSSES = {
    "kill-screen": Boss(
        (
            rod("steel", "M-6 20 L-20 5 M6 20 L19 7", 1.6),
            trim("red", "O-20 5 3 O19 7 3"),
            rod("iron", "M22 72 L27 88 X", 6),
            solid("iron", "R18 85 20 7 3 X"),
            rod("iron", "M-36 50 Q-47 52 -44 68", 4.5),
            solid("steel", "P2 -49 66 -39 66 -38 77 -43 72 -48 78"),
            solid("dusk", "R-39 17 76 60 9"),
            trim("ink", "R-32 23 62 47 8"),
            flat("magic", _blocks(6, (24, 26), (18, 56), (30, 44), (39, 30), (-27, 26))),
            flat("red", _blocks(6, (24, 50), (30, 20), (36, 58), (12, 24), (42, 42))),
            flat("slime", _blocks(6, (24, 62), (30, 32), (30, 68), (41, 16), (30, 56))),
            trim("gold", _blocks(5, (42, 52), (36, 8), (40, 70), (33, 38))),
            flat("white", "R-22 54 38 11 1"),
            line("ink", "M-16 54 L-16 65 M-9 54 L-9 65 M-3 54 L-3 65 M3 54 L3 65 M10 54 L10 65"),
            line("ink", "M-22 59.5 L16 59.5"),
        ),
        (13, 41, 1.15),
        "red",
    ),
    "quarter-muncher": Boss(
        (
            rod("red", "M26 50 Q42 54 41 36 X", 5),
            solid("gold", "O41 29 7.5 X"),
            line("fire", "O41 29 4 X"),
            solid("iron", "R8 84 22 8 3 X"),
            solid("red", "H3 0 6 31 6 27 20 27 48 33 56 28 86 0 86"),
            trim("gold", "H2 0 9 27 9 24 18 0 18"),
            flat("red", "S-15 13.5 5 3.6 1.6 S0 13.5 5 3.6 1.6 S15 13.5 5 3.6 1.6"),
            trim("ink", "R-22 22 44 25 4"),
            solid("iron", "H2 0 49 27 49 33 57 0 57"),
            rod("steel", "M-18 53 L-20 46", 1.6),
            trim("red", "O-20 45 3"),
            trim("magic", "O12 53 2.6 1.7 O20 53 2.6 1.7"),
            trim("mouth", "R-23 60 46 22 6"),
            flat("blush", "O0 78 11 3.5"),
            trim("white", _teeth(-21, 21, 60, 8, 5) + " " + _teeth(-19, 19, 82, -6, 4)),
            trim("gold", "O-36 88 6 3.4 O-39 84 6 3.4 O38 88 6 3.4"),
        ),
        (10.5, 35, 1),
        "gold",
    ),
    "dust-bunny": Boss(
        (
            solid("fog", "M6 40 C0 16 10 1 19 3 C29 6 26 26 21 42 Z"),
            flat("blush", "M12 34 C9 20 14 9 18 9 C23 12 20 26 18 35 Z"),
            solid("fog", "M-6 40 C-4 14 -22 2 -40 18 C-44 28 -32 26 -25 22 L-22 42 Z"),
            solid("fog", "O22 87 13 5.5 X"),
            solid("fog", "S0 59 17 40 31"),
            line("iron", "M-30 46 Q-24 42 -26 50 M26 70 Q33 66 29 76 M-26 72 Q-19 72 -24 79"),
            rod("iron", "M27 40 Q40 30 36 22 Q34 16 44 14", 1.2),
            trim("gold", "R41 10 6 7 1"),
            trim("mouth", "M-19 64 Q0 68 19 64 Q14 82 0 82 Q-14 82 -19 64 Z"),
            trim("white", "R-7 65 7 11 1.5 R0 65 7 11 1.5 P.5 11 65 17 64 14 72 X"),
            trim("blush", "P1.5 -4 58 4 58 0 63"),
            line("ink", "M22 58 L38 55 M22 62 L39 64 X", 1),
            trim("fog", "O-43 78 3.5 O44 80 2.6 O-44 40 2.4 O-37 88 2.2"),
        ),
        (13, 51, 1.05),
        "red",
    ),
    "loading-screen": Boss(
        (
            trim("magic", "O0 5 4 O19 8 3.6 O34 19 3.2 O43 35 2.8 O45 52 2.2"),
            trim("steel", "O-19 8 1.8 O-34 19 1.8 O-43 35 1.8 O-45 52 1.8"),
            rod("wood", "M28 20 L28 84 X", 3.4),
            solid(
                "white",
                "M-23 20 L23 20 C26 44 6 50 4 55 C6 60 25 62 23 84 L-23 84 "
                "C-25 62 -6 60 -4 55 C-6 50 -26 44 -23 20 Z",
            ),
            flat(
                "gold",
                "M-20 41 L20 41 Q13 49 2 54 L1 72 Q18 74 21 83 L-21 83 Q-18 74 -1 72 "
                "L-2 54 Q-13 49 -20 41 Z",
            ),
            solid("wood", "R-34 13 68 8 3"),
            line("ink", "M-8 46 Q0 42 8 46", 2),
            solid("ink", "R-44 78 88 14 6"),
            flat("slime", "R-40 81.5 74 7 3"),
            line("ink", "M-28 81 L-28 89 M-16 81 L-16 89 M-4 81 L-4 89 M8 81 L8 89 M20 81 L20 89"),
        ),
        (10, 32, 0.95),
        "magic",
    ),
    "bit-rot": Boss(
        (
            solid("leaf", "O0 87 42 5.5"),
            solid("leaf", "R-26 66 8 22 4 R-6 72 9 18 4 R18 64 8 24 4"),
            solid(
                "steel",
                "M14 9 C-16 0 -41 20 -41 46 C-41 68 -22 83 0 83 C22 83 41 68 41 46 "
                "L33 41 L38 33 L27 31 L29 21 L18 22 Z",
            ),
            flat("magic", "P1 -8 52 -36 34 -32 25"),
            flat("blush", "P1 8 62 34 63 29 71"),
            flat("wood", "O-27 60 7 5 O-20 68 4 O24 47 5 O-14 16 6 4 O6 17 3 O30 55 3"),
            flat("leaf", "O-30 55 4 O-9 14 3 O-24 64 3 O21 70 4"),
            line("ink", "M14 9 L8 20 L12 25 M-41 46 L-32 47 L-29 43", 1.3),
            trim("white", "O0 58 17"),
            trim("mouth", "O0 58 13"),
            trim("paper", _teeth(-10, 10, 49, 7, 3) + " " + _teeth(-8, 8, 68, -6, 2)),
            trim("slime", "M5 68 L11 66 L11 80 Q8 85 5 80 Z"),
            trim("steel", "P.5 31 10 38 12 33 18 P.5 40 21 46 22 43 28 P.5 24 3 29 2 27 8"),
        ),
        (15, 35, 1.1),
        "slime",
    ),
    "disc-two": Boss(
        (
            solid("dusk", "M16 44 L47 16 L48 70 L40 62 L36 80 L27 70 L18 86 Z X"),
            line("magic", "M22 48 L44 26 M22 54 L40 60 M22 60 L34 74 X", 1),
            solid("red", "P2 12 24 27 2 27 32 X"),
            solid("iron", "R5 78 19 14 4 X"),
            solid("gold", "O0 50 33"),
            flat("glow", "P1 -6 46 -26 32 -18 24 P1 6 58 26 68 19 75"),
            line("fire", "O0 50 28", 1),
            flat("red", "R-7 22 5 12 1 R2 22 5 12 1 R-10 21 20 3 1 R-10 32 20 3 1"),
            trim("mouth", "M-19 58 Q0 64 19 58 Q15 76 0 76 Q-15 76 -19 58 Z"),
            trim("white", _teeth(-15, 15, 60, 7, 5)),
        ),
        (13, 47, 1.05),
        "magic",
    ),
    "the-backlog": Boss(
        (
            rod("iron", "M28 52 Q45 50 43 32 X", 5),
            solid("leaf", "P1.5 35 14 47 17 45 33 33 30"),
            solid("fire", "P1.5 -35 14 -47 17 -45 33 -33 30"),
            *_case("dusk", -44, 81, 42),
            *_case("leaf", 0, 81, 45),
            *_case("red", -37, 70, 72),
            trim("mouth", "R-28 54 56 17 2"),
            trim("white", _teeth(-27, 27, 55, 8, 6) + " " + _teeth(-22, 22, 70, -6, 5)),
            *_case("magic", -35, 45, 68),
            solid("silhouette", "R-29 26 60 19 1.6"),
            *_case("gold", -26, 15, 50),
            *_case("blush", -15, 4, 42),
            trim("red", "S-24 12 8 8 6"),
            line("white", "M-27 15 L-21 9 O-27 10 .6 O-21 14 .6", 1.2),
        ),
        (13, 36, 1),
        "gold",
    ),
    "day-one-patch": Boss(
        (
            solid("leaf", "H1.5 0 2 6 2 6 11 13 11 0 24"),
            rod("iron", "M28 52 Q44 58 41 44 X", 5),
            rod("steel", "M41 46 L44 14", 2),
            line("red", "M44 17 Q30 8 31 26", 1.2),
            solid("steel", "O-41 40 7"),
            solid("iron", "R7 80 21 12 4 X"),
            solid("magic", "R-33 24 66 59 10"),
            trim("blush", "P2 8 24 26 24 33 31 33 46 10 44"),
            trim("gold", "P2 -33 62 -14 66 -16 83 -27 83 -33 76"),
            line("ink", "M6 29 L12 29 M6 35 L13 35 M17 42 L16 48 M26 43 L25 49 M-27 60 L-28 66"),
            trim("wood", "P3 -32 30 -13 20 -9 27 -28 37"),
            trim("paper", "P1 -24 26 -18 23 -15 30 -21 33"),
            trim("mouth", "M-20 59 Q0 64 22 57 Q18 74 0 74 Q-16 74 -20 59 Z"),
            line("white", "M-13 58 L-11 73 M-4 59 L-3 76 M5 59 L5 76 M14 57 L12 73", 1.8),
        ),
        (14, 47, 1.1),
        "white",
    ),
    "server-sunset": Boss(
        (
            solid("fire", "S0 40 14 40 32"),
            trim("gold", "O0 40 30"),
            rod("iron", "M20 60 Q40 56 36 76 Q34 88 46 88 M-20 70 Q-34 72 -32 88", 2.6),
            rod("wood", "M-40 90 L-40 18", 2.4),
            solid("steel", "M-42 22 C-36 4 -14 0 0 8 C-16 8 -28 12 -38 26 Z"),
            rod("iron", "M-20 52 L-39 50", 4),
            trim("steel", "O-40 50 4 R42 85 6 6 1"),
            solid("silhouette", "R-23 20 46 72 4"),
            trim("ink", "R-19 25 38 22 3"),
            trim("iron", "R-19 51 38 10 2 R-19 64 38 10 2 R-19 77 38 10 2"),
            line("ink", "M-15 56 L4 56 M-15 69 L4 69 M-15 82 L4 82", 2),
            flat("slime", "O9 56 1.7"),
            flat("red", "O14 56 1.7 O9 69 1.7 O14 69 1.7"),
            flat("ink", "O9 82 1.7 O14 82 1.7"),
        ),
        (9.5, 37, 0.9),
        "fire",
    ),
}
_LEANS = {Pose.ATTACK: -4, Pose.HURT: 5, Pose.FAINT: 8}


def draw_boss(painter: QPainter, key: str, pose: Pose) -> None:
    """The origin is on the ground, in the middle."""
    boss = BOSSES[key]
    sketch, (out, down, scale) = Sketch(painter, PAINTS | {"eye": PAINTS[boss.glow]}), boss.eyes
    lean = _LEANS.get(pose, 0)
    with placed(painter, 0, -46, 0.9 if lean else 0.98, lean), placed(painter, 0, -46):
        sketch.draw(*boss.body)
        with placed(painter, 0, down, scale):
            sketch.draw_pair(_eye(pose), out / scale, 0)


def _eye(pose: Pose) -> Drawing:
    """The right one."""
    if pose is Pose.FAINT:
        return (rod("eye", "M-4 -4 L4 4 M4 -4 L-4 4", 1.8),)
    if pose in (Pose.BLINK, Pose.HURT):
        return (rod("eye", "M6 -4 L-5 1 L6 3" if pose is Pose.HURT else "M-6 1 L7 -1", 1.8),)
    return (
        trim("eye", "M-7 -1 L8 -7 Q9 6 1 6 Q-6 6 -7 -1 Z"),
        flat("ink", "O0 1 1.8 3.4"),
        flat("white", "O4.5 -2.5 1.1"),
    )
