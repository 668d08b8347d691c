"""The card page's League moves, and picking the four that a fighter carries."""

from functools import partial

from app.content.rulesets import league
from app.poc.league.loadouts import SetLoadout
from app.poc.league.moves import every_move
from app.poc.model.card_words import move_name
from app.poc.model.cards import FIRST_MOVES, Card, Fighter
from app.poc.model.names import STAGE
from app.poc.text.league_moves import power_words
from app.ui.base.hub import Hub
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Part, Rule, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import kicker, lead, note, title
from app.ui.theme.tokens import PAPER
from app.ui.widgets.quirks import move_line


def loadout_panel(hub: Hub, card: Card, fighter: Fighter | None) -> Panel:
    rules, lines = league(), list[Part]()
    known = rules.moves_known(fighter.stage if fighter else 1)
    carried = (fighter and fighter.loadout) or FIRST_MOVES
    for number, move in enumerate(every_move(rules, card), 1):
        if number > known:
            stage = STAGE[number - len(FIRST_MOVES) + 1]
            lock = glyph_figure("lock", 14, PAPER.ink_soft)
            state: Part = row(
                lock, note(tr("Learnt at stage {stage}", stage=stage), wrap=False), gap=5
            )
        elif number in carried or fighter is None:
            tick = glyph_figure("check-bold", 13, PAPER.good)
            state = row(tick, note(tr("Carried"), PAPER.good, wrap=False), gap=5)
        else:
            state = button = Button(
                tr("Carry…"), partial(_ask_what_to_drop, hub, fighter, number), height=42
            )
            button.setAccessibleName(tr("Carry {move}", move=move_name(move.name, tr)))
            button.bar(hub.why_not(SetLoadout(card.id, carried)))
        lines += [Rule(), row(move_line(rules, move), state, grow=(1, 0))]
    return Panel(kicker(tr("League moves: it carries four")), *lines, gap=6, margin=16)


def _ask_what_to_drop(hub: Hub, fighter: Fighter, number: int) -> None:
    rules, carried = league(), fighter.loadout or FIRST_MOVES
    moves = every_move(rules, fighter.card)
    sheet, lines = (
        Sheet(tr("Carry {move}", move=move_name(moves[number - 1].name, tr))),
        list[Part](),
    )
    for old in carried:
        command = SetLoadout(
            fighter.card.id, tuple(number if each == old else each for each in carried)
        )
        drop = sheet.button(tr("Replace"), partial(hub.act, command), Weight.OUTLINED)
        drop.setAccessibleName(tr("Replace {move}", move=move_name(moves[old - 1].name, tr)))
        drop.bar(hub.why_not(command))
        lines += [Rule(), row(move_line(rules, moves[old - 1]), drop, grow=(1, 0))]
    cancel = sheet.button(tr("Cancel"), lambda: None, Weight.FILLED)
    about = lead(
        f"{power_words(rules, moves[number - 1], tr)}. {tr('You can swap back at any time.')}"
    )
    sheet.fill(
        column(title(sheet.accessibleName(), 28), about, *lines, row(STRETCH, cancel), gap=6), 620
    )
    hub.cover(sheet)
