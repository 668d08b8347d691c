"""The rulebook's chapters."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QPainter

from app.poc.model import names
from app.poc.model.cards import GENRES, Fighter
from app.poc.model.ruleset import Ruleset, evaluate
from app.poc.model.stats import xp_to_next
from app.ui.i18n.words import decimal, dex_words, genre_name, multiplier, tr
from app.ui.kit.figures import Figure, genre_tag, rarity_tag, rating_tag
from app.ui.kit.layout import Panel, Part, Tall, column, row
from app.ui.kit.printed_table import table
from app.ui.kit.text import heading, label, note, strong
from app.ui.pages.rulebook import modes
from app.ui.pages.rulebook.spread import spread
from app.ui.theme.tokens import PAPER
from app.ui.widgets import shelf_box_art
from app.ui.widgets.genre_wheel import paint_wheel
from app.ui.widgets.shelf_box import poster

_STEP_ART = 110


def chapters() -> dict[str, Callable[[Ruleset], list[Part]]]:
    return {
        tr("The loop"): _loop,
        tr("Battle"): _battle,
        tr("Hunting"): _hunting,
        tr("Cards"): _cards,
        tr("Growing"): _growing,
        tr("Gauntlet"): modes.gauntlet_chapter,
        tr("Forge"): modes.forge_chapter,
        tr("League"): modes.league_chapter,
        tr("Playthrough"): modes.playthrough_chapter,
        tr("Keys"): _keys,
    }


def _loop(rules: Ruleset) -> list[Part]:
    art, hero = shelf_box_art, Fighter(rules.starters[0], rules.levels.starter)
    steps = (
        (
            poster("green", partial(art.hunt, fighter=hero, lurker=rules.starters[1]), _STEP_ART),
            tr("Hunt"),
            tr("The tracks name two genres. One of them is the next wild game's."),
        ),
        (
            poster("red", partial(art.challenge, rivals=rules.starters[:2]), _STEP_ART),
            tr("Battle"),
            tr("Send the fighter that suits them. Genre decides most fights."),
        ),
        (
            poster("blue", _starter_cards(rules), _STEP_ART),
            tr("Catch"),
            tr("Beat a game and it is yours to keep. Each new genre is one more answer."),
        ),
        (
            poster("violet", partial(art.growing, card=hero.card), _STEP_ART),
            tr("Level up"),
            tr("Wins bring XP and gold, and the wild keeps pace with you."),
        ),
    )
    tiles = [
        Panel(picture, heading(name), note(words, PAPER.ink), gap=2, margin=8)
        for picture, name, words in steps
    ]
    wheel = partial(paint_wheel, rules=rules.battle, picked=None)
    chart = Panel(
        heading(tr("The genre wheel")),
        label(tr("Each genre beats the next two clockwise, and is even with the one opposite.")),
        Tall(Figure(wheel, None, 260, tr("The genre chart")).growing()),
    )
    grid = column(*(row(*pair, gap=12, grow=(1, 1)) for pair in (tiles[:2], tiles[2:])), gap=12)
    return [Tall(row(grid, chart, gap=12, grow=(3, 2)))]


def _starter_cards(rules: Ruleset) -> Callable[[QPainter], None]:
    fighters = [Fighter(card, rules.levels.starter) for card in rules.starters]
    return partial(shelf_box_art.fan, fighters=fighters)


def _battle(rules: Ruleset) -> list[Part]:
    battle = rules.battle

    def cell(effect: int) -> Part:
        colour = PAPER.good if effect > 100 else PAPER.bad
        return note(multiplier(effect)) if effect == 100 else strong(multiplier(effect), colour)

    formula = tr(
        "damage = power × {scale} × √(ATK ÷ DEF) × genre chart × {stab} for a move of the user's "
        "genre × {crit} on a critical hit ({chance}% of hits) × a roll from {low}% to {high}%",
        scale=decimal(battle.scale),
        stab=decimal(battle.stab),
        crit=decimal(battle.crit),
        chance=battle.crit_chance,
        low=battle.variance[0],
        high=battle.variance[1],
    )
    return [
        label(tr("Both sides start at full HP. You move first; the opponent replies at random.")),
        Panel(strong(formula, wrap=True), fill=PAPER.well),
        heading(tr("The genre chart")),
        table(
            (tr("Attacker"), *map(genre_name, GENRES)),
            ((genre_tag(genre), *map(cell, battle.chart[genre].values())) for genre in GENRES),
        ),
        heading(tr("Moves")),
        table(
            (
                tr("Genre"),
                *(
                    tr("Power {power} · {hit}%", power=power, hit=hit)
                    for power, hit in battle.tiers
                ),
            ),
            ((genre_tag(genre), *map(tr, battle.move_names[genre])) for genre in GENRES),
        ),
    ]


def _hunting(rules: Ruleset) -> list[Part]:
    hunt, levels = rules.hunt, rules.levels
    paragraphs = (
        tr(
            "Hunts are free. The wild game is within {spread} level of your active fighter, which "
            "you may change between hunts. Changing it, or restarting, never changes the tracks.",
            spread=hunt.level_spread,
        ),
        tr(
            "Each hunt won in a row adds {gold} gold to the next win, up to {cap}. Fleeing or "
            "losing ends the chain. A fighter {gap} or more levels under your best earns "
            "double XP.",
            gold=hunt.chain_gold,
            cap=hunt.chain_gold_cap,
            gap=levels.catch_up_gap,
        ),
        tr(
            "A caught game joins at its own level, but never above your best. One that you already "
            "own pays gold instead, and lifts your copy to that level."
        ),
    )
    return spread(
        [
            *map(label, paragraphs),
            poster("green", partial(shelf_box_art.dex, cards=rules.starters)),
        ],
        [
            table(
                (
                    tr("Level"),
                    tr("XP for beating it"),
                    tr("Gold for beating it"),
                    tr("XP to the next"),
                ),
                (
                    (
                        level,
                        evaluate(levels.win_xp, level),
                        evaluate(hunt.win_gold, level),
                        xp_to_next(rules, level) or "–",
                    )
                    for level in (levels.starter, *range(10, levels.top + 1, 10))
                ),
            ),
        ],
    )


def _cards(rules: Ruleset) -> list[Part]:
    whole = sum(each.hunt_weight for each in rules.rarities.values())
    least, most = rules.stats.budget_share
    intro = tr(
        "A card's four base stats add up to its rarity's budget, each taking {least}% to {most}% "
        "of it. Its age rating sets how often it appears and how far it can evolve.",
        least=least,
        most=most,
    )
    editions = tr(
        "About one wild game in {odds}, on a hunt or an expedition, is a Collector's Edition, in "
        "black, gold and rare colours. It is no stronger. If you own the game already, catching it "
        "gives your copy that finish.",
        odds=rules.hunt.edition_odds,
    )
    return spread(
        [
            label(intro),
            label(editions),
            table(
                (
                    tr("Rarity"),
                    tr("Share of hunts"),
                    tr("Stat budget"),
                    tr("Gold if already owned"),
                ),
                (
                    (
                        rarity_tag(rarity),
                        f"{each.hunt_weight / whole:.0%}",
                        each.budget,
                        each.duplicate_gold,
                    )
                    for rarity, each in rules.rarities.items()
                ),
            ),
        ],
        [
            table(
                (tr("Age rating"), tr("Weight within its rarity"), tr("Highest stage")),
                (
                    (rating_tag(each.rating), each.weight, names.STAGE[each.top_stage])
                    for each in rules.ratings
                ),
            ),
            poster("blue", _starter_cards(rules)),
        ],
    )


def _growing(rules: Ruleset) -> list[Part]:
    growth = rules.growth
    training = tr(
        "Each stat trains up to rank {top}, and each rank adds {bonus}%. A rank costs {cost} gold "
        "times its number, and needs {level} levels times its number.",
        top=growth.top_rank,
        bonus=rules.stats.rank_bonus,
        cost=growth.rank_cost,
        level=growth.rank_level,
    )
    stages = ((names.STAGE[each.stage], each.level, each.cost) for each in growth.evolutions)
    sets = ((owned, f"+{bonus}%") for owned, bonus in growth.sets.items())
    return spread(
        [
            label(training),
            label(tr("Each evolution adds {bonus}% to every stat.", bonus=rules.stats.stage_bonus)),
            table((tr("Stage"), tr("Level"), tr("Gold")), stages),
            poster("violet", partial(shelf_box_art.growing, card=rules.starters[1])),
        ],
        [
            label(dex_words(rules)),
            Tall(
                row(
                    table((tr("Dex games owned"), tr("Gold")), growth.milestones.items()),
                    table((tr("Dex games of a genre"), tr("ATK")), sets),
                    gap=12,
                    grow=(1, 1),
                )
            ),
        ],
    )


def _keys(_rules: Ruleset) -> list[Part]:
    keys = (
        (tr("Enter"), tr("The obvious next step")),
        (tr("Esc"), tr("Back")),
        (tr("Tab and the arrows"), tr("Move between controls, and along your hand")),
        ("1 – 4", tr("Play a move")),
        ("1 – 6", tr("Between hunts, send your best fighter of a genre")),
        ("5 – 7", tr("Switch, in a League match")),
        ("I", tr("Read each fighter in turn, in a League match")),
        ("L", tr("Change who leads, on a Playthrough's map")),
        ("M", tr("See the map while you weigh an offer")),
        ("P", tr("Play a battle out with the quickest moves")),
        ("F", tr("Flee")),
        ("S", tr("Skip a catch or a draft")),
        ("O", tr("Sort your hand another way")),
        (tr("Shift and an arrow"), tr("Move a card along your hand")),
        ("/", tr("Search the library or the dex")),
        (tr("Ctrl and a number"), tr("Jump to a tab of the bar")),
        ("F11", tr("Full screen")),
    )
    headings, half = (tr("Key"), tr("What it does")), (len(keys) + 1) // 2
    rows = [(strong(key), label(does)) for key, does in keys]
    return spread([table(headings, rows[:half], wide=1)], [table(headings, rows[half:], wide=1)])
