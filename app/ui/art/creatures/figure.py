"""A creature as one drawing: its kind, dressed, grown to a stage and posed."""

from typing import NamedTuple

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from app.ui.art.creatures.faces import face_parts
from app.ui.art.creatures.gear.outfits import CAPE, LAUREL, OUTFITS, PAULDRON, Outfit
from app.ui.art.creatures.kinds.kind import ARM, HAND, Kind, Spot
from app.ui.art.creatures.pose import Pose
from app.ui.art.creatures.traits import Likeness, Traits, traits_of
from app.ui.art.shapes import heading, shape
from app.ui.art.sketch import Drawing, Group, Part, about, at, emblem, flipped, pair, rod, trim

GROUND = 92
GEAR_STAGE, WINGS_STAGE, CROWN_STAGE = 2, 3, 4
_HIPS, _NECK = 86, 58
_ARM_LENGTH = 15
_TOY_SCALE = 0.42
_BESIDE_RELIC = 0.9
_TAIL_LAG = 0.08  # a tail has less room than a crest, whose head shrinks


class _Build(NamedTuple):
    """A young creature is mostly head. Its torso and legs catch up as it evolves."""

    head: float
    across: float
    up: float
    legs: float
    growth: float  # the size of its crest and tail


_BUILDS = {
    1: _Build(1.04, 1, 0.96, 0, 0),
    2: _Build(0.96, 1.06, 1.08, 1.5, 1.02),
    3: _Build(0.9, 1.14, 1.18, 3, 1.1),
    4: _Build(0.86, 1.24, 1.26, 4, 1.16),
}
_POSED_ARMS = {
    Pose.ATTACK: (60, 125),
    Pose.HURT: (105, 95),
    Pose.FAINT: (20, 25),
    Pose.HAPPY: (120, 120),
}
# Lean in degrees, then the stretch across and up.
_POSED_BODIES = {
    Pose.ATTACK: (4, 0.97, 0.98),
    Pose.HURT: (-6, 0.94, 0.93),
    Pose.FAINT: (9, 0.92, 0.78),
    Pose.HAPPY: (0, 0.96, 1.0),
}


def figure(likeness: Likeness, stage: int, pose: Pose) -> Group:
    """The origin is on the ground between the feet."""
    traits = traits_of(likeness)
    _, across, up = _POSED_BODIES.get(pose, (0, 1, 1))
    parts = _Figure(traits, OUTFITS[likeness.genre], stage, pose).parts(likeness.emblem)
    return Group(parts, QTransform.fromScale(across, up).translate(0, -GROUND), traits.paints)


def _on(spot: Spot, parts: Drawing) -> Group:
    return at(spot.x, spot.y, *parts, scale=spot.scale)


def _toy(traits: Traits) -> Group:
    """Its feet are at the hand that holds it, clear of the holder's face."""
    kind = traits.kind
    face = _on(kind.face, face_parts(traits.face, Pose.IDLE, kind.spread, kind.mouth))
    parts = (*kind.back, kind.torso, *kind.front, *kind.head, face, *kind.snout, *kind.horn)
    place = QTransform.fromScale(_TOY_SCALE, _TOY_SCALE).translate(14, -74)
    return Group(parts, place, traits.paints, weight=1.7)


class _Figure:
    def __init__(self, traits: Traits, outfit: Outfit, stage: int, pose: Pose) -> None:
        self.traits, self.outfit, self.stage, self.pose = traits, outfit, stage, pose
        self.kind: Kind = traits.kind
        self.build = build = _BUILDS[stage]
        lift = QTransform.fromTranslate(0, -build.legs * self.kind.legs)
        if self.kind.head:
            self.trunk = about(0, _HIPS, build.across, build.up).place * lift
            rise = self.trunk.map(QPointF(0, _NECK)).y() - _NECK
            swell = about(0, _NECK, build.head, build.head).place
            self.skull = swell * QTransform.fromTranslate(0, rise)
        else:
            self.trunk = self.skull = about(0, _HIPS, 1, 1 + (build.up - 1) / 4).place * lift

    def parts(self, emblem_name: str) -> Drawing:
        kind, traits = self.kind, self.traits
        lean = _POSED_BODIES.get(self.pose, (traits.lean,))[0]
        leaning = QTransform.fromTranslate(0, 70).rotate(lean).translate(0, -70)
        arms, hands = self._arms()
        behind = (*self._wings(), *self._growth(), *self._cloak())
        before = (
            *arms,
            Group(
                (self._torso(), *kind.front, *self._collar(), *self._badge(emblem_name)), self.trunk
            ),
            *self._pauldrons(),
            Group(self._head(), self.skull),
            *hands,
        )
        creature = (Group(behind, leaning), *self._legs(), Group(before, leaning))
        relic = traits.relic
        if not (relic.behind or relic.before):
            return creature
        smaller = about(0, GROUND, _BESIDE_RELIC, _BESIDE_RELIC, *creature)
        return (*relic.behind, at(relic.aside, 0, smaller), *relic.before)

    def _wings(self) -> Drawing:
        cape = (Group(CAPE, self.trunk),) if self.stage >= CROWN_STAGE and self.kind.legs else ()
        if self.stage < WINGS_STAGE:
            return cape
        wings = self.kind.wings or (at(0, 4 if self.kind.head else 0, *self.outfit.wings),)
        if self.traits.costume.winged:
            wings = (at(0, 54, *self.traits.costume.back),)  # a second, higher pair
        return (*wings, *cape)

    def _growth(self) -> Drawing:
        kind, size = self.kind, self.build.growth
        if not size:
            return ()
        return (
            about(0, 76, size - _TAIL_LAG, size - _TAIL_LAG, *kind.tail),
            Group((about(kind.face.x, kind.face.y, size, size, *kind.crest),), self.skull),
        )

    def _cloak(self) -> Drawing:
        """A costume's cape or wings, which a broad creature wears wider."""
        kind = self.kind
        broad = max(1, min(1.25, kind.shoulder.x / 17))
        cloak = about(0, 0, broad, 1, *self.traits.costume.back)
        return (Group((at(kind.chest.x, min(kind.chest.y, 72), cloak), *kind.back), self.trunk),)

    def _legs(self) -> Drawing:
        if not self.kind.legs:
            return ()
        leg = rod(self.kind.skin, "M8.5 76 L9.5 86", 4.6)
        return (pair(leg, at(10, GROUND, *self.outfit.shoe, scale=0.9)),)

    def _torso(self) -> Part:
        kind, clothes = self.kind, self.traits.costume.clothes
        if not (kind.dressed and clothes):
            return kind.torso
        return kind.torso._replace(inside=(*kind.torso.inside, _on(kind.chest, clothes)))

    def _collar(self) -> Drawing:
        kind = self.kind
        return (_on(kind.chest, self.traits.costume.collar),) if kind.dressed else ()

    def _badge(self, name: str) -> Drawing:
        if label := self.kind.label:
            middle = shape(label).boundingRect().center()
            mark = at(middle.x(), middle.y(), emblem("emblem", name), scale=18.5)
            return (trim("rim", label), mark)
        badge = (trim("genre", "O0 6 6.6"), at(0, 6, emblem("white", name), scale=8.8))
        return (_on(self.kind.chest, badge),)

    def _shoulder(self) -> tuple[float, float]:
        point = self.trunk.map(QPointF(self.kind.shoulder.x, self.kind.shoulder.y))
        return point.x(), point.y()

    def _pauldrons(self) -> Drawing:
        if self.stage < WINGS_STAGE or not (self.kind.head and self.kind.arm):
            return ()
        x, y = self._shoulder()
        return (pair(at(x + 2, y, *PAULDRON)),)

    def _head(self) -> Drawing:
        kind, costume = self.kind, self.traits.costume
        face = face_parts(self.traits.face, self.pose, kind.spread, kind.mouth)
        hat = costume.hat
        if self.stage >= CROWN_STAGE:
            hat = (*LAUREL, *hat) if hat and not kind.label else self.outfit.crown
        # What goes round the eyes is widened to fit them.
        wide = kind.spread / 10.5
        mask, glasses = (about(0, 0, wide, 1, *each) for each in (costume.mask, costume.glasses))
        return (
            *kind.head,
            _on(kind.face, (mask, *face)),
            *kind.snout,
            _on(kind.face, (glasses, at(0, kind.mouth or 0, _on(kind.jaw, costume.beard)))),
            _on(kind.hat, hat),
            *kind.horn,
        )

    def _arms(self) -> tuple[Drawing, Drawing]:
        """What goes behind the torso, and what goes before everything."""
        kind, traits, armed = self.kind, self.traits, self.stage >= GEAR_STAGE
        held = (_toy(traits.toy),) if traits.toy else (at(0, 0, *traits.prop, turn=12),)
        holding = bool(traits.toy or traits.prop)
        if armed and not holding:
            held, holding = (at(0, 0, *traits.weapon, turn=8),), True
        left, right = _POSED_ARMS.get(
            self.pose, (50 if armed else traits.arms[0], 72 if holding else traits.arms[1])
        )
        right_arm, right_hand = self._arm(right, held if holding else (), ())
        left_arm, left_hand = self._arm(left, (), self.outfit.guard if armed and kind.arm else ())
        arms, hands = (flipped(*left_arm), *right_arm), (flipped(*left_hand), *right_hand)
        # A long snout is on the right, where a prop would hide it.
        return ((flipped(*arms),), (flipped(*hands),)) if kind.jaw.x else (arms, hands)

    def _arm(self, raised: float, held: Drawing, worn: Drawing) -> tuple[Drawing, Drawing]:
        kind = self.kind
        if not (kind.arm or held):
            return (), ()
        arm, hand = (kind.arm, kind.hand) if kind.arm else (ARM, HAND)
        x, y = self._shoulder()
        reach = heading(0.5 - raised / 360) * _ARM_LENGTH
        grip = at(x + reach.x(), y + reach.y(), *held, *hand, at(0, 0, *worn, scale=0.85))
        return (at(x, y, *arm, turn=-raised),), (grip,)
