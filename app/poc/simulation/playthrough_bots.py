"""Bots that play a whole run. They see the map and the offers, as a player does, and no roll."""

import math
from functools import lru_cache
from statistics import fmean
from typing import ClassVar

from app.core.errors import Refusal
from app.core.rng import Stream
from app.poc.league.evaluation import play_on
from app.poc.league.luck import AverageLuck
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.turn import Turn
from app.poc.model.engine import Command
from app.poc.model.league import BotName, Team, TeamBattle
from app.poc.modes.playthrough.commands import Go, KeepRecruit, Leave, Take
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.maps import Stop, map_of
from app.poc.modes.playthrough.outcomes import Fight, Offer
from app.poc.modes.playthrough.party import FULL, Party, as_team, term
from app.poc.modes.playthrough.run import bought, can_leave, needs_room, next_stops, on_offer
from app.poc.modes.playthrough.tables import Left, Run, Took, Went

# The planner's values are in logs of strength: 0.1 is about a tenth stronger.
_HEALTH, _STANDING, _COIN, _SHORT_LIVED = 0.6, 0.06, 0.0013, 0.06
_TERMS = {
    "mend": 0.03,
    "rouse": 0.004,
    "rest": 0.002,
    "levels": 0.25,
    "loot": 0.002,
    "prices": -0.002,
    "offers": 0.1,
    "leap": 0.05,
}
_STOPS = {"wild": 0.17, "rival": 0.25, "elite": 0.35, "event": 0.12, "save": 0.03, "boss": 0}
_SPARRING = 5


class Masher:
    """The hardest hit, and always the first option."""

    fights: ClassVar[BotName] = "greedy"

    def __init__(self, rules: LeagueRuleset) -> None:
        self.rules = rules

    def step(self, run: Run) -> Went | Took | Left:
        if run.phase == "map":
            return self.route(run)
        return self.choose(run, self.options(run))

    def command(self, run: Run) -> Command:
        """Its next step between fights, for a save."""
        if run.over:
            return KeepRecruit(run.keepsakes[0].id)
        match self.step(run):
            case Went(lane, lead):
                return Go(lane, lead)
            case Took(offer, replacing):
                return Take(offer, replacing)
            case Left():
                return Leave()

    def route(self, run: Run) -> Went:
        return Went(next_stops(self.rules, run)[0].lane, 0)

    def choose(self, run: Run, options: list[Took]) -> Took | Left:
        return options[0] if options else Left()

    def options(self, run: Run) -> list[Took]:
        """Every legal way to take an offer. Of a full party, the weakest comes first to leave."""
        party, found = run.party, []
        places = sorted(range(len(party.members)), key=lambda n: party.members[n].health)
        for number, offer in on_offer(run).items():
            for place in places if needs_room(self.rules, party, offer) else [None]:
                try:
                    bought(self.rules, party, offer, offer.do, place)
                except Refusal:
                    continue
                found.append(Took(number, place))
        return found


class Planner(Masher):
    """It tries each offer and each path out in imagined fights, with average luck."""

    fights: ClassVar[BotName] = "lookahead"

    def route(self, run: Run) -> Went:
        rules, party = self.rules, run.party
        stops, rest = map_of(rules, run.setup), content_of(rules).rest + term(rules, party, "rest")
        rested = as_team(rules, party.with_health(lambda _: FULL))

        def outlook(stop: Stop, health: float, coins: int) -> float:
            if stop.kind == "boss":
                return _HEALTH * 1.5 * health
            gain = _STOPS.get(stop.kind, 0)
            if stop.is_fight and stop.foes:
                health -= _toll(rules, rested, stop.foes)
                gain -= 4 * max(0, 0.35 - health)
                health, coins = health + term(rules, party, "mend") / 100, coins + 30
            elif stop.kind == "save":
                health += rest / 100
            elif stop.kind == "shop":
                gain, coins = _COIN * 1.5 * min(coins, 220), max(0, coins - 220)
            onward = (stops[stop.depth + 1][lane] for lane in stop.onward)
            return gain + max(outlook(each, min(1, health), coins) for each in onward)

        stop = max(
            next_stops(rules, run), key=lambda each: outlook(each, _health(party), party.coins)
        )
        if not (stop.is_fight and (foes := stop.foes)):
            return Went(stop.lane, 0)
        standing = [n for n, each in enumerate(party.members) if each.health]
        return Went(
            stop.lane, min(standing, key=lambda n: _toll(rules, as_team(rules, party, n), foes))
        )

    def choose(self, run: Run, options: list[Took]) -> Took | Left:
        worths: dict[Took | Left, float] = (
            {Left(): self._worth(run, run.party)} if can_leave(run) else {}
        )
        for each in options:
            worths[each] = self._expected(run, run.offers[each.offer], each.replacing)
        return max(worths, key=worths.__getitem__)

    def _expected(self, run: Run, offer: Offer, replacing: int | None) -> float:
        sides = (offer.chance, offer.do), (100 - offer.chance, offer.otherwise)
        worth = sum(
            chance / 100 * self._worth(run, bought(self.rules, run.party, offer, do, replacing))
            for chance, do in sides
            if chance
        )
        return worth + (Fight() in offer.do) * (_health(run.party) - 0.7)

    def _worth(self, run: Run, party: Party) -> float:
        rules, stops = self.rules, map_of(self.rules, run.setup)
        ahead = [stop for column in stops[len(run.route) :] for stop in column]
        bosses = [each for each in ahead if each.kind == "boss"]
        teams = [each for each in ahead if each.kind in ("rival", "elite", "event")]
        brief = [each for each in party.perks if rules.perks[each].lasts != "run"]
        rested = as_team(rules, party.without(*brief).with_health(lambda _: FULL))
        sparring = [each.foes for each in (*bosses[:2], *teams)[:_SPARRING] if each.foes]
        strength = -fmean(math.log(0.1 + _toll(rules, rested, foes)) for foes in sparring)
        left = 1 - len(run.route) / len(stops)
        return (
            strength * (1 + left)  # it lasts, and health comes back
            + _HEALTH * _health(party)
            + _STANDING * sum(each.health > 0 for each in party.members)
            + _SHORT_LIVED * sum(rules.perks[each].lasts == "use" for each in brief)
            + _COIN * party.coins * any(each.kind == "shop" for each in ahead)
            + left * sum(worth * term(rules, party, name) for name, worth in _TERMS.items())
        )


class BlindDrafter(Planner):
    """The planner, but after a win it picks one of the draft's offers at random."""

    def choose(self, run: Run, options: list[Took]) -> Took | Left:
        if run.phase != "draft":
            return super().choose(run, options)
        number = Stream(run.setup.seed, "blind", len(run.route)).below(len(run.offers))
        return max(
            (each for each in options if each.offer == number),
            key=lambda each: self._expected(run, run.offers[number], each.replacing),
        )


def _health(party: Party) -> float:
    return fmean(each.health for each in party.members) / FULL


@lru_cache(maxsize=256)
def _toll(rules: LeagueRuleset, you: Team, foes: Team) -> float:
    """The share of the team's HP that beating these foes would cost. Past 1, it would lose."""
    turn = Turn(rules, TeamBattle("", you, foes), AverageLuck()).imagined()
    turn.open()
    play_on(turn, 40)
    yours, theirs = (
        fmean(each.hp / each.full_hp for each in turn.teams[side]) for side in ("you", "foe")
    )
    return (1 - yours) / max(0.05, 1 - theirs)
