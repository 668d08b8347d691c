"""A look made whole: its names become parts, and the seed fills in what it leaves open."""

from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtGui import QColor

from app.content.looks import look_of
from app.core.rng import Stream
from app.forge.looks.look import Look
from app.poc.model.cards import Card, Genre
from app.ui.art.creatures import faces
from app.ui.art.creatures.gear.costumes import COSTUMES, NECKWEAR, Costume
from app.ui.art.creatures.gear.outfits import OUTFITS
from app.ui.art.creatures.gear.props import PROPS
from app.ui.art.creatures.gear.relics import RELICS, Relic
from app.ui.art.creatures.kinds import KINDS
from app.ui.art.creatures.kinds.kind import Kind
from app.ui.art.draws import DRAWS, draw
from app.ui.art.palette import ART, PAINTS, Pair, shaded, tinted
from app.ui.art.sketch import Drawing

# How far each arm is raised, left then right, in degrees from hanging down.
_STANCES = ((35, 35), (35, 115), (115, 35), (55, 55), (70, 105))


class Likeness(NamedTuple):
    """All that a creature's picture depends on. It gives away neither rarity nor stats."""

    look: Look
    seed: str
    genre: Genre
    emblem: str
    boss: str = ""  # its key, if it is one: a boss is drawn whole
    edition: bool = False


class Traits(NamedTuple):
    kind: Kind
    face: faces.Face
    costume: Costume
    prop: Drawing  # held from the start
    toy: "Traits | None"  # another kind, held in miniature
    weapon: Drawing  # taken up on evolving, by an empty hand
    relic: Relic
    arms: tuple[int, int]
    lean: int
    paints: dict[str, QColor]


def likeness_of(card: Card) -> Likeness:
    boss = card.id if card.source == "boss" else ""
    return Likeness(look_of(card), card.seed, card.genre, card.emblem, boss, card.edition)


def colourway(likeness: Likeness) -> Pair:
    look = likeness.look
    natural = KINDS[look.kind].colours.split() if look.kind else DRAWS.colourways
    body, accent = ART.colourways[look.colour or Stream(likeness.seed, "colourway").pick(natural)]
    if look.accent:
        accent = ART.colourways[look.accent][0]
    return (_rare_colour(body), PAINTS["gold"]) if likeness.edition else (body, accent)


def _rare_colour(colour: QColor) -> QColor:
    """From across the colour wheel, and vivid even if the usual one is grey or white."""
    hue = (max(0, colour.hueF()) + 0.42) % 1
    return QColor.fromHsvF(hue, max(0.45, colour.saturationF()), max(0.8, colour.valueF()))


def scene_of(look: Look) -> str:
    """Where the words put it, or else where it works or lives. Empty if nowhere."""
    works = COSTUMES[look.costume].scene if look.costume else ""
    return look.scene or works or (KINDS[look.kind].scene if look.kind else "")


@lru_cache(maxsize=64)
def traits_of(likeness: Likeness) -> Traits:
    look, seed, genre = likeness.look, likeness.seed, likeness.genre
    build = Stream(seed, "build")
    kind, costume = _subject(look.kind, genre, build) if look.kind else _game(genre, build)
    if look.costume:
        costume = COSTUMES[look.costume]
    prop = look.prop or costume.prop
    toy = Likeness(Look(prop), seed, "puzzle", "") if prop and prop not in PROPS else None
    body, accent = colourway(likeness)
    skin, hair = Stream(seed, "complexion").pick(ART.complexions[: DRAWS.complexions])
    paints = PAINTS | _tones(body.rgb(), accent.rgb())
    paints |= {"skin": skin, "hair": hair, "genre": ART.genres[genre]}
    paints["hand"] = paints[kind.skin if look.kind else OUTFITS[genre].glove]
    paints["sleeve"] = paints[costume.sleeve if kind.dressed and costume.sleeve else "body"]
    return Traits(
        kind=kind,
        face=_face(likeness, kind),
        costume=costume,
        prop=PROPS.get(prop, ()),
        toy=traits_of(toy) if toy else None,
        weapon=draw(build, "weapons", genre, OUTFITS[genre].weapons),
        relic=RELICS[look.relic] if look.relic else Relic(),
        arms=draw(build, "stances", genre, _STANCES),
        lean=build.between(-3, 3),
        paints=paints,
    )


def _subject(name: str, genre: Genre, build: Stream) -> tuple[Kind, Costume]:
    """A hat that nobody asked for would tell a lie, so the seed only picks neckwear."""
    kind, neckwear = KINDS[name], draw(build, "neckwear", genre, NECKWEAR)
    return kind, Costume(collar=neckwear if kind.head else ())


def _game(genre: Genre, build: Stream) -> tuple[Kind, Costume]:
    """No built-in card has these parts, so a launch seldom waits for them."""
    from app.ui.art.creatures.gear.hats import HATS
    from app.ui.art.creatures.kinds.coats import COATS
    from app.ui.art.creatures.kinds.games import BODIES

    body, hat = draw(build, "bodies", genre, BODIES[genre]), draw(build, "hats", genre, HATS[genre])
    return body.kind(draw(build, "coats", genre, COATS), hat.grown), Costume(hat=hat.worn)


def _face(likeness: Likeness, kind: Kind) -> faces.Face:
    rolls, genre = Stream(likeness.seed, "face"), likeness.genre
    if likeness.look.kind:
        eyes = draw(rolls, "paired eyes", genre, faces.PAIRED_EYES[genre])
        mouth = draw(rolls, "soft mouths", genre, faces.SOFT_MOUTHS[genre])
        marks: Drawing = faces.BLUSH
    else:
        eyes = draw(rolls, "eyes", genre, faces.EYES[genre])
        mouth = draw(rolls, "mouths", genre, faces.MOUTHS[genre])
        marks = draw(rolls, "marks", genre, faces.MARKS)
    eyes = faces.NAMED_EYES[kind.eyes] if kind.eyes else eyes
    return faces.Face(eyes, mouth, marks, rolls.between(-1, 1) * 0.9, likeness.look.mood)


@cache
def _tones(body_rgb: int, accent_rgb: int) -> dict[str, QColor]:
    body, accent = QColor(body_rgb), QColor(accent_rgb)
    return {
        "body": body,
        "light": tinted(body),
        "pale": tinted(body, 0.74),
        "shade": shaded(body),
        "deep": shaded(body, 0.6),
        "accent": accent,
        "iris": PAINTS["wood"] if _is_red(accent) else accent,  # red eyes would look wicked
        "blend": _neighbour(body),
        "emblem": _printed(body if body.saturationF() > 0.3 else accent),
    }


def _is_red(colour: QColor) -> bool:
    return not 0.06 < colour.hueF() < 0.88


def _neighbour(colour: QColor) -> QColor:
    """A deeper tone from next door on the colour wheel, which never clashes."""
    hue = (colour.hueF() - 0.045) % 1
    return QColor.fromHsvF(hue, min(1, colour.saturationF() + 0.14), colour.valueF() * 0.93)


def _printed(colour: QColor) -> QColor:
    """A dark, rich ink of the same hue, which reads on a pale label."""
    return shaded(QColor.fromHsvF(max(0, colour.hueF()), 0.95, 0.56), 0.3)
