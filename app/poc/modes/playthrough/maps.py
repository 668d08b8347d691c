"""A run's stops and who waits at each. They follow from its setup alone, never from a choice."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import cycle

from msgspec import Struct
from msgspec.structs import replace

from app.core.rng import Stream
from app.poc.league.moves import every_move, with_newest_move
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import FIRST_MOVES, Card, Fighter
from app.poc.model.league import Team, fresh_team
from app.poc.model.stats import Combatant, combatant
from app.poc.modes.playthrough.content import Era, StopKind, content_of
from app.poc.modes.playthrough.party import Party, held, term, with_hp
from app.poc.modes.playthrough.tables import Setup


class Stop(Struct, frozen=True):
    depth: int  # stops before it, over the whole run
    lane: int  # from the top
    kind: StopKind
    onward: tuple[int, ...]  # the lanes that it leads to
    foes: Team | None  # an event has some too, in case it comes to blows
    name: str  # a rival's, or the id of an event or a boss

    @property
    def is_fight(self) -> bool:
        return self.kind in ("wild", "rival", "elite", "boss")


Map = tuple[tuple[Stop, ...], ...]  # by depth, then by lane


def games_of(rules: LeagueRuleset, era: Era) -> list[Card]:
    first, last = era.years
    return [card for card in rules.dex.values() if first <= (card.year or 0) <= last]


@lru_cache(maxsize=8)
def map_of(rules: LeagueRuleset, setup: Setup) -> Map:
    content, seed = content_of(rules), setup.seed
    columns = content.columns * len(content.eras)
    known = [key for key, each in content.events.items() if each.pack in ("", *setup.packs)]
    names: dict[StopKind, Iterator[str]] = {
        "event": cycle(Stream(seed, "events").shuffled(known)),
        "rival": cycle(Stream(seed, "rivals").shuffled(content.rivals)),
        "boss": (
            Stream(seed, "boss", era.id).pick(
                [key for key, boss in content.bosses.items() if boss.era == era.id]
            )
            for era in content.eras
        ),
    }
    casting, found = _Casting(rules, setup), []
    for depth, kinds in enumerate(columns):
        rolls = Stream(seed, "map", depth)
        ahead = len(columns[depth + 1]) if depth + 1 < len(columns) else 0
        stops, paths = [], _paths(rolls, len(kinds), ahead)
        for lane, kind in enumerate(rolls.shuffled(kinds)):
            name = next(names[kind]) if kind in names else ""
            foes = casting.foes(kind, name, depth, lane)
            stops.append(Stop(depth, lane, kind, paths[lane], foes, name))
        found.append(tuple(stops))
    return tuple(found)


def _paths(rolls: Stream, here: int, ahead: int) -> list[tuple[int, ...]]:
    """A walk down both columns at once, so that no paths cross and no stop is left out."""
    onward: list[list[int]] = [[] for _ in range(here)]
    left = right = 0
    while ahead and left < here:
        onward[left].append(right)
        # Whichever side has got less far down is the likelier to step.
        lag = (2 * right + 1) * here - (2 * left + 1) * ahead
        if right == ahead - 1 or (left < here - 1 and lag + rolls.between(-3, 3) > 0):
            left += 1
            right += left < here and right < ahead - 1 and rolls.chance(15)
        else:
            right += 1
    return [tuple(each) for each in onward]


class _Casting:
    """Deals each era's games out to its stops, so that few are met twice."""

    def __init__(self, rules: LeagueRuleset, setup: Setup) -> None:
        self._rules, self._content, self._seed = rules, content_of(rules), setup.seed
        self._plus = Party((), 0, 0, 0, self._content.plus[: setup.plus])
        self._decks = [
            cycle(Stream(setup.seed, "games", era.id).shuffled(games_of(rules, era)))
            for era in self._content.eras
        ]

    def foes(self, kind: StopKind, name: str, depth: int, lane: int) -> Team | None:
        rules, content = self._rules, self._content
        fight = content.fights.get("elite" if kind == "event" else kind)
        if fight is None:
            return None
        era, column = divmod(depth, len(content.columns))
        first, last = content.eras[era].levels
        level = first + (last - first) * column // (len(content.columns) - 1)
        level += fight.level + term(rules, self._plus, "foe_levels")
        if kind == "boss":
            members = [self._boss(name, level)]
        else:
            members = [self._game(era, level) for _ in range(fight.foes[era])]
        members = [with_hp(each, content.eras[era].hp) for each in members]
        count = fight.perks and fight.perks + term(rules, self._plus, "elite_perks")
        perks = Stream(self._seed, "foe-perks", depth, lane).shuffled(content.foe_perks)[:count]
        return replace(fresh_team(members), perks=(*perks, *held(rules, self._plus, "foe")))

    def _game(self, era: int, level: int) -> Combatant:
        rules, card = self._rules, next(self._decks[era])
        level = max(1, level + self._content.rarity_levels[card.rarity])
        stage = min(era + 1, rules.rating(card.rating).top_stage)
        fighter = with_newest_move(rules, Fighter(card, level, stage=stage))
        stalls = [rules.league.statuses[key].effect for key in self._content.stalling_moves]
        if fighter.loadout and every_move(rules, card)[FIRST_MOVES[-1] - 1].effect in stalls:
            fighter = replace(fighter, loadout=(*FIRST_MOVES[:-1], rules.moves_known(stage)))
        return combatant(rules, fighter)

    def _boss(self, key: str, level: int) -> Combatant:
        plain = combatant(self._rules, Fighter(self._content.boss_card(key), level))
        bars, extra = self._content.bosses[key].bars, term(self._rules, self._plus, "boss_hp")
        return replace(with_hp(plain, (100 + extra) * bars), bars=bars)
