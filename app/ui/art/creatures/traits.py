"""What a card's seed and genre say about its looks."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from app.core.rng import Stream
from app.poc.model.cards import Card
from app.ui.art.creatures.bodies import BODIES, Body
from app.ui.art.creatures.coats import COATS
from app.ui.art.creatures.faces import EYES, MARKS, MOUTHS, Face
from app.ui.art.creatures.hats import HATS, Hat
from app.ui.art.creatures.outfits import OUTFITS
from app.ui.art.draws import DRAWS, draw
from app.ui.art.palette import ART, PAINTS, Pair, shaded, tinted
from app.ui.art.sketch import Drawing

# How far each arm is raised, left then right, in degrees from hanging down.
_STANCES = ((35, 35), (35, 135), (135, 35), (60, 60), (75, 120))
# Any number would do; with this one no two neighbours in the dex share a colourway.
_COLOUR_DRAW = 497


class Traits(NamedTuple):
    body: Body
    coat: Drawing
    face: Face
    hat: Hat
    weapon: Drawing
    arms: tuple[int, int]
    lean: int
    paints: dict[str, QColor]


def colourway(card: Card) -> Pair:
    return ART.colourways[Stream(card.seed, "colourway", _COLOUR_DRAW).pick(DRAWS.colourways)]


def _neighbour(colour: QColor) -> QColor:
    """A deeper tone from next door on the colour wheel, which never clashes."""
    hue = (colour.hueF() - 0.045) % 1
    return QColor.fromHsvF(hue, min(1, colour.saturationF() + 0.14), colour.valueF() * 0.93)


def _printed(colour: QColor) -> QColor:
    """A dark, rich ink of the same hue, which reads on a pale label."""
    return shaded(QColor.fromHsvF(colour.hueF(), 0.95, 0.56), 0.3)


def traits_of(card: Card) -> Traits:
    build, face = Stream(card.seed, "build"), Stream(card.seed, "face")
    genre = card.genre
    body, accent = colourway(card)
    return Traits(
        body=draw(build, "bodies", genre, BODIES[genre]),
        coat=draw(Stream(card.seed, "coat"), "coats", genre, COATS),
        face=Face(
            eyes=draw(face, "eyes", genre, EYES[genre]),
            mouth=draw(face, "mouths", genre, MOUTHS[genre]),
            marks=draw(face, "marks", genre, MARKS),
            gaze=face.between(-1, 1) * 0.9,
        ),
        hat=draw(build, "hats", genre, HATS[genre]),
        weapon=draw(build, "weapons", genre, OUTFITS[genre].weapons),
        arms=draw(build, "stances", genre, _STANCES),
        lean=build.between(-3, 3),
        paints=PAINTS
        | {
            "body": body,
            "light": tinted(body),
            "shade": shaded(body),
            "deep": shaded(body, 0.6),
            "accent": accent,
            "blend": _neighbour(body),
            "emblem": _printed(body if body.saturationF() > 0.3 else accent),
        },
    )
