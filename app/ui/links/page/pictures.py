"""The page's pictures, drawn by the code that draws the window's."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from app.play.links.guests import Invitation
from app.poc.model.cards import Genre
from app.poc.model.stats import Combatant
from app.ui.art.badges import paint_genre_mark, paint_rarity_mark
from app.ui.art.cache import painting
from app.ui.art.card import card_pixmap
from app.ui.art.creatures.pose import Pose
from app.ui.art.creatures.sticker import draw_creature
from app.ui.art.effects import paint_hit
from app.ui.art.shapes import canvas
from app.ui.base.felt_page import nap
from app.ui.theme.tokens import TableStyle
from app.ui.widgets.key_seal import paint_seal
from app.ui.widgets.logo import paint_logo

HIT_FRAMES = 12
_CREATURE, _HIT, _MARK = 420, 180, 72  # sides, in pixels
_CARD, _SMALL_CARD = 360, 120  # widths, in points of two pixels


def pictures(invitation: Invitation, style: TableStyle) -> dict[str, QImage]:
    """By name. Those of a fighter begin with “foe”, or with “loan” and its place."""
    sent = invitation.challenge.challenger
    card = card_pixmap(sent.card, _CARD, 2, stage=sent.stage, level=sent.level, style=style)
    drawn = {
        "card": card.toImage(),
        "logo": _mark(paint_logo),
        "seal": _mark(partial(paint_seal, did=invitation.challenge.sender)),
        "nap": nap().toImage(),
    }
    fighters = {f"loan{place}": bout.loan.you for place, bout in enumerate(invitation.bouts)}
    fighters["foe"] = invitation.bouts[0].loan.foe
    for name, fighter in fighters.items():
        drawn |= {f"{name}-{part}": image for part, image in _fighter(fighter, style).items()}
    genres = dict.fromkeys(fighter.card.genre for fighter in fighters.values())
    return drawn | {f"hit-{genre}": _hit(genre) for genre in genres}


def _fighter(fighter: Combatant, style: TableStyle) -> dict[str, QImage]:
    card, poses = fighter.card, list(Pose)

    def paint_pose(painter: QPainter, rect: QRectF, frame: int) -> None:
        creature = draw_creature(card, _CREATURE, 1, fighter.stage, poses[frame], False)
        painter.drawPixmap(rect.topLeft(), creature)

    return {
        "poses": _strip(_CREATURE, len(poses), paint_pose),
        "card": card_pixmap(card, _SMALL_CARD, 2, stage=fighter.stage, style=style).toImage(),
        "genre": _mark(partial(paint_genre_mark, genre=card.genre)),
        "rarity": _mark(partial(paint_rarity_mark, rarity=card.rarity)),
    }


def _hit(genre: Genre) -> QImage:
    def paint(painter: QPainter, rect: QRectF, frame: int) -> None:
        paint_hit(painter, rect, genre, (frame + 1) / (HIT_FRAMES + 1))

    return _strip(_HIT, HIT_FRAMES, paint)


def _mark(paint: Callable[[QPainter, QRectF], None]) -> QImage:
    return _strip(_MARK, 1, lambda painter, rect, _: paint(painter, rect))


def _strip(side: int, frames: int, paint: Callable[[QPainter, QRectF, int], None]) -> QImage:
    """Square frames, side by side."""
    strip = canvas(side * frames, side, 1)
    with painting(strip) as painter:
        for frame in range(frames):
            paint(painter, QRectF(side * frame, 0, side, side), frame)
    return strip.toImage()
