"""The card page's panels for training and evolving a fighter."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGridLayout, QLayout

from app.content.rulesets import league
from app.poc.collection.growth import Evolve, Train, trained, training_cost
from app.poc.collection.library import own_combatant
from app.poc.league.moves import every_move
from app.poc.model import names
from app.poc.model.card_words import move_name
from app.poc.model.cards import STATS, Fighter, Stat
from app.poc.model.stats import level_progress
from app.ui.art.creatures.creature import creature_pixmap
from app.ui.base.hub import Hub
from app.ui.i18n.words import level_name, stat_gains, tr, xp_words
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import Figure, dpr_of, glyph_figure, meter_figure
from app.ui.kit.layout import STRETCH, Panel, Part, Rule, column, row
from app.ui.kit.paint import CENTRE, line, picture, rounded
from app.ui.kit.text import kicker, label, note, strong
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Radius
from app.ui.widgets.evolution import Evolution


def training_panel(hub: Hub, fighter: Fighter) -> Panel:
    rules, now = hub.rules, own_combatant(hub.rules, hub.save, fighter)
    grid = QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(0)
    grid.setColumnStretch(2, 1)
    grid.setColumnMinimumWidth(3, 170)
    for down, stat in enumerate(STATS):
        rank, top = fighter.training[stat], rules.growth.top_rank
        button = _train_button(hub, fighter, stat)
        after = own_combatant(rules, hub.save, trained(fighter, stat)).stats[stat]
        change = tr("Next rank: {now} → {after}", now=now.stats[stat], after=after)
        spoken = tr("Rank {rank} of {top}", rank=rank, top=top)
        cells: tuple[Part, ...] = (
            note(tr(names.STAT[stat]), wrap=False),
            label(str(now.stats[stat]), fonts.text(18, fonts.HEAVY), wrap=False),
            Figure(partial(_paint_ranks, rank=rank, top=top), None, 16, spoken),
            column(
                STRETCH,
                note(change, PAPER.good) if rank < top else None,
                note(button.barred) if button.barred else None,
                STRETCH,
                gap=0,
            ),
            button,
        )
        for across, cell in enumerate(cells):
            grid.addLayout(row(cell), down, across)
    progress = row(
        strong(level_name(fighter.level)),
        meter_figure(level_progress(rules, fighter)),
        note(xp_words(rules, fighter), wrap=False),
    )
    bonus = note(tr("ATK includes +{bonus}% from its genre set.", bonus=now.set_bonus))
    return Panel(progress, Rule(), grid, bonus if now.set_bonus else None, margin=16)


def evolution_panel(hub: Hub, fighter: Fighter) -> Panel:
    rules, command = hub.rules, Evolve(fighter.card.id)
    top = rules.rating(fighter.card.rating).top_stage
    forms = [
        Figure(partial(_paint_form, fighter=fighter, stage=stage), 72, 90, names.STAGE[stage])
        for stage in range(1, top + 1)
    ]
    barred, step = hub.why_not(command), rules.growth.evolution_from(fighter.stage)
    about = column(STRETCH, kicker(tr("Evolution")), gap=2)
    if step is None or step.stage > top:
        about.addLayout(_locked(barred))
        about.addStretch(1)
        return Panel(row(*forms, 10, about, gap=4), margin=12)
    before, after = (
        own_combatant(rules, hub.save, each).stats
        for each in (fighter, replace(fighter, stage=step.stage))
    )
    gains = stat_gains(before, after)
    taught = every_move(league(), fighter.card)[league().moves_known(step.stage) - 1]
    lesson = tr("Learns {move}", move=move_name(taught.name, tr))
    about.addWidget(note(f"{gains}   {lesson}", PAPER.good))
    if barred:
        about.addLayout(_locked(barred))
    about.addStretch(1)

    def evolve() -> None:
        if hub.act(command):
            hub.cover(Evolution(hub, hub.save.fighter(command.id), f"{gains}   {lesson}"))

    button = Button(tr("Evolve · {cost} gold", cost=step.cost), evolve, Weight.FILLED)
    button.bar(barred)
    return Panel(row(row(*forms, gap=4), about, button, grow=(0, 1)), margin=12)


def _locked(why: str) -> QLayout:
    return row(glyph_figure("lock", 14, PAPER.ink_soft), note(why), gap=6, grow=(0, 1))


def _train_button(hub: Hub, fighter: Fighter, stat: Stat) -> Button:
    command, cost = Train(fighter.card.id, stat), training_cost(hub.rules, fighter, stat)

    def train() -> None:
        if hub.act(command):
            hub.sound("train")

    maxed = fighter.training[stat] == hub.rules.growth.top_rank
    button = Button(
        tr("Top rank") if maxed else tr("Train · {cost} gold", cost=cost), train, height=44
    )
    button.setAccessibleName(
        tr("Train {stat} for {cost} gold", stat=tr(names.STAT[stat]), cost=cost)
    )
    button.setFixedWidth(160)
    button.bar(hub.why_not(command))
    return button


def _paint_ranks(painter: QPainter, rect: QRectF, rank: int, top: int) -> None:
    step = rect.width() / top
    for index in range(top):
        pip = QRectF(index * step, 0, step - 3, rect.height())
        if index < rank:
            rounded(painter, pip, 3, PAPER.pick)
        else:
            rounded(painter, pip, 3, PAPER.well, PAPER.line)


def _paint_form(painter: QPainter, rect: QRectF, fighter: Fighter, stage: int) -> None:
    if stage == fighter.stage:
        rounded(painter, rect, Radius.BUTTON, PAPER.pick_tint)
    size, hidden = round(rect.width()), stage > fighter.stage
    pixmap = creature_pixmap(fighter.card, size, dpr_of(painter), stage=stage, silhouette=hidden)
    picture(painter, QRectF(0, 0, size, size), pixmap)
    line(
        painter,
        QRectF(0, size - 3, size, 20),
        names.STAGE[stage],
        fonts.title(15),
        PAPER.ink,
        CENTRE,
    )
