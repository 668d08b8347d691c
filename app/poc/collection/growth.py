"""Training and evolution."""

from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.collection.facts import Evolved, Trained
from app.poc.collection.gold import spend
from app.poc.collection.library import keep, require_no_battle
from app.poc.collection.tallies import reach
from app.poc.model import names
from app.poc.model.cards import FIRST_MOVES, Fighter, Stat
from app.poc.model.engine import Command
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import Draft


class Train(Command, frozen=True):
    type = "train"
    id: str
    stat: Stat

    def run(self, draft: Draft) -> None:
        growth, fighter = draft.rules.growth, draft.fighter(self.id)
        require_no_battle(draft)
        rank = fighter.training[self.stat] + 1
        if rank > growth.top_rank:
            raise Refusal("Rank {top} is as far as training goes.", top=growth.top_rank)
        if rank > highest_rank(draft.rules, fighter.level):
            level = growth.rank_level * rank
            raise Refusal("Rank {rank} needs level {level}.", rank=rank, level=level)
        cost = training_cost(draft.rules, fighter, self.stat)
        spend(draft, cost)
        keep(draft, trained(fighter, self.stat))
        draft.tell(Trained(self.id, fighter.card.name, self.stat, rank, cost))
        reach(draft, "rank", rank)


class Evolve(Command, frozen=True):
    type = "evolve"
    id: str

    def run(self, draft: Draft) -> None:
        rules, fighter = draft.rules, draft.fighter(self.id)
        require_no_battle(draft)
        evolution, stage = rules.growth.evolution_from(fighter.stage), names.STAGE[fighter.stage]
        if evolution is None:
            raise Refusal("Stage {stage} is the final form.", stage=stage)
        if evolution.stage > rules.rating(fighter.card.rating).top_stage:
            raise Refusal("This game's age rating stops it at stage {stage}.", stage=stage)
        if fighter.level < evolution.level:
            stage = names.STAGE[evolution.stage]
            raise Refusal("Stage {stage} needs level {level}.", stage=stage, level=evolution.level)
        spend(draft, evolution.cost)
        keep(draft, replace(fighter, stage=evolution.stage))
        draft.tell(Evolved(self.id, fighter.card.name, evolution.stage, evolution.cost))
        reach(draft, "stage", evolution.stage)


def trained(fighter: Fighter, stat: Stat) -> Fighter:
    """The same fighter with one more rank in `stat`."""
    return replace(fighter, training=fighter.training.having(stat, fighter.training[stat] + 1))


def training_cost(rules: Ruleset, fighter: Fighter, stat: Stat) -> int:
    return rules.growth.rank_cost * (fighter.training[stat] + 1)


def highest_rank(rules: Ruleset, level: int) -> int:
    return min(rules.growth.top_rank, level // rules.growth.rank_level)


def highest_stage(rules: Ruleset, fighter: Fighter) -> int:
    """What its level and its age rating allow."""
    reached = (each.stage for each in rules.growth.evolutions if fighter.level >= each.level)
    return min(max(reached, default=1), rules.rating(fighter.card.rating).top_stage)


def check_loadout(rules: Ruleset, fighter: Fighter) -> None:
    """Refuses a loadout that is not four different moves which the fighter has learnt."""
    loadout, known = fighter.loadout, rules.moves_known(fighter.stage)
    if loadout and not len(loadout) == len(set(loadout)) == len(FIRST_MOVES):
        raise Refusal("A fighter carries four different moves.")
    for number in loadout:
        if not 1 <= number <= known:
            raise Refusal(
                "{name} has not learnt move {number}: at its stage it knows {known}.",
                name=fighter.card.name,
                number=number,
                known=known,
            )
    # Otherwise every move could be cooling down at once.
    if loadout and FIRST_MOVES[0] not in loadout:
        raise Refusal("A fighter always carries its basic attack, which has no cooldown.")
