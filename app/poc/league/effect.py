"""What every effect is, and what it may ask of the turn. The effects themselves are in effects/."""

import pkgutil
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, NamedTuple, Protocol

import msgspec
from msgspec import Struct

from app.core.discovery import declared_in
from app.core.errors import BadInput
from app.core.wording import Translate
from app.poc.league.actor import Actor, Hit
from app.poc.model import names
from app.poc.model.cards import Stat
from app.poc.model.facts import Fact, Side
from app.poc.model.league import Condition, Stageable, Status


class Referee(Protocol):
    """What an effect may do to a battle. Each verb tells of itself with an `Affected` of `kind`."""

    def hurt(self, actor: Actor, amount: int, kind: str) -> None: ...
    def heal(self, actor: Actor, amount: int, kind: str) -> None: ...
    def shift_stage(self, actor: Actor, stat: Stageable, by: int, kind: str) -> None: ...
    def tell(self, actor: Actor, kind: str, amount: int, stat: Stageable | None = None) -> None: ...


@dataclass(slots=True)
class Moment:
    """The battle from where an effect's owner stands."""

    referee: Referee
    me: Actor
    foe: Actor
    hit: Hit | None = None


class Wording(NamedTuple):
    """What an effect needs in order to describe itself."""

    tr: Translate
    stage_step: int

    def stat(self, stat: Stat) -> str:
        return self.tr(names.STAT[stat])

    def stages(self, stage: int) -> str:
        """What so many stages do to a stat, as a percentage."""
        factor = 100 + self.stage_step * abs(stage)
        return f"+{factor - 100}%" if stage > 0 else f"−{100 - 10_000 // factor}%"


class News(NamedTuple):
    line: str  # for the log
    cry: str  # floats up from the fighter


class Affected(Fact, frozen=True, tag="affected"):
    side: Side
    name: str
    kind: str
    amount: int
    hp: int
    stat: Stat | None = None

    @property
    def actor(self) -> Side:
        return self.side

    def stat_name(self, tr: Translate) -> str:
        return tr(names.STAT[self.stat]) if self.stat else ""

    def news(self, tr: Translate) -> News:
        for kind, effect in effect_kinds().items():
            if self.kind in (kind, *effect.also_tells):
                return effect.news(self, tr)
        raise BadInput("There is no effect called “{kind}”.", kind=self.kind)

    def sentence(self, tr: Translate) -> str:
        return self.news(tr).line


class Effect:
    """Subclass `Instant` or `Lasting`, with a `tag` that data can name as its `kind`.

    This is not a Struct, so that msgspec asks `read_effect` which one a ruleset means.
    """

    __slots__ = ()
    also_tells: ClassVar[tuple[str, ...]] = ()  # kinds of `Affected` besides its own

    @property
    def kind(self) -> str:
        raise NotImplementedError

    def apply(self, moment: Moment) -> None:
        raise NotImplementedError

    def sentence(self, words: Wording) -> str:
        """What it will do."""
        raise NotImplementedError

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        """What it has done."""
        raise NotImplementedError


class Instant(Struct, Effect, frozen=True, tag_field="kind", forbid_unknown_fields=True):
    """It happens, and is over."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Lasting(Instant, frozen=True):
    """It stays on a fighter as a status, whose hooks are called while that fighter leads."""

    amount: int
    turns: int

    helps: ClassVar[bool]  # if so it goes on its user, and otherwise on the foe
    survives_switch: ClassVar[bool] = False

    def apply(self, moment: Moment) -> None:
        bearer = moment.me if self.helps else moment.foe
        if bearer.hp:
            bearer.give(Status(self.kind, self.amount, self.turns))
            moment.referee.tell(bearer, self.kind, self.amount)

    def label(self, tr: Translate) -> tuple[str, str]:
        """The status's short name on the table, and what it means."""
        raise NotImplementedError

    def on_enter(self, moment: Moment) -> None: ...
    def before_attack(self, moment: Moment) -> None: ...
    def before_hit(self, moment: Moment) -> None: ...
    def after_attack(self, moment: Moment) -> None: ...
    def after_hit(self, moment: Moment) -> None: ...
    def on_turn_end(self, moment: Moment) -> None: ...
    def on_faint(self, moment: Moment) -> None: ...
    def on_leave(self, moment: Moment) -> None: ...


@cache
def effect_kinds() -> dict[str, type[Instant]]:
    """Every effect in the effects folder, by its kind."""
    package = import_module(f"{__package__}.effects")
    found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    effects = declared_in((import_module(each.name) for each in found), Instant)
    return {str(effect.__struct_config__.tag): effect for effect in effects}


def read_effect(_type: type, data: Any) -> Effect:
    """msgspec's `dec_hook` for rulesets."""
    if data.get("kind") not in effect_kinds():
        raise ValueError(f"there is no effect of the kind {data.get('kind')!r}")
    return msgspec.convert(data, effect_kinds()[data["kind"]], dec_hook=read_effect)


@cache
def lasting(status: Status) -> Lasting:
    """The effect behind a status, with the turns that it has left."""
    effect = effect_kinds()[status.kind]
    assert issubclass(effect, Lasting), "only a lasting effect leaves a status"
    return effect(status.amount, status.turns)


def lasting_on(condition: Condition) -> list[Lasting]:
    return [lasting(each) for each in condition.statuses]
