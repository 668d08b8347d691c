"""What a card's seed and genre say about its looks."""

from typing import NamedTuple

from PySide6.QtGui import QColor

from app.core.rng import Stream
from app.poc.cards import Card
from app.ui.art.bodies import BODIES, Body
from app.ui.art.faces import EYES, MARKS, MOUTHS, Face
from app.ui.art.hats import HATS, Hat
from app.ui.art.outfits import OUTFITS
from app.ui.art.palette import ART, PAINTS, Pair, shaded, tinted
from app.ui.art.sketch import Drawing

# How far each arm is raised, left then right, in degrees from hanging down.
_STANCES = ((35, 35), (35, 135), (135, 35), (60, 60), (75, 120))


class Traits(NamedTuple):
    body: Body
    face: Face
    hat: Hat
    weapon: Drawing
    arms: tuple[int, int]
    lean: int
    dark_label: bool
    paints: dict[str, QColor]


def colourway(card: Card) -> Pair:
    return ART.colourways[Stream(card.seed, "colourway").pick(sorted(ART.colourways))]


def traits_of(card: Card) -> Traits:
    build, face = Stream(card.seed, "build"), Stream(card.seed, "face")
    body, accent = colourway(card)
    return Traits(
        body=build.pick(BODIES[card.genre]),
        face=Face(
            eyes=face.pick(EYES[card.genre]),
            mouth=face.pick(MOUTHS[card.genre]),
            marks=face.pick(MARKS),
            gaze=face.between(-1, 1) * 0.9,
        ),
        hat=build.pick(HATS[card.genre]),
        weapon=build.pick(OUTFITS[card.genre].weapons),
        arms=build.pick(_STANCES),
        lean=build.between(-3, 3),
        dark_label=build.chance(35),
        paints=PAINTS
        | {
            "body": body,
            "light": tinted(body),
            "shade": shaded(body),
            "deep": shaded(body, 0.6),
            "accent": accent,
            "iris": accent,
        },
    )
