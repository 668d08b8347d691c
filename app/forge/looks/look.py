"""What a creature looks like."""

from msgspec import Struct


class Look(Struct, frozen=True, forbid_unknown_fields=True):
    """Names of parts, in lower-case English. The seed fills in whatever is None."""

    kind: str | None = None
    colour: str | None = None
    costume: str | None = None
    prop: str | None = None  # a prop, or a kind that is held in miniature
    mood: str | None = None
    scene: str | None = None
    # Only built-in cards choose these.
    accent: str | None = None  # the colourway whose main colour is this creature's second
    relic: str | None = None  # a part that no other card has
