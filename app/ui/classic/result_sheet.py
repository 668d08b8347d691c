"""The sheet after a battle: what was won, and the choice to catch or skip."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt

from app.play.links.create import last_battle
from app.poc.classic.catching import Catch, Skip
from app.poc.collection.facts import (
    GoldGained,
    LevelledUp,
    XpGained,
)
from app.poc.collection.library import best_by_genre
from app.poc.combat.facts import BattleEnded
from app.poc.model.card_words import naming
from app.poc.model.cards import Card
from app.poc.model.facts import Fact, narrate
from app.poc.model.tables import LIBRARY, Encounter, Offer
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.battle.level_up import LevelUp
from app.ui.battle.mode_view import view_of
from app.ui.battle.rewards import reward_line
from app.ui.i18n.words import card_name, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.figures import Figure, card_figure, genre_tag
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import kicker, lead, note, strong, title
from app.ui.theme.tokens import PAPER
from app.ui.widgets.celebration import Celebration


def result_sheet(
    hub: Hub, encounter: Encounter, ended: BattleEnded, facts: Sequence[Fact], chain: int
) -> Sheet:
    """`chain` is the player's chain of wins as the battle began."""
    foe, won = encounter.battle.foe, ended.result == "won"
    view = view_of(hub, encounter.occasion.kind)
    named = naming((encounter.battle.you.card, foe.card), tr)
    sheet = Sheet(" ".join(narrate(fact, named) for fact in facts[facts.index(ended) :]))
    turns = tr("{count} turn|{count} turns", count=ended.turns)
    if won:
        if foe.card.rarity == "legendary":
            above = kicker(f"{tr('A Legendary falls')} · {turns}", PAPER.gold_ink)
        else:
            above = kicker(f"{tr('Victory')} · {turns}", PAPER.good)
        parts: list[Part] = [above, title(tr("You beat {name}", name=card_name(foe.card)), 30)]
        parts += [*map(reward_line, facts), _progress(hub, encounter, facts)]
    else:
        above = kicker(f"{tr('Defeat')} · {turns}", PAPER.bad)
        parts = [above, title(tr("{name} wins", name=card_name(foe.card)), 30)]
        parts += _advice(hub, foe.card, chain - hub.game.player.chain)
        parts += map(reward_line, facts)
    hub.sound("win" if won else "lose")
    if (past := last_battle(hub.game)) and (share := view.share_button(past)):
        parts.append(row(share, STRETCH))
    if offer := hub.game.player.offer:
        parts += _choice(hub, sheet, offer)
    else:
        place, words, subject = view.home(encounter.occasion)
        home = sheet.button(words, partial(hub.go, place, subject), Weight.FILLED, tr("Enter"))
        sheet.keys[Qt.Key.Key_Escape] = home.click
        parts += [STRETCH, row(STRETCH, home)]
    return _beside_card(sheet, card_figure(foe.card, 236, stage=foe.stage, level=foe.level), parts)


def offer_sheet(hub: Hub) -> Sheet:
    """For a catch that was left waiting."""
    offer = hub.game.player.offer
    assert offer, "only shown while a catch waits"
    heading = tr("You beat {name}", name=card_name(offer.card))
    sheet = Sheet(heading)
    parts = [kicker(tr("Still waiting")), title(heading, 30), *_choice(hub, sheet, offer)]
    return _beside_card(sheet, card_figure(offer.card, 236, level=offer.level), parts)


def _beside_card(sheet: Sheet, figure: Figure, parts: Sequence[Part]) -> Sheet:
    sheet.fill(
        row(column(STRETCH, figure, STRETCH), column(*parts, gap=6), gap=24, grow=(0, 1)), 780
    )
    return sheet


def _progress(hub: Hub, encounter: Encounter, facts: Sequence[Fact]) -> Part:
    if not any(isinstance(fact, XpGained) for fact in facts):
        return None
    before = encounter.battle.you
    return LevelUp(hub, before, hub.save.fighter(before.card.id))


def _advice(hub: Hub, foe: Card, chain_lost: int) -> list[Part]:
    words = tr("Your fighter is already back on its feet, and you have lost no gold or XP.")
    if chain_lost > 1:
        words += " " + tr("Your chain of {chain} wins is over.", chain=chain_lost)
    if not hub.game.player.active:  # who borrowed, and has nothing else to send
        return [lead(words)]
    aces = best_by_genre(hub.save)
    answers = [
        row(
            genre_tag(genre),
            note(card_name(aces[genre].card) if genre in aces else tr("None caught yet")),
            gap=14,
            grow=(0, 1),
        )
        for genre in hub.rules.battle.beaten_by(foe.genre)
    ]
    return [lead(words), 8, Panel(kicker(tr("Next time, send")), *answers)]


def _choice(hub: Hub, sheet: Sheet, offer: Offer) -> list[Part]:
    owned = hub.save.get(LIBRARY, offer.card.id)
    gold = hub.rules.rarities[offer.card.rarity].duplicate_gold
    if offer.remix:
        words = tr(
            "Remix it: the same card joins you at level {level}, crediting its creator.",
            level=offer.level,
        )
    elif owned is None:
        words = tr("New to your library! It joins at level {level}.", level=offer.level)
    elif offer.level > owned.level:
        words = tr(
            "Catch it again for {gold} gold, and to lift yours to level {level}.",
            gold=gold,
            level=offer.level,
        )
    else:
        words = tr("Catch it again for {gold} gold.", gold=gold)
    if offer.card.edition and not (owned and owned.card.edition):
        words += " " + (
            tr("Yours becomes a Collector's Edition.")
            if owned
            else tr("It is a Collector's Edition!")
        )
    skip = sheet.button(tr("Skip"), partial(_decide, hub, Skip()), Weight.OUTLINED, "S")
    catch = sheet.button(
        tr("Remix") if offer.remix else tr("Catch"),
        partial(_decide, hub, Catch()),
        Weight.FILLED,
        tr("Enter"),
    )
    sheet.keys |= {Qt.Key.Key_S: skip.click, Qt.Key.Key_Escape: partial(hub.go, Place.SHELF)}
    return [STRETCH, 4, strong(words, wrap=True), row(STRETCH, skip, catch, gap=2)]


def _decide(hub: Hub, command: Catch | Skip) -> None:
    offer = hub.game.player.offer
    outcome = hub.act(command)
    if outcome is None:
        return
    hub.go(Place.RIVALS if offer and offer.remix else Place.HUNT)
    Celebration.of_catch(hub, outcome.facts)
    for fact in outcome.facts:
        if isinstance(fact, GoldGained | LevelledUp):
            hub.sound("coin")
            hub.toast(narrate(fact, tr), "star")
