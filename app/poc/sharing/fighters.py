"""Turning a fighter into a traveller, and back into only what the rules could have produced."""

from app.core.errors import Refusal
from app.poc.collection.growth import highest_rank, highest_stage
from app.poc.model.card_sources import AnySource, BuiltIn, Imported, Original, SharedFighter
from app.poc.model.cards import Card, Fighter
from app.poc.model.manifest import Manifest
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import State
from app.poc.model.stats import Combatant, combatant
from app.poc.model.tables import LINEAGES
from app.poc.packs.cards import imported_card


def card_from(rules: Ruleset, source: AnySource) -> Card:
    match source:
        case BuiltIn():
            if card := rules.built_in(source.id):
                return card
            raise Refusal("There is no game “{id}” in this version's dex.", id=source.id[:40])
        case Original():
            forged: Card = rules.forge_card(rules, source)
            return forged
        case Imported():
            return imported_card(rules, source.game, source.verified)


def arrive(rules: Ruleset, shared_fighter: SharedFighter) -> Combatant:
    top = rules.levels.top
    if not 1 <= shared_fighter.level <= top:
        raise Refusal(
            "That fighter claims level {level}, but levels run from 1 to {top}.",
            level=shared_fighter.level,
            top=top,
        )
    card = card_from(rules, shared_fighter.source)
    fighter = Fighter(card, shared_fighter.level, 0, shared_fighter.stage, shared_fighter.training)
    if not 1 <= fighter.stage <= highest_stage(rules, fighter):
        raise Refusal("That fighter claims a stage that its level and age rating do not allow.")
    if not all(
        0 <= rank <= highest_rank(rules, fighter.level) for rank in fighter.training.values()
    ):
        raise Refusal("That fighter claims more training than its level allows.")
    if shared_fighter.set_bonus not in (0, *rules.growth.sets.values()):
        raise Refusal("That fighter claims a set bonus that no set gives.")
    return combatant(rules, fighter, shared_fighter.set_bonus)


def source_of(rules: Ruleset, state: State, card: Card) -> AnySource:
    if card.source == "imported":
        game = Manifest(
            card.id, card.name, card.genre, card.rating, card.year, card.tagline, card.emblem
        )
        return Imported(game, verified=imported_card(rules, game, False).rarity != card.rarity)
    lineage = state.get(LINEAGES, card.id)
    return lineage.original if lineage else BuiltIn(card.id)


def depart(source: AnySource, side: Combatant) -> SharedFighter:
    return SharedFighter(source, side.level, side.stage, side.training, side.set_bonus)
