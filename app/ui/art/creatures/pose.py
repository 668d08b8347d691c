"""What a creature can be shown doing."""

from enum import Enum, auto


class Pose(Enum):
    IDLE = auto()
    BLINK = auto()
    ATTACK = auto()
    HURT = auto()
    FAINT = auto()
    HAPPY = auto()
