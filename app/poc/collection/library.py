"""Games joining the library, and what the player and their fighters earn."""

from operator import attrgetter

from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.collection.facts import (
    Chosen,
    EditionGained,
    Joined,
    LevelledUp,
    MilestoneReached,
    SetGrew,
    XpGained,
)
from app.poc.collection.gold import pay
from app.poc.collection.tallies import count, reach, tally
from app.poc.model.cards import Card, Fighter, Genre
from app.poc.model.engine import Command
from app.poc.model.ruleset import Ruleset, evaluate
from app.poc.model.state import Draft, State
from app.poc.model.stats import Combatant, combatant, with_xp
from app.poc.model.tables import LEVELS, LIBRARY, MET, LevelReached, Met


class Start(Command, frozen=True):
    type = "start"
    genre: Genre

    def run(self, draft: Draft) -> None:
        if draft.player.active:
            raise Refusal("You already have a starter.")
        card = next((card for card in draft.rules.starters if card.genre == self.genre), None)
        if card is None:
            raise Refusal("The starters are FPS, RPG and Puzzle.")
        meet(draft, card)
        join(draft, card, draft.rules.levels.starter)
        draft.update_player(active=card.id)


class Use(Command, frozen=True):
    type = "use"
    id: str

    def run(self, draft: Draft) -> None:
        active, card = draft.active_fighter().card, draft.fighter(self.id).card
        require_no_battle(draft)
        if card.id != active.id:
            draft.update_player(active=card.id)
        draft.tell(Chosen(card.id, card.name))


def require_no_battle(state: State) -> None:
    if state.player.encounter or state.player.match:
        raise Refusal("Finish or flee the battle first.")


def meet(draft: Draft, card: Card) -> None:
    """Marks a dex game as met."""
    if card.source == "dex":
        met = draft.get(MET, card.id)
        draft.put(MET, card.id, Met(met.times + 1 if met else 1))


def join(draft: Draft, card: Card, level: int) -> None:
    """Adds a new card to the library, with any milestone that it brings."""
    keep(draft, Fighter(card, level))
    draft.update_player(owned=draft.player.owned + 1, newest=card.id)
    draft.tell(Joined(card.id, card.name, level))
    if card.rarity == "legendary":
        count(draft, "legendary")
    if card.source == "dex":
        _collect(draft, card.genre)


def _collect(draft: Draft, genre: Genre) -> None:
    """The library never shrinks, so each total is reached, and rewarded, once."""
    growth, owned = draft.rules.growth, count(draft, "dex")
    if owned in growth.milestones:
        draft.tell(MilestoneReached(owned))
        pay(draft, growth.milestones[owned], "milestone")
    of_genre = count(draft, f"dex:{genre}")
    if of_genre in growth.sets:
        draft.tell(SetGrew(genre, of_genre, growth.sets[of_genre]))
    reach(draft, "best-set", of_genre)


def set_bonus(rules: Ruleset, state: State, genre: Genre) -> int:
    """The percentage that owning this genre's dex games adds to ATK."""
    return rules.growth.set_bonus(tally(state, f"dex:{genre}"))


def own_combatant(rules: Ruleset, state: State, fighter: Fighter) -> Combatant:
    """One of the player's fighters, with its set bonus."""
    return combatant(rules, fighter, set_bonus(rules, state, fighter.card.genre))


def keep(draft: Draft, fighter: Fighter) -> None:
    """Writes a fighter to the library, and tells of any levels that it has gained."""
    card, before = fighter.card, draft.get(LIBRARY, fighter.card.id)
    draft.put(LIBRARY, card.id, fighter)
    if before and fighter.level > before.level:
        draft.tell(LevelledUp(card.id, card.name, before.level, fighter.level))
    if fighter.level > draft.player.best_level:
        draft.update_player(best_level=fighter.level)
        reached = LevelReached(tally(draft, "battles"), draft.player.events)
        draft.put(LEVELS, str(fighter.level), reached)
        reach(draft, "level", fighter.level)


def take_in(draft: Draft, card: Card, level: int) -> None:
    """A caught game joins. One already owned pays gold, and lifts the owned copy.

    A Collector's Edition gives that copy its finish for good.
    """
    owned = draft.get(LIBRARY, card.id)
    if owned is None:
        join(draft, card, level)
    else:
        pay(draft, draft.rules.rarities[card.rarity].duplicate_gold, "duplicate")
        if level > owned.level:
            keep(draft, with_xp(draft.rules, replace(owned, level=level), 0))
    if card.edition and not (owned and owned.card.edition):
        yours = draft.fighter(card.id)
        keep(draft, replace(yours, card=replace(yours.card, edition=True)))
        draft.tell(EditionGained(card.id, card.name))
        count(draft, "editions")


def award_xp(draft: Draft, card_id: str, foe_level: int, wins: int = 1) -> None:
    fighter, levels = draft.fighter(card_id), draft.rules.levels
    if fighter.level == levels.top:
        return
    gained = wins * evaluate(levels.win_xp, foe_level)
    draft.tell(XpGained(card_id, fighter.card.name, gained, "win"))
    if fighter.level + levels.catch_up_gap <= draft.player.best_level:
        draft.tell(XpGained(card_id, fighter.card.name, gained, "catch-up"))
        gained *= 2
    keep(draft, with_xp(draft.rules, fighter, gained))


def best_by_genre(state: State) -> dict[Genre, Fighter]:
    """The strongest fighter of each genre that the library has."""
    library = state.rows(LIBRARY).values()
    top = {each.card.genre: each.level for each in sorted(library, key=attrgetter("level"))}
    ranked = sorted(
        (each for each in library if each.level == top[each.card.genre]),
        key=lambda each: (
            each.level,
            each.stage,
            sum(each.card.base.values()),
            each.xp,
            each.card.id,
        ),
    )
    return {each.card.genre: each for each in ranked}


def require_free(state: State) -> None:
    """The player may begin a battle."""
    require_no_battle(state)
    if offer := state.player.offer:
        raise Refusal("Catch or skip {name} first.", name=offer.card.name)
