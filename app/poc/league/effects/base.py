"""What every effect is, and how data finds one."""

import pkgutil
from functools import cache, lru_cache
from importlib import import_module
from typing import Any, ClassVar, NamedTuple

import msgspec
from msgspec import Struct

from app.core.discovery import declared_in
from app.core.errors import BadInput
from app.core.wording import Translate
from app.poc.league.effects.actor import Actor
from app.poc.league.effects.moment import Moment, Who
from app.poc.league.effects.wording import Wording
from app.poc.model import names
from app.poc.model.cards import Stat
from app.poc.model.facts import Fact, Side
from app.poc.model.league import Condition, Status

TYPICAL_HIT = 0.25  # of a fighter's HP, for working out what a status is worth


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
    benched: int | None = None  # its place in the team, unless it leads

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
    needs_limit: ClassVar[bool] = False  # without one, a fight might never end

    @property
    def kind(self) -> str:
        raise NotImplementedError

    def matters(self, moment: Moment) -> bool:
        """Whether it would change anything. A passive stays quiet unless some effect would."""
        return True

    def apply(self, moment: Moment) -> None:
        raise NotImplementedError

    def sentence(self, words: Wording) -> str:
        """What it will do, as a clause in lower case."""
        raise NotImplementedError

    @staticmethod
    def news(fact: Affected, tr: Translate) -> News:
        """What it has done, if it tells of itself under its own kind."""
        raise NotImplementedError


class Instant(Struct, Effect, frozen=True, tag_field="kind", forbid_unknown_fields=True):
    """It happens, and is over."""

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class Lasting(Instant, frozen=True):
    """It stays on a fighter as a status, whose hooks are called while that fighter leads."""

    amount: int = 0
    turns: int = 0  # 0 lasts until a hook uses it up
    who: Who | None = None

    helps: ClassVar[bool]  # if so it goes on its user by default, and otherwise on the foe
    survives_switch: ClassVar[bool] = False
    burns: ClassVar[bool] = False
    traps: ClassVar[bool] = False
    priority: ClassVar[int] = 0

    @property
    def target(self) -> Who:
        return self.who or ("me" if self.helps else "foe")

    def matters(self, moment: Moment) -> bool:
        return any(
            self.status_for(each) not in each.statuses for each in moment.targets(self.target)
        )

    def apply(self, moment: Moment) -> None:
        for bearer in moment.targets(self.target):
            bearer.give(status := self.status_for(bearer))
            moment.referee.tell(bearer, self.kind, status.amount)

    def status_for(self, bearer: Actor) -> Status:
        return Status(self.kind, self.amount, self.turns)

    def label(self, tr: Translate) -> tuple[str, str]:
        """The status's short name on the table, and what it means."""
        raise NotImplementedError

    def worth(self, bearer: Actor) -> float:
        """For bots: what it has yet to gain or cost its bearer, in full HP bars."""
        raise NotImplementedError

    def on_enter(self, moment: Moment) -> None: ...
    def before_move(self, moment: Moment) -> None: ...
    def before_attack(self, moment: Moment) -> None: ...
    def before_hit(self, moment: Moment) -> None: ...
    def absorb(self, moment: Moment) -> None: ...
    def after_attack(self, moment: Moment) -> None: ...
    def after_hit(self, moment: Moment) -> None: ...
    def on_turn_end(self, moment: Moment) -> None: ...
    def on_faint(self, moment: Moment) -> None: ...
    def on_leave(self, moment: Moment) -> None: ...


@cache
def effect_kinds() -> dict[str, type[Instant]]:
    """Every effect in the effects folder, by its kind."""
    package = import_module(str(__package__))
    found = pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
    modules = (import_module(each.name) for each in found if each.name != __name__)
    effects = declared_in(modules, Instant)
    return {str(effect.__struct_config__.tag): effect for effect in effects}


def read_effect(_type: type, data: Any) -> Effect:
    """msgspec's `dec_hook` for rulesets."""
    if data.get("kind") not in effect_kinds():
        raise ValueError(f"there is no effect of the kind {data.get('kind')!r}")
    return msgspec.convert(data, effect_kinds()[data["kind"]], dec_hook=read_effect)


@lru_cache(maxsize=4096)
def lasting(status: Status) -> Lasting:
    """The effect behind a status, with the turns that it has left."""
    effect = effect_kinds()[status.kind]
    assert issubclass(effect, Lasting), "only a lasting effect leaves a status"
    return effect(status.amount, status.turns)


def lasting_on(bearer: Condition | Actor) -> list[Lasting]:
    return [lasting(each) for each in bearer.statuses]
