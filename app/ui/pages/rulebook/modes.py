"""The rulebook's chapters on the ways to play besides hunting."""

from functools import partial

from app.content.rulesets import league
from app.poc.model.cards import GENRES
from app.poc.model.ruleset import Ruleset
from app.poc.modes.playthrough.content import StopKind, content_of
from app.poc.modes.playthrough.facts import STOP_NAMES
from app.poc.text.playthrough import STOP_HINTS
from app.ui.i18n.words import multiplier, tr
from app.ui.kit.figures import Figure, rarity_tag
from app.ui.kit.layout import STRETCH, Panel, Part, Tall, column, row
from app.ui.kit.printed_table import table
from app.ui.kit.text import heading, label, note, strong
from app.ui.modes.playthrough.stop_art import LOOKS, paint_tile
from app.ui.pages.rulebook.spread import spread
from app.ui.widgets import shelf_box_art
from app.ui.widgets.shelf_box import poster


def gauntlet_chapter(rules: Ruleset) -> list[Part]:
    gauntlet = rules.gauntlet
    words = tr(
        "The date alone picks three opponents, so everyone meets the same ones. Send any fighter, "
        "or that fight's loaner. A win gives XP but no catch. A clear pays {base} gold, and {step} "
        "more for each day of your streak, up to {cap} days. A run begun before midnight can be "
        "finished the next day, and counts for the day it began.",
        base=gauntlet.clear_gold[0],
        step=gauntlet.clear_gold[1],
        cap=gauntlet.streak_cap,
    )
    fights = (
        (number, row(*map(rarity_tag, fight.rarities)), f"{fight.level_offset:+}")
        for number, fight in enumerate(gauntlet.fights, 1)
    )
    return [
        label(words),
        table((tr("Battle"), tr("Rarity"), tr("Level, against yours")), fights),
        poster("red", partial(shelf_box_art.gauntlet, opponents=rules.starters)),
    ]


def forge_chapter(rules: Ruleset) -> list[Part]:
    sharing = rules.sharing
    forging = tr(
        "Your words set a card's genre, rating, emblem and name; a hash of them sets its rarity, "
        "stats and face. Famous names are refused. Forging costs {cost} gold, the first is free, "
        "and the card joins at level {level}.",
        cost=sharing.forge_cost,
        level=sharing.joins_at,
    )
    challenges = tr(
        "Any fighter can be shared as a link. It fights at the receiver's level, stage and "
        "training, unless they choose full strength. The first win over a card pays XP and gold, "
        "up to {times} times a day. Beat a forged original and you may keep a remix of it.",
        times=sharing.paid_wins_a_day,
    )
    score = tr(
        "Against each rival you keep a score: a point for beating their card, and a point to them "
        "for each try that failed before it. A result that comes back pays you gold."
    )
    rivals = partial(shelf_box_art.challenge, rivals=rules.starters[:2])
    words = (
        column(heading(tr("The Forge")), label(forging), STRETCH),
        column(heading(tr("Challenges")), label(challenges), label(score), STRETCH),
    )
    pictures = column(poster("night", shelf_box_art.forge)), column(poster("blue", rivals))
    return [Tall(row(*pictures, gap=24, grow=(1, 1))), row(*words, gap=24, grow=(1, 1))]


def league_chapter(rules: Ruleset) -> list[Part]:
    numbers = league().league
    effects = numbers.chart[GENRES[0]].values()
    words = tr(
        "Teams of up to {size} choose at once: a move, or a switch. Switches come first, then "
        "moves that go first, then the higher SPD. Genre counts for {strong} and {weak} here. "
        "Strong moves cool down, even on the bench; raised and lowered stats end on a switch. From "
        "turn {turn} both leads overheat, so every fight ends.",
        size=numbers.team_size,
        strong=multiplier(max(effects)),
        weak=multiplier(min(effects)),
        turn=numbers.overheat[0],
    )
    quirks = tr(
        "Every card has a quirk, which works by itself in every League battle and fires "
        "at most once a turn. Each evolution teaches a move, and a card's page picks the "
        "four that it carries. Shields, charges, burns and mines stay with a fighter on "
        "the bench; other statuses end on a switch."
    )
    cups = (
        (tr(cup.name), cup.level, cup.top_rating, cup.fee, ", ".join(map(str, cup.prizes)))
        for cup in numbers.cups
    )
    rates = (
        (rarity_tag(rarity), f"{weight}%", f"{numbers.expedition.catch_rate[rarity]}%")
        for rarity, weight in numbers.expedition.weights.items()
        if weight
    )
    return spread(
        [
            label(words),
            label(quirks),
            poster("violet", partial(shelf_box_art.league, team=rules.starters)),
        ],
        [
            table((tr("Cup"), tr("Level"), tr("Highest rating"), tr("Fee"), tr("Prizes")), cups),
            label(
                tr(
                    "Once an expedition has rolled its rarity, {chance}% of the time it looks only "
                    "among the games that you do not own.",
                    chance=numbers.expedition.unowned_chance,
                )
            ),
            table((tr("On expeditions"), tr("Share of hunts"), tr("Catch rate at low HP")), rates),
        ],
    )


def playthrough_chapter(rules: Ruleset) -> list[Part]:
    content = content_of(league())
    words = tr(
        "Pick a path through {stops} stops, under League rules. Damage carries over, the fallen "
        "stay down until something revives them, and a wipe ends the run. After each win you "
        "draft one reward. Win or lose, you bring home gold, XP and one game.",
        stops=content.length,
    )
    after = tr(
        "A win opens the next New Game+, which adds one rule, and gives each game in the "
        "party a ribbon."
    )
    art = poster("teal", partial(shelf_box_art.playthrough, card=rules.starters[0]))
    return spread([label(words), label(after), art], [Panel(*map(_stop, STOP_NAMES), gap=4)])


def _stop(kind: StopKind) -> Part:
    icon, tile = LOOKS[kind]
    token = Figure(partial(paint_tile, icon=icon, tile=tile), 38, 38)
    name, hint = strong(tr(STOP_NAMES[kind])), note(tr(STOP_HINTS[kind]))
    return Tall(row(token, column(STRETCH, name, hint, STRETCH, gap=0), grow=(0, 1)))
