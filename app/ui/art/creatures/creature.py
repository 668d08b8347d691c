"""Pictures of creatures, each drawn once. The code that draws them loads after the first frame."""

from PySide6.QtGui import QPixmap

from app.poc.model.cards import Card
from app.ui.art.cache import PIXMAPS
from app.ui.art.creatures.pose import Pose


def creature_pixmap(
    card: Card,
    size: int,
    dpr: float,
    *,
    stage: int = 1,
    pose: Pose = Pose.IDLE,
    silhouette: bool = False,
) -> QPixmap:
    def make() -> QPixmap:
        from app.ui.art.creatures.sticker import draw_creature

        return draw_creature(card, size, dpr, stage, pose, silhouette)

    return PIXMAPS.get(("creature", card, size, dpr, stage, pose, silhouette), make)


def creature_is_drawn(
    card: Card, size: int, dpr: float, *, stage: int, pose: Pose, silhouette: bool
) -> bool:
    """Whether `creature_pixmap` would return at once."""
    return ("creature", card, size, dpr, stage, pose, silhouette) in PIXMAPS
