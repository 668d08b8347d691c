"""Sharing a fighter, and taking back only what the rules could have produced."""

from app.core.errors import Refusal
from app.poc.collection.growth import check_loadout, highest_rank, highest_stage
from app.poc.model.card_sources import AnySource, BuiltIn, Imported, Original, SharedFighter
from app.poc.model.cards import Card, Fighter, Manifest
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
            return rules.forge_card(rules, source)
        case Imported():
            return imported_card(rules, source.game, source.verified)


def receive_fighter(rules: Ruleset, sent: SharedFighter) -> Combatant:
    """A shared fighter's stats, or a refusal if the rules could not have produced it."""
    top = rules.levels.top
    if not 1 <= sent.level <= top:
        raise Refusal(
            "That fighter claims level {level}, but levels run from 1 to {top}.",
            level=sent.level,
            top=top,
        )
    card = card_from(rules, sent.source)
    fighter = Fighter(card, sent.level, 0, sent.stage, sent.training, sent.loadout)
    if not 1 <= fighter.stage <= highest_stage(rules, fighter):
        raise Refusal("That fighter claims a stage that its level and age rating do not allow.")
    if not all(
        0 <= rank <= highest_rank(rules, fighter.level) for rank in fighter.training.values()
    ):
        raise Refusal("That fighter claims more training than its level allows.")
    if sent.set_bonus not in (0, *rules.growth.sets.values()):
        raise Refusal("That fighter claims a set bonus that no set gives.")
    check_loadout(rules, fighter)
    return combatant(rules, fighter, sent.set_bonus)


def source_of(rules: Ruleset, state: State, card: Card) -> AnySource:
    if card.source == "imported":
        game = Manifest(
            card.id, card.name, card.genre, card.rating, card.year, card.tagline, card.emblem
        )
        return Imported(game, verified=imported_card(rules, game, False).rarity != card.rarity)
    lineage = state.get(LINEAGES, card.id)
    return lineage.original if lineage else BuiltIn(card.id)


def share_combatant(source: AnySource, side: Combatant) -> SharedFighter:
    return SharedFighter(
        source, side.level, side.stage, side.training, side.loadout, side.set_bonus
    )
