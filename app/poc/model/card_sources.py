"""A fighter as it travels in a link: its card's source and how it has grown, never its stats."""

from typing import Annotated

from msgspec import Meta, Struct

from app.poc.model.cards import Loadout, Manifest, Stats


class Source(Struct, frozen=True, tag_field="from", forbid_unknown_fields=True, omit_defaults=True):
    pass


class BuiltIn(Source, frozen=True, tag="dex"):
    id: str


class Original(Source, frozen=True, tag="forge"):
    """A description, signed by its creator."""

    creator: str
    forge: int  # the Forge version, whose word lists it is checked against for good
    text: str
    title: str
    signature: str


class Imported(Source, frozen=True, tag="import"):
    game: Manifest
    verified: bool = False


AnySource = BuiltIn | Original | Imported


class SharedFighter(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    source: AnySource
    level: int
    stage: int = 1
    training: Stats = Stats()
    loadout: Loadout = ()  # only under a League ruleset
    set_bonus: int = 0  # only results carry one
    generation: Annotated[int, Meta(ge=0, le=9999)] = 0  # remixes between the creator and this copy
