"""The Playthrough's data, as read from a League ruleset's playthrough file."""

from typing import Literal

from app.core.errors import Refusal
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import Card, Genre, Rarity, Stats
from app.poc.model.league import BotName
from app.poc.model.ruleset import Numbers
from app.poc.modes.playthrough.outcomes import AnyOutcome, Offer

StopKind = Literal["wild", "rival", "elite", "boss", "save", "shop", "event"]


class Era(Numbers, frozen=True):
    id: str
    name: str
    years: tuple[int, int]
    levels: tuple[int, int]  # of its foes, at its first stop and at its boss
    hp: int  # its foes', as a percentage, so that fights keep their length as a build grows


class Boss(Numbers, frozen=True):
    """Its rule is its quirk, and is kept with the others."""

    name: str
    tagline: str
    era: str
    genre: Genre
    base: Stats
    bars: int
    seed: str = ""  # in place of its id, where that would draw moves that stall a fight


class FightRules(Numbers, frozen=True):
    foes: tuple[int, ...]  # in each era
    level: int  # above the era's
    bot: BotName
    coins: int
    levels: int  # that a win brings
    score: int
    draft: tuple[Offer, ...]  # the first three are shown, and more if a perk says so
    perks: int = 0  # that the foes hold
    after: tuple[AnyOutcome, ...] = ()


class Event(Numbers, frozen=True):
    name: str
    icon: str
    text: str
    options: tuple[Offer, ...]
    pack: str = ""


class Unlock(Numbers, frozen=True):
    """A pack adds power-ups or events to later runs. A kit is a way to start one."""

    name: str
    icon: str
    cost: int
    kind: Literal["pack", "kit"]
    about: str = ""  # of a kit
    do: tuple[AnyOutcome, ...] = ()
    budget: int = 0


class Start(Numbers, frozen=True):
    level: int
    hp: int  # the party's, as a percentage, to which each of its levels adds one
    budget: int
    costs: dict[Rarity, int]
    coins: int
    coins_a_point: int  # for budget that is left over


class Scoring(Numbers, frozen=True):
    stop: int
    win: int
    par_turns: int
    turn: int  # for each that a win is under par
    plus: int  # a percentage more for each New Game+


class Homecoming(Numbers, frozen=True):
    score_a_gold: int
    keepsakes: int  # at most, to pick one from


class Content(Numbers, frozen=True):
    start: Start
    eras: tuple[Era, ...]
    columns: tuple[tuple[StopKind, ...], ...]  # an era's stops, which are shuffled in each column
    fights: dict[StopKind, FightRules]
    rarity_levels: dict[Rarity, int]  # so that a rarer foe is not much harder
    foe_perks: tuple[str, ...]
    stalling_moves: tuple[str, ...]  # statuses that a foe drops, once it has learnt another move
    rivals: tuple[str, ...]
    draft_size: int
    rest: int
    shop: tuple[Offer, ...]
    bosses: dict[str, Boss]
    events: dict[str, Event]
    plus: tuple[str, ...]  # the perk that each New Game+ adds
    unlocks: dict[str, Unlock]
    scoring: Scoring
    home: Homecoming

    @property
    def length(self) -> int:
        """In stops."""
        return len(self.eras) * len(self.columns)

    def unlock(self, key: str) -> Unlock:
        if key not in self.unlocks:
            raise Refusal("There is nothing called “{id}” to unlock.", id=key[:40])
        return self.unlocks[key]

    def boss_card(self, key: str) -> Card:
        boss = self.bosses[key]
        look = boss.tagline, "skull", boss.base
        seed = boss.seed or key
        return Card(key, boss.name, boss.genre, "legendary", None, None, *look, "boss", seed)


def content_of(rules: LeagueRuleset) -> Content:
    if not rules.league.upgrades:
        raise Refusal("The ruleset “{name}” has no Playthrough.", name=rules.id)
    content: Content = rules.side_file("playthrough", Content)
    return content
