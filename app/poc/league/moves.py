"""A card's League moves: the four that it begins with, and those that evolving teaches."""

from functools import lru_cache

from msgspec.structs import replace

from app.core.rng import Stream
from app.poc.league.effects.actor import Role
from app.poc.league.effects.base import Effect
from app.poc.league.quirks import quirk_of
from app.poc.league.ruleset import LeagueRuleset, Template, Upgrade
from app.poc.model.cards import FIRST_MOVES, GENRES, Card, Fighter, Genre
from app.poc.model.ruleset import Attack
from app.poc.model.stats import Combatant


class LeagueMove(Attack, frozen=True):
    role: Role
    cooldown: int
    priority: int
    effect: Effect | None
    upgrades: tuple[str, ...] = ()  # their names


def moveset(rules: LeagueRuleset, fighter: Combatant | Fighter) -> tuple[LeagueMove, ...]:
    """The four moves that it carries."""
    moves = list(every_move(rules, fighter.card))
    for number, key in fighter.upgrades if isinstance(fighter, Combatant) else ():
        moves[number - 1] = upgraded(moves[number - 1], rules.league.upgrades[key])
    return tuple(moves[number - 1] for number in fighter.loadout or FIRST_MOVES)


def upgraded(move: LeagueMove, upgrade: Upgrade) -> LeagueMove:
    return replace(
        move,
        power=move.power * (100 + upgrade.power) // 100,
        accuracy=100 if upgrade.never_misses else move.accuracy,
        cooldown=(move.cooldown + 1) // 2 if upgrade.halves_cooldown else move.cooldown,
        priority=move.priority or int(upgrade.goes_first),
        upgrades=(*move.upgrades, upgrade.name),
    )


def suits(move: LeagueMove, upgrade: Upgrade) -> bool:
    """Whether the move lacks what the upgrade is for."""
    if upgrade.name in move.upgrades:
        return False
    if upgrade.halves_cooldown:
        return move.cooldown > 1
    if upgrade.goes_first:
        return not move.priority
    return move.accuracy < 100 if upgrade.never_misses else move.power > 0


def with_newest_move(rules: LeagueRuleset, fighter: Fighter) -> Fighter:
    """A rival carries the last move that it learnt, in place of its heavy attack."""
    newest = rules.moves_known(fighter.stage)
    return fighter if newest in FIRST_MOVES else replace(fighter, loadout=(1, newest, 3, 4))


@lru_cache(maxsize=1024)
def every_move(rules: LeagueRuleset, card: Card) -> tuple[LeagueMove, ...]:
    """All that it could learn, in order. The fifth comes at stage II, and so on."""
    top = rules.rating(card.rating).top_stage
    return (*_first_moves(rules, card), *_taught(rules, card))[: rules.moves_known(top)]


def _taught(rules: LeagueRuleset, card: Card) -> tuple[LeagueMove, ...]:
    lessons, quirk = rules.league.lessons, quirk_of(rules, card)
    if lessons is None:
        return ()
    rolls, chart = Stream(card.seed, "lessons"), rules.damage_rules
    name = rolls.pick(rules.draws.techniques[quirk.family if quirk else "strike"])
    technique, predators = lessons.techniques[name], chart.beaten_by(card.genre)
    cover = next(genre for genre in GENRES if set(chart.beats(genre)) == set(predators))
    return (
        _move(name, card.genre, "attack" if technique.power else "status", technique),
        _move(lessons.coverage_names[cover], cover, "attack", lessons.coverage),
        _move(lessons.finisher_names[card.genre], card.genre, "signature", lessons.finisher),
    )


def _first_moves(rules: LeagueRuleset, card: Card) -> tuple[LeagueMove, ...]:
    """Two attacks of its genre, a signature move and a status move."""
    league, rolls = rules.league, Stream(card.seed, "league-moves")

    def draw(keys: tuple[str, ...], templates: dict[str, Template], role: Role) -> LeagueMove:
        key = rolls.pick(keys)
        return _move(league.names[card.genre][key], card.genre, role, templates[key])

    light = draw(rules.draws.light, league.light, "attack")
    heavy = draw(rules.draws.heavy, league.heavy, "attack")
    status = draw(rules.draws.statuses, league.statuses, "status")
    name, key, genre = rules.named.get(card.id) or _derived_signature(rules, card, rolls)
    return light, heavy, _move(name, genre, "signature", league.signatures[key]), status


def _derived_signature(rules: LeagueRuleset, card: Card, rolls: Stream) -> tuple[str, str, Genre]:
    key = rolls.pick(rules.draws.signatures)
    emblem = card.emblem.replace("-", " ").title()
    return f"{emblem} {rules.league.signature_words[key]}", key, rolls.pick(GENRES)


def _move(name: str, genre: Genre, role: Role, how: Template) -> LeagueMove:
    return LeagueMove(
        name, genre, how.power, how.accuracy, role, how.cooldown, how.priority, how.effect
    )
